#include "pictures/gauges.hpp"

#include <algorithm>
#include <span>

#include "io/wording.hpp"

namespace cairn::app {

void Gauges::observe(const World& world) {
  if (!has_same_sleepers(world)) {
    measure_sleepers(world);
  } else if (awake_.empty()) {
    return;
  }
  energy_ = inspect::energy(world);
  overlap_ = inspect::worst_overlap(world, awake_);
  if (!overlap_ || (sleepers_overlap_ && sleepers_overlap_->share > overlap_->share)) {
    overlap_ = sleepers_overlap_;
  }
}

bool Gauges::has_same_sleepers(const World& world) const {
  const Events events = world.events();
  return events.slept.empty() && events.woke.empty() && count_all(world).total() == count_ &&
         world.awake_count() == awake_.size() &&
         std::ranges::all_of(awake_, [&](CircleId id) { return world.contains(id); });
}

void Gauges::measure_sleepers(const World& world) {
  std::vector<CircleId> sleepers;
  awake_.clear();
  for (const std::span<const BodyId> ids : {world.ids(), world.body_ids()}) {
    for (const BodyId id : ids) (world.circle(id).value().asleep ? sleepers : awake_).push_back(id);
  }
  count_ = count_all(world).total();
  sleepers_overlap_ = inspect::worst_overlap(world, sleepers);
}

}  // namespace cairn::app
