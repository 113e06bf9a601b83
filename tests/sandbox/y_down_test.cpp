// A scene whose y points down looks and answers as its mirror image with y up does. A
// visitor's places are those of the frame, and so those of the mirror image.
#include <cstddef>
#include <string_view>
#include <utility>
#include <vector>

#include "cairn/inspect/draw.hpp"
#include "support/matchers.hpp"
#include "visitor.hpp"

namespace cairn::games::sandbox {
namespace {

constexpr std::string_view with_y_up = R"({"gravity": [0, -100],
  "bounds": {"min": [0, 0], "max": [100, 100], "open": ["top"]},
  "circles": [{"position": [30, 70], "radius": 5}]})";
constexpr std::string_view with_y_down = R"({"y_down": true, "gravity": [0, 100],
  "bounds": {"min": [0, -100], "max": [100, 0], "open": ["top"]},
  "circles": [{"position": [30, -70], "radius": 5}]})";

/// The view's corners, and the places of the words, of the things and of their corners.
std::vector<Vec2> landmarks(Visitor& visitor) {
  const kit::DrawFrame frame = visitor.cabinet.draw();
  std::vector<Vec2> places{frame.view.min, frame.view.max};
  for (const kit::DrawItem& item : frame.items()) {
    if (item.figure != kit::Figure::text && item.fill != inspect::color_of_kind(0)) continue;
    places.push_back(item.position);
    if (item.figure != kit::Figure::polygon) continue;
    places.insert(places.end(), frame.points(item).begin(), frame.points(item).end());
  }
  return places;
}

void expect_alike_after(void (*use)(Visitor&)) {
  Visitor upward(with_y_up);
  Visitor downward(with_y_down);
  const std::vector<Vec2> before = landmarks(upward);
  use(upward);
  use(downward);
  const std::vector<Vec2> expected = landmarks(upward);
  const std::vector<Vec2> found = landmarks(downward);
  EXPECT_NE(expected, before);
  ASSERT_EQ(found.size(), expected.size());
  for (std::size_t i = 0; i < found.size(); ++i) {
    EXPECT_THAT(found[i], test::is_near(expected[i], 0.01F)) << i;
  }
}

TEST(SandboxYDown, KeysAndTheWheelMoveTheViewAsSeen) {
  expect_alike_after([](Visitor& visitor) {
    visitor.hold("ArrowUp", 10);
    visitor.point(Visitor::Type::move, {300, 100});
    visitor.cabinet.scroll(2);
    visitor.tick();
  });
}

TEST(SandboxYDown, ADragIsStoppedByTheFloorAndNotByTheOpenTop) {
  Visitor visitor(with_y_down);
  visitor.point(Visitor::Type::down, visitor.on_screen({30, 70}));
  for (const auto& [pointer, reached] : {std::pair{110.0F, 110.0F}, {-10.0F, 5.0F}}) {
    visitor.point(Visitor::Type::move, visitor.on_screen({50, pointer}));
    EXPECT_THAT(visitor.circle(5), test::is_near({50, reached}, 0.01F));
  }
}

TEST(SandboxYDown, WhatIsAddedStandsUpright) {
  expect_alike_after([](Visitor& visitor) {
    visitor.tap("KeyN", 3);
    visitor.right_click({60, 1});
    visitor.tap("KeyN");
    visitor.right_click({80, 50});
  });
}

}  // namespace
}  // namespace cairn::games::sandbox
