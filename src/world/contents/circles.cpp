#include "contents/circles.hpp"

#include "angles.hpp"

namespace cairn {

CircleId Circles::add(const CircleOptions& options, const Material& default_material) {
  traits.set(size(), {.filter = options.filter,
                      .user = options.user,
                      .gravity_scale = options.gravity_scale,
                      .drag = options.drag,
                      .lock_rotation = options.lock_rotation,
                      .report_contacts = options.report_contacts});
  positions.push_back(options.position);
  radii.push_back(options.radius);
  angles.push_back(wrapped(options.angle));
  kinds.push_back(options.kind);
  details.push_back({.residual = {},
                     .velocity = options.velocity,
                     .spin = options.spin,
                     .density = options.density,
                     .material = options.material.value_or(default_material)});
  bodies.push_back(no_index);
  watches.emplace_back();
  births.push_back(next_birth++);
  return slots.add();
}

void Circles::remove(CircleId id) {
  const std::uint32_t gone = row(id);
  traits.swap_remove(gone, size() - 1);
  swap_remove(positions, gone);
  swap_remove(radii, gone);
  swap_remove(angles, gone);
  swap_remove(kinds, gone);
  swap_remove(bodies, gone);
  swap_remove(details, gone);
  swap_remove(watches, gone);
  swap_remove(births, gone);
  slots.remove(id);
}

Circle Circles::view(std::uint32_t row) const {
  const CircleDetail& detail = details[row];
  const Traits& own = traits[row];
  return {.id = id(row),
          .position = positions[row],
          .radius = radii[row],
          .velocity = detail.velocity,
          .angle = angles[row],
          .spin = detail.spin,
          .density = detail.density,
          .mass = mass(row),
          .kind = kinds[row],
          .material = detail.material,
          .asleep = asleep(row),
          .filter = own.filter,
          .user = own.user,
          .gravity_scale = own.gravity_scale,
          .drag = own.drag,
          .lock_rotation = own.lock_rotation,
          .report_contacts = own.report_contacts};
}

}  // namespace cairn
