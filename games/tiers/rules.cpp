#include "tiers/rules.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include "cairn/kit/digest.hpp"
#include "cairn/rules.hpp"

namespace cairn::games::tiers {
namespace {

// The hand's speed under a key or a stick, in units a second. It starts slowly, so that a tap can
// aim to within a unit, and gathers speed, so that it crosses the jar in about a second.
constexpr float starting_speed = 25;
constexpr float top_speed = 130;
constexpr float hand_acceleration = 420;

/// How early a drop may be asked for. Less loses a quick player's taps; more drops by surprise.
constexpr int request_steps = kit::steps_in(0.2F);

/// How fast a drop's edge turns. With less, stones dropped from one place balance in a tower; with
/// more, they roll away from where they were aimed.
constexpr float twirl_speed = 8;

/// A stone that sinks faster than this is in the air. A drop has this speed before the reload ends.
constexpr float falling_speed = 100;

World make_world() {
  World world = World::create({.gravity = gravity,
                               .bounds = jar,
                               .walls = {.top = Wall::open},
                               .material = {.restitution = 0.1F}})
                    .value();
  world.set_pair_rule(merge_by_tiers(merging()).value()).value();
  return world;
}

}  // namespace

Tiers merging() { return {.radii = {radii.begin(), radii.end()}, .last = LastTier::vanish}; }

Rules::Rules(std::uint64_t seed)
    : world_(make_world()),
      random_(seed),
      held_(random_.below(drop_tiers)),
      next_(random_.below(drop_tiers)) {}

void Rules::step(const kit::Input& input) {
  steer(input);
  drop_if_asked(input);
  world_.step();
  for (const Merge& merge : world_.events().merges) score_ += points_for(merge.first.kind);
  watch_the_line();
}

CircleId Rules::place(int tier, Vec2 position) {
  return world_.add({.position = position, .radius = radius_of(tier), .kind = tier}).value();
}

void Rules::steer(const kit::Input& input) {
  if (input.pointer_moved() || input.pressed(Action::grab)) aim_ = input.pointer().x;

  const float keys = input.axis(Action::left, Action::right);
  const float push = std::clamp(keys + input.stick().x, -1.0F, 1.0F);
  if (push == 0) {
    steering_.reset();
    return;
  }
  const float speed = std::min(starting_speed + hand_acceleration * steering_.seconds(), top_speed);
  aim_ = clamp_x(aim_, radius_of(held_), jar) + push * speed * world_.step_duration();
  steering_.tick();
}

void Rules::drop_if_asked(const kit::Input& input) {
  reload_.tick();
  const bool asks = input.pressed(Action::drop) || input.released(Action::grab);
  if (asks && reload_.left() < request_steps) request_ = aim_;
  if (!request_ || !reload_.ready()) return;

  const float way = random_.below(2) == 0 ? -1 : 1;
  world_.set_spin(place(held_, hand()), way * twirl_speed / radius_of(held_)).value();
  held_ = std::exchange(next_, random_.below(drop_tiers));
  request_.reset();
  reload_.start();
}

void Rules::watch_the_line() {
  std::map<CircleId, kit::Stopwatch> still_above;
  for (std::size_t i = 0; i < world_.circle_count(); ++i) {
    if (world_.positions()[i].y + world_.radii()[i] <= danger_height) continue;
    const CircleId stone = world_.ids()[i];
    above_line_[stone].tick();
    still_above.insert(above_line_.extract(stone));
  }
  above_line_ = std::move(still_above);
}

Vec2 Rules::hand() const {
  return {clamp_x(request_.value_or(aim_), radius_of(held_), jar), drop_height};
}

std::optional<CastHit> Rules::landing(float x) const {
  const float radius = radius_of(held_);
  const float inside = clamp_x(x, radius, jar);
  Cast fall{.from = {inside, drop_height}, .to = {inside, jar.min.y}, .radius = radius};
  std::optional<CastHit> hit = world_.cast(fall).value();
  // The last two drops can still be in the air, and will be gone before this one gets there.
  for (int passed = 0; passed < 2 && hit && hit->velocity.y < -falling_speed; ++passed) {
    fall.from = hit->position;
    hit = world_.cast(fall, {.ignore = std::get<CircleId>(hit->other)}).value();
  }
  return hit;
}

int Rules::danger(CircleId stone) const {
  const auto found = above_line_.find(stone);
  return found == above_line_.end() ? 0 : found->second.steps();
}

int Rules::danger() const {
  int longest = 0;
  for (const auto& [stone, time] : above_line_) longest = std::max(longest, time.steps());
  return longest;
}

std::uint64_t Rules::hash() const {
  kit::Digest digest;
  digest.add(world_.hash(), random_.state(), held_, next_, aim_, score_);
  digest.add(steering_.steps(), reload_.left(), request_.has_value(), request_.value_or(0));
  for (const auto& [stone, time] : above_line_) digest.add(stone.index, time.steps());
  return digest.value();
}

}  // namespace cairn::games::tiers
