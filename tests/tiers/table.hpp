// The rules of Tiers with a player's hands on them.
#pragma once

#include "tiers/rules.hpp"

namespace cairn::games::tiers {

struct Table {
  Rules rules{1};
  kit::Input input{};
  kit::Controls controls{};  ///< They stay as they are until a test changes them.

  void step(int steps = 1) {
    for (int i = 0; i < steps; ++i) {
      input.advance(controls);
      rules.step(input);
    }
  }

  void hold(Action action, int steps = 1) {
    controls.hold(action);
    step(steps);
    controls.hold(action, false);
  }

  /// Puts two of a tier side by side on the floor, and takes the step in which they meet.
  void merge_two(int tier) {
    const float radius = radius_of(tier);
    rules.place(tier, {65 - radius, radius});
    rules.place(tier, {65 + radius, radius});
    step();
  }

  /// Stacks tiers 10, 9 and 8 exactly upright, which is 162 high, and returns the top one.
  CircleId build_tower() {
    rules.place(10, {65, 32});
    rules.place(9, {65, 91});
    return rules.place(8, {65, 140});
  }

  [[nodiscard]] std::size_t stones() const { return rules.world().circle_count(); }
};

}  // namespace cairn::games::tiers
