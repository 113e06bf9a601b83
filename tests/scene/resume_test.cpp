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

/// Circles become a body and bodies a circle, so either sort comes to outnumber the scene's own.
constexpr std::string_view merging_bodies = R"({
    "gravity": [0, -250], "bounds": {"min": [0, 0], "max": [200, 100]},
    "merge": {"radii": [2, {"shape": "box", "min": [-3, -2], "max": [3, 2]}, 4]},
    "circles": [{"position": [10, 2], "radius": 2}, {"position": [10, 7], "radius": 2}],
    "bodies": [{"name": "placed", "position": [40, 1], "kind": 9, "shape": "box", "min": [-1, -1], "max": [1, 1]}],
    "actions": [
      {"step": 15, "add_body": {"name": "doomed", "position": [10, 8], "kind": 1, "shape": "box", "min": [-3, -2], "max": [3, 2]}},
      {"step": 16, "add_body": {"name": "lone", "position": [90, 2], "kind": 1, "shape": "box", "min": [-3, -2], "max": [3, 2]}},
      {"step": 35, "add_body": {"name": "late", "position": [150, 2], "kind": 8, "shape": "circle", "center": [1, 0], "radius": 2}},
      {"step": 45, "push": {"name": "lone", "impulse": [500, 0]}},
      {"step": 46, "push": {"name": "doomed", "impulse": [500, 0]}},
      {"step": 47, "push": {"name": "late", "impulse": [500, 0]}},
      {"step": 50, "remove": "doomed"}]})";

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

TEST(Resume, AtAnyStepOfASceneThatChangesUserValuesAndEndsOfLinksEndsAsTheUncutRun) {
  expect_every_cut_to_end_as_the_whole(R"({
      "gravity": [0, -250], "bounds": {"min": [0, 0], "max": [200, 100]}, "merge": {"radii": [2, 3]},
      "circles": [{"name": "twin", "position": [10, 2], "radius": 2}, {"position": [10, 7], "radius": 2},
                  {"name": "post", "position": [70, 2], "radius": 2, "kind": 7}],
      "links": [{"name": "cord", "type": "rope", "a": "post", "b": [70, 9], "length": 99},
                {"name": "doomed", "type": "rope", "a": "post", "b": [70, 9], "length": 99}],
      "actions": [
        {"step": 20, "spawn": {"name": "late", "position": [50, 3], "radius": 3, "kind": 1, "user": 4}},
        {"step": 25, "change": {"name": "cord", "b": "late"}},
        {"step": 26, "change": {"name": "doomed", "b": "twin"}},
        {"step": 30, "change": {"name": "late", "user": 5}},
        {"step": 35, "change": {"hz": 120, "bounds": {"min": [0, 0], "max": [300, 100]}}},
        {"step": 40, "change": {"name": "late", "user": 0}},
        {"step": 50, "push": {"name": "late", "impulse": [500, 0]}}]})");
}

TEST(Resume, AtAnyStepOfASceneThatMergesEndsAsTheUncutRun) {
  Playback playback = started(merging);
  advance(playback, 60);
  ASSERT_THAT(names(playback), ElementsAre("", "lone", "", "a"));
  expect_every_cut_to_end_as_the_whole(merging);
}

TEST(Resume, AtAnyStepOfASceneWithBodiesEndsAsTheUncutRun) {
  expect_every_cut_to_end_as_the_whole(fixture("version_1_bodies.json"));
}

TEST(SceneJoint, AResumedRunEndsAsTheWholeThoughABreakHasShiftedHandles) {
  expect_every_cut_to_end_as_the_whole(fixture("version_1_joints.json"));
}

TEST(Resume, AtAnyStepOfASceneThatMergesBodiesEndsAsTheUncutRun) {
  Playback playback = started(merging_bodies);
  advance(playback, 60);
  ASSERT_THAT(names(playback), ElementsAre("", "placed", "lone", "late"));
  ASSERT_EQ(playback.world().circle_count(), 1U);
  expect_every_cut_to_end_as_the_whole(merging_bodies);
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

TEST(SceneThatMerges, IsRefusedIfAnAddedBodySharesAUserValue) {
  EXPECT_THAT(
      refusal(R"({"merge": {"radii": [1, 2]},
      "bodies": [{"position": [9, 0], "user": 5, "shape": "box", "min": [0, 0], "max": [1, 1]}],
      "actions": [{"step": 1, "add_body":
        {"name": "a", "position": [0, 0], "user": 5, "shape": "box", "min": [0, 0], "max": [1, 1]}}]})"),
      StartsWith("actions[0].add_body.user: expected a value of its own, but bodies[0] has"));
}

TEST(Resume, RefusesTheSnapshotOfASceneWithOtherBodiesOrRoundings) {
  const auto reason = [](const std::string& saved, const std::string& scene) {
    const Status resumed = started(scene).resume(saved_after(saved, 3));
    return resumed ? "accepted" : resumed.error().message;
  };
  const std::string lead = "snapshot is of another scene: ";
  const std::string box = R"("shape": "box", "min": [0, 0], "max": [1, 1])";
  const std::string rounded = box + R"(, "radius": 0.1)";
  const auto with_shelf = [](const std::string& keys) {
    return R"({"obstacles": [{)" + keys + "}]}";
  };
  EXPECT_EQ(reason(with_shelf(box), with_shelf(rounded)), lead + "it differs in obstacles[0]");

  for (const std::string merge : {"", R"("merge": {"radii": [1]}, )"}) {
    const std::string start = "{" + merge + R"("circles": [{"position": [9, 9], "radius": 1}])";
    const auto with_crate = [&](const std::string& keys) {
      return start + R"(, "bodies": [{"position": [0, 0], )" + keys + "}]}";
    };
    EXPECT_EQ(reason(with_crate(box), with_crate(box)), "accepted");
    EXPECT_EQ(reason(with_crate(box), with_crate(rounded)), lead + "it differs in bodies[0]");
    EXPECT_THAT(reason(with_crate(box), start + "}"), StartsWith(lead + "its bodies number 1,"));
  }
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
