#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <string>

#include "cairn/desktop/picture.hpp"
#include "cairn/kit/draw_list.hpp"

namespace cairn::desktop {
namespace {

using kit::rgb;
constexpr kit::Color black = rgb(0x000000);
constexpr kit::Color white = rgb(0xffffff);
constexpr kit::Color red = rgb(0xff0000);
constexpr kit::Color green = rgb(0x00ff00);
constexpr kit::Color blue = rgb(0x0000ff);
constexpr float pi = std::numbers::pi_v<float>;

/// How much of a picture is red, in pixels, and where. Its y points up, as the view's does.
struct Stain {
  float area = 0;
  Vec2 center{};
  Bounds extent{{1e9F, 1e9F}, {-1e9F, -1e9F}};
};

/// A view 100 units square, on black, with one image: red and green over blue and white.
class Painting : public ::testing::Test {
 protected:
  Painting() { clear(); }

  void clear() { list_.begin({{0, 0}, {100, 100}}, black); }
  void paint(Resolution resolution = {100, 100}) {
    painter_.paint(list_.frame(), resolution, picture_).value();
  }

  [[nodiscard]] kit::Color at(int x, int y) const {
    const int index = (picture_.height - 1 - y) * picture_.width + x;
    return picture_.pixels.at(static_cast<std::size_t>(index));
  }

  /// Paints the list, measures the picture, and clears the list.
  Stain stain(Resolution resolution = {100, 100}) {
    paint(resolution);
    clear();
    Stain found;
    for (int y = 0; y < picture_.height; ++y) {
      for (int x = 0; x < picture_.width; ++x) {
        const float share = static_cast<float>(at(x, y).red) / 255;
        const Vec2 corner{static_cast<float>(x), static_cast<float>(y)};
        found.area += share;
        found.center += (corner + Vec2{0.5F, 0.5F}) * share;
        if (share < 0.5F) continue;
        auto& [min, max] = found.extent;
        min = {std::min(min.x, corner.x), std::min(min.y, corner.y)};
        max = {std::max(max.x, corner.x + 1), std::max(max.y, corner.y + 1)};
      }
    }
    found.center = found.center / found.area;
    return found;
  }

  // NOLINTBEGIN(readability-identifier-naming)
  std::vector<std::byte> image_ = write_png({2, 2, {red, green, blue, white}}).value();
  Painter painter_ = Painter::create(std::array{std::span<const std::byte>(image_)}).value();
  kit::DrawList list_;
  Picture picture_;
  // NOLINTEND(readability-identifier-naming)
};

TEST_F(Painting, CircleHasItsAreaAndMovesByFractionsOfAPixel) {
  for (const float x : {50.0F, 50.1F, 50.35F, 50.8F}) {
    list_.circle({{x, 30}, 12.3F}, {.fill = red});
    const Stain circle = stain();
    EXPECT_NEAR(circle.area, pi * 12.3F * 12.3F, 1);
    EXPECT_LT(length(circle.center - Vec2{x, 30}), 0.02F);
  }
}

TEST_F(Painting, CapsulesAndBoxesHaveTheirAreas) {
  list_.capsule({{20, 20}, {50, 60}, 8}, {.fill = red});
  EXPECT_NEAR(stain().area, 50 * 16 + pi * 64, 2);
  for (const float angle : {0.0F, 0.4F}) {
    list_.box({{20.3F, 30.6F}, {80.3F, 70.6F}, 10, angle}, {.fill = red});
    EXPECT_NEAR(stain().area, 60 * 40 - (4 - pi) * 100, 2);
    list_.box({{20.3F, 30.6F}, {80.3F, 70.6F}, 0, angle}, {.outline = red, .outline_width = 5});
    EXPECT_NEAR(stain().area, 60 * 40 - 50 * 30, 2);
  }
}

TEST_F(Painting, OutlineLiesInsideTheEdgeAndOverTheFill) {
  list_.circle({{50, 50}, 30},
               {.fill = blue, .outline = kit::rgba(0xff000080), .outline_width = 6});
  paint();
  EXPECT_EQ(at(72, 50), blue);
  EXPECT_EQ(at(77, 50), rgb(0x80007f));
  EXPECT_EQ(at(81, 50), black);
}

TEST_F(Painting, MarkTurnsCounterClockwise) {
  list_.circle({{50, 50}, 40, pi / 2}, {.fill = blue, .mark = red});
  const Stain mark = stain();
  EXPECT_NEAR(mark.area, pi * 6.4F * 6.4F, 1);
  EXPECT_LT(length(mark.center - Vec2{50, 74}), 0.02F);
}

TEST_F(Painting, HairlineIsOnePointWideAndWhatIsThinnerIsFainter) {
  list_.capsule({{10, 20.3F}, {90, 20.3F}}, {.fill = red});
  EXPECT_NEAR(stain({200, 200, 1}).area, 160, 1);
  list_.capsule({{10, 20.3F}, {90, 20.3F}}, {.fill = red});
  EXPECT_NEAR(stain({200, 200, 2}).area, 320, 2);
  list_.box({{10, 20}, {90, 20.25F}}, {.fill = red});
  EXPECT_NEAR(stain().area, 20, 0.5);
}

TEST_F(Painting, ConcavePolygonHasItsAreaAndItsOutline) {
  constexpr std::array<Vec2, 4> arrowhead{{{10, 10}, {50, 90}, {90, 10}, {50, 40}}};
  list_.polygon(arrowhead, {.fill = red});
  EXPECT_NEAR(stain().area, 80 * 80 / 2.0 - 80 * 30 / 2.0, 3);

  list_.polygon(arrowhead, {.fill = red, .outline = green, .outline_width = 4});
  paint();
  EXPECT_EQ(at(50, 30), black);
  EXPECT_EQ(at(50, 42), green);
  EXPECT_EQ(at(50, 60), red);
}

TEST_F(Painting, RoundedConcavePolygonHasItsAreaAndOneShadeAllThrough) {
  // Five corners of this L become quarter circles, and at the sixth two sides overlap.
  const Polygon ell{{{20, 20}, {80, 20}, {80, 50}, {50, 50}, {50, 80}, {20, 80}}, 8};
  const auto area = [](float radius) { return 2700 + radius * (240 + (1.25F * pi - 1) * radius); };
  list_.shape(ell, {.fill = red});
  EXPECT_NEAR(stain().area, area(8), 3);
  list_.shape(ell, {.outline = red, .outline_width = 3});
  EXPECT_NEAR(stain().area, area(8) - area(5), 3);

  list_.shape(ell, {.fill = kit::rgba(0xff000080)});
  paint();
  for (int i = 15; i < 57; ++i) EXPECT_EQ(at(i, i), rgb(0x800000)) << i;
  EXPECT_EQ(at(12, 12), black);
  EXPECT_EQ(at(60, 60), black);
}

TEST_F(Painting, StarIsHollowByTheEvenOddRule) {
  list_.polygon(std::array<Vec2, 5>{{{50, 90}, {74, 18}, {12, 62}, {88, 62}, {26, 18}}},
                {.fill = red});
  paint();
  EXPECT_EQ(at(50, 50), black);
  EXPECT_EQ(at(50, 72), red);
}

TEST_F(Painting, ViewIsCentredAndCutsItemsOff) {
  list_.circle({{50, 50}, 500}, {.fill = red});
  EXPECT_EQ(stain({150, 50}).extent, (Bounds{{50, 0}, {100, 50}}));
  EXPECT_EQ(at(0, 0), black);
}

TEST_F(Painting, ClearBackgroundKeepsColoursUnmultiplied) {
  list_.begin({{0, 0}, {100, 100}});
  list_.circle({{50, 50}, 20}, {.fill = kit::rgba(0xff000080)});
  paint();
  EXPECT_EQ(at(50, 50), kit::rgba(0xff000080));
  EXPECT_EQ(at(0, 0), kit::Color{});
}

TEST_F(Painting, SpriteMirrorsAndTurns) {
  const auto quarters = [&](Vec2 size, float angle) {
    list_.sprite({.position = {50, 50}, .size = size, .angle = angle, .pixelated = true});
    stain();
    return std::array{at(49, 50), at(50, 50), at(49, 49), at(50, 49)};
  };
  EXPECT_EQ(quarters({40, 40}, 0), (std::array{red, green, blue, white}));
  EXPECT_EQ(quarters({-40, 40}, 0), (std::array{green, red, white, blue}));
  EXPECT_EQ(quarters({40, -40}, 0), (std::array{blue, white, red, green}));
  EXPECT_EQ(quarters({40, 40}, pi / 2), (std::array{green, white, red, blue}));
}

TEST_F(Painting, SpriteFrameIsTintedAndTakesNothingFromItsNeighbours) {
  list_.sprite({.position = {50, 50},
                .size = {40, 40},
                .frame = kit::ImageFrame{1, 1, 1, 1},
                .tint = rgb(0x4080c0)});
  paint();
  EXPECT_EQ(std::ranges::count(picture_.pixels, rgb(0x4080c0)), 40 * 40);
}

TEST_F(Painting, ShrunkenSpriteShowsItsMeanColour) {
  Picture stripes{64, 64};
  for (int i = 0; i < 64 * 64; ++i) stripes.pixels.push_back(i % 4 == 0 ? red : black);
  image_ = write_png(stripes).value();
  painter_ = Painter::create(std::array{std::span<const std::byte>(image_)}).value();
  list_.sprite({.position = {50, 50}, .size = {8, 8}});
  EXPECT_NEAR(stain().area, 8 * 8 / 4.0, 0.5);
}

TEST_F(Painting, CapitalsAreCentredOnTheirPositionAndAligned) {
  const auto extent = [&](kit::Align align) {
    list_.text({.text = "HH", .position = {50, 50}, .size = 20, .align = align});
    return stain().extent;
  };
  const Bounds centred = extent(kit::Align::center);
  EXPECT_EQ(centred.min.y, 50 - 20 * kit::text_baseline);
  EXPECT_EQ(centred.max.y, 50 + 20 * kit::text_baseline);
  EXPECT_NEAR(centred.min.x + centred.max.x, 100, 1);
  EXPECT_NEAR(extent(kit::Align::left).min.x, 52, 1.5);
  EXPECT_NEAR(extent(kit::Align::right).max.x, 48, 1.5);
}

TEST_F(Painting, TextTurnsAndScalesWithoutLosingInk) {
  kit::Text text{.text = "Hé", .position = {50, 50}, .size = 24, .align = kit::Align::left};
  list_.text(text);
  const Stain level = stain();
  list_.text(text);
  EXPECT_NEAR(stain({50, 50}).area, level.area / 4, level.area * 0.01F);

  text.angle = pi / 2;
  list_.text(text);
  const Stain turned = stain();
  EXPECT_NEAR(turned.area, level.area, level.area * 0.01F);
  EXPECT_LT(length(turned.center - text.position - perpendicular(level.center - text.position)), 1);

  text.bold = true;
  list_.text(text);
  EXPECT_GT(stain().area, 1.15F * level.area);
}

TEST_F(Painting, LargePictureHasNoSeamBetweenItsThreads) {
  list_.box({{0, 0}, {50.005F, 100}}, {.fill = red, .opacity = 0.5F});
  paint({1000, 1001});
  for (int y = 1; y < 1000; ++y) ASSERT_EQ(at(100, y), rgb(0x800000)) << y;
}

TEST_F(Painting, ExtremeItemsLeaveTheRestAlone) {
  for (const float size : {1e-30F, 1e30F}) {
    list_.circle({{0, -2 * size}, size}, {.fill = blue, .outline = blue, .mark = blue});
    list_.box({{-size, -size}, {size, size}, 0, size}, {.outline = blue, .outline_width = size});
    list_.polygon(std::array<Vec2, 3>{{{-size, 0}, {size, 0}, {0, size}}}, {.fill = blue});
    list_.sprite({.size = {size, size}, .tint = blue});
    list_.text({.text = "far", .position = {size, 0}, .size = size, .color = blue});
  }
  list_.text({.text = std::string(3000, 'W'), .position = {50, 50}, .size = 300, .color = blue});
  list_.text({.text = {"\xff\0\xc3", 3}, .position = {50, 50}, .size = 20, .color = blue});
  list_.box({{10, 10}, {20, 20}}, {.fill = red});
  list_.status().value();
  EXPECT_EQ(stain().area, 100);
}

TEST_F(Painting, RefusalsNameTheirCauseAndKeepThePicture) {
  paint({3, 2});
  const auto fault = [&](Resolution size) { return painter_.paint(list_.frame(), size, picture_); };
  EXPECT_EQ(fault({0, 10}).error().field, "resolution");
  EXPECT_EQ(fault({10, max_picture_side + 1}).error().field, "resolution");
  EXPECT_EQ(fault({10, 10, 0}).error().field, "resolution.ratio");
  EXPECT_EQ(painter_.paint({}, {}, picture_).error().field, "view");
  list_.sprite({.image = 1});
  EXPECT_EQ(fault({10, 10}).error().field, "sprite.image");
  EXPECT_EQ(picture_.pixels, std::vector(6, black));

  const std::span<const std::byte> whole(image_);
  EXPECT_EQ(Painter::create(std::array{whole, whole.first(40)}).error().field, "images[1]");
  EXPECT_FALSE(write_png({2, 2, {red}}));
}

TEST(Png, KeepsEveryPixel) {
  const Picture before{3, 1, {red, kit::rgba(0x12345678), blue}};
  const Picture after = read_png(write_png(before).value()).value();
  EXPECT_EQ(after.width, 3);
  EXPECT_EQ(after.pixels, before.pixels);
}

}  // namespace
}  // namespace cairn::desktop
