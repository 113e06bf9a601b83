#include "queries/awake_circles.hpp"

#include <span>
#include <utility>

#include "extent.hpp"

namespace cairn {
namespace {

/// Filing the circles costs about as much as this many scans. With fewer, a lone character makes a
/// crowd pay for an index in every step; with more, the many searches of a step are late to get it.
constexpr std::uint32_t most_scans = 16;

}  // namespace

/// Calls `visit(row)` for the circles from this one of the arrivals on.
template <class Visit>
void AwakeCircles::for_each_arrival(std::size_t first, Visit visit) const {
  const Circles& circles = contents_.circles;
  for (const CircleId id : std::span(contents_.islands.arrivals.circles).subspan(first)) {
    if (circles.slots.contains(id)) visit(circles.row(id));
  }
}

/// An awake circle has a body in the arena, or is waiting for one. The arena's guests come too.
template <class Visit>
void AwakeCircles::for_each(Visit visit) const {
  for (const Identity& identity : contents_.arena.identities) {
    if (identity.id != CircleId{}) visit(identity.row);
  }
  for_each_arrival(0, visit);
}

const SpatialHash* AwakeCircles::index() {
  const auto file_row = [&](std::uint32_t row) { file(row); };
  if (indexed_) {
    for_each_arrival(arrivals_filed_, file_row);
  } else {
    if (searches_++ < most_scans) return nullptr;
    for (const std::uint32_t item : filed_) {
      index_.erase(item);
      is_filed_[item] = 0;
    }
    filed_.clear();
    for_each(file_row);
    indexed_ = true;
  }
  arrivals_filed_ = contents_.islands.arrivals.circles.size();
  return &index_;
}

void AwakeCircles::scan(Bounds box, std::vector<std::uint32_t>& found) const {
  found.clear();
  for_each([&](std::uint32_t row) {
    if (intersect(extent_of(row), box)) found.push_back(contents_.circles.id(row).index);
  });
}

Bounds AwakeCircles::extent_of(std::uint32_t row) const {
  return around(contents_.circles.positions[row], contents_.circles.radii[row]);
}

void AwakeCircles::file(std::uint32_t row) {
  const std::uint32_t item = contents_.circles.id(row).index;
  index_.set(item, extent_of(row));
  if (item >= is_filed_.size()) is_filed_.resize(item + std::size_t{1});
  if (std::exchange(is_filed_[item], 1) == 0) filed_.push_back(item);
}

}  // namespace cairn
