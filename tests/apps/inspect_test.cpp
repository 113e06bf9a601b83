// --until-rest and the pictures, through the real command.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <span>
#include <string>
#include <vector>

#include "animation.hpp"
#include "cairn/desktop/picture.hpp"
#include "cairn/inspect/draw.hpp"
#include "command.hpp"

namespace cairn::app {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

class Inspecting : public Command {
 protected:
  /// Writes box.json: a ball that lies on the floor of a closed box, with these keys merged in.
  void write_box(const char* changes = "{}") const {
    json scene = json::parse(R"({"gravity": [0, -250], "bounds": {"min": [0, 0], "max": [100, 100]},
        "circles": [{"name": "ball", "position": [50, 4], "radius": 4}]})");
    scene.merge_patch(json::parse(changes));
    write("box.json", scene.dump());
  }

  /// The "rest" of box.json, whose exit status must agree with it.
  [[nodiscard]] json rest(const std::string& options = "") const {
    const Outcome outcome = shell("cairn run box.json --until-rest --json " + options);
    json report = json::parse(outcome.out).at("rest");
    EXPECT_EQ(outcome.status, report.at("at_rest").get<bool>() ? 0 : 1) << outcome.err;
    return report;
  }

  [[nodiscard]] desktop::Picture picture_in(const char* name) const {
    const std::string bytes = read(name);
    return desktop::read_png(std::as_bytes(std::span(bytes))).value();
  }
};

TEST_F(Inspecting, ALyingBallRestsAfterTheSleepTimer) {
  write_box();
  EXPECT_NEAR(rest().at("seconds").get<double>(), 0.5, 0.1);
  EXPECT_THAT(shell("cairn run box.json --until-rest").out, HasSubstr("rest     from step 3"));
  EXPECT_EQ(rest("--steps 0").at("faults").at(0).at("fault"), "unknown");
}

TEST_F(Inspecting, ABouncingBallIsNamedWithItsPeriodAndAmplitude) {
  write_box(R"({"material": {"restitution": 1},
                "circles": [{"name": "ball", "position": [50, 84], "radius": 4}]})");
  const json fault = rest().at("faults").at(0);
  EXPECT_EQ(fault.at("circle"), "ball");
  EXPECT_NEAR(fault.at("period").get<double>(), 2 * std::sqrt(2 * 80 / 250.0), 0.01);
  EXPECT_NEAR(fault.at("amplitude").get<double>(), 40, 1);
  EXPECT_THAT(shell("cairn run box.json --until-rest").out, HasSubstr("steps    3600 "));
}

TEST_F(Inspecting, RestWaitsForActionsThatDisturbIt) {
  write_box(R"({"actions": [{"step": 500, "spawn": {"position": [20, 4], "radius": 4}}]})");
  EXPECT_GT(rest().at("step"), 500);
  EXPECT_EQ(rest("--steps 100 --save early").at("pending").at("step"), 500);
  EXPECT_EQ(rest("--resume early").at("step"), rest().at("step"));
}

TEST_F(Inspecting, AnActionThatWakesNothingDoesNotDelayRest) {
  write_box(R"({"obstacles": [{"name": "peg", "shape": "circle", "center": [80, 80], "radius": 2}],
                "actions": [{"step": 5000, "remove": "peg"}]})");
  EXPECT_LT(rest().at("step"), 60);
}

TEST_F(Inspecting, AnObstacleOnItsWayPreventsRestOnlyIfItWillHit) {
  write_box(
      R"({"obstacles": [{"name": "ram", "shape": "box", "min": [0, 0], "max": [6, 40], "velocity": [0.5, 0]}]})");
  const json pending = rest().at("pending");
  EXPECT_EQ(pending.at("obstacle"), "ram");
  EXPECT_NEAR(pending.at("step").get<double>(), 60 * 40 / 0.5, 240);
  EXPECT_EQ(rest("--steps 5400").at("faults").at(0).at("obstacle"), "ram");

  write_box(
      R"({"obstacles": [{"shape": "box", "min": [0, 12], "max": [6, 40], "velocity": [0.5, 0]}]})");
  EXPECT_LT(rest().at("step"), 60);
}

TEST_F(Inspecting, AnEmptySceneRestsAtOnceAndASleeplessOneSaysWhyNot) {
  write_box(R"({"circles": []})");
  EXPECT_EQ(rest().at("step"), 0);
  write_box(R"({"sleep": false})");
  EXPECT_EQ(rest().at("faults").at(0).at("fault"), "kept_awake");
  EXPECT_THAT(shell("cairn run box.json --until-rest").out, HasSubstr(R"("sleep": false)"));
}

TEST_F(Inspecting, ACircleThatTheEngineStoppedHasLeftThoughItSleeps) {
  write_box(R"({"gravity": [0, -1e9], "bounds": {"open": ["bottom"]}})");
  EXPECT_EQ(rest().at("faults").at(0).at("fault"), "left");
  const Outcome plain = shell("cairn run box.json --json");
  EXPECT_EQ(plain.status, 0);
  EXPECT_EQ(json::parse(plain.out).at("lost"), json::array({"ball"}));
  EXPECT_THAT(plain.err, HasSubstr("\"ball\" at step"));
}

TEST_F(Inspecting, ACircleThatSleepsOutsideTheBoundsHasLeft) {
  write_box(R"({"gravity": [0, 0], "bounds": {"open": ["right"]},
      "circles": [{"position": [50, 50], "radius": 4, "velocity": [500, 0], "drag": 1}]})");
  EXPECT_THAT(rest().dump(), HasSubstr(R"("fault":"left")"));
}

TEST_F(Inspecting, CirclesThatSleepInsideEachOtherAreJammedAndNotAtRest) {
  write_box(R"({"bounds": {"max": [13, 8]}, "circles": [
      {"name": "a", "position": [4, 4], "radius": 4}, {"name": "b", "position": [9, 4], "radius": 4}]})");
  const std::string reason = R"(all is asleep, but "a" and "b" overlap by 75% of a radius)";
  EXPECT_EQ(rest().at("jammed"), true);
  EXPECT_EQ(rest().at("reason"), reason);
  const Outcome outcome = shell("cairn run box.json --until-rest --png jam.png");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr(reason));
  EXPECT_THAT(picture_in("jam.png").pixels, testing::Contains(inspect::alarm_color));
}

TEST_F(Inspecting, ACircleWithNoRoomBetweenWallsOrObstaclesIsJammed) {
  write_box(R"({"bounds": {"max": [100, 6]}})");
  EXPECT_EQ(rest().at("jammed"), true);
  write_box(R"({"obstacles": [{"shape": "box", "min": [0, 6], "max": [100, 100]}]})");
  EXPECT_EQ(rest().at("jammed"), true);
}

TEST_F(Inspecting, ABodyIsCountedAndNamedByItsPlaceAmongTheBodies) {
  write_box(R"({"bodies": [
      {"position": [20, 0], "shape": "box", "min": [-4, 0], "max": [4, 8]},
      {"position": [70, 60], "shape": "box", "min": [-4, -1], "max": [4, 1], "spin": 2, "gravity_scale": 0}]})");
  const json report = rest("--steps 300");
  EXPECT_EQ(report.at("reason"), "1 body is awake");
  EXPECT_EQ(report.at("faults").at(0).at("index"), 1);
  EXPECT_EQ(report.at("faults").at(0).at("is_body"), true);
  const std::string text = shell("cairn run box.json --until-rest --steps 300").out;
  EXPECT_THAT(text, HasSubstr("circles  1 (0 awake)\nbodies   2 (1 awake)\n"));
  EXPECT_THAT(text, HasSubstr("body 1 at (70, 60): spins in place at 2 rad/s"));

  write_box();
  EXPECT_THAT(shell("cairn run box.json").out, Not(HasSubstr("bodies")));
}

TEST_F(Inspecting, ABodyThatFallsOutIsToldOfAndPlotted) {
  write_box(R"({"bounds": {"open": ["bottom"]},
      "bodies": [{"position": [20, 50], "shape": "box", "min": [0, 0], "max": [8, 8]}]})");
  EXPECT_EQ(rest("--steps 120 --plot box.svg").at("reason"), "1 circle and 1 body left the world");
  EXPECT_THAT(read("box.svg"), HasSubstr("2 of 2 at the end"));
}

TEST_F(Inspecting, ABodyWithNoRoomIsJammedAndMarkedInThePicture) {
  write_box(
      R"({"circles": [], "bounds": {"max": [100, 20]}, "bodies": [{"kind": 3, "lock_rotation": true,
      "position": [20, 0], "shape": "box", "min": [0, 0], "max": [24, 24]}]})");
  EXPECT_EQ(rest("--png jam.png").at("jammed"), true);
  EXPECT_THAT(picture_in("jam.png").pixels, testing::Contains(inspect::alarm_color));
  ASSERT_EQ(shell("cairn run box.json --steps 1 --png plain.png").status, 0);
  EXPECT_THAT(picture_in("plain.png").pixels, testing::Contains(inspect::color_of_kind(3)));
}

TEST_F(Inspecting, AnOverlapThatIsEasedApartOrAllowedIsNoJam) {
  write_box(R"({"circles": [{"position": [50, 4], "radius": 4}, {"position": [53, 4], "radius": 4},
                            {"position": [51, 4], "radius": 4, "mask": 0}]})");
  EXPECT_EQ(rest().at("at_rest"), true);
}

TEST_F(Inspecting, EveryPictureShowsALeakAndOnlyIfThereIsOne) {
  const auto draw = [&] {
    ASSERT_EQ(shell("cairn run box.json --steps 120 --size 216x216 --png a.png --gif a.gif "
                    "--plot a.svg")
                  .status,
              0);
  };
  const kit::Color red = inspect::alarm_color;
  const std::string in_palette{static_cast<char>(red.red), static_cast<char>(red.green),
                               static_cast<char>(red.blue)};
  write_box();
  draw();
  EXPECT_THAT(picture_in("a.png").pixels, Not(testing::Contains(red)));
  EXPECT_THAT(read("a.gif"), Not(HasSubstr(in_palette)));
  EXPECT_THAT(read("a.svg"), Not(HasSubstr("Leaked out")));

  write_box(R"({"bounds": {"open": ["bottom"]}})");
  draw();
  const desktop::Picture picture = picture_in("a.png");
  EXPECT_GT(std::ranges::count(std::span(picture.pixels).last(216 * 40), red), 10);
  EXPECT_THAT(read("a.gif"), HasSubstr(in_palette));
  // It falls its own diameter in sqrt(2 × 8 / 250) = 0.253 s, which is during step 16.
  EXPECT_THAT(read("a.svg"),
              testing::AllOf(HasSubstr("Leaked out"),
                             HasSubstr("first at 0.27 s: &quot;ball&quot;, at (50,")));
  EXPECT_EQ(rest("--steps 120").at("reason"), "1 circle left the world");
}

TEST_F(Inspecting, NoCircleOfASmallElasticGasIsSettling) {
  write_box(R"({"gravity": [0, 0], "material": {"restitution": 1, "friction": 0}, "circles": [
      {"position": [10, 10], "radius": 8, "velocity": [40, 13]},
      {"position": [50, 50], "radius": 8, "velocity": [-40, 33]},
      {"position": [80, 20], "radius": 8, "velocity": [4, 63]}]})");
  EXPECT_THAT(rest().dump(), testing::AllOf(HasSubstr("irregular"), Not(HasSubstr("settling"))));
}

TEST_F(Inspecting, ABallThatGathersSpeedDownASlopeRolls) {
  write("slope.json", R"({"gravity": [0, -250], "circles": [{"position": [10, 4], "radius": 4}],
      "obstacles": [{"shape": "segment", "from": [0, 0], "to": [4000, -90]}]})");
  EXPECT_THAT(shell("cairn run slope.json --until-rest").out, HasSubstr("rolls at (24."));
}

TEST_F(Inspecting, ThePngShowsTheLastStep) {
  write_box(R"({"circles": [{"position": [50, 75], "radius": 20, "kind": 2}]})");
  ASSERT_EQ(shell("cairn run box.json --png end.png --size 108x108").status, 0);
  const desktop::Picture picture = picture_in("end.png");
  ASSERT_EQ(picture.pixels.size(), 108 * 108);
  EXPECT_EQ(picture.pixels[(104 - 20) * 108 + 54], inspect::color_of_kind(2));
  EXPECT_NE(picture.pixels[(104 - 75) * 108 + 54], inspect::color_of_kind(2));
}

TEST_F(Inspecting, TheGifShowsABallFallAndLeaveNoTrail) {
  write_box(R"({"circles": [{"position": [50, 75], "radius": 20, "kind": 2}]})");
  ASSERT_EQ(shell("cairn run box.json --until-rest --gif a.gif --size 108x108").status, 0);
  const Animation animation = animation_in(path("a.gif"));
  const std::vector<kit::Color>& first = animation.frames.front();
  const std::vector<kit::Color>& last = animation.frames.back();
  const auto at = [](std::size_t y) { return (104 - y) * 108 + 45; };
  EXPECT_EQ(first.at(at(75)), inspect::color_of_kind(2));
  EXPECT_NE(last.at(at(20)), first.at(at(20)));
  for (std::size_t y = 45; y < 95; ++y) EXPECT_EQ(last.at(at(y)), first.at(at(20))) << y;
}

TEST_F(Inspecting, TheGifRunsInRealTimeAndIsBounded) {
  write_box(
      R"({"material": {"restitution": 1}, "circles": [{"position": [50, 84], "radius": 9}]})");
  ASSERT_EQ(shell("cairn run box.json --size 32x32 --steps 120 --gif short.gif && "
                  "cairn run box.json --size 32x32 --steps 21600 --gif long.gif --plot long.svg")
                .status,
            0);
  EXPECT_THAT(read("short.gif"), HasSubstr("NETSCAPE2.0"));
  EXPECT_EQ(animation_in(path("short.gif")).hundredths, 200 + 100);
  EXPECT_GT(animation_in(path("short.gif")).frames.size(), 50);
  EXPECT_EQ(animation_in(path("long.gif")).hundredths, 9000 + 100);
  EXPECT_LE(animation_in(path("long.gif")).frames.size(), 901);
  EXPECT_LT(read("long.svg").size(), 160'000);
}

TEST_F(Inspecting, PicturesAreWrittenWhenRestFailsAndChangeNothing) {
  const std::string run = "cairn run fall.json --json --steps 90 ";
  const Outcome drawn =
      shell(run + "--until-rest --png a.png --gif a.gif --plot a.svg --size 64x64");
  EXPECT_EQ(drawn.status, 1);
  EXPECT_EQ(json::parse(drawn.out).at("hash"), json::parse(shell(run).out).at("hash"));
  EXPECT_THAT(read("a.png"), HasSubstr("IEND"));
  EXPECT_THAT(read("a.gif"), testing::EndsWith(";"));
  EXPECT_THAT(read("a.svg"), testing::AllOf(HasSubstr("Time (s)"), testing::EndsWith("</svg>\n")));
}

TEST_F(Inspecting, AnEmptyRunStillGivesPictures) {
  write("empty.json", "{}");
  ASSERT_EQ(
      shell("cairn run empty.json --steps 0 --png a.png --gif a.gif --plot a.svg --size 64x64")
          .status,
      0);
  EXPECT_EQ(animation_in(path("a.gif")).frames.size(), 1);
  EXPECT_THAT(read("a.svg"), Not(testing::AnyOf(HasSubstr("nan"), HasSubstr("inf"))));
}

TEST_F(Inspecting, NamesStayTextInThePlot) {
  write_box(R"({"circles": [{"name": "<script>&\u0001\uffff", "position": [50, 50], "radius": 4},
                            {"name": "é", "position": [52, 50], "radius": 4}]})");
  ASSERT_EQ(
      shell(R"(cp box.json $'<b>\xff.json' && cairn run ./\<b* --steps 5 --plot a.svg)").status, 0);
  const std::string svg = read("a.svg");
  EXPECT_THAT(svg, HasSubstr("&quot;&lt;script&gt;&amp;\uFFFD\uFFFD&quot; and &quot;é&quot;"));
  EXPECT_THAT(svg, HasSubstr("<title>&lt;b&gt;\uFFFD.json</title>"));
}

TEST_F(Inspecting, PicturesOverwriteNeitherTheSceneNorEachOther) {
  const std::string scene = read("fall.json");
  for (const std::string options :
       {"--png fall.json", "--gif ./fall.json", "--plot a --png a", "--gif a --trace a"}) {
    const Outcome outcome = shell("cairn run fall.json " + options);
    EXPECT_EQ(outcome.status, 2) << options;
    EXPECT_THAT(outcome.err, HasSubstr("would overwrite"));
  }
  EXPECT_EQ(read("fall.json"), scene);
  EXPECT_THAT(shell("cairn run fall.json --steps 99999999999 --gif no/a.gif").err,
              HasSubstr("cannot write no/a.gif"));
}

TEST_F(Inspecting, WithYDownThePictureIsTheMirrorImage) {
  const auto draw = [&](std::string_view keys) {
    write("a.json", "{" + std::string(keys) + R"("gravity": [0, 50],
      "bounds": {"min": [0, 0], "max": [100, 100]},
      "circles": [{"position": [20, 30], "radius": 10, "spin": 2}],
      "bodies": [{"position": [60, 20], "angle": 0.5, "shape": "box", "min": [0, 0], "max": [30, 9]}]})");
    EXPECT_EQ(shell("cairn run a.json --steps 30 --size 108x108 --png a.png").status, 0);
    return picture_in("a.png").pixels;
  };
  const std::vector<kit::Color> upward = draw("");
  const std::vector<kit::Color> downward = draw(R"("y_down": true,)");
  EXPECT_NE(downward, upward);
  for (std::size_t i = 0; i < upward.size(); ++i) {
    const std::size_t mirrored = (107 - i / 108) * 108 + i % 108;
    ASSERT_NEAR(downward.at(i).blue, upward.at(mirrored).blue, 2) << i;
  }
}

TEST_F(Inspecting, WithYDownALeakIsAtTheBottomAndItsCountAtTheTop) {
  write_box(R"({"y_down": true, "gravity": [0, 250], "bounds": {"open": ["bottom"]}})");
  ASSERT_EQ(shell("cairn run box.json --size 216x216 --steps 120 --png a.png --gif a.gif").status,
            0);
  const std::vector<kit::Color> png = picture_in("a.png").pixels;
  const std::vector<kit::Color> gif = animation_in(path("a.gif")).frames.back();
  for (const std::span<const kit::Color> pixels : {std::span(png), std::span(gif)}) {
    EXPECT_GT(std::ranges::count(pixels.last(std::size_t{216} * 40), inspect::alarm_color), 10);
    EXPECT_GT(std::ranges::count(pixels.first(std::size_t{216} * 30), inspect::alarm_color), 10);
  }
}

}  // namespace
}  // namespace cairn::app
