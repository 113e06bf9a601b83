// Nothing that happens on top of a one-way floor takes a circle through it.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <vector>

#include "support/trials.hpp"
#include "support/worlds.hpp"
#include "workloads.hpp"

namespace cairn::test {
namespace {

/// A room with a one-way floor from wall to wall, whose top is between 30 and 33.
class Loft {
 public:
  explicit Loft(std::uint64_t seed) : random(seed) {
    std::vector<Shape> shapes;
    Chain bumps;
    for (float x = -5; x < 70; x += random.uniform(1, 9)) {
      bumps.points.push_back({x, random.uniform(30, 33)});
    }
    if (seed % 4 == 0) shapes = {Segment{{-5, 30}, {65, 30}}};
    if (seed % 4 == 1) shapes = {Box{{-5, 29}, {65, 30}}};
    if (seed % 4 == 2) shapes = {bumps};
    for (float x = -6; x < 66 && seed % 4 == 3; x += 3) {
      shapes.emplace_back(Box{{x, 29}, {x + 3, 30}});
    }
    for (const Shape& shape : shapes) {
      world.add_obstacle({.shape = shape, .one_way = Vec2{0, 1}}).value();
    }
    // Posts take contacts that the floor would otherwise have.
    for (std::size_t left = random.below(3); left > 0; --left) {
      const float x = random.uniform(5, 55);
      world.add_obstacle({.shape = Segment{{x, 25}, {x, 40}}}).value();
    }
  }

  CircleId add(Vec2 position, float radius, Vec2 velocity = {}, float density = 1) {
    return world
        .add({.position = position, .radius = radius, .velocity = velocity, .density = density})
        .value();
  }

  CircleId drop(float speed) {
    const Vec2 position{random.uniform(4, 56), random.uniform(38, 70)};
    const Vec2 velocity{random.uniform(-speed, speed), random.uniform(-speed, 0)};
    return add(position, random.uniform(0.5F, 3), velocity);
  }

  [[nodiscard]] bool holds_for(int steps) {
    run(world, steps);
    return std::ranges::all_of(world.positions(), [](Vec2 at) { return at.y > 30; });
  }

  bench::Random random;
  World world = make_world(room(60, 400, 100));
};

TEST(OneWayFloor, HoldsWhatBouncesAndRollsOnIt) {
  for (std::uint64_t seed = 0; seed < trials(100); ++seed) {
    Loft loft(seed);
    for (int i = 0; i < 8; ++i) loft.drop(seed % 3 == 0 ? 400 : 40);
    EXPECT_TRUE(loft.holds_for(240)) << "seed " << seed;
  }
}

TEST(OneWayFloor, HoldsWhatIsStampedIntoIt) {
  for (std::uint64_t seed = 0; seed < trials(200); ++seed) {
    Loft loft(seed);
    const Vec2 spot{loft.random.uniform(10, 50), loft.random.uniform(34, 36)};
    loft.add(spot, 1);
    const Vec2 above{loft.random.uniform(-0.3F, 0.3F), loft.random.uniform(4, 12)};
    const Vec2 velocity{0, -loft.random.uniform(20, 600)};
    loft.add(spot + above, 3, velocity, loft.random.uniform(1, 30));
    EXPECT_TRUE(loft.holds_for(60)) << "seed " << seed;
  }
}

TEST(OneWayFloor, HoldsWhatIsEasedIntoIt) {
  for (std::uint64_t seed = 0; seed < trials(100); ++seed) {
    Loft loft(seed);
    const float x = loft.random.uniform(10, 50);
    for (std::size_t left = 2 + loft.random.below(12); left > 0; --left) {
      const float radius = loft.random.uniform(0.5F, 4);
      loft.add({x + loft.random.uniform(-1, 1), 33 + radius + loft.random.uniform(0.01F, 2)},
               radius);
    }
    EXPECT_TRUE(loft.holds_for(120)) << "seed " << seed;
  }
}

TEST(OneWayFloor, HoldsWhatGrowsOrMergesOverIt) {
  for (std::uint64_t seed = 0; seed < trials(100); ++seed) {
    Loft loft(seed);
    loft.world.set_pair_rule(merge_by_tiers({.radii = {1, 3, 5}}).value()).value();
    for (int i = 0; i < 10; ++i) loft.drop(40);
    for (int turn = 0; turn < 20; ++turn) {
      ASSERT_TRUE(loft.holds_for(7)) << "seed " << seed;
      const CircleId id = loft.world.ids()[loft.random.below(loft.world.circle_count())];
      loft.world.set_radius(id, loft.random.uniform(0.5F, 5)).value();
    }
    EXPECT_TRUE(loft.holds_for(60)) << "seed " << seed;
  }
}

}  // namespace
}  // namespace cairn::test
