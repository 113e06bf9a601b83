#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <vector>

#include "packed_hull-inl.hpp"
#include "workloads.hpp"

namespace cairn::test {
namespace {

namespace lanes = cairn::HWY_NAMESPACE;

/// A disc, a capsule or a polygon, rounded or not, about a unit in size.
Hull any_hull(bench::Random& random) {
  const std::size_t count = 1 + random.below(most_hull_points);
  std::vector<Precise2> points;
  for (std::size_t at = 0; at < count; ++at) {
    const double turns =
        (static_cast<double>(at) + random.uniform(0, 0.4F)) / static_cast<double>(count);
    points.push_back(direction(2 * std::numbers::pi * turns));
  }
  const bool is_round = count < 3 || random.below(2) == 0;
  return hull_around(points, is_round ? random.uniform(0.1F, 0.5F) : 0);
}

/// Another hull in each lane, and the same ones as scalar code has them.
struct Placed {
  Placed(bench::Random& random, float spread) {
    for (std::uint32_t lane = 0; lane < lanes::lane_count; ++lane) {
      const Hull local = any_hull(random);
      const Vec2 position{random.uniform(-spread, spread), random.uniform(-spread, spread)};
      const Precise2 heading = direction(random.uniform(-3, 3));
      hulls[lane] = placed(local, {{}, precise(position), heading});
      records[lane] = packed(local, {});
      const std::array values{position.x, position.y, rounded(heading).x, rounded(heading).y,
                              records[lane].radius};
      for (std::size_t field = 0; field < values.size(); ++field) {
        fields[field][lane] = values[field];
      }
    }
  }

  [[nodiscard]] lanes::Hulls in_lanes() const {
    std::array<const PackedHull*, lanes::lane_count> each{};
    std::ranges::transform(records, each.begin(), [](const PackedHull& one) { return &one; });
    const auto field = [&](std::size_t at) { return lanes::load(fields[at].data()); };
    return {each, {field(0), field(1)}, {field(2), field(3)}, field(4)};
  }

  std::array<Hull, lanes::lane_count> hulls{};
  std::array<PackedHull, lanes::lane_count> records{};
  std::array<std::array<float, lanes::lane_count>, 5> fields{};
};

void expect_alike(const lanes::Manifolds& found, std::uint32_t lane, const Manifold& wanted) {
  constexpr double tolerance = 1e-4;
  const auto of = [=](lanes::Floats values) {
    return hwy::HWY_NAMESPACE::ExtractLane(values, lane);
  };
  const auto distance = [&](lanes::Vec2s vectors, Precise2 other) {
    return length(Precise2{of(vectors.x), of(vectors.y)} - other);
  };
  EXPECT_LT(distance(found.normal, wanted.normal), tolerance);
  EXPECT_NEAR(of(found.gap), wanted.gap, tolerance);
  const std::array gaps{of(found.gaps.first), of(found.gaps.second)};
  ASSERT_EQ(std::ranges::count_if(gaps, [](float gap) { return std::isfinite(gap); }),
            wanted.count);
  for (std::uint32_t point = 0; point < wanted.count; ++point) {
    EXPECT_NEAR(gaps[point], wanted.gaps[point], tolerance);
    EXPECT_LT(distance(point == 0 ? found.first : found.second, wanted.points[point]), tolerance);
    EXPECT_NEAR(of(found.rounding), wanted.rounding, tolerance);
  }
}

TEST(PackedHulls, HaveTheManifoldsOfScalarCode) {
  bench::Random random(1);
  std::array<int, 3> seen{};
  for (int trial = 0; trial < 2000 && !HasFailure(); ++trial) {
    const Placed a(random, 0);
    const Placed b(random, 3);
    const lanes::Manifolds found = lanes::collide(a.in_lanes(), b.in_lanes(), lanes::splat(1));
    const lanes::Floats gaps = lanes::separation(a.in_lanes(), b.in_lanes());
    for (std::uint32_t lane = 0; lane < lanes::lane_count; ++lane) {
      const Manifold wanted = collide(a.hulls[lane], b.hulls[lane], 1);
      ++seen.at(wanted.count);
      expect_alike(found, lane, wanted);
      EXPECT_NEAR(hwy::HWY_NAMESPACE::ExtractLane(gaps, lane), wanted.gap, 2e-4);
    }
  }
  EXPECT_GT(std::ranges::min(seen), 50) << "manifolds of no point, of one and of two";
}

}  // namespace
}  // namespace cairn::test
