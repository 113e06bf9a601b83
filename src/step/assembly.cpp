#include "assembly.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace cairn {
namespace {

/// Stands for a mechanism in the seat of a body that has been reached.
constexpr std::uint32_t not_yet_built = no_index - 1;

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

Burden burden_of(const Model& model, const Batch& batch, const Island& island) {
  Burden burden{island.census.mass, length(precise(model.settings.gravity))};
  for (const std::uint32_t body : island.members.indices()) {
    const BodyId id = model.bodies.id(batch.row(body));
    model.joints.for_each_of(id, [&](std::uint32_t index) {
      const JointRecord& record = model.joints[index];
      if (record.bodies[0] == id) burden.springing += std::abs(record.state.memory.springing);
    });
  }
  return burden;
}

/// The seats serve to find the limbs, and are left empty again.
void gather_coils(Model& model, Batch& batch, const Island& island) {
  Coils& coils = batch.coils;
  const std::size_t first = coils.limbs.size();
  const auto seat = [&](BodyId id) {
    if (id == BodyId{}) return 0U;
    const std::uint32_t body = model.member_of(model.bodies.row(id));
    std::uint32_t& limb = batch.seats[body].limb;
    if (limb == no_index) {
      limb = size32(coils.limbs);
      coils.limbs.push_back(limb_of(model, batch, body));
    }
    return limb;
  };
  for (const std::uint32_t body : island.members.indices()) {
    const BodyId id = model.bodies.id(batch.row(body));
    model.joints.for_each_of(id, [&](std::uint32_t index) {
      JointRecord& record = model.joints[index];
      if (record.state.plan.kind != JointKind::spring || record.bodies[0] != id) return;
      coils.all.push_back({&record.state, seat(id), seat(record.bodies[1])});
    });
  }
  for (const Limb& limb : std::span(coils.limbs).subspan(first)) batch.seats[limb.body] = {};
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
    gather_coils(model, batch, island);
    const Burden burden = burden_of(model, batch, island);
    for (const std::uint32_t body : island.members.indices()) {
      if (batch.seats[body].mechanism != no_index) continue;
      gather(model, batch, body);
      if (found_.empty()) continue;
      build(model, batch).begin_step(batch.bodies, batch.substep, burden, missed);
    }
  }
  batch.coils.begin_step(batch.bodies, batch.substep, missed);
}

void Assembly::gather(const Model& model, Batch& batch, std::uint32_t first) {
  found_.clear();
  reached_ = {first};
  for (std::size_t next = 0; next < reached_.size();) {  // The list grows on the way.
    const BodyId id = model.bodies.id(batch.row(reached_[next++]));
    model.joints.for_each_of(id, [&](std::uint32_t index) {
      const JointRecord& record = model.joints[index];
      if (record.state.plan.kind == JointKind::spring) return;
      if (record.bodies[0] == id) found_.emplace_back(record.birth, index);
      if (record.is_fixed()) return;
      const std::uint32_t other = model.member_of(model.bodies.row(record.other_than(id)));
      if (std::exchange(batch.seats[other].mechanism, not_yet_built) == no_index &&
          other != first) {
        reached_.push_back(other);
      }
    });
  }
  // In order of birth and not of place, so that the graph stays the same as the bodies move.
  std::ranges::sort(found_);
}

Mechanism& Assembly::build(Model& model, Batch& batch) {
  std::unique_ptr<Mechanism>& kept = kept_[found_[0].second];
  if (!kept && std::exchange(swept_, model.step_count) != model.step_count) {
    for (std::uint32_t index = 0; index < kept_.size(); ++index) {
      if (model.joints.slots().row(index) == no_index) kept_[index].reset();
    }
  }
  if (!kept) kept = std::make_unique<Mechanism>();
  Mechanism& mechanism = *batch.mechanisms.emplace_back(kept.get());
  mechanism.limbs.clear();
  mechanism.ties.clear();

  const auto seat = [&](BodyId id) {
    if (id == BodyId{}) return no_index;
    const std::uint32_t body = model.member_of(model.bodies.row(id));
    Batch::Seat& own = batch.seats[body];
    if (own.limb == no_index) {
      own = {size32(batch.mechanisms) - 1, size32(mechanism.limbs)};
      mechanism.limbs.push_back(limb_of(model, batch, body));
    }
    return own.limb;
  };
  for (std::size_t at = 0; at < found_.size(); ++at) {
    const std::uint32_t index = found_[at].second;
    JointRecord& record = model.joints[index];
    if (at != 0) kept_[index].reset();
    const std::uint32_t a = seat(record.bodies[0]);
    mechanism.ties.emplace_back(record.state, index, a, seat(record.bodies[1]));
  }
  for (Tie& tie : mechanism.ties) tie.b = std::min(tie.b, size32(mechanism.limbs));
  return mechanism;
}

}  // namespace cairn
