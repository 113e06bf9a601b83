// A step's events as JSON Lines.
#pragma once

#include "io/json.hpp"
#include "io/output.hpp"
#include "scene/playback.hpp"

namespace cairn::app {

/// The name of what a circle met, as the member "other", "obstacle" or "wall".
void write_party(JsonWriter& json, const scene::Playback& playback, const Party& party);

/// One line for each impact, merge, touch and visit of the latest step.
void write_events(Output& out, const scene::Playback& playback);

}  // namespace cairn::app
