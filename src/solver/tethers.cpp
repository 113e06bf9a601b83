#include "tethers.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "tuning.hpp"

namespace cairn {
namespace {

/// Passes in each substep, forwards and backwards by turns. Each stiffens a chain at less cost than
/// substeps, which the whole world would have to take. With more, the links take all the time.
constexpr int passes = 4;

/// A resting link's stiffness, in reduced mass / substep². Higher, and a loaded chain rings for
/// long; lower, and it needs more substeps.
constexpr float stiffness = 4;

/// The stretch, in lengths, that the most loaded links are held to. Lower costs substeps.
constexpr float resting_stretch = 0.005F;
/// Stretch that a link may keep without a load to explain it, and the most that any load explains.
/// As for `tuning::idle_depth` and `tuning::yield_depth`.
constexpr float idle_stretch = 0.002F;
constexpr float yield_stretch = 0.08F;

/// Slack is wound in with this time constant, in seconds, at no more than this many lengths a
/// second. Faster, and a rope throws its load; slower, and a winch lags.
constexpr float winding_time = 0.15F;
constexpr float fastest_winding = 3;
/// Slack of this many lengths is wound in at once. Less delays sleep; more jolts.
constexpr float last_slack = 1e-4F;

/// The most radians by which a link may turn in a substep, or a spring's phase advance. More, and a
/// whirled weight loses speed; fewer cost substeps.
constexpr float longest_turn = 0.2F;

/// A rod or rope shorter than this many radii is a pin, which has no direction.
constexpr float pin_length = tuning::touching_gap;

Vec2 span_of(const Tether& tether, const Bodies& bodies) {
  const bool fixed = tether.b == no_index;
  const Vec2 anchor = fixed ? tether.point : bodies.form[tether.b].anchor;
  const Vec2 offset = fixed ? Vec2{} : bodies.shift[tether.b].offset;
  return (anchor - bodies.form[tether.a].anchor) + (offset - bodies.shift[tether.a].offset);
}

/// The velocity of b as seen from a, out of an array of `Motion` or `Trial`.
Vec2 parting(const Tether& tether, const auto& records) {
  const Vec2 of_b = tether.b == no_index ? Vec2{} : records[tether.b].velocity;
  return of_b - records[tether.a].velocity;
}

Vec2 unit(Vec2 span, float distance) { return distance > 0 ? span / distance : Vec2{}; }

bool is_pin(const Tether& tether) {
  return tether.tie->type != LinkType::spring && tether.tie->rest <= pin_length * tether.scale;
}

float angular_frequency(const Tie& tie) { return 2 * std::numbers::pi_v<float> * tie.frequency; }

/// The forecast already holds the previous impulse, so only the change is applied.
void set_impulse(Tether& tether, Vec2 impulse, Bodies& bodies) {
  const Vec2 change = impulse - tether.impulse;
  tether.impulse = impulse;
  bodies.trial[tether.a].velocity += change * tether.share_a;
  if (tether.b != no_index) bodies.trial[tether.b].velocity -= change * tether.share_b;
}

/// The speed at which a rod draws in. It leaks as a contact does, and its stretch may make up for
/// the leak at most twice, so that stretch which no load made cannot throw anything.
float drawing_speed(float stretch, float pull, Substep substep) {
  const float leaked = tuning::leak * pull;
  const float most = 2 * std::abs(leaked) + std::abs(stretch) / winding_time;
  return std::clamp(tuning::leak * stiffness * stretch * substep.rate, -most, most) - leaked;
}

/// Turns the previous impulse to the link's new direction, and finds what the passes aim for.
void aim(Tether& tether, Bodies& bodies, Substep substep) {
  Tie& tie = *tether.tie;
  tie.rest += tether.winding * substep.duration;
  const Vec2 span = span_of(tether, bodies);
  const float distance = length(span);
  tether.normal = unit(span, distance);
  if (is_pin(tether)) {
    // Its normal holds the whole aim.
    const float leaked = tuning::leak * length(tether.impulse);
    const float speed = drawing_speed(distance, length(tether.impulse), substep) + leaked;
    tether.normal = tether.normal * speed - tether.impulse * tuning::leak;
    return;
  }
  set_impulse(tether, tether.normal * tether.pull, bodies);
  if (tie.type == LinkType::spring) {
    const float frequency = angular_frequency(tie);
    tether.bias = frequency * frequency * (distance - tie.length) * substep.duration;
    return;
  }
  const float stretch = distance - tie.rest;
  tether.curvature = substep.duration / (2 * std::max(distance, tie.rest));
  tether.bias = drawing_speed(stretch, tether.pull, substep) - tether.winding;
  if (tie.type == LinkType::rope && stretch < 0) tether.bias = stretch * substep.rate;
}

void correct(Tether& tether, Bodies& bodies, Substep substep) {
  const Tie& tie = *tether.tie;
  const Vec2 velocity = parting(tether, bodies.trial);
  if (is_pin(tether)) return set_impulse(tether, tether.impulse + velocity + tether.normal, bodies);

  const float speed = dot(velocity, tether.normal);
  if (tie.type == LinkType::spring) {
    const float damping = 2 * tie.damping * angular_frequency(tie) * substep.duration;
    tether.pull += (tether.bias + damping * speed - tether.pull) / (1 + damping);
  } else {
    // Moving sideways lengthens a link too. Allowing for that turns a swing and takes no energy.
    const float sideways = std::abs(cross(velocity, tether.normal));
    tether.pull += speed + sideways * std::min(sideways * tether.curvature, 0.5F) + tether.bias;
    if (tie.type == LinkType::rope) tether.pull = std::max(tether.pull, 0.0F);
  }
  set_impulse(tether, tether.normal * tether.pull, bodies);
}

/// Takes up slack that has closed, and gives slack for stretch that the load cannot explain.
void review_slack(Tie& tie, float distance, float bearable) {
  if (tie.type == LinkType::rope) {
    tie.rest = std::max({tie.length, std::min(tie.rest, distance), distance - bearable});
  } else {
    tie.rest = std::clamp(tie.rest, distance - bearable, distance + bearable);
  }
}

}  // namespace

void prepare(Tether& tether, const Bodies& bodies) {
  const Form& a = bodies.form[tether.a];
  const Form b =
      tether.b == no_index ? Form{.anchor = {}, .radius = a.radius} : bodies.form[tether.b];
  tether.reduced_mass = 1 / (a.inverse_mass + b.inverse_mass);
  tether.share_a = a.inverse_mass * tether.reduced_mass;
  tether.share_b = b.inverse_mass * tether.reduced_mass;
  tether.scale = std::max(tether.tie->length, std::min(a.radius, b.radius));
}

float review(Tether& tether, const Bodies& bodies, Pacing pacing, float total_mass) {
  Tie& tie = *tether.tie;
  if (tie.type == LinkType::spring) return angular_frequency(tie) / longest_turn;

  const Vec2 span = span_of(tether, bodies);
  const float distance = length(span);
  const float load = std::abs(tie.tension) / (tether.reduced_mass * stiffness);
  const float loaded_stretch = load * pacing.substep_duration * pacing.substep_duration;
  review_slack(
      tie, distance,
      std::min(2 * loaded_stretch + idle_stretch * tether.scale, yield_stretch * tether.scale));

  const float slack = tie.rest - tie.length;
  if (std::abs(slack) <= last_slack * tether.scale) tie.rest = tie.length;
  const float fastest = fastest_winding * std::max(tether.scale, tie.rest / 4);
  const float most_tension = 4 * (pacing.total_weight + total_mass * fastest / winding_time);
  const bool jammed = tie.tension * slack > most_tension * std::abs(slack);
  const float wanted = (tie.length - tie.rest) / std::max(winding_time, pacing.step_duration);
  tether.winding = jammed ? 0 : std::clamp(wanted, -fastest, fastest);

  // Stretch lags behind a falling load, and load leaps in a jerk. Strain needs both.
  const float stretch = std::min(std::abs(distance - tie.rest), loaded_stretch);
  const float for_load =
      std::sqrt(stretch / (resting_stretch * tether.scale)) / pacing.substep_duration;
  const float sideways = std::abs(cross(parting(tether, bodies.motion), unit(span, distance)));
  return is_pin(tether) ? for_load : std::max(for_load, sideways / (tie.rest * longest_turn));
}

void launch(std::span<Tether> tethers, Bodies& bodies, Substep substep) {
  for (Tether& tether : tethers) {
    const float scale = substep.duration / tether.reduced_mass;
    tether.impulse = {};
    tether.pull = tether.tie->tension * scale;
    set_impulse(tether, tether.tie->force * scale, bodies);
  }
}

void solve(std::span<Tether> tethers, Bodies& bodies, Substep substep) {
  for (Tether& tether : tethers) aim(tether, bodies, substep);
  for (int pass = 0; pass < passes; ++pass) {
    for (std::size_t turn = 0; turn < tethers.size(); ++turn) {
      correct(tethers[pass % 2 == 0 ? turn : tethers.size() - 1 - turn], bodies, substep);
    }
  }
  for (Tether& tether : tethers) {
    if (is_pin(tether)) tether.pull = length(tether.impulse);
    const float scale = tether.reduced_mass * substep.rate;
    tether.tie->tension = tether.pull * scale;
    tether.tie->force = tether.impulse * scale;
  }
}

}  // namespace cairn
