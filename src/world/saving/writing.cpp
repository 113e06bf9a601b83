// The contents as bytes. reading.cpp mirrors this.
#include "saving/archivist.hpp"
#include "saving/fields.hpp"

namespace cairn {

void Archivist::write(const Contents& contents, Parts<Writer>& out) {
  const Enclosure& enclosure = contents.surfaces.enclosure;
  out.world(contents.settings, enclosure.bounds(), enclosure.walls(), contents.has_pair_rule,
            contents.step_count);
  write_circles(contents, out);
  write_obstacles(contents.surfaces, out);
  write_islands(contents.islands, out);
  write_slots(contents.links.slots(), out.world);
  for (const LinkId id : contents.links.slots().ids()) out.world(contents.links[id.index]);
  out.world(contents.sensed);

  out.solver(contents.pace, contents.easing, contents.arena_is_stale);
  write_arena(contents.arena, out.solver);
}

template <class Id>
void Archivist::write_slots(const Slots<Id>& slots, Writer& out) {
  out(slots.index_count());
  for (const auto& slot : slots.slots_) out(slot.generation);
  out(size32(slots.ids()));
  for (const Id id : slots.ids()) out(id.index);
  out(slots.free_);
}

void Archivist::write_circles(const Contents& contents, Parts<Writer>& out) {
  const Circles& circles = contents.circles;
  write_slots(circles.slots, out.world);
  out.world(circles.next_birth);
  for (std::uint32_t row = 0; row < circles.size(); ++row) {
    const Circle circle = contents.arena.view(circles, row);
    const CircleDetail& detail = circles.details[row];
    const Traits& traits = circles.traits[row];
    out.world(circles.births[row], circle.position, circle.radius, circle.velocity, circle.angle,
              circle.spin, circle.density, circle.kind, circle.material,
              traits == Traits{} ? std::nullopt : std::optional(traits), detail.entry);
    out.solver(detail.residual, detail.placed, detail.struck_until, detail.threshold,
               circles.watches[row]);
  }
}

void Archivist::write_obstacles(const Surfaces& surfaces, Parts<Writer>& out) {
  write_slots(surfaces.slots(), out.world);
  write_slots(surfaces.piece_slots_, out.solver);
  for (const ObstacleId id : surfaces.slots().ids()) {
    out.world(surfaces.obstacle(id));
    out.solver(surfaces.obstacle(id).leash);
    surfaces.for_each_piece(id, [&](Surface surface) { out.solver(surface); });
  }
}

void Archivist::write_islands(const Islands& islands, Parts<Writer>& out) {
  out.world(size32(islands.islands_));
  for (const Islands::Island& island : islands.islands_) {
    out.world(island.circles);
    out.solver(island.contacts, island.substeps);
  }
  out.world(islands.free_, islands.woken);
  out.solver(islands.arrivals);
}

}  // namespace cairn
