// When a caller's rule is asked about a pair, and what each of its answers does.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "cairn/cairn.hpp"
#include "support/matchers.hpp"
#include "support/measures.hpp"
#include "support/worlds.hpp"

namespace cairn::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

/// An elastic world whose rule gives `answer` for pairs of one kind, and keeps each such question.
struct RuledWorld : testing::Test {
  void SetUp() override {
    world
        .set_pair_rule([this](const Circle& first, const Circle& second) {
          if (first.kind != second.kind) return PairOutcome{};
          questions.emplace_back(first, second);
          return answer;
        })
        .value();
  }

  CircleId add(const CircleOptions& options) { return world.add(options).value(); }

  /// Two circles that meet half way through the next step, with their centres at x = ±1.
  void add_head_on_pair() {
    add({.position = {6, 0}, .velocity = {-600, 0}});
    add({.position = {-6, 0}, .velocity = {600, 0}});
  }

  World world = make_world({.bounds = Bounds{{-50, -50}, {50, 50}}, .material = elastic});
  PairOutcome answer;
  std::vector<std::pair<Circle, Circle>> questions;
};

TEST_F(RuledWorld, ShowsThePairAsItIsWhenItMeetsWithTheOlderFirst) {
  const CircleId placeholder = add({});
  const CircleId older = add({.position = {6, 0}, .velocity = {-600, 0}});
  world.remove(placeholder).value();  // So that the younger circle may get the lower index.
  const CircleId younger = add({.position = {-6, 0}, .velocity = {600, 0}});
  world.step();

  ASSERT_THAT(questions, SizeIs(1));
  const auto& [first, second] = questions[0];
  EXPECT_EQ(first.id, older);
  EXPECT_EQ(second.id, younger);
  EXPECT_THAT(first.position, is_near({1, 0}, 0.01F));
  EXPECT_THAT(second.position, is_near({-1, 0}, 0.01F));
  EXPECT_EQ(first.velocity, (Vec2{-600, 0}));
  EXPECT_EQ(second.velocity, (Vec2{600, 0}));
}

TEST_F(RuledWorld, BouncesAPairAsIfThereWereNoRule) {
  add_head_on_pair();
  world.step();
  EXPECT_THAT(oldest(world).position, is_near({6, 0}, 0.02F));
  EXPECT_THAT(oldest(world).velocity, is_near({600, 0}, 0.1F));
}

TEST_F(RuledWorld, LetsAPairPassUntouched) {
  answer = {PairAction::pass};
  add({.position = {3, 0.5F}, .velocity = {-6, 0}});
  add({.position = {-3, 0}, .velocity = {6, 0}});
  for (int step = 0; step < 60; ++step) {
    world.step();
    ASSERT_THAT(world.events().impacts, IsEmpty());
  }
  EXPECT_THAT(oldest(world).position, is_near({-3, 0.5F}, 1e-3F));
  EXPECT_EQ(oldest(world).velocity, (Vec2{-6, 0}));
}

TEST_F(RuledWorld, LetsAPassingPairRestInsideEachOther) {
  answer = {PairAction::pass};
  world.set_gravity({0, -10}).value();
  world.set_bounds(Bounds{{-5, -1}, {5, 9}}, {.bottom = Wall::stop}).value();
  add({});
  add({.position = {0.5F, 3}});
  ASSERT_TRUE(run_until_at_rest(world, 180));
  EXPECT_THAT(places(world), ElementsAre(is_near({0, 0}, 0.005F), is_near({0.5F, 0}, 0.005F)));
}

TEST_F(RuledWorld, StillBouncesAPassingCircleOffTheNextOneInTheSameStep) {
  answer = {PairAction::pass};
  add({.velocity = {600, 0}});
  add({.position = {3, 0}});
  add({.position = {8, 0}, .kind = 1});
  world.step();
  EXPECT_THAT(youngest(world).velocity, is_near({600, 0}, 1));
}

TEST_F(RuledWorld, ConsumesBothCircles) {
  answer = {PairAction::consume};
  add_head_on_pair();
  world.step();
  EXPECT_EQ(world.circle_count(), 0U);
  ASSERT_THAT(world.events().merges, SizeIs(1));
  EXPECT_FALSE(world.events().merges[0].child.has_value());
}

TEST_F(RuledWorld, LetsAConsumedCircleHitNothingMore) {
  answer = {PairAction::consume};
  add({.velocity = {600, 0}});
  add({.position = {3, 0}});
  add({.position = {8, 0}, .kind = 1});
  world.step();
  ASSERT_EQ(world.circle_count(), 1U);
  EXPECT_EQ(oldest(world).position, (Vec2{8, 0}));
  EXPECT_EQ(oldest(world).velocity, Vec2{});
}

TEST_F(RuledWorld, AddsTheReplacementAsGivenAtTheEndOfTheStep) {
  answer = {PairAction::consume,
            CircleOptions{.position = {7, 8}, .radius = 3, .velocity = {60, 0}, .kind = 5}};
  add_head_on_pair();
  world.step();
  ASSERT_EQ(world.circle_count(), 1U);
  const Circle child = oldest(world);
  EXPECT_EQ(child.position, (Vec2{7, 8}));
  EXPECT_EQ(child.velocity, (Vec2{60, 0}));
  EXPECT_EQ(child.radius, 3);
  EXPECT_EQ(child.kind, 5);
}

TEST_F(RuledWorld, PutsTheReplacementInsideTheWalls) {
  answer = {PairAction::consume, CircleOptions{.position = {49, -200}, .radius = 3}};
  add_head_on_pair();
  world.step();
  EXPECT_THAT(oldest(world).position, is_near({47, -47}, 0.01F));
  EXPECT_LE(wall_crossing(world), wall_rounding);
}

TEST_F(RuledWorld, BouncesThePairAndReportsAnInvalidReplacement) {
  answer = {PairAction::consume, CircleOptions{.radius = -1}};
  add_head_on_pair();
  world.step();
  ASSERT_EQ(world.circle_count(), 2U);
  EXPECT_THAT(oldest(world).velocity, is_near({600, 0}, 0.1F));
  EXPECT_THAT(world.events().merges, IsEmpty());

  ASSERT_THAT(world.events().refusals, SizeIs(1));
  const Refusal refusal = world.events().refusals[0];
  EXPECT_EQ(refusal.first, oldest(world).id);
  EXPECT_EQ(refusal.second, youngest(world).id);
  EXPECT_EQ(refusal.error.code, ErrorCode::not_positive);
}

TEST_F(RuledWorld, DoesNotAskAboutANearMiss) {
  add({.position = {6, 2.02F}, .velocity = {-600, 0}});
  add({.position = {-6, 0}, .velocity = {600, 0}});
  add({.position = {0, 20}});
  add({.position = {2.05F, 20}});
  run(world, 2);
  EXPECT_THAT(questions, IsEmpty());
}

TEST_F(RuledWorld, DoesNotAskAboutAPairThatAnObstacleKeepsApart) {
  world.add_obstacle({.shape = Segment{{4, -5}, {4, 5}}}).value();
  add({.velocity = {600, 0}});
  add({.position = {8, 0}});
  world.step();
  EXPECT_THAT(questions, IsEmpty());
}

TEST_F(RuledWorld, AsksOnceAboutAPairThatMeetsSeveralTimesInAStep) {
  world.set_bounds(Bounds{{-3, -3}, {3, 3}}).value();
  add({.position = {-1.5F, 0}, .velocity = {600, 0}});
  add({.position = {1.5F, 0}, .velocity = {-600, 0}});
  world.step();
  EXPECT_THAT(questions, SizeIs(1));
}

TEST_F(RuledWorld, AsksOnceEachStepAboutAPairInTouchUntilItSleeps) {
  world.set_gravity({0, -10}).value();
  add({.position = {0, -49}});
  add({.position = {0, -47}});
  ASSERT_TRUE(run_until_at_rest(world, 120));
  const std::uint64_t steps_awake = world.step_count();
  run(world, 60);
  EXPECT_EQ(questions.size(), steps_awake);
}

TEST_F(RuledWorld, ConsumesTwinsThatMeetOnlyAfterOneBouncesOffAWall) {
  answer = {PairAction::consume};
  add({.position = {47, 0}, .velocity = {600, 0}});
  add({.position = {42, 0}});
  world.step();
  EXPECT_EQ(world.circle_count(), 0U);
}

TEST_F(RuledWorld, ConsumesTwinsThatMeetOnlyAfterOneIsStruck) {
  answer = {PairAction::consume};
  add({.velocity = {600, 0}, .kind = 1});
  add({.position = {3, 0}});
  add({.position = {10, 0}});
  world.step();
  ASSERT_EQ(world.circle_count(), 1U);
  EXPECT_EQ(oldest(world).kind, 1);
}

TEST_F(RuledWorld, GivesACircleToTheTwinThatReachesItFirst) {
  answer = {PairAction::consume};
  const CircleId late = add({.position = {0, 10}, .velocity = {0, -600}});
  add({});
  add({.position = {-4, 0}, .velocity = {600, 0}});
  world.step();
  ASSERT_EQ(world.circle_count(), 1U);
  EXPECT_EQ(oldest(world).id, late);
}

TEST_F(RuledWorld, BouncesEverythingOnceTheRuleIsCleared) {
  answer = {PairAction::consume};
  world.set_pair_rule({}).value();
  add_head_on_pair();
  world.step();
  EXPECT_THAT(questions, IsEmpty());
  EXPECT_THAT(oldest(world).velocity, is_near({600, 0}, 0.1F));
}

/// Tries every call that changes a world, and expects each to be refused.
void try_every_change(World& world, CircleId circle, ObstacleId obstacle, LinkId link) {
  const auto expect_refusals = [](const char* subject, const auto&... results) {
    const std::vector<std::string_view> codes{
        (results ? "accepted" : name(results.error().code))...};
    EXPECT_THAT(codes, testing::Each("inside_step")) << subject;
  };
  expect_refusals("circles", world.add({}), world.set_position(circle, {}),
                  world.set_velocity(circle, {}), world.set_angle(circle, 1),
                  world.set_spin(circle, 1), world.set_radius(circle, 2),
                  world.push(circle, {1, 0}), world.push(circle, {1, 0}, {0, 1}),
                  world.add_force(circle, {1, 0}), world.blast({.impulse = 1}),
                  world.drop_through(circle), world.remove(circle));
  expect_refusals("traits", world.set_filter(circle, {.mask = 2}),
                  world.set_gravity_scale(circle, 2), world.set_drag(circle, 1),
                  world.set_lock_rotation(circle, true), world.set_report_contacts(circle, true),
                  world.set_user(circle, 1));
  expect_refusals("obstacles", world.add_obstacle({.shape = Disc{}}), world.drive(obstacle, {1, 0}),
                  world.move_to(obstacle, {}), world.set_filter(obstacle, {.mask = 2}),
                  world.set_user(obstacle, 1), world.remove(obstacle));
  expect_refusals("links", world.add_link({.a = circle, .b = Vec2{}}), world.set_length(link, 1),
                  world.set_user(link, 1), world.remove(link));
  expect_refusals("settings", world.set_gravity({0, -1}), world.set_bounds(std::nullopt),
                  world.set_pair_rule({}));
}

TEST(PairRule, CannotChangeTheWorldThatAsksIt) {
  bool meddled = false;
  const auto hash_after_a_hit = [&](bool meddle) {
    World world = make_world({}, {{.velocity = {60, 0}}, {.position = {2.5F, 0}}});
    const ObstacleId peg = world.add_obstacle({.shape = Disc{{0, 20}, 1}}).value();
    const LinkId rope =
        world.add_link({.type = LinkType::rope, .a = oldest(world).id, .b = Vec2{}, .length = 9})
            .value();
    world
        .set_pair_rule([&](const Circle& first, const Circle& /*second*/) {
          if (meddle) try_every_change(world, first.id, peg, rope);
          meddled = meddled || meddle;
          return PairOutcome{};
        })
        .value();
    world.step();
    return world.hash();
  };
  EXPECT_EQ(hash_after_a_hit(true), hash_after_a_hit(false));
  EXPECT_TRUE(meddled);
}

TEST(PairRuleDeathTest, SteppingTheWorldThatAsksItAbortsWithTheReason) {
  World world = make_world({}, {{}, {.position = {2, 0}}});
  const PairRule meddle = [&](const Circle& /*first*/, const Circle& /*second*/) {
    world.step();
    return PairOutcome{};
  };
  world.set_pair_rule(meddle).value();
  EXPECT_DEATH(world.step(), "from inside a pair rule");
}

}  // namespace
}  // namespace cairn::test
