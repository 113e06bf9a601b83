#include "link_solver.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "tuning.hpp"

namespace cairn {
namespace {

constexpr double unlimited = -std::numeric_limits<double>::infinity();

float scale_of(const LinkRow& row) { return std::max(row.link->length, row.radius); }
double inverse_mass(const LinkRow& row) { return double{row.inverse_mass_a} + row.inverse_mass_b; }
bool is_spring(const LinkRow& row) { return row.link->type == LinkType::spring; }
bool is_rope(const LinkRow& row) { return row.link->type == LinkType::rope; }
bool is_pin(const LinkRow& row) { return !is_spring(row) && !can_join_run(*row.link, row.radius); }
float angular_frequency(const LinkState& link) {
  return 2 * std::numbers::pi_v<float> * link.frequency;
}

/// The velocity of b as seen from a, out of an array of `Motion` or `Forecast`.
Precise2 parting(const LinkRow& row, const auto& records) {
  const Vec2 of_b = row.b == no_index ? Vec2{} : records[row.b].velocity;
  return precise(of_b) - precise(records[row.a].velocity);
}

void measure(LinkRow& row, const BodyArrays& bodies) {
  const Precise2 far_end = row.b == no_index ? precise(row.point) : bodies.position(row.b);
  const Precise2 span = far_end - bodies.position(row.a);
  row.distance = length(span);
  row.normal = row.distance > 0 ? span * (1 / row.distance) : Precise2{0, 1};
}

/// Adds `amount` / mass to a field of a's record, and takes it from b's.
template <class Record>
void draw_together(const LinkRow& row, Precise2 amount, Record* records, Vec2 Record::* field) {
  records[row.a].*field += rounded(amount * row.inverse_mass_a);
  if (row.b != no_index) records[row.b].*field -= rounded(amount * row.inverse_mass_b);
}

/// The forecast already holds the previous impulse, so only the change is applied.
void set_impulse(LinkRow& row, Precise2 impulse, const BodyArrays& bodies) {
  draw_together(row, impulse - row.impulse, bodies.forecast, &Forecast::velocity);
  row.impulse = impulse;
}

template <class Visit>
void for_each_run(std::span<LinkRow> rows, Visit visit) {
  for (std::size_t first = 0, end = 1; first < rows.size(); ++end) {
    if (end < rows.size() && rows[end].joint != 0) continue;
    visit(rows.subspan(first, end - first));
    first = end;
  }
}

void solve_run(std::span<LinkRow> run, bool backwards) {
  for (std::size_t i = 0; i < run.size(); ++i) {
    run[i].equation.diagonal = inverse_mass(run[i]) * (1 + tuning::link_give);
    run[i].equation.coupling = i == 0 ? 0 : run[i].joint * dot(run[i].normal, run[i - 1].normal);
  }
  solve_tridiagonal(run, backwards);
}

/// Moves the circles and leaves their speeds alone. Stretch that fed back into speed would make a
/// net of links ring ever louder.
void mend(std::span<LinkRow> run, const BodyArrays& bodies) {
  double total = 0;
  for (LinkRow& row : run) {
    measure(row, bodies);
    const double stretch = row.distance - row.link->rest;
    const double idle = tuning::negligible * scale_of(row);
    const double excess = stretch - std::clamp(stretch, -idle, idle);
    row.equation = {.excess = excess, .least = is_rope(row) ? 0 : unlimited};
    total += is_rope(row) ? std::max(excess, 0.0) : std::abs(excess);
  }
  if (total == 0 || is_spring(run[0])) return;
  solve_run(run, false);

  double share = tuning::mending_share;
  for (const LinkRow& row : run) {
    const double stride = std::abs(row.equation.change) * inverse_mass(row) / scale_of(row);
    share = std::min({share, tuning::blind_travel * row.radius / total,
                      tuning::mending_share / std::max(stride, 1.0)});
  }
  for (const LinkRow& row : run) {
    draw_together(row, row.normal * (row.equation.change * share), bodies.shift, &Shift::offset);
  }
}

void correct_spring(LinkRow& row, const BodyArrays& bodies, Substep substep) {
  const LinkState& link = *row.link;
  const double frequency = angular_frequency(link);
  const double damping = 2 * link.damping * frequency * substep.duration;
  const double wanted = frequency * frequency * (row.distance - link.length) * substep.duration +
                        damping * dot(parting(row, bodies.forecast), row.normal);
  row.pull += (wanted / inverse_mass(row) - row.pull) / (1 + damping);
  set_impulse(row, row.normal * row.pull, bodies);
}

void correct_pin(LinkRow& row, const BodyArrays& bodies) {
  const Precise2 excess = parting(row, bodies.forecast) - row.normal * row.winding;
  set_impulse(row, row.impulse + excess * (1 / inverse_mass(row)), bodies);
  row.pull = length(row.impulse);
}

/// How fast moving sideways lengthens a link. Allowing for it turns a swing and takes no energy.
/// Under a jerk too sudden for the substep it would feed the shiver, so there it fades out.
double lengthening(const LinkRow& row, Precise2 velocity, Substep substep) {
  const double sideways = std::abs(cross(velocity, row.normal));
  const double per_length = substep.duration / std::max<double>(row.distance, row.link->rest);
  const double turn = std::min(sideways * per_length, 2.0 * tuning::longest_turn);
  const double shiver_squared = std::abs(row.pull) * inverse_mass(row) * per_length;
  const double trust =
      std::clamp(2 - shiver_squared / (tuning::longest_shiver * tuning::longest_shiver), 0.0, 1.0);
  return trust * sideways * turn / (1 + std::sqrt(1 - turn * turn));
}

void correct_run(std::span<LinkRow> run, int pass, const BodyArrays& bodies, Substep substep) {
  for (LinkRow& row : run) {
    const Precise2 velocity = parting(row, bodies.forecast);
    // Until a pass has been made, the forecast may repeat a jerk.
    const Precise2 swing = pass == 0 ? parting(row, bodies.motion) : velocity;
    const double room = is_rope(row) ? std::max(row.link->rest - row.distance, 0.0) : 0;
    row.equation = {.excess = dot(velocity, row.normal) + lengthening(row, swing, substep) -
                              row.winding - room * substep.rate,
                    .least = is_rope(row) ? -row.pull : unlimited};
  }
  solve_run(run, pass % 2 != 0);
  for (LinkRow& row : run) {
    row.pull += row.equation.change;
    set_impulse(row, row.normal * row.pull, bodies);
  }
}

/// A link is to its circles' spin as a contact is to their rolling, or a circle that hangs free of
/// all else would never stop turning.
void brake_spin(const LinkRow& row, std::uint32_t body, const BodyArrays& bodies) {
  if (body == no_index) return;
  const auto most = static_cast<float>(2 * std::abs(row.pull) * bodies.form[body].inverse_mass *
                                       bodies.finish[body].rolling_resistance);
  const float change = std::clamp(-bodies.forecast[body].rim_speed, -most, most);
  bodies.motion[body].rim_speed += change;
  bodies.forecast[body].rim_speed += change;
}

/// Takes up slack that has closed, and gives slack for stretch that is too much to mend. Where a
/// link may be in a jam that is all stretch, since mending would force it ever tighter.
void review_slack(LinkRow& row, bool easing) {
  LinkState& link = *row.link;
  const auto distance = static_cast<float>(row.distance);
  const float bearable =
      (easing || link.rest != link.length ? tuning::negligible : tuning::yield_stretch) *
      scale_of(row);
  link.rest = is_rope(row)
                  ? std::max({link.length, std::min(link.rest, distance), distance - bearable})
                  : std::clamp(link.rest, distance - bearable, distance + bearable);
  if (std::abs(link.rest - link.length) <= tuning::negligible / 2 * scale_of(row)) {
    link.rest = link.length;
  }
}

float winding_speed(const LinkRow& row, LinkSurroundings island, float step_duration) {
  const LinkState& link = *row.link;
  const float slack = link.rest - link.length;
  if (slack == 0) return 0;
  const float inward = slack > 0 ? -1 : 1;
  const float fastest = tuning::fastest_winding * std::max(scale_of(row), link.rest / 4);
  const double jam = 4 * (island.weight + double{island.mass} * fastest / tuning::winding_time);
  if (-link.tension * inward > jam) return 0;
  return inward *
         std::min(std::abs(slack) / std::max(tuning::winding_time, step_duration), fastest);
}

}  // namespace

bool can_join_run(const LinkState& link, float radius) {
  return link.type != LinkType::spring && link.rest > tuning::pin_length * radius;
}

float rate_for(const LinkState& link, const LinkSpan& span, float substep_duration) {
  if (link.type == LinkType::spring) return angular_frequency(link) / tuning::longest_turn;

  // Stretch counts only as far as the load could have made it.
  const double distance = length(span.offset);
  const double load = std::abs(link.tension) * span.inverse_mass;
  const double stretch =
      std::min(std::abs(distance - link.rest), load * substep_duration * substep_duration);
  const double tolerated = tuning::tolerated_stretch * std::max(link.length, span.radius);
  double rate = std::sqrt(stretch / tolerated) / substep_duration;

  if (can_join_run(link, span.radius) && distance > 0) {
    const double sideways = std::abs(cross(span.parting, span.offset)) / distance;
    rate = std::max({rate, sideways / (link.rest * tuning::longest_turn),
                     std::sqrt(load / link.rest) / tuning::longest_shiver});
  }
  return static_cast<float>(rate);
}

void review(LinkRow& row, const BodyArrays& bodies, LinkSurroundings island, float step_duration) {
  if (is_spring(row)) return;
  measure(row, bodies);
  review_slack(row, island.easing);
  row.winding = winding_speed(row, island, step_duration);
}

void launch(std::span<LinkRow> rows, const BodyArrays& bodies, Substep substep) {
  for (LinkRow& row : rows) {
    row.impulse = {};
    row.pull = row.link->tension * substep.duration;
    set_impulse(row, row.link->force * substep.duration, bodies);
  }
}

void solve(std::span<LinkRow> rows, const BodyArrays& bodies, Substep substep) {
  for_each_run(rows, [&](std::span<LinkRow> run) { mend(run, bodies); });
  for (LinkRow& row : rows) {
    measure(row, bodies);
    if (!is_pin(row)) set_impulse(row, row.normal * row.pull, bodies);
  }
  for (int pass = 0; pass < tuning::link_passes; ++pass) {
    for_each_run(rows, [&](std::span<LinkRow> run) {
      if (is_spring(run[0])) return correct_spring(run[0], bodies, substep);
      if (run.size() == 1 && is_pin(run[0])) return correct_pin(run[0], bodies);
      correct_run(run, pass, bodies, substep);
    });
  }
  for (const LinkRow& row : rows) {
    LinkState& link = *row.link;
    link.rest = std::max(link.rest + row.winding * substep.duration, 0.0F);
    link.tension = row.pull * substep.rate;
    link.force = row.impulse * substep.rate;
    brake_spin(row, row.a, bodies);
    brake_spin(row, row.b, bodies);
  }
}

}  // namespace cairn
