#include "spatial_hash.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include "cells.hpp"
#include "hasher.hpp"

namespace cairn {
namespace {

/// With fewer, a search wades through the items of other cells; with more, the table leaves the
/// cache.
constexpr std::size_t buckets_per_item = 8;

/// Distinct for distinct cells, and well mixed in its high bits.
std::uint64_t cell_hash(std::uint32_t grid, std::uint32_t column, std::uint32_t row) {
  return ((std::uint64_t{grid} << cell_bits | row) << cell_bits | column) * golden_stride;
}

Precise2 size_of(Bounds box) { return precise(box.max) - precise(box.min); }

}  // namespace

void SpatialHash::set(std::uint32_t item, Bounds box, Filter filter) {
  erase(item);
  if (item >= items_.size()) items_.resize(item + std::size_t{1});
  if (buckets_per_item * size_ >= buckets_.size()) grow_buckets();

  Item& filed = items_[item];
  filed.box = box;
  filed.era = era_;
  filed.grid = grid_for(box, family_of(filter));
  Grid& grid = grids_[filed.grid];
  filed.cell = cell_hash(filed.grid, cell_of(box.min.x * grid.cells_per_unit),
                         cell_of(box.min.y * grid.cells_per_unit));
  link(item, &Item::in_bucket, buckets_[bucket_of(filed.cell)]);
  link(item, &Item::in_grid, grid.first);

  if (grid.size == 0) {
    grid.extent = box;
    grid.largest = {};
    grid.filter = filter;
  }
  const Precise2 size = size_of(box);
  grid.extent = joined(grid.extent, box);
  grid.largest = {std::max(grid.largest.x, size.x), std::max(grid.largest.y, size.y)};
  grid.filter = joined(grid.filter, filter);
  extent_ = empty() ? box : joined(extent_, box);
  ++grid.size;
  ++size_;
}

void SpatialHash::erase(std::uint32_t item) {
  if (!contains(item)) return;
  Grid& grid = grids_[items_[item].grid];
  unlink(item, &Item::in_bucket, buckets_[bucket_of(items_[item].cell)]);
  unlink(item, &Item::in_grid, grid.first);
  items_[item].era = 0;
  --grid.size;
  if (--size_ == 0) grids_.clear();
}

void SpatialHash::clear() {
  if (empty()) return;
  if (++era_ == std::numeric_limits<std::uint32_t>::max()) *this = {};
  empty_buckets(std::min(buckets_.size(), std::bit_ceil(2 * buckets_per_item * size_)));
  grids_.clear();
  size_ = 0;
}

void SpatialHash::search(Bounds box, std::optional<Filter> filter, Visit visit) const {
  for (std::uint32_t index = 0; index < grids_.size(); ++index) {
    const Grid& grid = grids_[index];
    if (grid.size == 0 || !intersect(grid.extent, box)) continue;
    if (filter && !meets(*filter, grid.filter)) continue;
    if (!search_grid(index, box, visit)) return;
  }
}

bool SpatialHash::search_grid(std::uint32_t index, Bounds box, Visit visit) const {
  const Grid& grid = grids_[index];
  const std::uint32_t left = cell_of((box.min.x - grid.largest.x) * grid.cells_per_unit);
  const std::uint32_t bottom = cell_of((box.min.y - grid.largest.y) * grid.cells_per_unit);
  const std::uint32_t right = cell_of(box.max.x * grid.cells_per_unit);
  const std::uint32_t top = cell_of(box.max.y * grid.cells_per_unit);

  if (std::uint64_t{right - left + 1} * (top - bottom + 1) >= grid.size) {
    for (auto at = grid.first; at != no_index; at = items_[at].in_grid.next) {
      if (intersect(items_[at].box, box) && !visit(at)) return false;
    }
    return true;
  }
  for (std::uint32_t row = bottom; row <= top; ++row) {
    for (std::uint32_t column = left; column <= right; ++column) {
      const std::uint64_t cell = cell_hash(index, column, row);
      for (auto at = buckets_[bucket_of(cell)]; at != no_index; at = items_[at].in_bucket.next) {
        if (intersect(items_[at].box, box) && items_[at].cell == cell && !visit(at)) return false;
      }
    }
  }
  return true;
}

void SpatialHash::follow(const Probe& probe, const double& deadline,
                         FunctionRef<void(std::uint32_t)> visit) const {
  const auto each = [&](std::uint32_t item) {
    visit(item);
    return true;
  };
  for (std::uint32_t index = 0; index < grids_.size(); ++index) {
    const Grid& grid = grids_[index];
    if (grid.size == 0) continue;
    // A stretch costs about as much as trying four items.
    for_each_stretch(probe, grid.extent, 2 / grid.cells_per_unit, grid.size / 4, deadline,
                     [&](Bounds box) { static_cast<void>(search_grid(index, box, each)); });
  }
}

std::uint32_t SpatialHash::grid_for(Bounds box, std::uint32_t family) {
  const Precise2 size = size_of(box);
  int exponent = 0;
  std::frexp(std::max(size.x, size.y), &exponent);
  // Only every other power: a search visits each grid, so fewer and fuller ones are quicker.
  exponent += exponent % 2 != 0 ? 1 : 0;

  for (std::uint32_t index = 0; index < grids_.size(); ++index) {
    if (grids_[index].exponent == exponent && grids_[index].family == family) return index;
  }
  Grid& grid = grids_.emplace_back();
  grid.family = family;
  grid.exponent = exponent;
  grid.cells_per_unit = std::ldexp(1.0, -exponent);
  return size32(grids_) - 1;
}

void SpatialHash::link(std::uint32_t item, Neighbours Item::* list, std::uint32_t& first) {
  items_[item].*list = {.previous = no_index, .next = first};
  if (first != no_index) (items_[first].*list).previous = item;
  first = item;
}

void SpatialHash::unlink(std::uint32_t item, Neighbours Item::* list, std::uint32_t& first) {
  const auto [previous, next] = items_[item].*list;
  (previous == no_index ? first : (items_[previous].*list).next) = next;
  if (next != no_index) (items_[next].*list).previous = previous;
}

void SpatialHash::empty_buckets(std::size_t count) {
  buckets_.assign(std::max<std::size_t>(256, count), no_index);
  bucket_shift_ = 64 - static_cast<unsigned>(std::countr_zero(buckets_.size()));
}

void SpatialHash::grow_buckets() {
  empty_buckets(2 * buckets_.size());
  for (const Grid& grid : grids_) {
    std::uint32_t oldest = no_index;
    for (auto at = grid.first; at != no_index; at = items_[at].in_grid.next) oldest = at;
    for (auto at = oldest; at != no_index; at = items_[at].in_grid.previous) {
      link(at, &Item::in_bucket, buckets_[bucket_of(items_[at].cell)]);
    }
  }
}

void for_each_stretch(const Probe& probe, Bounds box, double stretch, std::uint32_t most,
                      const double& deadline, FunctionRef<void(Bounds)> visit) {
  const auto [begin, end] = crossing(probe, box);
  if (begin > end) return;
  const double way = (end - begin) * std::max(std::abs(probe.travel.x), std::abs(probe.travel.y));
  const double count = 1 + std::min<double>(std::floor(way / (stretch + 2 * probe.radius)), most);
  for (double index = 0; index < count; ++index) {
    const double from = begin + (end - begin) * (index / count);
    if (from > deadline) return;
    visit(extent(probe, from, std::min(begin + (end - begin) * ((index + 1) / count), deadline)));
  }
}

}  // namespace cairn
