#include "stages/arena_life.hpp"

#include <atomic>

#include "stages/roster.hpp"

namespace cairn {
namespace {

/// The arena is rebuilt within a step once this many circles, and one in so many, are strays.
/// Sooner, and rebuilding takes the time; later, and sweeping them does.
constexpr std::uint32_t tolerated_strays = 16;
constexpr std::uint32_t circles_per_stray = 32;
/// The same between steps, where a stray would have to be swept in every substep.
constexpr std::uint32_t circles_per_foreseen_stray = 250;

/// Whether more than `tolerated` circles are on course to leave their leashes within `duration`.
bool will_stray(const Contents& contents, Machine& machine, std::uint32_t tolerated,
                float duration) {
  const Arena& arena = contents.arena;
  std::atomic<std::uint32_t> leaving = 0;
  arena.contacts.for_each_group(machine.workers, [&](std::uint32_t group) {
    if (leaving > tolerated) return;
    leaving += machine.kernels.count_leaving(arena.bodies, arena.contacts.groups[group], duration,
                                             contents.settings.gravity);
  });
  return leaving > tolerated;
}

}  // namespace

bool arena_will_last(const Contents& contents, Machine& machine) {
  const float duration = contents.settings.step_duration;
  if (contents.arena_is_due() || !contents.surfaces.stay_leashed(duration)) return false;

  // Easing sweeps nothing, so a circle that it takes off its leash may already overlap a stranger.
  const Arena& arena = contents.arena;
  const std::uint32_t tolerated =
      arena.has_slack ? 0 : arena.circle_count / circles_per_foreseen_stray;
  return !will_stray(contents, machine, tolerated, duration);
}

bool arena_is_outrun(const Contents& contents, Machine& machine) {
  const Arena& arena = contents.arena;
  const Pace& pace = contents.pace;
  // A heap's arena is dear, and the very fast would outrun a new one in a single substep.
  if (arena.capped || arena.mean_travel > longest_leash * static_cast<float>(pace.substeps())) {
    return false;
  }
  const std::uint32_t tolerated = tolerated_strays + arena.circle_count / circles_per_stray;
  return arena.strays.size() > tolerated ||
         (arena.mean_travel > 1 &&
          will_stray(contents, machine, tolerated, pace.substep_duration()));
}

}  // namespace cairn
