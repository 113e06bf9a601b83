// Reading circles and bodies back as the options that would add them, and changing them by such
// options. Each call checks all of its input first, after which the calls that it makes cannot
// fail.
#include <utility>

#include "angles.hpp"
#include "nearness.hpp"
#include "shape_validation.hpp"
#include "state.hpp"

namespace cairn {
namespace {

/// The radius of a circle that is the same as a body, or else 0.
float radius_of_lone_disc(const std::vector<Part>& parts) {
  const auto* disc = std::get_if<Disc>(&parts[0].shape);
  const bool is_lone = parts.size() == 1 && disc != nullptr && disc->center == Vec2{} &&
                       !parts[0].density && !parts[0].material;
  return is_lone ? disc->radius : 0;
}

/// Locking stops a spin, unless the change gives a new one too.
template <class Options>
Options stopped_if_locked(const World& world, BodyId id, Options options) {
  if (options.lock_rotation && world.contains(id) &&
      options.spin == world.circle(id).value().spin) {
    options.spin = 0;
  }
  return options;
}

/// All but the shape and the matter.
void change_the_rest(World& world, Model& model, BodyId id, const CircleOptions& options) {
  const Circle now = world.circle(id).value();
  // The lock goes first, so that one change can lift it and give a spin.
  world.set_lock_rotation(id, options.lock_rotation).value();
  world.set_position(id, options.position).value();
  if (wrapped(options.angle) != now.angle) world.set_angle(id, options.angle).value();
  if (options.velocity != now.velocity) world.set_velocity(id, options.velocity).value();
  if (options.spin != now.spin) world.set_spin(id, options.spin).value();
  world.set_filter(id, options.filter).value();
  world.set_user(id, options.user).value();
  world.set_gravity_scale(id, options.gravity_scale).value();
  world.set_drag(id, options.drag).value();
  world.set_report_contacts(id, options.report_contacts).value();

  const std::uint32_t row = model.bodies.row(id);
  model.bodies.kinds[row] = options.kind;
  model.bodies[row].traits.roll = options.roll;
  if (options.roll != now.roll || (options.kind != now.kind && model.has_pair_rule)) {
    wake(model, row);
  }
}

/// Returns whether that is a change.
bool take_matter(BodyRecord& record, float density, const Material& material) {
  const bool is_same = record.density == density && record.material == material;
  record.density = density;
  record.material = material;
  return !is_same;
}

}  // namespace

CircleOptions options_of(const Circle& circle) {
  const auto& [id, position, radius, velocity, angle, spin, density, mass, kind, material, asleep,
               filter, user, gravity_scale, drag, lock_rotation, report_contacts, roll] = circle;
  return {position, radius, velocity,      angle, spin,          density,         kind, material,
          filter,   user,   gravity_scale, drag,  lock_rotation, report_contacts, roll};
}

BodyOptions options_of(Body body) {
  auto& [id, position, parts, center, velocity, angle, spin, density, mass, inertia, kind, material,
         asleep, filter, user, gravity_scale, drag, lock_rotation, report_contacts] = body;
  return {position,       {},       std::move(parts), velocity, angle,         spin, density,
          kind,           material, filter,           user,     gravity_scale, drag, lock_rotation,
          report_contacts};
}

Status World::change(CircleId id, const CircleOptions& options) {
  const CircleOptions wanted = stopped_if_locked(*this, id, options);
  Model& model = state_->model;
  const Status checked =
      contains(id) && !is_circle(id)
          ? refusal(ErrorCode::conflict, "id", "names a body, which takes the options of a body")
          : validate(wanted);
  return state_->change_circle(id, checked, [&](std::uint32_t row) {
    set_radius(id, options.radius).value();
    const Material material = options.material.value_or(model.settings.material);
    if (take_matter(model.bodies[row], options.density, material)) {
      const bool borne = is_borne(model, row);
      model.set_of(row).bodies.finish[model.member_of(row)] = finish_of(material);
      note_placed(model, row);
      if (borne) set_entry(model, row, Entry::standing);
    }
    change_the_rest(*this, model, id, wanted);
  });
}

Status World::change(BodyId id, const BodyOptions& options) {
  const BodyOptions wanted = stopped_if_locked(*this, id, options);
  const StandardFloatMode float_mode;
  Model& model = state_->model;
  if (Status status = state_->permit(validate_handle(model.bodies.slots, id)); !status) {
    return status;
  }
  const SharedSolid old = is_circle(id) ? nullptr : model.bodies.solids[id.index];
  const Result<SharedSolid> checked = solid_of(wanted, model.settings.material, old);
  if (!checked) return checked.error();
  const SharedSolid& solid = checked.value();

  CircleOptions rest = as_circle(wanted);
  rest.radius = radius_of_lone_disc(solid->parts);
  if (!old && rest.radius > 0) {
    rest.roll = circle(id).value().roll;
    return change(id, rest);
  }
  if (solid != old) {
    const Vec2 origin = body(id).value().position;
    const bool borne = is_borne(model, model.bodies.row(id));
    take_matter(model.bodies[model.bodies.row(id)], solid->density, solid->material);
    reshape(model, id, solid, origin);
    if (borne) set_entry(model, model.bodies.row(id), Entry::standing);
  }
  change_the_rest(*this, model, id, rest);
  return {};
}

}  // namespace cairn
