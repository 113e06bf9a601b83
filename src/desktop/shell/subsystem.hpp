// A share in one part of SDL.
#pragma once

#include <SDL.h>

#include <cstdint>

namespace cairn::desktop {

/// SDL counts these, so a program that uses SDL itself keeps what it has started.
class Subsystem {
 public:
  explicit Subsystem(std::uint32_t flag) : flag_(SDL_InitSubSystem(flag) == 0 ? flag : 0) {}
  Subsystem(const Subsystem&) = delete;
  Subsystem& operator=(const Subsystem&) = delete;
  Subsystem(Subsystem&&) = delete;
  Subsystem& operator=(Subsystem&&) = delete;
  ~Subsystem() { SDL_QuitSubSystem(flag_); }

  [[nodiscard]] bool started() const { return flag_ != 0; }

 private:
  std::uint32_t flag_;
};

}  // namespace cairn::desktop
