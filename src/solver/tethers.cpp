#include "tethers.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "tuning.hpp"

namespace cairn {
namespace {

// A "length" here is the link's own, or its smaller circle's radius if that is more.

/// Passes in each substep, forwards and backwards by turns. With fewer, nets and slack ropes give
/// under a jerk; with more, the links take all the time.
constexpr int passes = 4;

/// What is added to the diagonal, as a share of it. Lower, and a chain pulled straight between two
/// points has no answer; higher, and a heavy load stretches it.
constexpr float give = 0.001F;

/// Stretch, in lengths, that is left alone. Lower, and a taut chain gets ever tauter; higher shows.
constexpr float idle_stretch = 0.002F;
/// The stretch that the pace holds links to. Lower costs substeps.
constexpr float tolerated_stretch = 0.006F;
/// Stretch beyond this becomes slack. Lower, and jerks make slack; higher, and a link whose end is
/// moved by hand snatches it back.
constexpr float yield_stretch = 0.04F;

/// The share of the stretch that is taken out in a substep, and the most radii that this may move a
/// circle, since it sweeps nothing. More, and chains twitch; less, and they stay long.
constexpr float mending_share = 0.3F;
constexpr float longest_mending = 0.1F;

/// Slack is wound in with this time constant, in seconds, at no more than this many lengths a
/// second. Faster, and a rope throws its load; slower, and a winch lags.
constexpr float winding_time = 0.15F;
constexpr float fastest_winding = 3;
/// Slack of this many lengths is wound in at once. Less delays sleep; more jolts.
constexpr float last_slack = 1e-3F;

/// The most radians by which a link may turn in a substep, or a spring's phase advance. More, and a
/// whirled weight loses speed; fewer cost substeps.
constexpr float longest_turn = 0.2F;
/// The same for the sideways shiver of a circle on a taut link. From 1.4 it grows by itself.
constexpr float longest_shiver = 0.5F;

/// A rod or rope shorter than this many radii is a pin, which has no direction.
constexpr float pin_length = 0.01F;

constexpr double unlimited = -std::numeric_limits<double>::infinity();

float scale_of(const Tether& tether) { return std::max(tether.tie->length, tether.radius); }
double inverse_mass(const Tether& tether) {
  return double{tether.inverse_mass_a} + tether.inverse_mass_b;
}
bool is_spring(const Tether& tether) { return tether.tie->type == LinkType::spring; }
bool is_rope(const Tether& tether) { return tether.tie->type == LinkType::rope; }
bool is_pin(const Tether& tether) {
  return !is_spring(tether) && !can_join_run(*tether.tie, tether.radius);
}
float angular_frequency(const Tie& tie) { return 2 * std::numbers::pi_v<float> * tie.frequency; }

/// The velocity of b as seen from a, out of an array of `Motion` or `Trial`.
Precise2 parting(const Tether& tether, const auto& records) {
  const Vec2 of_b = tether.b == no_index ? Vec2{} : records[tether.b].velocity;
  return precise(of_b) - precise(records[tether.a].velocity);
}

void measure(Tether& tether, const Bodies& bodies) {
  const Precise2 far_end = tether.b == no_index ? precise(tether.point) : bodies.position(tether.b);
  const Precise2 span = far_end - bodies.position(tether.a);
  tether.distance = length(span);
  tether.normal = tether.distance > 0 ? span * (1 / tether.distance) : Precise2{0, 1};
}

/// Adds `amount` / mass to a field of a's record, and takes it from b's.
template <class Record>
void draw_together(const Tether& tether, Precise2 amount, AlignedVector<Record>& records,
                   Vec2 Record::* field) {
  records[tether.a].*field += rounded(amount * tether.inverse_mass_a);
  if (tether.b != no_index) records[tether.b].*field -= rounded(amount * tether.inverse_mass_b);
}

/// The forecast already holds the previous impulse, so only the change is applied.
void set_impulse(Tether& tether, Precise2 impulse, Bodies& bodies) {
  draw_together(tether, impulse - tether.impulse, bodies.trial, &Trial::velocity);
  tether.impulse = impulse;
}

template <class Visit>
void for_each_run(std::span<Tether> tethers, Visit visit) {
  for (std::size_t first = 0, end = 1; first < tethers.size(); ++end) {
    if (end < tethers.size() && tethers[end].joint != 0) continue;
    visit(tethers.subspan(first, end - first));
    first = end;
  }
}

void solve_run(std::span<Tether> run, bool backwards) {
  for (std::size_t i = 0; i < run.size(); ++i) {
    run[i].equation.diagonal = inverse_mass(run[i]) * (1 + give);
    run[i].equation.coupling = i == 0 ? 0 : run[i].joint * dot(run[i].normal, run[i - 1].normal);
  }
  solve_tridiagonal(run, backwards);
}

/// Moves the circles and leaves their speeds alone. Stretch that fed back into speed would make a
/// net of links ring ever louder.
void mend(std::span<Tether> run, Bodies& bodies) {
  double total = 0;
  for (Tether& tether : run) {
    measure(tether, bodies);
    const double stretch = tether.distance - tether.tie->rest;
    const double idle = idle_stretch * scale_of(tether);
    const double excess = stretch - std::clamp(stretch, -idle, idle);
    tether.equation = {.excess = excess, .least = is_rope(tether) ? 0 : unlimited};
    total += is_rope(tether) ? std::max(excess, 0.0) : std::abs(excess);
  }
  if (total == 0 || is_spring(run[0])) return;
  solve_run(run, false);

  double share = mending_share;
  for (const Tether& tether : run) {
    const double stride =
        std::abs(tether.equation.change) * inverse_mass(tether) / scale_of(tether);
    share = std::min(
        {share, longest_mending * tether.radius / total, mending_share / std::max(stride, 1.0)});
  }
  for (const Tether& tether : run) {
    draw_together(tether, tether.normal * (tether.equation.change * share), bodies.shift,
                  &Shift::offset);
  }
}

void correct_spring(Tether& tether, Bodies& bodies, Substep substep) {
  const Tie& tie = *tether.tie;
  const double frequency = angular_frequency(tie);
  const double damping = 2 * tie.damping * frequency * substep.duration;
  const double wanted = frequency * frequency * (tether.distance - tie.length) * substep.duration +
                        damping * dot(parting(tether, bodies.trial), tether.normal);
  tether.pull += (wanted / inverse_mass(tether) - tether.pull) / (1 + damping);
  set_impulse(tether, tether.normal * tether.pull, bodies);
}

void correct_pin(Tether& tether, Bodies& bodies) {
  const Precise2 excess = parting(tether, bodies.trial) - tether.normal * tether.winding;
  set_impulse(tether, tether.impulse + excess * (1 / inverse_mass(tether)), bodies);
  tether.pull = length(tether.impulse);
}

/// How fast moving sideways lengthens a link. Allowing for it turns a swing and takes no energy.
/// Under a jerk too sudden for the substep it would feed the shiver, so there it fades out.
double lengthening(const Tether& tether, Precise2 velocity, Substep substep) {
  const double sideways = std::abs(cross(velocity, tether.normal));
  const double per_length = substep.duration / std::max<double>(tether.distance, tether.tie->rest);
  const double turn = std::min(sideways * per_length, 2.0 * longest_turn);
  const double shiver_squared = std::abs(tether.pull) * inverse_mass(tether) * per_length;
  const double trust = std::clamp(2 - shiver_squared / (longest_shiver * longest_shiver), 0.0, 1.0);
  return trust * sideways * turn / (1 + std::sqrt(1 - turn * turn));
}

void correct_run(std::span<Tether> run, int pass, Bodies& bodies, Substep substep) {
  for (Tether& tether : run) {
    const Precise2 velocity = parting(tether, bodies.trial);
    // Until a pass has been made, the forecast may repeat a jerk.
    const Precise2 swing = pass == 0 ? parting(tether, bodies.motion) : velocity;
    const double room = is_rope(tether) ? std::max(tether.tie->rest - tether.distance, 0.0) : 0;
    tether.equation = {.excess = dot(velocity, tether.normal) +
                                 lengthening(tether, swing, substep) - tether.winding -
                                 room * substep.rate,
                       .least = is_rope(tether) ? -tether.pull : unlimited};
  }
  solve_run(run, pass % 2 != 0);
  for (Tether& tether : run) {
    tether.pull += tether.equation.change;
    set_impulse(tether, tether.normal * tether.pull, bodies);
  }
}

/// A link is to its circles' spin as a contact is to their rolling, or a circle that hangs free of
/// all else would never stop turning.
void brake_spin(const Tether& tether, std::uint32_t body, Bodies& bodies) {
  if (body == no_index) return;
  const auto most = static_cast<float>(2 * std::abs(tether.pull) * bodies.form[body].inverse_mass *
                                       bodies.finish[body].rolling_resistance);
  const float change = std::clamp(-bodies.trial[body].rim_speed, -most, most);
  bodies.motion[body].rim_speed += change;
  bodies.trial[body].rim_speed += change;
}

/// Takes up slack that has closed, and gives slack for stretch that is too much to mend. Where a
/// link may be in a jam that is all stretch, since mending would force it ever tighter.
void review_slack(Tether& tether, bool easing) {
  Tie& tie = *tether.tie;
  const auto distance = static_cast<float>(tether.distance);
  const float bearable =
      (easing || tie.rest != tie.length ? idle_stretch : yield_stretch) * scale_of(tether);
  tie.rest = is_rope(tether)
                 ? std::max({tie.length, std::min(tie.rest, distance), distance - bearable})
                 : std::clamp(tie.rest, distance - bearable, distance + bearable);
  if (std::abs(tie.rest - tie.length) <= last_slack * scale_of(tether)) tie.rest = tie.length;
}

float winding_speed(const Tether& tether, Pacing pacing, float total_mass) {
  const Tie& tie = *tether.tie;
  const float slack = tie.rest - tie.length;
  if (slack == 0) return 0;
  const float inward = slack > 0 ? -1 : 1;
  const float fastest = fastest_winding * std::max(scale_of(tether), tie.rest / 4);
  const double jam = 4 * (pacing.total_weight + double{total_mass} * fastest / winding_time);
  if (-tie.tension * inward > jam) return 0;
  return inward * std::min(std::abs(slack) / std::max(winding_time, pacing.step_duration), fastest);
}

}  // namespace

bool can_join_run(const Tie& tie, float radius) {
  return tie.type != LinkType::spring && tie.rest > pin_length * radius;
}

float review(Tether& tether, const Bodies& bodies, const Circumstances& circumstances) {
  const Pacing& pacing = circumstances.pacing;
  if (is_spring(tether)) return angular_frequency(*tether.tie) / longest_turn;
  measure(tether, bodies);
  const Tie& tie = *tether.tie;
  // Stretch counts only as far as the load could have made it.
  const double load = std::abs(tie.tension) * inverse_mass(tether);
  const double stretch = std::min(std::abs(tether.distance - tie.rest),
                                  load * pacing.substep_duration * pacing.substep_duration);
  double rate =
      std::sqrt(stretch / (tolerated_stretch * scale_of(tether))) / pacing.substep_duration;

  review_slack(tether, circumstances.easing);
  tether.winding = winding_speed(tether, pacing, circumstances.total_mass);
  if (!is_pin(tether)) {
    const double sideways = std::abs(cross(parting(tether, bodies.motion), tether.normal));
    rate = std::max(
        {rate, sideways / (tie.rest * longest_turn), std::sqrt(load / tie.rest) / longest_shiver});
  }
  return static_cast<float>(rate);
}

void launch(std::span<Tether> tethers, Bodies& bodies, Substep substep) {
  for (Tether& tether : tethers) {
    tether.impulse = {};
    tether.pull = tether.tie->tension * substep.duration;
    set_impulse(tether, tether.tie->force * substep.duration, bodies);
  }
}

void solve(std::span<Tether> tethers, Bodies& bodies, Substep substep) {
  for_each_run(tethers, [&](std::span<Tether> run) { mend(run, bodies); });
  for (Tether& tether : tethers) {
    measure(tether, bodies);
    if (!is_pin(tether)) set_impulse(tether, tether.normal * tether.pull, bodies);
  }
  for (int pass = 0; pass < passes; ++pass) {
    for_each_run(tethers, [&](std::span<Tether> run) {
      if (is_spring(run[0])) return correct_spring(run[0], bodies, substep);
      if (run.size() == 1 && is_pin(run[0])) return correct_pin(run[0], bodies);
      correct_run(run, pass, bodies, substep);
    });
  }
  for (const Tether& tether : tethers) {
    Tie& tie = *tether.tie;
    tie.rest = std::max(tie.rest + tether.winding * substep.duration, 0.0F);
    tie.tension = tether.pull * substep.rate;
    tie.force = tether.impulse * substep.rate;
    brake_spin(tether, tether.a, bodies);
    brake_spin(tether, tether.b, bodies);
  }
}

}  // namespace cairn
