// The public calls on the shapes of bodies. Each checks its input, and only then touches the state.
#include <string>

#include "angles.hpp"
#include "nearness.hpp"
#include "shape_validation.hpp"
#include "state.hpp"

namespace cairn {
namespace {

Body view_of(const Model& model, std::uint32_t row) {
  const auto [id, center, radius, velocity, angle, spin, density, mass, kind, material, asleep,
              filter, user, gravity_scale, drag, lock_rotation, report_contacts, roll] =
      model.view(row);
  Body body{id,      center,        {},   center,        velocity,       angle,  spin,
            density, mass,          0,    kind,          material,       asleep, filter,
            user,    gravity_scale, drag, lock_rotation, report_contacts};
  if (model.bodies.is_shaped(row)) {
    body.position = model.bodies.origins[row];
    body.parts = model.bodies.solid(row).parts;
    body.inertia = model.bodies.solid(row).inertia;
  } else {
    body.parts = {{Disc{{}, radius}}};
    body.inertia = double{mass} * radius * radius / 2;
  }
  return body;
}

/// Gives a body another solid, and moves its origin by so much in its own frame.
void change_solid(Model& model, const Body& body, const SharedSolid& solid, Precise2 shift = {}) {
  const bool borne = is_borne(model, model.bodies.row(body.id));
  reshape(model, body.id, solid,
          rounded(precise(body.position) + rotated(shift, direction(body.angle))));
  if (borne) set_entry(model, model.bodies.row(body.id), Entry::standing);
}

/// The same, so that all of its matter goes on as it did, about a centre that is elsewhere.
Status change_parts(Model& model, const Body& body) {
  const Result<SharedSolid> solid = solid_of(body.parts, body.density, body.material);
  if (!solid) return solid.error();
  const Vec2 center = where(body, rounded(solid.value()->center));
  const Vec2 velocity = body.velocity + perpendicular(center - body.center) * body.spin;
  if (!validate_quantity("", velocity) || !validate_quantity("", center)) {
    return refusal(ErrorCode::out_of_range, "parts",
                   "would take the centre beyond the highest speed or the farthest place");
  }
  change_solid(model, body, solid.value());
  set_velocity(model, model.bodies.row(body.id), velocity);
  return {};
}

}  // namespace

Result<BodyId> World::add_body(const BodyOptions& options) {
  const StandardFloatMode float_mode;
  if (state_->stepping) return State::inside_step();
  const Result<SharedSolid> solid =
      solid_of(options, state_->model.settings.material, state_->latest_solid);
  if (!solid) return solid.error();
  return cairn::add_body(state_->model, options, state_->latest_solid = solid.value());
}

Status World::add_part(BodyId id, const Part& part) {
  const StandardFloatMode float_mode;
  if (Status status = state_->permit(validate_handle(state_->model.bodies.slots, id)); !status) {
    return status;
  }
  Body changed = body(id).value();
  const std::string last = "parts[" + std::to_string(changed.parts.size()) + "].";
  changed.parts.push_back(part);
  const Status status = change_parts(state_->model, changed);
  return status ? status : renamed(status.error(), last, "");
}

Status World::remove_part(BodyId id, std::size_t index) {
  const StandardFloatMode float_mode;
  if (Status status = state_->permit(validate_handle(state_->model.bodies.slots, id)); !status) {
    return status;
  }
  Body changed = body(id).value();
  if (index >= changed.parts.size()) {
    return refusal(
        ErrorCode::out_of_range, "index",
        "must be below " + std::to_string(changed.parts.size()) + ", the number of parts");
  }
  if (changed.parts.size() == 1) {
    return refusal(ErrorCode::conflict, "index", "names the only part: remove the body instead");
  }
  changed.parts.erase(changed.parts.begin() + static_cast<std::ptrdiff_t>(index));
  return change_parts(state_->model, changed);
}

Status World::State::scale_body(BodyId id, float radius) {
  const StandardFloatMode float_mode;
  if (Status status = permit(validate_size("radius", radius)); !status) return status;
  const Solid& old = model.bodies.solid(model.bodies.row(id));
  if (radius == old.radius) return {};
  const Result<SharedSolid> solid =
      solid_of(scaled(old.parts, double{radius} / old.radius), old.density, old.material);
  if (!solid) {
    return refusal(solid.error().code, "radius", "would spoil the body: " + solid.error().message);
  }
  change_solid(model, view_of(model, model.bodies.row(id)), solid.value(),
               old.center - solid.value()->center);
  return {};
}

// ---- Reading

bool World::is_circle(BodyId id) const {
  return contains(id) && !state_->model.bodies.is_shaped(state_->model.bodies.row(id));
}

Result<Body> World::body(BodyId id) const {
  const BodyTable& bodies = state_->model.bodies;
  if (const Status status = validate_handle(bodies.slots, id); !status) return status.error();
  return view_of(state_->model, bodies.row(id));
}

std::vector<Body> World::bodies() const {
  const BodyTable& table = state_->model.bodies;
  std::vector<Body> views;
  views.reserve(body_count());
  for (const std::uint32_t row : table.by_birth({table.circle_count, table.size()})) {
    views.push_back(view_of(state_->model, row));
  }
  return views;
}

std::span<const BodyId> World::body_ids() const {
  return state_->model.bodies.slots.ids().last(body_count());
}
std::span<const Vec2> World::body_positions() const {
  return std::span(state_->model.bodies.origins).last(body_count());
}
std::span<const float> World::body_angles() const {
  return std::span(state_->model.bodies.angles).last(body_count());
}
std::vector<Vec2> World::body_velocities() const {
  return state_->model.velocities({state_->model.bodies.circle_count, state_->model.bodies.size()});
}
std::span<const int> World::body_kinds() const {
  return std::span(state_->model.bodies.kinds).last(body_count());
}

}  // namespace cairn
