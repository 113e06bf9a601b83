// Finding the moving obstacle that touches a circle or a body.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "cairn/world.hpp"

namespace cairn::inspect {

/// Reads only the obstacles that it is asked about, so a large map costs no more than a small one.
class Drivers {
 public:
  [[nodiscard]] bool is_moving(const World& world, const Party& party);

  /// A moving obstacle that the circle leans on, if there is one.
  [[nodiscard]] std::optional<ObstacleId> touching(const World& world, const Circle& circle);

 private:
  struct Reading {
    ObstacleId id{};
    bool moving = false;
    std::uint64_t last_step = 0;  ///< In which it is trusted.
  };

  std::vector<Reading> readings_;  ///< By the index of a handle.
};

}  // namespace cairn::inspect
