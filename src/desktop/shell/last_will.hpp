// Acting when a library ends the program.
#pragma once

#include <functional>

namespace cairn::desktop {

/// If this thread calls `exit` while this lives, the action runs first. Xlib does so when it loses
/// its display, and there is no going on instead, because SDL would wait for ever for the reply to
/// closing its window.
class LastWill {
 public:
  explicit LastWill(std::function<void()> action);
  LastWill(const LastWill&) = delete;
  LastWill& operator=(const LastWill&) = delete;
  LastWill(LastWill&&) = delete;
  LastWill& operator=(LastWill&&) = delete;
  ~LastWill();

 private:
  std::function<void()> action_;
};

}  // namespace cairn::desktop
