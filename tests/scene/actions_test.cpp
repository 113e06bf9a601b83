#include <gmock/gmock.h>

#include <numbers>

#include "loading.hpp"

namespace cairn::scene {
namespace {

using ::testing::IsEmpty;
using ::testing::StartsWith;

constexpr float pi = std::numbers::pi_v<float>;

/// Ten steps a second with no gravity, and a ball of mass π and moment of inertia π / 2.
std::string with_actions(const std::string& actions) {
  return R"({"hz": 10,
      "obstacles": [{"name": "bat", "shape": "box", "min": [99, 99], "max": [101, 101]}],
      "circles": [{"name": "ball", "position": [0, 0], "radius": 1}],
      "links": [{"name": "cord", "type": "rope", "a": "ball", "b": [0, 9], "length": 50}],
      "actions": [)" +
         actions + "]}";
}

Playback after(int steps, const std::string& actions) {
  Playback playback = started(with_actions(actions));
  advance(playback, steps);
  return playback;
}

Circle ball(const Playback& playback) { return playback.world().circles().at(0); }
Obstacle bat(const Playback& playback) { return playback.world().obstacles().at(0); }

TEST(Action, PushAtTheRimGivesSpeedAndSpin) {
  const Circle pushed = ball(
      after(1, R"({"step": 0, "push": {"name": "ball", "impulse": [2, 0], "point": [0, -1]}})"));
  EXPECT_NEAR(pushed.velocity.x, 2 / pi, 1e-5);
  EXPECT_NEAR(pushed.spin, 4 / pi, 1e-5);
}

TEST(Action, IsAppliedOnceHoweverOftenItIsAskedFor) {
  Playback playback = after(0, R"({"step": 0, "push": {"name": "ball", "impulse": [2, 0]}})");
  playback.apply_due_actions().value();
  advance(playback, 3);
  EXPECT_NEAR(ball(playback).velocity.x, 2 / pi, 1e-5);
}

TEST(Action, ForceActsForAsManyStepsAsItLasts) {
  const Circle pushed = ball(after(
      9,
      R"({"step": 2, "steps": 5, "add_force": {"name": "ball", "force": [4, 0], "torque": 1}})"));
  EXPECT_NEAR(pushed.velocity.x, 4 * 0.5 / pi, 1e-5);
  EXPECT_NEAR(pushed.spin, 1 * 0.5 * 2 / pi, 1e-5);
}

TEST(Action, ThatLastsMayOutliveItsCircle) {
  const Playback playback = after(9, R"({"step": 0, "steps": 9, "add_force": {"name": "ball"}},
                                        {"step": 3, "remove": "ball"})");
  EXPECT_EQ(playback.world().circle_count(), 0U);
  EXPECT_FALSE(playback.find("cord"));
}

TEST(Action, BlastFallsOffWithDistanceAndHonoursItsMask) {
  const std::string blast = R"({"step": 0, "blast": {"center": [-3, 0], "radius": 8, "impulse": 4)";
  EXPECT_NEAR(ball(after(1, blast + "}}")).velocity.x, 4 * 0.75 / pi, 1e-5);
  EXPECT_EQ(ball(after(1, blast + R"(, "mask": 2}})")).velocity, Vec2{});
}

TEST(Action, DriveKeepsAnObstacleMovingAndTurning) {
  const Obstacle driven =
      bat(after(10, R"({"step": 5, "drive": {"name": "bat", "velocity": [4, 0], "spin": 2}})"));
  EXPECT_NEAR(driven.position.x, 102, 1e-4);
  EXPECT_NEAR(driven.angle, 1, 1e-5);
}

TEST(Action, MoveGoesEvenlyAndEndsExactlyOnItsTarget) {
  Playback playback = after(
      2,
      R"({"step": 1, "steps": 4, "move_to": {"name": "bat", "position": [108, 96], "angle": 2}})");
  EXPECT_EQ(bat(playback).position, (Vec2{102, 99}));
  EXPECT_NEAR(bat(playback).angle, 0.5, 1e-6);
  advance(playback, 9);
  EXPECT_EQ(bat(playback).position, (Vec2{108, 96}));
  EXPECT_EQ(bat(playback).angle, 2);
}

TEST(Action, MoveTurnsTheShortWayAndKeepsWhatItDoesNotName) {
  const Obstacle moved = bat(after(2, R"({"step": 0, "move_to": {"name": "bat", "angle": 3}},
      {"step": 1, "steps": 4, "move_to": {"name": "bat", "angle": -3}})"));
  EXPECT_EQ(moved.position, (Vec2{100, 100}));
  EXPECT_NEAR(moved.angle, 3 + (2 * pi - 6) / 4, 1e-5);
}

TEST(Action, SettersReplaceWhatTheyName) {
  Playback playback = started(fixture("version_1_game_keys.json"));
  advance(playback, 50);
  playback.apply_due_actions().value();
  const World& world = playback.world();
  const Circle hero = world.circle(named<CircleId>(playback, "hero")).value();
  EXPECT_EQ(hero.position, (Vec2{10, 40}));
  EXPECT_EQ(hero.velocity, (Vec2{1, 2}));
  EXPECT_EQ((std::array{hero.radius, hero.angle, hero.gravity_scale, hero.drag}),
            (std::array<float, 4>{4, 1, 2, 0}));
  EXPECT_FLOAT_EQ(hero.spin, 3);
  EXPECT_FALSE(hero.lock_rotation || hero.report_contacts);
  EXPECT_EQ(world.obstacle(named<ObstacleId>(playback, "ramp")).value().filter, (Filter{1, 255}));
  EXPECT_EQ(world.link(named<LinkId>(playback, "cord")).value().length, 12);
  EXPECT_EQ(world.gravity(), (Vec2{10, -200}));
}

TEST(Action, DropTakesACircleThroughItsPlatform) {
  Playback playback = started(fixture("version_1_game_keys.json"));
  advance(playback, 14);
  EXPECT_NEAR(ball(playback).position.y, 34, 0.05);
  advance(playback, 30);
  EXPECT_LT(ball(playback).position.y, 27);
}

TEST(Action, OnACircleThatHasMergedDoesNothing) {
  Playback playback = started(R"({"merge": {"radii": [1, 2]},
      "circles": [{"name": "a", "position": [0, 0], "radius": 1},
                  {"position": [1.9, 0], "radius": 1}],
      "actions": [{"step": 5, "push": {"name": "a", "impulse": [9, 0]}},
                  {"step": 5, "add_link": {"name": "rod", "type": "rod", "a": "a", "b": [0, 9]}},
                  {"step": 6, "set_length": {"name": "rod", "length": 1}},
                  {"step": 6, "set_filter": {"name": "a", "mask": 0}},
                  {"step": 9, "remove": "rod"}]})");
  advance(playback, 8);
  EXPECT_EQ(ball(playback).velocity, Vec2{});
  EXPECT_THAT(playback.world().links(), IsEmpty());
  advance(playback, 2);
}

TEST(BadAction, IsPlacedAtTheKeyAtFaultWhenTheSceneLoads) {
  const auto refused = [](const std::string& change) {
    return refusal(with_actions(R"({"step": 999, )" + change + "}"));
  };
  EXPECT_EQ(refused(R"("drive": {"name": "ball"})"),
            "actions[0].drive.name: expected the name of an obstacle, "
            R"(but a circle is called "ball" at step 999)");
  EXPECT_THAT(refused(R"("drop_through": "bal")"), StartsWith("actions[0].drop_through: expected"));
  EXPECT_THAT(
      refused(R"("set_filter": {"name": "cord"})"),
      StartsWith("actions[0].set_filter.name: expected the name of a circle, body or obstacle"));
  EXPECT_THAT(refused(R"("set_circle": {"name": "ball", "radius": 0})"),
              StartsWith("actions[0].set_circle.radius: must be above zero"));
  EXPECT_THAT(refused(R"("set_gravity": [0, 1e30])"), StartsWith("actions[0].set_gravity: must"));
  EXPECT_EQ(refused(R"("push": {"name": "ball"})"),
            R"(actions[0].push: expected the key "impulse")");
  EXPECT_EQ(refused(R"("steps": 2, "remove": "ball")"),
            R"(actions[0].steps: expected only beside "add_force" or "move_to")");
  EXPECT_EQ(refused(R"("steps": 0, "move_to": {"name": "bat"})"),
            "actions[0].steps: expected a whole number from 1 up, found 0");
}

}  // namespace
}  // namespace cairn::scene
