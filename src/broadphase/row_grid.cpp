#include "row_grid.hpp"

#include <array>
#include <bit>

#include "extent.hpp"
#include "lists.hpp"

namespace cairn {
namespace {

/// Each level takes radii across a factor of four, which is two steps of a float's exponent.
constexpr std::uint32_t size_class_shift = 24;
constexpr std::uint32_t size_classes = 32;

/// The bits of a positive float rise with its logarithm.
std::uint32_t logarithm(float value) { return std::bit_cast<std::uint32_t>(value); }

/// The median of an even sample.
float median_radius(std::span<const Territory> discs) {
  std::array<float, 31> sample{};
  for (std::size_t i = 0; i < sample.size(); ++i) {
    sample[i] = discs[(2 * i + 1) * discs.size() / (2 * sample.size())].radius;
  }
  std::ranges::nth_element(sample, sample.begin() + sample.size() / 2);
  return sample[sample.size() / 2];
}

unsigned bits_for(std::uint32_t value) { return static_cast<unsigned>(std::bit_width(value)); }

}  // namespace

void RowGrid::build(std::span<const Territory> discs) {
  build(discs, discs.empty() ? 0 : median_radius(discs));
}

void RowGrid::build(std::span<const Territory> discs, float middle_radius) {
  typical_radius = middle_radius;
  levels.clear();
  rows.clear();
  cells_.resize(discs.size());
  order.resize(discs.size());
  x.resize(discs.size() + overhang);
  y.resize(x.size());
  radius.resize(x.size());
  column.resize(x.size());
  if (discs.empty()) return;

  assign_levels(discs);
  sort_by_cell(discs);
  for (std::uint32_t i = 0; i < discs.size(); ++i) {
    const Territory& disc = discs[order[i].index];
    const Cell cell = cells_[order[i].index];
    x[i] = disc.center.x;
    y[i] = disc.center.y;
    radius[i] = disc.radius;
    column[i] = cell.column;
    const bool new_level = rows.empty() || rows.back().level != cell.level;
    if (new_level) levels[cell.level].first_row = size32(rows);
    if (new_level || rows.back().number != cell.row) {
      rows.push_back({.number = cell.row, .level = cell.level, .begin = i});
      levels[cell.level].end_row = size32(rows);
    }
    rows.back().end = i + 1;
  }
}

void RowGrid::assign_levels(std::span<const Territory> discs) {
  // Class `middle` holds radii from half to twice the typical one.
  constexpr std::uint32_t middle = size_classes / 2;
  const std::int64_t origin =
      std::int64_t{logarithm(typical_radius / 2)} - (std::int64_t{middle} << size_class_shift);
  std::array<Level, size_classes> classes{};
  for (std::size_t i = 0; i < discs.size(); ++i) {
    const std::int64_t size_class = (logarithm(discs[i].radius) - origin) >> size_class_shift;
    cells_[i].level =
        static_cast<std::uint32_t>(std::clamp<std::int64_t>(size_class, 0, size_classes - 1));
    Level& level = classes[cells_[i].level];
    level.largest_radius = std::max(level.largest_radius, discs[i].radius);
    ++level.size;
  }

  // A disc searches the levels after its own, so the few search among the many.
  std::array<std::uint32_t, size_classes> level_of_class{};
  const auto add_level = [&](std::uint32_t size_class) {
    if (classes[size_class].size == 0) return;
    level_of_class[size_class] = size32(levels);
    Level& level = levels.emplace_back(classes[size_class]);
    // A little taller than the largest disc, so that rounding cannot put a row between a pair.
    level.rows_per_unit = 1 / (2.001 * level.largest_radius);
  };
  for (std::uint32_t size_class = size_classes; size_class-- > 0;) {
    if (size_class != middle) add_level(size_class);
  }
  add_level(middle);
  for (Cell& cell : cells_) cell.level = level_of_class[cell.level];
}

void RowGrid::sort_by_cell(std::span<const Territory> discs) {
  Cell low{.level = 0, .row = no_index, .column = no_index};
  Cell high{};
  for (std::size_t i = 0; i < discs.size(); ++i) {
    Cell& cell = cells_[i];
    const double rows_per_unit = levels[cell.level].rows_per_unit;
    cell.row = cell_of(discs[i].center.y * rows_per_unit);
    cell.column = cell_of(discs[i].center.x * (rows_per_unit * columns_per_row_height));
    low = {0, std::min(low.row, cell.row), std::min(low.column, cell.column)};
    high = {0, std::max(high.row, cell.row), std::max(high.column, cell.column)};
  }
  const unsigned row_shift = bits_for(high.column - low.column);
  const unsigned level_shift = row_shift + bits_for(high.row - low.row);
  for (std::uint32_t i = 0; i < discs.size(); ++i) {
    const Cell cell = cells_[i];
    order[i] = {.key = std::uint64_t{cell.level} << level_shift |
                       std::uint64_t{cell.row - low.row} << row_shift | (cell.column - low.column),
                .index = i};
  }
  radix_sort(order, level_shift + bits_for(size32(levels) - 1), spare_);
}

std::uint32_t RowGrid::pair_cap(const Level& level) {
  // Fewer, and a heap spreads out slowly; more, and its steps take long.
  constexpr std::uint32_t pairs_in_a_level = 250'000;
  constexpr std::uint32_t least = 12;
  return std::max(least, pairs_in_a_level / level.size);
}

void RowGrid::find(Bounds box, std::vector<std::uint32_t>& found, std::uint32_t limit) const {
  found.clear();
  for (const Level& level : levels) {
    for_each_run(level, box, [&](std::uint32_t begin, std::uint32_t end, std::uint32_t last) {
      for (std::uint32_t i = begin; i < end && column[i] <= last && found.size() < limit; ++i) {
        if (intersect(around({x[i], y[i]}, radius[i]), box)) found.push_back(i);
      }
      return found.size() < limit;
    });
  }
}

}  // namespace cairn
