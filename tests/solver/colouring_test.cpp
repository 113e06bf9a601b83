#include "colouring.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <set>
#include <vector>

#include "workloads.hpp"

namespace cairn::test {
namespace {

using Fit = Colouring::Fit;

constexpr std::uint32_t body_count = 1000;

class ColouringTest : public testing::Test {
 protected:
  /// Colours the edges, checks all that `assign` promises, and returns the number of bundles.
  std::uint32_t colour(const std::vector<Edge>& edges, Fit fit = Fit::packed) {
    std::vector<std::uint64_t> colours_taken(body_count);
    std::vector<Range> colours;
    colouring_.assign(edges, {}, fit, colours_taken, colours);
    const std::uint32_t bundle_count =
        colours.empty() ? 0 : whole_bundles(colours.back().end) / bundle_width;
    EXPECT_EQ(std::ranges::count(colours_taken, 0U), body_count);

    std::set<std::uint32_t> lanes;
    std::vector<std::set<std::uint32_t>> bodies_in_colour(colours.size());
    for (std::uint32_t number = 0; number < edges.size(); ++number) {
      const Edge edge{edges[number].a, edges[number].b, colouring_.lane(number)};
      EXPECT_TRUE(lanes.insert(edge.lane).second) << "two edges have " << edge.lane;
      const auto own = std::ranges::find_if(
          colours, [&](Range some) { return some.begin <= edge.lane && edge.lane < some.end; });
      std::set<std::uint32_t>& bodies =
          bodies_in_colour.at(static_cast<std::size_t>(own - colours.begin()));
      for (const std::uint32_t body : {edge.a, edge.b}) {
        EXPECT_TRUE(bodies.insert(body).second) << "body " << body << " is twice in a colour";
      }
    }
    std::size_t filled = 0;
    for (const Range some : colours) filled += some.size();
    EXPECT_EQ(filled, edges.size());
    return bundle_count;
  }

 private:
  Colouring colouring_;
};

/// Joins each body but the first to about `neighbours` of the twenty after it.
std::vector<Edge> random_edges(bench::Random& random, std::size_t neighbours) {
  std::vector<Edge> edges;
  for (std::uint32_t a = 1; a < body_count; ++a) {
    for (std::uint32_t b = a + 1; b <= a + 20 && b < body_count; ++b) {
      if (random.below(20) < neighbours) edges.push_back({a, b});
    }
  }
  return edges;
}

TEST_F(ColouringTest, NoEdgesFillNoBundles) { EXPECT_EQ(colour({}), 0); }

TEST_F(ColouringTest, EdgesThatShareNoBodyFillWholeBundles) {
  std::vector<Edge> edges;
  for (std::uint32_t i = 0; i < 5 * bundle_width; ++i) edges.push_back({2 * i, 2 * i + 1});
  EXPECT_EQ(colour(edges), 5);
}

TEST_F(ColouringTest, APileWastesFewLanes) {
  bench::Random random(1);
  for (const std::size_t neighbours : {1U, 3U, 10U}) {
    const std::vector<Edge> edges = random_edges(random, neighbours);
    EXPECT_LT(colour(edges) * bundle_width, edges.size() * 11 / 10);
  }
}

TEST_F(ColouringTest, PackingSavesJarsATenthOfTheirBundlesAndNeverCostsOne) {
  bench::Random random(1);
  std::uint32_t all_packed = 0;
  std::uint32_t all_local = 0;
  for (int jar = 0; jar < 50; ++jar) {
    std::vector<Edge> edges = random_edges(random, 2);
    edges.resize(300);
    const std::uint32_t packed = colour(edges);
    const std::uint32_t local = colour(edges, Fit::local);
    EXPECT_LE(packed, local);
    all_packed += packed;
    all_local += local;
  }
  EXPECT_LT(all_packed, all_local * 9 / 10);
}

TEST_F(ColouringTest, ABoulderWithFiveHundredContactsHasEachInABundleOfItsOwn) {
  std::vector<Edge> edges;
  for (std::uint32_t grain = 1; grain <= 500; ++grain) edges.push_back({0, grain});
  EXPECT_EQ(colour(edges), 500);

  bench::Random random(1);
  for (const Edge& among_grains : random_edges(random, 3)) edges.push_back(among_grains);
  EXPECT_GE(colour(edges), 500);
}

}  // namespace
}  // namespace cairn::test
