#include "runaways.hpp"

#include <algorithm>
#include <cmath>

#include "narrow_phase.hpp"
#include "validation.hpp"

namespace cairn {
namespace {

/// In radii. Farther from the origin, neighbouring floats are more than a radius apart.
constexpr float longest_fall = 1U << 24U;

/// False for a NaN too.
bool within(float value, float limit) { return std::abs(value) <= limit; }
bool within(Vec2 v, float limit) { return within(v.x, limit) && within(v.y, limit); }

bool is_out_of_range(const BodyArrays& bodies, std::uint32_t body) {
  const Form& form = bodies.form[body];
  const Shift& shift = bodies.shift[body];
  const Motion& motion = bodies.motion[body];
  const float fastest_rim = largest_quantity * form.radius;
  return !(within(form.anchor + shift.offset, largest_quantity) &&
           within(motion.velocity, largest_quantity) && within(motion.rim_speed, fastest_rim) &&
           within(shift.rim_turn, fastest_rim));
}

/// Depth alone would stop a circle that was put far away, and speed alone a bullet.
bool has_fallen_for_good(const Model& model, const Batch& batch, std::uint32_t body) {
  const Precise2 pull =
      precise(model.settings.gravity) * model.bodies[batch.row(body)].traits.gravity_scale;
  const double strength = length(pull);
  const double way = double{longest_fall} * batch.bodies.form[body].radius;
  const Precise2 position = batch.bodies.position(body);
  if (dot(position, pull) <= way * strength) return false;

  const double speed = dot(precise(batch.bodies.motion[body].velocity), pull) / strength;
  const std::optional<Bounds> bounds = model.scenery.enclosure.bounds();
  return speed > std::sqrt(2 * strength * way) &&
         !(bounds && intersect(*bounds, around(rounded(position), 0)));
}

void put_back(Model& model, std::uint32_t row, Runaways& runaways, EventLog& events) {
  if (runaways.stopped[row]) return;
  runaways.stopped[row] = true;
  SolverBodies& bodies = model.set_of(row).bodies;
  const std::uint32_t body = model.member_of(row);
  bodies.form[body].anchor =
      model.scenery.enclosure.confine(model.bodies.positions[row], model.bodies.radii[row]);
  if (model.bodies.is_shaped(row)) {
    bodies.form[body].anchor = model.bodies.positions[row];
    Posture& posture = model.set_of(row).shaped.postures[body];
    posture.heading = direction(posture.angle = model.bodies.angles[row]);
  }
  bodies.shift[body] = {};
  bodies.motion[body] = {};
  model.bodies.restart_timer(row);
  events.lost.push_back(model.bodies.id(row));
}

/// Joined bodies can only sleep together.
void stop_with_joints(Model& model, std::uint32_t row, Runaways& runaways, EventLog& events) {
  runaways.stopped.resize(model.bodies.size());
  const std::size_t first = events.lost.size();
  put_back(model, row, runaways, events);
  for (std::size_t at = first; at < events.lost.size(); ++at) {
    const CircleId id = events.lost[at];
    model.joints.for_each_of(id, [&](std::uint32_t index) {
      JointRecord& record = model.joints[index];
      if (!record.is_fixed()) {
        put_back(model, model.bodies.row(record.other_than(id)), runaways, events);
      }
      record.state.memory = {};
    });
  }
  if (events.lost.size() > first) runaways.ends.push_back(size32(events.lost));
}

/// Whatever overflowed may be anywhere in an island's contacts.
void wipe_contacts(IslandSet& set, Island& island) {
  island.notable = false;
  for (const ShapeContact& contact : set.shaped.contacts_from(island.members)) {
    std::ranges::fill(set.shaped.slots_of(contact), ManifoldSlot{});
  }
  for (const std::uint32_t member : island.members.indices()) {
    for (const Edge& edge : set.pairs_of(member)) set.contacts.wipe(edge.lane);
    for (const std::uint32_t index : set.members[member].slots.indices()) {
      set.contacts.wipe(set.contacts.slots[index].lane);
      SurfaceSlot& slot = set.slots[index];
      if (slot.kind == SurfaceSlot::Kind::tracking) slot = {.patches = slot.patches};
    }
  }
}

}  // namespace

void find_restless(Batch& batch, const Kernels& kernels) {
  batch.set->leaving = 0;
  for (Band& band : batch.set->contacts.active_bands()) {
    batch.set->leaving +=
        kernels.inspect(batch.bodies, band, batch.substep, longest_fall / 2, largest_quantity);
    if (batch.set->shaped.empty()) continue;
    batch.set->leaving += list_overturned(*batch.set, band, batch.substep.step_duration);
  }
}

void stop_runaways(Model& model, const Batches& batches, Runaways& runaways, EventLog& events) {
  runaways.ends.clear();
  runaways.stopped.clear();
  for (const Batch& batch : batches.all) {
    for (const Band& band : batch.set->contacts.active_bands()) {
      for (const std::uint32_t body : band.restless) {
        if (is_out_of_range(batch.bodies, body) || has_fallen_for_good(model, batch, body)) {
          stop_with_joints(model, batch.row(body), runaways, events);
        }
      }
    }
  }
  if (runaways.ends.empty()) return;
  std::erase_if(events.impacts, [](const Impact& impact) {
    return !std::isfinite(impact.speed + dot(impact.point, impact.normal));
  });
}

void put_runaways_to_sleep(Model& model, const Runaways& runaways, IslandBuilder& builder,
                           Machine& machine, EventLog& events) {
  if (runaways.ends.empty()) return;
  builder.clear();
  const Island* wiped = nullptr;
  for (const CircleId id : events.lost) {
    const std::uint32_t row = model.bodies.row(id);
    IslandSet& set = model.set_of(row);
    Island& island = set.islands[set.members[model.member_of(row)].island];
    if (std::exchange(wiped, &island) != &island) wipe_contacts(set, island);
    builder.enlist_sleeper(model, row, machine);
    events.slept.push_back(id);
  }
  builder.build_asleep(model, machine, runaways.ends);
}

}  // namespace cairn
