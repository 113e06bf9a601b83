// A step's events as JSON Lines.
#pragma once

#include "io/output.hpp"
#include "scene/playback.hpp"

namespace cairn::app {

/// One line for each impact, merge, touch and visit of the latest step.
void write_events(Output& out, const scene::Playback& playback);

}  // namespace cairn::app
