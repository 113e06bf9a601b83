#include "queries/trail.hpp"

#include <algorithm>
#include <limits>

namespace cairn {
namespace {

/// Shorter stretches look into the same cells again; longer ones look into cells off the line.
constexpr double cells_per_stretch = 2;

/// Trying this many items costs about as much as a stretch. Once the stretches have cost as much as
/// trying all of a grid's items would, that is done instead.
constexpr std::uint32_t items_per_stretch = 4;

}  // namespace

Bounds extent(const Probe& probe, double begin, double end) {
  const Precise2 a = probe.at(begin);
  const Precise2 b = probe.at(end);
  const double rounding = 1e-12 * (std::abs(probe.travel.x) + std::abs(probe.travel.y));
  const double reach = probe.radius + rounding;
  return {rounded({std::min(a.x, b.x) - reach, std::min(a.y, b.y) - reach}),
          rounded({std::max(a.x, b.x) + reach, std::max(a.y, b.y) + reach})};
}

bool Trail::next(double until, std::vector<std::uint32_t>& found) {
  while (stretches_left_ == 0 || time_ > std::min(until, leaving_time_)) {
    if (grids_entered_ == index_.grids_.size()) return false;
    enter_next_grid();
  }
  const double end = std::min({until, leaving_time_, --stretches_left_ == 0 ? 1 : time_ + stride_});
  found.clear();
  index_.find_in(index_.grids_[grids_entered_ - 1], extent(probe_, time_, end), found, no_index);
  time_ += stride_;
  return true;
}

void Trail::enter_next_grid() {
  const SpatialHash::Grid& grid = index_.grids_[grids_entered_++];
  const double cell = 1 / grid.cells_per_unit;
  stretches_left_ = (grid.size + items_per_stretch - 1) / items_per_stretch;

  const double stretch = std::max(cells_per_stretch * cell, 2 * probe_.radius);
  stride_ = stretch / std::max({std::abs(probe_.travel.x), std::abs(probe_.travel.y), stretch / 2});

  time_ = 0;
  leaving_time_ = 1;
  const auto clip = [&](double from, double travel, double low, double high) {
    if (travel == 0) return;
    // The extent is rounded, so it is widened by more than that.
    const double margin = probe_.radius + cell +
                          std::numeric_limits<float>::epsilon() * (std::abs(low) + std::abs(high));
    const double one = (low - margin - from) / travel;
    const double other = (high + margin - from) / travel;
    time_ = std::max(time_, std::min(one, other));
    leaving_time_ = std::min(leaving_time_, std::max(one, other));
  };
  clip(probe_.from.x, probe_.travel.x, grid.extent.min.x, grid.extent.max.x);
  clip(probe_.from.y, probe_.travel.y, grid.extent.min.y, grid.extent.max.y);
  if (!intersect(grid.extent, extent(probe_, 0, 1))) stretches_left_ = 0;
}

}  // namespace cairn
