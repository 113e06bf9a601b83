// Joints in the command's output, events and rest report.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <string>

#include "command.hpp"

namespace cairn::app {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class JointsCommand : public Command {
 protected:
  /// Writes arm.json: a level arm of weight 10, whose centre is at (1, 0), with these keys.
  void write_arm(const std::string& keys) const {
    write("arm.json", R"({"gravity": [0, -10], "bodies": [{"name": "arm", "position": [1, 0],
        "shape": "box", "min": [-1, -0.25], "max": [1, 0.25]}], )" +
                          keys + "}");
  }

  [[nodiscard]] json output(const std::string& arguments) const {
    return json::parse(shell("cairn run --json " + arguments).out);
  }
};

TEST_F(JointsCommand, AWeldReportsTheWeightAndItsMomentWhileAsleep) {
  write_arm(R"("joints": [{"name": "root", "type": "weld", "a": "arm", "point": [0, 0]}])");
  const json end = output("arm.json --until-rest");
  EXPECT_EQ(end.at("rest").at("at_rest"), true);
  const json root = end.at("joints").at(0);
  EXPECT_EQ(root.at("name"), "root");
  EXPECT_NEAR(root.at("force").at(1), 10, 0.05);
  EXPECT_NEAR(root.at("torque"), 10, 0.05);
  EXPECT_NEAR(root.at("point").at(0), 0, 1e-3);
  EXPECT_EQ(root.at("jammed"), false);
}

TEST_F(JointsCommand, OneThatBreaksIsAnEventAndLeavesTheListEmpty) {
  write_arm(
      R"("joints": [{"name": "root", "type": "weld", "a": "arm", "point": [0, 0], "break_torque": 5}])");
  EXPECT_EQ(output("arm.json --steps 9 --events e").at("joints"), json::array());
  const json event = json::parse(read("e"));
  EXPECT_EQ(event.at("event"), "broke");
  EXPECT_EQ(event.at("joint"), "root");
  EXPECT_EQ(event.at("circle"), "arm");
  EXPECT_GT(event.at("torque"), 5);
  EXPECT_FALSE(output("fall.json --steps 1").contains("joints"));
}

TEST_F(JointsCommand, ARunningMotorIsGivenAsTheReasonForUnrest) {
  write_arm(
      R"("joints": [{"name": "shaft", "type": "hinge", "a": "arm", "point": [0, 0], "motor": {"speed": 2}}])");
  const json end = output("arm.json --until-rest --steps 300");
  EXPECT_NEAR(end.at("joints").at(0).at("angle"), 10, 0.05);
  EXPECT_EQ(end.at("rest").at("reason"), R"(1 body is awake, and "shaft" is driven by a motor)");
  EXPECT_EQ(end.at("rest").at("motors"), json::parse(R"([{"index": 0, "joint": "shaft"}])"));
  EXPECT_THAT(shell("cairn run arm.json --until-rest --steps 300").out,
              HasSubstr(R"("shaft" at (0, 0), between "arm" and the world: speed 2)"));
}

TEST_F(JointsCommand, ALinkThatAJointKeepsFromItsLengthIsNamedAsJammed) {
  write_arm(R"("joints": [{"type": "weld", "a": "arm", "point": [0, 0]}],
               "links": [{"name": "stay", "type": "rod", "a": "arm", "b": [1, 5], "length": 3}])");
  const json rest = output("arm.json --until-rest").at("rest");
  EXPECT_EQ(rest.at("at_rest"), false);
  EXPECT_EQ(rest.at("jammed"), true);
  EXPECT_THAT(rest.at("jams"), testing::Contains(json::parse(R"({"index": 0, "link": "stay"})")));
  const Outcome outcome = shell("cairn run arm.json --until-rest");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, HasSubstr(R"("stay" at (1, )"));
  EXPECT_THAT(outcome.err, HasSubstr("jammed"));
}

}  // namespace
}  // namespace cairn::app
