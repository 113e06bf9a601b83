// The state of a world: all that lasts from step to step, as one value that can be copied.
#pragma once

#include <cstdint>
#include <vector>

#include "cairn/events.hpp"
#include "contents/arena.hpp"
#include "contents/circles.hpp"
#include "contents/islands.hpp"
#include "contents/links.hpp"
#include "contents/settings.hpp"
#include "contents/surfaces.hpp"
#include "pace.hpp"
#include "patience.hpp"

namespace cairn {

/// What the events have told of so far.
struct Sensed {
  std::vector<Visit> visits;            ///< Entered and not left, in ascending order.
  std::vector<Touch> touches;           ///< Begun and not ended, in ascending order.
  std::vector<ObstacleId> new_sensors;  ///< Added, or given a new filter, since the latest step.
};

struct Contents {
  Settings settings;
  Circles circles;
  Surfaces surfaces;
  Links links;
  Islands islands;
  Arena arena;
  bool arena_is_stale = false;
  Pace pace{settings.step_duration};
  EasingPatience easing;
  Sensed sensed;
  std::uint64_t step_count = 0;
  bool has_pair_rule = false;  ///< The rule itself is the caller's code, and no part of the state.

  /// Sets up contents that are still empty.
  void begin(const Settings& chosen, const Enclosure& enclosure) {
    settings = chosen;
    surfaces = Surfaces(enclosure, settings.material);
    pace = Pace(settings.step_duration);
  }

  /// Whether the next step must begin with a new arena, and take only the old one's memories.
  [[nodiscard]] bool arena_is_due() const {
    return arena_is_stale || !islands.arrivals.circles.empty();
  }

  /// False if nothing but their places decides whether two circles collide.
  [[nodiscard]] bool screens_pairs() const {
    return circles.traits.any_filtered() || !links.empty();
  }

  /// Whether filters and links let the circles in two rows collide.
  [[nodiscard]] bool may_collide(std::uint32_t row, std::uint32_t other) const {
    return meets(circles.traits[row].filter, circles.traits[other].filter) &&
           !links.forbid_contact(circles.id(row), circles.id(other),
                                 circles.radii[row] + circles.radii[other]);
  }
};

}  // namespace cairn
