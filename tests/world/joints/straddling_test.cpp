// Mechanisms that are put across something thin, and those that only look so.
#include <gtest/gtest.h>

#include <cmath>
#include <cstdint>
#include <vector>

#include "support/trials.hpp"
#include "world/joints/workshop.hpp"

namespace cairn::test {
namespace {

/// A hairline, a chain of dashes, a row of tiles or a slab, through a point and along a direction.
std::vector<ObstacleOptions> thin_thing(std::uint64_t kind, Vec2 point, Vec2 along) {
  const auto at = [&](int count) { return point + along * (static_cast<float>(count) / 4); };
  const Vec2 down = perpendicular(along) * (kind % 4 == 2 ? -0.05F : -0.3F);
  const auto tile = [&](int from, int to) {
    return ObstacleOptions{.shape = Polygon{{at(from), at(to), at(to) + down, at(from) + down}}};
  };
  Chain dashes;
  std::vector<ObstacleOptions> tiles;
  for (int count = -60; count < 60; ++count) {
    dashes.points.push_back(at(count));
    tiles.push_back(tile(count, count + 1));
  }
  const std::vector<std::vector<ObstacleOptions>> all{
      {{.shape = Segment{at(-60), at(60)}}}, {{.shape = dashes}}, tiles, {tile(-60, 60)}};
  return all[kind % 4];
}

TEST(MechanismPutAcross, AThinThingComesFreeWithItsJointsShut) {
  for (std::uint64_t seed = 0; seed < trials(96); ++seed) {
    bench::Random random(seed);
    const bool is_car = seed / 4 % 3 == 0;
    const bool comes_first = seed / 12 % 2 == 0;
    const Vec2 point{random.uniform(-0.5F, 0.5F), random.uniform(0.1F, is_car ? 1 : 1.7F)};
    const float angle = seed / 24 % 2 == 0 ? 0 : random.uniform(-1.6F, 1.6F);

    World world = make_world({.gravity = angle == 0 ? earth : Vec2{}});
    const auto add_scenery = [&] {
      for (const ObstacleOptions& part :
           thin_thing(seed, point, {std::cos(angle), std::sin(angle)})) {
        world.add_obstacle(part).value();
      }
    };
    if (comes_first) add_scenery();
    if (is_car) add_car(world, {});
    if (!is_car) add_ragdoll(world, {}, {});
    if (!comes_first) {
      world.step();
      add_scenery();
    }
    const float speed = peaks_in(world, 120).speed;
    if (angle != 0 && !is_car) {  // Weight and springs do give speed.
      EXPECT_LT(speed, 0.1F) << seed;
    }
    EXPECT_LT(widest_gap(world), 0.001F) << seed;
    for (const Joint& joint : world.joints()) EXPECT_FALSE(joint.jammed) << seed;
  }
}

TEST(MechanismPutAcross, AFloorLeavesOnTheSideOfMostOfItsMass) {
  for (const float level : {0.3F, 0.7F, 1.45F}) {
    World world = make_world({}, {}, {{.shape = Segment{{-9, level}, {9, level}}}});
    add_ragdoll(world, {}, {});
    run(world, 60);
    for (const Body& body : world.bodies()) {
      EXPECT_EQ(body.center.y > level, level < 1) << level;
    }
  }
}

TEST(MechanismPutAcross, BothWallsOfAShaftIsDrawnInside) {
  World world = yard();
  for (const float x : {-0.6F, 0.5F}) {
    world.add_obstacle({.shape = Box{{x, 0}, {x + 0.05F, 3}}}).value();
  }
  add_ragdoll(world, {}, {});
  EXPECT_LT(peaks_in(world, 600).gap, 0.001F);
  for (const Body& body : world.bodies()) EXPECT_LT(std::abs(body.center.x), 0.55F);
}

TEST(MechanismPutAcross, AShelfOverAFloorIsNotTornApart) {
  for (std::uint64_t seed = 0; seed < trials(16); ++seed) {
    bench::Random random(seed);
    World world = make_world({.gravity = earth}, {}, {{.shape = Box{{-9, -0.2F}, {9, 0}}}});
    const float level = random.uniform(0.4F, 1.7F);
    world.add_obstacle({.shape = Box{{-3, level}, {3, level + 0.05F}}}).value();
    add_ragdoll(world, {}, {});
    EXPECT_LT(peaks_in(world, 600).gap, 0.004F) << seed;
  }
}

TEST(MechanismPutAcross, AShelfGoesOverItIfItCannotBeFoldedToFitUnder) {
  World world = yard();
  world.add_obstacle({.shape = Segment{{-3, 0.3F}, {3, 0.3F}}}).value();
  const BodyId foot = add(world, bar({0, 0.01F}, {0, 0.4F}, 100, 0.35F));
  const BodyId post = add(world, bar({0, 0.25F}, {0, 1.5F}));
  join(world, {.type = JointType::weld, .a = post, .b = foot, .point = {0, 0.28F}});
  EXPECT_LT(peaks_in(world, 120).gap, 0.001F);
  EXPECT_NEAR(body_in(world, foot).center.y, 0.495F, 0.01F);
}

TEST(MechanismPutAcross, AShelfKeepsItsLoopsShut) {
  for (const float level : {0.5F, 0.6F, 0.7F}) {
    World world = yard();
    world.add_obstacle({.shape = Segment{{-3, level}, {3, level}}}).value();
    const std::vector<Vec2> corners{{0, 0.06F}, {0.8F, 0.06F}, {0.8F, 0.86F}, {0, 0.86F}};
    std::vector<BodyId> sides;
    for (std::size_t i = 0; i < 4; ++i) {
      sides.push_back(add(world, bar(corners[i], corners[(i + 1) % 4])));
    }
    for (std::size_t i = 0; i < 4; ++i) {
      join(world, {.a = sides[i], .b = sides[(i + 3) % 4], .point = corners[i]});
    }
    EXPECT_LT(peaks_in(world, 120).gap, 0.004F) << level;
  }
}

TEST(MechanismPutAcross, AShelfIsNotMovedIntoAWall) {
  World world = make_world({.gravity = earth, .bounds = Bounds{{-5, 0}, {5, 9}}}, {},
                           {{.shape = Segment{{-3, 1.15F}, {3, 1.15F}}}});
  add_ragdoll(world, {}, {});
  run(world, 300);
  EXPECT_LT(widest_gap(world), 0.001F);
}

TEST(MechanismOverAFence, StaysThereWhenTheFenceIsNudged) {
  for (const float half_length : {0.4F, 1.0F}) {
    World world = make_world({.gravity = earth});
    const ObstacleId fence = world.add_obstacle({.shape = Segment{{0, -3}, {0, 0}}}).value();
    const BodyId left = add(world, bar({0, 0.2F}, {-0.6F * half_length, -half_length}));
    const BodyId right = add(world, bar({0, 0.2F}, {0.6F * half_length, -half_length}));
    join(world, {.a = left, .b = right, .point = {0, 0.2F}, .limits = JointLimits{-0.1F, 0.1F}});
    run(world, 30);
    const std::vector<Body> before = world.bodies();
    world.place(fence, world.obstacle(fence).value().position + Vec2{0, 0.03F}).value();
    run(world, 5);
    EXPECT_LT(farthest_move(before, world), 0.1F) << half_length;
  }
}

TEST(MechanismPutAcross, AFloorGoesToTheSideWhereTheWorldHoldsIt) {
  for (std::uint64_t seed = 0; seed < trials(12); ++seed) {
    bench::Random random(seed);
    World world = make_world({.gravity = earth}, {}, thin_thing(seed, {}, {1, 0}));
    const Vec2 hook{0, random.uniform(0.6F, 2)};
    add_chain(world, divided(hook, {random.uniform(-2, 2), random.uniform(-3, -1)}, 8),
              seed % 3 == 0 ? Filter{.layers = 2, .mask = 1} : Filter{});
    EXPECT_LT(peaks_in(world, 600).gap, 0.001F) << seed;
  }
}

TEST(CableCar, StaysOnBothSidesOfItsCable) {
  World world = make_world({.gravity = earth}, {}, {{.shape = Segment{{-9, 0}, {9, 0}}}});
  const CircleId wheel = world.add(ball_of(1, {0, 0.1F}, 0.2F)).value();
  const BodyId cabin = add(world, crate({0, -1}));
  join(world, {.a = wheel, .b = cabin, .point = {0, 0.1F}});
  run(world, 180);
  EXPECT_NEAR(body_in(world, wheel).center.y, 0.2F, 0.01F);
  EXPECT_NEAR(body_in(world, cabin).center.y, -0.9F, 0.01F);

  world.set_position(cabin, {0, -2}).value();
  run(world, 180);
  EXPECT_NEAR(body_in(world, wheel).center.y, 0.2F, 0.01F);
  EXPECT_LT(widest_gap(world), 0.001F);
}

TEST(CableCar, StaysOnACableThatItsHangerGrazes) {
  World world = make_world({.gravity = earth}, {}, {{.shape = Segment{{-9, 0}, {9, 0}, 0.03F}}});
  const CircleId wheel = world.add(ball_of(1, {0, 0.33F}, 0.3F)).value();
  const BodyId cabin =
      add(world, {.parts = {{Box{{-1, -3}, {1, -1.5F}}}, {Box{{-0.05F, -1.5F}, {0.05F, 0}}}}});
  join(world, {.a = wheel, .b = cabin, .point = {0, 0.33F}});
  run(world, 120);
  EXPECT_NEAR(body_in(world, wheel).center.y, 0.33F, 0.04F);
}

}  // namespace
}  // namespace cairn::test
