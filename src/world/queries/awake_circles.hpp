// Finding the circles that are awake, between steps.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "contents/contents.hpp"
#include "spatial_hash.hpp"

namespace cairn {

/// The first few searches after a step look at each awake circle, which costs far less than that
/// step did. If more follow, the circles are filed in an index, which is kept up to date until the
/// next step.
class AwakeCircles {
 public:
  explicit AwakeCircles(const Contents& contents) : contents_(contents) {}

  void forget() {
    searches_ = 0;
    indexed_ = false;
  }
  void note_placed(CircleId id) {
    if (indexed_) file(contents_.circles.row(id));
  }

  /// To be called once for each search. Returns the index, or null if the search is to `scan`. Its
  /// items are the indices of handles, among them some whose circles sleep or have been removed.
  const SpatialHash* index();
  /// Replaces `found` with the like items that intersect `box`, some perhaps twice.
  void scan(Bounds box, std::vector<std::uint32_t>& found) const;

 private:
  template <class Visit>
  void for_each(Visit visit) const;
  template <class Visit>
  void for_each_arrival(std::size_t first, Visit visit) const;
  [[nodiscard]] Bounds extent_of(std::uint32_t row) const;
  void file(std::uint32_t row);

  const Contents& contents_;
  std::uint32_t searches_ = 0;  ///< Since the latest step.
  bool indexed_ = false;
  SpatialHash index_;
  std::vector<std::uint32_t> filed_;    ///< The items of the index, each once.
  std::vector<std::uint8_t> is_filed_;  ///< By item.
  std::size_t arrivals_filed_ = 0;
};

}  // namespace cairn
