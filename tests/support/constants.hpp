// Figures that many tests share.
#pragma once

#include <numbers>

namespace cairn::test {

inline constexpr float gravity = 250;
inline constexpr float pi = std::numbers::pi_v<float>;

}  // namespace cairn::test
