// Turning Ctrl-C into a request to stop.
#pragma once

#include <array>
#include <csignal>

namespace cairn::desktop {

/// While this lives, a signal that asks the program to end is only noted.
class Interruptions {
 public:
  Interruptions();
  Interruptions(const Interruptions&) = delete;
  Interruptions& operator=(const Interruptions&) = delete;
  Interruptions(Interruptions&&) = delete;
  Interruptions& operator=(Interruptions&&) = delete;
  ~Interruptions();

  static bool any();

 private:
  static constexpr std::array signals{SIGHUP, SIGINT, SIGTERM};

  std::array<struct sigaction, signals.size()> before_{};
};

}  // namespace cairn::desktop
