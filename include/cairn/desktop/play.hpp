// Playing a game in a window.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string_view>

#include "cairn/kit/game.hpp"
#include "cairn/kit/replay.hpp"
#include "cairn/result.hpp"

namespace cairn::desktop {

/// What a window leaves when it closes: the latest game that took a step.
struct Played {
  kit::Outcome outcome{};               ///< How it ended, or how it stood.
  std::optional<kit::Replay> replay{};  ///< None if no game was played, or it was too long.
};

/// How a game is to be played.
struct PlayOptions {
  std::optional<std::uint64_t> seed{};  ///< Of the first game. Random if not given.
  bool bot = false;                     ///< Lets the game's bot play.
  std::optional<kit::Replay> replay{};  ///< Shows this game again.
  kit::Screen screen{};                 ///< The window's first size, and the layout to start with.
  /// Where the game's best score is kept. If not given, in `cairn` in the user's data folder.
  std::optional<std::filesystem::path> score_folder{};
  /// Hears of trouble with the best score, which stops nothing. If empty, standard error does.
  std::function<void(std::string_view message)> warn{};
  /// If the display is lost, X11 ends the program with status 1, and `play` never returns. This is
  /// first given what it would have returned. It must not throw, exit or use the display.
  std::function<void(const Played& played)> rescue{};
};

/// Opens a window, and runs the game until it is closed. Call it on the main thread. Meanwhile
/// SIGINT, SIGTERM and SIGHUP, or Ctrl-C on Windows, close the window and do not end the program.
///
/// Refuses what `kit::Cabinet` and `Painter` refuse. Where there is no display, the error is
/// `unsupported` and its field is "display". With no audio device, the game is silent.
Result<Played> play(const kit::GameInfo& game, const PlayOptions& options = {});

}  // namespace cairn::desktop
