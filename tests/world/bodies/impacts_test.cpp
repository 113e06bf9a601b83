// Bodies that fly, bounce and never tunnel.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "support/matchers.hpp"
#include "support/trials.hpp"
#include "world/bodies/yard.hpp"

namespace cairn::test {
namespace {

TEST(FlyingBody, CentreFollowsTheParabolaWhereverItsOriginIs) {
  World world = make_world({.gravity = earth});
  const BodyId id = add(world, thrown({.shape = ell()}, {3, 10}, 40));
  const Vec2 start = body_in(world, id).center;
  run(world, 120);
  const Body body = body_in(world, id);
  EXPECT_THAT(body.center, is_near(start + Vec2{6, 0}, 1e-3F));
  EXPECT_THAT(where(body, start), is_near(body.center, 1e-5F));
  EXPECT_NEAR(body.angle, std::remainder(80.0F, 2 * pi), 1e-3F);
  EXPECT_EQ(body.spin, 40);
}

TEST(BodyImpact, LevelCrateBouncesStraightUpEvenOnASeam) {
  World world =
      make_world({.gravity = earth, .material = {.restitution = 0.8F}}, {},
                 {{.shape = Box{{-2, -1}, {0.1F, 0}}}, {.shape = Box{{0.1F, -1}, {2, 0}}}});
  const BodyId id = add(world, crate({0, 3.25F}, 1, 0.5F));
  run(world, 60);
  float apex = 0;
  for (int step = 0; step < 50; ++step) {
    world.step();
    apex = std::max(apex, body_in(world, id).position.y - 0.25F);
  }
  EXPECT_NEAR(apex, 3 * 0.64F, 0.005F);
  EXPECT_NEAR(body_in(world, id).angle, 0, 1e-4F);
}

TEST(BodyImpact, BallOffCentreGivesTheTextbooksThreeResults) {
  for (const float speed : {1.0F, 30.0F, 3000.0F}) {
    World world = make_world({.material = elastic},
                             {{.position = {-0.7F, 0.5F}, .radius = 0.1F, .velocity = {speed, 0}}});
    const BodyId id = add(world, crate({}, 0.2F, 2));
    run(world, 45);
    const Body plank = body_in(world, id);
    const Circle ball = oldest(world);
    const auto share =
        static_cast<float>(2 / (1 / ball.mass + 1 / plank.mass + 0.25 / plank.inertia));
    EXPECT_NEAR(ball.velocity.x / speed, 1 - share / ball.mass, 1e-3F);
    EXPECT_NEAR(plank.velocity.x / speed, share / plank.mass, 1e-3F);
    EXPECT_NEAR(plank.spin / speed, -share * 0.5 / plank.inertia, 1e-3F);
  }
}

TEST(BodyImpact, HeavyCrateStopsOnLightPlanksAsOnTheFloor) {
  for (const float ratio : {100.0F, 1000.0F}) {
    for (const float drop : {0.4F, 5.0F}) {
      World world = yard();
      for (const float height : {0.1F, 0.3F, 0.5F}) add(world, crate({0, height}, 2, 0.2F));
      run(world, 120);
      BodyOptions heavy = crate({0, 1.6F + drop}, 2, 2);
      heavy.density = ratio / 10;
      const BodyId id = add(world, heavy);
      const double energy = energy_of(world);
      float rebound = 0;
      for (int step = 0; step < 180; ++step) {
        world.step();
        rebound = std::max(rebound, body_in(world, id).velocity.y);
        ASSERT_LE(energy_of(world), energy * 1.0001) << ratio << " from " << drop;
      }
      // No more than its restitution.
      EXPECT_LT(rebound, 0.1F * std::sqrt(20 * drop)) << ratio << " from " << drop;
      EXPECT_TRUE(world.at_rest()) << ratio << " from " << drop;
    }
  }
}

TEST(BodyImpact, PassesAlongARowOfCrates) {
  World world = make_world({.material = elastic});
  add(world, thrown(crate({-3, 0}), {10, 0}));
  for (const float x : {0.0F, 1.0F, 2.0F, 3.0F}) add(world, crate({x, 0}));
  run(world, 60);
  const std::vector<Body> row = world.bodies();
  for (std::size_t i = 0; i < row.size(); ++i) {
    EXPECT_THAT(row[i].velocity, is_near({i == 4 ? 10.0F : 0.0F, 0}, 1e-3F)) << i;
  }
}

TEST(BodyImpact, EachPartBouncesAsItsOwnMaterialSays) {
  for (const float angle : {0.0F, pi}) {
    World world = yard({.material = {.restitution = 0}, .impact_velocity = 0});
    const BodyId id =
        add(world, {.position = {0, 3},
                    .parts = {{Box{{-1, -1}, {1, 0}}, {}, elastic}, {Box{{-1, 0}, {1, 1}}}},
                    .velocity = {0, -10},
                    .angle = angle});
    run(world, 30);
    EXPECT_NEAR(body_in(world, id).velocity.y, angle == 0 ? 10 : 0, 0.01F);
  }
}

World crowded_box(std::uint64_t seed, const WorldOptions& options, float speed) {
  bench::Random random(seed);
  World world =
      make_world(options, {}, {{.shape = Chain{{{0, 0}, {8, 0}, {8, 8}, {0, 8}}, 0, true}}});
  for (int i = 0; i < 16; ++i) {
    const Vec2 place =
        Vec2{static_cast<float>(i % 4), std::floor(static_cast<float>(i) / 4)} * 2 + Vec2{1, 1};
    const Vec2 velocity{random.normal(speed), random.normal(speed)};
    const float spin = random.normal(speed);
    if (i % 5 == 0) world.add({.position = place, .radius = 0.3F, .velocity = velocity}).value();
    if (i % 5 != 0) add(world, thrown(any_body(random, place, 0.7F), velocity, spin));
  }
  return world;
}

bool is_in_the_box(const World& world) {
  return std::ranges::all_of(world.bodies(), [](const Body& body) {
    const auto [low, high] = extent_of(body);
    return std::min(low.x, low.y) > -0.05F && std::max(high.x, high.y) < 8.05F;
  });
}

TEST(BodyImpact, ElasticGasOfAnyShapesKeepsItsEnergyAndStaysInAHairlineBox) {
  for (std::uint64_t seed = 0; seed < trials(6); ++seed) {
    const float speed = seed % 2 == 0 ? 3 : 100;
    World world = crowded_box(seed, {.material = elastic}, speed);
    const double before = energy_of(world);
    run(world, seed % 2 == 0 ? 1200 : 60);
    EXPECT_NEAR(energy_of(world) / before, 1, 2e-3) << seed;
    EXPECT_TRUE(is_in_the_box(world)) << seed;
  }
}

TEST(BodyImpact, NeverGainsEnergyWhateverTheFriction) {
  for (std::uint64_t seed = 0; seed < trials(8); ++seed) {
    const Material material{.restitution = seed % 2 == 0 ? 1 : 0.3F,
                            .friction = seed % 4 < 2 ? 0.3F : 3};
    World world = crowded_box(seed, {.material = material}, seed % 8 < 4 ? 5 : 200);
    for (int step = 0; step < 120; ++step) {
      const double before = energy_of(world);
      world.step();
      ASSERT_LT(energy_of(world), before * 1.001) << seed << " at " << step;
      ASSERT_TRUE(is_in_the_box(world)) << seed << " at " << step;
    }
  }
}

TEST(BodyTunnelling, SpinningSticksStayOnTheirSideOfAHairline) {
  bench::Random random(4);
  for (std::uint64_t trial = 0; trial < trials(200); ++trial) {
    World world = world_with(Segment{{5, -5000}, {5, 5000}});
    const Vec2 velocity{random.uniform(5, 2000), random.uniform(-100, 100)};
    const float spin = random.uniform(-300, 300);
    const BodyId id =
        add(world, thrown(crate({random.uniform(1, 4), 0}, 1, 0.03F), velocity, spin));
    for (int step = 0; step < 10; ++step) {
      world.step();
      ASSERT_LT(extent_of(body_in(world, id)).max.x, 5.01F) << trial;
    }
  }
}

TEST(BodyTunnelling, WhirlingBladeStrikesWhatItsCentreNeverNears) {
  World world = make_world({.material = elastic}, {{.position = {0, 1.5F}, .radius = 0.05F}});
  add(world, thrown(crate({}, 4, 0.05F), {}, 200));
  world.step();
  EXPECT_NEAR(length(oldest(world).velocity), 2 * 200 * 1.5F, 60);
}

TEST(BodyTunnelling, BulletWakesASleepingPlankAndDoesNotPass) {
  World world = yard();
  const BodyId plank = add(world, crate({5, 1}, 0.1F, 2));
  ASSERT_TRUE(run_until_at_rest(world, 120));
  const BodyId bullet = add(world, thrown(crate({-20, 1}, 0.1F, 0.1F), {3000, 0}));
  world.step();
  EXPECT_LT(body_in(world, bullet).position.x, body_in(world, plank).position.x);
  EXPECT_GT(body_in(world, plank).velocity.x, 100);
}

}  // namespace
}  // namespace cairn::test
