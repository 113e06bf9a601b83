#include "islands.hpp"

#include <cassert>

namespace cairn {

std::uint32_t Islands::open() {
  if (unused.empty()) {
    sets.emplace_back();
    return size32(sets) - 1;
  }
  const std::uint32_t set = unused.back();
  unused.pop_back();
  return set;
}

void Islands::file(std::uint32_t set) {
  const IslandSet& filed = sets[set];
  assert(!filed.members.empty() && filed.grid.order.size() == filed.members.size());

  index.set(set, filed.grid.extent, filed.grid.filter);
  if (is_sleeping(filed)) sleeper_count += size32(filed.members);
}

void Islands::wake(std::uint32_t set, BodyTable& bodies) {
  if (set == no_index || !is_sleeping(sets[set])) return;
  sets[set].state = SetState::expired;
  awake.push_back(set);
  sleeper_count -= size32(sets[set].members);
  for (const Member& member : sets[set].members) {
    bodies.restart_timer(member.row);
    woken.push_back(bodies.id(member.row));
  }
}

}  // namespace cairn
