#include "row_grid.hpp"

#include <array>
#include <bit>
#include <utility>

#include "families.hpp"

namespace cairn {
namespace {

using Cell = RowGrid::Sorter::Cell;
using Level = RowGrid::Level;

/// Each level takes radii across a factor of four, which is two steps of a float's exponent.
constexpr std::uint32_t size_class_shift = 24;
constexpr std::uint32_t size_classes = 16;

/// Discs are sorted by this many more bits of their columns, so that few need their births to
/// decide.
constexpr unsigned fine_bits = 4;

/// The bits of a positive float rise with its logarithm.
std::int64_t logarithm(float value) { return std::bit_cast<std::uint32_t>(value); }

unsigned bits_for(std::uint32_t value) { return static_cast<unsigned>(std::bit_width(value)); }

/// Makes the levels, and puts each disc's number in its cell.
void assign_levels(Discs input, std::vector<Level>& levels, std::span<Cell> cells) {
  const std::span discs = input.discs;
  // The middle class is centred on the geometric mean. Integers add up the same in any order.
  constexpr std::uint32_t middle = size_classes / 2;
  std::int64_t sum = 0;
  for (const FatDisc& disc : discs) sum += logarithm(disc.radius);
  const std::int64_t origin =
      sum / std::ssize(discs) - (std::int64_t{2 * middle + 1} << (size_class_shift - 1));

  struct Tally {
    float largest_radius;
    std::uint32_t size;  ///< And then the number of its level.
    Layers layers;
    Layers mask;
  };
  std::array<Tally, family_count * size_classes> tallies;  // Only those in use are cleared.
  const std::uint32_t families = input.filters.empty() ? 1 : family_count;
  std::fill_n(tallies.begin(), families * size_classes, Tally{});
  for (std::size_t i = 0; i < discs.size(); ++i) {
    const std::int64_t size_class = (logarithm(discs[i].radius) - origin) >> size_class_shift;
    std::uint32_t kind =
        static_cast<std::uint32_t>(std::clamp<std::int64_t>(size_class, 0, size_classes - 1));
    if (!input.filters.empty()) {
      kind += family_of(input.filters[i]) * size_classes;
      tallies[kind].layers |= input.filters[i].layers;
      tallies[kind].mask |= input.filters[i].mask;
    }
    if (discs[i].radius > tallies[kind].largest_radius) {
      tallies[kind].largest_radius = discs[i].radius;
    }
    ++tallies[kind].size;
    cells[i].level = kind;
  }

  // A disc searches the levels after its own, so the few search among the many.
  const auto add_level = [&](Tally& tally) {
    if (tally.size == 0) return;
    // A little taller than the largest disc, so that rounding cannot put a row between a pair.
    levels.push_back({.filter = input.filters.empty() ? Filter{} : Filter{tally.layers, tally.mask},
                      .largest_radius = tally.largest_radius,
                      .rows_per_unit = 1 / (2.001 * tally.largest_radius),
                      .size = tally.size});
    tally.size = size32(levels) - 1;
  };
  for (std::uint32_t kind = families * size_classes; kind-- > 0;) {
    if (kind != middle) add_level(tallies[kind]);
  }
  add_level(tallies[middle]);
  for (Cell& cell : cells) cell.level = tallies[cell.level].size;
}

/// How a cell is packed into a key of as few bits as the discs need.
struct Packing {
  Cell low;
  unsigned row_shift = 0;
  unsigned level_shift = 0;

  [[nodiscard]] std::uint64_t key_of(Cell cell) const {
    return std::uint64_t{cell.level} << level_shift |
           std::uint64_t{cell.row - low.row} << row_shift | (cell.column - low.column);
  }

  [[nodiscard]] std::uint32_t column_in(std::uint64_t key) const {
    return low.column + static_cast<std::uint32_t>(key - (key >> row_shift << row_shift));
  }
};

Packing sort_by_cell(std::span<const FatDisc> discs, std::span<const Level> levels,
                     RowGrid::Sorter& sorter) {
  Cell low{.level = 0, .row = no_index, .column = no_index};
  Cell high{};
  for (std::size_t i = 0; i < discs.size(); ++i) {
    Cell& cell = sorter.cells[i];
    const double rows_per_unit = levels[cell.level].rows_per_unit;
    cell.row = cell_of(discs[i].center.y * rows_per_unit);
    cell.column =
        cell_of<fine_bits>(discs[i].center.x * (rows_per_unit * RowGrid::columns_per_row_height));
    low = {0, std::min(low.row, cell.row), std::min(low.column, cell.column)};
    high = {0, std::max(high.row, cell.row), std::max(high.column, cell.column)};
  }

  const unsigned row_shift = bits_for(high.column - low.column);
  const unsigned level_shift = row_shift + bits_for(high.row - low.row);
  const Packing packing{low, row_shift, level_shift};
  std::vector<Keyed>& keys = sorter.keys;
  keys.resize(discs.size());
  for (std::uint32_t i = 0; i < discs.size(); ++i) keys[i] = {packing.key_of(sorter.cells[i]), i};
  radix_sort(keys, level_shift + bits_for(size32(levels) - 1), sorter.spare);

  const auto birth = [&](const Keyed& keyed) { return discs[keyed.index].birth; };
  const auto same = [](const Keyed& a, const Keyed& b) { return a.key == b.key; };
  for (auto first = keys.begin();
       (first = std::adjacent_find(first, keys.end(), same)) != keys.end();) {
    const auto end =
        std::find_if(first, keys.end(), [&](const Keyed& other) { return !same(*first, other); });
    std::ranges::sort(std::exchange(first, end), end, {}, birth);
  }
  return packing;
}

}  // namespace

void RowGrid::build(Discs input, Sorter& sorter) {
  const std::span discs = input.discs;
  levels.clear();
  rows.clear();
  order.resize(discs.size());
  x.resize(discs.size() + overhang);
  y.resize(x.size());
  radius.resize(x.size());
  column.resize(x.size());
  if (discs.empty()) return;

  sorter.cells.resize(discs.size());
  assign_levels(input, levels, sorter.cells);
  const Packing packing = sort_by_cell(discs, levels, sorter);

  filter = {0, 0};
  for (const Level& level : levels) filter = joined(filter, level.filter);
  Bounds all = around(discs[0].center, 0);
  std::uint64_t latest_row = 0;
  for (std::uint32_t i = 0; i < discs.size(); ++i) {
    const auto [key, index] = sorter.keys[i];
    const FatDisc disc = discs[order[i] = index];
    x[i] = disc.center.x;
    y[i] = disc.center.y;
    radius[i] = disc.radius;
    column[i] = packing.column_in(key) >> fine_bits;
    all = joined(all, around(disc.center, disc.radius));
    const std::uint64_t row = key >> packing.row_shift;
    if (std::exchange(latest_row, row) == row && i != 0) continue;

    const Cell cell = sorter.cells[index];
    if (i != 0) rows.back().discs.end = i;
    if (i == 0 || rows.back().level != cell.level) levels[cell.level].rows.begin = size32(rows);
    rows.push_back({.number = cell.row, .level = cell.level, .discs = {i, size32(discs)}});
    levels[cell.level].rows.end = size32(rows);
  }
  extent = all;
}

}  // namespace cairn
