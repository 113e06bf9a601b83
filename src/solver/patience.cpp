#include "patience.hpp"

namespace cairn {
namespace {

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

bool EasingPatience::should_ease(const Contacts& contacts, bool has_heap, float step_duration) {
  std::uint64_t slack = 0;
  bool buried = false;
  for (const Group& group : contacts.active_groups()) {
    slack += group.slack_to_ease;
    buried = buried || group.has_buried;
  }
  const auto now = static_cast<double>(slack);
  const auto before = static_cast<double>(slack_before_);
  if (slack == 0 ||
      (given_up_ && (now > before * notable_change || now * notable_change < before))) {
    renew();
  }
  if (slack == 0 || given_up_) return false;

  if (static_cast<float>(steps_) * step_duration >= trial_time) {
    given_up_ = !has_heap && now > before * enough_progress;
    steps_ = 0;
  }
  if (steps_ == 0) slack_before_ = slack;
  const bool may_wait = !buried && contacts.batch_count() > easing_batch_budget / 2;
  return steps_++ % (may_wait ? interval : 1) == 0;
}

}  // namespace cairn
