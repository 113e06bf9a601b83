#include "queries/awake_circles.hpp"

#include <algorithm>
#include <utility>

#include "extent.hpp"

namespace cairn {
namespace {

/// Filing the circles costs about as much as this many scans. With fewer, a lone character makes a
/// crowd pay for an index in every step; with more, the many searches of a step are late to get it.
constexpr std::uint32_t most_scans = 4;

}  // namespace

/// An awake circle has a body in the arena, or is waiting for one.
template <class Visit>
void AwakeCircles::for_each(Visit visit) const {
  for (const Identity& identity : contents_.arena.identities) {
    if (is_awake(identity.id)) visit(identity.id);
  }
  for (const CircleId id : contents_.islands.arrivals.circles) {
    if (is_awake(id)) visit(id);
  }
}

const SpatialHash* AwakeCircles::index() {
  const std::vector<CircleId>& arrivals = contents_.islands.arrivals.circles;
  if (!indexed_) {
    if (searches_++ < most_scans) return nullptr;
    for (const std::uint32_t item : filed_) {
      index_.erase(item);
      is_filed_[item] = 0;
    }
    filed_.clear();
    for_each([&](CircleId id) { file(id); });
    arrivals_filed_ = size32(arrivals);
    indexed_ = true;
  }
  for (; arrivals_filed_ < arrivals.size(); ++arrivals_filed_) {
    if (is_awake(arrivals[arrivals_filed_])) file(arrivals[arrivals_filed_]);
  }
  return &index_;
}

void AwakeCircles::scan(Bounds box, std::vector<std::uint32_t>& found) const {
  found.clear();
  for_each([&](CircleId id) {
    if (intersect(extent_of(id), box)) found.push_back(id.index);
  });
}

bool AwakeCircles::is_awake(CircleId id) const {
  const Circles& circles = contents_.circles;
  return circles.slots.contains(id) && !circles.asleep(circles.row(id));
}

Bounds AwakeCircles::extent_of(CircleId id) const {
  const Circles& circles = contents_.circles;
  return around(circles.positions[circles.row(id)], circles.radii[circles.row(id)]);
}

void AwakeCircles::file(CircleId id) {
  index_.set(id.index, extent_of(id));
  is_filed_.resize(std::max<std::size_t>(is_filed_.size(), id.index + std::size_t{1}));
  if (std::exchange(is_filed_[id.index], 1) == 0) filed_.push_back(id.index);
}

}  // namespace cairn
