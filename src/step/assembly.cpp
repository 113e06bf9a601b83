#include "assembly.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <span>
#include <utility>

namespace cairn {
namespace {

Limb limb_of(const Model& model, const Batch& batch, std::uint32_t body) {
  const std::uint32_t row = batch.row(body);
  const auto [anchor, radius, inverse_mass] = batch.bodies.form[body];
  const float turning = model.bodies.turning(row);
  const double mass = 1.0 / inverse_mass;
  const double inertia = mass * radius * radius / (turning > 0 ? turning : 1);
  Limb limb{.body = body,
            .size = batch.set->size_of(body),
            .radius = radius,
            .turning = turning,
            .mass = {mass, mass, inertia},
            .inverse_mass = {inverse_mass, inverse_mass, turning > 0 ? 1 / inertia : 0}};
  if (batch.set->is_shaped(body)) {
    const Posture& posture = batch.set->shaped.postures[body];
    limb.start = {.heading = posture.heading, .angle = posture.angle};
  } else {
    limb.start = {.heading = direction(model.bodies.angles[row]),
                  .angle = model.bodies.angles[row]};
  }
  return limb;
}

}  // namespace

void Assembly::assemble(Model& model, Batch& batch, double missed) {
  batch.mechanisms.clear();
  batch.coils.all.clear();
  batch.seats.clear();
  if (model.joints.empty()) return;
  kept_.resize(model.joints.slots().index_count());
  batch.coils.limbs.assign(1, {});

  for (const Island& island : batch.set->islands) {
    if (!island.census.has_joints) continue;
    batch.seats.resize(batch.circle_count());
    groups_.resize(batch.circle_count());
    const std::size_t first = batch.mechanisms.size();
    const Burden burden{island.census.mass, length(precise(model.settings.gravity)),
                        gather(model, batch, island)};
    for (const Keyed& birth : births_) add(model, batch, found_[birth.index]);
    for (Mechanism* const mechanism : std::span(batch.mechanisms).subspan(first)) {
      mechanism->begin_step(batch.bodies, batch.substep, burden, missed);
    }
  }
  batch.coils.begin_step(batch.bodies, batch.substep, missed);
}

double Assembly::gather(Model& model, Batch& batch, const Island& island) {
  found_.clear();
  births_.clear();
  for (const std::uint32_t body : island.members.indices()) groups_[body] = {.parent = body};
  const auto coil_end = [&](std::uint32_t body) {
    if (body == no_index) return 0U;
    std::uint32_t& limb = groups_[body].coil_limb;
    if (limb == no_index) {
      limb = size32(batch.coils.limbs);
      batch.coils.limbs.push_back(limb_of(model, batch, body));
    }
    return limb;
  };

  double springing = 0;
  for (const std::uint32_t body : island.members.indices()) {
    const BodyId id = model.bodies.id(batch.row(body));
    model.joints.for_each_of(id, [&](std::uint32_t index) {
      JointRecord& record = model.joints[index];
      if (record.bodies[0] != id) return;
      springing += std::abs(record.state.memory.springing);
      const std::uint32_t other =
          record.is_fixed() ? no_index : model.member_of(model.bodies.row(record.bodies[1]));
      if (record.state.plan.kind == JointKind::spring) {
        batch.coils.all.push_back({&record.state, coil_end(body), coil_end(other)});
        return;
      }
      births_.push_back({record.birth, size32(found_)});
      found_.push_back({index, body, other});
      if (other == no_index) return;
      const std::uint32_t root = find_root(groups_, other);
      groups_[find_root(groups_, body)].parent = root;
    });
  }
  // In order of birth and not of place, so that the graph stays the same as the bodies move.
  const std::span sorted =
      radix_sort(births_, static_cast<unsigned>(std::bit_width(model.joints.next_birth())), spare_);
  if (sorted.data() != births_.data()) std::ranges::copy(sorted, births_.begin());
  return springing;
}

void Assembly::add(Model& model, Batch& batch, const Found& joint) {
  std::uint32_t& number = groups_[find_root(groups_, joint.a)].mechanism;
  if (number == no_index) {
    number = size32(batch.mechanisms);
    batch.mechanisms.push_back(&emptied(model, joint.index));
  } else {
    kept_[joint.index].reset();
  }
  Mechanism& mechanism = *batch.mechanisms[number];
  const auto limb_at = [&](std::uint32_t body) {
    if (body == no_index) return no_index;
    Batch::Seat& seat = batch.seats[body];
    if (seat.limb == no_index) {
      seat = {number, size32(mechanism.limbs)};
      mechanism.limbs.push_back(limb_of(model, batch, body));
    }
    return seat.limb;
  };
  const std::uint32_t a = limb_at(joint.a);
  mechanism.ties.emplace_back(model.joints[joint.index].state, joint.index, a, limb_at(joint.b));
}

Mechanism& Assembly::emptied(const Model& model, std::uint32_t oldest) {
  std::unique_ptr<Mechanism>& kept = kept_[oldest];
  if (!kept && std::exchange(swept_, model.step_count) != model.step_count) {
    for (std::uint32_t index = 0; index < kept_.size(); ++index) {
      if (model.joints.slots().row(index) == no_index) kept_[index].reset();
    }
  }
  if (!kept) kept = std::make_unique<Mechanism>();
  kept->limbs.clear();
  kept->ties.clear();
  return *kept;
}

}  // namespace cairn
