#include "tiers/bot.hpp"

#include <algorithm>
#include <limits>
#include <variant>

#include "cairn/rules.hpp"

namespace cairn::games::tiers {
namespace {

/// How many places it considers, evenly spread from wall to wall.
constexpr int places = 33;
/// How far it moves the pointer in a step.
constexpr float pointer_stride = 5;

/// What it is worth to land on a stone of one tier with another. The unit is one of height.
float worth_of_meeting(int dropped, int met) {
  if (met == dropped) return 200;
  if (met < dropped) return -25 * static_cast<float>(dropped - met);  // It would be buried.
  return 40 / static_cast<float>(met - dropped);  // The nearer, the sooner both can merge.
}

float worth_of(const Rules& rules, float x) {
  const std::optional<CastHit> hit = rules.landing(x);
  if (!hit) return 0;
  const float lowness = -hit->position.y / 2;
  const CircleId* stone = std::get_if<CircleId>(&hit->other);
  if (stone == nullptr) return lowness;
  return lowness + worth_of_meeting(rules.held(), rules.world().circle(*stone).value().kind);
}

float best_place(const Rules& rules) {
  float best = 0;
  float most = std::numeric_limits<float>::lowest();
  for (int place = 0; place < places; ++place) {
    const float x = jar.max.x * static_cast<float>(place) / (places - 1);
    const float worth = worth_of(rules, x);
    if (worth > most) {
      most = worth;
      best = x;
    }
  }
  return clamp_x(best, radius_of(rules.held()), jar);
}

}  // namespace

kit::Bot make_bot(const Rules& rules) {
  return [&rules, pointer = rules.hand(), target = std::optional<float>()]() mutable {
    if (!rules.reload().ready()) return kit::Controls{.pointer = pointer};
    if (!target) target = best_place(rules);
    pointer.x = std::clamp(*target, pointer.x - pointer_stride, pointer.x + pointer_stride);
    const bool arrived = pointer.x == *target;
    if (arrived) target.reset();
    return kit::Controls{.pointer = pointer}.hold(Action::drop, arrived);
  };
}

}  // namespace cairn::games::tiers
