#include "body_table.hpp"

#include <algorithm>
#include <numeric>

#include "angles.hpp"

namespace cairn {

CircleOptions as_circle(const BodyOptions& options) {
  const auto& [position, shape, parts, velocity, angle, spin, density, kind, material, filter, user,
               gravity_scale, drag, lock_rotation, report_contacts] = options;
  return {position, 1,      velocity, angle,         spin, density,       kind,
          material, filter, user,     gravity_scale, drag, lock_rotation, report_contacts};
}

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
                                .report_contacts = options.report_contacts,
                                .roll = options.roll},
                     .material = options.material.value_or(default_material),
                     .density = options.density,
                     .given_spin = options.spin,
                     .birth = next_birth++});
  watches.emplace_back();
  if (!origins.empty()) origins.emplace_back();
  return slots.add();
}

void BodyTable::remove_last() {
  const auto take_from = [](auto&... arrays) { (arrays.pop_back(), ...); };
  const CircleId gone = id(size() - 1);
  take_from(positions, radii, angles, kinds, places, records, watches);
  if (!origins.empty()) origins.pop_back();
  if (gone.index < solids.size()) solids[gone.index] = nullptr;
  slots.remove(gone);
}

void BodyTable::swap_rows(std::uint32_t one, std::uint32_t other) {
  const auto swap_in = [=](auto&... arrays) { (std::swap(arrays[one], arrays[other]), ...); };
  swap_in(positions, radii, angles, kinds, places, records, watches);
  if (!origins.empty()) swap_in(origins);
  slots.swap_rows(one, other);
}

void BodyTable::set_solid(std::uint32_t row, SharedSolid solid) {
  origins.resize(size());
  solids.resize(slots.index_count());
  radii[row] = solid->reach;
  solids[id(row).index] = std::move(solid);
}

std::vector<std::uint32_t> BodyTable::by_birth(Range rows) const {
  std::vector<std::uint32_t> sorted(rows.size());
  std::iota(sorted.begin(), sorted.end(), rows.begin);
  heap_sort(sorted, [&](std::uint32_t row) { return records[row].birth; });
  return sorted;
}

Circle BodyTable::view(std::uint32_t row) const {
  const BodyRecord& body = records[row];
  return {.id = id(row),
          .position = positions[row],
          .radius = is_shaped(row) ? solid(row).radius : radii[row],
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
          .report_contacts = body.traits.report_contacts,
          .roll = body.traits.roll};
}

}  // namespace cairn
