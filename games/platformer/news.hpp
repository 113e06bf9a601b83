// What the rules tell of a step. The score, the sounds and the effects all follow from it.
#pragma once

#include <cstdint>
#include <vector>

#include "cairn/math.hpp"

namespace cairn::games::platformer {

enum class Event : std::uint8_t {
  jumped,
  sprang,
  landed,
  knocked,  ///< The hero hit a ceiling, or a ball hit something.
  took_gem,
  lit_lantern,
  opened_gate,
  fell,
  returned,  ///< The hero or a ball is back after a fall.
  reached_goal,
  began_level,
};

struct Report {
  Event event{};
  Vec2 place{};
  float speed = 0;  ///< Of a landing or a knock.
};

using News = std::vector<Report>;

}  // namespace cairn::games::platformer
