#include "edits.hpp"

#include <utility>

#include "meeting.hpp"
#include "sliding.hpp"
#include "tuning.hpp"
#include "waking.hpp"

namespace cairn {
namespace {

/// Wakes a body, and has its contacts found anew. Its island may now have room to ease.
void unsettle(Model& model, std::uint32_t row) {
  wake(model, row);
  const auto [set, member] = model.bodies.places[row];
  model.islands.expire(set);
  IslandSet& own = model.islands.sets[set];
  own.islands[own.members[member].island].patience = {};
}

void mark_traits(Model& model, std::uint32_t row) {
  const Traits& traits = model.bodies[row].traits;
  IslandSet& set = model.set_of(row);
  const std::uint32_t member = model.member_of(row);
  set.members[member].marks.drop(Marks::influenced | Marks::filtered | Marks::reporting);
  if (traits.influenced()) set.mark(member, Marks::influenced);
  if (traits.filter != Filter{}) set.mark(member, Marks::filtered);
  if (traits.report_contacts) set.mark(member, Marks::reporting);
}

bool may_lean_on(const Model& model, std::uint32_t sleeper, std::uint32_t row) {
  const BodyTable& bodies = model.bodies;
  if (bodies.is_shaped(sleeper) || bodies.is_shaped(row)) {
    const float gap = tuning::parting_gap * bodies.thickness(sleeper);
    return Meeting(model.collider(row), model.collider(sleeper), gap).pair_count != 0;
  }
  const double reach = bodies.radii[sleeper] * (1 + tuning::parting_gap);
  return length(precise(bodies.positions[sleeper] - bodies.positions[row])) <=
         bodies.radii[row] + reach;
}

void swap_rows(Model& model, std::uint32_t one, std::uint32_t other) {
  if (one == other) return;
  model.bodies.swap_rows(one, other);
  for (const std::uint32_t row : {one, other}) {
    model.set_of(row).members[model.member_of(row)].row = row;
  }
}

/// Gives a member the solid and the angle that the table has.
void take_posture(Model& model, std::uint32_t row) {
  IslandSet& set = model.set_of(row);
  const std::uint32_t member = model.member_of(row);
  set.shaped.postures.resize(set.members.size());
  Posture& posture = set.shaped.postures[member];
  posture = {.angle = model.bodies.angles[row],
             .solid = &model.bodies.solid(row),
             .heading = direction(model.bodies.angles[row]),
             .neighbours = posture.neighbours};
  set.bodies.finish[member] = posture.solid->finish;
  set.bodies.shift[member].rim_turn = 0;
  set.mark(member, Marks::shaped);
}

/// Puts a shaped body where the table has it, or as near as the walls allow.
void take_place(Model& model, std::uint32_t row) {
  const BodyTable& bodies = model.bodies;
  IslandSet& set = model.set_of(row);
  const std::uint32_t member = model.member_of(row);
  const Vec2 shown = bodies.positions[row];
  if (shown != model.shown_position(row) || length(precise(shown) - model.position(row)) >
                                                tuning::resting_depth * bodies.thickness(row)) {
    set.bodies.form[member].anchor = shown;
    set.bodies.shift[member].offset = {};
    set.bodies.form[member].anchor = model.shown_position(row);
  }
}

/// The same for a circle.
void take_circle_place(Model& model, std::uint32_t row) {
  IslandSet& set = model.set_of(row);
  const std::uint32_t member = model.member_of(row);
  const float radius = model.bodies.radii[row];
  const Vec2 shown = model.bodies.positions[row];
  Form& form = set.bodies.form[member];
  // A body that stays where it is keeps its exact position, or repeated calls would make it creep.
  const Enclosure& enclosure = model.scenery.enclosure;
  const Vec2 exact = rounded(set.bodies.position(member));
  if (enclosure.confine(exact, radius) != shown ||
      length(shown - exact) > tuning::resting_depth * radius) {
    // What is shown has been put inside the walls with no regard for obstacles.
    const bool is_moved = enclosure.confine(exact, form.radius) != shown;
    form.anchor = slide_inside_walls(model.scenery, is_moved ? shown : exact, radius,
                                     model.bodies[row].traits.filter);
    set.bodies.shift[member].offset = {};
  }
}

void wake_sleepers_touching(Model& model, std::uint32_t row) {
  if (model.islands.sleeper_count == 0) return;
  const BodyTable& bodies = model.bodies;
  const Filter filter = bodies[row].traits.filter;
  wake_in_order(model, [&](auto found) {
    model.islands.for_each_sleeper(
        around(bodies.positions[row], bodies.radii[row]), filter, [&](Place place) {
          const std::uint32_t other = model.islands.row_at(place);
          if (meets(filter, bodies[other].traits.filter) && may_lean_on(model, other, row)) {
            found(place.set);
          }
        });
  });
}

/// Gives a newcomer's place to the latest one. Only a step clears the nursery, and an editor may
/// add and remove bodies for hours without one.
void close_gap(Model& model, std::uint32_t member) {
  IslandSet& set = model.islands.sets[model.islands.nursery];
  if (set.members.size() == 1) return;
  swap_remove(set.members, member);
  set.bodies.for_each_array([=](auto& array) { swap_remove(array, member); });
  if (!set.shaped.empty()) swap_remove(set.shaped.postures, member);
  if (member < --set.islands[0].members.end && set.members[member].row != no_index) {
    model.bodies.places[set.members[member].row].member = member;
  }
}

}  // namespace

CircleId add_circle(Model& model, const CircleOptions& options) {
  const CircleId id = model.bodies.add(options, model.settings.material);
  const std::uint32_t row = model.bodies.circle_count++;
  if (const std::uint32_t last = model.bodies.row(id); last != row) {
    model.bodies.swap_rows(row, last);
    model.set_of(last).members[model.member_of(last)].row = last;
  }
  admit(model, row, options.velocity);
  note_placed(model, row);
  set_entry(model, row, Entry::afresh);
  return id;
}

BodyId add_body(Model& model, const BodyOptions& options, SharedSolid solid) {
  BodyTable& bodies = model.bodies;
  const BodyId id = bodies.add(as_circle(options), model.settings.material);
  const std::uint32_t row = bodies.row(id);
  bodies.set_solid(row, std::move(solid));
  admit(model, row, options.velocity);
  set_pose(model, row, options.position, bodies.angles[row]);
  set_entry(model, row, Entry::afresh);
  return id;
}

void reshape(Model& model, BodyId id, SharedSolid solid, Vec2 origin) {
  BodyTable& bodies = model.bodies;
  if (!bodies.is_shaped(bodies.row(id))) swap_rows(model, bodies.row(id), --bodies.circle_count);
  const std::uint32_t row = bodies.row(id);
  const Vec2 center = bodies.positions[row];
  bodies.set_solid(row, std::move(solid));
  set_pose(model, row, origin, bodies.angles[row]);

  // Its joints stay where they are, wherever its centre is now.
  const Precise2 shift =
      unrotated(precise(bodies.positions[row]) - precise(center), direction(bodies.angles[row]));
  model.joints.for_each_of(id, [&](std::uint32_t index) {
    JointRecord& joint = model.joints[index];
    Precise2& arm = joint.state.plan.arms[joint.end_of(id)];
    arm = arm - shift;
  });
}

void set_pose(Model& model, std::uint32_t row, Vec2 origin, float angle) {
  BodyTable& bodies = model.bodies;
  bodies.origins[row] = origin;
  bodies.angles[row] = angle;
  bodies.positions[row] =
      rounded(precise(origin) + rotated(bodies.solid(row).center, direction(angle)));
  take_posture(model, row);
  note_placed(model, row);
}

void set_position(Model& model, std::uint32_t row, Vec2 position) {
  BodyTable& bodies = model.bodies;
  const bool is_shaped = bodies.is_shaped(row);
  if (std::exchange((is_shaped ? bodies.origins : bodies.positions)[row], position) == position) {
    return;
  }
  if (is_shaped) {
    set_pose(model, row, position, bodies.angles[row]);
  } else {
    note_placed(model, row);
  }
  set_entry(model, row, Entry::afresh);
}

void move_by(Model& model, std::uint32_t row, Precise2 move) {
  const BodyTable& bodies = model.bodies;
  const Vec2 from = (bodies.is_shaped(row) ? bodies.origins : bodies.positions)[row];
  set_position(model, row, rounded(precise(from) + move));
}

void admit(Model& model, std::uint32_t row, Vec2 velocity) {
  Islands& islands = model.islands;
  if (islands.nursery == no_index) {
    islands.awake.push_back(islands.nursery = islands.open());
    islands.sets[islands.nursery].state = SetState::loose;
    islands.sets[islands.nursery].islands = {{}};
  }
  IslandSet& set = islands.sets[islands.nursery];
  const std::uint32_t member = set.islands[0].members.end++;
  const BodyRecord& record = model.bodies[row];
  const float radius = model.bodies.radii[row];
  model.bodies.places[row] = {islands.nursery, member};
  set.members.push_back({.row = row, .birth = static_cast<std::uint32_t>(record.birth)});
  set.bodies.resize(member + 1);
  set.bodies.form[member] = {model.scenery.enclosure.confine(model.bodies.positions[row], radius),
                             radius, 1 / model.bodies.mass(row)};
  set.bodies.finish[member] = finish_of(record.material);
  set.bodies.motion[member] = {velocity, record.given_spin * radius};
  set.mark(member, Marks::placed | Marks::entering);
  if (!set.shaped.empty()) set.shaped.postures.resize(member + 1);
  if (model.bodies.is_shaped(row)) {
    set.bodies.form[member].anchor = model.bodies.positions[row];
    take_posture(model, row);
  }
  mark_traits(model, row);
}

void remove_body(Model& model, CircleId id) {
  const Joints& joints = model.joints;
  for (auto joint = joints.first_of(id); joint != no_index; joint = joints.first_of(id)) {
    remove_joint(model, joints.id(joint));
  }
  BodyTable& bodies = model.bodies;
  unsettle(model, bodies.row(id));
  if (!bodies.is_shaped(bodies.row(id))) swap_rows(model, bodies.row(id), --bodies.circle_count);
  const std::uint32_t last = bodies.size() - 1;
  swap_rows(model, bodies.row(id), last);
  Member& member = model.set_of(last).members[model.member_of(last)];
  member.row = no_index;
  member.marks.drop(Marks::shaped);  // Its solid may go with it.
  if (bodies.places[last].set == model.islands.nursery) close_gap(model, model.member_of(last));
  model.islands.displaced.erase(id.index);
  bodies.remove_last();
  model.sensed.stale = true;
}

JointId add_joint(Model& model, const JointRecord& record) {
  const JointId id = model.joints.add(record);
  note_changed(model, id);
  return id;
}

void remove_joint(Model& model, JointId id) {
  note_changed(model, id);
  model.joints.remove(id);
}

void wake(Model& model, JointId id) {
  wake(model, model.bodies.row(model.joints[id.index].bodies[0]));
}

void wake(Model& model, std::uint32_t row) {
  model.bodies.restart_timer(row);
  model.islands.wake(model.bodies.places[row].set, model.bodies);
}

void wake_all(Model& model) {
  for (std::uint32_t row = 0; row < model.bodies.size(); ++row) wake(model, row);
  for (const std::uint32_t set : model.islands.awake) model.islands.expire(set);
}

void set_settings(Model& model, const Settings& settings) {
  const Settings old = std::exchange(model.settings, settings);
  if (old == settings) return;
  wake_all(model);
  model.scenery.set_wall_material(settings.material);
  if (old.step_duration == settings.step_duration) return;

  // Substeps stay as long as they were, and moves still end with the next step.
  const float ratio = settings.step_duration / old.step_duration;
  const float most = most_substeps(settings.step_duration);
  for (IslandSet& set : model.islands.sets) {
    for (Island& island : set.islands) {
      const float substeps = std::ceil(static_cast<float>(island.pace.substeps) * ratio);
      island.pace = {.substeps = static_cast<std::uint32_t>(std::min(substeps, most))};
      island.need = std::min(island.need * ratio, most);
    }
  }
  for (const ObstacleId id : model.scenery.driven()) {
    const ObstacleRecord record = model.scenery[id];
    if (record.move != Move::under_way) continue;
    model.scenery.drive(id, record.velocity / ratio, record.spin / ratio);
    model.scenery.stop_at(id, record.target);
  }
}

void set_enclosure(Model& model, const Enclosure& enclosure) {
  if (std::exchange(model.scenery.enclosure, enclosure) == enclosure) return;
  wake_all(model);
  for (std::uint32_t row = 0; row < model.bodies.size(); ++row) note_placed(model, row);
}

void set_velocity(Model& model, std::uint32_t row, Vec2 velocity) {
  wake(model, row);
  IslandSet& set = model.set_of(row);
  const std::uint32_t member = model.member_of(row);
  set.bodies.motion[member].velocity = velocity;
  Shift ahead = set.bodies.shift[member];
  ahead.offset += velocity * model.settings.step_duration;
  if (ahead.is_astray()) ++set.leaving;
}

void set_spin(Model& model, std::uint32_t row, float spin) {
  wake(model, row);
  model.bodies[row].given_spin = spin;
  model.set_of(row).bodies.motion[model.member_of(row)].rim_speed = spin * model.bodies.radii[row];
}

void note_traits(Model& model, std::uint32_t row) {
  wake(model, row);
  mark_traits(model, row);
}

bool is_near_one_way(const Model& model, std::uint32_t row, float gap) {
  bool near = false;
  const Vec2 center = model.bodies.positions[row];
  const float reach = model.bodies.radii[row] * (1 + gap);
  model.scenery.for_each_solid(
      around(center, reach), model.bodies[row].traits.filter, [&](Surface surface) {
        near = near || (model.scenery.is_one_way(surface) &&
                        model.scenery[surface].distance_from(precise(center), 0, reach) <= reach);
      });
  return near;
}

void set_entry(Model& model, std::uint32_t row, Entry entry) {
  if (!is_near_one_way(model, row, tuning::blind_travel)) return;
  unsettle(model, row);
  model.bodies[row].entry = entry;
  model.set_of(row).members[model.member_of(row)].marks.drop(Marks::outside);
  model.set_of(row).mark(model.member_of(row), Marks::entering);
}

void note_placed(Model& model, std::uint32_t row) {
  IslandSet& set = model.set_of(row);
  const std::uint32_t member = model.member_of(row);
  const float radius = model.bodies.radii[row];
  Form& form = set.bodies.form[member];

  if (set.is_shaped(member)) {
    take_place(model, row);
  } else {
    take_circle_place(model, row);
  }
  if (form.radius != radius) {
    float& rim_speed = set.bodies.motion[member].rim_speed;
    const float given = model.bodies[row].given_spin;
    rim_speed = (given * form.radius == rim_speed ? given : rim_speed / form.radius) * radius;
  }
  form = {form.anchor, radius, 1 / model.bodies.mass(row)};

  set.mark(member, Marks::placed);
  set.members[member].marks.drop(Marks::outside);
  mark_traits(model, row);
  unsettle(model, row);
  wake_sleepers_touching(model, row);
  model.islands.displace(model.bodies, row);
}

void note_changed(Model& model, JointId id) {
  for (const CircleId end : model.joints[id.index].bodies) {
    if (end == CircleId{}) continue;
    const std::uint32_t row = model.bodies.row(end);
    wake(model, row);
    // Who is in the island, and whether the two collide, may have changed.
    model.islands.expire(model.bodies.places[row].set);
  }
}

}  // namespace cairn
