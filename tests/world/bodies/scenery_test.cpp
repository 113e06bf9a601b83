// Bodies among tiles, chains, one-way platforms and obstacles that move.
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

void lay_tiles(World& world, int count, std::optional<Vec2> one_way = {}) {
  for (int i = -4; i < count; ++i) {
    const float x = static_cast<float>(i) / 2;
    world.add_obstacle({.shape = Box{{x, -0.5F}, {x + 0.5F, 0}}, .one_way = one_way}).value();
  }
}

/// Each lies on y = 0.
std::vector<BodyOptions> sliders() {
  return {crate({0, 0.25F}, 1, 0.5F),
          {.position = {0, 0.2F}, .shape = Segment{{-0.5F, 0}, {0.5F, 0}, 0.2F}},
          {.position = {0, 0.3F}, .shape = Disc{{}, 0.3F}},
          {.shape = Polygon{{{0, 0}, {0.5F, 0.5F}, {0, 1}, {-0.5F, 0.5F}}}, .lock_rotation = true},
          {.shape = Polygon{{{-1, 0},
                             {-0.8F, 0},
                             {-0.8F, 0.5F},
                             {0.8F, 0.5F},
                             {0.8F, 0},
                             {1, 0},
                             {1, 0.7F},
                             {-1, 0.7F}}}}};
}

/// Tiles, one-way tiles, a chain or a concave polygon.
World seamed_floor(int floor) {
  Chain chain;
  Polygon comb{{{100, 0}, {-2, 0}}};
  for (int i = -4; i < 200; ++i) {
    chain.points.push_back({static_cast<float>(i) / 2, 0});
    comb.points.push_back({static_cast<float>(i) / 2, i % 2 == 0 ? -0.2F : -1});
  }
  World world = make_world({.gravity = earth, .material = slippery});
  if (floor < 2) lay_tiles(world, 200, floor == 0 ? std::nullopt : std::optional(Vec2{0, 1}));
  if (floor >= 2) world.add_obstacle({.shape = floor == 2 ? Shape(chain) : comb}).value();
  return world;
}

TEST(BodiesOnSeams, NothingSnagsOnTilesOrAChainOrAConcaveFloor) {
  const std::vector<BodyOptions> shapes = sliders();
  for (int floor = 0; floor < 4; ++floor) {
    for (std::size_t shape = 0; shape < shapes.size(); ++shape) {
      for (const float speed : {0.7F, 5.0F, 20.0F, 30.0F, 40.0F}) {
        World world = seamed_floor(floor);
        const BodyId id = add(world, thrown(shapes[shape], {speed, 0}));
        run(world, 120);
        const Body body = body_in(world, id);
        EXPECT_NEAR(body.velocity.x / speed, 1, 2e-3F) << floor << " " << shape << " " << speed;
        EXPECT_NEAR(body.position.y, shapes[shape].position.y, 0.005F)
            << floor << " " << shape << " " << speed;
      }
    }
  }
}

TEST(BodiesOnSeams, NothingSnagsOnTheSeamsOfAnotherBody) {
  for (const BodyOptions& shape : sliders()) {
    World world = make_world({.gravity = earth, .material = slippery}, {},
                             {{.shape = Box{{-50, -2}, {50, -1}}}});
    BodyOptions deck{.density = 20};
    for (int i = -4; i < 20; ++i) {
      deck.parts.push_back({Box{{static_cast<float>(i), -1}, {static_cast<float>(i + 1), 0}}});
    }
    add(world, deck);
    const BodyId id = add(world, thrown(shape, {5, 0}));
    const CircleId ball =
        world.add({.position = {-2, 0.3F}, .radius = 0.3F, .velocity = {4, 0}}).value();
    run(world, 180);
    EXPECT_NEAR(body_in(world, id).velocity.x, 5, 0.01F);
    EXPECT_NEAR(state(world, ball).velocity.x, 4, 0.01F);
  }
}

/// Half of a ring of radius 10 about the origin, on the right, in so many pieces: a chain, loose
/// segments, a concave obstacle or a heavy body.
World bend(int kind, int pieces) {
  World world = make_world({.material = slippery});
  std::vector<Vec2> points;
  for (int at = -pieces / 8; at <= pieces; ++at) {
    const float angle = pi * static_cast<float>(at) / static_cast<float>(pieces);
    points.push_back(Vec2{std::sin(angle), -std::cos(angle)} * 10);
  }
  if (kind == 0) world.add_obstacle({.shape = Chain{points}}).value();
  for (std::size_t at = 1; at < points.size() && kind == 1; ++at) {
    world.add_obstacle({.shape = Segment{points[at - 1], points[at]}}).value();
  }
  points.insert(points.end(), {{0, 13}, {13, 13}, {13, -13}, {-4, -13}});
  if (kind == 2) world.add_obstacle({.shape = Polygon{points}}).value();
  if (kind == 3) add(world, {.shape = Polygon{points}, .density = 1000});
  return world;
}

TEST(BodiesOnSeams, NothingSnagsInABendOfShortPieces) {
  for (int kind = 0; kind < 4; ++kind) {
    for (const bool is_round : {false, true}) {
      World world = bend(kind, 500);
      const BodyOptions disc{.position = {0, -9}, .shape = Disc{.radius = 1}};
      const BodyId id = add(world, thrown(is_round ? disc : crate({0, -8.949F}, 2, 2), {20, 0}));
      run(world, 120);
      EXPECT_LT(body_in(world, id).velocity.x, -18.7F) << kind << " " << is_round;
    }
  }
}

TEST(BodiesOnTerrain, RestOnSmallTeeth) {
  for (const bool is_solid : {false, true}) {
    const float pitch = is_solid ? 0.02F : 0.06F;
    std::vector<Vec2> teeth;
    for (int at = 0; static_cast<float>(at) * pitch < 8; ++at) {
      teeth.push_back({static_cast<float>(at) * pitch - 4, at % 2 == 0 ? -2 * pitch : 0});
    }
    if (is_solid) teeth.insert(teeth.end(), {{4, -3}, {-4, -3}});
    for (int turn = 0; turn < 15; ++turn) {
      World world = make_world({.gravity = earth}, {},
                               {{.shape = is_solid ? Shape(Polygon{teeth}) : Shape(Chain{teeth})}});
      const float angle = 0.1F * static_cast<float>(turn);
      const BodyId id = add(world, {.position = {0, 3}, .shape = box_of(1, 1), .angle = angle});
      EXPECT_TRUE(run_until_at_rest(world, 600)) << is_solid << " " << turn;
      EXPECT_GT(body_in(world, id).center.y, 0.45F) << is_solid << " " << turn;
    }
  }
}

TEST(BodiesOnTerrain, AnEllHangsOnAToothThatIsRightInItsCorner) {
  for (std::uint64_t seed = 0; seed < trials(200); ++seed) {
    bench::Random random(seed);
    const float half = random.uniform(0.8F, 1.9F);
    World world = make_world({.gravity = earth, .material = {.friction = random.uniform(0, 0.5F)}},
                             {}, {{.shape = Chain{{{-half, -2}, {0, 0}, {half, -2}}}}});
    const Polygon corner{
        {{0, 0}, {0.5F, -0.5F}, {0.7F, -0.3F}, {0, 0.4F}, {-0.7F, -0.3F}, {-0.5F, -0.5F}}};
    const BodyId id = add(world, {.position = {random.uniform(-0.1F, 0.1F), 0.35F},
                                  .shape = corner,
                                  .angle = random.uniform(-0.3F, 0.3F)});
    run(world, 120);
    EXPECT_GT(body_in(world, id).position.y, -0.02F) << seed;
  }
}

TEST(BodiesOnSeams, SlideRoundABendWithNoNews) {
  for (int kind = 0; kind < 4; ++kind) {
    for (const int pieces : {100, 500}) {
      World world = bend(kind, pieces);
      add(world, thrown(crate({0, -8.93F}, 2, 2), {20, 0}));
      std::size_t impacts = 0;
      for (int step = 0; step < 120; ++step) {
        world.step();
        impacts += world.events().impacts.size();
      }
      EXPECT_LE(impacts, 2) << kind << " " << pieces;  // Each of its lower corners lands once.
    }
  }
}

TEST(BodiesOnSeams, AGlancingLandingOnAChainIsNews) {
  World world = make_world({.material = slippery}, {},
                           {{.shape = Chain{{{-9, 0}, {0, 0}, {50, 0}, {99, 0}}}}});
  add(world, thrown(crate({0, 1}), {100, -3}));
  std::size_t impacts = 0;
  for (int step = 0; step < 30; ++step) {
    world.step();
    impacts += world.events().impacts.size();
  }
  EXPECT_EQ(impacts, 1);
}

TEST(BodiesOnSeams, LowStepStillStopsACrate) {
  World world = yard({.gravity = earth, .material = slippery});
  world.add_obstacle({.shape = Box{{3, 0}, {9, 0.01F}}}).value();
  const BodyId id = add(world, thrown(crate({0, 0.25F}, 1, 0.5F), {1, 0}));
  run(world, 300);
  EXPECT_LT(body_in(world, id).position.x, 2.51F);
}

TEST(BodiesOnTerrain, RestOnHillsOfManySegments) {
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    const float pitch = seed % 2 == 0 ? 0.4F : 0.03F;
    Chain hills;
    for (float x = -1; x < 21; x += pitch) hills.points.push_back({x, 1 + 0.5F * sine(x)});
    World world = make_world(room(20, 20, 10), {}, {{.shape = hills}});
    bench::Random random(seed);
    for (int i = 1; i < 10; ++i) add(world, any_body(random, {2 * static_cast<float>(i), 3}, 0.8F));
    EXPECT_TRUE(run_until_at_rest(world, 1800)) << seed;
    for (const Body& body : world.bodies()) {
      EXPECT_GT(body.center.y, 1 + 0.5F * sine(body.center.x)) << seed;
    }
  }
}

TEST(ConcaveObstacle, IsHollowWhereItLooksHollowAndSolidElsewhere) {
  const Polygon cup{{{-3, -1}, {3, -1}, {3, 3}, {2, 3}, {2, 0}, {-2, 0}, {-2, 3}, {-3, 3}}, 0.1F};
  World world = make_world(
      {.gravity = earth},
      {{.position = {-1, 5}, .radius = 0.3F}, {.position = {1.3F, -0.2F}, .radius = 0.3F}},
      {{.shape = cup}});
  const BodyId id = add(world, crate({0, 6}, 0.6F, 0.6F));
  ASSERT_TRUE(run_until_at_rest(world, 400));
  for (const BodyId each : {id, oldest(world).id, youngest(world).id}) {
    EXPECT_NEAR(body_in(world, each).center.y, 0.4F, 0.005F);
  }
  EXPECT_EQ(world.find(Vec2{2.5F, 1}).value().size(), 1);
  EXPECT_TRUE(world.find(Vec2{0, 2}).value().empty());
}

TEST(ConcaveObstacle, IsSolidWhereACutIsInLineWithASide) {
  const Polygon valley{{{-8, 0}, {0, 0}, {0, 1}, {-4, 0.5F}, {-8, 3}}};
  World world =
      make_world({.gravity = earth}, {{.position = {-2, 2}, .radius = 0.5F}}, {{.shape = valley}});
  const BodyId id = add(world, crate({-1, 2}, 0.5F, 0.5F));
  ASSERT_TRUE(run_until_at_rest(world, 1800));
  EXPECT_GT(oldest(world).position.y, 1);
  EXPECT_GT(body_in(world, id).position.y, 1);
}

TEST(BuriedBody, ComesOutOfAFloorOfTilesGently) {
  for (const float y : {0.2F, -0.1F, -0.7F}) {
    World world = make_world({.gravity = earth});
    for (int row = 0; row < 6; ++row) {
      for (int column = -10; column < 10; ++column) {
        const Vec2 corner = Vec2{static_cast<float>(column), static_cast<float>(-row - 1)} / 2;
        world.add_obstacle({.shape = Box{corner, corner + Vec2{0.5F, 0.5F}}}).value();
      }
    }
    const BodyId id = add(world, crate({0.1F, y}));
    for (int step = 0; step < 300; ++step) {
      world.step();
      ASSERT_LT(length(body_in(world, id).velocity), 1) << y;
    }
    EXPECT_NEAR(body_in(world, id).position.y, 0.5F, 0.01F) << y;
    EXPECT_TRUE(world.at_rest()) << y;
  }
}

TEST(BuriedBody, HeapOnOneSpotSpreadsAndRests) {
  World world = make_world(room(10, 40, 10));
  bench::Random random(5);
  for (int i = 0; i < 40; ++i) {
    add(world, i % 2 == 0 ? crate({5, 3}) : any_body(random, {5, 3}, 0.6F));
  }
  EXPECT_TRUE(run_until_at_rest(world, 1500));
  EXPECT_LT(deepest_overlap_of_bodies(world), 0.02F);
}

TEST(OneWayForBodies, LetsThemUpAndBearsThemAndLetsThemDrop) {
  for (const BodyOptions& shape : sliders()) {
    for (const float speed : {9.0F, 25.0F}) {
      World world = make_world({.gravity = earth});
      lay_tiles(world, 4, Vec2{0, 1});
      const float level = shape.position.y;
      BodyOptions jumper = thrown(shape, {0, speed});
      jumper.position.y -= 2;
      const BodyId id = add(world, jumper);
      run(world, 30);
      EXPECT_NEAR(body_in(world, id).velocity.y, speed - 5, 1e-3F);
      ASSERT_TRUE(run_until_at_rest(world, 600));
      EXPECT_NEAR(body_in(world, id).position.y, level, 0.005F);
      world.drop_through(id).value();
      run(world, 60);
      EXPECT_NEAR(body_in(world, id).velocity.y, -10, 0.01F)
          << shape.shape.value_or(Disc{}).index() << " " << level;
    }
  }
}

TEST(OneWayForBodies, JumpThatFallsShortDoesNotLand) {
  World world = make_world({.gravity = earth});
  lay_tiles(world, 4, Vec2{0, 1});
  const BodyId id = add(world, thrown(crate({0, -1.55F}), {0, std::sqrt(2 * 10 * 2.0F)}));
  run(world, 120);
  EXPECT_LT(body_in(world, id).position.y, -3);
}

TEST(OneWayForBodies, BearsATumblingPile) {
  for (std::uint64_t seed = 0; seed < trials(6); ++seed) {
    World world = make_world({.gravity = earth, .bounds = Bounds{{-2, -9}, {2, 40}}});
    lay_tiles(world, 4, Vec2{0, 1});
    bench::Random random(seed);
    for (int i = 0; i < 20; ++i) {
      const BodyOptions body =
          any_body(random, {static_cast<float>(i % 3 - 1), 1 + static_cast<float>(i)}, 0.5F);
      add(world, thrown(body, {0, seed % 2 == 0 ? 0 : -60.0F}, random.uniform(-20, 20)));
    }
    run(world, 300);
    for (const Body& body : world.bodies()) EXPECT_GT(extent_of(body).min.y, -0.01F) << seed;
  }
}

TEST(DrivenObstacle, CarriesAStackAndWakesOnlyWhatItReaches) {
  World world = yard();
  const ObstacleId lift = world.add_obstacle({.shape = Box{{-2, 1}, {2, 1.2F}}}).value();
  const BodyId plank = add(world, crate({0, 0.1F}, 8, 0.2F));
  add(world, crate({0, 1.7F}));
  const BodyId top = add(world, crate({0, 2.7F}));
  ASSERT_TRUE(run_until_at_rest(world, 120));
  world.drive(lift, {0.5F, 0.5F}).value();
  run(world, 120);
  EXPECT_THAT(body_in(world, top).velocity, is_near({0.5F, 0.5F}, 0.01F));
  EXPECT_NEAR(body_in(world, top).position.y, 3.7F, 0.01F);
  EXPECT_TRUE(body_in(world, plank).asleep);
}

TEST(DrivenObstacle, CarriesAStarOnTwoTipsWithNoCreepAsItGathersSpeed) {
  for (const int tips : {4, 5, 6, 7}) {
    Polygon star = regular(2 * tips, 0.5F);
    for (std::size_t at = 1; at < star.points.size(); at += 2) {
      star.points[at] = star.points[at] * 0.45F;
    }
    World world = make_world({.gravity = earth});
    const ObstacleId lift = world.add_obstacle({.shape = Box{{-9, -1}, {9, 0}}}).value();
    const BodyId id = add(world, {.position = {0, 0.55F}, .shape = star, .angle = 0.2F});
    ASSERT_TRUE(run_until_at_rest(world, 600)) << tips;
    const float start = body_in(world, id).position.x;
    for (int step = 0; step < 300; ++step) {
      world.drive(lift, {0, static_cast<float>(step) / 30}).value();
      world.step();
    }
    EXPECT_NEAR(body_in(world, id).position.x, start, 0.001F) << tips;
  }
}

TEST(DrivenObstacle, BatsACrateAtTwiceItsSpeed) {
  for (const float speed : {2.0F, 500.0F}) {
    World world = make_world({.material = elastic}, {},
                             {{.shape = Segment{{-1, -2}, {-1, 2}}, .velocity = {speed, 0}}});
    const BodyId id = add(world, crate({}));
    run(world, 30);
    EXPECT_THAT(body_in(world, id).velocity / speed, is_near({2, 0}, 1e-3F));
  }
}

TEST(DrivenObstacle, ThatStopsPutsNothingThroughTheFloorOrTheWall) {
  const std::vector<Shape> shapes{box_of(1.6F, 0.2F), box_of(1, 1), Disc{.radius = 0.2F},
                                  Polygon{{{-0.6F, -0.5F},
                                           {0.6F, -0.5F},
                                           {0.6F, -0.2F},
                                           {-0.3F, -0.2F},
                                           {-0.3F, 0.7F},
                                           {-0.6F, 0.7F}}},
                                  Segment{{-0.6F, 0}, {0.6F, 0}, 0.15F}};
  for (const Shape& shape : shapes) {
    for (const int steps : {70, 90, 105, 120}) {
      World world =
          make_world({.gravity = earth}, {},
                     {{.shape = Box{{-9, -0.2F}, {9, 0}}}, {.shape = Box{{2, 0}, {2.1F, 9}}}});
      const BodyId id = add(world, {.position = {1.1F, 0.5F}, .shape = shape});
      const ObstacleId crusher =
          world.add_obstacle({.shape = Box{{-4, 0}, {0, 2}}, .velocity = {1, 0}}).value();
      run(world, steps);
      world.drive(crusher, {}).value();
      for (int step = 0; step < 240; ++step) {
        world.step();
        const Bounds outline = extent_of(body_in(world, id));
        ASSERT_GT(outline.min.y, -0.05F) << shape.index() << " stopped after " << steps;
        ASSERT_LT(outline.max.x, 2.05F) << shape.index() << " stopped after " << steps;
      }
    }
  }
}

TEST(DrivenObstacle, CrushesNothingThroughAHairline) {
  for (std::uint64_t seed = 0; seed < trials(6); ++seed) {
    World world = make_world({.gravity = earth}, {}, {{.shape = Segment{{-500, 0}, {500, 0}}}});
    bench::Random random(seed);
    for (int i = 0; i < 10; ++i) {
      add(world, any_body(random, {static_cast<float>(i % 5), i < 5 ? 0.5F : 1.5F}, 0.5F));
    }
    run(world, 60);
    const ObstacleId press =
        world.add_obstacle({.shape = Box{{-1, 3}, {5, 5}}, .velocity = {0, -3}}).value();
    for (int step = -62; step < 120; ++step) {
      if (step == 0) world.remove(press).value();
      world.step();
      for (const Body& body : world.bodies()) {
        ASSERT_GT(extent_of(body).min.y, -0.05F) << seed;
        ASSERT_TRUE(step < 0 || length(body.velocity) < 15) << seed;
      }
    }
  }
}

TEST(BodyScenery, CapsuleThatLandsOnItsEndJustPastACornerDoesNotSinkIn) {
  // The top leans by 0.08 radians, so the end leaves the face at x = 0.064.
  for (int place = 60; place < 80; ++place) {
    World world = make_world({.gravity = {0, -40}}, {},
                             {{.shape = Polygon{{{-1, 0.08F}, {-1, -9}, {0, -9}, {0, 0}}}}});
    const BodyId capsule = world
                               .add_body({.position = {static_cast<float>(place) / 1000, 3},
                                          .shape = Segment{{0, 0}, {0, 1.6F}, 0.8F},
                                          .lock_rotation = true})
                               .value();
    for (int step = 0; step < 30; ++step) {
      world.step();
      ASSERT_GT(length(world.body(capsule).value().position), 0.79F) << place;
    }
  }
}

}  // namespace
}  // namespace cairn::test
