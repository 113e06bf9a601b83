#include "breakout/match.hpp"

#include <algorithm>
#include <numbers>
#include <utility>

#include "cairn/kit/digest.hpp"

namespace cairn::games::breakout {
namespace {

/// The share of the top speed that a held key adds in a step. More, and a tap is too coarse to aim
/// with; less, and the paddle feels heavy.
constexpr float key_gain = 0.2F;

/// How far along the paddle a waiting ball rolls, and how fast, in radians a second.
constexpr float roll_extent = 0.55F;
constexpr float roll_rate = 2;

}  // namespace

Match::Match(std::vector<Level> levels, std::uint64_t seed)
    : levels_(std::move(levels)),
      random_(seed),
      court_(levels_.front(), field.max.x / 2, random_.next()) {
  enter(Phase::serving);
}

Happenings Match::step(const kit::Input& input) {
  Happenings happenings;
  phase_time_.tick();
  court_.step(steer(input), happenings);

  if (phase_ == Phase::rally) {
    judge_rally(happenings);
  } else if (phase_ == Phase::serving) {
    if (input.pressed(Action::serve) || input.released(Action::grip)) {
      court_.serve(serve_offset(), happenings);
      enter(Phase::rally);
    }
  } else if (phase_ == Phase::cleared && phase_seconds() >= cleared_seconds) {
    leave_level();
  }

  for (const Happening& happening : happenings) score_ += happening.points;
  return happenings;
}

/// Where the player wants the paddle. A pointer that lies still leaves it to the keys and the
/// stick.
float Match::steer(const kit::Input& input) {
  const float keys = input.axis(Action::left, Action::right);
  const float carried = keys * key_push_ > 0 ? key_push_ : 0;
  key_push_ = std::clamp(carried + keys * key_gain, -1.0F, 1.0F);

  if (input.pointer_moved() || input.down(Action::grip)) return input.pointer().x;
  const float push = std::clamp(key_push_ + input.stick().x, -1.0F, 1.0F);
  return court_.paddle().x() + push * steering_speed / hz;
}

void Match::judge_rally(Happenings& happenings) {
  if (court_.is_cleared()) {
    const bool last = level_ + 1 == levels_.size();
    const int points = level_points + (last ? lives_ * life_points : 0);
    happenings.push_back({.type = Happening::Type::level_cleared, .points = points});
    court_.end_rally();
    enter(Phase::cleared);
  } else if (court_.balls().empty()) {
    happenings.push_back({.type = Happening::Type::life_lost});
    court_.end_rally();
    --lives_;
    enter(lives_ > 0 ? Phase::serving : Phase::lost);
  }
}

void Match::leave_level() {
  if (level_ + 1 == levels_.size()) return enter(Phase::won);
  ++level_;
  court_ = Court(levels_[level_], court_.paddle().x(), random_.next());
  enter(Phase::serving);
}

void Match::enter(Phase phase) {
  phase_ = phase;
  phase_time_.reset();
  if (phase == Phase::serving) roll_start_ = random_.between(0, 2 * std::numbers::pi_v<float>);
}

float Match::serve_offset() const {
  return roll_extent * sine(roll_start_ + roll_rate * phase_seconds());
}

kit::Standing Match::standing() const {
  if (phase_ == Phase::won) return kit::Standing::won;
  return phase_ == Phase::lost ? kit::Standing::lost : kit::Standing::playing;
}

std::uint64_t Match::hash() const {
  return kit::Digest()
      .add(court_.hash(), random_.state(), static_cast<int>(level_), phase_, phase_time_.steps())
      .add(roll_start_, key_push_, lives_, score_)
      .value();
}

}  // namespace cairn::games::breakout
