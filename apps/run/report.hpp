// What a run says about its world.
#pragma once

#include <chrono>
#include <cstdint>

#include "io/output.hpp"
#include "scene/playback.hpp"

namespace cairn::app {

using Seconds = std::chrono::duration<double>;

/// One line of a trace.
void write_frame(Output& out, const scene::Playback& playback);

/// The final state as one JSON object, with the profile if the world kept one. More members may be
/// written between the two calls, each followed by a comma.
void begin_json_report(Output& out, const World& world, Seconds stepping);
void end_json_report(Output& out, const scene::Playback& playback);

/// The final state, in a few lines for people. This run took `steps` of the world's steps.
void write_summary(Output& out, const World& world, std::uint64_t steps, Seconds stepping);

/// Where the time went, as a table for people.
void write_profile(Output& out, const Profile& profile);

}  // namespace cairn::app
