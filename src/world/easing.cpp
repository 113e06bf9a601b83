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

/// Easing goes on while each trial of this many seconds leaves at most this share of the slack.
/// Stricter, and a large heap is abandoned half spread; laxer, and a full box shuffles for long.
constexpr float trial_time = 1.5F;
constexpr double enough_progress = 0.97;

/// Having given up, it starts again when the slack has changed by this factor, either way.
constexpr double notable_change = 1.3;

}  // namespace

bool EasingPatience::should_ease(const Arena& arena, float step_duration) {
  std::uint64_t slack = 0;
  bool buried = false;
  for (const Group& group : arena.contacts.active_groups()) {
    slack += group.slack_to_ease;
    buried = buried || group.has_buried;
  }
  const auto now = static_cast<double>(slack);
  const auto before = static_cast<double>(slack_before_);
  if (slack == 0 || (given_up_ && (now > before * notable_change || now * notable_change < before)))
    renew();
  if (slack == 0 || given_up_) return false;

  if (static_cast<float>(steps_) * step_duration >= trial_time) {
    given_up_ = !arena.capped && now > before * enough_progress;
    steps_ = 0;
  }
  if (steps_ == 0) slack_before_ = slack;
  const bool may_wait = !buried && arena.contacts.batch_count() > batch_budget / 2;
  return steps_++ % (may_wait ? interval : 1) == 0;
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
