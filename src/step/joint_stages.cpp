#include "joint_stages.hpp"

#include <algorithm>

#include "backstop.hpp"
#include "edits.hpp"
#include "joint_views.hpp"
#include "prefetch.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

/// Closing moves bodies with no regard for the scenery.
void hold_back_moved(const Model& model, const Batch& batch, Mechanism& mechanism, double time) {
  if (!std::exchange(mechanism.has_moved, false)) return;
  for (const Limb& limb : mechanism.limbs) {
    if (std::abs(limb.moved.x) + std::abs(limb.moved.y) > tuning::blind_travel * limb.size) {
      hold_back(model, batch, limb.body, batch.bodies.position(limb.body) - limb.moved, time,
                Braking::none);
    }
  }
}

void add_supports(const Scenery& scenery, const Batch& batch, std::uint32_t at,
                  Mechanism& mechanism) {
  const IslandSet& set = *batch.set;
  const Limb& limb = mechanism.limbs[at];
  for (const std::uint32_t index : set.members[limb.body].slots.indices()) {
    const SurfaceSlot& slot = set.slots[index];
    if (!slot.surface.exists() || scenery.is_lively(slot.surface) ||
        !set.contacts.is_loaded(set.contacts.slots[index].lane)) {
      continue;
    }
    Precise2 normal = precise(slot.normal);
    if (slot.kind == SurfaceSlot::Kind::peg) {
      const auto [center, radius] = scenery[slot.surface].peg;
      normal = (limb.placement.center - precise(center)) * (1.0 / (radius + limb.size));
    }
    mechanism.supports.push_back({at, {normal.x, normal.y, 0}});
  }

  const ShapeContact* const contact = set.shaped.find(limb.body, no_index);
  if (contact == nullptr) return;
  const float radius = limb.turning > 0 ? batch.bodies.form[limb.body].radius : 0;
  for (const std::uint32_t index : contact->slots.indices()) {
    if (!set.shaped.is_on_still_surface(scenery, index)) continue;
    const ManifoldSlot& slot = set.shaped.slots[index];
    const Vec2 normal = slot.plane.normal;
    for (std::size_t point = 0; point < 2; ++point) {
      if (slot.impulses.push[point] <= 0) continue;
      mechanism.supports.push_back({at, {normal.x, normal.y, slot.levers.a[point] * radius}});
    }
  }
}

}  // namespace

void anticipate_joints(const Model& model, Batch& batch) {
  if (!batch.coils.all.empty()) batch.coils.take_substep(batch.bodies);
  for_each_prepared<1>(
      batch.mechanisms,
      [](const Mechanism* mechanism) {
        if (mechanism->is_jolted()) mechanism->prefetch();
      },
      [&](Mechanism* mechanism) {
        mechanism->begin_substep(batch.bodies);
        hold_back_moved(model, batch, *mechanism, batch.start);
      });
  if (!batch.mechanisms.empty()) hold_back_guarded(model, batch);
}

void solve_joints(const Model& model, Batch& batch) {
  if (batch.seats.empty()) return;
  for (Batch::BandScenery& band : std::span(batch.scenery).first(batch.set->contacts.band_count)) {
    for (const auto& [body, normal] : band.floored) {
      const auto [mechanism, limb] = batch.seats[body];
      if (mechanism == no_index) continue;
      batch.mechanisms[mechanism]->supports.push_back({limb, {normal.x, normal.y, 0}});
    }
    band.floored.clear();
  }
  for_each_prepared<1>(
      batch.mechanisms, [](const Mechanism* mechanism) { mechanism->prefetch(); },
      [&](Mechanism* mechanism) {
        mechanism->end_substep(batch.bodies);
        hold_back_moved(model, batch, *mechanism, batch.start);
      });
}

void mend_joints(const Model& model, Batch& batch) {
  for (Mechanism* mechanism : batch.mechanisms) {
    mechanism->mend(batch.bodies);
    hold_back_moved(model, batch, *mechanism, batch.end);
  }
}

void mend_eased_joints(Batch& batch) {
  for (Mechanism* mechanism : batch.mechanisms) mechanism->mend(batch.bodies);
}

void store_joints(Batch& batch) {
  batch.coils.end_step();
  for (Mechanism* mechanism : batch.mechanisms) mechanism->end_step(batch.bodies);
}

void steady_mechanisms(const Scenery& scenery, float interval, Batch& batch) {
  for (Mechanism* mechanism : batch.mechanisms) {
    for (std::uint32_t at = 0; at + 1 < mechanism->limbs.size(); ++at) {
      // The contacts have yet to learn of a hit.
      const bool was_hit = batch.tracks[mechanism->limbs[at].body].version != 0;
      if (!was_hit) add_supports(scenery, batch, at, *mechanism);
    }
    if (!mechanism->supports.empty()) mechanism->steady(batch.bodies, interval);
  }
}

void remove_broken_joints(Model& model, const Batches& batches, EventLog& events) {
  for (const Batch& batch : batches.all) {
    for (const Mechanism* mechanism : batch.mechanisms) {
      for (const Tie& tie : mechanism->ties) {
        if (!tie.is_broken) continue;
        events.broke.push_back(joint_view(model, model.joints.id(tie.index)));
        remove_joint(model, events.broke.back().id);
      }
    }
  }
}

}  // namespace cairn
