// Matchers for the engine's values, and printers that make a failure readable.
#pragma once

#include <gmock/gmock.h>

#include <ostream>

#include "cairn/circle.hpp"
#include "cairn/math.hpp"
#include "cairn/obstacle.hpp"

namespace cairn {

inline std::ostream& operator<<(std::ostream& out, Vec2 v) {
  return out << '(' << testing::PrintToString(v.x) << ", " << testing::PrintToString(v.y) << ')';
}

inline std::ostream& operator<<(std::ostream& out, CircleId id) {
  return out << "circle " << id.index << '.' << id.generation;
}

inline std::ostream& operator<<(std::ostream& out, ObstacleId id) {
  return out << "obstacle " << id.index << '.' << id.generation;
}

namespace test {

/// Matches a vector whose components are each within `tolerance` of those expected.
inline testing::Matcher<Vec2> is_near(Vec2 expected, float tolerance) {
  return testing::AllOf(testing::Field("x", &Vec2::x, testing::FloatNear(expected.x, tolerance)),
                        testing::Field("y", &Vec2::y, testing::FloatNear(expected.y, tolerance)));
}

}  // namespace test
}  // namespace cairn
