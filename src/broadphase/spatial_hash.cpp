#include "spatial_hash.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "cells.hpp"
#include "extent.hpp"
#include "hasher.hpp"

namespace cairn {
namespace {

/// With fewer, a search wades through the items of other cells; with more, the table leaves the
/// cache.
constexpr std::size_t buckets_per_item = 8;

/// Distinct for distinct cells of one grid, and well mixed in its high bits.
std::uint64_t cell_hash(int exponent, std::uint32_t column, std::uint32_t row) {
  const std::uint64_t grid = static_cast<std::uint64_t>(exponent) << (2 * cell_bits);
  return (grid | std::uint64_t{row} << cell_bits | column) * golden_stride;
}

Precise2 size_of(Bounds box) { return precise(box.max) - precise(box.min); }

}  // namespace

void SpatialHash::set(std::uint32_t item, Bounds box) {
  erase(item);
  if (item >= items_.size()) items_.resize(item + std::size_t{1});
  if (buckets_per_item * size_ >= buckets_.size()) grow_buckets();

  Item& filed = items_[item];
  filed.box = box;
  filed.grid = grid_for(box);
  Grid& grid = grids_[filed.grid];
  filed.cell = cell_hash(grid.exponent, cell_of(box.min.x * grid.cells_per_unit),
                         cell_of(box.min.y * grid.cells_per_unit));
  link(item, &Item::in_bucket, buckets_[bucket_of(filed.cell)]);
  link(item, &Item::in_grid, grid.first);

  if (grid.size == 0) {
    grid.extent = box;
    grid.largest = {};
  }
  const Precise2 size = size_of(box);
  grid.extent = joined(grid.extent, box);
  grid.largest = {std::max(grid.largest.x, size.x), std::max(grid.largest.y, size.y)};
  extent_ = empty() ? box : joined(extent_, box);
  ++grid.size;
  ++size_;
}

void SpatialHash::erase(std::uint32_t item) {
  if (item >= items_.size() || items_[item].grid == no_index) return;
  Grid& grid = grids_[items_[item].grid];
  unlink(item, &Item::in_bucket, buckets_[bucket_of(items_[item].cell)]);
  unlink(item, &Item::in_grid, grid.first);
  items_[item].grid = no_index;
  --grid.size;
  if (--size_ == 0) grids_.clear();
}

void SpatialHash::find(Bounds box, std::vector<std::uint32_t>& found, std::uint32_t limit) const {
  found.clear();
  for (const Grid& grid : grids_) {
    if (grid.size != 0 && intersect(grid.extent, box)) find_in(grid, box, found, limit);
  }
  if (found.size() > 1) std::ranges::sort(found);
}

void SpatialHash::find_in(const Grid& grid, Bounds box, std::vector<std::uint32_t>& found,
                          std::uint32_t limit) const {
  const std::uint32_t left = cell_of((box.min.x - grid.largest.x) * grid.cells_per_unit);
  const std::uint32_t bottom = cell_of((box.min.y - grid.largest.y) * grid.cells_per_unit);
  const std::uint32_t right = cell_of(box.max.x * grid.cells_per_unit);
  const std::uint32_t top = cell_of(box.max.y * grid.cells_per_unit);

  if (std::uint64_t{right - left + 1} * (top - bottom + 1) >= grid.size) {
    for (auto at = grid.first; at != no_index && found.size() < limit;
         at = items_[at].in_grid.next) {
      if (intersect(items_[at].box, box)) found.push_back(at);
    }
    return;
  }
  const auto grid_index = static_cast<std::uint32_t>(&grid - grids_.data());
  for (std::uint32_t row = bottom; row <= top; ++row) {
    for (std::uint32_t column = left; column <= right; ++column) {
      const std::uint64_t cell = cell_hash(grid.exponent, column, row);
      for (auto at = buckets_[bucket_of(cell)]; at != no_index && found.size() < limit;
           at = items_[at].in_bucket.next) {
        const Item& item = items_[at];
        if (intersect(item.box, box) && item.cell == cell && item.grid == grid_index) {
          found.push_back(at);
        }
      }
    }
  }
}

std::uint32_t SpatialHash::grid_for(Bounds box) {
  const Precise2 size = size_of(box);
  int exponent = 0;
  std::frexp(std::max(size.x, size.y), &exponent);
  // Only every other power: a search visits each grid, so fewer and fuller ones are quicker.
  exponent += exponent % 2 != 0 ? 1 : 0;
  for (std::uint32_t index = 0; index < grids_.size(); ++index) {
    if (grids_[index].exponent == exponent) return index;
  }
  Grid& grid = grids_.emplace_back();
  grid.exponent = exponent;
  grid.cells_per_unit = std::ldexp(1.0, -exponent);
  return size32(grids_) - 1;
}

void SpatialHash::link(std::uint32_t item, Links Item::* list, std::uint32_t& first) {
  items_[item].*list = {.previous = no_index, .next = first};
  if (first != no_index) (items_[first].*list).previous = item;
  first = item;
}

void SpatialHash::unlink(std::uint32_t item, Links Item::* list, std::uint32_t& first) {
  const Links links = items_[item].*list;
  (links.previous == no_index ? first : (items_[links.previous].*list).next) = links.next;
  if (links.next != no_index) (items_[links.next].*list).previous = links.previous;
}

void SpatialHash::grow_buckets() {
  buckets_.assign(std::max<std::size_t>(256, 2 * buckets_.size()), no_index);
  bucket_shift_ = 64 - static_cast<unsigned>(std::countr_zero(buckets_.size()));
  for (const Grid& grid : grids_) {
    std::uint32_t oldest = no_index;
    for (auto at = grid.first; at != no_index; at = items_[at].in_grid.next) oldest = at;
    for (auto at = oldest; at != no_index; at = items_[at].in_grid.previous) {
      link(at, &Item::in_bucket, buckets_[bucket_of(items_[at].cell)]);
    }
  }
}

}  // namespace cairn
