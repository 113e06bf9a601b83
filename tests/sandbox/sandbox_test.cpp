#include <algorithm>

#include "support/matchers.hpp"
#include "visitor.hpp"

namespace cairn::games::sandbox {
namespace {

using test::is_near;
using testing::HasSubstr;
using Type = Visitor::Type;

constexpr kit::Screen phone{.size = {390, 780}, .touch = true};

/// No gravity, so that a circle stays where it is put.
constexpr std::string_view table = R"({"bounds": {"min": [0, 0], "max": [100, 100]},
  "circles": [{"position": [20, 50], "radius": 4}, {"position": [60, 80], "radius": 5}]})";

TEST(Sandbox, RefusesWhatAPlaybackRefuses) {
  constexpr std::string_view bad = R"({"actions": [{"step": 9, "remove": "ghost"}]})";
  const Result<kit::GameInfo> sandbox = info(scene_of(bad), "bad");
  ASSERT_FALSE(sandbox.ok());
  EXPECT_EQ(sandbox.error().message, scene::Playback::start(scene_of(bad)).error().message);
}

TEST(Sandbox, ShowsTheStepTheTimeAndWhatIsAwake) {
  Visitor visitor(table);
  visitor.tap("KeyS", 6);
  EXPECT_THAT(visitor.words(),
              testing::ContainsRegex("Step 6 · 0.10 s · 2 of 2 awake · [0-9]+.[0-9]+ ms a step"));
}

TEST(Sandbox, EachSwitchChangesThePictureAndNotTheWorld) {
  Visitor visitor(R"({"gravity": [0, -250], "bounds": {"min": [0, 0], "max": [100, 100]},
    "circles": [{"position": [20, 4], "radius": 4},
                {"position": [50, 50], "radius": 4, "velocity": [20, 0], "gravity_scale": 0}]})");
  visitor.tap("KeyS", 60);
  const std::uint64_t hash = visitor.hash();
  const auto picture = [&] {
    // The world's part of it ends at the first words.
    const auto items = visitor.cabinet.draw().items();
    return std::vector(items.begin(),
                       std::ranges::find(items, kit::Figure::text, &kit::DrawItem::figure));
  };
  const std::vector<kit::DrawItem> plain = picture();
  for (const char* key : {"KeyC", "KeyV", "KeyZ"}) {
    visitor.tap(key);
    EXPECT_NE(picture(), plain) << key;
    visitor.tap(key);
    EXPECT_EQ(picture(), plain) << key;
  }
  EXPECT_EQ(visitor.hash(), hash);
}

TEST(SandboxToolbar, FitsAnyWidthWithNoButtonOverAnother) {
  for (const bool touch : {false, true}) {
    for (const float width : {200.0F, 320.0F, 390.0F, 700.0F, 960.0F, 3000.0F}) {
      const std::vector<kit::Pad> pads = Toolbar({{width, 700}, touch}, {}).pads;
      ASSERT_EQ(pads.size(), 11U);
      Bounds last{{0, 1000}, {0, 1000}};
      for (const kit::Pad& pad : pads) {
        EXPECT_TRUE(pad.area.min.x >= 0 && pad.area.max.x <= width && pad.area.min.y >= 0);
        EXPECT_GE(pad.area.max.x - pad.area.min.x, 44);
        EXPECT_TRUE(pad.area.min.x >= last.max.x || pad.area.max.y <= last.min.y);
        last = pad.area;
      }
    }
  }
}

TEST(SandboxToolbar, AFingerOnStepTakesOneAndMovesNothingElse) {
  Visitor visitor(table, phone);
  const Bounds view = visitor.cabinet.draw().view;
  const Toolbar toolbar(phone, {});
  const Bounds area = std::ranges::find(toolbar.pads, "Step", &kit::Pad::label)->area;
  const Vec2 place{(area.min.x + area.max.x) / 2, 780 - (area.min.y + area.max.y) / 2};
  visitor.touch(Type::down, place);
  visitor.touch(Type::up, place);
  EXPECT_EQ(visitor.step(), 1);
  EXPECT_EQ(visitor.cabinet.draw().view, view);
}

TEST(SandboxCamera, TheWheelZoomsAboutThePointer) {
  Visitor visitor(table);
  const Vec2 pointer = visitor.on_screen({80, 20});
  const Vec2 other = visitor.on_screen({70, 30});
  visitor.point(Type::move, pointer);
  visitor.cabinet.scroll(4);  // One doubling.
  visitor.tick();
  EXPECT_THAT(visitor.on_screen({80, 20}), is_near(pointer, 0.05F));
  EXPECT_THAT(visitor.on_screen({70, 30}), is_near(pointer + (other - pointer) * 2, 0.05F));
}

TEST(SandboxCamera, APinchKeepsTheWorldUnderBothFingers) {
  Visitor visitor(table, phone);
  const Vec2 left = visitor.on_screen({40, 20});
  const Vec2 right = visitor.on_screen({60, 20});
  visitor.touch(Type::down, left, 1);
  visitor.touch(Type::down, right, 2);
  visitor.touch(Type::move, left - Vec2{50, 0}, 1);
  visitor.touch(Type::move, right + Vec2{30, 0}, 2);
  EXPECT_THAT(visitor.on_screen({40, 20}), is_near(left - Vec2{50, 0}, 0.05F));
  EXPECT_THAT(visitor.on_screen({60, 20}), is_near(right + Vec2{30, 0}, 0.05F));
}

TEST(SandboxCamera, DraggingEmptySpacePansAndFitComesBack) {
  Visitor visitor(table);
  const Vec2 start = visitor.on_screen({80, 20});
  visitor.point(Type::down, start);
  visitor.point(Type::move, start + Vec2{30, -10});
  visitor.point(Type::up, start + Vec2{90, -40});
  visitor.point(Type::move, {5, 100});
  EXPECT_THAT(visitor.on_screen({80, 20}), is_near(start + Vec2{90, -40}, 0.05F));
  visitor.tap("KeyF");
  EXPECT_THAT(visitor.on_screen({80, 20}), is_near(start, 0.05F));
}

TEST(SandboxCamera, KeysPanAndZoom) {
  Visitor visitor(table);
  const auto apart = [&] { return visitor.on_screen({60, 0}).x - visitor.on_screen({40, 0}).x; };
  const float before = apart();
  visitor.hold("Equal", 30);
  EXPECT_NEAR(apart(), 2 * before, 0.1F);
  visitor.hold("ArrowRight", 10);
  EXPECT_LT(visitor.on_screen({50, 50}).x, 960 / 2 - 50);
}

TEST(SandboxCamera, NoAmountOfZoomLosesTheView) {
  Visitor visitor(table);
  for (const float notches : {1e5F, -1e5F, 1e5F}) {
    visitor.cabinet.scroll(notches);
    visitor.hold("ArrowUp", 5);
    const Bounds view = visitor.cabinet.draw().view;
    EXPECT_TRUE(std::isfinite(view.max.x - view.min.x) && view.max.y > view.min.y);
  }
}

TEST(SandboxCamera, StaysOnASceneThatIsFarFromTheOrigin) {
  Visitor visitor(R"({"circles": [{"position": [1e6, 1e6], "radius": 2}]})");
  visitor.tick(10);
  EXPECT_NEAR(visitor.on_screen({1e6, 1e6}).x, 960 / 2.0F, 2);
}

TEST(SandboxCamera, AtFirstShowsWhereAnEmptySceneWillSpawn) {
  Visitor visitor(R"({"actions": [{"step": 3, "spawn": {"position": [900, 700], "radius": 12}}]})");
  visitor.tap("KeyS", 4);
  EXPECT_EQ(visitor.circle(12), (Vec2{900, 700}));
}

TEST(SandboxCamera, FitAndRestartShowWhatIsThereAndWhatIsToCome) {
  for (const char* key : {"KeyF", "KeyR"}) {
    Visitor visitor(R"({"bounds": {"min": [0, 0], "max": [100, 100], "open": ["top"]},
      "circles": [{"position": [50, 10], "radius": 4}, {"position": [50, 400], "radius": 4}],
      "actions": [{"step": 99, "spawn": {"position": [50, 600], "radius": 4}}]})");
    visitor.hold("Equal", 60);
    visitor.hold("ArrowRight", 60);
    visitor.tap(key);
    for (const Vec2 place : {Vec2{0, 0}, Vec2{100, 0}, Vec2{50, 404}, Vec2{50, 604}}) {
      EXPECT_TRUE(visitor.sees(place)) << key << ", " << place.y;
    }
  }
}

TEST(SandboxCamera, FitFollowsWhatHasFlownOutButNotWhatHasFallenForGood) {
  Visitor visitor(R"({"gravity": [0, -600], "bounds": {"min": [0, 0], "max": [100, 100],
    "open": ["top", "bottom"]},
    "circles": [{"position": [20, 50], "radius": 4, "velocity": [0, 1200]},
                {"position": [80, 50], "radius": 5}]})");
  visitor.tap("KeyS", 120);  // They are 1,200 higher and lower.
  visitor.tap("KeyF");
  EXPECT_TRUE(visitor.sees({20, 1250}));
  EXPECT_TRUE(visitor.sees({0, 0}));
  EXPECT_FALSE(visitor.sees({80, -500}));
}

TEST(SandboxHand, MovesACircleWhilePausedInMetresAndInPixels) {
  for (const float unit : {0.03125F, 16.0F}) {
    const std::string size = std::to_string(unit);
    Visitor visitor(R"({"circles": [{"position": [0, 0], "radius": )" + size + "}]}");
    visitor.point(Type::down, visitor.on_screen({unit / 2, 0}));
    visitor.point(Type::move, visitor.on_screen({unit, unit / 4}));
    EXPECT_THAT(visitor.circle(unit), is_near({unit / 2, unit / 4}, unit / 1000));
    EXPECT_EQ(visitor.step(), 0);
  }
}

TEST(SandboxHand, AClickOnAPausedCircleChangesNothing) {
  Visitor visitor(table);
  const std::uint64_t hash = visitor.hash();
  visitor.point(Type::down, visitor.on_screen({21, 51}));
  visitor.point(Type::up, visitor.on_screen({21, 51}));
  EXPECT_EQ(visitor.hash(), hash);
}

TEST(SandboxHand, ThrowsAtThePointersVelocity) {
  Visitor visitor(table);
  visitor.point(Type::down, visitor.on_screen({20, 50}));
  for (float x = 21; x < 30; ++x) visitor.point(Type::move, visitor.on_screen({x, 50}));
  visitor.point(Type::up, visitor.on_screen({30, 50}));
  visitor.tap("KeyS", 20);  // At one unit a step.
  EXPECT_THAT(visitor.circle(4), is_near({50, 50}, 0.05F));
}

TEST(SandboxHand, WhileRunningPushesOthersAndStopsAtTheWall) {
  Visitor visitor(table);
  visitor.tap("Space");
  visitor.point(Type::down, visitor.on_screen({20, 50}));
  visitor.point(Type::move, visitor.on_screen({20, 78}));
  visitor.wait(30);
  visitor.point(Type::move, visitor.on_screen({60, 78}));
  visitor.wait(30);
  EXPECT_GT(length(visitor.circle(5) - Vec2{60, 80}), 5);
  visitor.point(Type::move, visitor.on_screen({-20, 30}));
  visitor.wait(60);
  EXPECT_THAT(visitor.circle(4), is_near({4, 30}, 0.1F));
}

TEST(SandboxHand, LetsGoOfACircleThatTheSceneRemoves) {
  Visitor visitor(R"({"circles": [{"name": "a", "position": [0, 0], "radius": 1}],
    "actions": [{"step": 2, "remove": "a"}]})");
  visitor.point(Type::down, visitor.on_screen({0, 0}));
  visitor.point(Type::move, visitor.on_screen({0.5F, 0}));
  visitor.tap("KeyS", 5);
  visitor.point(Type::up, {9, 99});
  EXPECT_THAT(visitor.words(), HasSubstr("0 of 0 awake"));
  EXPECT_THAT(visitor.words(), testing::Not(HasSubstr("expected")));
}

TEST(SandboxHand, AddsWithTheRightButtonOrTheSwitch) {
  Visitor visitor(table);
  visitor.right_click({80, 20});
  EXPECT_THAT(visitor.words(), HasSubstr("3 of 3 awake"));
  visitor.tap("KeyA");
  for (const Type type : {Type::down, Type::up}) visitor.touch(type, visitor.on_screen({50, 20}));
  EXPECT_THAT(visitor.words(), HasSubstr("4 of 4 awake"));
}

TEST(SandboxHand, AddsNothingBeyondAWallButDoesBeyondAnOpenSide) {
  Visitor visitor(R"({"bounds": {"min": [0, 0], "max": [100, 100], "open": ["top"]}})");
  for (const Vec2 beyond : {Vec2{-2, 50}, Vec2{130, 50}, Vec2{50, -2}}) visitor.right_click(beyond);
  visitor.tap("KeyA");
  for (const Type type : {Type::down, Type::up}) visitor.touch(type, visitor.on_screen({-9, 50}));
  EXPECT_THAT(visitor.words(), HasSubstr("0 of 0 awake"));
  visitor.right_click({50, 102});
  EXPECT_THAT(visitor.words(), HasSubstr("1 of 1 awake"));
}

TEST(SandboxHand, AddsACircleClearOfTheWalls) {
  Visitor visitor(R"({"bounds": {"min": [0, 0], "max": [100, 100]},
    "actions": [{"step": 99, "spawn": {"position": [50, 50], "radius": 4}}]})");
  visitor.right_click({1, 99});
  EXPECT_EQ(visitor.circle(4), (Vec2{4, 96}));
}

TEST(SandboxHand, APinchZoomsAndEditsNothingWhereverItStarts) {
  for (const Vec2 start : {Vec2{20, 50}, Vec2{40, 20}}) {  // On a circle, and on nothing.
    Visitor visitor(table, phone);
    visitor.right_click({80, 20});
    visitor.tap("KeyA");
    visitor.cabinet.set_screen(phone);
    const std::uint64_t hash = visitor.hash();
    const Vec2 first = visitor.on_screen(start);
    const auto width = [&] { return visitor.on_screen({1, 0}).x - visitor.on_screen({0, 0}).x; };
    const float before = width();
    visitor.touch(Type::down, first + Vec2{3, 0}, 1);
    visitor.touch(Type::move, first, 1);
    visitor.touch(Type::down, first + Vec2{60, 0}, 2);
    visitor.touch(Type::move, first - Vec2{30, 0}, 1);
    visitor.touch(Type::move, first + Vec2{90, 0}, 2);
    visitor.touch(Type::up, first + Vec2{90, 0}, 2);
    visitor.touch(Type::up, first - Vec2{40, 0}, 1);
    EXPECT_EQ(visitor.hash(), hash);
    EXPECT_NEAR(width(), 2 * before, 0.01F);
  }
}

}  // namespace
}  // namespace cairn::games::sandbox
