// Joints in scene files: what is read, what actions do to them, and where a fault is placed.
#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "loading.hpp"

namespace cairn::scene {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

Playback workshop_after(int steps) {
  Playback playback = started(fixture("version_1_joints.json"));
  advance(playback, steps);
  return playback;
}

Joint joint_called(const Playback& playback, std::string_view name) {
  return playback.world().joint(named<JointId>(playback, name)).value();
}

std::vector<std::string> joint_names(const Playback& playback) {
  std::vector<std::string> found;
  for (const Joint& joint : playback.world().joints()) {
    found.emplace_back(playback.name_of(joint.id));
  }
  return found;
}

/// A scene that has the circles "p" and "q", and these keys.
std::string pair_with(const std::string& keys) {
  return R"({"circles": [{"name": "p", "position": [0, 0], "radius": 1},
                         {"name": "q", "position": [3, 0], "radius": 1}], )" +
         keys + "}";
}

std::string refusal_of_joint(const std::string& keys) {
  return refusal(pair_with(R"("joints": [{"a": "p", "point": [0, 0], )" + keys + "}]"));
}

/// The refusal of a change to "j", a joint of this type that breaks at once.
std::string refusal_of_change(const std::string& type, const std::string& change) {
  return refusal(pair_with(
      R"("gravity": [0, -10], "joints": [{"name": "j", "a": "p", "point": [0, 0], "break_force": 1, "type": ")" +
      type + R"("}], "actions": [{"step": 9, )" + change + "}]"));
}

TEST(SceneJoint, TakesEveryKey) {
  const Playback playback = workshop_after(0);
  EXPECT_THAT(joint_names(playback), ElementsAre("pin", "rail", "axle", "glue"));
  const Joint pin = joint_called(playback, "pin");
  EXPECT_EQ(pin.type, JointType::hinge);
  EXPECT_EQ(pin.a, named<BodyId>(playback, "door"));
  EXPECT_EQ(pin.b, std::nullopt);
  EXPECT_EQ(pin.limits, (JointLimits{-1, 0.5F}));
  EXPECT_EQ(pin.motor, (Motor{2, 30}));
  EXPECT_EQ(pin.spring, (Spring{3, 0.5F}));
  EXPECT_EQ(pin.break_force, 1000);
  EXPECT_EQ(pin.break_torque, 2000);
  EXPECT_EQ(pin.user, 7U);
  EXPECT_FALSE(pin.collide);

  const Joint axle = joint_called(playback, "axle");
  EXPECT_EQ(axle.type, JointType::wheel);
  EXPECT_EQ(axle.b, named<BodyId>(playback, "cart"));
  EXPECT_EQ(axle.point, (Vec2{10, 0}));
  EXPECT_EQ(axle.axis, (Vec2{0, 1}));
  EXPECT_EQ(axle.spring, Spring{});
  EXPECT_TRUE(axle.collide);
  EXPECT_EQ(joint_called(playback, "rail").motor, Motor{});
  EXPECT_EQ(joint_called(playback, "glue").type, JointType::weld);
}

TEST(SceneJoint, ALinkHoldsByThePointsThatAreGiven) {
  const Link cord = workshop_after(0).world().links().at(0);
  EXPECT_EQ(cord.a_point, (Vec2{9, -2.5F}));
  EXPECT_EQ(cord.b_point, (Vec2{9, 1}));
  EXPECT_EQ(cord.length, 3.5F);
}

TEST(SceneJoint, AChangeToAMotorOrASpringKeepsWhatItLeavesOut) {
  EXPECT_EQ(joint_called(workshop_after(6), "pin").motor, (Motor{-1, 30}));
  const Playback later = workshop_after(31);
  EXPECT_EQ(joint_called(later, "pin").motor, (Motor{-1, 40}));
  EXPECT_EQ(joint_called(later, "pin").spring, (Spring{3, 1}));
  EXPECT_EQ(joint_called(later, "hook").motor, Motor{.speed = 1});
}

TEST(SceneJoint, LimitsAreReplacedOrTakenAway) {
  const Playback playback = workshop_after(10);
  EXPECT_EQ(joint_called(playback, "rail").limits, (JointLimits{-2, 2}));
  EXPECT_EQ(joint_called(playback, "pin").limits, std::nullopt);
}

TEST(SceneJoint, JointsBreakAndAreAddedAndRemoved) {
  EXPECT_THAT(joint_names(workshop_after(10)), ElementsAre("pin", "rail", "axle", "glue"));
  EXPECT_THAT(joint_names(workshop_after(21)), ElementsAre("pin", "rail", "axle", "hook"));
  EXPECT_THAT(joint_names(workshop_after(51)), ElementsAre("pin", "rail", "hook"));
}

TEST(SceneJoint, AnActionOnOneThatHasBrokenDoesNothingButFreeItsName) {
  Playback playback = started(pair_with(R"("gravity": [0, -10],
      "joints": [{"name": "j", "type": "hinge", "a": "p", "point": [0, 0], "break_force": 1}],
      "actions": [{"step": 5, "set_motor": {"name": "j", "speed": 1}}, {"step": 5, "set_spring": {"name": "j"}},
                  {"step": 5, "set_limits": {"name": "j"}}, {"step": 6, "remove": "j"},
                  {"step": 7, "add_joint": {"name": "j", "type": "weld", "a": "p", "b": "q", "point": [0, 0]}}])"));
  advance(playback, 7);
  EXPECT_THAT(joint_names(playback), ElementsAre());
  advance(playback, 1);
  EXPECT_THAT(joint_names(playback), ElementsAre("j"));
}

TEST(SceneJoint, AFaultOfFormIsPlacedAtItsKey) {
  EXPECT_EQ(refusal_of_joint(R"("type": "slider")"), R"(joints[0]: expected the key "axis")");
  EXPECT_EQ(refusal_of_joint(R"("type": "wheel")"), R"(joints[0]: expected the key "axis")");
  EXPECT_EQ(refusal_of_joint(R"("axis": [1, 0])"), R"(joints[0]: expected the key "type")");
  EXPECT_THAT(refusal_of_joint(R"("type": "grab")"),
              StartsWith(R"(joints[0].type: expected "hinge")"));
  EXPECT_EQ(refusal_of_joint(R"("type": "hinge", "axis": [1, 0])"),
            "joints[0].axis: expected only for a slider or a wheel");
  EXPECT_EQ(refusal_of_joint(R"("type": "weld", "motor": {})"),
            "joints[0].motor: expected only for a hinge, a slider or a wheel");
  EXPECT_EQ(refusal_of_joint(R"("type": "hinge", "motor": {"strenght": 1})"),
            R"(joints[0].motor.strenght: unknown key; did you mean "strength"?)");
  EXPECT_THAT(refusal_of_joint(R"("type": "hinge", "limits": [1])"),
              StartsWith("joints[0].limits: expected two numbers"));
  EXPECT_EQ(
      refusal(pair_with(R"("links": [{"type": "rod", "a": "p", "b": [0, 5], "b_point": [0, 5]}])")),
      R"(links[0].b_point: expected only where "b" is a name)");
}

TEST(SceneJoint, AFaultOfMeaningIsPlacedAtItsKey) {
  EXPECT_THAT(refusal_of_joint(R"("type": "hinge", "b": "p")"), StartsWith("joints[0].b: "));
  EXPECT_EQ(refusal_of_joint(R"("type": "hinge", "b": "r")"),
            R"(joints[0].b: expected the name of a circle or body, but nothing is called "r")");
  EXPECT_THAT(refusal_of_joint(R"("type": "slider", "axis": [0, 0])"),
              StartsWith("joints[0].axis: "));
  EXPECT_THAT(refusal_of_joint(R"("type": "hinge", "limits": [1, -1])"),
              StartsWith("joints[0].limits: "));
  EXPECT_THAT(refusal_of_joint(R"("type": "hinge", "motor": {"strength": -1})"),
              StartsWith("joints[0].motor.strength: "));
  EXPECT_THAT(refusal_of_joint(R"("type": "hinge", "name": "q")"),
              HasSubstr(R"(circles[1] is already called "q")"));
}

TEST(SceneJoint, ABadActionIsRefusedThoughItsJointWillHaveBroken) {
  EXPECT_THAT(refusal_of_change("hinge", R"("set_motor": {"name": "j", "strength": -1})"),
              StartsWith("actions[0].set_motor.strength: must"));
  EXPECT_THAT(refusal_of_change("hinge", R"("set_spring": {"name": "j", "frequency": 500})"),
              StartsWith("actions[0].set_spring.frequency: must"));
  EXPECT_THAT(refusal_of_change("hinge", R"("set_limits": {"name": "j", "limits": [1, 0]})"),
              StartsWith("actions[0].set_limits.limits: "));
  EXPECT_THAT(refusal_of_change("weld", R"("set_motor": {"name": "j"})"),
              StartsWith("actions[0].set_motor: "));
  EXPECT_EQ(
      refusal_of_change("hinge", R"("set_motor": {"name": "p"})"),
      R"(actions[0].set_motor.name: expected the name of a joint, but a circle is called "p" at step 9)");
}

TEST(SceneJoint, WhereJointsCanBreakOneThatIsAddedNeedsAUserValueOfItsOwn) {
  const auto refusal_beside = [](const std::string& strength) {
    return refusal(pair_with(R"("joints": [{"type": "weld", "a": "p", "point": [0, 0], "user": 4)" +
                             strength + R"(}],
        "actions": [{"step": 1, "add_joint": {"name": "j", "type": "weld", "a": "q", "point": [0, 0], "user": 4}}])"));
  };
  EXPECT_EQ(refusal_beside(""), "accepted");
  EXPECT_THAT(refusal_beside(R"(, "break_force": 1)"),
              StartsWith("actions[0].add_joint.user: expected a value of its own, but joints[0]"));
}

TEST(SceneJoint, ASnapshotWithOtherJointsIsOfAnotherScene) {
  const auto scene_with = [](const std::string& type) {
    return pair_with(R"("links": [{"type": "rope", "a": "p", "b": "q"}],
        "joints": [{"a": "p", "point": [0, 0], "type": ")" +
                     type + R"("}])");
  };
  const auto bytes = started(scene_with("weld")).world().serialize().value();
  EXPECT_EQ(started(scene_with("hinge")).resume(bytes).error().message,
            "snapshot is of another scene: it differs in joints[0]");
}

}  // namespace
}  // namespace cairn::scene
