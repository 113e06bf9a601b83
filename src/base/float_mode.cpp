// These are out of line so that the compiler cannot move a read of the world across them.
#include "float_mode.hpp"

#if defined(__x86_64__) || defined(_M_X64)

#include <xmmintrin.h>

// The standard calls also save and load the x87 unit, which takes longer than most of the engine's
// calls do, and which no result depends on.
cairn::StandardFloatMode::StandardFloatMode() : host_(_mm_getcsr()) { _mm_setcsr(_MM_MASK_MASK); }
cairn::StandardFloatMode::~StandardFloatMode() { _mm_setcsr(host_); }

#elif !defined(__wasm__)

cairn::StandardFloatMode::StandardFloatMode() {
  std::fegetenv(&host_);
  std::fesetenv(FE_DFL_ENV);
}
cairn::StandardFloatMode::~StandardFloatMode() { std::fesetenv(&host_); }

#endif
