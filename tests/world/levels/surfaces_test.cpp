// Conveyors, kicks, arcs, and a jar that is shaken.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "cairn/cairn.hpp"
#include "support/matchers.hpp"
#include "support/worlds.hpp"

namespace cairn::test {
namespace {

constexpr float half_turn = std::numbers::pi_v<float>;
constexpr Box parcel{{-0.5F, -0.5F}, {0.5F, 0.5F}};
constexpr Box deck{{-100, -1}, {100, 0}};

TEST(Conveyor, BringsACrateToItsSpeedByFriction) {
  World world = make_world({.gravity = {0, -10}}, {}, {{.shape = deck, .surface_speed = 3}});
  const BodyId crate = world.add_body({.position = {0, 0.5F}, .shape = parcel}).value();
  run(world, 30);
  EXPECT_NEAR(state(world, crate).velocity.x, 0.4F * 10 * 0.5F, 0.05F);
  run(world, 570);
  EXPECT_THAT(state(world, crate).velocity, is_near({3, 0}, 0.002F));
  EXPECT_NEAR(state(world, crate).position.x, 3 * 10 - 3 * 3 / (2 * 0.4F * 10), 0.05F);
  EXPECT_EQ(world.obstacles()[0].position, (Vec2{0, -0.5F}));
}

TEST(Conveyor, GivesABallAThirdOfItsSpeed) {
  World world = make_world({.gravity = {0, -10}, .material = {.rolling_resistance = 0}},
                           {{.position = {0, 1}}}, {{.shape = deck, .surface_speed = 3}});
  run(world, 120);
  EXPECT_NEAR(oldest(world).velocity.x, 1, 0.02F);
  EXPECT_NEAR(oldest(world).spin, 2, 0.03F);
}

TEST(Conveyor, GripsInAHitAndRunsBackUnderneath) {
  for (const float side : {1.0F, -1.0F}) {
    World world =
        make_world({.material = {.restitution = 1, .friction = 10, .rolling_resistance = 0}},
                   {{.position = {0, 3 * side}, .velocity = {0, -20 * side}}},
                   {{.shape = Segment{{-9, 0}, {9, 0}}, .surface_speed = 3}});
    const BodyId crate = world
                             .add_body({.position = {5, 3 * side},
                                        .shape = parcel,
                                        .velocity = {0, -20 * side},
                                        .lock_rotation = true})
                             .value();
    run(world, 20);
    EXPECT_THAT(oldest(world).velocity, is_near(Vec2{1, 20} * side, 0.01F));
    EXPECT_THAT(state(world, crate).velocity, is_near(Vec2{3, 20} * side, 0.01F));
  }
}

TEST(Conveyor, HandsACrateOnToAFloorAndWakesItWhenItStarts) {
  World world = make_world({.gravity = {0, -10}}, {},
                           {{.shape = Box{{-5, -1}, {0, 0}}}, {.shape = Box{{0, -1}, {9, 0}}}});
  const BodyId crate = world.add_body({.position = {-4, 0.5F}, .shape = parcel}).value();
  ASSERT_TRUE(run_until_at_rest(world, 120));
  ObstacleOptions belt = options_of(world.obstacles()[0]);
  belt.surface_speed = 4;
  world.change(world.obstacles()[0].id, belt).value();
  EXPECT_TRUE(run_until_at_rest(world, 300));
  EXPECT_NEAR(state(world, crate).position.x, 4 * 4 / (2 * 0.4F * 10), 0.6F);
  EXPECT_NEAR(state(world, crate).angle, 0, 0.01F);
}

TEST(Conveyor, IsSeenByACast) {
  const World world = make_world({}, {}, {{.shape = deck, .surface_speed = 3}});
  const auto hit = world.cast({.from = {0, 1}, .to = {0, -1}}).value();
  EXPECT_EQ(hit.value_or(CastHit{}).velocity, (Vec2{3, 0}));
}

Mover add_hero(World& world, bool is_round) {
  return is_round ? add_mover(world, CircleOptions{.position = {0, 0.5F}, .radius = 0.5F}).value()
                  : add_mover(world, BodyOptions{.position = {0, 0.5F}, .shape = parcel}).value();
}

TEST(Conveyor, CarriesACharacterThatMayWalkAgainstIt) {
  for (const bool is_round : {true, false}) {
    for (const float speed : {0.0F, -3.0F, 2.0F}) {
      World world = make_world({.gravity = {0, -10}}, {}, {{.shape = deck, .surface_speed = 3}});
      Mover hero = add_hero(world, is_round);
      for (int step = 0; step < 120; ++step) {
        steer(world, hero, {.speed = speed}).value();
        world.step();
      }
      EXPECT_THAT(state(world, hero.circle).position, is_near({2 * (3 + speed), 0.5F}, 0.01F));
    }
  }
}

TEST(Kick, ThrowsACharacterThatWalksOntoIt) {
  for (const bool is_round : {true, false}) {
    World world = make_world(
        {.gravity = {0, -10}}, {},
        {{.shape = Box{{-9, -1}, {2, 0}}}, {.shape = Box{{2, -1}, {40, 0}}, .kick = 10}});
    Mover hero = add_hero(world, is_round);
    for (int jump = 0; jump < 3; ++jump) {
      float highest = 0;
      for (int step = 0; step < 125; ++step) {
        steer(world, hero, {.speed = 4}).value();
        world.step();
        highest = std::max(highest, state(world, hero.circle).position.y);
      }
      EXPECT_NEAR(highest, 5.5F, 0.03F) << is_round << ' ' << jump;
    }
  }
}

TEST(Kick, OfOneTileCatchesACharacterAtAnyPace) {
  for (int speed = 2; speed < 30; ++speed) {
    World world = make_world({.gravity = {0, -60}}, {},
                             {{.shape = Box{{-9, -1}, {2, 0}}},
                              {.shape = Box{{2, -1}, {3.1F, 0}}, .kick = 30},
                              {.shape = Box{{3.1F, -1}, {99, 0}}}});
    Mover hero = add_hero(world, speed % 2 == 0);
    float highest = 0;
    for (int step = 0; step < 100; ++step) {
      steer(world, hero, {.speed = static_cast<float>(speed)}).value();
      world.step();
      highest = std::max(highest, state(world, hero.circle).position.y);
    }
    EXPECT_NEAR(highest, 8, 0.05F) << speed;
  }
}

TEST(Kick, SendsOffABallOfAnySpeedAndReportsIt) {
  for (const float speed : {0.01F, 1.0F, 30.0F, 200.0F}) {
    World world = make_world({.material = {.restitution = 0.5F}},
                             {{.position = {-2 - speed / 100, 0}, .velocity = {speed, 0}}},
                             {{.shape = Disc{}, .kick = 20}});
    std::size_t impacts = 0;
    for (int step = 0; step < 5; ++step) {
      world.step();
      impacts += world.events().impacts.size();
    }
    EXPECT_THAT(oldest(world).velocity, is_near({-std::max(20.0F, speed / 2), 0}, 0.001F)) << speed;
    EXPECT_EQ(impacts, 1) << speed;
  }
}

TEST(Kick, ThrowsWhatIsLaidOnItToOneHeightEveryTime) {
  World world = make_world({.gravity = {0, -10}}, {{.position = {5, 0.5F}, .radius = 0.5F}},
                           {{.shape = deck, .kick = 10}});
  const BodyId crate = world.add_body({.position = {0, 0.5F}, .shape = parcel}).value();
  for (int jump = 0; jump < 5; ++jump) {
    Vec2 highest;
    for (int step = 0; step < 120; ++step) {
      world.step();
      highest = {std::max(highest.x, oldest(world).position.y),
                 std::max(highest.y, state(world, crate).position.y)};
    }
    EXPECT_THAT(highest, is_near({5.5F, 5.5F}, 0.03F)) << jump;
  }
}

TEST(Kick, OfTwoBumpersAtOnceIsStraightBack) {
  World world =
      make_world({}, {{.position = {0, 5}, .velocity = {0, -10}}},
                 {{.shape = Disc{{-1.5F, 0}}, .kick = 20}, {.shape = Disc{{1.5F, 0}}, .kick = 20}});
  run(world, 40);
  EXPECT_NEAR(oldest(world).velocity.x, 0, 1e-4F);
  EXPECT_GT(oldest(world).velocity.y, 20);
}

TEST(Arc, TakesABallRoundAtAnySpeedWithNoLoss) {
  for (const float speed : {2.0F, 30.0F, 200.0F, 3000.0F, 100'000.0F}) {
    SCOPED_TRACE(speed);
    World world =
        make_world({.material = slippery}, {{.position = {0, -9}, .velocity = {speed, 0}}},
                   {{.shape = Arc{.radius = 10.5F, .thickness = 1}}});
    for (int step = 0; step < (speed > 1000 ? 10 : 600); ++step) {
      world.step();
      ASSERT_NEAR(length(oldest(world).position), 9, 0.02F) << step;
    }
    EXPECT_NEAR(length(oldest(world).velocity) / speed, 1, 0.005F);
  }
}

TEST(Arc, IsAHalfPipeInWhichABallKeepsItsHeight) {
  World world = make_world({.gravity = {0, -10}, .material = slippery}, {{.position = {-9, 0}}},
                           {{.shape = Arc{.radius = 10, .from = 0.5F, .to = -half_turn - 0.5F}}});
  std::size_t impacts = 0;
  for (int step = 0; step < 1800; ++step) {
    world.step();
    impacts += world.events().impacts.size();
  }
  const Circle ball = oldest(world);
  EXPECT_NEAR(ball.position.y + dot(ball.velocity, ball.velocity) / 20, 0, 0.2F);
  EXPECT_EQ(impacts, 0);
}

TEST(Arc, IsSolidOnBothSidesAndAtItsEndsAndOpenElsewhere) {
  const auto velocity_after = [](Vec2 position, Vec2 velocity) {
    World world = make_world({.material = elastic}, {{.position = position, .velocity = velocity}},
                             {{.shape = Arc{.radius = 10, .from = 0, .to = half_turn}}});
    world.step();
    return oldest(world).velocity;
  };
  EXPECT_THAT(velocity_after({0, 30}, {0, -2000}), is_near({0, 2000}, 0.1F));
  EXPECT_THAT(velocity_after({0, -20}, {0, 2000}), is_near({0, -2000}, 0.1F));
  EXPECT_THAT(velocity_after({10, -20}, {0, 2000}), is_near({0, -2000}, 0.1F));
  EXPECT_THAT(velocity_after({-15, -2}, {2000, 0}), is_near({2000, 0}, 0.1F));
}

TEST(Arc, IsABowlInWhichThingsComeToRest) {
  World world = make_world({.gravity = {0, -10}}, {},
                           {{.shape = Arc{.radius = 5, .from = -half_turn, .to = 0}}});
  for (int i = 0; i < 12; ++i) {
    const int row = i / 4;
    const Vec2 place{static_cast<float>(i % 4) * 1.3F - 2, static_cast<float>(row) * 1.3F};
    i % 2 == 0 ? world.add({.position = place, .radius = 0.5F}).value()
               : world.add_body({.position = place, .shape = parcel}).value();
  }
  EXPECT_TRUE(run_until_at_rest(world, 1200));
  for (const Circle& ball : world.circles()) EXPECT_LT(length(ball.position), 4.51F);
  for (const Body& crate : world.bodies()) EXPECT_LT(length(crate.center), 4.5F);
}

TEST(Arc, IsGroundForACharacter) {
  for (const bool is_round : {true, false}) {
    for (const float radius : {-300.0F, -20.0F, 20.0F, 300.0F}) {
      SCOPED_TRACE(radius);
      World world =
          make_world({.gravity = {0, -10}}, {}, {{.shape = Arc{{0, radius}, std::abs(radius)}}});
      Mover hero = add_hero(world, is_round);
      for (int step = 0; step < 240; ++step) {
        steer(world, hero, {.speed = step < 120 ? 4.0F : 0}).value();
        world.step();
        ASSERT_TRUE(step < 10 || ground(world, hero).value()) << step;
      }
      EXPECT_NEAR(state(world, hero.circle).position.x, radius * sine(8 / radius), 0.3F);
      EXPECT_TRUE(world.at_rest());
    }
  }
}

TEST(Arc, ThatIsNoneIsRefused) {
  World world = make_world({});
  EXPECT_EQ(world.add_obstacle({.shape = Arc{.from = 1, .to = 1}}).error().field, "shape.to");
  EXPECT_EQ(world.add_obstacle({.shape = Arc{.thickness = 3}}).error().field, "shape.thickness");
  EXPECT_EQ(world.add_body({.shape = Arc{}}).error().field, "shape");
}

TEST(Jar, KeepsItsCirclesWhileShakenAndTiltedAndThenRests) {
  World world = make_world(
      {.gravity = {0, -250}}, {},
      {{.shape = Chain{{{-30, 0}, {30, 0}, {30, 90}, {-30, 90}}, 0, true}, .pivot = Vec2{}}});
  const ObstacleId jar = world.obstacles()[0].id;
  for (int i = 0; i < 40; ++i) {
    const int row = i / 5;
    const Vec2 place{static_cast<float>(i % 5) * 11 - 22, static_cast<float>(row) * 10 + 6};
    world.add({.position = place, .radius = 2.5F + static_cast<float>(i % 3)}).value();
  }
  for (int step = 0; step <= 180; ++step) {
    const float phase = static_cast<float>(step) * half_turn / 90;
    world.move_to(jar, {6 * sine(12 * phase), 3 * sine(17 * phase)}, 0.5F * sine(phase)).value();
    world.step();
  }
  EXPECT_TRUE(run_until_at_rest(world, 900));
  for (const Circle& ball : world.circles()) {
    EXPECT_LT(std::abs(ball.position.x), 30 - 0.98F * ball.radius);
    EXPECT_GT(ball.position.y, 0.98F * ball.radius);
  }
}

}  // namespace
}  // namespace cairn::test
