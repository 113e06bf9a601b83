#include "contents/islands.hpp"

#include "extent.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

/// A sleeper may lean on what is this far from its centre, in its radii: its published position is
/// off by the depth at which a wall holds it.
constexpr float leaning_reach = 1 + tuning::touching_gap + tuning::resting_depth;

}  // namespace

std::uint32_t Islands::open(std::uint32_t substeps) {
  if (free_.empty()) {
    free_.push_back(size32(islands_));
    islands_.emplace_back();
  }
  const std::uint32_t island = free_.back();
  free_.pop_back();
  islands_[island].substeps = substeps;
  return island;
}

void Islands::add(std::uint32_t island, Circles& circles, std::uint32_t row) {
  circles.details[row].island = island;
  islands_[island].circles.push_back(circles.id(row));
  index_.set(circles.id(row).index,
             around(circles.positions[row], circles.radii[row] * leaning_reach));
  ++sleeper_count_;
}

void Islands::add(std::uint32_t island, const SleepingContact& contact) {
  islands_[island].contacts.push_back(contact);
}

void Islands::wake(Circles& circles, std::uint32_t row) {
  circles.restart_timer(row);
  const std::uint32_t index = circles.details[row].island;
  if (index == no_index) return;

  Island& island = islands_[index];
  for (const CircleId id : island.circles) {
    circles.details[circles.row(id)].island = no_index;
    circles.restart_timer(circles.row(id));
    index_.erase(id.index);
    arrivals.circles.push_back(id);
    woken.push_back(id);
  }
  arrivals.contacts.insert(arrivals.contacts.end(), island.contacts.begin(), island.contacts.end());
  arrivals.substeps = std::max(arrivals.substeps, island.substeps);
  sleeper_count_ -= size32(island.circles);
  island.circles.clear();
  island.contacts.clear();
  free_.push_back(index);
}

void Islands::wake_near(Circles& circles, const Convex& shape, Filter filter, double margin) {
  index_.find(grown(extent(shape.box), static_cast<float>(margin)), found_);
  for (const std::uint32_t index : found_) {
    const std::uint32_t row = circles.slots.row(index);
    if (!meets(filter, circles.traits[row].filter)) continue;
    const double distance = clearance(shape, precise(circles.positions[row])).distance;
    if (distance <= circles.radii[row] * leaning_reach + margin) wake(circles, row);
  }
}

void Islands::wake_all(Circles& circles) {
  for (std::uint32_t row = 0; row < circles.size(); ++row) wake(circles, row);
}

}  // namespace cairn
