#include "row_grid.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "broadphase/places.hpp"
#include "extent.hpp"
#include "lists.hpp"

namespace cairn::test {
namespace {

/// Places in the grid's input, the lower first, in ascending order.
using Pairs = std::vector<std::pair<std::uint32_t, std::uint32_t>>;

/// Too few to reach the cap.
std::vector<Territory> any_discs(auto any_disc) {
  std::vector<Territory> discs(static_cast<std::size_t>(any_integer(1, 200)));
  std::ranges::generate(discs, any_disc);
  return discs;
}

Territory any_mixed_disc() { return {any_place(1), any_size()}; }

Pairs by_brute_force(const std::vector<Territory>& discs) {
  Pairs pairs;
  for (std::uint32_t a = 0; a < discs.size(); ++a) {
    for (std::uint32_t b = a + 1; b < discs.size(); ++b) {
      const Vec2 offset = discs[b].center - discs[a].center;
      const float reach = discs[a].radius + discs[b].radius;
      if (dot(offset, offset) <= reach * reach) pairs.emplace_back(a, b);
    }
  }
  return pairs;
}

/// Searches the grid in bands of rows, as threads do.
Pairs by_search(const RowGrid& grid, InstructionSet set, std::uint32_t rows_in_a_band) {
  Pairs pairs;
  PairList list;
  for (std::uint32_t row = 0; row < grid.rows.size(); row += rows_in_a_band) {
    grid.find_pairs(set, row, std::min(row + rows_in_a_band, size32(grid.rows)), list);
    RC_ASSERT(!list.capped);
    for (std::uint32_t i = 0; i + 1 < list.starts.size(); ++i) {
      const std::uint32_t disc = grid.rows[row].begin + i;
      for (std::uint32_t at = list.starts[i]; at < list.starts[i + 1]; ++at) {
        RC_ASSERT(list.partners[at] > disc);
        pairs.emplace_back(
            std::minmax(grid.order[disc].index, grid.order[list.partners[at]].index));
      }
    }
  }
  std::ranges::sort(pairs);
  return pairs;
}

void check_against_brute_force(RowGrid& grid, const std::vector<Territory>& discs) {
  grid.build(discs);
  const Pairs expected = by_brute_force(discs);
  const auto rows_in_a_band = static_cast<std::uint32_t>(any_integer(1, 40));
  for (const InstructionSet set : usable_instruction_sets()) {
    RC_LOG() << set.name << '\n';
    RC_ASSERT(by_search(grid, set, rows_in_a_band) == expected);
  }
}

RC_GTEST_PROP(RowGrid, FindsThePairsOfBruteForceAmongMixedSizesAndOutliers, ()) {
  RowGrid grid;
  check_against_brute_force(grid, any_discs(any_mixed_disc));
  check_against_brute_force(grid, any_discs(any_mixed_disc));  // Over what the first left behind.
}

RC_GTEST_PROP(RowGrid, FindsThePairsOfBruteForceOnTheBordersOfCells, ()) {
  const float radius = any_size();
  RowGrid grid;
  grid.build(std::vector<Territory>{{{}, radius}});
  const auto row_height = static_cast<float>(1 / grid.levels.front().rows_per_unit);
  for (const float cell : {row_height, row_height / RowGrid::columns_per_row_height, 2 * radius}) {
    check_against_brute_force(grid, any_discs([&] { return Territory{any_place(cell), radius}; }));
  }
}

RC_GTEST_PROP(RowGrid, FindsTheDiscsWhoseSquaresMeetABox, ()) {
  const std::vector<Territory> discs = any_discs(any_mixed_disc);
  const Bounds box = any_box();
  RowGrid grid;
  grid.build(discs);

  std::vector<std::uint32_t> expected;
  for (std::uint32_t i = 0; i < discs.size(); ++i) {
    const Territory& disc = discs[grid.order[i].index];
    if (intersect(around(disc.center, disc.radius), box)) expected.push_back(i);
  }
  std::vector<std::uint32_t> found;
  grid.find(box, found, no_index);
  std::ranges::sort(found);
  RC_ASSERT(found == expected);

  grid.find(box, found, 2);
  RC_ASSERT(found.size() == std::min<std::size_t>(expected.size(), 2));
}

TEST(RowGrid, TheCapBoundsAHeapAndCutsItAlikeOnEveryInstructionSet) {
  constexpr std::uint32_t count = 20'000;
  RowGrid grid;
  grid.build(std::vector<Territory>(count, {{3, 4}, 1}));
  const std::uint32_t most_partners = RowGrid::pair_cap(grid.levels.front()) + RowGrid::overhang;

  std::vector<PairList> lists;
  for (const InstructionSet set : usable_instruction_sets()) {
    PairList& list = lists.emplace_back();
    grid.find_pairs(set, 0, size32(grid.rows), list);
    list.partners.resize(list.starts.back());
    EXPECT_TRUE(list.capped) << set.name;
    EXPECT_GE(list.partners.size(), count) << set.name;
    EXPECT_LE(list.partners.size(), count * most_partners) << set.name;
    EXPECT_TRUE(list.partners == lists.front().partners) << set.name;
  }
}

TEST(RowGrid, EmptySpaceTakesNoRows) {
  RowGrid grid;
  grid.build(std::vector<Territory>{{{0, 0}, 1}, {{1e7F, 1e7F}, 1}});
  EXPECT_EQ(grid.rows.size(), 2);
  grid.build({});
  EXPECT_TRUE(grid.rows.empty());
}

}  // namespace
}  // namespace cairn::test
