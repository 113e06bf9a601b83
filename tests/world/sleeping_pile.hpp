// Sleepers within reach of an awake circle, which makes them take part in its steps.
#pragma once

#include <cstdint>

#include "support/worlds.hpp"
#include "workloads.hpp"

namespace cairn::test {

/// A pile that has just fallen asleep. The youngest circle meets nothing, and spins on in its
/// midst.
inline World sleeping_pile_around_a_spinner(std::uint64_t seed) {
  bench::Random random(seed);
  const bench::Lattice lattice{
      .count = 8, .columns = 2, .pitch = 0.8F, .min_radius = 0.25F, .max_radius = 0.38F};
  World world =
      make_world(room(1.6F, 12, 10, {.rolling_resistance = 0.3F}), scatter(lattice, random));
  world
      .add({.position = {0.4F, 0.7F},
            .radius = 0.6F,
            .spin = 1,
            .filter = {.mask = 0},
            .gravity_scale = 0})
      .value();
  while (world.awake_count() > 1 && world.step_count() < 600) world.step();
  return world;
}

}  // namespace cairn::test
