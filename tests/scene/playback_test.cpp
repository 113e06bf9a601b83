#include <gmock/gmock.h>

#include "loading.hpp"

namespace cairn::scene {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

TEST(Playback, AppliesAnActionAfterItsStepAndBeforeTheNext) {
  Playback playback = started(R"({"hz": 10, "actions": [
      {"step": 3, "spawn": {"position": [0, 0], "radius": 1, "velocity": [10, 0]}}]})");
  advance(playback, 3);
  EXPECT_EQ(playback.world().circle_count(), 0U);
  advance(playback, 1);
  EXPECT_NEAR(playback.world().circles().at(0).position.x, 1, 1e-4);
}

TEST(Playback, OrdersActionsByStepAndThenAsWritten) {
  Playback playback = started(R"({"actions": [
      {"step": 2, "spawn": {"name": "c", "position": [0, 0], "radius": 1}},
      {"step": 1, "spawn": {"name": "b", "position": [5, 0], "radius": 1}},
      {"step": 1, "spawn": {"name": "a", "position": [9, 0], "radius": 1}}]})");
  advance(playback, 3);
  EXPECT_THAT(names(playback), ElementsAre("b", "a", "c"));
}

TEST(Playback, RemovesCirclesAndObstaclesByName) {
  Playback playback = started(R"({
      "obstacles": [{"name": "peg", "shape": "circle", "center": [9, 9], "radius": 1}],
      "circles": [{"name": "ball", "position": [0, 0], "radius": 1}],
      "actions": [{"step": 0, "remove": "peg"}, {"step": 1, "remove": "ball"}]})");
  advance(playback, 1);
  EXPECT_THAT(playback.world().obstacles(), IsEmpty());
  EXPECT_THAT(names(playback), ElementsAre("ball"));
  advance(playback, 1);
  EXPECT_THAT(names(playback), IsEmpty());
}

TEST(Playback, NameIsFreeAgainOnceRemovedAndIsNotInherited) {
  Playback playback = started(R"({
      "circles": [{"name": "ball", "position": [0, 0], "radius": 1}],
      "actions": [{"step": 0, "remove": "ball"},
                  {"step": 1, "spawn": {"position": [0, 0], "radius": 1}},
                  {"step": 1, "spawn": {"name": "ball", "position": [5, 0], "radius": 1}}]})");
  advance(playback, 2);
  EXPECT_THAT(names(playback), ElementsAre("", "ball"));
}

TEST(Playback, RemovingACircleThatHasMergedLeavesItsChildAlone) {
  Playback playback = started(R"({"merge": {"radii": [1, 2]},
      "circles": [{"name": "a", "position": [0, 0], "radius": 1},
                  {"name": "b", "position": [1.9, 0], "radius": 1}],
      "actions": [{"step": 5, "remove": "a"}]})");
  advance(playback, 10);
  ASSERT_THAT(names(playback), ElementsAre(""));
  EXPECT_EQ(playback.world().circles()[0].kind, 1);
}

}  // namespace
}  // namespace cairn::scene
