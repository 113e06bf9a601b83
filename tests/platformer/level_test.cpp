#include "platformer/level.hpp"

#include <gmock/gmock.h>

#include <string>

namespace cairn::games::platformer {
namespace {

using testing::ElementsAre;

/// Version 1 of the format, with every kind of line. It must always read as it does here.
constexpr std::string_view version_1 = R"(cairn platformer 1
name All of it
night 0.25

# A comment.
start 1 2
goal 9 3
ground 0 2  5 2  5 3  10 3
rock 1 5 2 6.5
ledge 3 4 2
lift 6 5 3  -1 2  4.5
ball 4 2.5 0.5
gate 7 3 4  4.5 2
gems 2 3  3 3
springs 6 3
lanterns 8 3
tip 2 7: Mind: a gap
walk 1 2
jump 2 2
drop 3 2
board 6 5
mount 4 3
)";

void expect_version_1(const Level& level) {
  EXPECT_EQ(level.name, "All of it");
  EXPECT_EQ(std::pair(level.night, level.width), std::pair(0.25F, 10.0F));
  EXPECT_EQ(std::pair(level.start, level.goal), std::pair(Vec2{1, 2}, Vec2{9, 3}));
  EXPECT_THAT(level.grounds.at(0), ElementsAre(Vec2{0, 2}, Vec2{5, 2}, Vec2{5, 3}, Vec2{10, 3}));
  EXPECT_EQ(level.rocks.at(0), (Box{{1, 5}, {2, 6.5F}}));
  EXPECT_THAT(level.platforms.at(0), testing::FieldsAre(Vec2{3, 4}, 2, Vec2{}, 1));
  EXPECT_THAT(level.platforms.at(1), testing::FieldsAre(Vec2{6, 5}, 3, Vec2{-1, 2}, 4.5F));
  EXPECT_THAT(level.balls.at(0), testing::FieldsAre(Vec2{4, 2.5F}, 0.5F));
  EXPECT_THAT(level.gates.at(0), testing::FieldsAre(Vec2{7, 3}, 4, Vec2{4.5F, 2}));
  EXPECT_EQ(level.gems, (std::vector<Vec2>{{2, 3}, {3, 3}}));
  EXPECT_EQ(std::pair(level.springs.at(0), level.lanterns.at(0)),
            std::pair(Vec2{6, 3}, Vec2{8, 3}));
  EXPECT_THAT(level.tips.at(0), testing::FieldsAre(Vec2{2, 7}, "Mind: a gap"));
  EXPECT_THAT(level.route.at(4), testing::FieldsAre(Leg::Move::mount, Vec2{4, 3}));
}

TEST(PlatformerLevel, ReadsVersion1) { expect_version_1(read_level("a.txt", version_1).value()); }

TEST(PlatformerLevel, ReadsTheSameWithAByteOrderMarkCrlfAndTrailingBlanks) {
  std::string text = "\xEF\xBB\xBF";
  for (const char letter : version_1) text += letter == '\n' ? " \t\r\n" : std::string(1, letter);
  expect_version_1(read_level("a.txt", text).value());
}

TEST(PlatformerLevel, BadLineIsRefusedWithItsPlaceAndCause) {
  for (const auto& [line, cause] : std::vector<std::pair<std::string, std::string>>{
           {"gem 1 2", "\"gem\" is not a keyword"},
           {"gems 1 2 3", "gems takes X Y X Y ..."},
           {"ledge 1 2", "ledge takes X Y WIDTH"},
           {"ball 1 2 0,5", "\"0,5\" is not a number"},
           {"ball 1 2 0", "radius must be at least"},
           {"gems 1 9000", "from -500 to 500"},
           {"ground 3 1 2 1", "from left to right"},
           {"ground 1 1 1 1 2 1", "from left to right"},
           {"ground 1 0 2 1", "above y = 0"},
           {"ground 3 1", "at least 0.25 wide"},
           {"rock 2 2 1 3", "at least 0.25 each way"},
           {"ledge 1 2 0", "at least 1 wide"},
           {"lift 1 2 3 4 5 0", "at least 1 second"},
           {"gate 1 2 0 3 4", "at least 1 high"},
           {"night 2", "from 0 to 1"},
           {"tip 1 2 Hello", "tip takes X Y: WORDS"},
           {"start 2 2", "already has a start"}}) {
    const Result<Level> level = read_level("a.txt", std::string(version_1) + line);
    ASSERT_FALSE(level) << line;
    EXPECT_THAT(level.error().message, testing::StartsWith("a.txt:23: "));
    EXPECT_THAT(level.error().message, testing::HasSubstr(cause));
  }
}

TEST(PlatformerLevel, UnplayableWholeIsRefused) {
  const auto refusal = [](const std::string& lines) {
    return read_level("a.txt", std::string("cairn platformer 1\nname A\n").append(lines))
        .error()
        .message;
  };
  EXPECT_THAT(refusal("start 1 1\ngoal 2 1"), testing::HasSubstr("no ground"));
  EXPECT_THAT(refusal("ground 0 1 9 1\nstart 1 1"), testing::HasSubstr("no goal"));
  EXPECT_THAT(refusal("ground 0 1 9 1\nstart 1 1\ngoal 10 1"), testing::StartsWith("a.txt:5: "));
  EXPECT_EQ(read_level("a.txt", "cairn platformer 2").error().code, ErrorCode::too_new);
  EXPECT_EQ(read_level("a.txt", "cairn breakout 1").error().code, ErrorCode::malformed);
}

}  // namespace
}  // namespace cairn::games::platformer
