// Deciding what falls asleep.
#pragma once

#include <cstdint>
#include <vector>

#include "arena.hpp"
#include "event_log.hpp"
#include "islands.hpp"
#include "pace.hpp"
#include "settings.hpp"

namespace cairn {

/// An island of touching circles sleeps when each of them has stayed put for half a second with no
/// steady acceleration, and something fixed bears it. Without gravity it needs nothing to bear it,
/// but then it must be exactly still: a drift is motion, however slow.
class Sleep {
 public:
  Sleep(const Settings& settings, Circles& circles, const Surfaces& surfaces, Islands& islands,
        Arena& arena, EventLog& events)
      : settings_(settings),
        circles_(circles),
        surfaces_(surfaces),
        islands_(islands),
        arena_(arena),
        events_(events) {}

  /// Runs the timers of the published circles, and puts quiet islands to sleep.
  void sleep_quiet_islands(const Pace& pace);

 private:
  struct Node {
    std::uint32_t parent = 0;
    std::uint32_t island = no_index;
    // These describe one circle at first, and at a root its whole island.
    bool ready = false;
    bool borne = false;
    bool still = false;
  };

  bool run_timers();
  bool run_timer(std::uint32_t row, const Motion& motion);
  void join_islands();
  std::uint32_t root_of(std::uint32_t body);
  [[nodiscard]] bool touches(std::uint32_t contact) const;
  void store_contacts(float substep_duration);

  const Settings& settings_;
  Circles& circles_;
  const Surfaces& surfaces_;
  Islands& islands_;
  Arena& arena_;
  EventLog& events_;
  std::vector<Node> nodes_;
};

}  // namespace cairn
