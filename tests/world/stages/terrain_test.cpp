// Polygons and chains.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <utility>
#include <vector>

#include "support/constants.hpp"
#include "support/matchers.hpp"
#include "support/measures.hpp"
#include "support/worlds.hpp"

namespace cairn::test {
namespace {

std::vector<Vec2> arc(Vec2 center, float radius, float from, float to, int segments) {
  std::vector<Vec2> points;
  for (int i = 0; i <= segments; ++i) {
    const float angle = from + (to - from) * static_cast<float>(i) / static_cast<float>(segments);
    points.push_back(center + Vec2{cosine(angle), sine(angle)} * radius);
  }
  return points;
}

TEST(Polygons, FaceReflectsABallInEitherWinding) {
  std::vector<Vec2> points{{0, 0}, {100, 0}, {100, 100}};
  for (int winding = 0; winding < 2; ++winding) {
    World world = make_world({.material = elastic},
                             {{.position = {0, 50}, .radius = 2, .velocity = {9000, 0}}},
                             {{.shape = Polygon{points}}});
    world.step();
    EXPECT_THAT(oldest(world).velocity, is_near({0, 9000}, 0.1F));
    EXPECT_NEAR(oldest(world).position.x, 50 - 2 * std::numbers::sqrt2, 1e-3);
    std::ranges::reverse(points);
  }
}

TEST(Polygons, CornerDeflectsAHalfBallHitBy120Degrees) {
  World world =
      make_world({.material = elastic}, {{.position = {-50, 2}, .radius = 4, .velocity = {100, 0}}},
                 {{.shape = Polygon{{{0, 0}, {50, -10}, {50, 10}}}}});
  run(world, 60);
  EXPECT_THAT(oldest(world).velocity, is_near({-50, 50 * std::numbers::sqrt3_v<float>}, 0.05F));
}

TEST(Polygons, DiscRollsDownOneAtTwoThirdsOfFreeSliding) {
  const Vec2 normal{0.28F, 0.96F};
  World world =
      make_world({.gravity = {0, -gravity}, .material = {.friction = 1, .rolling_resistance = 0}},
                 {{.position = normal * 4, .radius = 4}},
                 {{.shape = Polygon{{{-24, 7}, {240, -70}, {-24, -70}}}}});
  run(world, 60);
  EXPECT_NEAR(length(oldest(world).velocity), gravity * 0.28F * 2 / 3, 0.5F);
}

TEST(Polygons, TurnAboutTheCentreOfTheirArea) {
  World world = make_world(
      {}, {},
      {{.shape = Polygon{{{0, 0}, {15, 0}, {30, 0}, {0, 60}}}, .spin = std::numbers::pi_v<float>}});
  run(world, 30);
  EXPECT_THAT(world.obstacles()[0].position, is_near({10, 20}, 1e-4F));
  EXPECT_THAT(where(world.obstacles()[0], {30, 0}), is_near({30, 40}, 1e-3F));
}

TEST(Polygons, CirclePutInsideOneLeavesByTheNearestFaceWithNoSpeed) {
  World world = make_world({}, {{.position = {50, 3}, .radius = 2}},
                           {{.shape = Polygon{{{0, 0}, {100, 0}, {50, 80}}}}});
  run(world, 120);
  EXPECT_THAT(oldest(world).position, is_near({50, -2}, 0.05F));
  EXPECT_EQ(top_speed(world), 0);
}

TEST(Polygons, AreTakenIfTheyGoRoundAnAreaWithoutCrossing) {
  World world = make_world({});
  const auto add = [&](std::vector<Vec2> points) {
    return world.add_obstacle({.shape = Polygon{std::move(points)}});
  };
  EXPECT_TRUE(add({{0, 0}, {5, 0}, {5, 0}, {10, 0}, {10, 10}, {0, 0}}).ok());
  EXPECT_TRUE(add({{0, 0}, {0.1F, 0.3F}, {0.2F, 0.6F}, {0.3F, 0.9F}, {0.7F, 2.1F}, {1, 0}}).ok());
  EXPECT_TRUE(add({{0, 0}, {10, 0}, {5, 2}, {10, 10}, {0, 10}}).ok());

  const std::vector<Vec2> star{{0, 10}, {6, -8}, {-9.5F, 3}, {9.5F, 3}, {-6, -8}};
  for (const auto& points : std::vector<std::vector<Vec2>>{{},
                                                           {{0, 0}, {1, 1}},
                                                           {{0, 0}, {1, 1}, {2, 2}},
                                                           {{0, 0}, {9, 9}, {9, 0}, {0, 7}},
                                                           star}) {
    EXPECT_EQ(add(points).error().code, ErrorCode::bad_shape);
  }
  EXPECT_EQ(add({{0, 0}, {1, 0}, {0, NAN}}).error().code, ErrorCode::not_finite);
  EXPECT_EQ(world.obstacles().size(), 3U);
}

TEST(Chains, BallSlidesOverTheJoinsOfAFlatOneUndisturbed) {
  for (const float radius : {0.0F, 1.5F}) {
    for (const float speed : {20.0F, 300.0F, 3000.0F}) {
      Chain floor{.radius = radius};
      for (int i = 0; i < 1000; ++i) {
        floor.points.push_back({3.3F * static_cast<float>(i), -radius});
      }
      World world = make_world({.gravity = {0, -gravity}, .material = slippery},
                               {{.position = {5, 4}, .radius = 4, .velocity = {speed, 0}}},
                               {{.shape = floor}});
      for (int step = 0; step < 60; ++step) {
        world.step();
        // It never rises, and is never deeper than a resting contact may be.
        ASSERT_THAT(oldest(world).position.y,
                    testing::AllOf(testing::Gt(4 * 0.98F), testing::Lt(4.004F)))
            << "at speed " << speed;
        ASSERT_THAT(world.events().impacts, testing::IsEmpty());
      }
      EXPECT_NEAR(oldest(world).velocity.x, speed, speed * 1e-4F);
    }
  }
}

TEST(Chains, BallSlidesAcrossABowlToNearlyTheHeightThatItLeft) {
  World world = make_world({.gravity = {0, -gravity}, .material = slippery},
                           {{.position = {-96, 0}, .radius = 4}},
                           {{.shape = Chain{arc({}, 100, 0.9F * pi, 2.1F * pi, 480)}}});
  float highest = -100;
  for (int step = 0; step < 180; ++step) {
    world.step();
    const Vec2 position = oldest(world).position;
    // A contact may be as deep as it travels in a millisecond.
    ASSERT_NEAR(length(position), 96, 0.001F * std::sqrt(2 * gravity * 96));
    if (position.x > 0) highest = std::max(highest, position.y);
  }
  // Each join, or each substep if that is longer, takes the square of its angle from the energy.
  EXPECT_THAT(highest, testing::AllOf(testing::Gt(-4), testing::Le(0)));
}

TEST(Chains, BallDoesNotSinkIntoAFinelyCutCurve) {
  for (const int segments : {150, -150, 300, -300, 600, -600}) {
    const std::vector<Vec2> loop =
        arc({}, 50, 0, segments < 0 ? -2 * pi : 2 * pi, std::abs(segments));
    for (const Material material : {slippery, Material{.restitution = 0}}) {
      for (const float speed : {0.0F, 200.0F, 400.0F, 800.0F}) {
        World world = make_world({.gravity = {0, -gravity}, .material = material},
                                 {{.position = {-45.9F, 0}, .radius = 4, .velocity = {0, -speed}}},
                                 {{.shape = Chain{loop}}});
        for (int step = 0; step < 180; ++step) {
          world.step();
          const Circle ball = oldest(world);
          // A contact may be deeper by what it travels in a millisecond.
          ASSERT_LT(length(ball.position) - 46, 0.016F * 4 + 0.001F * length(ball.velocity))
              << segments << " segments, friction " << material.friction << ", speed " << speed;
        }
      }
    }
  }
}

TEST(Chains, FastBallStaysOnAFinelyCutLoopAndKeepsMostOfItsEnergy) {
  for (const float speed : {300.0F, 1500.0F}) {
    World world = make_world(
        {.material = slippery}, {{.position = {-96, 0}, .radius = 4, .velocity = {0, -speed}}},
        {{.shape = Chain{.points = arc({}, 100, 0, 2 * std::numbers::pi_v<float>, 2000)}}});
    while (static_cast<float>(world.step_count()) * speed / 60 < 1200) {
      world.step();
      ASSERT_NEAR(length(oldest(world).position), 96, 0.2F);
    }
    EXPECT_GT(length(oldest(world).velocity), 0.9F * speed);
  }
}

TEST(Chains, DeadBallInALaneLosesOnlyWhatItsBendsTakeAndReportsEachOnce) {
  for (const int bends : {16, 32, 64}) {
    std::vector<Vec2> lane = arc({}, 40, 0, pi, bends);
    lane.insert(lane.begin(), {40, -50});
    lane.push_back({-40, -200});
    World world = make_world({.material = {0, 0, 0}},
                             {{.position = {38, -10}, .radius = 2, .velocity = {0, 500}}},
                             {{.shape = Chain{lane}}});
    std::size_t impacts = 0;
    for (int step = 0; step < 30; ++step) {
      world.step();
      impacts += world.events().impacts.size();
    }
    // Each join keeps the cosine of its angle. The first and the last are half as sharp.
    const float angle = pi / static_cast<float>(bends);
    const float kept =
        std::pow(cosine(angle), static_cast<float>(bends - 1)) * std::pow(cosine(angle / 2), 2.0F);
    EXPECT_NEAR(-oldest(world).velocity.y / 500, kept, 0.01F) << bends;
    EXPECT_LE(impacts, bends + 1);
  }
}

TEST(Chains, BallDoesNotSinkIntoAFastDrum) {
  std::vector<Vec2> rim = arc({}, 50, 0, 2 * pi, 48);
  rim.pop_back();
  World world = make_world({.gravity = {0, -gravity}, .material = {.friction = 1}},
                           {{.position = {0, -45}, .radius = 4}},
                           {{.shape = Chain{.points = rim, .loop = true}, .spin = 12}});
  for (int step = 0; step < 600; ++step) {
    world.step();
    ASSERT_LT(length(oldest(world).position), 46 + 0.02F * 4) << "at step " << step;
  }
}

TEST(Flipper, BallDoesNotSinkIntoItAtFortyRadiansASecond) {
  for (const float place : {6.0F, 12.0F, 19.0F}) {
    World world =
        make_world({.gravity = {0, -gravity}, .hz = 240}, {{.position = {place, 3}, .radius = 2}},
                   {{.shape = Segment{{0, 0}, {20, 0}, 1}, .spin = 40, .pivot = Vec2{}}});
    for (int step = 0; step < 8; ++step) {
      world.step();
      const Vec2 tip = where(world.obstacles()[0], {20, 0});
      const Vec2 ball = oldest(world).position;
      const float along = std::clamp(dot(ball, tip) / dot(tip, tip), 0.0F, 1.0F);
      ASSERT_GT(length(ball - tip * along), 3 - 0.01F * 2) << place << " at step " << step;
    }
    EXPECT_GT(top_speed(world), 40 * place);
  }
}

TEST(Chains, BallLeavesAHillWhereMechanicsSays) {
  World world = make_world({.gravity = {0, -gravity}, .material = slippery},
                           {{.position = {0, 104}, .radius = 4, .velocity = {3, 0}}},
                           {{.shape = Chain{arc({}, 100, 0, 2, 200)}}});
  while (oldest(world).position.y > 0 && world.step_count() < 600) world.step();
  // It lifts off at two thirds of the height, and keeps the sideways speed that it has there.
  EXPECT_NEAR(oldest(world).velocity.x / (std::sqrt(gravity * 104 * 2 / 3) * 2 / 3), 1, 0.01F);
}

TEST(Chains, StopABallJustWhereACornerGivesWayToAFace) {
  const Vec2 along{0.8F, 0.6F};
  const Vec2 out{0.6F, -0.8F};
  for (int place = -10; place <= 10; ++place) {
    const Vec2 start = out * 1.0004F + along * (0.0005F * static_cast<float>(place));
    World world = make_world({.gravity = {0, -40}, .material = {0, 0, 0}},
                             {{.position = start, .velocity = {0, 14}}},
                             {{.shape = Chain{{{-5, 0}, {0, 0}, along * 5}}}});
    world.step();
    EXPECT_GT(dot(oldest(world).position, out), 0.99F) << "at " << place;
  }
}

TEST(Chains, LoopHoldsAFastGasAndKeepsItsEnergy) {
  std::vector<Vec2> points = arc({}, 50, 0, 2 * std::numbers::pi_v<float>, 17);
  points.pop_back();
  World world =
      make_world({.material = elastic}, {}, {{.shape = Chain{.points = points, .loop = true}}});
  for (const Vec2 place : arc({}, 30, 0, 6, 12)) {
    world
        .add(
            {.position = place, .radius = 2, .velocity = perpendicular(place) * 100 + Vec2{700, 0}})
        .value();
  }
  const float before = kinetic_energy(world);
  run(world, 300);
  for (const Vec2 position : world.positions()) EXPECT_LT(length(position), 48.1F);
  EXPECT_NEAR(kinetic_energy(world) / before, 1, 0.005F);
}

TEST(Chains, TurningDrumKeepsItsLoadAndLetsItSleepOnceStopped) {
  World world = make_world({.gravity = {0, -gravity}});
  const ObstacleId drum =
      world
          .add_obstacle(
              {.shape = Chain{.points = {{-40, -40}, {40, -40}, {40, 40}, {-40, 40}}, .loop = true},
               .spin = 2})
          .value();
  for (const Vec2 place : arc({}, 28, 0, 6, 19)) {
    world.add({.position = place, .radius = 4}).value();
  }
  run(world, 600);
  world.drive(drum, {}).value();
  ASSERT_TRUE(run_until_at_rest(world, 1200));
  for (const Vec2 position : world.positions()) {
    EXPECT_LT(length(position), 36.1F * std::numbers::sqrt2);
  }
}

TEST(Chains, SleeperFallsWhenItsChainIsRemoved) {
  World world = make_world({.gravity = {0, -gravity}}, {{.position = {0, 10}, .radius = 4}});
  const ObstacleId cup =
      world.add_obstacle({.shape = Chain{{{-90, 10}, {-10, 10}, {0, 0}, {10, 10}}}}).value();
  ASSERT_TRUE(run_until_at_rest(world, 300));
  EXPECT_NEAR(oldest(world).position.y, 4 * std::numbers::sqrt2, 0.03);
  world.remove(cup).value();
  run(world, 60);
  EXPECT_NEAR(oldest(world).velocity.y, -gravity, 1);
}

TEST(Chains, FarPiecesAddNoContactsAndNoSearches) {
  const auto work_beside = [](int far_points) {
    Chain terrain{{{-10, 10}, {0, 0}, {10, 10}}};
    for (int i = 0; i < far_points; ++i) terrain.points.push_back({20 + static_cast<float>(i), 10});
    World world = make_world({.gravity = {0, -gravity}, .profile = true},
                             {{.position = {0, 30}, .radius = 4}}, {{.shape = terrain}});
    run(world, 120);
    return std::pair(world.profile().contacts, world.profile().searches);
  };
  EXPECT_EQ(work_beside(50'000), work_beside(0));
}

}  // namespace
}  // namespace cairn::test
