// A model from bytes. A checksum proves only that a file is as it was made, so everything that the
// engine relies on is checked here.
#include <algorithm>
#include <numbers>
#include <string>

#include "audit.hpp"
#include "cairn/snapshot.hpp"
#include "fields.hpp"
#include "joint_views.hpp"
#include "migration.hpp"
#include "saving.hpp"
#include "shape_validation.hpp"
#include "sorting.hpp"
#include "validation.hpp"

namespace cairn {
namespace {

/// The solver's part, which under other rules leaves all that it is asked for as it is.
struct SolverPart {
  Reader reader;
  bool is_read = false;

  void operator()(auto&... values) {
    if (is_read) reader(values...);
  }
};

struct Source {
  Reader world;
  SolverPart solver;

  [[nodiscard]] bool ok() const { return world.ok() && solver.reader.ok(); }
};

bool is_angle(double angle) { return std::abs(angle) <= std::numbers::pi_v<float>; }

/// Nothing stops an obstacle, but at the highest speed this is billions of years away.
bool is_reachable(const Pose& pose) {
  constexpr double farthest = 1e30;
  return std::abs(pose.position.x) + std::abs(pose.position.y) <= farthest && is_angle(pose.angle);
}

bool is_in_range(const BodyTable& bodies, std::uint32_t row, Vec2 velocity, float spin) {
  const BodyRecord& body = bodies[row];
  // Walls and rounding can leave a circle a little beyond what a caller could ask for.
  const CircleOptions options{.position = bodies.positions[row] / 2,
                              .radius = bodies.radii[row],
                              .velocity = velocity / 2,
                              .spin = spin / 2,
                              .density = body.density,
                              .material = body.material,
                              .gravity_scale = body.traits.gravity_scale,
                              .drag = body.traits.drag,
                              .roll = body.traits.roll / 8};
  return validate(options).ok() && is_angle(bodies.angles[row]) &&
         validate_quantity("", body.given_spin / 2).ok();
}

template <class Id>
Slots<Id> read_slots(Reader& in) {
  const auto generations = in.next<std::vector<std::uint32_t>>();
  const auto live = in.next<std::vector<std::uint32_t>>();
  const auto free = in.next<std::vector<std::uint32_t>>();
  std::vector<bool> taken(generations.size());
  const auto is_new = [&](std::uint32_t index) {
    if (index >= taken.size() || taken[index] || generations[index] == 0) return false;
    taken[index] = true;
    return true;
  };
  const bool sound =
      in.require(std::ranges::all_of(live, is_new) && std::ranges::all_of(free, is_new),
                 "a handle is out of range, or is listed twice");
  return sound ? Slots<Id>(generations, live, free) : Slots<Id>();
}

void read_settings(Reader& in, Model& model) {
  const auto settings = in.next<Settings>();
  const auto bounds = in.next<std::optional<Bounds>>();
  const auto walls = in.next<Walls>();
  const bool y_down = in.has_version(2) && in.next<bool>();
  const WorldOptions options{.gravity = settings.gravity,
                             .bounds = bounds,
                             .material = settings.material,
                             .impact_velocity = settings.impact_velocity};
  const bool has_pace =
      settings.step_duration >= 1 / highest_hz && settings.step_duration <= 1 / lowest_hz;
  if (!in.require(has_pace && validate(options).ok(), "a setting is out of range")) return;
  model.settings = settings;
  model.scenery = Scenery(Enclosure(bounds, walls, y_down), settings.material);
  in(model.has_pair_rule, model.step_count);
}

void read_bodies(Source& in, BodyTable& bodies, std::vector<Vec2>& velocities) {
  Slots<CircleId> slots = read_slots<CircleId>(in.world);
  const auto next_birth = in.world.next<std::uint64_t>();
  for (std::uint32_t row = 0; row < slots.ids().size() && in.ok(); ++row) {
    bodies.add({}, {});
    float spin = 0;
    body_fields(bodies, row, velocities.emplace_back(), spin, in.world, in.solver);
    if (!in.solver.is_read) bodies[row].given_spin = spin;
    if (in.ok()) {
      in.world.require(is_in_range(bodies, row, velocities[row], spin), "a circle is out of range");
    }
  }
  if (in.ok()) bodies.slots = std::move(slots);
  bodies.next_birth = next_birth;
}

void read_solids(Reader& in, BodyTable& bodies) {
  bodies.circle_count = in.has_version(2) ? in.next<std::uint32_t>() : bodies.size();
  if (!in.require(bodies.circle_count <= bodies.size(), "a body is missing")) return;
  SharedSolid latest;
  for (std::uint32_t row = bodies.circle_count; row < bodies.size(); ++row) {
    BodyOptions options{.density = bodies[row].density, .material = bodies[row].material};
    Vec2 origin;
    in(origin, options.parts);
    if (options.parts.empty() && latest) options.parts = latest->parts;
    const Result<SharedSolid> solid = solid_of(options, {}, latest);
    if (!in.require(solid.ok(), "a body's shape is not valid")) return;
    bodies.set_solid(row, latest = solid.value());
    bodies.origins[row] = origin;
  }
}

void read_obstacles(Source& in, Scenery& scenery) {
  Slots<ObstacleId> slots = read_slots<ObstacleId>(in.world);
  std::uint64_t next_birth = slots.ids().size();
  in.solver(next_birth);
  std::vector<ObstacleRecord> records;
  while (records.size() < slots.ids().size()) {
    ObstacleRecord record{.birth = records.size()};
    ObstacleOptions options;
    SavedFigure saved;
    obstacle_fields(record, options.shape, saved, in.world, in.solver);
    if (saved.has_own_pivot) options.pivot = saved.pivot;
    if (saved.is_one_way) options.one_way = record.one_way = saved.one_way;
    options.velocity = record.velocity;
    options.spin = record.spin;
    options.material = record.material;
    options.sensor = record.sensor;
    options.surface_speed = record.surface_speed;
    options.kick = record.kick;
    options.field = record.field;
    if (!in.ok() || !in.world.require(validate(options).ok() && (record.sensor || !record.field) &&
                                          is_reachable(record.pose) && is_reachable(record.target),
                                      "an obstacle is out of range")) {
      return;
    }
    record.figure = std::make_shared<const Figure>(std::move(options.shape), options.pivot);
    records.push_back(std::move(record));
  }
  scenery.restore(std::move(slots), records, next_birth);
}

Sleepers read_sleepers(Reader& in, Model& model) {
  const BodyTable& bodies = model.bodies;
  Sleepers sleepers{.group_of_row = std::vector(bodies.size(), no_index)};
  const auto groups = in.next<std::vector<std::vector<CircleId>>>();
  for (const std::vector<CircleId>& group : groups) {
    for (const CircleId id : group) {
      if (!in.require(
              bodies.slots.contains(id) && sleepers.group_of_row[bodies.row(id)] == no_index,
              "a sleeper is missing, or is listed twice")) {
        return sleepers;
      }
      sleepers.group_of_row[bodies.row(id)] = size32(sleepers.ends);
      sleepers.rows.push_back(bodies.row(id));
    }
    if (!group.empty()) sleepers.ends.push_back(size32(sleepers.rows));
  }
  for (const std::uint32_t empty : in.next<std::vector<std::uint32_t>>()) {
    in.require(empty < groups.size() && groups[empty].empty(), "an island is both in use and not");
  }
  in(model.islands.woken);
  return sleepers;
}

/// Format 1 has only links, which hold centres.
void read_first_link(Reader& in, JointRecord& record) {
  auto& [plan, memory] = record.state;
  Vec2 point;
  LinkType type{};
  Spring spring;
  float rest = 0;
  in(record.bodies, point, record.user, type, plan.length, spring, rest, memory.load.tension,
     memory.load.force);
  plan.kind = static_cast<JointKind>(type);
  plan.spring = spring;
  if (record.is_fixed()) plan.arms[1] = precise(point);
  memory.slack[0] = double{rest} - plan.length;
}

bool is_in_range(const JointRecord& record) {
  const auto& [plan, memory] = record.state;
  const auto is_within = [](double value) { return std::abs(value) <= 1e30; };
  return validate(joint_options_of(record)).ok() && plan.length >= 0 &&
         (plan.is_link() ? plan.spring && !plan.motor && !plan.limits && !plan.break_force &&
                               !plan.break_torque
                         : plan.length == 0) &&
         std::abs(length(plan.axis) - 1) < 1e-6 && is_angle(plan.angle / 2) &&
         is_within(length(plan.arms[0]) + length(plan.arms[1])) && is_within(memory.turn);
}

void read_joints(Source& in, const BodyTable& bodies, const Sleepers& sleepers, Joints& joints) {
  Slots<JointId> slots = read_slots<JointId>(in.world);
  const std::uint64_t next_birth =
      in.world.has_version(2) ? in.world.next<std::uint64_t>() : slots.ids().size();
  std::vector<JointRecord> records;
  while (records.size() < slots.ids().size()) {
    JointRecord record{.state{}, .birth = records.size()};
    in.world.has_version(2) ? joint_fields(record, in.world, in.solver)
                            : read_first_link(in.world, record);
    const BodyId a = record.bodies[0];
    const BodyId b = record.is_fixed() ? a : record.bodies[1];
    if (!in.world.require(bodies.slots.contains(a) && bodies.slots.contains(b),
                          "a joint's body is missing") ||
        !in.world.require(
            sleepers.group_of_row[bodies.row(a)] == sleepers.group_of_row[bodies.row(b)],
            "joined bodies do not sleep together") ||
        !in.world.require(is_in_range(record), "a joint is out of range")) {
      return;
    }
    records.push_back(record);
  }
  joints.restore(std::move(slots), records, next_birth);
}

/// A file may hold the pairs in any order, twice, and with handles that never were.
template <class Pair>
void put_in_order(std::vector<Pair>& pairs) {
  heap_sort(pairs, {}, precedes);
  pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
}

bool names_only_the_living(const Model& model) {
  const auto lives = [&](const Party& party) {
    const auto* circle = std::get_if<CircleId>(&party);
    const auto* obstacle = std::get_if<ObstacleId>(&party);
    return (circle == nullptr || model.bodies.slots.contains(*circle)) &&
           (obstacle == nullptr || model.scenery.slots().contains(*obstacle));
  };
  return std::ranges::all_of(
             model.sensed.visits,
             [&](Visit visit) { return lives(visit.sensor) && lives(visit.circle); }) &&
         std::ranges::all_of(model.sensed.touches, [&](const Touch& touch) {
           return lives(touch.circle) && lives(touch.other);
         });
}

void read_set(Reader& in, IslandSet& set) {
  set_fields(set, in);
  set.bodies.resize(set.members.size());
  for (std::uint32_t member = 0; member < set.members.size(); ++member) {
    member_fields(set.bodies, member, in);
  }

  const auto read_contacts = [&](std::vector<Edge>& edges, std::size_t count, bool has_b) {
    while (edges.size() < count && in.ok()) {
      edges.push_back(
          {in.next<std::uint32_t>(), has_b ? in.next<std::uint32_t>() : 0, size32(set.states)});
      const ContactState& state = set.states.emplace_back(in.next<ContactState>());
      in.require(state.substep >= shortest_substep && state.pressing_speed >= 0,
                 "a contact is out of range");
    }
  };
  read_contacts(set.contacts.pairs, in.count(), true);
  read_contacts(set.contacts.slots, set.slots.size(), false);
  while (set.shaped.slots.size() < set.shaped.owners.size() && in.ok()) {
    in(set.shaped.slots.emplace_back());
  }
}

/// Fills in what follows from the rest of a body.
void derive_body(Reader& in, Model& model, std::uint32_t row) {
  IslandSet& set = model.set_of(row);
  const std::uint32_t member = model.member_of(row);
  const Shift& shift = set.bodies.shift[member];
  const Form& form = set.bodies.form[member];
  in.require(form.inverse_mass == 1 / model.bodies.mass(row), "a body is out of range");
  set.bodies.motion[member].stride = tuning::swept_travel * model.bodies.thickness(row);
  set.bodies.finish[member] = finish_of(model.bodies[row].material);
  if (model.bodies.is_shaped(row)) {
    Posture& posture = set.shaped.postures[member];
    in.require(is_angle(posture.angle) && posture.turn_margin >= 0, "a body is out of range");
    posture.solid = &model.bodies.solid(row);
    posture.heading = direction(posture.angle);
    set.bodies.finish[member] = posture.solid->finish;
  }
  if (model.marks(row).has(Marks::placed) ||
      model.bodies.places[row].set == model.islands.nursery ||
      length(model.bodies.positions[row] - form.anchor) > shift.margin) {
    model.islands.displace(model.bodies, row);
  }
}

void read_islands(Reader& in, const Sleepers& sleepers, Model& model) {
  Islands& islands = model.islands;
  islands_fields(islands, in);
  for (std::uint32_t left = in.count(); left > 0 && in.ok(); --left) {
    read_set(in, islands.sets.emplace_back());
  }
  if (!in.ok()) return;
  std::vector<bool> listed;
  if (const std::string_view fault = audit(model, listed); !in.require(fault.empty(), fault)) {
    return;
  }

  for (IslandSet& set : islands.sets) {
    if (set.state != SetState::unused) set.shaped.link();
  }
  Sorting sorting;
  for (std::uint32_t set = 0; set < islands.sets.size(); ++set) {
    if (islands.sets[set].state == SetState::unused || islands.sets[set].state == SetState::loose) {
      continue;
    }
    sorting.sort_members(islands.sets[set], model.bodies);
    islands.file(set);
  }
  sorting.sort_loose(islands, model.bodies);
  for (std::uint32_t row = 0; row < model.bodies.size(); ++row) {
    in.require(model.is_asleep(row) == (sleepers.group_of_row[row] != no_index),
               "a circle is neither asleep nor awake");
    derive_body(in, model, row);
  }
}

}  // namespace

Status read_model(const detail::Envelope::Opened& file, Machine& machine, Model& model) {
  const auto& [world, solver] = file.parts;
  const bool exact = file.rules_version == rules_version() &&
                     file.format_version == detail::snapshot_envelope.format_version &&
                     !solver.empty();
  Source in{Reader(world, file.format_version), {Reader(exact ? solver : solver.first(0)), exact}};

  Sleepers sleepers;
  std::vector<Vec2> velocities;
  read_settings(in.world, model);
  if (in.ok()) read_bodies(in, model.bodies, velocities);
  if (in.ok()) read_solids(in.world, model.bodies);
  if (in.ok()) read_obstacles(in, model.scenery);
  if (in.ok()) sleepers = read_sleepers(in.world, model);
  if (in.ok()) read_joints(in, model.bodies, sleepers, model.joints);
  if (in.ok()) sensed_fields(model.sensed, in.world, in.solver);
  if (in.ok() && exact) read_islands(in.solver.reader, sleepers, model);
  if (in.ok()) {
    in.world.require(in.world.finished() && in.solver.reader.finished(),
                     "it holds more than it lists");
  }
  if (!in.ok()) {
    const std::string_view fault = in.world.ok() ? in.solver.reader.fault() : in.world.fault();
    return detail::snapshot_envelope.refuse(std::string("is damaged: ").append(fault));
  }

  put_in_order(model.sensed.visits);
  put_in_order(model.sensed.touches);
  model.sensed.stale = model.sensed.stale || !names_only_the_living(model);
  if (!exact) start_afresh(model, velocities, sleepers, machine);
  return {};
}

}  // namespace cairn
