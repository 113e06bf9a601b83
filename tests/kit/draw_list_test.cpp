#include "cairn/kit/draw_list.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <limits>
#include <numbers>
#include <utility>
#include <vector>

namespace cairn::kit {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;

constexpr float nan = std::numeric_limits<float>::quiet_NaN();
constexpr float quarter_turn = std::numbers::pi_v<float> / 2;
constexpr Bounds field{{0, 0}, {100, 100}};
constexpr Paint red{.fill = rgb(0xff0000)};
constexpr Paint blue{.fill = rgb(0x0000ff)};
constexpr std::array<Vec2, 3> triangle{{{1, 2}, {9, 2}, {3, 6}}};

class Drawing : public testing::Test {
 protected:
  void SetUp() override { list.begin(field); }

  [[nodiscard]] std::vector<DrawItem> items() const {
    const DrawFrame frame = list.frame();
    return {frame.items().begin(), frame.items().end()};
  }

  /// Expects that the latest call added nothing, and starts again.
  void expect_refusal(ErrorCode code, std::string_view message) {
    const Status status = list.status();
    ASSERT_FALSE(status.ok()) << message;
    EXPECT_EQ(status.error().code, code) << message;
    EXPECT_EQ(status.error().message, message);
    EXPECT_THAT(items(), IsEmpty());
    EXPECT_EQ(list.frame().point_count + list.frame().text_size, 0U);
    list.begin(field);
  }

  DrawList list;
};

TEST(Colors, ReadAsTheyAreWritten) {
  EXPECT_EQ(rgb(0x102030), (Color{0x10, 0x20, 0x30, 0xff}));
  EXPECT_EQ(rgba(0x10203040), (Color{0x10, 0x20, 0x30, 0x40}));
}

TEST_F(Drawing, ItemsOfEveryFigureKeepTheirOrder) {
  list.text({.text = "a"});
  list.box({.max = {1, 1}}, red);
  list.sprite({});
  list.circle({}, red);
  list.polygon(triangle, red);
  list.capsule({}, red);

  const auto is = [](Figure figure) { return Field(&DrawItem::figure, figure); };
  EXPECT_THAT(items(), ElementsAre(is(Figure::text), is(Figure::box), is(Figure::sprite),
                                   is(Figure::circle), is(Figure::polygon), is(Figure::capsule)));
  EXPECT_TRUE(list.status().ok());
}

TEST_F(Drawing, CapsuleReachesItsRadiusBeyondEachEnd) {
  list.capsule({.from = {5, 10}, .to = {5, 30}, .radius = 2}, red);
  const DrawItem item = items().at(0);
  EXPECT_EQ(item.position, (Vec2{5, 20}));
  EXPECT_EQ(item.half_size, (Vec2{12, 2}));
  EXPECT_EQ(item.corner_radius, 2);
  EXPECT_FLOAT_EQ(item.angle, quarter_turn);
}

TEST_F(Drawing, CornersAreNoRounderThanTheBoxAllows) {
  list.box({.min = {0, 0}, .max = {10, 4}, .corner_radius = 50}, red);
  EXPECT_EQ(items().at(0).corner_radius, 2);
}

TEST_F(Drawing, ManyCirclesTakeThePaintOfTheirKind) {
  const std::array<Vec2, 3> positions{{{1, 2}, {3, 4}, {5, 6}}};
  const std::array radii{1.0F, 2.0F, 3.0F};
  const std::array angles{0.0F, 0.5F, 1.0F};
  const std::array kinds{0, 3, -2};
  list.circles({positions, radii, angles, kinds}, std::array{red, blue});
  const std::vector<DrawItem> at_once = items();

  list.begin(field);
  list.circle({{1, 2}, 1, 0}, red);
  list.circle({{3, 4}, 2, 0.5F}, blue);
  list.circle({{5, 6}, 3, 1}, red);
  EXPECT_EQ(at_once, items());
}

TEST_F(Drawing, TransformScalesThenMovesUntilItIsReplaced) {
  list.set_transform({.offset = {10, 20}, .scale = 2});
  list.polygon(triangle, {.outline = rgb(0), .outline_width = 3});
  list.set_transform();
  list.circle({.position = {1, 2}}, red);

  const DrawItem polygon = items().at(0);
  EXPECT_EQ(polygon.position, (Vec2{20, 28}));
  EXPECT_EQ(polygon.half_size, (Vec2{8, 4}));
  EXPECT_EQ(polygon.outline_width, 6);
  EXPECT_EQ(list.frame().points(polygon)[2], (Vec2{16, 32}));
  EXPECT_EQ(items().at(1).position, (Vec2{1, 2}));
}

TEST_F(Drawing, SpriteFrameStaysInPixelsUnderATransform) {
  list.polygon(triangle, red);
  list.set_transform({.scale = 2});
  list.sprite({.image = 7, .size = {-4, 6}, .frame = ImageFrame{16, 0, 8, 12}});

  const DrawItem sprite = items().at(1);
  EXPECT_EQ(sprite.image, 7U);
  EXPECT_EQ(sprite.half_size, (Vec2{-4, 6}));
  EXPECT_EQ(list.frame().points(sprite)[0], (Vec2{16, 0}));
  EXPECT_EQ(list.frame().points(sprite)[1], (Vec2{8, 12}));
}

TEST_F(Drawing, EachLineOfTextIsAnItemAndBlankLinesKeepTheirSpace) {
  list.text({.text = "één\n\ntwo\n", .position = {50, 50}, .size = 8});
  ASSERT_EQ(items().size(), 2U);
  EXPECT_EQ(list.frame().text(items()[0]), "één");
  EXPECT_EQ(list.frame().text(items()[1]), "two");
  EXPECT_EQ(items()[1].position, (Vec2{50, 30}));
}

TEST_F(Drawing, OpacityScalesAlphaAndIsHeldToItsRange) {
  for (const float opacity : {0.5F, 7.0F, -1.0F, nan}) {
    list.circle({}, {.fill = rgba(0xff0000c8), .opacity = opacity});
  }
  const auto alpha = [](int value) { return Field(&DrawItem::fill, Field(&Color::alpha, value)); };
  EXPECT_THAT(items(), ElementsAre(alpha(100), alpha(200), alpha(0), alpha(0)));
}

TEST_F(Drawing, BadNumbersAddNothingAndAreNamed) {
  using enum ErrorCode;
  list.circle({.position = {nan, 0}}, red);
  expect_refusal(not_finite, "circle.position must be finite");
  list.capsule({.radius = -1}, red);
  expect_refusal(out_of_range, "capsule.size must not be negative");
  list.box({.min = {5, 5}, .max = {4, 6}}, red);
  expect_refusal(out_of_range, "box.size must not be negative");
  list.polygon(std::span(triangle).first(2), red);
  expect_refusal(out_of_range, "polygon.corners must number three or more");
  list.polygon(std::array<Vec2, 3>{{{0, 0}, {1, nan}, {1, 1}}}, red);
  expect_refusal(not_finite, "polygon.corners must be finite");
  list.polygon(triangle, {.outline = rgb(0), .outline_width = -1});
  expect_refusal(out_of_range, "polygon.outline_width must not be negative");
  list.sprite({.frame = ImageFrame{}});
  expect_refusal(not_positive, "sprite.frame must have a width and a height");
  list.text({.text = "a", .angle = nan});
  expect_refusal(not_finite, "text.angle must be finite");
  list.circles({.positions = triangle}, std::array{red});
  expect_refusal(out_of_range, "circles must have spans of one length");
  list.set_transform({.scale = 0});
  expect_refusal(not_positive, "transform.scale must be more than 0");
}

TEST_F(Drawing, RefusalSpoilsNeitherTheRestNorTheView) {
  list.begin({{0, 0}, {0, 0}});
  list.circle({.radius = nan}, red);
  list.circle({}, red);
  EXPECT_EQ(list.status().error().field, "view");
  EXPECT_EQ(list.frame().view, field);
  EXPECT_EQ(items().size(), 1U);
}

TEST_F(Drawing, APolygonsRadiusGrowsItAndScalesWithIt) {
  list.set_transform({.scale = 2});
  list.polygon(triangle, red, 1.5F);
  EXPECT_EQ(items().at(0).half_size, (Vec2{11, 7}));
  EXPECT_EQ(items().at(0).corner_radius, 3);

  list.begin(field);
  list.polygon(triangle, red, -1);
  expect_refusal(ErrorCode::out_of_range, "polygon.radius must not be negative");
  list.shape(Disc{}, red, {.angle = nan});
  expect_refusal(ErrorCode::not_finite, "placement must be finite");
}

TEST_F(Drawing, EachPartOfABodyIsOneItemWhereTheBodyHasTurnedIt) {
  list.body({.position = {10, 20},
             .parts = {{.shape = Box{{0, -1}, {8, 1}, 0.5F}},
                       {.shape = Segment{{0, 0}, {0, 6}, 1}},
                       {.shape = Disc{{-3, 0}, 2}},
                       {.shape = Polygon{{{0, 0}, {4, 0}, {1, 1}, {0, 2}}, 1}}},
             .angle = quarter_turn},
            red);
  const auto is = [](Figure figure, Vec2 position, Vec2 half_size, float corner) {
    return testing::Truly([=](const DrawItem& item) {
      return item.figure == figure && item.corner_radius == corner &&
             length(item.position - position) + length(item.half_size - half_size) < 1e-4F;
    });
  };
  ASSERT_THAT(items(), ElementsAre(is(Figure::box, {10, 24}, {4.5F, 1.5F}, 0.5F),
                                   is(Figure::capsule, {7, 20}, {4, 1}, 1),
                                   is(Figure::circle, {10, 17}, {2, 2}, 2),
                                   is(Figure::polygon, {9, 22}, {2, 3}, 1)));
  EXPECT_EQ(items()[0].angle, quarter_turn);
  EXPECT_LT(length(list.frame().points(items()[3])[1] - Vec2{10, 24}), 1e-4F);
}

TEST_F(Drawing, AChainIsACapsuleForEachSegment) {
  list.shape(Chain{{triangle.begin(), triangle.end()}}, red);
  EXPECT_EQ(items().size(), 2U);
  list.shape(Chain{{triangle.begin(), triangle.end()}, 1, true}, red);
  ASSERT_EQ(items().size(), 5U);
  EXPECT_EQ(items().back().position, (Vec2{2, 4}));
}

TEST_F(Drawing, WithYDownShapesAreMirroredAndSpritesAndTextAreNot) {
  const auto draw = [&](float up) {
    list.set_transform({.offset = {10, 20 * up}, .scale = 2});
    list.circle({{1, 2 * up}, 3, 0.5F * up}, red);
    list.capsule({{1, 2 * up}, {4, 6 * up}, 1}, red);
    list.shape(Polygon{{{1, 2 * up}, {9, 2 * up}, {3, 6 * up}}}, blue, {{5, 7 * up}, up});
    list.sprite({.position = {1, 2 * up}, .size = {4, 6}, .angle = 0.5F * up});
    list.text({.text = "two\nlines", .position = {1, 2 * up}, .angle = 0.5F * up});
    return std::pair(items(), list.frame().points(items().at(2))[2]);
  };
  const auto upward = draw(1);
  list.begin({{0, -100}, {100, 0}}, {}, true);
  EXPECT_EQ(draw(-1), upward);
  EXPECT_EQ(list.frame().view, field);
  EXPECT_TRUE(list.frame().y_down);
  EXPECT_EQ(list.view(), (Bounds{{0, -100}, {100, 0}}));

  list.begin(field);
  EXPECT_EQ(draw(1), upward);
}

TEST_F(Drawing, AFlippedTransformTurnsYOverWhicheverWayItPointed) {
  for (const bool y_down : {false, true}) {
    list.begin(field, {}, y_down);
    list.set_transform({.offset = {10, 20}, .scale = 2, .flip_y = true});
    list.circle({{1, 2}, 3, 1}, red);
    EXPECT_EQ(list.y_down(), !y_down);
    EXPECT_EQ(items().at(0).position, (Vec2{12, y_down ? -16.0F : 16.0F}));
    EXPECT_EQ(items().at(0).angle, y_down ? 1 : -1);
  }
}

}  // namespace
}  // namespace cairn::kit
