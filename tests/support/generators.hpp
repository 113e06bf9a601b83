// Numbers for RapidCheck properties. Each is a recorded choice, so a failing case shrinks.
#pragma once

#include <rapidcheck.h>

#include "cairn/math.hpp"

namespace cairn::test {

/// A whole number from `low` to `high`, both included, spread evenly from the first trial on.
inline int any_integer(int low, int high) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

/// A number from `low` to `high`.
inline float any_number(float low, float high) {
  constexpr int notches = 10'000;
  return low + (high - low) * (static_cast<float>(any_integer(0, notches)) / notches);
}

/// A vector whose components are each within `reach` of zero.
inline Vec2 any_vector(float reach) {
  return {any_number(-reach, reach), any_number(-reach, reach)};
}

}  // namespace cairn::test
