// The public calls on circles. Each checks its input, and only then touches the state.
#include <algorithm>
#include <numeric>
#include <utility>

#include "angles.hpp"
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
  return state_->apply(validate(options), [&] { return state_->add(options); });
}

Status World::remove(CircleId id) {
  return state_->change_circle(id, {}, [&](std::uint32_t) { state_->remove(id); });
}

// ---- Place and motion

Status World::set_position(CircleId id, Vec2 position) {
  return state_->change_circle(id, validate_quantity("position", position), [&](std::uint32_t row) {
    if (std::exchange(state_->circles.positions[row], position) == position) return;
    state_->note_placed(row);
    state_->note_entry(row, Entry::afresh);
  });
}

Status World::set_radius(CircleId id, float radius) {
  return state_->change_circle(id, validate_size("radius", radius), [&](std::uint32_t row) {
    if (std::exchange(state_->circles.radii[row], radius) != radius) state_->note_placed(row);
  });
}

Status World::set_angle(CircleId id, float angle) {
  return state_->change_circle(id, validate_quantity("angle", angle), [&](std::uint32_t row) {
    state_->circles.angles[row] = wrapped(angle);
    state_->wake(row);
  });
}

Status World::set_velocity(CircleId id, Vec2 velocity) {
  return state_->change_circle(id, validate_quantity("velocity", velocity), [&](std::uint32_t row) {
    state_->motion_to_change(row).velocity = velocity;
  });
}

Status World::set_spin(CircleId id, float spin) {
  const Circles& circles = state_->circles;
  const bool locked = contains(id) && circles.traits[circles.row(id)].lock_rotation;
  return state_->change_circle(id, validate_spin(spin, locked), [&](std::uint32_t row) {
    Motion& motion = state_->motion_to_change(row);
    const Arena& arena = state_->arena;
    motion.rim_speed = spin * arena.bodies.form[arena.body_of(circles, row)].radius;
  });
}

Status World::drop_through(CircleId id) {
  return state_->change_circle(
      id, {}, [&](std::uint32_t row) { state_->note_entry(row, Entry::dropping); });
}

// ---- Pushes and forces

Status World::push(CircleId id, Vec2 impulse) {
  const Circles& circles = state_->circles;
  return push(id, impulse, contains(id) ? circles.positions[circles.row(id)] : Vec2{});
}

Status World::push(CircleId id, Vec2 impulse, Vec2 point) {
  const StandardFloatMode float_mode;
  if (Status status =
          first_failure(validate_handle(state_->circles.slots, id),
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
  Circles& circles = state_->circles;
  if (Status status =
          first_failure(validate_handle(circles.slots, id), validate_finite("force", force),
                        validate_finite("torque", torque));
      !status) {
    return status;
  }
  const Circle before = circle(id).value();
  Traits traits = circles.traits[circles.row(id)];
  traits.force += force;
  traits.torque += before.lock_rotation ? 0 : torque;
  const Status checked =
      first_failure(validate_outcome("force", traits.force / before.mass, 0),
                    validate_outcome("torque", {}, spin_from(traits.torque, before)));
  return state_->change_circle(id, checked, [&](std::uint32_t row) {
    if (traits == circles.traits[row]) return;
    circles.traits.set(row, traits);
    state_->wake(row);
  });
}

Status World::blast(const Blast& blast) {
  const StandardFloatMode float_mode;
  if (Status status = state_->permit(validate(blast)); !status) return status;

  const Circles& circles = state_->circles;
  std::vector<std::pair<std::uint32_t, Vec2>> outcomes;
  for (std::uint32_t row = 0; row < circles.size(); ++row) {
    const Vec2 impulse = impulse_of(blast, circles.positions[row], circles.radii[row]);
    if (impulse == Vec2{} || (circles.traits[row].filter.layers & blast.mask) == 0) continue;
    const Vec2 velocity = state_->arena.view(circles, row).velocity + impulse / circles.mass(row);
    if (Status status = validate_outcome("impulse", velocity, 0); !status) return status;
    outcomes.emplace_back(row, velocity);
  }
  for (const auto& [row, velocity] : outcomes) state_->motion_to_change(row).velocity = velocity;
  return {};
}

// ---- Traits

Status World::set_filter(CircleId id, Filter filter) {
  return state_->change_trait(id, {}, &Traits::filter, filter,
                              [&](std::uint32_t row) { state_->note_placed(row); });
}

Status World::set_gravity_scale(CircleId id, float gravity_scale) {
  return state_->change_trait(
      id, validate_gravity_scale(gravity_scale), &Traits::gravity_scale, gravity_scale,
      [&](std::uint32_t row) { state_->motion_to_change(row).gravity_scale = gravity_scale; });
}

Status World::set_drag(CircleId id, float drag) {
  return state_->change_trait(id, validate_magnitude("drag", drag), &Traits::drag, drag,
                              [&](std::uint32_t row) { state_->wake(row); });
}

Status World::set_lock_rotation(CircleId id, bool lock_rotation) {
  return state_->change_trait(
      id, {}, &Traits::lock_rotation, lock_rotation,
      [&](std::uint32_t row) { state_->motion_to_change(row).rim_speed = 0; });
}

Status World::set_report_contacts(CircleId id, bool report_contacts) {
  return state_->change_trait(id, {}, &Traits::report_contacts, report_contacts,
                              [&](std::uint32_t row) { state_->wake(row); });
}

Status World::set_user(CircleId id, std::uint64_t user) {
  return state_->change_trait(id, {}, &Traits::user, user, [](std::uint32_t /*row*/) {});
}

// ---- Reading

bool World::contains(CircleId id) const { return state_->circles.slots.contains(id); }

Result<Circle> World::circle(CircleId id) const {
  const Circles& circles = state_->circles;
  if (const Status status = validate_handle(circles.slots, id); !status) return status.error();
  return state_->arena.view(circles, circles.row(id));
}

std::vector<Circle> World::circles() const {
  const Circles& circles = state_->circles;
  std::vector<std::uint32_t> rows(circles.size());
  std::iota(rows.begin(), rows.end(), 0U);
  std::ranges::sort(rows, {}, [&](std::uint32_t row) { return circles.births[row]; });
  std::vector<Circle> views;
  views.reserve(rows.size());
  for (const std::uint32_t row : rows) views.push_back(state_->arena.view(circles, row));
  return views;
}

Result<std::vector<Contact>> World::contacts(CircleId id) const {
  const Circles& circles = state_->circles;
  return state_->apply(validate_handle(circles.slots, id),
                       [&] { return state_->touches.contacts_of(circles.row(id)); });
}

std::span<const CircleId> World::ids() const { return state_->circles.slots.ids(); }
std::span<const Vec2> World::positions() const { return state_->circles.positions; }
std::span<const float> World::radii() const { return state_->circles.radii; }
std::span<const float> World::angles() const { return state_->circles.angles; }
std::span<const int> World::kinds() const { return state_->circles.kinds; }

}  // namespace cairn
