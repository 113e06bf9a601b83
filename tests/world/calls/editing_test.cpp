// Adding, changing and removing things between steps.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <utility>

#include "cairn/cairn.hpp"
#include "support/constants.hpp"
#include "support/matchers.hpp"
#include "support/measures.hpp"
#include "support/worlds.hpp"

namespace cairn::test {
namespace {

using testing::ElementsAre;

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

TEST(UserValues, AllSixtyFourBitsStayWithTheirThingWhenOthersGo) {
  constexpr std::uint64_t value = 0xFEDC'BA98'7654'3210;
  World world = make_world(
      {}, {{.position = {0, 0}}, {.position = {9, 0}}, {.position = {18, 0}, .user = value}},
      {{.shape = Disc{{0, 50}}, .user = value + 1}});
  const LinkId link =
      world.add_link({.a = youngest(world).id, .b = Vec2{}, .user = value + 2}).value();
  world.remove(oldest(world).id).value();
  EXPECT_EQ(oldest(world).user, 0U);
  EXPECT_EQ(youngest(world).user, value);
  EXPECT_EQ(world.obstacles()[0].user, value + 1);
  EXPECT_EQ(world.link(link).value().user, value + 2);
  EXPECT_EQ(state(world, world.add({.position = {40, 0}}).value()).user, 0U);

  ASSERT_TRUE(run_until_at_rest(world, 60));
  world.set_user(oldest(world).id, 7).value();
  world.set_user(world.obstacles()[0].id, 8).value();
  world.set_user(link, 9).value();
  EXPECT_EQ(oldest(world).user, 7U);
  EXPECT_EQ(world.obstacles()[0].user, 8U);
  EXPECT_EQ(world.links()[0].user, 9U);
  EXPECT_TRUE(world.at_rest());
}

}  // namespace
}  // namespace cairn::test
