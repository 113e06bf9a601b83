// Obstacles laid edge to edge act as one surface.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>
#include <optional>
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

/// Calls `shoot(floor, radius, way)` with floors at y = 0 whose seam is at `seam`, and round
/// numbers with which a ball that starts `way` from there lands on the very seam.
void for_each_shot_at(float seam, const auto& shoot) {
  for (const auto piece : {tile, thin_line}) {
    for (const std::optional<Vec2> one_way : {std::optional<Vec2>(), std::optional(Vec2{0, 1})}) {
      const std::vector<ObstacleOptions> floor{
          {.shape = piece(seam - 10, seam), .one_way = one_way},
          {.shape = piece(seam, seam + 10), .one_way = one_way}};
      for (const float radius : {1.0F, 2.0F, 3.0F}) {
        for (int across = -5; across <= 5; ++across) {
          for (const float up : {1.0F, 2.0F, 3.0F, 5.0F}) {
            shoot(floor, radius, Vec2{static_cast<float>(across), up});
          }
        }
      }
    }
  }
}

TEST(Seams, ReflectABallThatLandsExactlyOnThem) {
  for_each_shot_at(60, [](const std::vector<ObstacleOptions>& floor, float radius, Vec2 way) {
    for (const float rate : {10.0F, 25.0F, 30.0F, 50.0F, 100.0F}) {
      const Vec2 landing{60, radius};
      World world = make_world(
          {.material = elastic},
          {{.position = landing + way, .radius = radius, .velocity = way * -rate}}, floor);
      run(world, 12);
      const Vec2 mirrored = landing + Vec2{-way.x, way.y} * (rate * 12 / 60 - 1);
      EXPECT_THAT(oldest(world).position, is_near(mirrored, 0.02F))
          << "radius " << radius << " from " << way.x << ", " << way.y << " at " << rate;
    }
  });
}

TEST(Seams, StopACastThatLandsExactlyOnThem) {
  for_each_shot_at(60, [](const std::vector<ObstacleOptions>& floor, float radius, Vec2 way) {
    const World world = make_world({}, {}, floor);
    for (const float beyond : {0.125F, 0.375F, 0.625F, 2.0F, 2.5F, 6.0F, 10.0F}) {
      const Vec2 landing{60, radius};
      const CastHit hit =
          world.cast({landing + way, landing - way * beyond, radius}).value().value_or(CastHit{});
      EXPECT_NEAR(hit.fraction, 1 / (1 + beyond), 1e-5F)
          << "radius " << radius << " from " << way.x << ", " << way.y << " by " << beyond;
    }
  });
}

TEST(Seams, DoNotHideARampFromABallThatIsAboutToHitIt) {
  const std::vector<ObstacleOptions> level{{.shape = tile(-500, 0)},
                                           {.shape = Polygon{{{0, 0}, {500, 0}, {500, 500}}}}};
  bench::Random random(1);
  for (int shot = 0; shot < 500; ++shot) {
    const float speed = random.uniform(50, 400);
    const Vec2 start{random.uniform(-12, -4), 1.05F};
    World world =
        make_world({.material = elastic}, {{.position = start, .velocity = {speed, 0}}}, level);
    run(world, 20);

    // At 45°, the ramp turns it straight up where its centre is √2 above the face.
    const float turning = start.y - std::numbers::sqrt2_v<float>;
    const Vec2 expected{turning, start.y + speed * 20 / 60 - (turning - start.x)};
    ASSERT_THAT(oldest(world).position, is_near(expected, 0.02F)) << "shot " << shot;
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
