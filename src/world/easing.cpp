#include "easing.hpp"

#include <algorithm>

#include "ghosts.hpp"

namespace cairn {
namespace {

/// Passes in a step: as many as this many batches allow, within these limits. Fewer, and a wedged
/// circle is slow to come free; more, and spawning costs more.
constexpr std::uint32_t batch_budget = 1024;
constexpr std::uint32_t fewest_passes = 6;
constexpr std::uint32_t most_passes = 64;

/// A large pile in motion always has a little slack somewhere, so unless a circle is buried it is
/// eased once in this many steps. Fewer cost time; more let the slack show.
constexpr std::uint32_t interval = 4;

}  // namespace

bool is_easing_due(const Contacts& contacts, std::uint64_t step_count) {
  const bool may_wait = contacts.batch_count() > batch_budget / 2 && step_count % interval != 0;
  return std::ranges::any_of(contacts.active_groups(),
                             may_wait ? &Group::has_buried : &Group::needs_easing);
}

void ease(Arena& arena, const Surfaces& surfaces, Machine& machine, Pacing pacing) {
  Contacts& contacts = arena.contacts;
  const auto pass = [&](auto kernel, auto... arguments) {
    contacts.for_each_group_in_turn(machine.workers, [&](std::uint32_t group) {
      place_ghosts(arena, surfaces, group);
      kernel(arena.bodies, contacts, contacts.groups[group], arguments...);
    });
  };
  pass(machine.kernels.begin_easing, pacing);
  const std::uint32_t passes =
      std::clamp(batch_budget / contacts.batch_count(), fewest_passes, most_passes);
  for (std::uint32_t count = 0; count < passes; ++count) pass(machine.kernels.ease);
  pass(machine.kernels.end_easing);
}

}  // namespace cairn
