// Reading things back as options, and changing them by options.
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

constexpr Box carton{{-1, -0.5F}, {1, 0.5F}};

/// A sleeping world with one of everything.
World still_life() {
  World world =
      make_world(room(40, 40, 10), {{.position = {5, 1}, .kind = 3}},
                 {{.shape = Polygon{{{10, 0}, {21, 0}, {20, 2}, {11, 2}}}, .angle = 0.01F}});
  const BodyId body = world.add_body({.position = {15, 2.7F}, .shape = carton}).value();
  world
      .add_link({.type = LinkType::rope,
                 .a = body,
                 .b = oldest(world).id,
                 .length = 20,
                 .a_point = Vec2{15.3F, 2.9F}})
      .value();
  EXPECT_TRUE(run_until_at_rest(world, 300));
  return world;
}

void expect_to_open_again(const World& world) {
  World other = make_world({});
  EXPECT_TRUE(other.deserialize(world.serialize().value()).ok());
}

TEST(Change, ToWhatWasReadChangesNothing) {
  World world = still_life();
  const std::uint64_t hash = world.hash();
  world.change(world.options()).value();
  world.change(oldest(world).id, options_of(oldest(world))).value();
  world.change(oldest(world).id, options_of(world.body(oldest(world).id).value())).value();
  world.change(world.bodies()[0].id, options_of(world.bodies()[0])).value();
  world.change(world.obstacles()[0].id, options_of(world.obstacles()[0])).value();
  world.change(world.links()[0].id, options_of(world.links()[0])).value();
  EXPECT_EQ(world.hash(), hash);
}

TEST(Change, OfAMaterialKeepsTheMembersThatItDoesNotName) {
  constexpr Material felt{0.5F, 0.75F, 0.25F, true};
  EXPECT_EQ(felt.with({}), felt);
  EXPECT_EQ(felt.with({.friction = 0, .absorbs = false}), (Material{0.5F, 0, 0.25F, false}));
  EXPECT_EQ(felt.with({.restitution = 1, .rolling_resistance = 0}), (Material{1, 0.75F, 0, true}));
}

TEST(Change, ThatIsRefusedChangesNothing) {
  World world = still_life();
  const std::uint64_t hash = world.hash();
  const BodyId body = world.bodies()[0].id;
  EXPECT_EQ(world.change(oldest(world).id, CircleOptions{.radius = 2, .drag = -1}).error().field,
            "drag");
  EXPECT_EQ(world.change(body, CircleOptions{}).error().field, "id");
  EXPECT_EQ(world.change(body, BodyOptions{.position = {1, 1}}).error().field, "shape");
  EXPECT_EQ(world.change(world.obstacles()[0].id, {.shape = carton, .kick = -1}).error().field,
            "kick");
  EXPECT_EQ(world.change(world.links()[0].id, {.a = body, .b = body}).error().field, "b");
  EXPECT_EQ(world.change(WorldOptions{.hz = 1}).error().field, "hz");
  EXPECT_EQ(world.place(ObstacleId{}, {}).error().code, ErrorCode::stale_handle);
  EXPECT_EQ(world.hash(), hash);
}

TEST(Change, OfACirclesMatterActsInItsNextHit) {
  World world = make_world({}, {{.velocity = {8, 0}, .spin = 1}, {.position = {3, 0}}});
  world.step();
  CircleOptions options = options_of(oldest(world));
  options.density = 3;
  options.material = elastic;
  options.kind = 7;
  options.lock_rotation = true;
  world.change(oldest(world).id, options).value();
  run(world, 20);
  EXPECT_NEAR(oldest(world).velocity.x, 4, 0.001F);
  EXPECT_NEAR(youngest(world).velocity.x, 12, 0.001F);
  EXPECT_EQ(oldest(world).kind, 7);
}

TEST(Change, GivesACircleAShapeAndABodyAnother) {
  World world = still_life();
  const BodyId id = oldest(world).id;
  world.change(id, BodyOptions{.position = {5, 1}, .shape = carton, .density = 2}).value();
  EXPECT_FLOAT_EQ(state(world, id).mass, 4);
  expect_to_open_again(world);
  EXPECT_TRUE(run_until_at_rest(world, 300));
  EXPECT_NEAR(state(world, id).position.y, 0.5F, 0.01F);
  EXPECT_EQ(world.links().size(), 1);
}

TEST(Change, OfAnObstaclesFrictionLetsASleeperSlide) {
  World world = make_world({.gravity = {0, -10}}, {},
                           {{.shape = Box{{-50, -1}, {50, 0}}, .pivot = Vec2{}, .angle = 0.2F}});
  const BodyId crate =
      world.add_body({.position = {0, 0.52F}, .shape = carton, .angle = 0.2F}).value();
  ASSERT_TRUE(run_until_at_rest(world, 120));
  ObstacleOptions options = options_of(world.obstacles()[0]);
  options.material = slippery;
  world.change(world.obstacles()[0].id, options).value();
  run(world, 60);
  EXPECT_NEAR(length(state(world, crate).velocity), 10 * sine(0.2F), 0.02F);
}

TEST(Change, OfAnObstaclesShapeOrToASensorDropsWhatLayOnIt) {
  const Chain ledge{{{0, 5}, {2, 5}, {4, 5}, {6, 5}, {8, 5}}};
  for (const ObstacleOptions& next : {ObstacleOptions{.shape = Disc{{15, 15}}},
                                      ObstacleOptions{.shape = ledge, .sensor = true}}) {
    World world = make_world(room(20, 20, 10), {{.position = {7, 6}}}, {{.shape = ledge}});
    const BodyId crate = world.add_body({.position = {3, 5.5F}, .shape = carton}).value();
    ASSERT_TRUE(run_until_at_rest(world, 120));
    world.change(world.obstacles()[0].id, next).value();
    EXPECT_TRUE(world.contacts(oldest(world).id).value().empty());
    expect_to_open_again(world);
    EXPECT_TRUE(run_until_at_rest(world, 240));
    EXPECT_NEAR(oldest(world).position.y, 1, 0.02F);
    EXPECT_NEAR(state(world, crate).position.y, 0.5F, 0.02F);
  }
}

TEST(Place, MovesAndTurnsAnObstacleWithoutSweeping) {
  World world = make_world({}, {{.position = {10, 0}}}, {{.shape = carton}});
  const ObstacleId id = world.obstacles()[0].id;
  world.move_to(id, {0, 5}).value();
  world.place(id, {20, 0}, 1).value();
  run(world, 2);
  EXPECT_EQ(oldest(world).position, (Vec2{10, 0}));
  const Obstacle placed = world.obstacle(id).value();
  EXPECT_EQ(placed.position, (Vec2{20, 0}));
  EXPECT_EQ(placed.angle, 1);

  const Obstacle again = world.obstacle(world.add_obstacle(options_of(placed)).value()).value();
  EXPECT_EQ(options_of(again), options_of(placed));
}

TEST(Change, MovesALinksHookAndMakesItAnotherKind) {
  World world = make_world({.gravity = {0, -10}},
                           {{.position = {0, -5}, .drag = 2}, {.position = {30, 0}, .drag = 2}});
  const LinkId id =
      world.add_link({.type = LinkType::rope, .a = oldest(world).id, .b = Vec2{}}).value();
  world.add_link({.a = youngest(world).id, .b = Vec2{30, 5}}).value();
  LinkOptions options = options_of(world.link(id).value());
  options.b = Vec2{3, 4};
  world.change(id, options).value();
  EXPECT_TRUE(run_until_at_rest(world, 1200));
  EXPECT_THAT(oldest(world).position, is_near({3, -1}, 0.02F));

  world
      .change(id,
              {.type = LinkType::rod, .a = oldest(world).id, .b = youngest(world).id, .length = 4})
      .value();
  expect_to_open_again(world);
  EXPECT_TRUE(run_until_at_rest(world, 2400));
  EXPECT_THAT(oldest(world).position, is_near({30, -4}, 0.05F));
}

TEST(Change, OfTheWorldReadsBackAndTakesEffect) {
  World world = still_life();
  world.move_to(world.obstacles()[0].id, {16, 1}).value();
  WorldOptions options = world.options();
  options.hz = 1000;
  options.material = elastic;
  options.sleep = false;
  options.threads = 2;
  options.impact_velocity = 0;
  world.change(options).value();
  expect_to_open_again(world);
  EXPECT_EQ(world.options().hz, 1000);
  EXPECT_EQ(world.options().threads, 2);
  EXPECT_EQ(oldest(world).material, Material{});

  world.set_velocity(oldest(world).id, {-8, 0}).value();
  run(world, 1000);
  EXPECT_EQ(world.obstacles()[0].position, (Vec2{16, 1}));
  EXPECT_GT(oldest(world).velocity.x, 0.5F);
  EXPECT_EQ(world.awake_count(), 2);
}

TEST(Velocities, AreInTheOrderOfTheHandles) {
  World world = make_world({}, {{.velocity = {1, 2}}});
  world.add_body({.position = {9, 9}, .shape = carton, .velocity = {5, 6}}).value();
  world.add({.position = {20, 0}, .velocity = {3, 4}}).value();
  EXPECT_THAT(world.velocities(), testing::ElementsAre(Vec2{1, 2}, Vec2{3, 4}));
  EXPECT_THAT(world.body_velocities(), testing::ElementsAre(Vec2{5, 6}));
}

TEST(PairFilter, SparesTheRuleOtherPairsAndTheirBits) {
  std::vector<CircleOptions> circles;
  for (int i = 0; i < 60; ++i) {
    circles.push_back(
        {.position = {static_cast<float>(i % 6) * 2.3F + 1.5F, static_cast<float>(i) * 0.5F + 1},
         .radius = 0.6F + static_cast<float>(i % 5) / 10,
         .kind = i});
  }
  World plain = make_world(room(15, 50, 10), circles);
  World ruled = make_world(room(15, 50, 10), circles);
  int asked = 0;
  const PairRule rule = [&](const Circle&, const Circle&) {
    ++asked;
    return PairOutcome{.action = PairAction::consume};
  };
  ruled.set_pair_rule(rule, {.same_kind = true}).value();
  run(plain, 200);
  run(ruled, 200);
  EXPECT_EQ(asked, 0);
  EXPECT_TRUE(std::ranges::equal(plain.positions(), ruled.positions()));

  constexpr Layers bullets = 2;
  ruled.set_pair_rule(rule, {.one = bullets}).value();
  Snapshot saved;
  plain.save(saved).value();
  ruled.restore(saved).value();
  ruled.add({.position = {7, 40}, .velocity = {0, -500}, .filter = {.layers = bullets}}).value();
  run(ruled, 60);
  EXPECT_EQ(asked, 1);
  EXPECT_EQ(ruled.circle_count(), 59);
}

TEST(Merging, CanWrapAndKeepUserValues) {
  World world = make_world({}, {{.kind = 1}, {.position = {2, 0}, .kind = 1, .user = 9}});
  world
      .set_pair_rule(
          merge_by_tiers({.radii = {0.5F, 1}, .last = LastTier::wrap, .keep_user = true}).value())
      .value();
  world.step();
  ASSERT_EQ(world.circle_count(), 1);
  EXPECT_EQ(oldest(world).kind, 0);
  EXPECT_EQ(oldest(world).radius, 0.5F);
  EXPECT_EQ(oldest(world).user, 9);
}

TEST(Helpers, NormalizeAndAtan2AgreeWithArithmetic) {
  EXPECT_EQ(normalize({0x3p100F, -0x4p100F}), (Vec2{0.6F, -0.8F}));
  EXPECT_EQ(normalize({0, 1e-40F}), (Vec2{0, 1}));
  EXPECT_EQ(normalize({}), Vec2{});
  EXPECT_EQ(atan2(0, 0), 0);
  for (int i = -31; i <= 31; ++i) {
    const double angle = i / 10.0;
    EXPECT_NEAR(atan2(static_cast<float>(std::sin(angle)), static_cast<float>(std::cos(angle))),
                angle, 3e-7);
  }
}

}  // namespace
}  // namespace cairn::test
