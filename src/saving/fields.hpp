// The fields of each record, in the order in which a saved file holds them. Those of the world's
// part cannot change without a new format version, nor those of the solver's without new rules.
//
// Each list takes its record apart with a structured binding, so a new field does not compile until
// it has been given a place here.
#pragma once

#include "archive.hpp"
#include "model.hpp"

namespace cairn {

// ---- The world's part

constexpr Wall last_of(Wall /*any*/) { return Wall::open; }
constexpr Side last_of(Side /*any*/) { return Side::top; }
constexpr LinkType last_of(LinkType /*any*/) { return LinkType::spring; }
constexpr JointKind last_of(JointKind /*any*/) { return JointKind::grab; }
constexpr Falloff last_of(Falloff /*any*/) { return Falloff::inverse_square; }
constexpr Move last_of(Move /*any*/) { return Move::arrived; }
constexpr Entry last_of(Entry /*any*/) { return Entry::dropping; }

/// For a record whose fields are saved in the order in which they are declared.
#define CAIRN_FIELDS(Record, ...)                       \
  void fields(Of<Record> auto& record, auto& archive) { \
    auto& [__VA_ARGS__] = record;                       \
    archive(__VA_ARGS__);                               \
  }

CAIRN_FIELDS(Vec2, x, y)
CAIRN_FIELDS(Precise2, x, y)
CAIRN_FIELDS(Bounds, min, max)
CAIRN_FIELDS(Walls, left, right, bottom, top)
CAIRN_FIELDS(Filter, layers, mask)
CAIRN_FIELDS(Pose, position, angle)
CAIRN_FIELDS(CircleId, index, generation)
CAIRN_FIELDS(ObstacleId, index, generation)
CAIRN_FIELDS(Visit, sensor, circle)
CAIRN_FIELDS(Touch, circle, other)
CAIRN_FIELDS(Segment, from, to, radius)
CAIRN_FIELDS(Disc, center, radius)
CAIRN_FIELDS(Chain, points, radius, loop)
CAIRN_FIELDS(Arc, center, radius, from, to, thickness)
CAIRN_FIELDS(Material, restitution, friction, rolling_resistance, absorbs)
CAIRN_FIELDS(Part, shape, density, material)
CAIRN_FIELDS(Settings, gravity, step_duration, impact_velocity, material, sleep)
CAIRN_FIELDS(Field, gravity, attraction, falloff, drag, wind, density, sliding_friction,
             rolling_friction)
CAIRN_FIELDS(JointLimits, low, high)
CAIRN_FIELDS(Motor, speed, strength)
CAIRN_FIELDS(Spring, frequency, damping)
CAIRN_FIELDS(JointPlan, kind, arms, axis, angle, length, limits, motor, spring, break_force,
             break_torque)
CAIRN_FIELDS(JointLoad, force, torque, tension)

void fields(Of<Traits> auto& traits, auto& archive) {
  auto& [filter, user, gravity_scale, drag, force, torque, lock_rotation, report_contacts, roll] =
      traits;
  archive(filter, user, gravity_scale, drag, force, torque, lock_rotation, report_contacts);
  if (archive.has_version(2)) archive(roll);
}

void fields(Of<Box> auto& box, auto& archive) {
  auto& [min, max, radius] = box;
  archive(min, max);
  if (archive.has_version(2)) archive(radius);
}

void fields(Of<Polygon> auto& polygon, auto& archive) {
  auto& [points, radius] = polygon;
  archive(points);
  if (archive.has_version(2)) archive(radius);
}

// ---- The solver's part

constexpr SetState last_of(SetState /*any*/) { return SetState::asleep; }

constexpr SurfaceSlot::Kind last_of(SurfaceSlot::Kind /*any*/) {
  return SurfaceSlot::Kind::tracking;
}

CAIRN_FIELDS(Range, begin, end)
CAIRN_FIELDS(Place, set, member)
CAIRN_FIELDS(Surface, number, generation)
CAIRN_FIELDS(Patch, surface, run)
CAIRN_FIELDS(SurfaceSlot, kind, surface, patches, normal, distance)
CAIRN_FIELDS(Form, anchor, radius, inverse_mass)
CAIRN_FIELDS(Shift, offset, rim_turn, margin)
CAIRN_FIELDS(Marks, bits)
CAIRN_FIELDS(Census, mass, smallest_radius, top_speed, stirring, rate, useful_rate, flies,
             has_joints)
CAIRN_FIELDS(RestWatch, position, angle, velocity, velocity_change, resting_steps, steady_steps)
CAIRN_FIELDS(ContactState, impulse, friction_impulse, rolling_impulse, rest, pressing_speed, gap,
             substep)
CAIRN_FIELDS(Member, row, island, birth, pairs, slots, marks)
CAIRN_FIELDS(Pace::Calm, steps, peak)
CAIRN_FIELDS(Pace, substeps, calms)
CAIRN_FIELDS(Patience, steps, excess_before, given_up)
CAIRN_FIELDS(Island, members, contact_count, census, pace, patience, need, notable, has_slack,
             capped)

CAIRN_FIELDS(ManifoldSlot::Plane, normal, friction, rolling_resistance)
CAIRN_FIELDS(ManifoldSlot::Levers, a, b)
CAIRN_FIELDS(ManifoldSlot::Arms, height, gear)
CAIRN_FIELDS(ManifoldSlot::Inertia, share, turn)
CAIRN_FIELDS(ManifoldSlot::Impulses, push, friction, rolling)
CAIRN_FIELDS(ManifoldSlot::Gaps, now, rest)
CAIRN_FIELDS(ManifoldSlot::Notes, size, pressing_speed, unasked, substep)
CAIRN_FIELDS(ManifoldSlot::AsFound, gap, sway)
CAIRN_FIELDS(ManifoldSlot::Origin, offset, turn)
CAIRN_FIELDS(ManifoldSlot::Limits, clearance, floor, reduced_mass, give)
CAIRN_FIELDS(ManifoldSlot, plane, levers, arms, inertia, impulses, gaps, notes, found, origin,
             limits)

#undef CAIRN_FIELDS

void fields(Of<Posture> auto& posture, auto& archive) {
  [[maybe_unused]] auto& [angle, turn_margin, turn_shown, solid, heading, neighbours] = posture;
  archive(angle, turn_margin, turn_shown);
}

void fields(Of<ShapeContact> auto& contact, auto& archive) {
  [[maybe_unused]] auto& [a, b, slots, off, is_plain] = contact;
  archive(a, b, slots, off, is_plain);
}

void fields(Of<SlotOwner> auto& owner, auto& archive) {
  [[maybe_unused]] auto& [contact, surface, second, lane] = owner;
  archive(contact, surface);
}

/// The contacts follow, each as the bodies of its edge and its state, and then the manifolds.
void set_fields(Of<IslandSet> auto& set, auto& archive) {
  [[maybe_unused]] auto& [state, islands, members, bodies, contacts, states, slots, patches, shaped,
                          band_ends, touch_digests, leaving, marks, first_as_b, next_as_b, grid] =
      set;
  archive(state, islands, members, slots, patches, band_ends, touch_digests, leaving, marks);
  [[maybe_unused]] auto& [postures, shape_contacts, owners, manifolds, neighbours, bands, bundles] =
      shaped;
  archive(postures, shape_contacts, owners);
}

/// A stride follows from the radius, a finish from the body's material, and an allowance from its
/// island.
void member_fields(Of<SolverBodies> auto& bodies, std::uint32_t member, auto& archive) {
  [[maybe_unused]] auto& [form, finish, shift, motion, allowance] = bodies;
  [[maybe_unused]] auto& [velocity, rim_speed, stride] = motion[member];
  archive(form[member], shift[member], velocity, rim_speed);
}

/// The sets follow.
void islands_fields(Of<Islands> auto& all, auto& archive) {
  [[maybe_unused]] auto& [sets, unused, awake, nursery, woken, sleeper_count, index, loose_grid,
                          loose_places, displaced] = all;
  archive(unused, awake, nursery);
}

// ---- Records that are split between the parts

/// Most bodies have plain traits, which take one byte.
inline void fields_unless_plain(const Traits& traits, Writer& out) {
  out(traits == Traits{} ? std::nullopt : std::optional(traits));
}
inline void fields_unless_plain(Traits& traits, Reader& in) {
  traits = in.next<std::optional<Traits>>().value_or(Traits{});
}

void body_fields(Of<BodyTable> auto& table, std::uint32_t row, Of<Vec2> auto& velocity,
                 Of<float> auto& spin, auto& world, auto& solver) {
  [[maybe_unused]] auto& [slots, positions, radii, angles, kinds, places, records, watches,
                          next_birth, circle_count, origins, solids] = table;
  auto& [traits, material, density, given_spin, birth, entry] = records[row];
  world(birth, positions[row], radii[row], velocity, angles[row], spin, density, kinds[row],
        material);
  fields_unless_plain(traits, world);
  world(entry);
  solver(places[row], given_spin, watches[row]);
}

/// An obstacle's figure and side, as they are saved.
struct SavedFigure {
  bool has_own_pivot = false;
  Vec2 pivot{};
  bool is_one_way = false;
  Vec2 one_way{};
};

void obstacle_fields(Of<ObstacleRecord> auto& record, Of<Shape> auto& shape,
                     Of<SavedFigure> auto& saved, auto& world, auto& solver) {
  [[maybe_unused]] auto& [swept, peg, filter, birth, material, figure, pose, velocity, spin, move,
                          sensor, was_driven, one_way, user, target, surface_speed, kick, field,
                          turn] = record;
  world(shape, saved.has_own_pivot, saved.pivot, saved.is_one_way, saved.one_way, sensor, material,
        filter, user, pose, velocity, spin, move, target);
  if (world.has_version(2)) world(surface_speed, kick, field);
  solver(birth);
  if (world.has_version(2)) solver(was_driven);
}

void joint_fields(Of<JointRecord> auto& record, auto& world, auto& solver) {
  [[maybe_unused]] auto& [state, bodies, collide, user, birth, next] = record;
  auto& [turn, slack, holding, driving, springing, load, jammed, jacobian, ballast] = state.memory;
  world(bodies, collide, user, birth, state.plan, turn, slack, load, jammed);
  solver(holding, driving, springing, jacobian.direction, jacobian.levers, ballast);
}

void sensed_fields(Of<Sensed> auto& sensed, auto& world, auto& solver) {
  auto& [visits, touches, new_sensors, stale] = sensed;
  world(visits, touches, new_sensors);
  solver(stale);
}

}  // namespace cairn
