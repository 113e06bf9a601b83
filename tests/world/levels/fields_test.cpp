// Attractors, wind, water and cloth.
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

constexpr Disc everywhere{{}, 1000};
constexpr Box pond{{-20, -10}, {20, 0}};

/// Half the long axis of an orbit, from its energy.
float orbit_size(const Circle& moon, float attraction) {
  return 1 / (2 / length(moon.position) - dot(moon.velocity, moon.velocity) / attraction);
}

TEST(Attractor, HoldsAnOrbitForAHundredTurns) {
  constexpr float attraction = 40'000;
  for (const float share : {1.0F, 0.7F}) {
    World world = make_world({},
                             {{.position = {10, 0},
                               .radius = 0.5F,
                               .velocity = {0, share * std::sqrt(attraction / 10)}}},
                             {{.shape = everywhere, .field = Field{.attraction = attraction}}});
    const float size = orbit_size(oldest(world), attraction);
    const float period = 2 * std::numbers::pi_v<float> * std::sqrt(size * size * size / attraction);
    for (int step = 0; step < static_cast<int>(100 * period * 60); ++step) {
      world.step();
      ASSERT_NEAR(orbit_size(oldest(world), attraction) / size, 1, 0.001F) << share << ' ' << step;
    }
  }
}

TEST(Attractor, WeakensAsItsFalloffSays) {
  for (const auto& [falloff, pull] :
       {std::pair(Falloff::none, 600.0F), std::pair(Falloff::inverse, 6.0F),
        std::pair(Falloff::inverse_square, 0.06F)}) {
    World world =
        make_world({}, {{.position = {100, 0}}},
                   {{.shape = everywhere, .field = Field{.attraction = 600, .falloff = falloff}}});
    world.step();
    EXPECT_THAT(oldest(world).velocity, is_near({-pull / 60, 0}, pull * 1e-5F));
  }
}

TEST(Attractor, IsAPlanetOnWhichThingsRest) {
  World world = make_world(
      {}, {}, {{.shape = Disc{{}, 10}}, {.shape = everywhere, .field = Field{.attraction = 1000}}});
  for (int i = 0; i < 12; ++i) {
    const auto angle = static_cast<float>(i) / 2;
    const Vec2 up{-sine(angle), cosine(angle)};
    world.add_body({.position = up * 11, .shape = Box{{-1, -0.5F}, {1, 0.5F}}, .angle = angle})
        .value();
    world.add({.position = up * 13, .radius = 0.5F}).value();
  }
  EXPECT_TRUE(run_until_at_rest(world, 600));
  for (const Body& crate : world.bodies()) EXPECT_NEAR(length(crate.center), 10.5F, 0.02F);
}

TEST(Field, HasItsOwnGravityForWhatItSenses) {
  World world = make_world(
      {.gravity = {0, -10}},
      {{}, {.position = {2000, 0}}, {.position = {5, 0}, .filter = {.layers = 2}}},
      {{.shape = everywhere, .filter = {.mask = 1}, .field = Field{.gravity = Vec2{4, 0}}}});
  run(world, 60);
  EXPECT_THAT(world.circles()[0].position, is_near({2, 0}, 0.001F));
  EXPECT_THAT(world.circles()[1].position, is_near({2000, -5}, 0.001F));
  EXPECT_THAT(world.circles()[2].position, is_near({5, -5}, 0.001F));
}

TEST(Field, CarriesThingsOnItsWindAtTheirTerminalSpeed) {
  for (const float drag : {2.0F, 5000.0F}) {
    World world = make_world({.gravity = {0, -10}}, {{.spin = 5}},
                             {{.shape = everywhere, .field = Field{.drag = drag, .wind = {3, 0}}}});
    run(world, 30);
    const float share = 1 - std::exp(-drag / 2);
    EXPECT_THAT(oldest(world).velocity, is_near(Vec2{3, -10 / drag} * share, 0.001F));
    EXPECT_NEAR(oldest(world).spin, 5 * (1 - share), 0.001F);
  }
}

TEST(Water, FloatsARaftLevelAndAsDeepAsArchimedesSays) {
  for (const float density : {0.02F, 0.3F, 0.8F}) {
    World world = make_world({.gravity = {0, -10}}, {},
                             {{.shape = pond, .field = Field{.drag = 2, .density = 1}}});
    const BodyId raft = world
                            .add_body({.position = {0, 2},
                                       .shape = Box{{-2, -0.5F}, {2, 0.5F}},
                                       .angle = 1,
                                       .density = density})
                            .value();
    const CircleId ball = world.add({.position = {10, -5}, .density = 0.5F}).value();
    EXPECT_TRUE(run_until_at_rest(world, 900)) << density;
    EXPECT_NEAR(state(world, raft).position.y, 0.5F - density, 0.01F);
    EXPECT_NEAR(sine(state(world, raft).angle), 0, 0.01F);
    EXPECT_NEAR(state(world, ball).position.y, 0, 0.01F);
  }
}

TEST(Water, IsAsWetInAnyOutlineAndAgainstItsSides) {
  const Polygon bay{{{-20, -10}, {20, -10}, {20, 0}, {0, 0}, {0, -5}, {-20, -5}}};
  for (const Shape& shape : {Shape(pond), Shape(bay)}) {
    World world = make_world(
        {.gravity = {0, -10}, .bounds = Bounds{{-20, -10}, {20, 10}}, .material = slippery}, {},
        {{.shape = shape, .field = Field{.drag = 2, .wind = {1, 0}, .density = 1}}});
    const BodyId raft =
        world
            .add_body({.position = {16, 0}, .shape = Box{{-2, -0.5F}, {2, 0.5F}}, .density = 0.25F})
            .value();
    EXPECT_TRUE(run_until_at_rest(world, 2400));
    EXPECT_THAT(state(world, raft).position, is_near({18, 0.25F}, 0.02F));
  }
}

TEST(Water, WakesWhatItRisesTo) {
  World world =
      make_world(room(20, 20, 10), {{.position = {10, 1}, .density = 0.5F}},
                 {{.shape = Box{{0, -20}, {20, -1}}, .field = Field{.drag = 2, .density = 1}}});
  ASSERT_TRUE(run_until_at_rest(world, 120));
  const Obstacle water = world.obstacles()[0];
  world.drive(water.id, {0, 2}).value();
  run(world, 180);
  world.drive(water.id, {}).value();
  EXPECT_TRUE(run_until_at_rest(world, 1200));
  EXPECT_NEAR(oldest(world).position.y, 5, 0.02F);
  world.remove(water.id).value();
  EXPECT_FALSE(world.at_rest());
}

/// Where a character ends that is steered for so long through a field that begins at x = 2.
Vec2 end_of_walk(const Field& field, float from, float speed) {
  World world = make_world(
      {.gravity = {0, -10}}, {},
      {{.shape = Box{{-99, -1}, {99, 0}}}, {.shape = Box{{2, 0}, {99, 9}}, .field = field}});
  Mover hero =
      add_mover(world, BodyOptions{.position = {from, 0}, .shape = Box{{-0.5F, 0}, {0.5F, 2}}})
          .value();
  for (int step = 0; step < 600; ++step) {
    steer(world, hero, {.speed = speed}).value();
    world.step();
  }
  return world.body(hero.circle).value().position;
}

TEST(Field, LiftsACharacterOffItsFeet) {
  EXPECT_NEAR(end_of_walk({.drag = 3, .density = 2}, 0, 3).y, 8, 0.05F);
  EXPECT_NEAR(end_of_walk({.drag = 4, .wind = {0, 5}}, 0, 3).y, 8, 0.05F);
  EXPECT_NEAR(end_of_walk({.gravity = Vec2{0, 10}, .drag = 2}, 5, 0).y, 8, 0.05F);
}

TEST(Field, ThatCannotLiftACharacterDoesNotMoveIt) {
  EXPECT_THAT(end_of_walk({.drag = 2, .wind = {9, 0}}, 5, 0), is_near({5, 0}, 0.005F));
  EXPECT_THAT(end_of_walk({.drag = 3, .density = 0.9F}, 0, 3), is_near({30, 0}, 0.02F));
}

constexpr Field baize{.sliding_friction = 2, .rolling_friction = 0.1F};

TEST(Cloth, LetsABallSlideToFiveSeventhsOfItsSpeedAndThenRollToAStop) {
  World world = make_world({}, {{.radius = 0.03F, .velocity = {1.4F, 0}}},
                           {{.shape = everywhere, .field = baize}});
  run(world, 12);
  EXPECT_NEAR(oldest(world).velocity.x, 1, 0.003F);
  EXPECT_NEAR(oldest(world).roll.x, 1, 0.003F);
  EXPECT_TRUE(run_until_at_rest(world, 660));
  EXPECT_NEAR(oldest(world).position.x, 1.2F * 0.2F + 1 / (2 * 0.1F), 0.02F);
}

TEST(Cloth, GivesFollowStunAndDraw) {
  for (const float roll : {2.0F, 0.0F, -2.0F}) {
    World world = make_world({.material = elastic},
                             {{.radius = 0.03F, .velocity = {2, 0}, .roll = {roll, 0}},
                              {.position = {0.0601F, 0}, .radius = 0.03F}},
                             {{.shape = everywhere, .field = Field{.sliding_friction = 2}}});
    run(world, 30);
    EXPECT_NEAR(oldest(world).velocity.x, roll * 2 / 7, 0.02F);
    EXPECT_NEAR(youngest(world).velocity.x, 2.0F * 5 / 7, 0.02F);
  }
}

TEST(Cloth, StopsAPuckAndHoldsItOnATilt) {
  World world = make_world({.gravity = {0, -1}}, {}, {{.shape = everywhere, .field = baize}});
  const BodyId puck = world.add_body({.shape = Box{{-1, -1}, {1, 1}}, .velocity = {0, 6}}).value();
  const BodyId top =
      world
          .add_body(
              {.position = {10, 0}, .shape = Box{{-1, -1}, {1, 1}}, .velocity = {1, 0}, .spin = 3})
          .value();
  EXPECT_TRUE(run_until_at_rest(world, 400));
  EXPECT_THAT(state(world, puck).position, is_near({0, 6 * 6 / (2 * 3.0F)}, 0.01F));
  EXPECT_GT(state(world, top).position.x, 10.25F);
}

TEST(Field, ChangesNoBitOfWhatIsOutsideAndSurvivesSaving) {
  const std::vector<CircleOptions> circles{
      {.position = {5, 9}}, {.position = {5.5F, 12}}, {.position = {50, 9}, .velocity = {3, 0}}};
  World plain = make_world(room(100, 100, 10), circles);
  World wet =
      make_world(room(100, 100, 10), circles,
                 {{.shape = Box{{40, 0}, {60, 8}},
                   .field = Field{.attraction = 5, .drag = 1, .density = 2, .sliding_friction = 1}},
                  {.shape = Arc{{70, 20}, 5, 3, 6}, .surface_speed = 1, .kick = 2}});
  run(wet, 60);
  World copy = make_world({});
  copy.deserialize(wet.serialize().value()).value();
  run(plain, 120);
  run(wet, 60);
  run(copy, 60);
  EXPECT_EQ(copy.hash(), wet.hash());
  EXPECT_EQ(plain.circles()[1].position, wet.circles()[1].position);
  EXPECT_NE(plain.circles()[2].position, wet.circles()[2].position);
}

TEST(Field, ThatMakesNoSenseIsRefused) {
  World world = make_world({});
  const auto field_of = [&](const ObstacleOptions& options) {
    return world.add_obstacle(options).error().field;
  };
  EXPECT_EQ(field_of({.shape = Arc{}, .field = Field{}}), "field");
  EXPECT_EQ(field_of({.shape = pond, .field = Field{.wind = {1, 0}}}), "field.wind");
  EXPECT_EQ(field_of({.shape = pond, .field = Field{.rolling_friction = 1}}),
            "field.rolling_friction");
  EXPECT_EQ(field_of({.shape = pond, .kick = 1, .field = Field{}}), "kick");
  EXPECT_TRUE(world.obstacles().empty());
}

}  // namespace
}  // namespace cairn::test
