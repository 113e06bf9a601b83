// Outlines as users give them, and the masses that follow.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "support/matchers.hpp"
#include "world/bodies/yard.hpp"

namespace cairn::test {
namespace {

Body made(const BodyOptions& options) {
  World world = make_world({});
  return body_in(world, add(world, options));
}

Error refusal_of(const BodyOptions& options) {
  World world = make_world({});
  const std::uint64_t before = world.hash();
  const Result<BodyId> id = world.add_body(options);
  EXPECT_EQ(world.hash(), before);
  return id ? Error{.message = "it was accepted"} : id.error();
}

double signed_area(const Polygon& polygon) {
  double twice = 0;
  for (std::size_t i = 0; i < polygon.points.size(); ++i) {
    const Vec2 a = polygon.points[i];
    const Vec2 b = polygon.points[(i + 1) % polygon.points.size()];
    twice += double{a.x} * b.y - double{a.y} * b.x;
  }
  return twice / 2;
}

void expect_exact_cut(const Polygon& polygon) {
  const Result<std::vector<Polygon>> pieces = convex_pieces(polygon);
  ASSERT_TRUE(pieces.ok()) << pieces.error().message;
  double area = 0;
  for (const auto& piece : pieces.value()) {
    const std::size_t count = piece.points.size();
    ASSERT_TRUE(count >= 3 && count <= 8);
    for (std::size_t i = 0; i < count; ++i) {
      const Vec2 at = piece.points[(i + 1) % count];
      ASSERT_GE(signed_area({{piece.points[i], at, piece.points[(i + 2) % count]}}), -1e-9);
    }
    area += signed_area(piece);
  }
  EXPECT_NEAR(area / std::abs(signed_area(polygon)), 1, 1e-6);
}

TEST(BodyMass, OfABoxIsTheTextbooks) {
  const Body body = made({.position = {5, 1}, .shape = Box{{0, 0}, {3, 1}}, .density = 2});
  EXPECT_FLOAT_EQ(body.mass, 6);
  EXPECT_NEAR(body.inertia, 6.0 * (9 + 1) / 12, 1e-9);
  EXPECT_EQ(body.center, (Vec2{6.5F, 1.5F}));
  EXPECT_EQ(body.position, (Vec2{5, 1}));
}

TEST(BodyMass, OfACapsuleIsThatOfABarAndTwoHalfDiscs) {
  const Body body = made({.shape = Segment{{-2, 0}, {2, 0}, 1}});
  EXPECT_FLOAT_EQ(body.mass, 8 + pi);
  EXPECT_NEAR(body.inertia, 8.0 * (16 + 4) / 12 + pi * (0.5 + 4) + 16.0 / 3, 1e-5);
}

TEST(BodyMass, OfARoundedNotchCountsNothingTwice) {
  // Strips along a perimeter of 8, five quarter discs, and a square that two strips share.
  EXPECT_FLOAT_EQ(made({.shape = Polygon{ell().points, 0.5F}}).mass,
                  3 + 4 + 1.25F * pi / 4 - 0.25F);
}

TEST(BodyMass, OfPartsFollowsTheirOwnDensities) {
  const Body body = made({.parts = {{Disc{{0, 0}, 1}}, {Disc{{4, 0}, 1}, 3.0F}}});
  EXPECT_FLOAT_EQ(body.mass, 4 * pi);
  EXPECT_THAT(body.center, is_near({3, 0}, 1e-6F));
  EXPECT_NEAR(body.inertia, pi * (0.5 + 9) + 3 * pi * (0.5 + 1), 1e-4);
}

TEST(BodyOutline, IsTheSameInEitherWindingAndAsEditorsWriteIt) {
  const Polygon untidy{
      {{0, 0}, {0, 1}, {0, 2}, {0, 2}, {1, 2}, {1, 1}, {2, 1}, {2, 0}, {1, 0}, {0, 0}}};
  for (const Polygon& outline : {ell(), untidy}) {
    const Body body = made({.shape = outline});
    EXPECT_FLOAT_EQ(body.mass, 3);
    EXPECT_NEAR(body.inertia, 11.0 / 6, 1e-9);
    EXPECT_THAT(body.center, is_near({5.0F / 6, 5.0F / 6}, 1e-6F));
    EXPECT_EQ(std::get<Polygon>(body.parts[0].shape), outline);
  }
}

TEST(BodyOutline, MayTouchItself) {
  expect_exact_cut({{{0, 0}, {1, 0}, {1, 1}, {2, 1}, {2, 2}, {1, 2}, {1, 1}, {0, 1}}});
  // A frame, with a cut from its outside to its hole.
  expect_exact_cut(
      {{{0, 0}, {4, 0}, {4, 4}, {0, 4}, {0, 0}, {1, 1}, {1, 3}, {3, 3}, {3, 1}, {1, 1}}});
}

TEST(BodyOutline, IsCutIntoConvexPiecesThatFillIt) {
  bench::Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    Polygon star = regular(4 + static_cast<int>(random.below(60)), 1);
    for (Vec2& point : star.points) point = point * random.uniform(0.1F, 3);
    if (trial % 2 == 0) std::ranges::reverse(star.points);
    expect_exact_cut(star);
  }
}

TEST(BodyOutline, TracedPixelByPixelIsCutWhole) {
  bench::Random random(2);
  for (int trial = 0; trial < 50; ++trial) {
    Polygon sprite;
    for (const float side : {-1.0F, 1.0F}) {
      for (int column = -40; column < 40; ++column) {
        const float y = side * static_cast<float>(1 + random.below(4));
        sprite.points.push_back({-side * static_cast<float>(column), y});
        sprite.points.push_back({-side * static_cast<float>(column + 1), y});
      }
    }
    expect_exact_cut(sprite);
  }
}

TEST(BodyOutline, MayHaveTenThousandPoints) {
  Polygon gear = regular(max_polygon_points, 100);
  expect_exact_cut(gear);
  for (std::size_t i = 0; i < gear.points.size(); i += 2) gear.points[i] = gear.points[i] * 0.99F;
  expect_exact_cut(gear);
  gear.points.push_back({100, -0.01F});
  EXPECT_EQ(refusal_of({.shape = gear}).message,
            "shape.points must number from 3 to 10000, not 10001");
}

TEST(BodyOutline, ThatCrossesItselfIsRefusedWithThePlace) {
  const Polygon bow{{{0, 0}, {2, 2}, {2, 0}, {0, 2}}};
  const Error error = refusal_of({.parts = {{Disc{}}, {bow}}});
  EXPECT_EQ(error.code, ErrorCode::bad_shape);
  EXPECT_EQ(error.message,
            "parts[1].shape.points[0] starts a side that crosses the side from points[2]");

  const Polygon eight{{{0, 0}, {1, 1}, {3, 3}, {4, 0}, {1, 1}, {0, 2}}};
  Polygon twice = ell();
  for (const Vec2 point : ell().points) twice.points.push_back(point);
  for (const Polygon& outline : {eight, twice}) {
    EXPECT_THAT(refusal_of({.shape = outline}).message,
                testing::ContainsRegex("^shape.points.[0-9]+. .*crosses"));
  }
}

TEST(BodyOutline, WithNoAreaOrNoNumberIsRefused) {
  EXPECT_EQ(refusal_of({.shape = Polygon{{{0, 0}, {1, 1}, {3, 3}}}}).field, "shape.points");
  EXPECT_EQ(refusal_of({.shape = Segment{{0, 0}, {1, 0}}}).field, "shape.radius");
  EXPECT_EQ(refusal_of({.shape = Chain{ell().points}}).field, "shape");
  EXPECT_EQ(refusal_of({}).field, "shape");
  EXPECT_EQ(refusal_of({.shape = Disc{}, .parts = {{Disc{}}}}).code, ErrorCode::conflict);
  EXPECT_EQ(refusal_of({.parts = {{Disc{}, -1.0F}}}).field, "parts[0].density");
  EXPECT_EQ(refusal_of({.parts = std::vector<Part>(max_parts + 1, {Disc{}})}).field, "parts");
  EXPECT_EQ(refusal_of(crate({}, 1000, 0.001F)).field, "shape");
  const Error error = refusal_of({.shape = Polygon{{{0, 0}, {1, 0}, {NAN, 1}}}});
  EXPECT_EQ(error.code, ErrorCode::not_finite);
  EXPECT_EQ(error.field, "shape.points[2]");
}

TEST(Outline, ThatCrossesItselfOnlyAtItsOwnPointsIsRefused) {
  const Polygon twice_round{
      {{1, 4}, {2, 3}, {3, 3}, {2, 2}, {2, 4}, {1, 4}, {2, 0}, {5, 1}, {3, 5}}};
  const Result<std::vector<Polygon>> pieces = convex_pieces(twice_round);
  ASSERT_FALSE(pieces.ok());
  EXPECT_THAT(pieces.error().message, testing::HasSubstr("crosses itself"));
}

}  // namespace
}  // namespace cairn::test
