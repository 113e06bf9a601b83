#include <fcntl.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <nlohmann/json.hpp>
#include <sstream>
#include <vector>

#include "cairn/world.hpp"
#include "command.hpp"

namespace cairn::app {
namespace {

using nlohmann::json;
using ::testing::ContainsRegex;
using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::MatchesRegex;

class RunCommand : public Command {
 protected:
  /// What `cairn run` prints with --json, which must be all that it says.
  [[nodiscard]] json report(const std::string& arguments) const {
    const Outcome outcome = shell("cairn run --json " + arguments);
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "");
    return json::parse(outcome.out);
  }

  [[nodiscard]] std::vector<json> frames(std::string_view trace) const {
    std::vector<json> all;
    std::istringstream lines(read(trace));
    for (std::string line; std::getline(lines, line);) all.push_back(json::parse(line));
    return all;
  }
};

TEST_F(RunCommand, PrintsHelpAndVersionOnStandardOutput) {
  const Outcome help = shell("cairn --help && cairn run --help");
  EXPECT_EQ(help.status, 0);
  EXPECT_THAT(help.out, HasSubstr("Exit status"));
  EXPECT_THAT(help.out, HasSubstr("--steps N"));
  EXPECT_EQ(shell("cairn --version").out, "cairn " + std::string(version()) + "\n");
}

TEST_F(RunCommand, CountsSceneTimeAcrossAChangeOfHz) {
  const Outcome outcome =
      shell(R"(echo '{"actions": [{"step": 120, "change": {"hz": 240}}]}' | cairn run -)");
  EXPECT_THAT(outcome.out, HasSubstr("600 (4.00 s of scene time)"));
}

TEST_F(RunCommand, SummarisesSixHundredStepsByDefault) {
  const Outcome outcome = shell("cairn run fall.json");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out, HasSubstr("600 (10.00 s of scene time)"));
  EXPECT_THAT(outcome.out, HasSubstr("1 (1 awake)"));
}

TEST_F(RunCommand, PrintsAProfileOnStandardErrorOnly) {
  const Outcome outcome = shell("cairn run fall.json --profile");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, ContainsRegex("all +[0-9.]+ +100.0%"));
  EXPECT_THAT(outcome.err, ContainsRegex("impacts +0.00\n"));
  EXPECT_THAT(outcome.out, MatchesRegex("steps .*hash +[0-9a-f]+\n"));
  EXPECT_THAT(shell("cairn run fall.json --profile --steps 0").err,
              ContainsRegex("all +0.0000 +0.0%"));
}

TEST_F(RunCommand, AddsAProfileToTheJsonWithoutChangingTheResult) {
  const json plain = report("fall.json --steps 10");
  const json profiled = report("fall.json --steps 10 --profile");
  EXPECT_FALSE(plain.contains("profile"));
  EXPECT_EQ(profiled.at("hash"), plain.at("hash"));

  const json& profile = profiled.at("profile");
  EXPECT_GE(profile.at("substeps"), 10);
  EXPECT_EQ(profile.at("impacts"), 0);
  EXPECT_TRUE(profile.at("stages").at(0).at("name").is_string());
  EXPECT_TRUE(profile.at("stages").at(0).at("seconds").is_number());
}

TEST_F(RunCommand, ReportsTheStateAfterTheLastStep) {
  const json end = report("fall.json --steps 060");
  EXPECT_EQ(end.at("step"), 60);
  EXPECT_EQ(end.at("awake"), 1);
  EXPECT_THAT(end.at("hash").get<std::string>(), MatchesRegex("[0-9a-f]{16}"));
  EXPECT_GT(end.at("step_seconds"), 0);
  EXPECT_EQ(end.at("simd").get<std::string>(), instruction_sets().front());
  EXPECT_NEAR(end.at("circles").at(0).at("velocity").at(1), -10, 1e-3);
}

TEST_F(RunCommand, ZeroStepsReportTheSceneAsLoaded) {
  const std::string circle = R"("name": "\"é\\\n", "kind": -3, "radius": 0.1, "angle": 1.5,
                                "position": [1.0000001, 1e-20], "velocity": [-7, 0], "spin": 2)";
  write("one.json", R"({"circles": [{)" + circle + "}]}");
  const json start = report("one.json --steps 0");
  EXPECT_EQ(start.at("circles"), json::parse("[{" + circle + R"(, "asleep": false}])"));
  EXPECT_EQ(start.at("step_seconds"), 0);
}

TEST_F(RunCommand, PrintsNumbersThatReadBackAsTheEnginesFloats) {
  World world = World::create({.gravity = {0, -10}}).value();
  const CircleId ball = world.add({.radius = 1}).value();
  for (int i = 0; i < 7; ++i) world.step();

  const json end = report("fall.json --steps 7");
  EXPECT_EQ(end.at("circles").at(0).at("position").at(1).get<float>(),
            world.circle(ball).value().position.y);
  EXPECT_EQ(std::stoull(end.at("hash").get<std::string>(), nullptr, 16), world.hash());
}

TEST_F(RunCommand, ReadsASceneFromAPipe) {
  EXPECT_EQ(report("<(cat fall.json)").at("hash"), report("fall.json").at("hash"));
}

TEST_F(RunCommand, TracesStepZeroAndEveryKthStep) {
  EXPECT_EQ(report("fall.json --steps 10 --trace trace --every 4").at("step"), 10);
  std::vector<int> steps;
  for (const json& frame : frames("trace")) steps.push_back(frame.at("step"));
  ASSERT_THAT(steps, ElementsAre(0, 4, 8));
  EXPECT_EQ(frames("trace").back().at("circles"), report("fall.json --steps 8").at("circles"));
}

TEST_F(RunCommand, TracesAStepBeforeItsActionsApply) {
  write("late.json", R"({"actions": [{"step": 1, "spawn": {"position": [0, 0], "radius": 1}}]})");
  EXPECT_EQ(report("late.json --steps 2 --trace trace").at("awake"), 1);
  std::vector<std::size_t> counts;
  for (const json& frame : frames("trace")) counts.push_back(frame.at("circles").size());
  EXPECT_THAT(counts, ElementsAre(0, 0, 1));
}

TEST_F(RunCommand, GoesOnWithTheThreadsThatALimitOnMemoryLeaves) {
  const std::string limit = "ulimit -s 8192 -v 600000; ";  // 128 such stacks take a gibibyte.
  if (shell(limit + "cairn --version").status != 0) {
    GTEST_SKIP() << "a sanitizer needs more address space than the limit allows";
  }
  const std::string scene = "$scenes/pachinko.json --steps 60";
  const Outcome outcome = shell(limit + "cairn run --json --threads 128 " + scene);
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_EQ(json::parse(outcome.out).at("hash"), report(scene).at("hash"));
}

TEST_F(RunCommand, GivesOneHashWithAnyInstructionSetAndThreadCount) {
  const std::string board = R"("$scenes/pachinko.json" --steps 120)";
  const json hash = report(board).at("hash");
  for (const std::string_view set : instruction_sets()) {
    const json forced = report(board + " --threads 2 --simd " + std::string(set));
    EXPECT_EQ(forced.at("simd").get<std::string>(), set);
    EXPECT_EQ(forced.at("hash"), hash);
  }
}

// The trace's reader stalls, which holds the run up for over a second on any machine.
constexpr std::string_view slow_run =
    "cairn run fall.json --steps 5000 --trace >(read -r; sleep 1.1; cat >/dev/null)";

/// A pseudo-terminal, for a command to write on.
class Terminal {
 public:
  Terminal() : screen_(posix_openpt(O_RDWR | O_NOCTTY)) {
    EXPECT_EQ(grantpt(screen_), 0);
    EXPECT_EQ(unlockpt(screen_), 0);
  }
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal() { close(screen_); }

  [[nodiscard]] std::string path() const {
    std::array<char, 128> name{};
    EXPECT_EQ(ptsname_r(screen_, name.data(), name.size()), 0);
    return name.data();
  }

  /// All that was written. It waits until the last writer has gone.
  [[nodiscard]] std::string shown() const {
    std::string text;
    for (char byte = 0; ::read(screen_, &byte, 1) == 1;) text += byte;
    return text;
  }

 private:
  int screen_;
};

TEST_F(RunCommand, LongRunDrawsAndErasesAProgressBarOnATerminal) {
  const Terminal terminal;
  const Outcome outcome = shell(std::string(slow_run) + " --json 2>" + terminal.path());
  ASSERT_EQ(outcome.status, 0);
  const std::string shown = terminal.shown();
  EXPECT_THAT(shown, ContainsRegex(R"(\[#*\.*\] +[0-9]+%  step [0-9]+ of 5000)"));
  EXPECT_THAT(shown, EndsWith("   \r"));
  EXPECT_TRUE(json::accept(outcome.out));
}

TEST_F(RunCommand, LongRunDrawsNoProgressBarInAFile) {
  const Outcome outcome = shell(slow_run);
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.err, "");
}

using ShippedScene = RunCommand;

TEST_F(ShippedScene, EveryOneRuns) {
  const Outcome outcome = shell(R"(for scene in "$scenes"/*; do cairn run "$scene" || exit; done)");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
}

TEST_F(ShippedScene, StackRestsWithOneCircleOnTheOther) {
  const json end = report(R"("$scenes/stack.json")");
  EXPECT_EQ(end.at("awake"), 0);
  EXPECT_NEAR(end.at("circles").at(0).at("position").at(1), 4, 0.05);
  EXPECT_NEAR(end.at("circles").at(1).at("position").at(1), 4 + 4 + 6, 0.1);
}

TEST_F(ShippedScene, JarMergesItsDropsLosesNoneAndRests) {
  const json drops = json::parse(shell(R"(cat "$scenes/jar.json")").out).at("actions");
  const json end = report(R"("$scenes/jar.json" --steps 1500)");
  int balance = 0;  // A circle of kind k is worth 2^k of kind 0.
  for (const json& drop : drops) balance += 1 << drop.at("spawn").at("kind").get<int>();
  for (const json& circle : end.at("circles")) balance -= 1 << circle.at("kind").get<int>();
  EXPECT_EQ(balance, 0);
  EXPECT_LT(end.at("circles").size(), drops.size() / 2);
  EXPECT_EQ(end.at("awake"), 0);
}

TEST_F(ShippedScene, BilliardBreakMovesEveryBall) {
  const json rack = report(R"("$scenes/billiards.json" --steps 0)").at("circles");
  const json end = report(R"("$scenes/billiards.json")").at("circles");
  ASSERT_EQ(end.size(), 16U);
  for (std::size_t i = 0; i < end.size(); ++i) {
    EXPECT_NE(end[i].at("position"), rack[i].at("position")) << end[i].at("name");
  }
}

TEST_F(ShippedScene, PachinkoBallsAllFallPastThePegs) {
  const json balls = report(R"("$scenes/pachinko.json" --steps 1200)").at("circles");
  ASSERT_EQ(balls.size(), 40U);
  for (const json& ball : balls) EXPECT_LT(ball.at("position").at(1), 40);
}

TEST_F(ShippedScene, PyramidStandsUntilItIsShotAndThenLosesItsTop) {
  const auto top_at = [&](const std::string& steps) {
    const json bodies = report(R"("$scenes/pyramid.json" --steps )" + steps).at("bodies");
    return bodies.back().at("center").at(1).get<double>();
  };
  EXPECT_NEAR(top_at("60"), 9.5, 0.1);
  EXPECT_LT(top_at("600"), 8);
}

TEST_F(ShippedScene, DominoesAllFall) {
  const json dominoes = report(R"("$scenes/dominoes.json" --steps 1200)").at("bodies");
  ASSERT_GT(dominoes.size(), 20U);
  for (const json& domino : dominoes) EXPECT_GT(std::abs(domino.at("angle").get<double>()), 0.5);
}

TEST_F(ShippedScene, JunkAllLandsInTheJar) {
  const json junk = report(R"("$scenes/junk.json" --steps 900)").at("bodies");
  ASSERT_GT(junk.size(), 30U);
  for (const json& piece : junk) {
    EXPECT_NEAR(piece.at("center").at(0), 0, 45);
    EXPECT_NEAR(piece.at("center").at(1), 50, 50);
  }
}

TEST_F(ShippedScene, CarCrossesTheHillsAndTheSeesawAndParksOnItsWheels) {
  const json end = report(R"("$scenes/car.json" --until-rest)");
  const json car = end.at("bodies").at(0);
  EXPECT_GT(car.at("position").at(0), 32);
  EXPECT_NEAR(car.at("angle"), 0, 0.3);
  EXPECT_EQ(end.at("awake"), 0);
}

TEST_F(ShippedScene, BridgeRestsWithItsEndsCarryingAllTheWeight) {
  const json end = report(R"("$scenes/bridge.json" --until-rest)");
  double weight = 0;
  for (const json& body : end.at("bodies")) weight += 10 * body.at("mass").get<double>();
  const auto lift = [](const json& joint) { return joint.at("force").at(1).get<double>(); };
  EXPECT_NEAR(lift(end.at("joints").front()) + lift(end.at("joints").back()), weight, weight / 100);
  EXPECT_EQ(end.at("awake"), 0);
}

TEST_F(ShippedScene, RagdollsComeToRestWithEveryJointWithinItsLimits) {
  const json given = json::parse(shell(R"(cat "$scenes/ragdolls.json")").out).at("joints");
  const json end = report(R"("$scenes/ragdolls.json" --until-rest)");
  ASSERT_EQ(end.at("joints").size(), given.size());
  for (std::size_t i = 0; i < given.size(); ++i) {
    const double angle = end.at("joints").at(i).at("angle");
    EXPECT_GT(angle, given[i].at("limits").at(0).get<double>() - 0.02) << given[i];
    EXPECT_LT(angle, given[i].at("limits").at(1).get<double>() + 0.02) << given[i];
  }
  EXPECT_EQ(end.at("awake"), 0);
}

TEST_F(ShippedScene, WreckingBallFellsATowerThatStoodUntilThen) {
  const auto roof_at = [&](const std::string& steps) {
    const json bodies = report(R"("$scenes/wrecking_ball.json" --steps )" + steps).at("bodies");
    return bodies.back().at("center").at(1).get<double>();
  };
  EXPECT_NEAR(roof_at("90"), 10.35, 0.1);
  EXPECT_LT(roof_at("600"), 5);
}

}  // namespace
}  // namespace cairn::app
