// What the commands that run games share. Whatever goes wrong throws a `Failure`.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "cairn/desktop/play.hpp"
#include "cairn/kit/cabinet.hpp"
#include "io/failure.hpp"
#include "io/files.hpp"

namespace cairn::app {

/// The value of a call whose failure is no fault of the arguments.
template <class T>
T required(Result<T> result) {
  if (!result) throw Failure(ExitStatus::failed, result.error().message);
  return std::move(result).value();
}

/// The game of that name in the catalogue, in any letter case.
std::optional<kit::GameInfo> find_game(std::string_view name);

/// The catalogue's names, with commas between them.
std::string game_names();

/// Runs a game in a window until that is closed.
desktop::Played play_in_window(const kit::GameInfo& game, desktop::PlayOptions options);

/// Takes a cabinet's steps as fast as they come, until its game is over or has taken so many.
void fast_forward(kit::Cabinet& cabinet, std::uint32_t steps);

/// An outcome as the members of a JSON object, without its braces.
void write_json_members(Output& out, const kit::Outcome& outcome);

/// An outcome as lines for people.
void write_summary(Output& out, const kit::Outcome& outcome);

}  // namespace cairn::app
