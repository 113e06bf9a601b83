// What the commands that run games share. Whatever goes wrong throws a `Failure`.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cairn/desktop/play.hpp"
#include "cairn/kit/replay.hpp"
#include "io/failure.hpp"
#include "io/json.hpp"
#include "io/output.hpp"

namespace cairn::app {

/// The game of that name in the catalogue, in any letter case.
std::optional<kit::GameInfo> find_game(std::string_view name);

/// The catalogue's names, with commas between them.
std::string game_names();

/// Runs a game in a window until that is closed. Here the options' `rescue` may throw.
desktop::Played play_in_window(const kit::GameInfo& game, desktop::PlayOptions options);

/// An outcome as the members of a JSON object.
void write_members(JsonWriter& json, const kit::Outcome& outcome);

/// An outcome as lines for people.
void write_summary(Output& out, const kit::Outcome& outcome);

}  // namespace cairn::app
