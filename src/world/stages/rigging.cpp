#include "stages/rigging.hpp"

#include <algorithm>

namespace cairn {

float Rigging::survey(Pacing pacing) {
  tethers_.clear();
  if (links_.empty()) return 0;

  awake_.clear();
  for (std::uint32_t body = 0; body < arena_.circle_count; ++body) {
    if (arena_.is_guest(body)) continue;
    const CircleId id = arena_.identities[body].id;
    for (auto link = links_.first_of(id); link != no_index; link = links_.next_of(id, link)) {
      if (links_[link].circles[0] == id) awake_.push_back(link);
    }
  }
  // A chain is most often added from end to end, which is the best order to solve it in.
  std::ranges::sort(awake_);

  const auto body_of = [&](CircleId id) { return arena_.body_of(circles_, circles_.row(id)); };
  float rate = 0;
  for (const std::uint32_t link : awake_) {
    LinkRecord& record = links_[link];
    Tether& tether =
        tethers_.emplace_back(Tether{.tie = &record.tie,
                                     .a = body_of(record.circles[0]),
                                     .b = record.is_fixed() ? no_index : body_of(record.circles[1]),
                                     .point = record.point});
    prepare(tether, arena_.bodies);
    rate = std::max(rate, review(tether, arena_.bodies, pacing, arena_.total_mass));
  }
  return rate;
}

}  // namespace cairn
