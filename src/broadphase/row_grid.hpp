// The pair finder: discs sorted into rows, so that neighbours in space are neighbours in memory.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "cairn/filter.hpp"
#include "cairn/math.hpp"
#include "cells.hpp"
#include "extent.hpp"
#include "instruction_set.hpp"
#include "lists.hpp"
#include "radix_sort.hpp"

namespace cairn {

/// A circle with its margin: all that it may touch until its contacts are next found.
struct FatDisc {
  Vec2 center;
  float radius = 0;
  std::uint32_t birth = 0;  ///< Orders those that share a cell.
};

/// Some discs, and a filter for each, or none if all have the default.
struct Discs {
  std::span<const FatDisc> discs;
  std::span<const Filter> filters{};
  /// If any is around a body that does not fill it: that body's thickness, and otherwise 0.
  std::span<const float> cores{};

  [[nodiscard]] Filter filter(std::size_t index) const {
    return filters.empty() ? Filter{} : filters[index];
  }
};

/// The test that the vector code makes, to the bit.
inline bool overlap(Vec2 center, float radius, Vec2 other_center, float other_radius) {
  const Vec2 offset = other_center - center;
  return dot(offset, offset) <= (radius + other_radius) * (radius + other_radius);
}

/// For a run of discs, the later discs that each overlaps.
struct PairList {
  std::uint32_t size = 0;
  std::vector<std::uint32_t> partners;  ///< What lies beyond `size` is working space.
  std::vector<std::uint32_t> owners;    ///< Beside each partner, the disc that found it.
  bool capped = false;                  ///< Whether some were left out.

  /// Calls `visit(disc, later_disc)` for each pair.
  template <class Visit>
  void for_each(Visit visit) const {
    const std::uint32_t* partner = partners.data();
    for (const std::uint32_t owner : std::span(owners).first(size)) visit(owner, *partner++);
  }
};

/// Discs fall into levels by size and family. A level is cut into rows as tall as its largest disc,
/// and each row is sorted from left to right. Only occupied rows exist, so empty space costs
/// nothing.
///
/// The sorted order depends on which discs there are, and not on the order in which they come.
struct RowGrid {
  struct Row {
    std::uint32_t number = 0;  ///< Counts upwards, empty rows included.
    std::uint32_t level = 0;
    Range discs;
  };

  struct Level {
    Filter filter{0, 0};  ///< Meets whatever one of its discs meets.
    float largest_radius = 0;
    double rows_per_unit = 0;
    Range rows{};
    std::uint32_t size = 0;
  };

  /// Working space for sorting, which a grid does not need to keep.
  struct Sorter {
    std::vector<Keyed> keys;
    std::vector<Keyed> spare;
  };

  /// A row is sorted in columns this much narrower than it is tall.
  static constexpr std::uint32_t columns_per_row_height = 4;

  /// The sorted arrays go on this far past the last disc, so that a vector may overhang.
  static constexpr std::uint32_t overhang = 8;

  void reserve(std::size_t count) {
    const auto make_room = [&](auto&... lists) { (lists.reserve(count + overhang), ...); };
    make_room(order, x, y, radius, column);
    rows.reserve(std::min<std::size_t>(count, 1024));
    levels.reserve(4);
  }

  /// Sorts the discs. All later indices refer to the sorted order.
  void build(Discs input, Sorter& sorter);

  /// Lists the overlaps between each disc of some rows and the discs after it, among them some that
  /// do not meet by their filters. `input` is what it was built from.
  ///
  /// Discs heaped on one spot would give a number of pairs that grows with the square. So once a
  /// disc has its share of `tuning::pairs_in_a_heap`, and lies deep inside two partners that it
  /// meets, it takes no more.
  void find_pairs(InstructionSet set, Discs input, Range some_rows, PairList& pairs) const;

  /// Calls `visit(begin, end, last_column)` for each row of `level` near `box`, until it returns
  /// false. The row's discs that intersect `box` lie in that range and not beyond that column.
  template <class Visit>
  bool for_each_run(const Level& level, Bounds box, Visit visit) const;

  /// Calls `visit(index)` for each disc whose square intersects `box`,
  /// until it returns false. With a filter, it skips the levels that it cannot meet.
  template <class Visit>
  bool search(Bounds box, std::optional<Filter> wanted, Visit visit) const;

  std::vector<std::uint32_t> order;  ///< Each sorted disc's place in the input.
  std::vector<float> x;
  std::vector<float> y;
  std::vector<float> radius;
  std::vector<std::uint32_t> column;
  std::vector<Row> rows;
  std::vector<Level> levels;  ///< The level of the typical disc is last.
  Bounds extent{};
  Filter filter{};  ///< Meets whatever one of the discs meets.

 private:
  void begin_row(std::uint32_t level, std::uint32_t number, std::uint32_t first_disc);
};

template <class Visit>
bool RowGrid::for_each_run(const Level& level, Bounds box, Visit visit) const {
  const double margin = level.largest_radius;
  const double columns_per_unit = level.rows_per_unit * columns_per_row_height;
  const std::uint32_t left = cell_of((box.min.x - margin) * columns_per_unit);
  const std::uint32_t right = cell_of((box.max.x + margin) * columns_per_unit);
  const std::uint32_t bottom = cell_of((box.min.y - margin) * level.rows_per_unit);
  const std::uint32_t top = cell_of((box.max.y + margin) * level.rows_per_unit);

  const std::span own = part_of(rows, level.rows);
  // Its number tells where a row is, but for the empty ones, of which there are mostly none.
  const std::uint32_t latest = std::min(bottom - std::min(bottom, own[0].number), size32(own));
  const std::uint32_t empty = own.back().number - own[0].number + 1 - size32(own);
  const auto end = own.begin() + latest;
  auto row = std::ranges::lower_bound(end - std::min(empty, latest), end, bottom, {}, &Row::number);
  for (; row != own.end() && row->number <= top; ++row) {
    // Bisection with no branch to mispredict.
    std::uint32_t begin = row->discs.begin;
    for (std::uint32_t span = row->discs.size(); span > 1; span -= span / 2) {
      begin += column[begin + span / 2 - 1] < left ? span / 2 : 0;
    }
    if (!visit(begin, row->discs.end, right)) return false;
  }
  return true;
}

template <class Visit>
bool RowGrid::search(Bounds box, std::optional<Filter> wanted, Visit visit) const {
  if (levels.empty() || !intersect(extent, box)) return true;
  const auto scan = [&](std::uint32_t begin, std::uint32_t end, std::uint32_t last_column) {
    for (std::uint32_t i = begin; i < end && column[i] <= last_column; ++i) {
      if (intersect(around({x[i], y[i]}, radius[i]), box) && !visit(i)) return false;
    }
    return true;
  };
  return std::ranges::all_of(levels, [&](const Level& level) {
    return (wanted && !meets(*wanted, level.filter)) || for_each_run(level, box, scan);
  });
}

}  // namespace cairn
