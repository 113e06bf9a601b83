// Stopping the circles that a step takes out of the supported ranges. docs/limits.md states them.
#pragma once

#include <cstdint>
#include <vector>

#include "contents/contents.hpp"
#include "event_log.hpp"
#include "machine.hpp"

namespace cairn {

/// Calls keep what goes into a world in range, but a step can take it anywhere, and extremes that
/// meet can overflow. A circle to which that happens is lost: it is put back where it began the
/// step, and to sleep, and so is all that is linked to it.
class Runaways {
 public:
  Runaways(Contents& contents, EventLog& events) : contents_(contents), events_(events) {}

  /// To be called after the last movement of the step, and before anything reads where it ended.
  void stop(Machine& machine);
  /// Returns whether any body was stopped. If so, the arena may have been built around numbers that
  /// had overflowed, and must be built again.
  bool put_to_sleep();

 private:
  [[nodiscard]] bool is_out_of_range(std::uint32_t body) const;
  [[nodiscard]] bool has_fallen_for_good(std::uint32_t body) const;
  void stop_with_links(std::uint32_t body);
  void put_back(std::uint32_t body);
  void relax(LinkRecord& link) const;
  void release_contacts();

  Contents& contents_;
  EventLog& events_;
  Circles& circles_ = contents_.circles;
  Arena& arena_ = contents_.arena;
  std::vector<bool> stopped_;        ///< By body. Empty if none is.
  std::vector<std::uint32_t> ends_;  ///< In the events, of each run of circles that are linked.
};

}  // namespace cairn
