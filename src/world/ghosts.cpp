#include "ghosts.hpp"

#include <algorithm>
#include <utility>

namespace cairn {
namespace {

/// The distances between a circle's centre and its ghost's, in radii. The nearest keeps the ghost
/// on the right side of a circle that is deep inside an obstacle.
constexpr double nearest = 0.5;
constexpr double out_of_the_way = 1e6;

/// The ghost of a face that hides this corner from its circle, or null.
const Ghost* hider_of(const Ghost& ghost, const Clearance& corner, const Arena& arena,
                      const Surfaces& surfaces) {
  const float radius = arena.bodies.form[ghost.circle].radius;
  for (const Ghost& other : arena.ghosts_of(ghost.circle)) {
    if (&other == &ghost) continue;
    const Clearance face = surfaces.clearance(other.surface, arena.position(ghost.circle), radius);
    if (hides(face, corner, seam_tolerance * radius)) return &other;
  }
  return nullptr;
}

void hand_over_load(Contacts& contacts, std::uint32_t from, std::uint32_t to) {
  for (const auto field : impulse_fields) {
    contacts.at(field, to) += std::exchange(contacts.at(field, from), 0.0F);
  }
}

void place(const Ghost& ghost, std::uint32_t body, Arena& arena, const Surfaces& surfaces) {
  Bodies& bodies = arena.bodies;
  const float radius = bodies.form[ghost.circle].radius;
  const Precise2 centre = arena.position(ghost.circle);
  const Clearance clearance = surfaces.clearance(ghost.surface, centre, radius);
  double distance = std::max(clearance.distance + radius, nearest * radius);
  if (!clearance.flat && !surfaces.obstacle(ghost.surface).round()) {
    if (const Ghost* hider = hider_of(ghost, clearance, arena, surfaces)) {
      hand_over_load(arena.contacts, ghost.contact, hider->contact);
      distance = out_of_the_way * radius;
    }
  }
  const Precise2 offset = clearance.normal * -distance;
  const SurfaceMotion motion = surfaces.motion(ghost.surface, centre + offset);
  bodies.shift[body].offset = bodies.shift[ghost.circle].offset + rounded(offset);
  bodies.trial[body] = {.velocity = motion.velocity, .rim_speed = motion.spin * radius};
}

}  // namespace

void place_ghosts(Arena& arena, const Surfaces& surfaces, std::uint32_t group) {
  Shift* const shifts = arena.bodies.shift.data();
  const Range ghosts = arena.group_ghosts[group];
  std::uint32_t body = arena.first_ghost + ghosts.begin;
  for (const Ghost& ghost : std::span(arena.ghosts).subspan(ghosts.begin, ghosts.size())) {
    if (ghost.simple) {
      const Vec2 shift = shifts[ghost.circle].offset;
      shifts[body].offset = ghost.base + Vec2{shift.x * ghost.follow.x, shift.y * ghost.follow.y};
    } else {
      place(ghost, body, arena, surfaces);
    }
    ++body;
  }
}

}  // namespace cairn
