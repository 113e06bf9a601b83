#include "breakout/level.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <string>

#include "breakout/field.hpp"
#include "common/look.hpp"

namespace cairn::games::breakout {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

/// Version 1 of the format, which every later release must go on reading.
const std::string sample =
    "cairn breakout 1\n"
    "name Two rows\n"
    "speed 140\n"
    "\n"
    "# One of each.\n"
    ".. .. .. .. .. .. .. .. .. .. .. .. r1\n"
    "g2 b3 [] y* w= .. .. .. .. .. .. .. ..\n";

std::string with(std::string_view from, std::string_view to, std::string text = sample) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string complaint(const std::string& text) {
  const Result<Level> level = read_level("my.txt", text);
  return level ? "" : level.error().message;
}

void expect_sample(const std::string& text) {
  SCOPED_TRACE(text);
  ASSERT_EQ(complaint(text), "");
  const auto [name, speed, bricks] = read_level("my.txt", text).value();
  EXPECT_EQ(name, "Two rows");
  EXPECT_EQ(speed, 140);
  ASSERT_EQ(bricks.size(), 6U);
  EXPECT_EQ(bricks[0].box.max, field.max);
  EXPECT_EQ(bricks[0].color, hue::coral);
  EXPECT_EQ(bricks[0].strength, 1);
  EXPECT_EQ(bricks[1].box.min, (Vec2{0, 240 - 2 * 7}));
  EXPECT_EQ(bricks[1].strength, 2);
  EXPECT_EQ(bricks[2].strength, 3);
  EXPECT_TRUE(bricks[3].is_stone());
  EXPECT_EQ(bricks[4].prize, Prize::multi_ball);
  EXPECT_EQ(bricks[5].prize, Prize::wide_paddle);
}

TEST(BreakoutLevel, GivesEachCellItsPlaceColourStrengthAndPrize) { expect_sample(sample); }

TEST(BreakoutLevel, ReadsTheSameHoweverAnEditorSavedIt) {
  expect_sample(with("\n", "\r\n"));
  expect_sample(with("\n", "\r"));
  expect_sample(with("\n", " \t\n") + "\n\n");
  expect_sample("\xEF\xBB\xBF" + sample);
  expect_sample(sample.substr(0, sample.size() - 1));
  expect_sample("\n# Caf\xE9\n" + sample);
  EXPECT_EQ(read_level("my.txt", with("Two rows", "Café €")).value().name, "Café €");
  expect_sample(with(" .", "\t."));
  expect_sample(with("140", "140.0"));
  expect_sample(with("cairn breakout", "Cairn Breakout", with("speed", "SPEED", with("g2", "G2"))));
}

TEST(BreakoutLevel, ErrorsNameTheFileTheLineAndTheCause) {
  const auto expect = [](const std::string& text, const char* place, const char* cause) {
    EXPECT_THAT(complaint(text), testing::AllOf(StartsWith(place), HasSubstr(cause)));
  };
  expect(with("b3", "b4"), "my.txt:7: ", "not \"b4\"");
  expect(with("b3", "q1"), "my.txt:7: ", "not \"q1\"");
  expect(with(" r1", ""), "my.txt:6: ", "13 cells in a row, not 12");
  expect(with("r1", "r1 r1"), "my.txt:6: ", "13 cells in a row, not 14");
  expect(with("g2 ", "g2\xC2\xA0"), "my.txt:7: ", R"("g2\xC2\xA0b3")");
  expect(with("140", "1400"), "my.txt:3: ", "from 60 to 300, not \"1400\"");
  expect(with("140", "140,5"), "my.txt:3: ", "\"140,5\" is not a number");
  expect(with(" Two rows", ""), "my.txt:2: ", "name");
  expect(sample + "speed 90\n", "my.txt:8: ", "already has a speed");
  expect(sample + "name Again\n", "my.txt:8: ", "already has a name");
  expect(with("speed", "# speed"), "my.txt:1: ", "no speed");
  expect(with("name", "# name"), "my.txt:1: ", "no name");
  expect(sample.substr(0, sample.find('#')), "my.txt:1: ", "no brick");
  expect(with("breakout", "platformer"), "my.txt:1: ", "\"cairn breakout 1\"");
  expect(std::string("\xFF\xFE"
                     "c\0a\0",
                     6),
         "my.txt:1: ", "UTF-16");
  expect(with("Two", "Caf\xE9"), "my.txt:2: ", "not UTF-8");
  expect("", "my.txt:1: ", "first line");

  std::string tall = sample;
  for (int row = 2; row <= max_rows; ++row) tall += ".. .. .. .. .. .. .. .. .. .. .. .. ..\n";
  expect(tall, "my.txt:26: ", "at most 20 rows");
}

TEST(BreakoutLevel, OneFromALaterReleaseIsTooNew) {
  EXPECT_EQ(read_level("my.txt", with("breakout 1", "breakout 2")).error().code,
            ErrorCode::too_new);
}

TEST(BreakoutLevel, AtLeastFiveAreShippedAndEachIsFasterAndHasBothPrizes) {
  const std::vector<Level> levels = shipped_levels();
  EXPECT_GE(levels.size(), 5U);
  float last_speed = 0;
  for (const Level& level : levels) {
    EXPECT_GT(level.speed, last_speed) << level.name;
    last_speed = level.speed;
    for (const Prize prize : {Prize::multi_ball, Prize::wide_paddle}) {
      EXPECT_GT(std::ranges::count(level.bricks, prize, &Brick::prize), 0) << level.name;
    }
  }
}

}  // namespace
}  // namespace cairn::games::breakout
