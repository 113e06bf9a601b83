// Whatever a user writes stays text, in messages and in JSON.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <string>

#include "command.hpp"

namespace cairn::app {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

using UsersText = Command;

TEST_F(UsersText, CannotSteerTheTerminalOrForgeALineOfAnError) {
  // An escape, a line feed, a stray byte, the one-character escape and the right-to-left override.
  const std::string start = R"(odd=$'é\e[2J\nx\xff\xc2\x9b\xe2\x80\xaez'; )";
  const std::string shown = "é\uFFFD[2J\uFFFDx\uFFFD\uFFFD\uFFFDz";
  for (const char* line :
       {R"(cairn run "$odd")", R"(cairn "$odd")", R"(cairn run fall.json "--$odd")",
        R"(cairn run fall.json --steps "$odd")", R"(cairn run fall.json --simd "$odd")",
        R"(cairn run fall.json --trace "$odd/t")", R"(cairn play "$odd")", R"(cairn replay "$odd")",
        R"(echo '{' >"$odd"; cairn run "$odd")", R"(cairn run fall.json --resume "$odd")",
        R"(cp fall.json "$odd"; cairn run "$odd" --until-rest --steps 1)"}) {
    const Outcome outcome = shell(start + line);
    EXPECT_NE(outcome.status, 0) << line;
    EXPECT_THAT(outcome.err, HasSubstr(shown)) << line;
    EXPECT_THAT(outcome.err + outcome.out, Not(HasSubstr("\x1b"))) << line;
  }
}

TEST_F(UsersText, LeavesAdviceOnALineOfItsOwn) {
  EXPECT_THAT(shell("cairn run").err, testing::EndsWith("\nTry \"cairn run --help\".\n"));
}

TEST_F(UsersText, ComesBackWholeFromJsonWithNoControlCharacterInIt) {
  const std::string names = R"(["é\"\\/🍒,\n", "a\u0000\u001b\u009b\u202e🍒", "plain é,a:b"])";
  json scene;
  for (const json& name : json::parse(names)) {
    scene["circles"].push_back({{"name", name}, {"position", {0, 0}}, {"radius", 1}});
  }
  write("names.json", scene.dump());
  const std::string out = shell("cairn run names.json --json --until-rest --steps 1").out;
  for (std::size_t i = 0; i < 3; ++i) {
    EXPECT_EQ(json::parse(out).at("circles").at(i).at("name"), json::parse(names).at(i));
  }
  EXPECT_EQ(out.find('\n'), out.size() - 1);
  EXPECT_THAT(out, HasSubstr(R"({"name":"plain \u00E9,a:b","kind":0,)"));
  for (const char* raw : {"\x1b", "\xc2\x9b", "\xe2\x80\xae"}) {
    EXPECT_THAT(out, Not(HasSubstr(raw)));
  }
}

}  // namespace
}  // namespace cairn::app
