// Situations that games get into, and that have no tidy outcome.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

#include "cairn/cairn.hpp"
#include "support/measures.hpp"
#include "support/worlds.hpp"
#include "workloads.hpp"

namespace cairn::test {
namespace {

/// A ceiling at y = 55, of pieces 5 wide.
std::vector<ObstacleOptions> tiled_ceiling(bool hairlines) {
  std::vector<ObstacleOptions> tiles;
  for (int i = -40; i < 40; ++i) {
    const Vec2 corner{5 * static_cast<float>(i), 55};
    tiles.push_back({hairlines ? Shape(Segment{corner, corner + Vec2{5, 0}})
                               : Shape(Box{corner, corner + Vec2{5, 2}})});
  }
  return tiles;
}

TEST(Tiles, ReflectABallThatLandsAcrossASeam) {
  bench::Random random(1);
  for (const bool hairlines : {false, true}) {
    World world = make_world({.material = elastic}, {}, tiled_ceiling(hairlines));
    for (int shot = 0; shot < 1000; ++shot) {
      const float speed = random.uniform(20, 400);
      const Vec2 velocity{speed * random.uniform(-1, 1), speed};
      const Vec2 start{random.uniform(-20, 20), random.uniform(50, 54)};
      const CircleId ball =
          world.add({.position = start, .radius = 0.8F, .velocity = velocity}).value();
      run(world, 15);
      ASSERT_NEAR(state(world, ball).velocity.x, velocity.x, 0.01F * speed) << "shot " << shot;
      ASSERT_NEAR(state(world, ball).velocity.y, -speed, 0.01F * speed) << "shot " << shot;
      world.remove(ball).value();
    }
  }
}

TEST(Tiles, LiftOutACircleThatIsPutIntoTheirSeam) {
  for (const float x : {49.0F, 50.0F, 50.5F}) {
    World world = make_world({.gravity = {0, -250}}, {{.position = {x, 48}, .radius = 2}},
                             {{Box{{40, 40}, {50, 50}}}, {Box{{50, 40}, {60, 50}}}});
    ASSERT_TRUE(run_until_at_rest(world, 300));
    EXPECT_NEAR(oldest(world).position.y, 52, 0.02F) << "from x = " << x;
  }
}

TEST(BoxOnTheFloor, DoesNotPushACircleInsideItIntoTheFloor) {
  World world = make_world(room(100, 100, 250), {{.position = {50, 3}, .radius = 2}},
                           {{Box{{40, 0}, {60, 10}}}});
  ASSERT_TRUE(run_until_at_rest(world, 300));
  EXPECT_NEAR(oldest(world).position.y, 12, 0.02F);
}

TEST(Heap, LandsWithoutAStormOfImpacts) {
  constexpr std::size_t count = 5000;
  World world =
      make_world(room(400, 400, 250),
                 std::vector(count, CircleOptions{.position = {50, 8}, .velocity = {0, -120}}));
  for (int step = 0; step < 6; ++step) {
    world.step();
    EXPECT_LT(world.events().impacts.size(), 4 * count);
    EXPECT_LE(wall_crossing(world), wall_rounding);
  }
  EXPECT_TRUE(all_finite(world));
}

TEST(Boulder, KeepsNoFalseVelocityOnAGrainAThousandTimesSmaller) {
  World world = make_world(room(100, 100, 250), {{.position = {50, 0.02F}, .radius = 0.02F},
                                                 {.position = {50, 30}, .radius = 20}});
  run(world, 90);
  EXPECT_NEAR(youngest(world).position.y, 20, 0.05F);
  EXPECT_NEAR(youngest(world).velocity.y, 0, 0.5F);
}

TEST(OverfullBox, ComesToRestOverlapped) {
  bench::Random random(1);
  for (const int count : {30, 33, 40}) {
    World world = make_world(room(50, 50, 250));
    for (int i = 0; i < count; ++i) {
      const Vec2 position{random.uniform(5, 45), random.uniform(5, 45)};
      world.add({.position = position, .radius = random.uniform(4, 5.5F)}).value();
    }
    EXPECT_TRUE(run_until_at_rest(world, 20 * 60)) << count << " circles";
    EXPECT_LE(wall_crossing(world), wall_rounding);
  }
}

class RestingPile : public testing::Test {
 protected:
  void SetUp() override { ASSERT_TRUE(run_until_at_rest(world, 900)); }

  bench::Random random{2};
  World world = make_world(
      room(6.2F, 30, 10),
      scatter({.count = 200, .columns = 10, .pitch = 0.62F, .min_radius = 0.2F, .max_radius = 0.3F},
              random));
};

TEST_F(RestingPile, SleepsThroughCallsThatChangeNothing) {
  const Circle circle = oldest(world);
  world.push(circle.id, {}).value();
  world.set_radius(circle.id, circle.radius).value();
  world.set_position(circle.id, circle.position).value();
  EXPECT_TRUE(world.at_rest());
}

TEST_F(RestingPile, DoesNotCreepWhileItsCeilingIsRaised) {
  const std::vector<Vec2> before = places(world);
  for (int step = 1; step <= 600; ++step) {
    world.set_bounds(Bounds{{0, 0}, {6.2F, 30 + static_cast<float>(step)}}).value();
    world.step();
  }
  const std::vector<Vec2> after = places(world);
  for (std::size_t i = 0; i < before.size(); ++i) ASSERT_LT(length(after[i] - before[i]), 0.002F);
}

}  // namespace
}  // namespace cairn::test
