// The public calls that circles and bodies share. Each checks its input, and only then touches the
// state.
#include <algorithm>
#include <numeric>
#include <utility>

#include "angles.hpp"
#include "nearness.hpp"
#include "queries.hpp"
#include "state.hpp"

namespace cairn {
namespace {

/// Refuses a push or a force that would leave a circle faster than any that can be added.
Status validate_outcome(std::string_view field, Vec2 velocity, float spin) {
  if (validate_quantity("", velocity) && validate_quantity("", spin)) return {};
  return refusal(ErrorCode::out_of_range, field, "would give more than the highest speed");
}

/// The spin that an angular impulse gives.
float spin_from(float angular_impulse, const BodyTable& bodies, std::uint32_t row) {
  const float radius = bodies.radii[row];
  const float turning = bodies.turning(row);
  return turning == 0 ? 0 : turning * (angular_impulse / bodies.mass(row) / radius / radius);
}

/// Of a point from a shaped body's outline, on either side of that. No more than `within`.
Clearance clearance_from(const BodyTable& bodies, std::uint32_t row, Precise2 point, float within) {
  const Compound& hulls = bodies.solid(row).hulls;
  const Frame frame = bodies.frame(row);
  const Precise2 local = frame.to_local(point);
  if (hulls.holds(local)) return frame.to_world(hulls.way_out_from(local));
  Clearance nearest{.distance = within, .normal = {1, 0}};
  hulls.follow({local, {}, within}, [&](const Hull& hull) {
    const Clearance own = clearance(ConvexHull(hull).convex(), local);
    if (own.distance < nearest.distance) nearest = own;
  });
  return frame.to_world(nearest);
}

Vec2 impulse_of(const Blast& blast, Vec2 position, float radius) {
  const Vec2 offset = position - blast.center;
  const float distance = length(offset);
  const float strength = 1 - std::max(distance - radius, 0.0F) / blast.radius;
  // A circle on the very centre is pushed equally from all sides.
  return strength > 0 && distance > 0 ? offset / distance * (blast.impulse * strength) : Vec2{};
}

}  // namespace

Result<CircleId> World::add(const CircleOptions& options) {
  return state_->apply(validate(options), [&] { return add_circle(state_->model, options); });
}

Status World::remove(CircleId id) {
  return state_->change_circle(id, {}, [&](std::uint32_t) { remove_body(state_->model, id); });
}

// ---- Place and motion

Status World::set_position(CircleId id, Vec2 position) {
  return state_->change_circle(id, validate_quantity("position", position), [&](std::uint32_t row) {
    cairn::set_position(state_->model, row, position);
  });
}

Status World::set_radius(CircleId id, float radius) {
  if (contains(id) && !is_circle(id)) return state_->scale_body(id, radius);
  return state_->change_circle(id, validate_size("radius", radius), [&](std::uint32_t row) {
    Model& model = state_->model;
    if (model.bodies.radii[row] == radius) return;
    const bool borne = is_borne(model, row);
    model.bodies.radii[row] = radius;
    note_placed(model, row);
    if (borne) set_entry(model, row, Entry::standing);
  });
}

Status World::set_angle(CircleId id, float angle) {
  return state_->change_circle(id, validate_quantity("angle", angle), [&](std::uint32_t row) {
    Model& model = state_->model;
    const bool turns = std::exchange(model.bodies.angles[row], wrapped(angle)) != wrapped(angle);
    wake(model, row);
    if (!turns || !model.bodies.is_shaped(row)) return;
    const bool borne = is_borne(model, row);
    set_pose(model, row, model.bodies.origins[row], wrapped(angle));
    if (borne) set_entry(model, row, Entry::standing);
  });
}

Status World::set_velocity(CircleId id, Vec2 velocity) {
  return state_->change_circle(id, validate_quantity("velocity", velocity), [&](std::uint32_t row) {
    cairn::set_velocity(state_->model, row, velocity);
  });
}

Status World::set_spin(CircleId id, float spin) {
  const BodyTable& bodies = state_->model.bodies;
  const bool locked = contains(id) && bodies[bodies.row(id)].traits.lock_rotation;
  return state_->change_circle(id, validate_spin(spin, locked), [&](std::uint32_t row) {
    cairn::set_spin(state_->model, row, spin);
  });
}

Status World::drop_through(CircleId id) {
  return state_->change_circle(
      id, {}, [&](std::uint32_t row) { set_entry(state_->model, row, Entry::dropping); });
}

// ---- Pushes and forces

Status World::push(CircleId id, Vec2 impulse) {
  const BodyTable& bodies = state_->model.bodies;
  return push(id, impulse, contains(id) ? bodies.positions[bodies.row(id)] : Vec2{});
}

Status World::push(CircleId id, Vec2 impulse, Vec2 point) {
  const StandardFloatMode float_mode;
  if (Status status =
          first_failure(validate_handle(state_->model.bodies.slots, id),
                        validate_finite("impulse", impulse), validate_finite("point", point));
      !status) {
    return status;
  }
  const Circle before = circle(id).value();
  const Vec2 velocity = before.velocity + impulse / before.mass;
  const float added_spin = spin_from(cross(point - before.position, impulse), state_->model.bodies,
                                     state_->model.bodies.row(id));
  const Status checked = validate_outcome("impulse", velocity, before.spin + added_spin);
  if (!checked || impulse == Vec2{}) return state_->permit(checked);
  return first_failure(set_velocity(id, velocity),
                       added_spin == 0 ? Status{} : set_spin(id, before.spin + added_spin));
}

Status World::State::validate_force(BodyId id, Vec2 force, float torque) const {
  const BodyTable& bodies = model.bodies;
  const std::uint32_t row = bodies.row(id);
  const Traits& traits = bodies[row].traits;
  return first_failure(
      validate_outcome("force", (traits.force + force) / bodies.mass(row), 0),
      validate_outcome("torque", {}, spin_from(traits.torque + torque, bodies, row)));
}

Status World::add_force(CircleId id, Vec2 force, float torque) {
  const StandardFloatMode float_mode;
  BodyTable& bodies = state_->model.bodies;
  if (Status status =
          first_failure(validate_handle(bodies.slots, id), validate_finite("force", force),
                        validate_finite("torque", torque));
      !status) {
    return status;
  }
  const Status checked = state_->validate_force(id, force, torque);
  return state_->change_circle(id, checked, [&](std::uint32_t row) {
    Traits traits = bodies[row].traits;
    traits.force += force;
    traits.torque += traits.lock_rotation ? 0 : torque;
    if (traits == bodies[row].traits) return;
    bodies[row].traits = traits;
    note_traits(state_->model, row);
  });
}

Status World::add_force_at(BodyId id, Vec2 force, Vec2 point) {
  const StandardFloatMode float_mode;
  const BodyTable& bodies = state_->model.bodies;
  if (Status status =
          first_failure(validate_handle(bodies.slots, id), validate_finite("force", force),
                        validate_finite("point", point));
      !status) {
    return status;
  }
  const Status status =
      add_force(id, force, cross(point - bodies.positions[bodies.row(id)], force));
  return status || status.error().field != "torque"
             ? status
             : refusal(ErrorCode::out_of_range, "point", "would give more than the highest speed");
}

Status World::blast(const Blast& blast) {
  const StandardFloatMode float_mode;
  if (Status status = state_->permit(validate(blast)); !status) return status;

  const BodyTable& bodies = state_->model.bodies;
  Model& model = state_->model;
  std::vector<std::tuple<std::uint32_t, Vec2, float>> outcomes;
  for (std::uint32_t row = 0; row < bodies.size(); ++row) {
    Vec2 impulse = impulse_of(blast, bodies.positions[row], bodies.radii[row]);
    if ((bodies[row].traits.filter.layers & blast.mask) == 0) continue;
    float added_spin = 0;
    if (bodies.is_shaped(row) && (impulse != Vec2{} || blast.center == bodies.positions[row])) {
      const auto [distance, normal, flat] =
          clearance_from(bodies, row, precise(blast.center), blast.radius);
      if (distance < 0 && blast.center == bodies.positions[row]) continue;
      impulse = rounded(normal * (blast.impulse * (std::max(distance, 0.0) / blast.radius - 1)));
      added_spin = spin_from(cross(blast.center - bodies.positions[row], impulse), bodies, row);
    }
    if (impulse == Vec2{}) continue;
    const Vec2 velocity = model.velocity(row) + impulse / bodies.mass(row);
    if (Status status = validate_outcome("impulse", velocity, model.spin(row) + added_spin);
        !status) {
      return status;
    }
    outcomes.emplace_back(row, velocity, added_spin);
  }
  for (const auto& [row, velocity, added_spin] : outcomes) {
    cairn::set_velocity(model, row, velocity);
    if (added_spin != 0) cairn::set_spin(model, row, model.spin(row) + added_spin);
  }
  return {};
}

// ---- Traits

Status World::set_filter(CircleId id, Filter filter) {
  return state_->change_trait(id, {}, &Traits::filter, filter, note_placed);
}

Status World::set_gravity_scale(CircleId id, float gravity_scale) {
  return state_->change_trait(id, validate_gravity_scale(gravity_scale), &Traits::gravity_scale,
                              gravity_scale, note_traits);
}

Status World::set_drag(CircleId id, float drag) {
  return state_->change_trait(id, validate_magnitude("drag", drag), &Traits::drag, drag,
                              note_traits);
}

Status World::set_lock_rotation(CircleId id, bool lock_rotation) {
  return state_->change_trait(id, {}, &Traits::lock_rotation, lock_rotation,
                              [](Model& model, std::uint32_t row) {
                                cairn::set_spin(model, row, 0);
                                note_traits(model, row);
                                // Manifolds know how their bodies turn.
                                if (!model.set_of(row).shaped.empty()) {
                                  model.islands.expire(model.bodies.places[row].set);
                                }
                              });
}

Status World::set_report_contacts(CircleId id, bool report_contacts) {
  return state_->change_trait(id, {}, &Traits::report_contacts, report_contacts, note_traits);
}

Status World::set_user(CircleId id, std::uint64_t user) {
  return state_->change_trait(id, {}, &Traits::user, user, [](Model&, std::uint32_t) {});
}

// ---- Reading

bool World::contains(CircleId id) const { return state_->model.bodies.slots.contains(id); }

Result<Circle> World::circle(CircleId id) const {
  const BodyTable& bodies = state_->model.bodies;
  if (const Status status = validate_handle(bodies.slots, id); !status) return status.error();
  return state_->model.view(bodies.row(id));
}

std::vector<Circle> World::circles() const {
  const BodyTable& bodies = state_->model.bodies;
  const std::vector<std::uint32_t> rows = bodies.by_birth({0, bodies.circle_count});
  std::vector<Circle> views;
  views.reserve(rows.size());
  for (const std::uint32_t row : rows) views.push_back(state_->model.view(row));
  return views;
}

Result<std::vector<Contact>> World::contacts(CircleId id) const {
  const BodyTable& bodies = state_->model.bodies;
  return state_->apply(validate_handle(bodies.slots, id),
                       [&] { return contacts_of(state_->model, bodies.row(id)); });
}

std::span<const CircleId> World::ids() const {
  return std::span(state_->model.bodies.slots.ids()).first(circle_count());
}
std::span<const Vec2> World::positions() const {
  return std::span(state_->model.bodies.positions).first(circle_count());
}
std::span<const float> World::radii() const {
  return std::span(state_->model.bodies.radii).first(circle_count());
}
std::span<const float> World::angles() const {
  return std::span(state_->model.bodies.angles).first(circle_count());
}
std::vector<Vec2> World::velocities() const {
  return state_->model.velocities({0, state_->model.bodies.circle_count});
}
std::span<const int> World::kinds() const {
  return std::span(state_->model.bodies.kinds).first(circle_count());
}

}  // namespace cairn
