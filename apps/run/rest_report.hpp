// What `--until-rest` says.
#pragma once

#include <string>

#include "io/json.hpp"
#include "io/output.hpp"
#include "run/rest_watch.hpp"

namespace cairn::app {

/// Why a scene is not at rest, in a few words.
std::string reason_for_unrest(const scene::Playback& playback, const RestReport& report);

/// A few lines for people, to follow the summary.
void write_rest_summary(Output& out, const scene::Playback& playback, const RestReport& report);

/// All of it, as the member "rest" of a JSON object.
void write_rest_member(JsonWriter& json, const scene::Playback& playback, const RestReport& report);

}  // namespace cairn::app
