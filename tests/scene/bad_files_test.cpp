#include <gmock/gmock.h>

#include "loading.hpp"

namespace cairn::scene {
namespace {

using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::MatchesRegex;
using ::testing::StartsWith;

std::string with_circle(const std::string& keys) {
  return R"({"circles": [{"position": [0, 0], "radius": 1}, {)" + keys + "}]}";
}

std::string with_obstacle(const std::string& keys) { return R"({"obstacles": [{)" + keys + "}]}"; }

TEST(BadSyntax, IsPlacedAtTheStartOfTheFaultyToken) {
  EXPECT_EQ(refusal("{\n  \"hz\": 60\n  \"sleep\": true\n}"),
            R"(line 3, column 3: expected ',' or '}', found "sleep")");
  EXPECT_EQ(refusal(R"({"gravity": [0 -10]})"),
            "line 1, column 16: expected ',' or ']', found -10");
  EXPECT_EQ(refusal("{hz: 60}"), "line 1, column 2: expected a key in double quotes, found hz");
  EXPECT_EQ(refusal(R"({"hz" = 60})"), "line 1, column 7: expected ':', found =");
  EXPECT_EQ(
      refusal(R"({"hz": 060})"),
      "line 1, column 8: expected a number as JSON spells them, such as 0.5 or -2e3, found 060");
  EXPECT_EQ(refusal("{} {}"), "line 1, column 4: expected the end of the file, found {");
  EXPECT_THAT(refusal(R"({"sleep": tru})"),
              testing::AllOf(StartsWith("line 1, column 11: expected a JSON value"),
                             EndsWith("found tru")));
}

TEST(BadSyntax, IsPlacedAsAnEditorCounts) {
  EXPECT_THAT(refusal("{\r\n\r\n ?"), StartsWith("line 3, column 2:"));
  EXPECT_THAT(refusal("{\r\r ?"), StartsWith("line 3, column 2:"));
  EXPECT_THAT(refusal("\xEF\xBB\xBF{?"), StartsWith("line 1, column 2:"));
  EXPECT_THAT(refusal("/* é€ */ {\"é\": ?"), StartsWith("line 1, column 16:"));
}

TEST(BadSyntax, FileCutShortSaysWhatIsUnfinished) {
  EXPECT_EQ(refusal(R"({"hz": 60)"),
            "line 1, column 10: expected ',' or '}', found the end of the file");
  EXPECT_EQ(refusal(R"({"hz)"),
            "line 1, column 5: expected a closing quote, found the end of the file");
  EXPECT_THAT(refusal("{} /* note"), EndsWith("that */ closes, found the end of the file"));
}

TEST(BadSyntax, FaultInsideTextIsPlacedThere) {
  EXPECT_THAT(refusal("{\"hz: 60\r\n}"), StartsWith("line 1, column 9: expected a closing quote"));
  EXPECT_THAT(refusal(R"({"C:\dir": 1})"), StartsWith("line 1, column 5: "));
  EXPECT_THAT(refusal(R"({"\u12": 1})"), StartsWith("line 1, column 3: expected four hex"));
  EXPECT_THAT(refusal(R"({"\ud83c": 1})"), StartsWith("line 1, column 3: expected both halves"));
  EXPECT_THAT(refusal(R"({"\udf52": 1})"), StartsWith("line 1, column 9: expected both halves"));
}

TEST(BadSyntax, NumberThatJsonForbidsIsShownWhole) {
  for (const std::string number : {".5", "+1", "1.", "1e", "-", "-Infinity", "NaN"}) {
    EXPECT_THAT(refusal(R"({"hz": )" + number + "}"),
                testing::AllOf(StartsWith("line 1, column 8: expected a "),
                               HasSubstr("such as 0.5"), EndsWith("found " + number)));
  }
}

TEST(BadSyntax, CommaWithNothingBeforeItIsNotTrailing) {
  EXPECT_THAT(refusal("{,}"), StartsWith("line 1, column 2:"));
  EXPECT_THAT(refusal(R"({"gravity": [0, 1,,]})"), StartsWith("line 1, column 19:"));
}

TEST(BadSyntax, EmptyBinaryAndLatin1FilesAreNamedAsSuch) {
  EXPECT_EQ(refusal(""), "expected a JSON object, found an empty file");
  EXPECT_EQ(refusal(" // nothing\n"), "expected a JSON object, found an empty file");
  EXPECT_EQ(refusal(std::string_view("{}\0x", 4)),
            R"(line 1, column 3: expected the end of the file, found \u0000x)");
  EXPECT_THAT(refusal(std::string_view("{\0}\0\0\0x\0", 8)), EndsWith(R"(found \u0000x)"));
  EXPECT_EQ(refusal("{\"caf\xE9\": 1}"),
            R"(line 1, column 6: expected text in UTF-8, UTF-16 or UTF-32, found \xe9")");
}

TEST(BadKey, UnknownOneSuggestsTheNearest) {
  EXPECT_EQ(refusal(with_circle(R"("position": [0, 0], "raduis": 1)")),
            R"(circles[1].raduis: unknown key; did you mean "radius"?)");
  EXPECT_THAT(refusal(with_circle(R"("pos": [0, 0])")), HasSubstr(R"(mean "position"?)"));
  EXPECT_THAT(refusal(R"({"GRAVITY": [0, 0]})"), HasSubstr(R"(mean "gravity"?)"));
  EXPECT_THAT(refusal(with_obstacle(R"("shape": "circle", "centre": [0, 0], "radius": 1)")),
              HasSubstr(R"(mean "center"?)"));
}

TEST(BadKey, MissingOneIsNamed) {
  EXPECT_EQ(refusal(with_circle(R"("position": [0, 0])")),
            R"(circles[1]: expected the key "radius")");
  EXPECT_EQ(refusal(with_obstacle(R"("center": [0, 0], "radius": 1)")),
            R"(obstacles[0]: expected the key "shape")");
}

TEST(BadKey, RepeatedOneIsRefused) {
  EXPECT_EQ(refusal(R"({"material": {"friction": 0, "friction": 1}})"),
            "material.friction: expected this key once, found it twice");
}

TEST(BadKey, CannotPutControlCharactersInTheMessage) {
  EXPECT_THAT(refusal(R"({"\u001b[2J": 1})"), StartsWith(R"(\u001b[2J: unknown key)"));
  EXPECT_THAT(refusal("{\"\xC2\x9BJ\": 1}"), StartsWith(R"(\u009bJ: unknown key)"));
}

TEST(BadValue, OfTheWrongTypeSaysWhatWasExpected) {
  EXPECT_EQ(refusal("[]"), "expected an object, found a list of 0");
  EXPECT_EQ(refusal(R"({"hz": "60"})"), R"(hz: expected a number, found the text "60")");
  EXPECT_EQ(refusal(R"({"sleep": 1})"), "sleep: expected true or false, found 1");
  EXPECT_EQ(refusal(R"({"circles": {}})"), "circles: expected a list, found an object");
  EXPECT_EQ(refusal(R"({"gravity": [0, null]})"), "gravity[1]: expected a number, found null");
  EXPECT_EQ(refusal(R"({"gravity": [0, -9, 81]})"),
            "gravity: expected two numbers, as in [0, 1], found a list of 3");
  EXPECT_EQ(refusal(with_circle(R"("kind": 1.5)")),
            "circles[1].kind: expected a whole number, found 1.5");
  EXPECT_EQ(
      refusal(with_obstacle(R"("shape": "disc")")),
      R"(obstacles[0].shape: expected "box", "segment", "circle", "polygon", "chain" or "arc", )"
      R"(found the text "disc")");
}

TEST(BadValue, TooLargeForItsTypeIsRefused) {
  EXPECT_THAT(refusal(R"({"gravity": [0, -1e39]})"),
              StartsWith("gravity[1]: expected a number between"));
  EXPECT_THAT(refusal(R"({"hz": 1e999})"),
              StartsWith("line 1, column 8: expected a number between"));
  EXPECT_THAT(refusal(with_circle(R"("kind": 2147483648)")), HasSubstr("to 2147483647"));
  EXPECT_THAT(refusal(R"({"actions": [{"step": -1}]})"),
              StartsWith("actions[0].step: expected a whole number from 0"));
}

TEST(BadValue, ThatTheEngineRefusesIsGivenItsPath) {
  EXPECT_THAT(refusal(R"({"hz": 5})"), StartsWith("hz: "));
  EXPECT_THAT(refusal(R"({"material": {"friction": -1}})"), StartsWith("material.friction: "));
  EXPECT_THAT(refusal(R"({"bounds": {"min": [1, 1], "max": [0, 0]}})"), StartsWith("bounds"));
  EXPECT_THAT(refusal(R"({"merge": {"radii": [1, 0]}})"), StartsWith("merge.radii"));
  EXPECT_THAT(refusal(with_circle(R"("position": [0, 0], "radius": 0)")),
              StartsWith("circles[1].radius: "));
  EXPECT_THAT(refusal(with_circle(R"("position": [0, 0], "radius": 1, "restitution": 2)")),
              StartsWith("circles[1].restitution: "));
  EXPECT_THAT(refusal(with_obstacle(R"("shape": "circle", "center": [0, 0], "radius": -1)")),
              StartsWith("obstacles[0].radius: "));
}

TEST(BadValue, SideCannotBeBothOpenAndAStop) {
  EXPECT_EQ(
      refusal(R"({"bounds": {"min": [0, 0], "max": [1, 1], "open": ["top"], "stop": ["top"]}})"),
      "bounds.stop[0]: a side cannot be both open and a stop");
}

TEST(BadValue, UserThatANumberCannotHoldExactlyIsNotRounded) {
  for (const std::string user : {"9007199254740993", "-1", "0.5", R"("18446744073709551616")",
                                 R"("-1")", R"("")", R"("0x")", R"("12 ")", "true"}) {
    EXPECT_THAT(refusal(with_circle(R"("position": [0, 0], "radius": 1, "user": )" + user)),
                StartsWith("circles[1].user: expected a whole number from 0 to "
                           "18446744073709551615, which from 2^53 up must be text"));
  }
}

TEST(BadValue, LayersBeyondThe32ndAreRefused) {
  EXPECT_THAT(refusal(with_circle(R"("position": [0, 0], "radius": 1, "mask": "0x100000000")")),
              StartsWith("circles[1].mask: expected a whole number from 0 to 4294967295, or text"));
}

TEST(BadShape, IsPlacedAtThePointAtFault) {
  EXPECT_THAT(
      refusal(with_obstacle(R"("shape": "polygon", "points": [[0,0], [4,0], [0,4], [5,4]])")),
      MatchesRegex(
          R"(obstacles\[0\]\.points\[[13]\]: starts a side that crosses the side from .*)"));
  EXPECT_THAT(refusal(with_obstacle(R"("shape": "chain", "points": [[0, 0], [1]])")),
              StartsWith("obstacles[0].points[1]: expected two numbers"));
  EXPECT_THAT(refusal(with_obstacle(R"("shape": "chain", "points": [[0, 0]])")),
              StartsWith("obstacles[0].points: must number from 2"));
}

TEST(BadLink, IsPlacedAtTheKeyAtFault) {
  const auto with_link = [](const std::string& keys) {
    return refusal(R"({"circles": [{"name": "a", "position": [0, 0], "radius": 1}],
        "obstacles": [{"name": "peg", "shape": "circle", "center": [9, 9], "radius": 1}],
        "links": [{"type": "rod", "a": "a", )" +
                   keys + "}]}");
  };
  EXPECT_EQ(with_link(R"("b": "c")"),
            R"(links[0].b: expected the name of a circle or body, but nothing is called "c")");
  EXPECT_EQ(
      with_link(R"("b": "peg")"),
      R"(links[0].b: expected the name of a circle or body, but an obstacle is called "peg")");
  EXPECT_EQ(with_link(R"("b": "a")"), "links[0].b: must not be the same body as a");
  EXPECT_EQ(
      with_link(R"("b": 1)"),
      "links[0].b: expected the name of a circle or body, or a point such as [0, 1], found 1");
  EXPECT_EQ(with_link(R"("b": [0, 1], "damping": 1)"),
            "links[0].damping: expected only for a spring");
  EXPECT_THAT(with_link(R"("b": [0, 1], "length": -1)"), StartsWith("links[0].length: must be"));
}

TEST(BadAction, SpawnThatTheEngineWouldRefuseIsFoundAtLoad) {
  EXPECT_THAT(refusal(R"({"actions": [{"step": 9999, "spawn": {"position": [0, 0], "radius": 0}},
                                      {"step": 0, "spawn": {"position": [0, 0], "radius": 1}}]})"),
              StartsWith("actions[0].spawn.radius: "));
}

TEST(BadAction, RemovalOfANameThatNothingHasByThenIsFoundAtLoad) {
  EXPECT_EQ(refusal(R"({"actions": [
                {"step": 5, "spawn": {"name": "a", "position": [0, 0], "radius": 1}},
                {"step": 4, "remove": "a"}]})"),
            "actions[1].remove: expected the name of a circle, body, obstacle, link or joint, "
            R"(but nothing is called "a" at step 4)");
  EXPECT_THAT(refusal(R"({"circles": [{"name": "a", "position": [0, 0], "radius": 1}],
                          "actions": [{"step": 1, "remove": "a"}, {"step": 2, "remove": "a"}]})"),
              StartsWith("actions[1].remove: "));
}

TEST(BadAction, MustDoExactlyOneThing) {
  EXPECT_THAT(refusal(R"({"actions": [{"step": 1}]})"),
              StartsWith(R"(actions[0]: expected one of the keys "spawn", "add_obstacle", )"));
  EXPECT_EQ(refusal(R"({"actions": [{"step": 1, "remove": "a", "spawn": {}}]})"),
            R"(actions[0]: expected one change, found both "spawn" and "remove")");
}

TEST(BadName, SharedByTwoThingsAtOnceNamesBoth) {
  EXPECT_EQ(
      refusal(R"({"circles": [{"name": "a", "position": [0, 0], "radius": 1}],
      "obstacles": [{"name": "a", "shape": "circle", "center": [9, 9], "radius": 1}]})"),
      R"(circles[0].name: expected a name of its own, but obstacles[0] is already called "a")");
  EXPECT_THAT(refusal(R"({"circles": [{"name": "a", "position": [0, 0], "radius": 1}],
      "actions": [{"step": 9, "spawn": {"name": "a", "position": [0, 0], "radius": 1}}]})"),
              StartsWith("actions[0].spawn.name: "));
}

TEST(Limit, NewerVersionIsReportedBeforeItsUnknownKeys) {
  EXPECT_EQ(refusal(R"({"fluids": [], "hz": "auto", "version": 2})"),
            "version: this file is version 2, newer than this program's limit of 1");
  EXPECT_EQ(parse(R"({"version": 2})").error().code, ErrorCode::too_new);
}

TEST(Limit, NestingStopsAt32) {
  EXPECT_THAT(refusal(std::string(32, '[') + std::string(32, ']')),
              HasSubstr("expected an object"));
  EXPECT_THAT(refusal(std::string(1'000'000, '[')),
              EndsWith("[0]: nesting is deeper than the limit of 32"));
}

TEST(Limit, TooManyCirclesAreRefusedBeforeTheRestIsParsed) {
  std::string text = R"({"circles": [)";
  for (int i = 0; i < 2'000'001; ++i) text += "{},";
  EXPECT_EQ(refusal(text + "?"), "circles: holds more than the limit of 2,000,000 circles");
}

TEST(Limit, ChainHasAsManyPointsAsTheEngineTakes) {
  Document::Builder builder;
  ASSERT_TRUE(builder.start_object() && builder.string("points") && builder.start_array());
  std::size_t taken = 0;
  while (builder.null()) ++taken;
  EXPECT_EQ(taken, max_chain_points);
  EXPECT_EQ(std::move(builder).finish().error().message,
            "points: holds more than the limit of 10,000,000 points");
}

TEST(Limit, FileSizeStopsAt512MiB) {
  EXPECT_TRUE(check_file_size(536'870'912));
  EXPECT_EQ(check_file_size(536'870'913).error().message, "the file is over the limit of 512 MiB");
}

}  // namespace
}  // namespace cairn::scene
