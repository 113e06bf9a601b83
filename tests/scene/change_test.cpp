// The action "change" reaches all that a scene can give to a thing or to its world.
#include <gmock/gmock.h>

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "loading.hpp"

namespace cairn::scene {
namespace {

std::string workbench_with(const std::string& actions) {
  return R"({
      "material": {"restitution": 0.5},
      "circles": [{"name": "ball", "position": [0, 0], "radius": 1},
                  {"name": "bead", "position": [9, 0], "radius": 1}],
      "bodies": [{"name": "crate", "position": [0, 9], "shape": "box", "min": [-1, -1], "max": [1, 1],
                  "friction": 0.75}],
      "obstacles": [{"name": "peg", "shape": "circle", "center": [50, 50], "radius": 1}],
      "links": [{"name": "cord", "type": "rope", "a": "ball", "b": [0, -5], "length": 20}],
      "joints": [{"name": "pin", "type": "hinge", "a": "bead", "point": [9, 0], "motor": {"speed": 0}}],
      "actions": [)" +
         actions + "]}";
}

Playback workbench_after(const std::string& actions, int steps = 1) {
  Playback playback = started(workbench_with(actions));
  advance(playback, steps);
  return playback;
}

std::string change_of(const std::string& keys, int step = 0) {
  return R"({"step": )" + std::to_string(step) + R"(, "change": {)" + keys + "}}";
}

TEST(SceneChange, GivesAUserValueToEverySortOfThing) {
  std::string actions;
  for (const std::string name : {"ball", "crate", "peg", "cord", "pin"}) {
    actions += change_of(R"("user": "0xffffffffffffffff", "name": ")" + name + '"') + ",";
  }
  const Playback playback = workbench_after(actions);
  const World& world = playback.world();
  EXPECT_THAT(
      (std::array{world.circles()[0].user, world.bodies()[0].user, world.obstacles()[0].user,
                  world.links()[0].user, world.joints()[0].user}),
      testing::Each(~std::uint64_t{0}));
}

TEST(SceneChange, TiesALinkToOtherBodiesByTheirCentres) {
  const Playback playback =
      workbench_after(change_of(R"("name": "cord", "a": "crate", "b": "ball", "length": null)"));
  const Link cord = playback.world().links()[0];
  EXPECT_EQ(cord.a, named<BodyId>(playback, "crate"));
  EXPECT_EQ(cord.b, LinkEnd(named<BodyId>(playback, "ball")));
  EXPECT_EQ(cord.a_point, (Vec2{0, 9}));
  EXPECT_EQ(cord.b_point, (Vec2{0, 0}));
  EXPECT_EQ(cord.length, 9);
}

TEST(SceneChange, GivesAJointItsControlsAndTakesThemAway) {
  const Playback playback = workbench_after(change_of(
      R"("name": "pin", "motor": null, "limits": [-1, 2], "spring": {"frequency": 3}, "break_force": 8)"));
  const Joint pin = playback.world().joints()[0];
  EXPECT_EQ(pin.motor, std::nullopt);
  EXPECT_EQ(pin.limits, (JointLimits{-1, 2}));
  EXPECT_EQ(pin.spring, (Spring{.frequency = 3}));
  EXPECT_EQ(pin.break_force, 8);
  EXPECT_EQ(pin.break_torque, std::nullopt);
}

TEST(SceneChange, GivesNewPartsTheRestOfTheirBodysMaterial) {
  const Playback playback = workbench_after(change_of(R"("name": "crate", "parts": [
      {"shape": "circle", "center": [0, 0], "radius": 1, "rolling_resistance": 0}])"));
  EXPECT_EQ(playback.world().bodies()[0].parts[0].material, (Material{0.5F, 0.75F, 0}));
}

TEST(SceneChange, GivesTheWorldBoundsAndTakesThemAway) {
  Playback playback = workbench_after(
      change_of(
          R"("bounds": {"min": [-60, -60], "max": [60, 60], "open": ["top"]}, "y_down": true)") +
      "," + change_of(R"("bounds": null)", 1));
  EXPECT_EQ(playback.world().bounds(), (Bounds{{-60, -60}, {60, 60}}));
  EXPECT_EQ(playback.world().walls(), (Walls{.top = Wall::open}));
  EXPECT_TRUE(playback.world().y_down());
  advance(playback, 1);
  EXPECT_EQ(playback.world().bounds(), std::nullopt);
}

TEST(SceneChange, OfHzChangesHowLongTheLaterStepsTake) {
  const Playback playback = workbench_after(
      change_of(R"("hz": 16)", 60) + "," + change_of(R"("name": "ball", "velocity": [-1, 0])"), 92);
  EXPECT_NEAR(playback.seconds_at(30), 0.5, 1e-6);
  EXPECT_NEAR(playback.seconds_at(92), 3, 1e-6);
  EXPECT_NEAR(playback.world().circles()[0].position.x, -3, 1e-4F);
}

TEST(SceneChange, OfTheWorldsMaterialReachesOnlyWhatIsAddedLater) {
  const Playback playback = workbench_after(
      R"({"step": 2, "spawn": {"position": [30, 0], "radius": 1, "absorbs": true}},
         {"step": 0, "spawn": {"position": [20, 0], "radius": 1}},)" +
          change_of(R"("material": {"friction": 0})", 1),
      3);
  const std::vector<Circle> circles = playback.world().circles();
  EXPECT_EQ(circles[2].material, (Material{.restitution = 0.5F}));
  EXPECT_EQ(circles[3].material, (Material{.restitution = 0.5F, .friction = 0, .absorbs = true}));
}

TEST(SceneChange, NamesTheKeyThatIsAtFault) {
  using ::testing::StartsWith;
  const auto refusal_of = [](const std::string& keys) {
    return refusal(workbench_with(change_of(keys)));
  };
  EXPECT_THAT(refusal_of(R"("hz": 1)"), StartsWith("actions[0].change.hz: "));
  EXPECT_THAT(refusal_of(R"("bounds": {"min": [0, 0]})"), StartsWith("actions[0].change.bounds"));
  EXPECT_THAT(refusal_of(R"("user": 1)"), StartsWith("actions[0].change.user: expected a key"));
  EXPECT_THAT(refusal_of(R"("name": "cord", "a": "peg")"),
              StartsWith("actions[0].change.a: expected the name of a circle or body"));
  EXPECT_THAT(refusal_of(R"("name": "cord", "b": "ball")"), StartsWith("actions[0].change.b: "));
  EXPECT_THAT(refusal_of(R"("name": "pin", "b": "ball")"),
              StartsWith("actions[0].change.b: a joint keeps its bodies"));
  EXPECT_THAT(refusal_of(R"("name": "pin", "motor": {"strength": -1})"),
              StartsWith("actions[0].change.motor.strength: "));
}

TEST(SceneChange, MayNotGiveAwayTheUserValueByWhichAResumedRunFindsAThing) {
  EXPECT_THAT(
      refusal(workbench_with(
          R"({"step": 0, "add_link": {"name": "tow", "type": "rope", "a": "crate", "b": "ball", "user": 7}},)" +
          change_of(R"("name": "pin", "user": 7, "break_force": 1)"))),
      testing::HasSubstr("expected a value of its own, but actions[1].change has it too"));
}

}  // namespace
}  // namespace cairn::scene
