#include "row_grid.hpp"

#include <array>
#include <bit>
#include <limits>
#include <tuple>
#include <utility>

#include "families.hpp"

namespace cairn {
namespace {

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

struct Cell {
  std::uint32_t row = 0;
  std::uint32_t column = 0;  ///< With its `fine_bits`.
};

Cell cell_at(Vec2 point, double rows_per_unit) {
  return {cell_of(point.y * rows_per_unit),
          cell_of<fine_bits>(point.x * (rows_per_unit * RowGrid::columns_per_row_height))};
}

/// What the discs of one size and family come to.
struct Tally {
  float largest_radius;
  std::uint32_t size;
  Layers layers;
  Layers mask;
  double rows_per_unit;
  std::uint64_t level;
};
using Tallies = std::array<Tally, family_count * size_classes>;

/// Makes the levels, and keys each disc by its tally. Returns the extent of all.
Bounds assign_levels(Discs input, Tallies& tallies, std::vector<Level>& levels,
                     std::span<Keyed> keys) {
  const auto [discs, filters, cores] = input;
  // The middle class is centred on the geometric mean. Integers add up the same in any order.
  constexpr std::uint32_t middle = size_classes / 2;
  constexpr float vast = std::numeric_limits<float>::infinity();
  Bounds extent{{vast, vast}, {-vast, -vast}};
  std::int64_t sum = 0;
  for (const FatDisc& disc : discs) {
    sum += logarithm(disc.radius);
    extent = joined(extent, around(disc.center, disc.radius));
  }
  const std::int64_t origin =
      sum / std::ssize(discs) - (std::int64_t{2 * middle + 1} << (size_class_shift - 1));

  const std::uint32_t families = filters.empty() ? 1 : family_count;
  std::fill_n(tallies.begin(), families * size_classes, Tally{});
  for (std::size_t i = 0; i < discs.size(); ++i) {
    const float radius = discs[i].radius;
    auto kind = static_cast<std::uint64_t>((logarithm(radius) - origin) >> size_class_shift);
    if (kind >= size_classes) [[unlikely]] {
      kind = logarithm(radius) < origin ? 0 : size_classes - 1;
    }
    if (!filters.empty()) {
      kind += family_of(filters[i]) * size_classes;
      tallies[kind].layers |= filters[i].layers;
      tallies[kind].mask |= filters[i].mask;
    }
    if (radius > tallies[kind].largest_radius) tallies[kind].largest_radius = radius;
    ++tallies[kind].size;
    keys[i] = {kind, static_cast<std::uint32_t>(i)};
  }

  // A disc searches the levels after its own, so the few search among the many.
  const auto add_level = [&](Tally& tally) {
    if (tally.size == 0) return;
    // A little taller than the largest disc, so that rounding cannot put a row between a pair.
    tally.rows_per_unit = 1 / (2.001 * tally.largest_radius);
    tally.level = levels.size();
    levels.push_back({.filter = input.filters.empty() ? Filter{} : Filter{tally.layers, tally.mask},
                      .largest_radius = tally.largest_radius,
                      .rows_per_unit = tally.rows_per_unit,
                      .size = tally.size});
  };
  for (std::uint32_t kind = families * size_classes; kind-- > 0;) {
    if (kind != middle) add_level(tallies[kind]);
  }
  add_level(tallies[middle]);
  return extent;
}

/// How a level and a cell are packed into a key of as few bits as some discs need.
class Packing {
 public:
  Packing(Bounds extent, std::span<const Level> levels) {
    const Cell first = cell_at(extent.min, levels[0].rows_per_unit);
    low_ = high_ = first;
    for (const Level& level : levels) {
      for (const Vec2 corner : {extent.min, extent.max}) {
        const auto [row, column] = cell_at(corner, level.rows_per_unit);
        low_ = {std::min(low_.row, row), std::min(low_.column, column)};
        high_ = {std::max(high_.row, row), std::max(high_.column, column)};
      }
    }
    row_shift_ = bits_for(high_.column - low_.column);
    level_shift_ = row_shift_ + bits_for(high_.row - low_.row);
    row_stride_ = std::uint64_t{1} << row_shift_;
    level_stride_ = std::uint64_t{1} << level_shift_;
    bits = level_shift_ + bits_for(size32(levels) - 1);
  }

  /// Only a NaN lies outside the extent, and its cell is the lowest.
  [[nodiscard]] std::uint64_t key_of(std::uint64_t level, Cell cell) const {
    return level * level_stride_ + (std::max(cell.row, low_.row) - low_.row) * row_stride_ +
           (std::max(cell.column, low_.column) - low_.column);
  }

  [[nodiscard]] std::uint32_t level_in(std::uint64_t key) const {
    return static_cast<std::uint32_t>(key >> level_shift_);
  }
  [[nodiscard]] std::uint32_t row_in(std::uint64_t key) const {
    return low_.row + static_cast<std::uint32_t>(below(level_shift_, key) >> row_shift_);
  }
  [[nodiscard]] std::uint32_t column_in(std::uint64_t key) const {
    return (low_.column + static_cast<std::uint32_t>(below(row_shift_, key))) >> fine_bits;
  }

  /// The least key of a later row.
  [[nodiscard]] std::uint64_t after_row_of(std::uint64_t key) const {
    return ((key >> row_shift_) + 1) << row_shift_;
  }

  unsigned bits = 0;

 private:
  static std::uint64_t below(unsigned bit, std::uint64_t key) {
    return key & ((std::uint64_t{1} << bit) - 1);
  }

  Cell low_;
  Cell high_;
  unsigned row_shift_ = 0;
  unsigned level_shift_ = 0;
  std::uint64_t row_stride_ = 0;
  std::uint64_t level_stride_ = 0;
};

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

  Tallies tallies;  // NOLINT(*-member-init): only those in use are cleared
  if (sorter.keys.size() < discs.size()) sorter.keys.resize(discs.size());
  std::span keys(sorter.keys.data(), discs.size());
  extent = assign_levels(input, tallies, levels, keys);
  filter = {0, 0};
  for (const Level& level : levels) filter = joined(filter, level.filter);

  const Packing packing(extent, levels);
  const FatDisc* disc = discs.data();
  for (Keyed& keyed : keys) {
    const Tally& tally = tallies[keyed.key];
    keyed.key = packing.key_of(tally.level, cell_at(disc++->center, tally.rows_per_unit));
  }
  keys = radix_sort(keys, packing.bits, sorter.spare);
  break_ties(keys, [&](const Keyed& keyed) { return discs[keyed.index].birth; });

  const auto [places, columns] = std::pair(order.data(), column.data());
  const auto [xs, ys, radii] = std::tuple(x.data(), y.data(), radius.data());
  std::uint64_t next_row = 0;
  for (std::size_t at = 0; at < keys.size(); ++at) {
    const auto [key, index] = keys[at];
    if (key >= next_row) [[unlikely]] {
      next_row = packing.after_row_of(key);
      begin_row(packing.level_in(key), packing.row_in(key), static_cast<std::uint32_t>(at));
    }
    places[at] = index;
    xs[at] = discs[index].center.x;
    ys[at] = discs[index].center.y;
    radii[at] = discs[index].radius;
    columns[at] = packing.column_in(key);
  }
}

void RowGrid::begin_row(std::uint32_t level, std::uint32_t number, std::uint32_t first_disc) {
  if (!rows.empty()) rows.back().discs.end = first_disc;
  Range& own = levels[level].rows;
  own = {own.empty() ? size32(rows) : own.begin, size32(rows) + 1};
  rows.push_back({number, level, {first_disc, size32(order)}});
}

}  // namespace cairn
