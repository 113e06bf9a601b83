#include "reflection.hpp"

#include <cmath>

#include "tuning.hpp"

namespace cairn {

std::pair<Jolt, Jolt> strike(const Striker& a, const Striker& b, Vec2 normal, float push,
                             float grip) {
  const float share_a = a.inverse_mass / (a.inverse_mass + b.inverse_mass);
  const float share_b = b.inverse_mass / (a.inverse_mass + b.inverse_mass);
  const float turn_a = a.turning * share_a;
  const float turn_b = b.turning * share_b;

  const float slip = cross(a.velocity - b.velocity, normal) - (a.rim_speed + b.rim_speed);
  const float most = push * std::sqrt(a.finish.friction * b.finish.friction);
  const float friction = std::clamp(-slip * grip / (1 + turn_a + turn_b), -most, most);

  const float gear_a = std::min(a.radius, b.radius) / a.radius;
  const float gear_b = std::min(a.radius, b.radius) / b.radius;
  const float roll = (b.rim_speed * grip - friction * turn_b) * gear_b -
                     (a.rim_speed * grip - friction * turn_a) * gear_a;
  const float inertia = turn_a * gear_a * gear_a + turn_b * gear_b * gear_b;
  const float drag = push * std::max(a.finish.rolling_resistance, b.finish.rolling_resistance);
  const float rolling = inertia > 0 ? std::clamp(-roll / inertia, -drag, drag) : 0;

  const Vec2 impulse = normal * push + perpendicular(normal) * friction;
  return {{impulse * -share_a, -turn_a * (friction + rolling * gear_a)},
          {impulse * share_b, -turn_b * (friction - rolling * gear_b)}};
}

bool Reflection::solve() {
  unknowns_.clear();
  double fastest = 0;
  for (const Row& row : rows) {
    const Striker& a = strikers[row.a];
    const Striker& b = strikers[row.b];
    const double closing = dot(precise(a.velocity) - precise(b.velocity), precise(row.normal));
    unknowns_.push_back({.closing = closing,
                         .wanted = closing + row.parting_speed,
                         .mass = 1 / (double{a.inverse_mass} + b.inverse_mass)});
    fastest = std::max(fastest, std::abs(closing + row.parting_speed));
  }

  const double tolerance = 1e-9 * fastest;
  for (std::size_t round = 0; round < 8; ++round) {
    solve_active_rows(tolerance);
    if (!revise_active_rows(1e3 * tolerance)) break;
  }
  for (Unknown& unknown : unknowns_) unknown.impulse = std::max(0.0, unknown.impulse);
  forbid_gain();

  const auto is_sane = [&](Precise2 change) {
    return length(change) <= tuning::fastest_squirt * fastest;
  };
  const bool sane = std::ranges::all_of(changes_, is_sane) &&
                    std::ranges::all_of(unknowns_, [&](const Unknown& unknown) {
                      return unknown.response >= unknown.closing - 0.01 * fastest;
                    });
  add_friction();
  return sane;
}

/// Sets the changes in velocity that these impulses make, and each row's response: Aλ.
void Reflection::respond_to(double Unknown::* impulses) {
  changes_.assign(strikers.size(), {});
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const auto [a, b, normal, parting_speed] = rows[i];
    const Precise2 impulse = precise(normal) * (unknowns_[i].*impulses);
    changes_[a] = changes_[a] - impulse * strikers[a].inverse_mass;
    changes_[b] = changes_[b] + impulse * strikers[b].inverse_mass;
  }
  for (std::size_t i = 0; i < rows.size(); ++i) {
    unknowns_[i].response = dot(changes_[rows[i].b] - changes_[rows[i].a], precise(rows[i].normal));
  }
}

/// Conjugate gradients treat all rows alike, so a mirrored problem has the mirrored answer, and
/// they need only as many iterations as there are rows, whatever the masses.
void Reflection::solve_active_rows(double tolerance) {
  // Rows that repeat or contradict one another would leave A without an inverse.
  constexpr double give = 1e-10;
  for (Unknown& unknown : unknowns_) {
    unknown.impulse = unknown.direction = 0;
    unknown.residual = unknown.active ? unknown.wanted : 0;
  }
  double error_before = 1;
  for (std::size_t left = std::min<std::size_t>(2 * rows.size(), 64); left > 0; --left) {
    double error = 0;
    double worst = 0;
    for (const Unknown& unknown : unknowns_) {
      error += unknown.residual * unknown.residual * unknown.mass;
      worst = std::max(worst, std::abs(unknown.residual));
    }
    if (worst <= tolerance) break;

    for (Unknown& unknown : unknowns_) {
      unknown.direction =
          unknown.residual * unknown.mass + unknown.direction * (error / error_before);
    }
    respond_to(&Unknown::direction);
    double curvature = 0;
    for (Unknown& unknown : unknowns_) {
      unknown.response += give * unknown.direction / unknown.mass;
      curvature += unknown.direction * unknown.response;
    }
    for (Unknown& unknown : unknowns_) {
      unknown.impulse += unknown.direction * (error / curvature);
      if (unknown.active) unknown.residual -= unknown.response * (error / curvature);
    }
    error_before = error;
  }
}

/// Drops the rows that pull, or else takes back those that still close. Returns whether any
/// changed.
bool Reflection::revise_active_rows(double tolerance) {
  const bool any_pulls =
      std::ranges::any_of(unknowns_, [](const Unknown& unknown) { return unknown.impulse < 0; });
  if (!any_pulls) respond_to(&Unknown::impulse);
  bool changed = false;
  for (Unknown& unknown : unknowns_) {
    const bool is_wrong = any_pulls
                              ? unknown.impulse < 0
                              : !unknown.active && unknown.response < unknown.wanted - tolerance;
    unknown.active = unknown.active != is_wrong;
    changed = changed || is_wrong;
  }
  return changed;
}

/// Rows with different restitutions can add energy. Scaling all impulses down takes it back.
void Reflection::forbid_gain() {
  respond_to(&Unknown::impulse);
  double taken = 0;
  double given = 0;
  for (const Unknown& unknown : unknowns_) {
    taken += unknown.impulse * unknown.closing;
    given += unknown.impulse * unknown.response / 2;
  }
  if (given <= taken) return;
  for (Unknown& unknown : unknowns_) unknown.impulse *= std::max(0.0, taken / given);
  respond_to(&Unknown::impulse);
}

/// Each row rubs as it would alone, with its share of the busier body's slip. A mean of changes
/// that each lose energy loses energy too.
void Reflection::add_friction() {
  jolts_.resize(strikers.size());
  row_counts_.assign(strikers.size(), 0);
  for (std::size_t i = 0; i < strikers.size(); ++i) jolts_[i] = {rounded(changes_[i])};
  for (const Row& row : rows) {
    ++row_counts_[row.a];
    ++row_counts_[row.b];
  }
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const auto [a, b, normal, parting_speed] = rows[i];
    const auto after = [&](std::uint32_t index) {
      Striker striker = strikers[index];
      striker.velocity += rounded(changes_[index]);
      return striker;
    };
    const auto add = [&, along = perpendicular(normal)](Jolt& sum, Jolt jolt) {
      sum.velocity += along * dot(jolt.velocity, along);
      sum.rim_speed += jolt.rim_speed;
    };
    const auto push = static_cast<float>(unknowns_[i].impulse / unknowns_[i].mass);
    const float grip = 1 / std::max(row_counts_[a], row_counts_[b]);
    const auto [on_a, on_b] = strike(after(a), after(b), normal, std::max(0.0F, push), grip);
    add(jolts_[a], on_a);
    add(jolts_[b], on_b);
  }
}

}  // namespace cairn
