// Searching an index along a line.
#pragma once

#include <cstdint>
#include <vector>

#include "probes.hpp"
#include "spatial_hash.hpp"

namespace cairn {

/// Follows a probe through each grid of an index in turn, a few cells at a time. The cost grows
/// with the length of the way, where that of one search would grow with the area around it.
class Trail {
 public:
  Trail(const SpatialHash& index, const Probe& probe) : index_(index), probe_(probe) {}

  /// Replaces `found` with the items beside the next stretch, or returns false if none is left.
  /// Stretches that begin after the time `until` are skipped. An item may be found more than once.
  bool next(double until, std::vector<std::uint32_t>& found);

 private:
  void enter_next_grid();

  const SpatialHash& index_;
  const Probe& probe_;
  std::uint32_t grids_entered_ = 0;
  std::uint32_t stretches_left_ = 0;
  double time_ = 0;
  double leaving_time_ = 0;
  double stride_ = 0;
};

/// The rectangle around a probe's way between two times.
Bounds extent(const Probe& probe, double begin, double end);

}  // namespace cairn
