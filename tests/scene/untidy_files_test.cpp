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

TEST(UntidyFile, MayHaveAUtf8ByteOrderMark) {
  expect_clean("\uFEFF" + std::string(clean));
  expect_clean("\uFEFF\uFEFF" + std::string(clean));
}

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

TEST(UntidyFile, MayHaveCommentsBetweenAnyTwoTokensAndInAnyEncoding) {
  EXPECT_EQ(parsed("/**/{/***/\"hz\"// caf\xE9\n:/*/\xFF*/30//\r,//\r\n}//").world.hz, 30);
}

TEST(UntidyFile, MayHaveTrailingCommas) {
  expect_clean(R"({"circles": [{"name": "aé€🍒", "position": [1, 2,], "radius": 3, "kind": 60, // a
                  }, /* b */ ],})");
}

TEST(UntidyFile, MaySpellAWholeNumberWithAPointOrExponent) {
  expect_clean(R"({"version": 1.0,
                   "circles": [{"name": "aé€🍒", "position": [1, 2], "radius": 3, "kind": 6e1}]})");
}

TEST(UntidyFile, GivesTheNearestDoubleHoweverANumberIsSpelt) {
  const auto expect_bits = [](const std::string& text, double expected) {
    const Document document = Document::parse(text).value();
    EXPECT_EQ(std::bit_cast<std::uint64_t>(*document.get<double>(Document::root)),
              std::bit_cast<std::uint64_t>(expected))
        << text;
  };
  expect_bits("-0", 0.0);
  expect_bits("-0.0", -0.0);
  expect_bits("0." + std::string(400, '0') + "1", 0.0);
  expect_bits("1e-99999999999", 0.0);
  expect_bits("18446744073709551617", 0x1p64);
  // Half way between two doubles, and then a little more.
  const std::string half_way = "1.00000000000000011102230246251565404236316680908203125";
  expect_bits(half_way, 1.0);
  expect_bits(half_way + std::string(800, '0') + "1", 1 + 0x1p-52);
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
            "line 2, column 3: expected a whole UTF-16 or UTF-32 character");
}

TEST(UntidyFile, CharacterThatCannotBeSeenOrPassesForAnotherIsNamed) {
  const auto expect_named = [](std::string_view text, const char* place, const char* character) {
    EXPECT_THAT(refusal(text),
                testing::AllOf(testing::StartsWith(place), testing::HasSubstr(character)));
  };
  expect_named("{\n\u00A0\"hz\": 60}", "line 2, column 1:", "U+00A0");
  expect_named("// joined\n\uFEFF{}", "line 2, column 1:", "U+FEFF");
  expect_named("{“hz”: 60}", "line 1, column 2:", "U+201C");
  expect_named("{\x93hz\x94: 60}", "line 1, column 2:", R"(found \x93hz\x94)");
  expect_named(R"({"gravity": [0, −9.8]})", "line 1, column 17:", "U+2212");
  expect_named("{\"hz\u200B\": 60}", "hz", "U+200B; did you mean \"hz\"?");
  expect_named("{\"obstacles\": [{\"shape\": \"b\u043Ex\"}]}", "obstacles[0].shape:", "U+043E");
}

TEST(UntidyFile, KeyInAnotherCaseIsRefusedWithTheRightSpelling) {
  EXPECT_EQ(refusal(R"({"GRAVITY": [0, 1]})"), R"(GRAVITY: unknown key; did you mean "gravity"?)");
}

TEST(UntidyFile, MayHaveKeywordsInAnyCaseAndAmongBlanks) {
  const Scene scene = parsed(R"({
      "bounds": {"min": [0, 0], "max": [9, 9], "open": ["Top"], "stop": [" left "]},
      "merge": {"radii": [1, 2], "last": "VANISH\t"},
      "obstacles": [{"shape": " Circle", "center": [0, 0], "radius": 1}],
      "links": [{"type": "ROPE", "a": " A ", "b": [0, 0]}]})");
  EXPECT_EQ(scene.world.walls.top, Wall::open);
  EXPECT_EQ(scene.world.walls.left, Wall::stop);
  EXPECT_EQ(scene.merge.value_or(Tiers{}).last, LastTier::vanish);
  EXPECT_TRUE(std::holds_alternative<Disc>(scene.obstacles.at(0).options.shape));
  EXPECT_EQ(scene.links.at(0).options.type, LinkType::rope);
  EXPECT_EQ(scene.links.at(0).a, " A ") << "a name is no keyword";
  for (const std::string word : {"", " ", "ro pe", "ropes"}) {
    EXPECT_THAT(refusal(R"({"links": [{"type": ")" + word + R"("}]})"),
                testing::StartsWith(R"(links[0].type: expected "rod", "rope" or "spring")"));
  }
}

TEST(UntidyFile, OneThatIsNotJsonShowsHowItStarts) {
  using testing::EndsWith;
  EXPECT_THAT(refusal("<!DOCTYPE html>"), EndsWith("found <!DOCTYPE"));
  EXPECT_THAT(refusal(std::string_view("CAIRNSAV\x01\0", 10)),
              EndsWith(R"(found CAIRNSAV\u0001\u0000)"));
}

}  // namespace
}  // namespace cairn::scene
