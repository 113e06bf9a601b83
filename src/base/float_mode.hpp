// Shields the simulation from the host's floating-point settings.
#pragma once

#ifndef __wasm__
#include <cfenv>
#endif

namespace cairn {

#ifdef __wasm__

/// WebAssembly has no other mode.
struct [[maybe_unused]] StandardFloatMode {};

#else

/// While it lives, this thread rounds to nearest, keeps denormals and traps nothing. Audio and
/// graphics libraries often switch denormals off, which WebAssembly cannot, so the bits would part.
class StandardFloatMode {
 public:
  StandardFloatMode();
  ~StandardFloatMode();

  StandardFloatMode(const StandardFloatMode&) = delete;
  StandardFloatMode& operator=(const StandardFloatMode&) = delete;
  StandardFloatMode(StandardFloatMode&&) = delete;
  StandardFloatMode& operator=(StandardFloatMode&&) = delete;

 private:
#if defined(__x86_64__) || defined(_M_X64)
  unsigned host_ = 0;
#else
  std::fenv_t host_{};
#endif
};

#endif

}  // namespace cairn
