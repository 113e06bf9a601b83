#include "stages/touches.hpp"

#include <utility>

namespace cairn {

void Touches::report() {
  // A merge wakes its neighbours later in the step.
  ledger_.note_step(!contents_.islands.woken.empty() || !events_.merges.empty());
  std::vector<Touch>& touches = contents_.sensed.touches;
  if (!circles_.traits.any_reporting() && touches.empty()) return;
  const bool was_lulled =
      std::exchange(lulled_, contents_.islands.sleeper_count() == circles_.size());
  if (was_lulled && lulled_ && contents_.islands.woken.empty()) return;

  sight_neighbours();
  for (const Impact& impact : events_.impacts) {
    sight_impact(impact.circle, impact.other);
    if (const auto* other = std::get_if<CircleId>(&impact.other)) {
      sight_impact(*other, impact.circle);
    }
  }
  sightings_.settle(touches, events_.began, events_.ended,
                    [this](const Touch& touch) { return is_undisturbed(touch); });
}

std::vector<Contact> Touches::contacts_of(std::uint32_t row) {
  std::vector<Contact> contacts;
  for (const Nearness& nearness : feeler_.around(row)) {
    if (nearness.touching) contacts.push_back(nearness.contact);
  }
  return contacts;
}

void Touches::sight_neighbours() {
  const Arena& arena = contents_.arena;
  for (std::uint32_t body = 0; body < arena.circle_count; ++body) {
    const std::uint32_t row = arena.identities[body].row;
    if (!circles_.traits[row].report_contacts || circles_.details[row].consumed) continue;
    for (const auto& [contact, touching] :
         arena.is_guest(body) ? feeler_.in_arena_around(row) : feeler_.around(row)) {
      sightings_.add({.pair = {contact.circle, contact.other}, .opens = touching, .holds = true});
    }
  }
}

void Touches::sight_impact(CircleId circle, Party other) {
  if (!reports(circle)) return;
  // A fast circle may have come to rest on one that the arena does not yet list beside it.
  const std::uint32_t row = circles_.row(circle);
  const auto* struck = std::get_if<CircleId>(&other);
  const bool holds = struck != nullptr && !circles_.details[row].consumed &&
                     feeler_.between(row, circles_.row(*struck));
  sightings_.add({.pair = {circle, other}, .opens = true, .holds = holds});
}

bool Touches::reports(CircleId id) const {
  return circles_.traits[circles_.row(id)].report_contacts;
}

bool Touches::is_resting(CircleId id) const {
  return circles_.slots.contains(id) && !feeler_.is_at_work(circles_.row(id)) &&
         !circles_.details[circles_.row(id)].consumed;
}

/// Whatever changes a surface that a sleeper touches also wakes the sleeper.
bool Touches::is_undisturbed(const Touch& touch) const {
  if (!is_resting(touch.circle) || !reports(touch.circle)) return false;
  if (const auto* circle = std::get_if<CircleId>(&touch.other)) return is_resting(*circle);
  const auto* obstacle = std::get_if<ObstacleId>(&touch.other);
  return obstacle == nullptr || contents_.surfaces.slots().contains(*obstacle);
}

}  // namespace cairn
