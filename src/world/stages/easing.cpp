#include "stages/easing.hpp"

#include <algorithm>

#include "patience.hpp"
#include "stages/ghosts.hpp"

namespace cairn {
namespace {

/// Passes in a step: as many as the budget allows, within these limits. Fewer, and a wedged
/// circle is slow to come free; more, and spawning costs more.
constexpr std::uint32_t fewest_passes = 6;
constexpr std::uint32_t most_passes = 64;

}  // namespace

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
      std::clamp(easing_batch_budget / contacts.batch_count(), fewest_passes, most_passes);
  for (std::uint32_t count = 0; count < passes; ++count) pass(machine.kernels.ease);
  pass(machine.kernels.end_easing);
}

}  // namespace cairn
