// Snapshots of fixtures/yard.json that release 0.1 saved, each beside the circles that it printed.
#include <gtest/gtest.h>

#include <cmath>
#include <fstream>
#include <nlohmann/json.hpp>
#include <string>

#include "command.hpp"

namespace cairn::app {
namespace {

using nlohmann::json;

class SnapshotOf01 : public Command {
 protected:
  [[nodiscard]] json resumed(const std::string& moment, const std::string& options) const {
    const Outcome outcome = shell("cd '" CAIRN_STORED "' && cairn run yard.json --resume yard-" +
                                  moment + "-0.1.cairn --json " + options);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return json::parse(outcome.out);
  }

  /// A later release may print more of a circle than 0.1 did.
  static void expect_as_saved(const json& circles, const std::string& moment) {
    const json saved = json::parse(std::ifstream(CAIRN_STORED "/yard-" + moment + "-0.1.json"));
    ASSERT_EQ(circles.size(), saved.size());
    for (std::size_t i = 0; i < saved.size(); ++i) {
      for (const auto& [key, value] : saved[i].items()) {
        EXPECT_EQ(circles[i].at(key), value) << key << " of circle " << i;
      }
    }
  }
};

TEST_F(SnapshotOf01, ThatSleptStaysAsleepWhereItLies) {
  expect_as_saved(resumed("asleep", "--steps 600").at("circles"), "asleep");
}

TEST_F(SnapshotOf01, ThatWasFallingOpensAsItWas) {
  expect_as_saved(resumed("falling", "--steps 0").at("circles"), "falling");
}

TEST_F(SnapshotOf01, ThatWasFallingComesToRestOnItsObstaclesAndLinks) {
  const json end = resumed("falling", "--until-rest");
  EXPECT_LT(end.at("rest").at("overlap").at("share"), 0.03);
  const auto place = [&](const std::string& name, std::size_t axis) {
    for (const json& circle : end.at("circles")) {
      if (circle.at("name") == name) return circle.at("position").at(axis).get<double>();
    }
    return std::nan("");
  };
  EXPECT_NEAR(place("jumper", 1), 5.5, 0.01);
  // The middle rod is level, and the spring of 2 Hz is stretched by g / ω².
  EXPECT_NEAR(place("bead 2", 0) - place("bead 1", 0), 2, 0.01);
  EXPECT_NEAR(place("bob", 1), 7 - 10 / std::pow(4 * std::acos(-1.0), 2), 0.01);
}

TEST_F(SnapshotOf01, KeepsAwakeCirclesOnAOneWayLedgeOrPassingThroughIt) {
  const Outcome outcome = shell(
      "cd '" CAIRN_STORED "' && cairn run ledge.json --resume ledge-0.1.cairn --steps 60 --json");
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  const json circles = json::parse(outcome.out).at("circles");
  const auto height = [&](std::size_t i) {
    return circles.at(i).at("position").at(1).get<double>();
  };
  EXPECT_NEAR(height(0), 1, 0.02);
  EXPECT_NEAR(height(1), 3, 0.04);
  EXPECT_NEAR(height(2), 1, 0.02);
  EXPECT_LT(height(3), -5);
}

}  // namespace
}  // namespace cairn::app
