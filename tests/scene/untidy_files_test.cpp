#include <gmock/gmock.h>

#include <algorithm>
#include <bit>

#include "loading.hpp"

namespace cairn::scene {
namespace {

// The name has characters of one, two, three and four bytes in UTF-8.
constexpr std::string_view name = "aé€🍒";
constexpr std::string_view clean =
    R"({"circles": [{"name": "aé€🍒", "position": [1, 2], "radius": 3, "kind": 60}]})";
constexpr std::u16string_view clean_utf16 =
    uR"({"circles": [{"name": "aé€🍒", "position": [1, 2], "radius": 3, "kind": 60}]})";
constexpr std::u32string_view clean_utf32 =
    UR"({"circles": [{"name": "aé€🍒", "position": [1, 2], "radius": 3, "kind": 60}]})";

template <class Unit>
std::string encoded(std::basic_string_view<Unit> text, std::endian order) {
  std::string bytes;
  for (const Unit unit : text) {
    std::string little;
    for (std::size_t i = 0; i < sizeof(Unit); ++i) little += static_cast<char>(unit >> (8 * i));
    if (order == std::endian::big) std::ranges::reverse(little);
    bytes += little;
  }
  return bytes;
}

void expect_clean(std::string_view text) {
  ASSERT_EQ(refusal(text), "accepted");
  const NamedCircle circle = parsed(text).circles.at(0);
  EXPECT_EQ(circle.name, name);
  EXPECT_EQ(circle.options.position, (Vec2{1, 2}));
  EXPECT_EQ(circle.options.radius, 3);
  EXPECT_EQ(circle.options.kind, 60);
}

TEST(UntidyFile, MayHaveAUtf8ByteOrderMark) { expect_clean("\xEF\xBB\xBF" + std::string(clean)); }

TEST(UntidyFile, MayBeUtf16OrUtf32InEitherOrderWithOrWithoutAMark) {
  for (const std::endian order : {std::endian::little, std::endian::big}) {
    expect_clean(encoded(clean_utf16, order));
    expect_clean(encoded(clean_utf32, order));
    expect_clean(encoded<char16_t>(u"\uFEFF", order) + encoded(clean_utf16, order));
    expect_clean(encoded<char32_t>(U"\uFEFF", order) + encoded(clean_utf32, order));
  }
}

TEST(UntidyFile, MayHaveCommentsWithAnyLineEnds) {
  for (const std::string_view line_end : {"\n", "\r\n", "\r"}) {
    std::string text = R"(// It's a "jar, [)";
    text.append(line_end).append(R"(/* " ,] */)").append(clean).append(line_end).append("// end");
    expect_clean(text);
  }
}

TEST(UntidyFile, MayHaveTrailingCommas) {
  expect_clean(R"({"circles": [{"name": "aé€🍒", "position": [1, 2,], "radius": 3, "kind": 60, // a
                  }, /* b */ ],})");
}

TEST(UntidyFile, MaySpellAWholeNumberWithAPointOrExponent) {
  expect_clean(R"({"version": 1.0,
                   "circles": [{"name": "aé€🍒", "position": [1, 2], "radius": 3, "kind": 6e1}]})");
}

TEST(UntidyFile, KeepsCommasAndCommentMarksInsideText) {
  const Scene scene =
      parsed(R"({"circles": [{"name": "\",] // /* \\", "position": [0, 0], "radius": 1,}]})");
  EXPECT_EQ(scene.circles.at(0).name, R"(",] // /* \)");
}

TEST(UntidyFile, BrokenUtf16IsRefusedWhereItBreaks) {
  std::u16string text = u"{\n \"";
  text += char16_t{0xD83C};
  EXPECT_EQ(refusal(encoded<char16_t>(text + u"\"}", std::endian::big)),
            "line 2, column 3: expected a whole UTF-16 character");
  EXPECT_EQ(refusal(encoded<char16_t>(u"{}", std::endian::little) + "\n"),
            "line 1, column 3: expected a whole UTF-16 character");
}

TEST(UntidyFile, CharacterThatCannotBeSeenOrPassesForAnotherIsNamed) {
  const auto expect_named = [](std::string_view text, const char* place, const char* character) {
    EXPECT_THAT(refusal(text),
                testing::AllOf(testing::StartsWith(place), testing::HasSubstr(character)));
  };
  expect_named("{\n\u00A0\"hz\": 60}", "line 2, column 1:", "no-break space (U+00A0)");
  expect_named("{\"hz\":\u300060}", "line 1, column 7:", "wide space (U+3000)");
  expect_named("// joined\n\uFEFF{}", "line 2, column 1:", "byte-order mark");
  expect_named("{“hz”: 60}", "line 1, column 2:", "curly quote");
  expect_named("{\"hz”: 60}", "line 1, column 2:", "curly quote");
  expect_named("{\x93hz\x94: 60}", "line 1, column 2:", "an older encoding");
  expect_named(R"({"gravity": [0, −9.8]})", "line 1, column 17:", "minus sign (U+2212)");
  expect_named("{\"hz\u200B\": 60}", "hz", "zero-width space (U+200B); did you mean \"hz\"?");
  expect_named("{\"obstacles\": [{\"shape\": \"box\u00A0\"}]}", "obstacles[0].shape:", "U+00A0");
}

TEST(UntidyFile, NumberWithACommaIsShownWhole) {
  for (const std::string number : {"59,94", "-2,5", "1,000"}) {
    EXPECT_EQ(
        refusal(R"({"hz": )" + number + "}"),
        "line 1, column 8: expected a number as JSON spells them, such as 0.5 or -2e3, found " +
            number);
  }
}

TEST(UntidyFile, KeyOrWordInAnotherCaseIsRefusedWithTheRightSpelling) {
  EXPECT_EQ(refusal(R"({"GRAVITY": [0, 1]})"), R"(GRAVITY: unknown key; did you mean "gravity"?)");
  EXPECT_THAT(refusal(R"({"obstacles": [{"shape": "Box"}]})"),
              testing::ContainsRegex(R"(expected "box".*found the text "Box")"));
}

TEST(UntidyFile, OneThatIsNotPlainTextIsNamedForWhatItIs) {
  using testing::HasSubstr;
  EXPECT_THAT(refusal(R"({\rtf1\ansi \{"hz": 60\}})"), HasSubstr("rich text"));
  EXPECT_THAT(refusal("<!DOCTYPE html>"), HasSubstr("download the raw file"));
  EXPECT_THAT(refusal("```json\n{}\n```"), HasSubstr("Markdown"));
  EXPECT_THAT(refusal(std::string_view("\x1F\x8B\x08\0", 4)), HasSubstr("gzip"));
  EXPECT_THAT(refusal(std::string_view("CAIRNSAV\x01\0", 10)), HasSubstr("a snapshot"));
}

}  // namespace
}  // namespace cairn::scene
