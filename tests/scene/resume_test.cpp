#include <gmock/gmock.h>

#include <cstddef>
#include <vector>

#include "loading.hpp"

namespace cairn::scene {
namespace {

using ::testing::ElementsAre;
using ::testing::StartsWith;

/// Twins are spawned, tied, merged and removed, so handles are reused at times that only the
/// physics knows. "lone" differs from the children of merges in nothing that a scene gives it.
constexpr std::string_view merging = R"({
    "gravity": [0, -250], "bounds": {"min": [0, 0], "max": [200, 100]}, "merge": {"radii": [2, 3, 4]},
    "circles": [{"name": "first", "position": [10, 2], "radius": 2}],
    "actions": [
      {"step": 0, "spawn": {"name": "second", "position": [10, 9], "radius": 2}},
      {"step": 1, "add_link": {"name": "doomed", "type": "rope", "a": "second", "b": [10, 0]}},
      {"step": 20, "spawn": {"name": "lone", "position": [50, 3], "radius": 3, "kind": 1}},
      {"step": 20, "spawn": {"name": "a", "position": [90, 2], "radius": 2, "user": 5}},
      {"step": 21, "spawn": {"name": "b", "position": [90, 9], "radius": 2}},
      {"step": 22, "add_link": {"name": "cord", "type": "rope", "a": "lone", "b": [50, 9]}},
      {"step": 23, "add_obstacle": {"name": "peg", "shape": "circle", "center": [9, 50], "radius": 1}},
      {"step": 40, "remove": "a"},
      {"step": 40, "spawn": {"name": "a", "position": [150, 2], "radius": 2, "user": 5}},
      {"step": 44, "set_length": {"name": "doomed", "length": 1}},
      {"step": 45, "set_length": {"name": "cord", "length": 4}},
      {"step": 46, "push": {"name": "a", "impulse": [50, 0]}},
      {"step": 47, "push": {"name": "b", "impulse": [50, 0]}},
      {"step": 50, "remove": "peg"}, {"step": 52, "remove": "cord"}, {"step": 54, "remove": "second"}]})";

std::vector<std::byte> saved_after(std::string_view scene, int steps) {
  Playback playback = started(scene);
  advance(playback, steps);
  return playback.world().serialize().value();
}

void expect_every_cut_to_end_as_the_whole(std::string_view scene) {
  constexpr int steps = 60;
  Playback whole = started(scene);
  advance(whole, steps);
  Playback before = started(scene);
  for (int cut = 0; cut <= steps; ++cut, advance(before, 1)) {
    SCOPED_TRACE(cut);
    Playback after = started(scene);
    const Status resumed = after.resume(before.world().serialize().value());
    ASSERT_TRUE(resumed) << resumed.error().message;
    EXPECT_EQ(names(after), names(before));
    advance(after, steps - cut);
    EXPECT_EQ(after.world().hash(), whole.world().hash());
    EXPECT_EQ(names(after), names(whole));
  }
}

TEST(Resume, AtAnyStepOfASceneWithEveryActionEndsAsTheUncutRun) {
  expect_every_cut_to_end_as_the_whole(fixture("version_1_game_keys.json"));
}

TEST(Resume, AtAnyStepOfASceneThatMergesEndsAsTheUncutRun) {
  Playback playback = started(merging);
  advance(playback, 60);
  ASSERT_THAT(names(playback), ElementsAre("", "lone", "", "a"));
  expect_every_cut_to_end_as_the_whole(merging);
}

TEST(Resume, FromAnEarlierStepOfTheSameRunEndsAsItDid) {
  Playback playback = started(merging);
  advance(playback, 60);
  const std::uint64_t hash = playback.world().hash();
  playback.resume(saved_after(merging, 21)).value();
  EXPECT_THAT(names(playback), ElementsAre("", "lone", "a"));
  advance(playback, 39);
  EXPECT_EQ(playback.world().hash(), hash);
}

TEST(Resume, TellsApartSpawnedCirclesThatShareAUserValue) {
  expect_every_cut_to_end_as_the_whole(R"({"actions": [
      {"step": 1, "spawn": {"name": "a", "position": [0, 0], "radius": 1, "user": 5}},
      {"step": 2, "spawn": {"name": "b", "position": [9, 0], "radius": 1, "user": 5}},
      {"step": 9, "remove": "a"}]})");
}

// Resuming could not tell them apart, since either may have merged away.
TEST(SceneThatMerges, IsRefusedIfItsSpawnedCirclesShareAUserValue) {
  EXPECT_THAT(refusal(R"({"merge": {"radii": [1, 2]}, "actions": [
      {"step": 1, "spawn": {"name": "a", "position": [0, 0], "radius": 1, "user": 5}},
      {"step": 2, "spawn": {"position": [9, 0], "radius": 1, "user": 5}}]})"),
              StartsWith("actions[0].spawn.user: expected a value of its own, but "
                         "actions[1].spawn has it too"));
}

TEST(Resume, RefusesAnotherScenesSnapshotWithTheReasonAndChangesNothing) {
  const auto reason = [](std::string_view saved, std::string_view scene) {
    Playback playback = started(scene);
    const std::uint64_t hash = playback.world().hash();
    const Status resumed = playback.resume(saved_after(saved, 3));
    EXPECT_EQ(playback.world().hash(), hash);
    return resumed ? "accepted" : resumed.error().message;
  };
  const std::string lead = "snapshot is of another scene: ";
  const std::string_view small = R"({"circles": [{"position": [0, 0], "radius": 1}]})";
  const std::string_view merges = R"({"merge": {"radii": [1]}})";
  EXPECT_EQ(reason("{}", R"({"hz": 30})"), lead + "it differs in hz");
  EXPECT_EQ(reason("{}", merges), lead + "the scene merges, and it does not");
  EXPECT_THAT(reason(merges, "{}"), StartsWith(lead + "it merges"));
  EXPECT_EQ(reason(small, "{}"), lead + "its circles number 1, and the scene's by step 3 number 0");
  EXPECT_EQ(reason(small, R"({"circles": [{"position": [0, 0], "radius": 2}]})"),
            lead + "it differs in circles[0]");
  EXPECT_EQ(reason(R"({"obstacles": [{"shape": "circle", "center": [0, 0], "radius": 1}]})",
                   R"({"obstacles": [{"shape": "circle", "center": [0, 0], "radius": 2}]})"),
            lead + "it differs in obstacles[0]");
}

TEST(FollowWorld, FindsTheNamesInAWorldThatAPlayerHasChanged) {
  Playback played = started(merging);
  played.world().add({.position = {180, 5}, .radius = 5, .kind = 9}).value();
  advance(played, 30);

  Playback playback = started(merging);
  playback.world().deserialize(played.world().serialize().value()).value();
  playback.follow_world();
  advance(played, 30);
  advance(playback, 30);
  EXPECT_THAT(names(playback), ElementsAre("", "", "lone", "", "a"));
  EXPECT_EQ(playback.world().hash(), played.world().hash());
}

}  // namespace
}  // namespace cairn::scene
