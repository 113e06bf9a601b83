#include "sandbox/history.hpp"
#include "sandbox/pace.hpp"
#include "sandbox/timeline.hpp"
#include "visitor.hpp"

namespace cairn::games::sandbox {
namespace {

using testing::HasSubstr;

/// Its actions name a circle that is spawned after a merge, and one of them lasts.
constexpr std::string_view busy = R"({"gravity": [0, -250],
  "bounds": {"min": [0, 0], "max": [100, 100]}, "merge": {"radii": [4, 6]},
  "circles": [{"position": [20, 4], "radius": 4}, {"position": [20, 14], "radius": 4}],
  "actions": [
    {"step": 20, "spawn": {"name": "late", "position": [70, 60], "radius": 5, "kind": 7}},
    {"step": 25, "steps": 20, "add_force": {"name": "late", "force": [-9000, 30000]}},
    {"step": 50, "push": {"name": "late", "impulse": [2000, 0]}}]})";

/// The scene's hash after so many steps with no sandbox.
std::uint64_t hash_after(int steps) {
  scene::Playback playback = scene::Playback::start(scene_of(busy)).value();
  for (int step = 0; step < steps; ++step) {
    playback.apply_due_actions().value();
    playback.world().step();
  }
  return playback.world().hash();
}

TEST(SandboxTime, RunsToTheSameBitsAsThePlainSceneAndStandsStillWhenPaused) {
  Visitor visitor(busy);
  visitor.tap("Space");
  visitor.wait(70);
  visitor.tap("Space");
  const int paused_at = visitor.step();
  visitor.tick(30);
  EXPECT_EQ(visitor.step(), paused_at);
  EXPECT_EQ(visitor.hash(), hash_after(paused_at));
}

TEST(SandboxTime, ATapOfRewindGoesBackOneStepAndTheActionsHappenAgain) {
  for (const int back_to : {59, 50, 30, 21, 20, 0}) {
    Visitor visitor(busy);
    visitor.tap("KeyS", 60);
    visitor.tap("KeyB", 60 - back_to);
    EXPECT_EQ(visitor.hash(), hash_after(back_to));
    visitor.tap("KeyS", 60 - back_to);
    EXPECT_EQ(visitor.hash(), hash_after(60)) << back_to;
  }
}

TEST(SandboxTime, HoldingRewindScrubsBackToTheStartAndStopsThere) {
  Visitor visitor(busy);
  visitor.tap("KeyS", 90);
  visitor.hold("KeyB", 40);
  EXPECT_THAT(visitor.step(), testing::AllOf(testing::Gt(45), testing::Lt(80)));
  visitor.hold("KeyB", 200);
  EXPECT_EQ(visitor.hash(), hash_after(0));
}

TEST(SandboxTime, RewindAndRestartUndoWhatThePlayerAdded) {
  Visitor visitor(busy);
  visitor.right_click({30, 90});
  visitor.tap("KeyS", 10);  // The first two merge.
  visitor.right_click({60, 90});
  visitor.tap("KeyS");
  EXPECT_THAT(visitor.words(), HasSubstr("of 3 awake"));
  visitor.tap("KeyB", 2);
  EXPECT_THAT(visitor.words(), HasSubstr("of 2 awake"));
  visitor.tap("KeyR");
  visitor.tap("KeyS", 5);
  visitor.tap("KeyB", 5);
  EXPECT_EQ(visitor.hash(), hash_after(0));
}

TEST(SandboxTime, OneRewindUndoesAnEditWithOrWithoutAStepAfterIt) {
  for (const int at : {0, 1, 20}) {
    for (const int steps_after : {0, 1}) {
      Visitor visitor(busy);
      visitor.tap("KeyS", at);
      visitor.right_click({30, 90});
      visitor.tap("KeyS", steps_after);
      visitor.tap("KeyB");
      EXPECT_EQ(visitor.hash(), hash_after(std::max(at + steps_after - 1, 0))) << at;
    }
  }
}

TEST(SandboxTime, ARewindKeepsAnEditThatLiesFurtherBack) {
  Visitor visitor(busy);
  visitor.right_click({30, 90});
  visitor.tap("KeyS");
  const std::uint64_t edited = visitor.hash();
  visitor.tap("KeyS");
  visitor.tap("KeyB");
  EXPECT_EQ(visitor.hash(), edited);
}

TEST(SandboxTime, APinchThatStartsOnAMovingCircleLeavesTheSceneItsBits) {
  Visitor visitor(busy);
  visitor.tap("KeyS", 18);
  visitor.touch(Visitor::Type::down, visitor.on_screen(visitor.circle(6)), 1);
  visitor.tap("Space");
  visitor.touch(Visitor::Type::move, visitor.on_screen({40, 40}), 1);
  visitor.wait(5);
  visitor.touch(Visitor::Type::down, visitor.on_screen({80, 80}), 2);
  visitor.wait(40);
  EXPECT_EQ(visitor.hash(), hash_after(visitor.step()));
}

TEST(SandboxTime, RestartAsksForTheFileAgainAndKeepsTheSwitches) {
  const auto source = std::make_shared<Source>();
  source->load(scene_of(R"({"circles": [{"position": [0, 0], "radius": 1}]})"), "old").value();
  Visitor visitor(info(source));
  source->on_restart = [&] { source->load(scene_of(busy), "new").value(); };
  visitor.tap("KeyR");
  visitor.tick(10);
  EXPECT_EQ(visitor.hash(), hash_after(0));
  EXPECT_THAT(visitor.words(), testing::AllOf(HasSubstr("new"), HasSubstr("PAUSED")));
}

TEST(SandboxTime, AFailingActionPausesWithItsReason) {
  // Only the steps take the obstacle too far away to come back in one.
  Visitor visitor(
      R"({"obstacles": [{"name": "far", "shape": "circle", "center": [0, 0], "radius": 1,
                                     "velocity": [1e11, 0]}],
    "actions": [{"step": 30, "move_to": {"name": "far", "position": [0, 0]}}]})");
  visitor.tap("Space");
  visitor.wait(31 - visitor.step());
  visitor.tick(10);
  EXPECT_EQ(visitor.step(), 31);
  EXPECT_THAT(visitor.words(), testing::AllOf(HasSubstr("PAUSED"), HasSubstr("actions[0]")));
  visitor.tap("KeyR");
  EXPECT_THAT(visitor.words(), testing::Not(HasSubstr("actions[0]")));
}

TEST(SandboxHistory, StaysWithinItsMemoryAndKeepsTheRecentPastFine) {
  World world = World::create({.gravity = {0, -10}}).value();
  world.add({}).value();
  const std::size_t most = 40 * world.serialize().value().size();
  History history(most);
  for (int step = 0; step < 1000; ++step) {
    history.record(world);
    ASSERT_LE(history.bytes(), most);
    world.step();
  }
  for (std::uint64_t step = 999; step > 994; --step) EXPECT_EQ(history.cut(step)->step, step);
  EXPECT_EQ(history.cut(0)->step, 0U);
}

TEST(SandboxHistory, AWorldTooLargeToKeepRewindsToItsStart) {
  const scene::Playback start = scene::Playback::start(scene_of(busy)).value();
  Timeline timeline(start, History(10));
  for (int step = 0; step < 30; ++step) timeline.step().value();
  timeline.rewind_to(29).value();
  EXPECT_EQ(timeline.world().hash(), hash_after(0));
}

TEST(SandboxPace, IsRealTimeAtAnyRate) {
  for (const int hz : {10, 60, 144, 1000}) {
    Pace pace(static_cast<float>(hz));
    int steps = 0;
    for (int tick = 0; tick < 600; ++tick) steps += pace.tick();
    EXPECT_NEAR(steps, 10 * hz, 1);
  }
}

TEST(SandboxPace, SlowStepsTakeSixTenthsOfTheTime) {
  Pace pace(60);
  int steps = 0;
  for (int tick = 0; tick < 600; ++tick) {
    const int due = pace.tick();
    pace.spend(due, 0.095 * due);
    steps += due;
  }
  EXPECT_NEAR(steps, 6 / 0.095, 4);
  EXPECT_NEAR(pace.step_time().value_or(0), 0.095, 1e-9);
}

}  // namespace
}  // namespace cairn::games::sandbox
