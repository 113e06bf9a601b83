// The public calls on bodies. Each checks its input, and only then touches the state.
#include <algorithm>
#include <numeric>
#include <utility>

#include "angles.hpp"
#include "nearness.hpp"
#include "state.hpp"

namespace cairn {
namespace {

/// Refuses a push or a force that would leave a circle faster than any that can be added.
Status validate_outcome(std::string_view field, Vec2 velocity, float spin) {
  if (validate_quantity("", velocity) && validate_quantity("", spin)) return {};
  return refusal(ErrorCode::out_of_range, field, "would give more than the highest speed");
}

/// The spin that an angular impulse gives.
float spin_from(float angular_impulse, const Circle& circle) {
  return circle.lock_rotation ? 0
                              : 2 * (angular_impulse / circle.mass / circle.radius / circle.radius);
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
  return state_->apply(validate(options), [&] { return add_body(state_->model, options); });
}

Status World::remove(CircleId id) {
  return state_->change_circle(id, {}, [&](std::uint32_t) { remove_body(state_->model, id); });
}

// ---- Place and motion

Status World::set_position(CircleId id, Vec2 position) {
  return state_->change_circle(id, validate_quantity("position", position), [&](std::uint32_t row) {
    if (std::exchange(state_->model.bodies.positions[row], position) == position) return;
    note_placed(state_->model, row);
    set_entry(state_->model, row, Entry::afresh);
  });
}

Status World::set_radius(CircleId id, float radius) {
  return state_->change_circle(id, validate_size("radius", radius), [&](std::uint32_t row) {
    Model& model = state_->model;
    if (model.bodies.radii[row] == radius) return;
    const bool is_borne =
        model.bodies[row].entry != Entry::dropping && !is_passing_through(model, row);
    model.bodies.radii[row] = radius;
    note_placed(model, row);
    if (is_borne) set_entry(model, row, Entry::standing);
  });
}

Status World::set_angle(CircleId id, float angle) {
  return state_->change_circle(id, validate_quantity("angle", angle), [&](std::uint32_t row) {
    state_->model.bodies.angles[row] = wrapped(angle);
    wake(state_->model, row);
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
  const float added_spin = spin_from(cross(point - before.position, impulse), before);
  const Status checked = validate_outcome("impulse", velocity, before.spin + added_spin);
  if (!checked || impulse == Vec2{}) return state_->permit(checked);
  return first_failure(set_velocity(id, velocity),
                       added_spin == 0 ? Status{} : set_spin(id, before.spin + added_spin));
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
  const Circle before = circle(id).value();
  Traits traits = bodies[bodies.row(id)].traits;
  traits.force += force;
  traits.torque += before.lock_rotation ? 0 : torque;
  const Status checked =
      first_failure(validate_outcome("force", traits.force / before.mass, 0),
                    validate_outcome("torque", {}, spin_from(traits.torque, before)));
  return state_->change_circle(id, checked, [&](std::uint32_t row) {
    if (traits == bodies[row].traits) return;
    bodies[row].traits = traits;
    note_traits(state_->model, row);
  });
}

Status World::blast(const Blast& blast) {
  const StandardFloatMode float_mode;
  if (Status status = state_->permit(validate(blast)); !status) return status;

  const BodyTable& bodies = state_->model.bodies;
  std::vector<std::pair<std::uint32_t, Vec2>> outcomes;
  for (std::uint32_t row = 0; row < bodies.size(); ++row) {
    const Vec2 impulse = impulse_of(blast, bodies.positions[row], bodies.radii[row]);
    if (impulse == Vec2{} || (bodies[row].traits.filter.layers & blast.mask) == 0) continue;
    const Vec2 velocity = state_->model.velocity(row) + impulse / bodies.mass(row);
    if (Status status = validate_outcome("impulse", velocity, 0); !status) return status;
    outcomes.emplace_back(row, velocity);
  }
  for (const auto& [row, velocity] : outcomes) cairn::set_velocity(state_->model, row, velocity);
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
  std::vector<std::uint32_t> rows(bodies.size());
  std::iota(rows.begin(), rows.end(), 0U);
  std::ranges::sort(rows, {}, [&](std::uint32_t row) { return bodies[row].birth; });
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

std::span<const CircleId> World::ids() const { return state_->model.bodies.slots.ids(); }
std::span<const Vec2> World::positions() const { return state_->model.bodies.positions; }
std::span<const float> World::radii() const { return state_->model.bodies.radii; }
std::span<const float> World::angles() const { return state_->model.bodies.angles; }
std::span<const int> World::kinds() const { return state_->model.bodies.kinds; }

}  // namespace cairn
