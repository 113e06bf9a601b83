#include "body_table.hpp"

#include "angles.hpp"

namespace cairn {

CircleId BodyTable::add(const CircleOptions& options, const Material& default_material) {
  positions.push_back(options.position);
  radii.push_back(options.radius);
  angles.push_back(wrapped(options.angle));
  kinds.push_back(options.kind);
  places.emplace_back();
  records.push_back({.traits = {.filter = options.filter,
                                .user = options.user,
                                .gravity_scale = options.gravity_scale,
                                .drag = options.drag,
                                .lock_rotation = options.lock_rotation,
                                .report_contacts = options.report_contacts},
                     .material = options.material.value_or(default_material),
                     .density = options.density,
                     .given_spin = options.spin,
                     .birth = next_birth++});
  watches.emplace_back();
  return slots.add();
}

void BodyTable::remove(CircleId id) {
  const auto take_from = [gone = row(id)](auto&... arrays) { (swap_remove(arrays, gone), ...); };
  take_from(positions, radii, angles, kinds, places, records, watches);
  slots.remove(id);
}

Circle BodyTable::view(std::uint32_t row) const {
  const BodyRecord& body = records[row];
  return {.id = id(row),
          .position = positions[row],
          .radius = radii[row],

          .angle = angles[row],

          .density = body.density,
          .mass = mass(row),
          .kind = kinds[row],
          .material = body.material,

          .filter = body.traits.filter,
          .user = body.traits.user,
          .gravity_scale = body.traits.gravity_scale,
          .drag = body.traits.drag,
          .lock_rotation = body.traits.lock_rotation,
          .report_contacts = body.traits.report_contacts};
}

}  // namespace cairn
