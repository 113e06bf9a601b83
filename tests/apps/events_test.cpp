#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <sstream>
#include <string>
#include <vector>

#include "command.hpp"

namespace cairn::app {
namespace {

using nlohmann::json;
using ::testing::ElementsAre;
using ::testing::IsSupersetOf;

class EventsCommand : public Command {
 protected:
  [[nodiscard]] std::vector<json> events(const std::string& arguments) const {
    const Outcome outcome = shell("cairn run --events e " + arguments);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    std::vector<json> lines;
    std::istringstream text(read("e"));
    for (std::string line; std::getline(text, line);) lines.push_back(json::parse(line));
    return lines;
  }

  /// The names of the sensors and obstacles in one sort of event of a shipped scene, in order.
  [[nodiscard]] std::vector<std::string> met(const std::string& scene, const char* type) const {
    std::vector<std::string> names;
    for (const json& event : events("$scenes/" + scene)) {
      if (event.at("event") != type) continue;
      names.push_back(event.value("sensor", event.value("obstacle", "")));
    }
    return names;
  }
};

TEST_F(EventsCommand, NamesBothSidesOfEachEventEvenOnceOneIsGone) {
  write("s.json", R"({"hz": 10, "bounds": {"min": [0, 0], "max": [9, 9]},
      "material": {"restitution": 1},
      "obstacles": [{"name": "zone", "shape": "box", "min": [0, 0], "max": [9, 9], "sensor": true}],
      "circles": [{"name": "a", "position": [2.5, 4], "radius": 1, "velocity": [-10, 0],
                   "report_contacts": true}],
      "actions": [{"step": 3, "remove": "a"},
                  {"step": 3, "spawn": {"name": "b", "position": [5, 5], "radius": 1}}]})");
  EXPECT_EQ(json(events("s.json --steps 9")), json::parse(R"([
      {"step": 1, "event": "entered", "circle": "a", "sensor": "zone"},
      {"step": 2, "event": "impact", "circle": "a", "wall": "left", "speed": 10, "point": [0, 4]},
      {"step": 2, "event": "began", "circle": "a", "wall": "left"},
      {"step": 2, "event": "ended", "circle": "a", "wall": "left"},
      {"step": 4, "event": "entered", "circle": "b", "sensor": "zone"},
      {"step": 4, "event": "left", "circle": "a", "sensor": "zone"}])"));
}

TEST_F(EventsCommand, NamesTheParentsOfAMerge) {
  write("s.json", R"({"merge": {"radii": [1, 2]}, "circles": [
      {"name": "a", "position": [0, 0], "radius": 1}, {"name": "b", "position": [2, 0], "radius": 1}]})");
  EXPECT_EQ(
      json(events("s.json")),
      json::parse(R"([{"step": 1, "event": "merge", "circle": "a", "other": "b", "kind": 0}])"));
}

TEST_F(EventsCommand, ShowsThatTheShippedGamesPlayAsTheyAreDescribed) {
  EXPECT_THAT(met("cut_the_rope.json", "entered"), ElementsAre("star", "goal"));
  EXPECT_THAT(met("platforms.json", "entered"), ElementsAre("coin"));
  EXPECT_THAT(met("platforms.json", "began"), IsSupersetOf({"ground", "ledge", "lift"}));
  EXPECT_THAT(met("pinball.json", "impact"), IsSupersetOf({"left", "arch"}));
}

}  // namespace
}  // namespace cairn::app
