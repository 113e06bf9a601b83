#include "match.hpp"

#include <algorithm>
#include <limits>

#include "cairn/inspect/measure.hpp"
#include "catapult/campaign.hpp"
#include "catapult/catapult.hpp"
#include "records.hpp"
#include "scene/problem.hpp"
#include "tiers/rules.hpp"
#include "tiers/tiers.hpp"

namespace cairn::python {
namespace {

namespace catapult = games::catapult;
namespace tiers = games::tiers;

/// The longest that a turn of Tiers waits for the jar to come to rest.
constexpr std::uint32_t patience_steps = kit::steps_in(3);
/// Each castle but the first fades in, and a turn ends only once it can be seen.
constexpr float fading_seconds = 0.3F;
/// The sling is drawn slowly enough to be seen in a replay.
constexpr int drawing_steps = 20;
/// Rounding must not leave the weakest shot just too weak to be slung.
constexpr float weakest_pull = catapult::least_pull * 1.001F;

py::object table_of(const std::vector<float>& cells) {
  return copy_of(std::as_bytes(std::span(cells)));
}

/// A move is (x, unused).
std::vector<kit::Controls> drop_stone(const kit::Game& /*game*/, Vec2 move) {
  return {kit::Controls{.pointer = {move.x, tiers::drop_height}}.hold(tiers::Action::drop)};
}

py::dict jar_state(const kit::Game& game) {
  const tiers::Rules& rules = tiers::rules_of(game);
  std::vector<float> stones;
  for (const Circle& stone : rules.world().circles()) {
    stones.insert(stones.end(), {stone.position.x, stone.position.y, stone.velocity.x,
                                 stone.velocity.y, stone.radius, static_cast<float>(stone.kind)});
  }
  py::dict state;
  state["stones"] = table_of(stones);
  state["held"] = rules.held();
  state["next"] = rules.next();
  state["danger"] = static_cast<double>(rules.danger()) / tiers::losing_steps;
  return state;
}

/// A move is (angle above the level, power).
std::vector<kit::Controls> draw_sling(const kit::Game& game, Vec2 move) {
  const Vec2 start = catapult::campaign_of(game).siege().level().sling;
  const Vec2 drag =
      Vec2{-cosine(move.x), sine(move.x)} * (std::max(move.y, weakest_pull) * catapult::full_drag);
  std::vector<kit::Controls> gesture;
  for (int step = 0; step <= drawing_steps; ++step) {
    const Vec2 pointer = start + drag * (static_cast<float>(step) / drawing_steps);
    gesture.push_back(kit::Controls{.pointer = pointer}.hold(catapult::Action::grip));
  }
  gesture.push_back({.pointer = start + drag});
  return gesture;
}

py::dict siege_state(const kit::Game& game) {
  const catapult::Campaign& campaign = catapult::campaign_of(game);
  const catapult::Siege& siege = campaign.siege();
  std::vector<float> pieces;
  for (const catapult::Piece& piece : siege.pieces()) {
    Body body = siege.world().body(piece.id).value();
    const float angle = std::exchange(body.angle, 0);
    const auto [low, high] = inspect::extent(body);
    pieces.insert(pieces.end(), {body.center.x, body.center.y, angle, high.x - low.x,
                                 high.y - low.y, static_cast<float>(piece.stuff), piece.wear()});
  }
  std::vector<float> ropes;
  for (const Link& rope : siege.world().links()) {
    ropes.insert(ropes.end(), {rope.a_point.x, rope.a_point.y, rope.b_point.x, rope.b_point.y});
  }
  std::vector<int> shots;
  for (const catapult::Stuff shot : siege.shots()) shots.push_back(static_cast<int>(shot));

  py::dict state;
  state["pieces"] = table_of(pieces);
  state["ropes"] = table_of(ropes);
  state["shots"] = encode(shots);
  state["sling"] = encode(siege.level().sling);
  state["wind"] = siege.wind();
  state["level"] = campaign.level();
  state["lives"] = campaign.lives();
  return state;
}

constexpr Manner of_tiers{
    .info = tiers::info,
    .gesture = drop_stone,
    .is_ready =
        [](const kit::Game& game, std::uint32_t waited) {
          const tiers::Rules& rules = tiers::rules_of(game);
          return rules.reload().ready() && (rules.world().at_rest() || waited >= patience_steps);
        },
    .world = [](const kit::Game& game) -> const World& { return tiers::rules_of(game).world(); },
    .state = jar_state};

constexpr Manner of_catapult{
    .info = catapult::info,
    .gesture = draw_sling,
    .is_ready =
        [](const kit::Game& game, std::uint32_t /*waited*/) {
          const catapult::Campaign& campaign = catapult::campaign_of(game);
          const bool shown = campaign.tries() == 0 || campaign.phase_seconds() >= fading_seconds;
          return campaign.phase() == catapult::Phase::aiming && shown && !campaign.sling().anchor();
        },
    .world = [](const kit::Game& game) -> const World& {
      return catapult::campaign_of(game).siege().world();
    },
    .state = siege_state};

}  // namespace

Result<const Manner*> manner_of(std::string_view game) {
  if (game == "tiers") return &of_tiers;
  if (game == "catapult") return &of_catapult;
  return Error{ErrorCode::unsupported, "game",
               R"(game must be "tiers" or "catapult", not )" + scene::in_quotes(game)};
}

Match::Match(const Manner& its_manner, std::uint64_t seed)
    : manner(&its_manner), round(kit::Round::start(its_manner.info(), seed).value()) {}

void Match::begin_turn(Vec2 move) {
  gesture_ = manner->gesture(round.game(), move);
  shown_ = 0;
  waited_ = 0;
}

bool Match::step() {
  if (round.ended()) return false;
  // A turn that was interrupted, or a replay, may have left the game in the middle of a move.
  const bool begun = shown_ > 0;
  const bool ready =
      round.controls().held == 0 &&
      manner->is_ready(round.game(), begun ? waited_++ : std::numeric_limits<std::uint32_t>::max());
  if (shown_ == gesture_.size() && ready) return false;

  kit::Controls controls{.pointer = round.controls().pointer};
  if (begun ? shown_ < gesture_.size() : ready) controls = gesture_[shown_++];
  kit::Sounds unheard;
  round.step(controls, unheard);
  return true;
}

}  // namespace cairn::python
