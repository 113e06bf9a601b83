// Obstacles laid edge to edge act as one surface.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

#include "cairn/cairn.hpp"
#include "support/matchers.hpp"
#include "support/worlds.hpp"
#include "workloads.hpp"

namespace cairn::test {
namespace {

/// A floor at y = 0, 200 long, in 400 pieces.
std::vector<ObstacleOptions> floor_of(const std::function<Shape(float from, float to)>& piece) {
  std::vector<ObstacleOptions> pieces(400);
  float from = 0;
  for (ObstacleOptions& options : pieces) {
    options.shape = piece(from, from + 0.5F);
    from += 0.5F;
  }
  return pieces;
}

Shape tile(float from, float to) { return Box{{from, -0.5F}, {to, 0}}; }
Shape thin_line(float from, float to) { return Segment{{from, 0}, {to, 0}}; }
Shape capsule(float from, float to) { return Segment{{from, -0.1F}, {to, -0.1F}, 0.1F}; }

void expect_a_smooth_slide_over(const std::vector<ObstacleOptions>& floor) {
  for (const float speed : {0.5F, 4.0F, 21.0F}) {
    World world =
        make_world({.gravity = {0, -10}, .material = slippery},
                   {{.position = {1, 0.25F}, .radius = 0.25F, .velocity = {speed, 0}}}, floor);
    float hop = 0;
    for (int step = 0; step < 420; ++step) {
      world.step();
      hop = std::max(hop, std::abs(oldest(world).position.y - 0.25F));
    }
    EXPECT_LT(hop, 0.01F * 0.25F) << "at speed " << speed;
    EXPECT_NEAR(oldest(world).velocity.x, speed, 0.002F * speed);
  }
}

TEST(Seams, BetweenTilesAreSmooth) { expect_a_smooth_slide_over(floor_of(tile)); }
TEST(Seams, BetweenHairlinesAreSmooth) { expect_a_smooth_slide_over(floor_of(thin_line)); }
TEST(Seams, BetweenCapsulesAreSmooth) { expect_a_smooth_slide_over(floor_of(capsule)); }

TEST(Seams, DoNotChangeHowFarABallRolls) {
  const CircleOptions ball{.position = {1, 0.25F}, .radius = 0.25F, .velocity = {3, 0}};
  World tiles = make_world({.gravity = {0, -10}}, {ball}, floor_of(tile));
  World slab = make_world({.gravity = {0, -10}}, {ball}, {{.shape = tile(0, 200)}});
  ASSERT_TRUE(run_until_at_rest(tiles, 1200));
  ASSERT_TRUE(run_until_at_rest(slab, 1200));
  EXPECT_THAT(oldest(tiles).position, is_near(oldest(slab).position, 0.1F));
}

TEST(Seams, DoNotDeflectABounce) {
  for (int twentieths = 0; twentieths < 10; ++twentieths) {
    const float x = 5 + static_cast<float>(twentieths) / 20;
    World world =
        make_world({.material = elastic},
                   {{.position = {x, 1}, .radius = 0.25F, .velocity = {30, -10}}}, floor_of(tile));
    run(world, 10);
    EXPECT_THAT(oldest(world).velocity, is_near({30, 10}, 0.05F)) << "from x = " << x;
  }
}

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

TEST(Seams, ReflectABallThatLandsAcrossThem) {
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

TEST(Seams, DoNotTrapACircleThatIsPutIntoThem) {
  for (const float x : {49.0F, 50.0F, 50.5F}) {
    World world = make_world({.gravity = {0, -250}}, {{.position = {x, 48}, .radius = 2}},
                             {{Box{{40, 40}, {50, 50}}}, {Box{{50, 40}, {60, 50}}}});
    ASSERT_TRUE(run_until_at_rest(world, 300));
    EXPECT_NEAR(oldest(world).position.y, 52, 0.02F) << "from x = " << x;
  }
}

}  // namespace
}  // namespace cairn::test
