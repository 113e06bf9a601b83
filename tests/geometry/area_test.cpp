#include "area.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <utility>
#include <vector>

#include "angles.hpp"
#include "outline.hpp"
#include "workloads.hpp"

namespace cairn::test {
namespace {

using Ring = std::vector<Precise2>;

constexpr double unit_disc = std::numbers::pi;

Ring slotted(double gap) {
  return {{0, 0},         {2 + gap, 0}, {2 + gap, 2}, {1 + gap, 2},
          {1 + gap, 0.5}, {1, 0.5},     {1, 2},       {0, 2}};
}

/// A square of side 6 with a hole of side 2, which a slit leads to.
Ring framed() {
  return {{0, 0}, {3, 0}, {3, 2}, {2, 2}, {2, 4}, {4, 4},
          {4, 2}, {3, 2}, {3, 0}, {6, 0}, {6, 6}, {0, 6}};
}

double rounded_rectangle(double width, double height, double radius) {
  return width * height + 2 * (width + height) * radius + unit_disc * radius * radius;
}

/// What the two arcs over the mouth of a gap leave out of a straight rim.
double dimple(double gap, double radius) {
  const double half = gap / 2;
  return gap * radius - half * std::sqrt(radius * radius - half * half) -
         radius * radius * std::asin(half / radius);
}

/// Whichever point the ring starts at, and however it lies.
void expect_size(Ring ring, double radius, double expected) {
  for (std::size_t i = 0; i < ring.size(); ++i) {
    EXPECT_NEAR(area_of(ring, radius).size, expected, 1e-9 * expected) << i;
    Ring slanted = ring;  // Five times as large, with no rounding.
    for (Precise2& point : slanted) point = rotated(point, {3, 4});
    EXPECT_NEAR(area_of(slanted, 5 * radius).size, 25 * expected, 25e-9 * expected) << i;
    std::ranges::rotate(ring, ring.begin() + 1);
  }
}

TEST(RoundedArea, FillsANarrowNotchOnce) {
  const Area area = area_of(slotted(0.1), 0.3);
  EXPECT_NEAR(area.size, rounded_rectangle(2.1, 2, 0.3) - dimple(0.1, 0.3), 1e-9);
  EXPECT_NEAR(area.center.x, 1.05, 1e-9);
  EXPECT_NEAR(area.center.y, 1 - dimple(0.1, 0.3) * 1.3 / area.size, 1e-7);
  EXPECT_NEAR(area.perimeter, 8.1 + 0.6 * (unit_disc + std::asin(1.0 / 6)), 1e-9);
}

TEST(RoundedArea, IsRightForANotchOfAnyWidthUpToTheRoundings) {
  for (const double gap : {0x1p-40, 0x1p-20, 0.25, 0.5}) {
    SCOPED_TRACE(gap);
    expect_size(slotted(gap), 0.25, rounded_rectangle(2 + gap, 2, 0.25) - dimple(gap, 0.25));
  }
  expect_size(slotted(1), 0.25, rounded_rectangle(3, 2, 0.25) - dimple(0.5, 0.25) - 0.5 * 1.5);
}

TEST(RoundedArea, IsRightForARadiusOfAnySize) {
  for (const double radius : {1e-30, 1e-13, 1e-11, 1e-6}) {
    expect_size(framed(), radius, rounded_rectangle(6, 6, radius) - std::pow(2 - 2 * radius, 2));
  }
  expect_size(slotted(1), 1e6, rounded_rectangle(3, 2, 1e6));
}

TEST(RoundedArea, ShrinksAHoleUntilItCloses) {
  expect_size(framed(), 0.25, rounded_rectangle(6, 6, 0.25) - 1.5 * 1.5);
  expect_size(framed(), 1, rounded_rectangle(6, 6, 1));

  const Ring square{{0, 0}, {6, 0}, {6, 6}, {0, 6}};
  EXPECT_NEAR(area_of(framed(), 0.25).second_moment,
              area_of(square, 0.25).second_moment - std::pow(1.5, 4) / 6, 1e-7);
}

TEST(RoundedArea, ClosesTheMouthOfACaveAndLeavesItsHollow) {
  const Ring cave{{0, 0}, {6, 0}, {6, 6}, {3.25, 6}, {3.25, 5}, {5, 5},
                  {5, 1}, {1, 1}, {1, 5}, {2.75, 5}, {2.75, 6}, {0, 6}};
  expect_size(cave, 0.5, rounded_rectangle(6, 6, 0.5) - 3 * 3 - 2 * dimple(0.5, 0.5));
}

TEST(RoundedArea, CountsACornerThatIsPassedTwiceOnce) {
  // The hole has sides of 5, 5 and √2, and an area of 3.5. Rounding leaves a similar triangle.
  const Ring pierced{{0, 0}, {6, 0}, {6, 6}, {0, 6}, {0, 0}, {3, 4}, {4, 3}};
  const double share = 1 - 0.25 * (10 + std::numbers::sqrt2) / 7;
  expect_size(pierced, 0.25, rounded_rectangle(6, 6, 0.25) - 3.5 * share * share);
}

TEST(RoundedArea, KeepsBothRimsOfAWallWithNoThickness) {
  const Ring thin{{0, 0}, {4, 0}, {4, 4}, {0, 4}, {0, 1}, {1, 1},
                  {1, 3}, {3, 3}, {3, 0}, {1, 0}, {1, 1}, {0, 1}};
  expect_size(thin, 0.25, rounded_rectangle(4, 4, 0.25) - 1.5 * 2.5);
}

TEST(RoundedArea, OfATracedDiscIsThatOfALargerDisc) {
  Ring stairs;
  for (int x = 1200; x > -1200; --x) {
    const double y = std::round(std::sqrt(1200.0 * 1200 - (x - 0.5) * (x - 0.5)));
    if (!stairs.empty() && stairs.back().y == y) {
      stairs.pop_back();
    } else {
      stairs.push_back({1.0 * x, y});
    }
    stairs.push_back({x - 1.0, y});
  }
  for (std::size_t i = 0, half = stairs.size(); i < half; ++i) stairs.push_back(stairs[i] * -1);
  for (const double radius : {3.0, 300.0}) {
    const Area area = area_of(stairs, radius);
    EXPECT_NEAR(std::sqrt(area.size / unit_disc), 1200.35 + radius, 0.35);
    EXPECT_LT(length(area.center), 1e-6);
  }
}

/// The stretches of a level line that are inside a ring, or within the radius of one of its sides.
std::vector<std::pair<double, double>> stretches_at(const Ring& ring, double radius, double y) {
  std::vector<std::pair<double, double>> stretches;
  std::vector<double> entries;
  std::vector<double> exits;
  const auto add_crossing = [y](Precise2 a, Precise2 b, std::vector<double>& found) {
    if ((a.y > y) != (b.y > y)) found.push_back(a.x + (y - a.y) * (b.x - a.x) / (b.y - a.y));
  };
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const Precise2 a = ring[i];
    const Precise2 b = ring[(i + 1) % ring.size()];
    add_crossing(a, b, a.y > b.y ? entries : exits);
    const Precise2 out = perpendicular(b - a) * (radius / length(b - a));
    std::vector<double> ends;
    add_crossing(a + out, b + out, ends);
    add_crossing(a - out, b - out, ends);
    for (const Precise2 end : {a, b}) {
      const double square = radius * radius - (y - end.y) * (y - end.y);
      if (square > 0) {
        ends.insert(ends.end(), {end.x - std::sqrt(square), end.x + std::sqrt(square)});
      }
    }
    if (!ends.empty()) stretches.emplace_back(std::ranges::min(ends), std::ranges::max(ends));
  }
  std::ranges::sort(entries);
  std::ranges::sort(exits);
  for (std::size_t i = 0; i < entries.size(); ++i) stretches.emplace_back(entries[i], exits[i]);
  std::ranges::sort(stretches);
  return stretches;
}

/// By level lines that are `pitch` apart.
Area sampled_area(const Ring& ring, double radius, double pitch) {
  const auto [low, high] = std::ranges::minmax(ring, {}, &Precise2::y);
  Area sum;
  for (int row = 0; row * pitch < high.y - low.y + 2 * radius; ++row) {
    const double y = low.y - radius + (row + 0.5) * pitch;
    double reached = -1e9;
    for (const auto& [left, right] : stretches_at(ring, radius, y)) {
      const double from = std::max(left, reached);
      reached = std::max(right, reached);
      const double size = (reached - from) * pitch;
      sum.size += size;
      sum.center = sum.center + Precise2{(from + reached) / 2, y} * size;
      sum.second_moment += size * (y * y + (from * from + from * reached + reached * reached) / 3);
    }
  }
  sum.center = sum.center * (1 / sum.size);
  sum.second_moment -= sum.size * dot(sum.center, sum.center);
  return sum;
}

/// Grown a point at a time. On a coarse grid it often touches itself, and has sides in line.
Ring random_ring(bench::Random& random, bool on_grid) {
  std::vector<Vec2> points{{1, 1}, {5, 1}, {3, 5}};
  for (int attempt = 0; attempt < 80; ++attempt) {
    Vec2 point{random.uniform(0, 6), random.uniform(0, 6)};
    if (on_grid) point = {std::round(point.x), std::round(point.y)};
    const auto place = static_cast<std::ptrdiff_t>(random.below(points.size()));
    const auto at = points.insert(points.begin() + place, point);
    if (outline_of(points, 0).fault) points.erase(at);
  }
  return outline_of(points, 0).ring;
}

TEST(RoundedArea, AgreesWithSamplingForRandomOutlines) {
  bench::Random random(1);
  for (int trial = 0; trial < 120; ++trial) {
    SCOPED_TRACE(trial);
    const Ring ring = random_ring(random, trial % 4 != 0);
    const double radius = 0.125 * (1 << random.below(5));
    const Area area = area_of(ring, radius);
    const Area sampled = sampled_area(ring, radius, 1.0 / 512);
    ASSERT_NEAR(area.size / sampled.size, 1, 3e-4);
    ASSERT_LT(length(area.center - sampled.center), 1e-3);
    ASSERT_NEAR(area.second_moment / sampled.second_moment, 1, 5e-4);
  }
}

}  // namespace
}  // namespace cairn::test
