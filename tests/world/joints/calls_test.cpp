// The calls on joints: what they read back, what they refuse, and what goes with what.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>

#include "support/digest.hpp"
#include "support/matchers.hpp"
#include "world/joints/workshop.hpp"

namespace cairn::test {
namespace {

class JointCalls : public testing::Test {
 protected:
  /// Also checks that the world is as it was after the latest `note`.
  template <class T>
  void expect_refusal(const Result<T>& result, ErrorCode code, std::string_view field) {
    ASSERT_FALSE(result.ok()) << field;
    EXPECT_EQ(name(result.error().code), name(code)) << result.error().message;
    EXPECT_EQ(result.error().field, field);
    EXPECT_TRUE(result.error().message.starts_with(field)) << result.error().message;
    EXPECT_EQ(world.hash(), noted) << field;
  }
  void expect_refusal(const JointOptions& options, ErrorCode code, std::string_view field) {
    expect_refusal(world.add_joint(options), code, field);
  }
  void note() { noted = world.hash(); }

  static constexpr float nan = std::numeric_limits<float>::quiet_NaN();
  World world = yard();
  BodyId box = add(world, crate({0, 0.5F}));
  BodyId ball = world.add({.position = {3, 0.5F}, .radius = 0.5F}).value();
  std::uint64_t noted = world.hash();
};

TEST_F(JointCalls, ReadBackWhatWasGivenAndWhatWasChanged) {
  const JointId id = join(world, {JointType::wheel,
                                  ball,
                                  box,
                                  {3, 0.5F},
                                  {0, 2},
                                  JointLimits{-1, 2},
                                  Motor{3, 4},
                                  Spring{5, 0.5F},
                                  600,
                                  700,
                                  true,
                                  8});
  Joint expected{
      id,          JointType::wheel, ball, box, {3, 0.5F}, {3, 0.5F}, {0, 1}, JointLimits{-1, 2},
      Motor{3, 4}, Spring{5, 0.5F},  600,  700, true,      8};
  EXPECT_EQ(digest(joint_in(world, id)), digest(expected));

  world.set_limits(id, expected.limits = std::nullopt).value();
  world.set_motor(id, expected.motor = Motor{-1}).value();
  world.set_spring(id, expected.spring = Spring{1, 2}).value();
  world.set_break(id, expected.break_force = std::nullopt, expected.break_torque = 9).value();
  world.set_collide(id, expected.collide = false).value();
  world.set_user(id, expected.user = 10).value();
  EXPECT_EQ(digest(joint_in(world, id)), digest(expected));
}

TEST_F(JointCalls, WakeOnlyIfTheyChangeHowItMoves) {
  const JointId id = join(world, {.a = ball, .b = box, .point = {3, 0.5F}});
  const auto wakes = [&](auto call) {
    EXPECT_TRUE(run_until_at_rest(world, 300));
    call().value();
    return world.awake_count() == 2;
  };
  EXPECT_FALSE(wakes([&] { return world.set_user(id, 1); }));
  for (const bool is_new : {true, false}) {
    EXPECT_EQ(wakes([&] { return world.set_limits(id, JointLimits{-1, 1}); }), is_new);
    EXPECT_EQ(wakes([&] { return world.set_motor(id, Motor{0, 1}); }), is_new);
    EXPECT_EQ(wakes([&] { return world.set_spring(id, Spring{}); }), is_new);
    EXPECT_EQ(wakes([&] { return world.set_break(id, 1e6F); }), is_new);
    EXPECT_EQ(wakes([&] { return world.set_collide(id, true); }), is_new);
  }
  EXPECT_TRUE(wakes([&] { return world.remove(id); }));
}

TEST_F(JointCalls, ListJointsOldestFirstAndApartFromLinks) {
  const JointId first = join(world, {.a = box});
  const LinkId link = world.add_link({.a = ball, .b = box}).value();
  const JointId second = join(world, {.a = ball});
  world.remove(first).value();
  const JointId third = join(world, {.a = box});
  EXPECT_THAT(world.joints(), testing::ElementsAre(testing::Field(&Joint::id, second),
                                                   testing::Field(&Joint::id, third)));
  EXPECT_EQ(world.links().size(), 1U);
  EXPECT_FALSE(world.contains(first));
  EXPECT_FALSE(world.contains(JointId{link.index, link.generation}));
  EXPECT_FALSE(world.contains(LinkId{second.index, second.generation}));
}

TEST_F(JointCalls, RemoveABodysJointsWithItAndTellOfNoBreak) {
  join(world, {.a = box, .b = ball});
  join(world, {.a = ball, .b = box});
  join(world, {.type = JointType::grab, .a = box});
  world.add_link({.a = ball, .b = box}).value();
  const JointId kept = join(world, {.a = ball});
  run(world, 3);
  world.remove(box).value();
  EXPECT_THAT(world.joints(), testing::ElementsAre(testing::Field(&Joint::id, kept)));
  EXPECT_TRUE(world.links().empty());
  world.step();
  EXPECT_TRUE(world.events().broke.empty());
}

TEST_F(JointCalls, ChooseWhetherTheTwoCollide) {
  const BodyId lid = add(world, crate({0, 2}));
  const JointId id =
      join(world, {.type = JointType::slider, .a = lid, .b = box, .axis = {0, 1}, .collide = true});
  ASSERT_TRUE(run_until_at_rest(world, 300));
  EXPECT_NEAR(body_in(world, lid).center.y, 1.5, 0.01);
  world.set_collide(id, false).value();
  ASSERT_TRUE(run_until_at_rest(world, 300));
  EXPECT_NEAR(body_in(world, lid).center.y, 0.5, 0.01);
}

TEST_F(JointCalls, KeepThePointWhereItWasWhenANewPartMovesTheCentre) {
  const JointId id = join(world, {.a = box, .point = {0.5F, 1}});
  world.add_part(box, {Box{{1, -0.5F}, {3, 0.5F}}}).value();
  EXPECT_THAT(joint_in(world, id).point, is_near({0.5F, 1}, 1e-5F));
}

TEST_F(JointCalls, BringBackGentlyABodyThatIsPutAwayFromItsJoint) {
  world.set_gravity({}).value();
  join(world, {.type = JointType::weld, .a = box, .point = {0, 0.5F}});
  world.set_position(box, {0, 4}).value();
  EXPECT_LT(peaks_in(world, 300).speed, 10);
  EXPECT_THAT(body_in(world, box).center, is_near({0, 0.5F}, 0.005F));
}

TEST_F(JointCalls, RefuseBadOptions) {
  using enum ErrorCode;
  expect_refusal({}, stale_handle, "a");
  expect_refusal({.a = box, .b = BodyId{}}, stale_handle, "b");
  expect_refusal({.a = box, .b = box}, conflict, "b");
  expect_refusal({.a = box, .point = {0, nan}}, not_finite, "point");
  expect_refusal({.a = box, .point = {1e30F, 0}}, out_of_range, "point");
  expect_refusal({.type = JointType::slider, .a = box, .axis = {}}, out_of_range, "axis");
  expect_refusal({.type = JointType::wheel, .a = box, .axis = {}}, out_of_range, "axis");
  expect_refusal({.type = JointType::wheel, .a = box, .axis = {nan, 1}}, not_finite, "axis");
  expect_refusal({.a = box, .limits = JointLimits{1, -1}}, inverted_bounds, "limits");
  expect_refusal({.a = box, .limits = JointLimits{0, nan}}, not_finite, "limits");
  expect_refusal({.a = box, .motor = Motor{nan}}, not_finite, "motor.speed");
  expect_refusal({.a = box, .motor = Motor{1, -1}}, out_of_range, "motor.strength");
  expect_refusal({.a = box, .spring = Spring{101}}, out_of_range, "spring.frequency");
  expect_refusal({.a = box, .spring = Spring{1, -1}}, out_of_range, "spring.damping");
  expect_refusal({.a = box, .break_force = -1}, out_of_range, "break_force");
  expect_refusal({.a = box, .break_torque = nan}, not_finite, "break_torque");
}

TEST_F(JointCalls, RefuseWhatATypeHasNoUseFor) {
  using enum ErrorCode;
  for (const JointType type : {JointType::weld, JointType::grab}) {
    expect_refusal({.type = type, .a = box, .limits = JointLimits{}}, conflict, "limits");
    expect_refusal({.type = type, .a = box, .spring = Spring{}}, conflict, "spring");
  }
  expect_refusal({.type = JointType::weld, .a = box, .motor = Motor{}}, conflict, "motor");
  expect_refusal({.type = JointType::grab, .a = box, .motor = Motor{1}}, conflict, "motor.speed");
  expect_refusal({.type = JointType::grab, .a = box, .b = ball}, conflict, "b");
}

TEST_F(JointCalls, RefuseBadChangesAndWakeNothing) {
  using enum ErrorCode;
  const JointId hinge = join(world, {.a = box});
  const JointId weld = join(world, {.type = JointType::weld, .a = box});
  const JointId hand = join(world, {.type = JointType::grab, .a = ball, .point = {3, 0.5F}});
  ASSERT_TRUE(run_until_at_rest(world, 300));
  note();
  expect_refusal(world.set_limits(hinge, JointLimits{2, 1}), inverted_bounds, "limits");
  expect_refusal(world.set_motor(hinge, Motor{0, nan}), not_finite, "motor.strength");
  expect_refusal(world.set_spring(hinge, Spring{-1}), out_of_range, "spring.frequency");
  expect_refusal(world.set_break(hinge, 5, -1), out_of_range, "break_torque");
  expect_refusal(world.set_motor(weld, Motor{}), conflict, "motor");
  expect_refusal(world.move_to(hinge, {}), conflict, "id");
  expect_refusal(world.move_to(hand, {nan, 0}), not_finite, "target");
}

TEST_F(JointCalls, RefuseAStaleHandleThoughItsIndexIsInUse) {
  const JointId stale = join(world, {.a = box});
  world.remove(stale).value();
  join(world, {.type = JointType::grab, .a = box});
  note();
  for (const JointId id : {stale, JointId{}, JointId{~0U, 1}}) {
    for (const Status& status :
         {world.remove(id), world.set_limits(id, {}), world.set_motor(id, {}),
          world.set_spring(id, {}), world.set_break(id, {}), world.set_collide(id, true),
          world.move_to(id, {}), world.set_user(id, 1)}) {
      expect_refusal(status, ErrorCode::stale_handle, "id");
    }
    expect_refusal(world.joint(id), ErrorCode::stale_handle, "id");
  }
}

TEST_F(JointCalls, RefuseBadPointsOfALink) {
  using enum ErrorCode;
  expect_refusal(world.add_link({.a = box, .b = ball, .a_point = Vec2{nan, 0}}), not_finite,
                 "a_point");
  expect_refusal(world.add_link({.a = box, .b = ball, .b_point = Vec2{0, 1e30F}}), out_of_range,
                 "b_point");
  expect_refusal(world.add_link({.a = box, .b = Vec2{}, .b_point = Vec2{1, 0}}), conflict,
                 "b_point");
}

}  // namespace
}  // namespace cairn::test
