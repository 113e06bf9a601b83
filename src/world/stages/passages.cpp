#include "stages/passages.hpp"

#include <algorithm>

#include "tuning.hpp"

namespace cairn {
namespace {

/// The gap, in radii, within which a circle can drop through a surface. Lower, and one that is just
/// landing is refused; higher, and it falls through what it has yet to reach.
constexpr float dropping_reach = 0.1F;

/// Overlap, in radii, that is only rounding. More, and a jump that falls just short lands.
constexpr float rounding = 1e-4F;

Passage passage_on_entry(const Ghost& ghost, Entry entry, const Contents& contents) {
  const float radius = contents.arena.bodies.form[ghost.circle].radius;
  const Clearance clearance =
      contents.surfaces.clearance(ghost.surface, contents.arena.position(ghost.circle), radius);
  const auto first = [&](float depth) {
    return first_passage(contents.surfaces, ghost.surface, clearance, radius, depth);
  };
  if (entry == Entry::dropping && clearance.distance < (1 + dropping_reach) * radius) {
    return Passage::dropping;
  }
  return first(entry == Entry::standing ? 1 : tuning::touching_gap);
}

}  // namespace

bool is_clear(const Clearance& clearance, float radius) {
  return (clearance.distance - radius) / radius >= -rounding;
}

Passage next_passage(Passage before, const Surfaces& surfaces, Surface surface,
                     const Clearance& clearance, float radius) {
  if (!surfaces.is_solid_side(surface, clearance.normal)) return Passage::passing;
  if (before == Passage::barred) return before;
  if (before == Passage::passing) return is_clear(clearance, radius) ? Passage::barred : before;
  const double gap = (clearance.distance - radius) / radius;
  if (gap < -dropping_reach) return Passage::passing;
  return gap > dropping_reach ? Passage::barred : before;
}

Passage first_passage(const Surfaces& surfaces, Surface surface, const Clearance& clearance,
                      float radius, float depth, double delay) {
  const bool barred = clearance.distance >= (1 - depth) * radius &&
                      surfaces.is_solid_side(surface, clearance.normal, delay);
  return barred ? Passage::barred : Passage::passing;
}

bool is_passing_through(std::uint32_t body, const Contents& contents) {
  const Arena& arena = contents.arena;
  return std::ranges::any_of(arena.ghosts_of(body), [&](const Ghost& ghost) {
    const float radius = arena.bodies.form[body].radius;
    return ghost.passage != Passage::barred &&
           contents.surfaces.clearance(ghost.surface, arena.position(body), radius).distance <
               radius;
  });
}

void inherit_passages(const Arena& old, std::span<const std::uint32_t> old_bodies,
                      Contents& contents) {
  Arena& arena = contents.arena;
  Circles& circles = contents.circles;
  const auto entry_of = [&](std::uint32_t body) -> Entry& {
    return circles.details[arena.identities[body].row].entry;
  };

  for (Ghost& ghost : arena.ghosts) {
    if (!contents.surfaces.is_one_way(ghost.surface)) continue;
    const Ghost* before = old.find_ghost(old_bodies[ghost.circle], ghost.surface, ghost.generation);
    const Entry entry = entry_of(ghost.circle);
    ghost.passage = before != nullptr && entry == Entry::as_before
                        ? before->passage
                        : passage_on_entry(ghost, entry, contents);
  }
  for (const SleepingContact& woken : contents.islands.arrivals.contacts) {
    if (woken.other != CircleId{} || !circles.slots.contains(woken.circle)) continue;
    const std::uint32_t body = arena.body_of(circles, circles.row(woken.circle));
    const Ghost* ghost = arena.find_ghost(body, woken.surface, woken.generation);
    if (ghost != nullptr && entry_of(body) == Entry::as_before) {
      arena.ghosts[static_cast<std::size_t>(ghost - arena.ghosts.data())].passage = Passage::barred;
    }
  }
  for (std::uint32_t body = 0; body < arena.circle_count; ++body) entry_of(body) = Entry::as_before;
}

}  // namespace cairn
