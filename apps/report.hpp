// What a run says about its world.
#pragma once

#include <chrono>
#include <cstdint>

#include "files.hpp"
#include "scene/playback.hpp"

namespace cairn::app {

using Seconds = std::chrono::duration<double>;

/// One line of a trace.
void write_frame(Output& out, const scene::Playback& playback);

/// The final state as one JSON object, with the profile if the world kept one.
void write_json_report(Output& out, const scene::Playback& playback, Seconds stepping);

/// The final state, in a few lines for people. This run took `steps` of the world's steps.
void write_summary(Output& out, const World& world, std::uint64_t steps, Seconds stepping);

/// Where the time went, as a table for people.
void write_profile(Output& out, const Profile& profile);

}  // namespace cairn::app
