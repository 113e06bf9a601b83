// Turning Ctrl-C into a request to stop.
#pragma once

namespace cairn::desktop {

/// While this lives, a request from outside to end the program is only noted: SIGINT, SIGTERM or
/// SIGHUP, or on Windows Ctrl-C, Ctrl-Break or the closing of the console. One lives at a time.
class Interruptions {
 public:
  Interruptions();
  Interruptions(const Interruptions&) = delete;
  Interruptions& operator=(const Interruptions&) = delete;
  Interruptions(Interruptions&&) = delete;
  Interruptions& operator=(Interruptions&&) = delete;
  ~Interruptions();

  static bool any();
};

}  // namespace cairn::desktop
