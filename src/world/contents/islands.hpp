// The sleeping circles, in the groups that wake together.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "contacts.hpp"
#include "contents/circles.hpp"
#include "contents/surfaces.hpp"
#include "spatial_hash.hpp"

namespace cairn {

/// A contact of a sleeping circle. Waking with its load in place keeps a pile from sagging.
struct SleepingContact {
  CircleId circle;
  CircleId other;  ///< None for a contact with a surface.
  Surface surface = 0;
  std::uint32_t generation = 0;
  ContactMemory memory;  ///< As for a substep of one second.
};

/// What has woken or been added since the arena was built.
struct Arrivals {
  std::vector<CircleId> circles;
  std::vector<SleepingContact> contacts;
  std::uint32_t substeps = 0;  ///< The most that any of them fell asleep under.
};

class Islands {
 public:
  /// Starts an empty island, which needs this many substeps to bear its load.
  std::uint32_t open(std::uint32_t substeps);
  /// Puts a circle to sleep in an island.
  void add(std::uint32_t island, Circles& circles, std::uint32_t row);
  void add(std::uint32_t island, const SleepingContact& contact);

  /// Wakes a circle's island if it sleeps, and restarts its own timer.
  void wake(Circles& circles, std::uint32_t row);
  /// Wakes every sleeper that the filter meets and that is within `margin` of touching a shape.
  void wake_near(Circles& circles, const Convex& shape, Filter filter, double margin = 0);
  void wake_all(Circles& circles);

  [[nodiscard]] std::uint32_t sleeper_count() const { return sleeper_count_; }
  /// The sleepers, by the indices of their handles.
  [[nodiscard]] const SpatialHash& index() const { return index_; }

  /// An island's contacts, in the order of the arena's edges when it fell asleep.
  [[nodiscard]] std::span<const SleepingContact> contacts(std::uint32_t island) const {
    return islands_[island].contacts;
  }

  Arrivals arrivals;
  std::vector<CircleId> woken;  ///< Since the latest step ended.

 private:
  friend struct Archivist;

  struct Island {
    std::vector<CircleId> circles;
    std::vector<SleepingContact> contacts;
    std::uint32_t substeps = 0;
  };

  std::vector<Island> islands_;
  std::vector<std::uint32_t> free_;
  SpatialHash index_;
  std::uint32_t sleeper_count_ = 0;
  std::vector<std::uint32_t> found_;
};

}  // namespace cairn
