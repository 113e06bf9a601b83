#include "stages/ghosts.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "stages/passages.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

/// The distances between a circle's centre and its ghost's, in radii. The nearest keeps the ghost
/// on the right side of a circle that is deep inside an obstacle.
constexpr double nearest = 0.5;
constexpr double out_of_the_way = 1e6;

/// The cosine of the sharpest bend in a chain that counts as part of a curve.
constexpr double gentle_bend = 0.9;

/// The ghost that makes this one needless, or null: that of a surface which hides its corner, or an
/// earlier one at the very same place, as on a seam. Two there would be twice as stiff, and hop.
const Ghost* hider_of(const Ghost& ghost, const Clearance& own, const Arena& arena,
                      const Surfaces& surfaces) {
  const float radius = arena.bodies.form[ghost.circle].radius;
  const Precise2 center = arena.position(ghost.circle);
  const bool corner = !own.flat && !surfaces.piece(ghost.surface).round();
  if (!corner && own.distance > (1 + tuning::touching_gap) * radius) return nullptr;
  for (const Ghost& other : arena.ghosts_of(ghost.circle)) {
    if (&other == &ghost && !corner) break;
    if (&other == &ghost) continue;
    if (other.passage != Passage::barred && (!corner || !surfaces.is_one_way(ghost.surface))) {
      continue;
    }
    const Clearance near = surfaces.clearance(other.surface, center, radius);
    if (corner && surfaces.hides(other.surface, near, own, center, radius)) return &other;
    if (&other < &ghost && other.passage == Passage::barred &&
        coincide(near, own, seam_tolerance * radius) &&
        surfaces.move_alike(other.surface, ghost.surface)) {
      // If that one is a corner, this face hides it, and the two must not both give way.
      const bool hidden =
          hides(own, near, seam_tolerance * radius) && !surfaces.piece(other.surface).round();
      if (!hidden) return &other;
    }
  }
  return nullptr;
}

/// If a circle will slide past a hidden corner in this substep, and the chain bends towards it
/// there, the line of the segment beyond. Unless the contact pass sees that coming, the circle
/// sinks a little at each join of a bowl.
std::optional<Clearance> ramp_beyond(const Ghost& ghost, const Clearance& corner,
                                     const Arena& arena, const Surfaces& surfaces,
                                     float substep_duration) {
  const Precise2 center = arena.position(ghost.circle);
  const Vec2 velocity =
      arena.bodies.motion[ghost.circle].velocity - surfaces.motion(ghost.surface, center).velocity;
  const Precise2 travel = precise(velocity) * substep_duration;
  const double ahead =
      -dot(corner.normal, travel) * (corner.distance + surfaces.piece(ghost.surface).box.radius);
  if (corner.flat || ahead <= 0 || ahead > dot(travel, travel)) return std::nullopt;

  Clearance underfoot = corner;
  for (const Ghost& other : arena.ghosts_of(ghost.circle)) {
    if (other.surface < first_piece ||
        &surfaces.owner(other.surface) != &surfaces.owner(ghost.surface)) {
      continue;
    }
    const Clearance near = clearance(surfaces.outline(other.surface), center);
    if (near.distance < underfoot.distance) underfoot = near;
  }
  for (const Clearance& line : face_clearances(surfaces.piece(ghost.surface).box, center)) {
    if (underfoot.flat && line.distance > underfoot.distance &&
        dot(line.normal, underfoot.normal) > gentle_bend) {
      return line;
    }
  }
  return std::nullopt;
}

/// Whether another of the circle's surfaces lies over the nearest point of this face.
bool is_covered(const Ghost& ghost, const Clearance& face, const Arena& arena,
                const Surfaces& surfaces) {
  const float radius = arena.bodies.form[ghost.circle].radius;
  const Precise2 just_outside =
      arena.position(ghost.circle) + face.normal * (seam_tolerance * radius - face.distance);
  return std::ranges::any_of(arena.ghosts_of(ghost.circle), [&](const Ghost& other) {
    return &other != &ghost && other.passage == Passage::barred &&
           surfaces.clearance(other.surface, just_outside, radius).distance < 0;
  });
}

/// For a circle that was put deep into an obstacle, and whose nearest face is covered, as that
/// between two tiles is: the nearest open face if its centre is inside, and otherwise none.
Clearance way_out(const Ghost& ghost, const Clearance& covered, const Arena& arena,
                  const Surfaces& surfaces) {
  const float radius = arena.bodies.form[ghost.circle].radius;
  if (covered.distance > 0) return {out_of_the_way * radius, covered.normal};
  std::optional<Clearance> best;
  for_each_face(surfaces.outline(ghost.surface), arena.position(ghost.circle),
                [&](const Clearance& face) {
                  if ((!best || face.distance > best->distance) &&
                      !is_covered(ghost, face, arena, surfaces)) {
                    best = face;
                  }
                });
  return best.value_or(covered);
}

void hand_over_load(Contacts& contacts, std::uint32_t from, std::uint32_t to) {
  for (const auto field : impulse_fields) {
    contacts.at(field, to) += std::exchange(contacts.at(field, from), 0.0F);
  }
}

/// The contact pass takes a face's course as straight. One that turns gains on a circle that slides
/// along it, and is drawn towards its pivot, by this speed over a substep.
double gain_by_turning(const Ghost& ghost, Precise2 normal, const Arena& arena,
                       const Surfaces& surfaces, float substep_duration) {
  const Precise2 center = arena.position(ghost.circle);
  const SurfaceMotion motion = surfaces.motion(ghost.surface, center);
  const double sliding =
      cross(normal, precise(arena.bodies.motion[ghost.circle].velocity - motion.velocity));
  const double height = dot(center - surfaces.owner(ghost.surface).pose.position, normal);
  return -motion.spin * substep_duration * (sliding + motion.spin * height / 2);
}

/// Returns whether the ghost has stepped aside, and yet its surface may be hit in this substep.
bool place(Ghost& ghost, std::uint32_t body, Arena& arena, const Surfaces& surfaces,
           float substep_duration) {
  Bodies& bodies = arena.bodies;
  const float radius = bodies.form[ghost.circle].radius;
  const Precise2 center = arena.position(ghost.circle);
  Clearance clearance = surfaces.clearance(ghost.surface, center, radius);
  if (surfaces.is_one_way(ghost.surface)) {
    ghost.passage = next_passage(ghost.passage, surfaces, ghost.surface, clearance, radius);
  } else if (clearance.flat && clearance.distance < (1 - tuning::buried_depth) * radius &&
             is_covered(ghost, clearance, arena, surfaces)) {
    clearance = way_out(ghost, clearance, arena, surfaces);
  }
  double distance = std::max(clearance.distance + radius, nearest * radius);
  bool hidden = false;
  if (const Ghost* hider = hider_of(ghost, clearance, arena, surfaces)) {
    if (const std::optional<Clearance> ramp =
            ramp_beyond(ghost, clearance, arena, surfaces, substep_duration)) {
      clearance = *ramp;
      distance = ramp->distance + radius;
    } else {
      hand_over_load(arena.contacts, ghost.contact, hider->contact);
      hidden = true;
    }
    // One-way tiles in a row are as one to a circle that crosses a seam.
    if (surfaces.is_one_way(ghost.surface)) ghost.passage = hider->passage;
  }
  if (hidden || ghost.passage != Passage::barred) distance = out_of_the_way * radius;
  const Precise2 offset = clearance.normal * -distance;
  SurfaceMotion motion = surfaces.motion(ghost.surface, center + offset);
  if (motion.spin != 0 && clearance.flat && substep_duration != 0) {
    motion.velocity += rounded(clearance.normal * gain_by_turning(ghost, clearance.normal, arena,
                                                                  surfaces, substep_duration));
  }
  bodies.shift[body].offset = bodies.shift[ghost.circle].offset + rounded(offset);
  bodies.trial[body] = {.velocity = motion.velocity, .rim_speed = motion.spin * radius};

  // Within a substep, a circle that is clear of a one-way surface can come round to its solid side.
  if (ghost.passage == Passage::passing) return true;
  if (!hidden) return false;
  const Vec2 velocity =
      bodies.motion[ghost.circle].velocity - surfaces.motion(ghost.surface, center).velocity;
  return length(velocity) * substep_duration > tuning::blind_travel * radius;
}

/// In one pass, a loaded contact gives way by as much as the piece beyond it pushes, so a circle
/// that slides round a finely cut curve sinks a little at each join. Once it has, its load goes to
/// the piece that it will end the substep on, and it climbs out. All its ghosts must be in place.
void pass_load_ahead(const Ghost& ghost, Arena& arena, const Surfaces& surfaces,
                     float substep_duration) {
  const Bodies& bodies = arena.bodies;
  const auto offset_to = [&](const Ghost& one) {
    return bodies.shift[arena.body_of(one)].offset - bodies.shift[one.circle].offset;
  };
  const float radius = bodies.form[ghost.circle].radius;
  const Vec2 down = offset_to(ghost);
  const float distance = length(down);
  const Vec2 travel =
      (bodies.motion[ghost.circle].velocity - bodies.trial[arena.body_of(ghost)].velocity) *
      substep_duration;
  if (distance > (2 - tuning::sliding_depth) * radius ||
      std::abs(cross(down, travel)) < tuning::sliding_travel * radius * distance) {
    return;
  }

  const Ghost* heir = &ghost;
  float least_at_end = distance - dot(down, travel) / distance;
  for (const Ghost& other : arena.ghosts_of(ghost.circle)) {
    if (other.simple || &surfaces.owner(other.surface) != &surfaces.owner(ghost.surface)) continue;
    const Vec2 offset = offset_to(other);
    const float apart = length(offset);
    const float at_end = apart - dot(offset, travel) / apart;
    if (at_end < least_at_end && dot(offset, down) > gentle_bend * apart * distance) {
      heir = &other;
      least_at_end = at_end;
    }
  }
  if (heir != &ghost) hand_over_load(arena.contacts, ghost.contact, heir->contact);
}

}  // namespace

void place_ghosts(Arena& arena, const Surfaces& surfaces, std::uint32_t group,
                  float substep_duration) {
  Shift* const shifts = arena.bodies.shift.data();
  const Range ghosts = arena.group_ghosts[group];
  std::vector<std::uint32_t>& unseen = arena.contacts.groups[group].unseen;
  unseen.clear();
  std::uint32_t body = arena.first_ghost + ghosts.begin;
  bool all_simple = true;
  for (Ghost& ghost : part_of(arena.ghosts, ghosts)) {
    if (ghost.simple) {
      const Vec2 shift = shifts[ghost.circle].offset;
      shifts[body].offset = ghost.base + Vec2{shift.x * ghost.follow.x, shift.y * ghost.follow.y};
    } else if (place(ghost, body, arena, surfaces, substep_duration)) {
      unseen.push_back(body - arena.first_ghost);
    }
    all_simple = all_simple && ghost.simple;
    ++body;
  }

  if (all_simple || substep_duration == 0) return;
  for (const Ghost& ghost : part_of(arena.ghosts, ghosts)) {
    if (!ghost.simple && arena.contacts.is_loaded(ghost.contact)) {
      pass_load_ahead(ghost, arena, surfaces, substep_duration);
    }
  }
}

}  // namespace cairn
