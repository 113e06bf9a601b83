// Ending cleanly on Ctrl-C and its like.
#pragma once

#include <csignal>
#include <string>

namespace cairn::app {

/// From now on a signal to end removes the temporary files, says so, and then takes its usual
/// course, so that a shell stops its script. One that the parent ignores, as nohup does, stays
/// ignored. A closed pipe or a limit on file size fails the write, which can be reported.
void handle_signals();

/// Keeps those signals waiting for as long as it lives, so that none comes between making a file
/// and naming it here. It is for the thread that called `handle_signals`.
class SignalHold {
 public:
  SignalHold();
  SignalHold(const SignalHold&) = delete;
  SignalHold& operator=(const SignalHold&) = delete;
  SignalHold(SignalHold&&) = delete;
  SignalHold& operator=(SignalHold&&) = delete;
  ~SignalHold();

  /// Has a signal remove this file, if it is still there by then.
  void remove_on_signal(const std::string& temporary) const;

 private:
  sigset_t before_{};
};

}  // namespace cairn::app
