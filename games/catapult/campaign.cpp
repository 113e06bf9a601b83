#include "catapult/campaign.hpp"

#include <algorithm>

#include "cairn/kit/digest.hpp"

namespace cairn::games::catapult {
namespace {

/// After so long, a press calls for the next shot while things still move.
constexpr float impatient_seconds = 2.5F;

}  // namespace

Campaign::Campaign(std::span<const Level> levels, std::uint64_t seed)
    : levels_(levels), random_(seed), siege_(lay_siege()) {}

Happenings Campaign::step(const kit::Input& input) {
  Happenings happenings;
  phase_time_.tick();
  if (phase_ == Phase::aiming && sling_.aim(input, happenings)) {
    siege_.shoot(sling_.pull(), happenings);
    enter(Phase::watching);
  }
  siege_.step(happenings);
  if (standing() != kit::Standing::playing) {
    for (Happening& happening : happenings) happening.points = 0;
    return happenings;
  }
  take_turn(input, happenings);
  for (const Happening& happening : happenings) score_ += happening.points;
  const bool judged = phase_ == Phase::cleared || phase_ == Phase::failed;
  if (judged && phase_seconds() >= verdict_seconds) leave_siege();
  return happenings;
}

void Campaign::take_turn(const kit::Input& input, Happenings& happenings) {
  if (phase_ == Phase::cleared) return;
  // Even after the last shot has been given up, the last imp may yet fall.
  if (siege_.imps() == 0) {
    const int spare = static_cast<int>(siege_.shots().size());
    happenings.push_back({.type = Happening::Type::cleared, .points = spare * spare_shot_points});
    enter(Phase::cleared);
  } else if (phase_ == Phase::watching) {
    watch(input, happenings);
  } else if (phase_ == Phase::loading && phase_seconds() >= loading_seconds) {
    enter(Phase::aiming);
  }
}

void Campaign::watch(const kit::Input& input, Happenings& happenings) {
  const bool last = siege_.shots().empty();
  const bool hurried = (input.pressed(Action::shoot) || input.pressed(Action::grip)) && !last &&
                       phase_seconds() >= impatient_seconds && !siege_.is_armed();
  if (!siege_.is_calm() && !hurried && phase_seconds() < watching_seconds) return;
  siege_.sweep(happenings);
  if (last) happenings.push_back({.type = Happening::Type::failed});
  enter(last ? Phase::failed : Phase::loading);
}

void Campaign::leave_siege() {
  if (phase_ == Phase::cleared) {
    if (level_ + 1 == levels_.size()) return enter(Phase::won);
    ++level_;
    lives_ = std::min(lives_ + 1, most_lives);
    banked_ = score_;
  } else {
    if (--lives_ == 0) return enter(Phase::lost);
    score_ = banked_;
  }
  ++tries_;
  siege_ = lay_siege();
  sling_ = {};
  enter(Phase::aiming);
}

Siege Campaign::lay_siege() {
  return {levels_[level_], random_.between(-strongest_wind, strongest_wind)};
}

void Campaign::enter(Phase phase) {
  phase_ = phase;
  phase_time_.reset();
}

kit::Standing Campaign::standing() const {
  if (phase_ == Phase::won) return kit::Standing::won;
  return phase_ == Phase::lost ? kit::Standing::lost : kit::Standing::playing;
}

std::uint64_t Campaign::hash() const {
  return kit::Digest()
      .add(siege_.hash(), sling_.hash(), random_.state(), static_cast<int>(level_), phase_)
      .add(phase_time_.steps(), lives_, score_, banked_)
      .value();
}

}  // namespace cairn::games::catapult
