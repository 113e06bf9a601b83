// `cairn play`.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cairn/desktop/picture.hpp"

namespace cairn::app {

struct PlayOptions {
  std::string game;
  std::optional<std::uint64_t> seed;  ///< If not given, random in a window and 0 without one.
  bool bot = false;
  bool headless = false;
  std::optional<std::string> record;
  bool json = false;
  std::optional<std::uint32_t> steps;  ///< Stops a headless bot early.
  std::optional<std::string> png;
  desktop::Resolution size;  ///< Of the window or the picture.
  bool touch = false;
  std::vector<std::string> maps;  ///< For Catapult, in place of its own levels.
};

/// Plays a game and reports on standard output. Throws a `Failure` if it cannot.
void play(const PlayOptions& options);

}  // namespace cairn::app
