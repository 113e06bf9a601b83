// An index of rectangles that come and go one at a time: obstacles, sleepers, stray circles.
#pragma once

#include <cstdint>
#include <vector>

#include "cairn/math.hpp"
#include "extent.hpp"
#include "lists.hpp"
#include "precise.hpp"

namespace cairn {

/// Grids whose cells differ in size by powers of two, in one hash table. A rectangle is filed under
/// its low corner, in the finest grid whose cells are larger than it. Adding and removing take
/// constant time, and empty space takes no memory.
class SpatialHash {
 public:
  /// Files `item`, a small number of the caller's choice, or moves it if it is already filed.
  void set(std::uint32_t item, Bounds box);
  /// Does nothing if `item` is not filed.
  void erase(std::uint32_t item);
  [[nodiscard]] bool empty() const { return size_ == 0; }
  /// The box under which an item is filed.
  [[nodiscard]] Bounds box(std::uint32_t item) const { return items_[item].box; }

  /// False if `box` is clear of everything that was filed since the index was last empty.
  [[nodiscard]] bool may_intersect(Bounds box) const { return !empty() && intersect(extent_, box); }

  /// Replaces `found` with the items that intersect `box`, in ascending order. The search ends
  /// after `limit` of them. Which those are depends on no call from before the index was last
  /// empty.
  void find(Bounds box, std::vector<std::uint32_t>& found, std::uint32_t limit = no_index) const;

 private:
  friend class Trail;  // It searches each grid in strides of that grid's own cells.

  struct Links {
    std::uint32_t previous = no_index;
    std::uint32_t next = no_index;
  };
  struct Item {
    Bounds box;
    std::uint64_t cell = 0;  ///< A hash of the grid and the cell's coordinates.
    Links in_bucket;
    Links in_grid;
    std::uint32_t grid = no_index;
  };
  struct Grid {
    int exponent = 0;  ///< Cells are 2 to this power wide.
    double cells_per_unit = 0;
    Bounds extent;     ///< Holds all that was filed since the grid was last empty.
    Precise2 largest;  ///< Likewise, the greatest width and height.
    std::uint32_t first = no_index;
    std::uint32_t size = 0;
  };

  std::uint32_t grid_for(Bounds box);
  void find_in(const Grid& grid, Bounds box, std::vector<std::uint32_t>& found,
               std::uint32_t limit) const;
  void link(std::uint32_t item, Links Item::* list, std::uint32_t& first);
  void unlink(std::uint32_t item, Links Item::* list, std::uint32_t& first);
  void grow_buckets();
  [[nodiscard]] std::size_t bucket_of(std::uint64_t cell) const { return cell >> bucket_shift_; }

  std::vector<Item> items_;
  std::vector<Grid> grids_;
  std::vector<std::uint32_t> buckets_;
  Bounds extent_;
  unsigned bucket_shift_ = 0;
  std::uint32_t size_ = 0;
};

}  // namespace cairn
