#include "stages/inheritance.hpp"

#include <atomic>

namespace cairn {

void Inheritance::collect(Arena& old, std::span<const std::uint32_t> placed, Machine& machine) {
  Contacts& contacts = old.contacts;
  std::atomic<bool> notable = false;
  memories_.reset(contacts.batch_count() * batch_width, contacts.likely_count());
  contacts.for_each_group(machine.workers, [&](std::uint32_t group) {
    if (machine.kernels.remember(contacts, contacts.groups[group], memories_)) notable = true;
  });

  any_notable_ = notable;

  placed_.clear();
  if (placed.empty()) return;
  placed_.resize(old.bodies.size());
  for (const std::uint32_t body : placed) placed_[body] = true;
  for (const auto [a, b, contact] : contacts.edges) {
    if (placed_[a] || placed_[b]) memories_.forget_slack(contact);
  }
}

void Inheritance::trace(const Arena& old, std::span<const std::uint32_t> old_bodies, Arena& arena,
                        std::uint32_t group) const {
  Contacts& contacts = arena.contacts;
  if (!any_notable_) {
    const Range batches = contacts.groups[group].batches;
    for (BatchNotes& notes : part_of(contacts.notes, batches)) {
      notes.scratch.fill(heritage(no_index, false));
    }
    return;
  }
  const Range edges = contacts.groups[group].edges;
  const Range ghosts = arena.group_ghosts[group];
  for (std::uint32_t index = edges.begin; index < edges.end - ghosts.size(); ++index) {
    const Edge edge = contacts.edges[index];
    const std::uint32_t a = old_bodies[edge.a];
    const std::uint32_t b = old_bodies[edge.b];
    contacts.at(&BatchNotes::scratch, edge.contact) = heritage(old.contacts.find(a, b), b < a);
  }
  for (const Ghost& ghost : part_of(arena.ghosts, ghosts)) {
    contacts.at(&BatchNotes::scratch, ghost.contact) =
        heritage(old.find(old_bodies[ghost.circle], ghost.surface, ghost.generation), false);
  }
}

void Inheritance::add_woken(std::span<const SleepingContact> woken, const Circles& circles,
                            std::span<const std::uint32_t> old_bodies, Arena& arena,
                            float substep_duration) {
  const auto body_of = [&](CircleId id) {
    return circles.slots.contains(id) ? arena.body_of(circles, circles.row(id)) : no_index;
  };
  for (const SleepingContact& sleeper : woken) {
    const bool with_surface = sleeper.other == CircleId{};
    const std::uint32_t a = body_of(sleeper.circle);
    const std::uint32_t b = with_surface ? a : body_of(sleeper.other);
    if (a == no_index || b == no_index) continue;
    const std::uint32_t contact = with_surface ? arena.find(a, sleeper.surface, sleeper.generation)
                                               : arena.contacts.find(a, b);
    if (contact == no_index) continue;
    const std::uint32_t memory = memories_.add(sleeper.memory.scaled(substep_duration));
    if (!placed_.empty() && (placed_[old_bodies[a]] || placed_[old_bodies[b]])) {
      memories_.forget_slack(memory);
    }
    arena.contacts.at(&BatchNotes::scratch, contact) = heritage(memory, b < a);
  }
}

}  // namespace cairn
