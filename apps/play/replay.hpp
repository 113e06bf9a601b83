// `cairn replay`.
#pragma once

#include <string>

namespace cairn::app {

struct ReplayOptions {
  std::string file;
  bool headless = false;
  bool json = false;
};

/// Plays a recorded game again and reports on standard output. Throws a `Failure` unless the game
/// comes out as the file claims.
void replay(const ReplayOptions& options);

}  // namespace cairn::app
