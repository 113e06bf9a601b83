// Passing the memory of contacts from an old arena, and from woken islands, to a new one.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "contents/arena.hpp"
#include "contents/islands.hpp"
#include "machine.hpp"

namespace cairn {

/// Sets each new contact's `heritage`: the number of a memory, which the vector kernel then loads.
class Inheritance {
 public:
  /// Starts with the memories of the old arena's contacts. Those of `placed` bodies lose their
  /// slack.
  void collect(Arena& old, std::span<const std::uint32_t> placed, Machine& machine);

  /// Points a group's contacts at their old selves. `old_bodies` has one for each new circle.
  void trace(const Arena& old, std::span<const std::uint32_t> old_bodies, Arena& arena,
             std::uint32_t group) const;

  /// Adds the memories that islands slept with.
  void add_woken(std::span<const SleepingContact> woken, const Circles& circles,
                 std::span<const std::uint32_t> old_bodies, Arena& arena, float substep_duration);

  [[nodiscard]] const Memories& memories() const { return memories_; }

 private:
  Memories memories_;
  bool any_notable_ = false;  ///< A gas has nothing to remember.
  std::vector<bool> placed_;  ///< For each old body, if any was.
};

}  // namespace cairn
