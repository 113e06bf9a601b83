// Shorthand for setting up and running worlds. A call that the world refuses aborts the test.
#pragma once

#include <vector>

#include "cairn/cairn.hpp"

namespace cairn::test {

/// Loses no energy in any contact.
inline constexpr Material elastic{.restitution = 1, .friction = 0, .rolling_resistance = 0};
/// Bounces as the default does, and slides without loss.
inline constexpr Material slippery{.friction = 0, .rolling_resistance = 0};

/// A closed box with its bottom left corner at the origin, and gravity of that strength downward.
WorldOptions room(float width, float height, float gravity, Material material = {});

/// A world that holds these things. `world.circles()` lists the circles in the same order.
World make_world(const WorldOptions& options, const std::vector<CircleOptions>& circles = {},
                 const std::vector<ObstacleOptions>& obstacles = {});

/// A world with no gravity and no walls, that holds one fixed obstacle.
World world_with(const Shape& shape);

/// The state of a circle that must exist.
Circle state(const World& world, CircleId id);

/// The state of the oldest circle, which must exist.
Circle oldest(const World& world);

/// The state of the youngest circle, which must exist.
Circle youngest(const World& world);

/// Takes that many steps.
void run(World& world, int steps);

/// Steps until every circle sleeps, and tells whether that took at most `step_limit` steps.
[[nodiscard]] bool run_until_at_rest(World& world, int step_limit);

}  // namespace cairn::test
