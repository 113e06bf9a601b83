// The pair finder: discs sorted into rows, so that neighbours in space are neighbours in memory.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "cairn/math.hpp"
#include "cells.hpp"
#include "instruction_set.hpp"
#include "radix_sort.hpp"

namespace cairn {

/// All that a circle may touch until the grid is next built.
struct Territory {
  Vec2 center;
  float radius = 0;
};

/// For a run of discs, the later discs that each overlaps.
struct PairList {
  std::vector<std::uint32_t> starts;    ///< Into `partners`: one for each disc, and an end.
  std::vector<std::uint32_t> partners;  ///< Longer than `starts.back()`; the rest is working space.
  std::vector<std::uint32_t> owners;    ///< Beside each partner, the disc that found it.
  bool capped = false;                  ///< Whether some were left out.
};

/// Discs fall into levels by size. A level is cut into rows as tall as its largest disc, and each
/// row is sorted from left to right. Only occupied rows exist, so empty space costs nothing.
struct RowGrid {
  struct Row {
    std::uint32_t number = 0;  ///< Counts upwards, empty rows included.
    std::uint32_t level = 0;
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
  };
  struct Level {
    float largest_radius = 0;
    double rows_per_unit = 0;
    std::uint32_t first_row = 0;
    std::uint32_t end_row = 0;
    std::uint32_t size = 0;
  };

  /// A row is sorted in columns this much narrower than it is tall.
  static constexpr std::uint32_t columns_per_row_height = 4;
  /// The sorted arrays go on this far past the last disc, so that a vector may overhang.
  static constexpr std::uint32_t overhang = 8;

  /// Sorts the discs. All later indices refer to the sorted order.
  void build(std::span<const Territory> discs);
  /// The same, with the levels centred on this radius. Sorted discs then keep their order.
  void build(std::span<const Territory> discs, float middle_radius);

  /// Lists the overlaps between each disc of rows `first_row` to `end_row` and the discs after it.
  ///
  /// Discs heaped on one spot would give a number of pairs that grows with the square. So once a
  /// disc has `pair_cap` partners and lies deep inside two of them, it takes no more.
  void find_pairs(InstructionSet set, std::uint32_t first_row, std::uint32_t end_row,
                  PairList& pairs) const;
  [[nodiscard]] static std::uint32_t pair_cap(const Level& level);

  /// Calls `visit(begin, end, last_column)` for each row of `level` near `box`, until it returns
  /// false. The row's discs that intersect `box` lie in that range and not beyond that column.
  template <class Visit>
  void for_each_run(const Level& level, Bounds box, Visit visit) const;

  /// Replaces `found` with the discs whose squares intersect `box`, at most `limit` of them.
  void find(Bounds box, std::vector<std::uint32_t>& found, std::uint32_t limit) const;

  float typical_radius = 0;  ///< On which the levels are centred.
  std::vector<Keyed> order;  ///< `index` is each sorted disc's place in the input.
  std::vector<float> x;
  std::vector<float> y;
  std::vector<float> radius;
  std::vector<std::uint32_t> column;
  std::vector<Row> rows;
  std::vector<Level> levels;  ///< The level of the median disc is last.

 private:
  struct Cell {
    std::uint32_t level;
    std::uint32_t row;
    std::uint32_t column;
  };

  void assign_levels(std::span<const Territory> discs);
  void sort_by_cell(std::span<const Territory> discs);

  std::vector<Cell> cells_;
  std::vector<Keyed> spare_;
};

template <class Visit>
void RowGrid::for_each_run(const Level& level, Bounds box, Visit visit) const {
  const double margin = level.largest_radius;
  const double columns_per_unit = level.rows_per_unit * columns_per_row_height;
  const std::uint32_t left = cell_of((box.min.x - margin) * columns_per_unit);
  const std::uint32_t right = cell_of((box.max.x + margin) * columns_per_unit);
  const std::uint32_t bottom = cell_of((box.min.y - margin) * level.rows_per_unit);
  const std::uint32_t top = cell_of((box.max.y + margin) * level.rows_per_unit);

  const Row* const end_row = rows.data() + level.end_row;
  const Row* row =
      std::ranges::lower_bound(rows.data() + level.first_row, end_row, bottom, {}, &Row::number);
  for (; row != end_row && row->number <= top; ++row) {
    // Bisection with no branch to mispredict.
    std::uint32_t begin = row->begin;
    for (std::uint32_t span = row->end - begin; span > 1; span -= span / 2) {
      begin += column[begin + span / 2 - 1] < left ? span / 2 : 0;
    }
    if (!visit(begin, row->end, right)) return;
  }
}

}  // namespace cairn
