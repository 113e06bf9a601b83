// A model as bytes. reading.cpp mirrors this.
#include <algorithm>

#include "fields.hpp"
#include "saving.hpp"

namespace cairn {
namespace {

template <class Id>
void write_slots(const Slots<Id>& slots, Writer& out) {
  out(slots.index_count());
  for (std::uint32_t index = 0; index < slots.index_count(); ++index) out(slots.generation(index));
  out(size32(slots.ids()));
  for (const Id id : slots.ids()) out(id.index);
  out(slots.free_indices());
}

/// A body that has the parts of the one before it lists none.
void write_solids(const BodyTable& bodies, Writer& out) {
  out(bodies.circle_count);
  const std::vector<Part> none;
  const std::vector<Part>* before = &none;
  for (std::uint32_t row = bodies.circle_count; row < bodies.size(); ++row) {
    const std::vector<Part>& parts = bodies.solid(row).parts;
    out(bodies.origins[row], &parts == before || parts == *before ? none : parts);
    before = &parts;
  }
}

void write_obstacles(const Scenery& scenery, SavedParts& out) {
  write_slots(scenery.slots(), out.world);
  out.solver(scenery.next_birth());
  for (const ObstacleId id : scenery.slots().ids()) {
    const ObstacleRecord& record = scenery[id];
    const Figure& figure = *record.figure;
    const SavedFigure saved{figure.has_own_pivot, rounded(figure.pivot), record.one_way.has_value(),
                            record.one_way.value_or(Vec2{})};
    obstacle_fields(record, figure.shape, saved, out.world, out.solver);
  }
}

void write_sleepers(const Model& model, Writer& out) {
  const std::vector<IslandSet>& sets = model.islands.sets;
  out(static_cast<std::uint32_t>(std::ranges::count_if(sets, is_sleeping)));
  for (const IslandSet& set : sets) {
    if (!is_sleeping(set)) continue;
    out(size32(set.members));
    for (const Member& member : set.members) out(model.bodies.id(member.row));
  }
  const std::vector<std::uint32_t> empty_groups;
  out(empty_groups, model.islands.woken);
}

void write_set(const IslandSet& set, Writer& out) {
  set_fields(set, out);
  for (std::uint32_t member = 0; member < set.members.size(); ++member) {
    member_fields(set.bodies, member, out);
  }
  out(size32(set.contacts.pairs));
  for (const auto [a, b, lane] : set.contacts.pairs) out(a, b, set.state_at(lane));
  for (const auto [a, b, lane] : set.contacts.slots) out(a, set.state_at(lane));
  for (std::size_t slot = 0; slot < set.shaped.owners.size(); ++slot) out(set.shaped.slots[slot]);
}

}  // namespace

SavedParts write_model(const Model& model, Writer::Keep keep) {
  [[maybe_unused]] const auto& [settings, bodies, scenery, joints, islands, sensed, step_count,
                                has_pair_rule, ruled] = model;
  SavedParts out{Writer(keep), Writer(keep)};
  const Enclosure& enclosure = scenery.enclosure;
  out.world(settings, enclosure.bounds(), enclosure.walls(), enclosure.y_down(), has_pair_rule,
            step_count);

  write_slots(bodies.slots, out.world);
  out.world(bodies.next_birth);
  for (std::uint32_t row = 0; row < bodies.size(); ++row) {
    const Vec2 velocity = model.velocity(row);
    const float spin = model.spin(row);
    body_fields(bodies, row, velocity, spin, out.world, out.solver);
  }

  write_solids(bodies, out.world);
  write_obstacles(scenery, out);
  write_sleepers(model, out.world);

  write_slots(joints.slots(), out.world);
  out.world(joints.next_birth());
  for (const JointId id : joints.slots().ids()) {
    joint_fields(joints[id.index], out.world, out.solver);
  }

  sensed_fields(sensed, out.world, out.solver);
  islands_fields(islands, out.solver);
  out.solver(size32(islands.sets));
  for (const IslandSet& set : islands.sets) write_set(set, out.solver);
  return out;
}

}  // namespace cairn
