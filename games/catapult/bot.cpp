#include "catapult/bot.hpp"

#include <vector>

namespace cairn::games::catapult {
namespace {

/// The work that it does in a step. A step of a trial costs 1, and 1 for each body that is awake.
constexpr int work_per_step = 360;
/// It waits so long for the castle to come to rest, as only then is a trial exact.
constexpr float patience_seconds = 3;
/// It looks at a castle for so long in any case, so that those who watch can too.
constexpr float glance_seconds = 0.8F;
constexpr int longest_aftermath = kit::steps_in(4.5F, hz);
constexpr int fewest_trials = 4;
/// It settles for the best of so many trials, or of more as the shots run out.
constexpr int trials_with_one_shot = 96;
/// The share of the way to its aim that its hand goes in a step.
constexpr float hand_speed = 0.14F;

}  // namespace

kit::Controls Bot::operator()() {
  const Siege& siege = campaign_->siege();
  const Vec2 sling = siege.level().sling;
  const float waited = campaign_->phase_seconds();
  const bool ready = waited > (siege.world().at_rest() ? glance_seconds : patience_seconds);
  if (campaign_->phase() != Phase::aiming || (!ready && !hand_)) {
    trial_.reset();
    best_.reset();
    hand_.reset();
    trials_ = 0;
    return {.pointer = sling};
  }

  const bool decided = is_decided();
  if (!decided) think();
  const Vec2 goal = best_ ? best_->pointer : sling + Vec2{-0.6F, 0.4F} * full_drag;
  if (decided && hand_ && length(goal - *hand_) < 0.5F) return {.pointer = goal};
  const Vec2 hand = hand_ ? *hand_ + (goal - *hand_) * hand_speed : sling;
  hand_ = hand;
  return kit::Controls{.pointer = hand}.hold(Action::grip);
}

void Bot::think() {
  Happenings happenings;
  for (int work = 0; work < work_per_step && !is_decided();) {
    if (!trial_) trial_ = begin_trial();
    auto& [siege, plan, steps_since_landing] = *trial_;
    happenings.clear();
    siege.step(happenings);
    work += 1 + static_cast<int>(siege.world().awake_count());
    for (const Happening& happening : happenings) plan.points += happening.points;
    if (!siege.in_flight()) ++steps_since_landing;
    if (siege.imps() > 0 && !siege.is_calm() && steps_since_landing < longest_aftermath) continue;

    plan.imps = campaign_->siege().imps() - siege.imps();
    if (!best_ || std::pair(plan.imps, plan.points) > std::pair(best_->imps, best_->points)) {
      best_ = plan;
    }
    ++trials_;
    trial_.reset();
  }
}

/// Any time of flight gives one arc through a mark. It takes one that the sling is strong enough
/// for.
Bot::Trial Bot::begin_trial() {
  const Siege& siege = campaign_->siege();
  const Vec2 sling = siege.level().sling;
  Vec2 mark = choose_mark();
  mark += {random_.between(-10, 10), random_.between(-10, 10)};
  Vec2 pull;
  for (int attempt = 0; attempt < 8; ++attempt) {
    const float seconds = random_.between(0.6F, 2.5F);
    pull = (mark - siege.flight({}, seconds)) / (seconds * top_speed);
    if (length(pull) <= 1) break;
  }
  if (length(pull) < 2 * least_pull) pull = normalize(pull) * (2 * least_pull);

  Trial trial{siege, {.pointer = sling - pull * full_drag}};
  Happenings unheard;
  trial.siege.shoot(pull_of_drag(sling, trial.plan.pointer), unheard);
  return trial;
}

/// Any piece or rope may be the weak spot, but imps and powder are the likeliest.
Vec2 Bot::choose_mark() {
  const Siege& siege = campaign_->siege();
  std::vector<Vec2> marks;
  for (const Piece& piece : siege.pieces()) {
    const bool likely = piece.stuff == Stuff::imp || piece.stuff == Stuff::powder;
    marks.insert(marks.end(), likely ? 4 : 1, siege.world().circle(piece.id).value().position);
  }
  for (const Link& rope : siege.world().links()) {
    marks.insert(marks.end(), 4, (rope.a_point + rope.b_point) / 2);
  }
  return marks[static_cast<std::size_t>(random_.below(static_cast<int>(marks.size())))];
}

bool Bot::is_decided() const {
  if (!best_) return false;
  const int imps = campaign_->siege().imps();
  const int shots = static_cast<int>(campaign_->siege().shots().size());
  const bool enough = best_->imps * shots >= imps && trials_ >= fewest_trials;
  return best_->imps == imps || enough || trials_ * shots >= trials_with_one_shot;
}

}  // namespace cairn::games::catapult
