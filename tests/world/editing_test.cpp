// Adding, changing, removing and reading things between steps.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <set>
#include <utility>
#include <vector>

#include "cairn/cairn.hpp"
#include "support/matchers.hpp"
#include "support/measures.hpp"
#include "support/worlds.hpp"
#include "workloads.hpp"
#include "world/constants.hpp"

namespace cairn::test {
namespace {

using testing::ElementsAre;

std::vector<CircleId> ids_by_age(const World& world) {
  std::vector<CircleId> ids;
  for (const Circle& circle : world.circles()) ids.push_back(circle.id);
  return ids;
}

TEST(NewWorld, IsEmptyAndAtRestAndCountsItsSteps) {
  World world = World::create().value();
  EXPECT_EQ(world.circle_count(), 0U);
  EXPECT_EQ(world.gravity(), Vec2{});
  EXPECT_FALSE(world.bounds().has_value());
  EXPECT_EQ(world.instruction_set(), instruction_sets().at(0));
  run(world, 3);
  EXPECT_TRUE(world.at_rest());
  EXPECT_EQ(world.step_count(), 3U);
}

TEST(NewWorld, KeepsItsContentsWhenMoved) {
  World source = make_world({}, {{.velocity = {60, 0}}});
  const CircleId ball = oldest(source).id;
  World target = make_world(room(1, 1, 1));
  target = std::move(source);
  target.step();
  EXPECT_THAT(state(target, ball).position, is_near({1, 0}, 1e-5F));
}

TEST(NewCircle, IsAwakeAndAsItWasDescribed) {
  const World world = make_world({}, {{.position = {1, 2},
                                       .radius = 3,
                                       .velocity = {4, 5},
                                       .angle = 0.5F,
                                       .spin = 6,
                                       .density = 7,
                                       .kind = -8,
                                       .material = elastic}});
  const Circle circle = oldest(world);
  EXPECT_EQ(circle.position, (Vec2{1, 2}));
  EXPECT_EQ(circle.radius, 3);
  EXPECT_EQ(circle.velocity, (Vec2{4, 5}));
  EXPECT_EQ(circle.angle, 0.5F);
  EXPECT_EQ(circle.spin, 6);
  EXPECT_EQ(circle.density, 7);
  EXPECT_FLOAT_EQ(circle.mass, 7 * pi * 9);
  EXPECT_EQ(circle.kind, -8);
  EXPECT_EQ(circle.material, elastic);
  EXPECT_FALSE(circle.asleep);
}

TEST(NewThings, TakeTheWorldsMaterialUnlessGivenOne) {
  const World world = make_world({.material = slippery}, {{}},
                                 {{.shape = Disc{}}, {.shape = Disc{}, .material = elastic}});
  EXPECT_EQ(oldest(world).material, slippery);
  EXPECT_EQ(world.obstacles().at(0).material, slippery);
  EXPECT_EQ(world.obstacles().at(1).material, elastic);
}

TEST(Editing, SetsVelocitySpinAndAnAngleWithinHalfATurn) {
  World world = make_world({}, {{.velocity = {9, 9}, .spin = 9}});
  const CircleId ball = oldest(world).id;
  world.set_velocity(ball, {1, 2}).value();
  world.set_spin(ball, -3).value();
  world.set_angle(ball, 7).value();
  EXPECT_EQ(state(world, ball).velocity, (Vec2{1, 2}));
  EXPECT_EQ(state(world, ball).spin, -3);
  EXPECT_NEAR(state(world, ball).angle, 7 - 2 * pi, 1e-5F);
}

TEST(Editing, APushAddsImpulseOverMassAndNoSpin) {
  World world = make_world({}, {{.radius = 2, .velocity = {1, 0}, .density = 3}});
  world.push(oldest(world).id, Vec2{24, -12} * pi).value();
  EXPECT_THAT(oldest(world).velocity, is_near({3, -1}, 1e-5F));
  EXPECT_EQ(oldest(world).spin, 0);
}

TEST(Editing, AMoveSweepsNothingOnTheWay) {
  World world = make_world({}, {{}, {.position = {5, 0}}}, {{.shape = Segment{{10, -5}, {10, 5}}}});
  world.step();
  world.set_position(oldest(world).id, {20, 0}).value();
  world.step();
  EXPECT_THAT(places(world), ElementsAre(Vec2{20, 0}, Vec2{5, 0}));
  EXPECT_EQ(top_speed(world), 0);
}

TEST(Editing, AMovedCircleCollidesInItsNewPlace) {
  World world = make_world({.material = elastic}, {{.velocity = {0, 6}}, {.position = {500, 500}}});
  world.step();
  world.set_position(oldest(world).id, {500, 497.5F}).value();
  run(world, 10);
  EXPECT_THAT(youngest(world).velocity, is_near({0, 6}, 0.01F));
}

TEST(Editing, AResizedCircleKeepsItsDensityAndCollidesWithItsNewMass) {
  World world = make_world({.material = elastic}, {{.velocity = {5, 0}, .density = 2},
                                                   {.position = {5, 0}, .density = 2}});
  world.step();
  world.set_radius(youngest(world).id, 2).value();
  EXPECT_EQ(youngest(world).density, 2);
  EXPECT_FLOAT_EQ(youngest(world).mass, 2 * pi * 4);
  run(world, 30);
  EXPECT_THAT(oldest(world).velocity, is_near({-3, 0}, 0.01F));
  EXPECT_THAT(youngest(world).velocity, is_near({2, 0}, 0.01F));
}

TEST(Editing, OverlapThatACallCreatesIsEasedApartWithNoSpeed) {
  const std::array<std::function<void(World&)>, 3> calls{
      [](World& world) { world.add({.position = {0.5F, 0.5F}}).value(); },
      [](World& world) { world.set_position(youngest(world).id, {0.5F, 0}).value(); },
      [](World& world) { world.set_radius(youngest(world).id, 4.5F).value(); }};
  for (const auto& call : calls) {
    World world = make_world({.material = elastic}, {{}, {.position = {4, 0}}});
    world.step();
    call(world);
    ASSERT_GT(deepest_overlap(world), 1);
    for (int step = 0; step < 120; ++step) {
      world.step();
      ASSERT_LT(top_speed(world), 1e-4F) << "step " << step;
    }
    EXPECT_LT(deepest_overlap(world), 0.02F);
  }
}

TEST(Editing, RemovedThingsAreNoLongerInTheWay) {
  World world =
      make_world({}, {{.velocity = {6, 0}}, {.position = {2.5F, 0}}}, {{.shape = Disc{{5, 0}, 1}}});
  world.step();
  world.remove(youngest(world).id).value();
  world.remove(world.obstacles().at(0).id).value();
  run(world, 119);
  EXPECT_THAT(places(world), ElementsAre(is_near({12, 0}, 1e-3F)));
  EXPECT_TRUE(world.obstacles().empty());
}

TEST(Handles, DoNotComeBackToLifeWhenTheirIndexIsReused) {
  World world = make_world({});
  const CircleId old_circle = world.add({}).value();
  const ObstacleId old_obstacle = world.add_obstacle({.shape = Disc{}}).value();
  world.remove(old_circle).value();
  world.remove(old_obstacle).value();
  for (int round = 0; round < 1000; ++round) {
    const CircleId circle = world.add({}).value();
    const ObstacleId obstacle = world.add_obstacle({.shape = Disc{}}).value();
    ASSERT_TRUE(world.contains(circle) && world.contains(obstacle));
    ASSERT_FALSE(world.contains(old_circle) || world.contains(old_obstacle));
    ASSERT_LT(std::max(circle.index, obstacle.index), 10U) << "indices stay small";
    world.remove(circle).value();
    world.remove(obstacle).value();
  }
}

TEST(Reading, ListsCirclesOldestFirstWhateverTheirIndexOrPlace) {
  World world = make_world({}, {{}, {.position = {90, 0}}, {.position = {-90, 0}}});
  const std::vector<CircleId> ids = ids_by_age(world);
  world.remove(ids[0]).value();
  const CircleId newcomer = world.add({}).value();
  run(world, 60);
  EXPECT_THAT(ids_by_age(world), ElementsAre(ids[1], ids[2], newcomer));
}

TEST(Reading, ListsObstaclesByIndex) {
  World world = make_world({}, {}, {{.shape = Disc{}}, {.shape = Disc{}}, {.shape = Disc{}}});
  world.remove(world.obstacles().at(0).id).value();
  world.add_obstacle({.shape = Disc{}}).value();
  const std::vector<Obstacle> obstacles = world.obstacles();
  EXPECT_EQ(obstacles.size(), 3U);
  EXPECT_TRUE(std::ranges::is_sorted(obstacles, {}, &Obstacle::id));
}

TEST(Reading, InBulkAgreesWithReadingOneByOne) {
  bench::Workload jar = bench::jar(150);
  int kind = 0;
  for (CircleOptions& circle : jar.circles) circle.kind = kind++;
  World world = make_world(jar.world, jar.circles);
  run(world, 60);
  world.remove(oldest(world).id).value();

  ASSERT_THAT((std::array{world.ids().size(), world.positions().size(), world.radii().size(),
                          world.angles().size(), world.kinds().size()}),
              testing::Each(149U));
  for (std::size_t i = 0; i < world.circle_count(); ++i) {
    const Circle circle = state(world, world.ids()[i]);
    EXPECT_EQ(world.positions()[i], circle.position);
    EXPECT_EQ(world.radii()[i], circle.radius);
    EXPECT_EQ(world.angles()[i], circle.angle);
    EXPECT_EQ(world.kinds()[i], circle.kind);
    EXPECT_EQ(circle.radius, jar.circles.at(static_cast<std::size_t>(circle.kind)).radius);
  }
}

TEST(Hash, DiffersWhenAnythingThatAffectsALaterStepDoes) {
  const std::vector<World (*)()> variants{
      [] { return make_world({}); },
      [] { return make_world({.gravity = {0, -1}}); },
      [] { return make_world({.bounds = Bounds{{0, 0}, {9, 9}}}); },
      [] { return make_world({.bounds = Bounds{{0, 0}, {9, 9}}, .walls = {.top = Wall::open}}); },
      [] { return make_world({.material = elastic}); },
      [] { return make_world({.hz = 30}); },
      [] { return make_world({.impact_velocity = 1}); },
      [] { return make_world({.sleep = false}); },
      [] { return make_world({}, {{}}); },
      [] { return make_world({}, {{.position = {1, 0}}}); },
      [] { return make_world({}, {{.radius = 2}}); },
      [] { return make_world({}, {{.velocity = {1, 0}}}); },
      [] { return make_world({}, {{.angle = 1}}); },
      [] { return make_world({}, {{.spin = 1}}); },
      [] { return make_world({}, {{.density = 2}}); },
      [] { return make_world({}, {{.kind = 1}}); },
      [] { return make_world({}, {{.material = elastic}}); },
      [] { return make_world({}, {}, {{.shape = Disc{}}}); },
      [] { return make_world({}, {}, {{.shape = Disc{{}, 2}}}); },
      [] { return make_world({}, {}, {{.shape = Disc{}, .velocity = {1, 0}}}); },
      [] { return make_world({}, {}, {{.shape = Disc{}, .spin = 1}}); },
      [] { return make_world({}, {}, {{.shape = Disc{}, .material = elastic}}); }};
  std::set<std::uint64_t> seen;
  for (std::size_t i = 0; i < variants.size(); ++i) {
    EXPECT_TRUE(seen.insert(variants[i]().hash()).second) << "variant " << i;
  }
}

}  // namespace
}  // namespace cairn::test
