// What must follow a change by hand.
#include <utility>

#include "state.hpp"

namespace cairn {

Error World::State::inside_step() {
  return refusal(ErrorCode::inside_step, "world", "cannot take this call from inside a pair rule");
}

CircleId World::State::add(const CircleOptions& options) {
  const CircleId id = circles.add(options, settings.material);
  note_placed(circles.row(id));
  return id;
}

void World::State::remove(CircleId id) {
  for (auto link = links.first_of(id); link != no_index; link = links.first_of(id)) {
    remove(LinkId{link, links.slots().generation(link)});
  }
  wake(circles.row(id));
  arena.remove(circles, id);
  easing.renew();
  arena_is_stale = true;
}

void World::State::remove(LinkId id) {
  note_changed(id);
  links.remove(id);
}

void World::State::note_placed(std::uint32_t row) {
  easing.renew();
  if (!std::exchange(circles.details[row].placed, true)) {
    islands.arrivals.circles.push_back(circles.id(row));
  }
  wake(row);
  const RoundedBox disc = disc_at(circles.positions[row], circles.radii[row]);
  islands.wake_near(circles, {disc}, circles.traits[row].filter);
  finder.note_placed(circles.id(row));
}

void World::State::note_entry(std::uint32_t row, Entry entry) {
  if (!surfaces.has_one_way()) return;
  wake(row);
  circles.details[row].entry = entry;
  arena_is_stale = true;
}

void World::State::note_changed(ObstacleId id) {
  if (surfaces.obstacle(id).sensor) return;
  easing.renew();
  wake_near(id);
  arena_is_stale = true;
}

void World::State::note_changed(LinkId id) {
  const LinkRecord& link = links[id.index];
  wake(circles.row(link.circles[0]));
  if (link.is_fixed()) return;
  wake(circles.row(link.circles[1]));
  // Whether the two collide may have changed.
  arena_is_stale = true;
}

void World::State::wake_near(ObstacleId id, double margin) {
  const ObstacleRecord& obstacle = surfaces.obstacle(id);
  if (obstacle.sensor || islands.sleeper_count() == 0) return;
  surfaces.for_each_piece(id, [&](Surface surface) {
    islands.wake_near(circles, surfaces.outline(surface), obstacle.filter, margin);
  });
}

Motion& World::State::motion_to_change(std::uint32_t row) {
  wake(row);
  return arena.bodies.motion[arena.admit(circles, row)];
}

void World::State::note_new_rule() {
  has_pair_rule = meetings.has_rule();
  islands.wake_all(circles);
  arena_is_stale = true;
}

void World::State::note_restored() {
  note_replaced();
  if (has_pair_rule != meetings.has_rule()) note_new_rule();
}

void World::State::note_replaced() {
  impacts.forget_arena();
  finder.forget();
  sensors.forget();
  touches.forget();
  events.clear();
}

}  // namespace cairn
