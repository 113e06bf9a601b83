// Deciding what falls asleep.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "contents/contents.hpp"
#include "event_log.hpp"

namespace cairn {

/// An island of touching or linked circles sleeps when each of them has stayed put for half a
/// second with no steady acceleration, and something fixed bears it. Without gravity it needs
/// nothing to bear it, but then it must be exactly still: a drift is motion, however slow, unless
/// drag is about to end it.
class Sleep {
 public:
  Sleep(Contents& contents, EventLog& events) : contents_(contents), events_(events) {}

  /// Runs the timers of the published circles, and puts quiet islands to sleep.
  void sleep_quiet_islands(std::span<const Tether> tethers);

 private:
  struct Node {
    std::uint32_t parent = 0;
    std::uint32_t island = no_index;
    // These describe one circle at first, and at a root its whole island.
    bool ready = false;
    bool borne = false;
    bool still = false;  ///< And weightless.
  };

  bool run_timers();
  [[nodiscard]] bool is_still(std::uint32_t row, const Motion& motion) const;
  bool run_timer(std::uint32_t row, const Motion& motion, bool still);
  void join_by_contacts();
  void join_by_links(std::span<const Tether> tethers);
  void join(std::uint32_t root, std::uint32_t body);
  std::uint32_t root_of(std::uint32_t body) { return find_root(nodes_, body); }
  [[nodiscard]] bool touches(std::uint32_t contact) const;
  void store_contacts(float substep_duration);

  Contents& contents_;
  EventLog& events_;
  const Settings& settings_ = contents_.settings;
  Circles& circles_ = contents_.circles;
  Islands& islands_ = contents_.islands;
  Arena& arena_ = contents_.arena;
  std::vector<Node> nodes_;
};

}  // namespace cairn
