#include "catapult/sling.hpp"

#include <algorithm>

#include "cairn/kit/digest.hpp"

namespace cairn::games::catapult {
namespace {

// At the keys' full pace, in a second.
constexpr float turn_rate = 0.8F;
constexpr float draw_rate = 0.5F;
constexpr float pace_gain = 0.05F;
/// Radians above or below the level.
constexpr float steepest = 1.5F;

int notch_of(Vec2 pull) { return static_cast<int>(length(pull) * 9.5F); }

}  // namespace

Vec2 pull_of_drag(Vec2 from, Vec2 to) {
  // Halved first, as two points can be further apart than any float.
  const Vec2 half = from / 2 - to / 2;
  return normalize(half) * std::min(length(half) * 2 / full_drag, 1.0F);
}

bool Sling::aim(const kit::Input& input, Happenings& happenings) {
  const int notch = notch_of(pull_);
  bool shoots = false;
  if (anchor_ || input.down(Action::grip)) {
    shoots = drag(input);
  } else {
    nudge(input);
    shoots = input.pressed(Action::shoot);
  }
  if (notch_of(pull_) > notch) {
    happenings.push_back({.type = Happening::Type::draw, .size = length(pull_)});
  }
  return shoots;
}

bool Sling::drag(const kit::Input& input) {
  if (!anchor_) pull_before_drag_ = pull_;
  const Vec2 anchor = anchor_.value_or(input.pointer());
  pull_ = pull_of_drag(anchor, input.pointer());
  anchor_ = anchor;
  if (input.down(Action::grip)) return false;

  anchor_.reset();
  if (input.released(Action::grip) && length(pull_) >= least_pull) return true;
  pull_ = pull_before_drag_;
  return false;
}

void Sling::nudge(const kit::Input& input) {
  const Vec2 push = input.stick() + Vec2{input.axis(Action::weaken, Action::strengthen),
                                         input.axis(Action::raise, Action::lower)};
  pace_ = push == Vec2{} ? 0 : std::min(pace_ + pace_gain, 1.0F);
  if (pace_ == 0) return;
  const Vec2 change = push * (pace_ / hz);
  const float angle =
      std::clamp(cairn::atan2(pull_.y, pull_.x) + change.y * turn_rate, -steepest, steepest);
  const float power = std::clamp(length(pull_) + change.x * draw_rate, least_pull, 1.0F);
  pull_ = Vec2{cosine(angle), sine(angle)} * power;
}

std::uint64_t Sling::hash() const {
  return kit::Digest()
      .add(pull_, pull_before_drag_, anchor_.has_value(), anchor_.value_or(Vec2{}), pace_)
      .value();
}

}  // namespace cairn::games::catapult
