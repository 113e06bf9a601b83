// What a run says about its world.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>

#include "io/json.hpp"
#include "io/output.hpp"
#include "scene/playback.hpp"

namespace cairn::app {

using Seconds = std::chrono::duration<double>;

/// The world as one line of JSON. With no more members, it is a line of a trace.
void write_state(Output& out, const scene::Playback& playback,
                 const std::function<void(JsonWriter&)>& more_members = {});

/// The members that only the final state has, with the profile if the world kept one.
void write_run_members(JsonWriter& json, const World& world, Seconds stepping);

/// The final state, in a few lines for people. This run took `steps` of the world's steps.
void write_summary(Output& out, const scene::Playback& playback, std::uint64_t steps,
                   Seconds stepping);

/// Where the time went, as a table for people.
void write_profile(Output& out, const Profile& profile);

}  // namespace cairn::app
