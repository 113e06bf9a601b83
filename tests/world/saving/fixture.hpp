// The world in fixtures/version_1.cairn. Those who have files of their own rely on that one still
// opening, so neither it nor these calls may change.
#pragma once

#include "cairn/cairn.hpp"

namespace cairn::test {

/// The things that the file's world had when it took its steps.
struct Veterans {
  CircleId sleeper;  ///< On the floor, inside the sensor, reporting its contacts.
  CircleId rider;    ///< Asleep on top of it.
  CircleId hanging;  ///< Asleep at the end of the rope.
  CircleId removed;
  LinkId rope;
  ObstacleId sensor;
  ObstacleId flipper;
};

/// The things that came after its last step, which no rule of the simulation has touched.
struct Newcomers {
  CircleId ornate;  ///< With every option set.
  CircleId forced;  ///< Weightless, and with a force that has yet to act.
  ObstacleId lift;  ///< With a `move_to` that has yet to happen.
};

inline constexpr int fixture_steps = 200;
inline constexpr Vec2 flipper_position{31, 3};
inline constexpr float flipper_angle = 0.5F;
inline constexpr Vec2 lift_target{42, 6.25F};

World empty_fixture_world();
Veterans add_veterans(World& world);
Newcomers add_newcomers(World& world);

/// The file's world, as this release's rules make it.
World fixture_world();
/// The same a few steps on, when the solver has something to remember of the newcomers too.
World fixture_world_in_motion();

}  // namespace cairn::test
