#include "contour.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <vector>

#include "workloads.hpp"

namespace cairn::test {
namespace {

Contour random_chain(bench::Random& random) {
  Chain chain{.radius = random.uniform(0, 0.2F), .loop = random.below(2) == 0};
  for (int i = 0; i < 12; ++i) {
    chain.points.push_back({random.uniform(-5, 5), random.uniform(-5, 5)});
  }
  return Contour(chain);
}

std::vector<Clearance> nearest(const Contour& contour, Precise2 point, double within) {
  std::vector<Clearance> found;
  contour.for_each_run({point, {}, within}, [&](Range run) {
    contour.for_each_nearest(run, point, within,
                             [&](const Clearance& one) { found.push_back(one); });
  });
  return found;
}

double least_distance(const Contour& contour, Precise2 point) {
  double least = 100;
  for (const std::uint32_t piece : contour.pieces().indices()) {
    least = std::min(least, clearance(contour.piece(piece), point).distance);
  }
  return least;
}

TEST(Contour, HasAFeatureAtTheLeastDistanceOfAnyPiece) {
  bench::Random random(1);
  for (int trial = 0; trial < 2000; ++trial) {
    const Contour chain = random_chain(random);
    const Precise2 point{random.uniform(-8, 8), random.uniform(-8, 8)};
    const std::vector<Clearance> found = nearest(chain, point, 30);
    ASSERT_FALSE(found.empty());
    ASSERT_NEAR(std::ranges::min(found, {}, &Clearance::distance).distance,
                least_distance(chain, point), 1e-9);
  }
}

TEST(Contour, AStraightChainOffersOneFaceEvenAboveAJoin) {
  const Contour floor(Chain{{{0, 0}, {1, 0}, {2, 0}, {3, 0}}});
  for (const double x : {0.9, 1.0, 1.1}) {
    const std::vector<Clearance> found = nearest(floor, {x, 1}, 5);
    ASSERT_FALSE(found.empty());
    for (const Clearance& one : found) EXPECT_EQ(one.normal, (Precise2{0, 1}));
  }
}

TEST(Contour, AProbeArrivesWhenItFirstReachesAnyPiece) {
  bench::Random random(1);
  int arrivals = 0;
  for (int trial = 0; trial < 2000; ++trial) {
    const Contour chain = random_chain(random);
    const Probe probe{{random.uniform(-8, 8), random.uniform(-8, 8)},
                      {random.uniform(-9, 9), random.uniform(-9, 9)},
                      random.uniform(0.01F, 1)};
    if (least_distance(chain, probe.from) <= probe.radius) continue;

    double expected = 2;
    for (const std::uint32_t piece : chain.pieces().indices()) {
      if (const auto hit = arrival(probe, chain.piece(piece))) {
        expected = std::min(expected, hit->time);
      }
    }
    double found = 2;
    chain.for_each_run(probe, [&](Range run) {
      chain.for_each_arrival(run, probe,
                             [&](const Arrival& hit) { found = std::min(found, hit.time); });
    });
    ASSERT_NEAR(found, expected, 1e-9) << "trial " << trial;
    arrivals += found <= 1 ? 1 : 0;
  }
  EXPECT_GT(arrivals, 200);
}

}  // namespace
}  // namespace cairn::test
