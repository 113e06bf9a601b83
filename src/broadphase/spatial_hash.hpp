// An index of rectangles that come and go one at a time: obstacles, islands, stray circles.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "cairn/filter.hpp"
#include "cairn/math.hpp"
#include "extent.hpp"
#include "families.hpp"
#include "function_ref.hpp"
#include "lists.hpp"
#include "precise.hpp"
#include "probes.hpp"

namespace cairn {

/// Grids whose cells differ in size by powers of two, in one hash table. A rectangle is filed under
/// its low corner, in the finest grid of its family whose cells are larger than it. Adding and
/// removing take constant time, and empty space takes no memory.
class SpatialHash {
 public:
  /// Takes an item, and returns whether to go on.
  using Visit = FunctionRef<bool(std::uint32_t)>;

  /// Files `item`, a small number of the caller's choice, or moves it if it is already filed.
  void set(std::uint32_t item, Bounds box, Filter filter = {});

  /// Does nothing if `item` is not filed.
  void erase(std::uint32_t item);

  void clear();

  [[nodiscard]] bool empty() const { return size_ == 0; }

  [[nodiscard]] bool contains(std::uint32_t item) const {
    return item < items_.size() && items_[item].era == era_;
  }

  /// False if `box` is clear of everything that was filed since the index was last empty.
  [[nodiscard]] bool may_intersect(Bounds box) const { return !empty() && intersect(extent_, box); }

  /// Visits the items that intersect `box`. With a filter, it skips the families that it cannot
  /// meet. The order depends on no call from before the index was last empty.
  void search(Bounds box, std::optional<Filter> filter, Visit visit) const;

  /// The same, to the end.
  template <class Each>
  void for_each(Bounds box, std::optional<Filter> filter, Each each) const {
    if (!may_intersect(box)) return;
    search(box, filter, [&](std::uint32_t item) {
      each(item);
      return true;
    });
  }

  /// Visits the items beside a probe's way up to the time `deadline`, which `visit` may bring
  /// forward, some of them twice. The cost grows with the length of the way, where that of one
  /// search would grow with the area around it.
  void follow(const Probe& probe, const double& deadline,
              FunctionRef<void(std::uint32_t)> visit) const;

 private:
  struct Neighbours {
    std::uint32_t previous = no_index;
    std::uint32_t next = no_index;
  };

  struct Item {
    Bounds box;
    std::uint64_t cell = 0;  ///< A hash of the grid and the cell's coordinates.
    Neighbours in_bucket;
    Neighbours in_grid;
    std::uint32_t grid = 0;
    std::uint32_t era = 0;  ///< It is filed if this is the present one.
  };

  struct Grid {
    std::uint32_t family = 0;
    int exponent = 0;  ///< Cells are 2 to this power wide.
    double cells_per_unit = 0;

    // These cover all that was filed since the grid was last empty.
    Bounds extent;
    Precise2 largest;  ///< The greatest width and height.
    Filter filter;

    std::uint32_t first = no_index;
    std::uint32_t size = 0;
  };

  std::uint32_t grid_for(Bounds box, std::uint32_t family);
  [[nodiscard]] bool search_grid(std::uint32_t index, Bounds box, Visit visit) const;
  void link(std::uint32_t item, Neighbours Item::* list, std::uint32_t& first);
  void unlink(std::uint32_t item, Neighbours Item::* list, std::uint32_t& first);
  void empty_buckets(std::size_t count);
  void grow_buckets();

  [[nodiscard]] std::size_t bucket_of(std::uint64_t cell) const { return cell >> bucket_shift_; }

  std::vector<Item> items_;
  std::vector<Grid> grids_;
  std::vector<std::uint32_t> buckets_;
  Bounds extent_;
  unsigned bucket_shift_ = 0;
  std::uint32_t size_ = 0;
  std::uint32_t era_ = 1;  ///< Each clearing begins another.
};

/// Cuts the part of a probe's way that is in `box` into at most `most` stretches of at least this
/// length, and visits the rectangle around each until the time `deadline`.
void for_each_stretch(const Probe& probe, Bounds box, double stretch, std::uint32_t most,
                      const double& deadline, FunctionRef<void(Bounds)> visit);

}  // namespace cairn
