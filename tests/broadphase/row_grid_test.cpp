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
#include "tuning.hpp"

namespace cairn::test {
namespace {

/// Places in the grid's input, the lower first, in ascending order.
using Pairs = std::vector<std::pair<std::uint32_t, std::uint32_t>>;

/// Too few to reach the cap.
std::vector<FatDisc> any_discs(auto any_disc) {
  std::vector<FatDisc> discs(static_cast<std::size_t>(any_integer(1, 200)));
  std::ranges::generate(discs, any_disc);
  return discs;
}

FatDisc any_mixed_disc() { return {any_place(1), any_size()}; }

void build(RowGrid& grid, const std::vector<FatDisc>& discs) {
  RowGrid::Sorter sorter;
  grid.build({discs}, sorter);
}

Pairs by_brute_force(const std::vector<FatDisc>& discs) {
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
Pairs by_search(const RowGrid& grid, Discs input, InstructionSet set,
                std::uint32_t rows_in_a_band) {
  Pairs pairs;
  PairList list;
  for (std::uint32_t row = 0; row < grid.rows.size(); row += rows_in_a_band) {
    grid.find_pairs(set, input, {row, std::min(row + rows_in_a_band, size32(grid.rows))}, list);
    RC_ASSERT(!list.capped);
    for (std::uint32_t at = 0; at < list.size; ++at) {
      RC_ASSERT(list.partners[at] > list.owners[at]);
      pairs.emplace_back(std::minmax(grid.order[list.owners[at]], grid.order[list.partners[at]]));
    }
  }
  std::ranges::sort(pairs);
  return pairs;
}

void check_against_brute_force(RowGrid& grid, const std::vector<FatDisc>& discs) {
  build(grid, discs);
  const Pairs expected = by_brute_force(discs);
  const auto rows_in_a_band = static_cast<std::uint32_t>(any_integer(1, 40));
  for (const InstructionSet set : usable_instruction_sets()) {
    RC_LOG() << set.name << '\n';
    RC_ASSERT(by_search(grid, {discs}, set, rows_in_a_band) == expected);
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
  build(grid, {{{}, radius}});
  const auto row_height = static_cast<float>(1 / grid.levels.front().rows_per_unit);
  for (const float cell : {row_height, row_height / RowGrid::columns_per_row_height, 2 * radius}) {
    check_against_brute_force(grid, any_discs([&] { return FatDisc{any_place(cell), radius}; }));
  }
}

RC_GTEST_PROP(RowGrid, FindsTheDiscsWhoseSquaresMeetABox, ()) {
  const std::vector<FatDisc> discs = any_discs(any_mixed_disc);
  const Bounds box = any_box();
  RowGrid grid;
  build(grid, discs);

  std::vector<std::uint32_t> expected;
  for (std::uint32_t i = 0; i < discs.size(); ++i) {
    const FatDisc& disc = discs[grid.order[i]];
    if (intersect(around(disc.center, disc.radius), box)) expected.push_back(i);
  }
  std::vector<std::uint32_t> found;
  grid.search(box, {}, [&](std::uint32_t index) {
    found.push_back(index);
    return true;
  });
  std::ranges::sort(found);
  RC_ASSERT(found == expected);

  std::size_t visits = 0;
  grid.search(box, {}, [&](std::uint32_t) { return ++visits < 2; });
  RC_ASSERT(visits == std::min<std::size_t>(expected.size(), 2));
}

TEST(RowGrid, TheCapBoundsAHeapAndCutsItAlikeOnEveryInstructionSet) {
  constexpr std::uint32_t count = 20'000;
  RowGrid grid;
  const std::vector<FatDisc> heap(count, {{3, 4}, 1});
  build(grid, heap);
  const std::uint32_t most_partners = tuning::pairs_in_a_heap / count + 2 * RowGrid::overhang;

  std::vector<PairList> lists;
  for (const InstructionSet set : usable_instruction_sets()) {
    PairList& list = lists.emplace_back();
    grid.find_pairs(set, {heap}, {0, size32(grid.rows)}, list);
    list.partners.resize(list.size);
    EXPECT_TRUE(list.capped) << set.name;
    EXPECT_GE(list.partners.size(), count) << set.name;
    EXPECT_LE(list.partners.size(), count * most_partners) << set.name;
    EXPECT_TRUE(list.partners == lists.front().partners) << set.name;
  }
}

TEST(RowGrid, EmptySpaceTakesNoRows) {
  RowGrid grid;
  build(grid, {{{0, 0}, 1}, {{1e7F, 1e7F}, 1}});
  EXPECT_EQ(grid.rows.size(), 2);
  build(grid, {});
  EXPECT_TRUE(grid.rows.empty());
}

}  // namespace
}  // namespace cairn::test
