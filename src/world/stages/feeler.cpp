#include "stages/feeler.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "contents/reported.hpp"
#include "extent.hpp"
#include "stages/ghosts.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

/// The gap, in radii, at which two things that touched have parted. Lower, and jostling ends
/// contacts; higher, and a sleeper keeps one with what can be taken away without waking it.
constexpr float parting_gap = tuning::touching_gap + tuning::resting_depth;

/// How two things lie, in radii.
struct Gap {
  double now = 0;
  double widening = 0;  ///< In a step, at their present velocities.

  /// What has just bounced off is gone already, even if it has not got far.
  [[nodiscard]] bool is_near(bool loaded) const {
    return now + (loaded ? 0 : std::max(widening, 0.0)) <= parting_gap;
  }
};

float squared(Vec2 v) { return dot(v, v); }

Vec2 force_from(Vec2 acceleration, double mass) {
  return {reported_force(acceleration.x * mass), reported_force(acceleration.y * mass)};
}

}  // namespace

bool Feeler::is_at_work(std::uint32_t row) const {
  const std::uint32_t body = arena_.body_of(circles_, row);
  return body != no_index && !arena_.is_guest(body);
}

std::span<const Nearness> Feeler::around(std::uint32_t row) {
  near_.clear();
  if (circles_.details[row].placed) return {};
  if (!is_at_work(row)) feel_resting_circles(row);
  feel_arena(row);
  feel_surfaces(row);
  return finish();
}

std::span<const Nearness> Feeler::in_arena_around(std::uint32_t row) {
  near_.clear();
  feel_arena(row);
  return finish();
}

std::span<const Nearness> Feeler::finish() {
  std::ranges::sort(near_, [](const Nearness& a, const Nearness& b) {
    return a.contact.other < b.contact.other;
  });
  return near_;
}

Precise2 Feeler::position(std::uint32_t row) const {
  if (is_at_work(row)) return arena_.position(circles_.bodies[row]);
  return precise(circles_.positions[row]) + precise(circles_.details[row].residual);
}

Vec2 Feeler::velocity(std::uint32_t row) const {
  return is_at_work(row) ? arena_.bodies.motion[circles_.bodies[row]].velocity : Vec2{};
}

// ---- The solver's memory, whose impulses are those on the second body

Feeler::Load Feeler::load_in_arena(std::uint32_t contact, bool on_b) const {
  const Vec2 impulse = arena_.contacts.recall(contact).impulse;
  return {.acceleration = (on_b ? impulse : -impulse) / contents_.pace.substep_duration(),
          .passing = !arena_.contacts.is_on(contact)};
}

std::optional<Feeler::Load> Feeler::stored_load(const SleepingContact& wanted) const {
  const auto parties = [](const SleepingContact& contact) {
    return std::tuple(contact.other, contact.surface, contact.generation);
  };
  const auto rank = [](const Load& load) {
    return std::tuple(load.passing, squared(load.acceleration));
  };
  // Two islands may each hold a pair, and the answer must not depend on which was read first.
  std::optional<Load> best;
  ledger_.for_each(wanted.circle, [&](const SleepingContact& stored) {
    if (parties(stored) != parties(wanted)) return;
    const Load load{-stored.memory.impulse, stored.memory.slack == slack_as_found};
    if (!best || rank(load) > rank(*best)) best = load;
  });
  return best;
}

// ---- Circles

void Feeler::feel_arena(std::uint32_t row) {
  const std::uint32_t body = arena_.body_of(circles_, row);
  if (body >= arena_.circle_count) return;
  const RowGrid& grid = arena_.grid;
  grid.find(cairn::around({grid.x[body], grid.y[body]}, grid.radius[body]), found_, no_index);
  for (const std::uint32_t other : found_) {
    const Identity identity = arena_.identities[other];
    if (identity.id == CircleId{} || (arena_.is_guest(body) && arena_.is_guest(other)) ||
        arena_.contacts.find(body, other) == no_index) {
      continue;
    }
    if (const auto nearness = between(row, identity.row)) near_.push_back(*nearness);
  }
}

std::optional<Nearness> Feeler::between(std::uint32_t row, std::uint32_t other) const {
  const std::uint32_t body = arena_.body_of(circles_, row);
  const std::uint32_t other_body = arena_.body_of(circles_, other);
  const std::uint32_t contact = arena_.contacts.find(body, other_body);
  if (contact == no_index) return measure(row, other, std::nullopt);
  return measure(row, other, load_in_arena(contact, body > other_body));
}

/// The sleepers' index lacks what has just woken, and the ledger some pairs from two islands.
void Feeler::feel_resting_circles(std::uint32_t row) {
  const CircleId id = circles_.id(row);
  const float reach = circles_.radii[row] * (1 + parting_gap);
  contents_.islands.index().find(cairn::around(circles_.positions[row], reach), found_);
  ledger_.read(row);
  for (const std::uint32_t index : found_) ledger_.read(circles_.slots.row(index));
  ledger_.for_each(id, [&](const SleepingContact& stored) {
    if (circles_.slots.contains(stored.other)) found_.push_back(stored.other.index);
  });
  sort_distinct(found_);

  for (const std::uint32_t index : found_) {
    const std::uint32_t other = circles_.slots.row(index);
    if (other == row || is_at_work(other)) continue;
    const auto load = stored_load({.circle = id, .other = circles_.id(other), .memory{}});
    if (const auto nearness = measure(row, other, load)) near_.push_back(*nearness);
  }
}

std::optional<Nearness> Feeler::measure(std::uint32_t row, std::uint32_t other,
                                        std::optional<Load> load) const {
  const CircleDetail& detail = circles_.details[other];
  if (detail.placed || detail.consumed || (load && load->passing)) return std::nullopt;
  if (contents_.screens_pairs() && !contents_.may_collide(row, other)) return std::nullopt;

  const Precise2 offset = position(row) - position(other);
  const double distance = length(offset);
  const Precise2 normal =
      distance > 0 ? offset * (1 / distance) : Precise2{row < other ? 1.0 : -1, 0};
  const double unit = std::min(circles_.radii[row], circles_.radii[other]);
  const double overlap = double{circles_.radii[row]} + circles_.radii[other] - distance;
  const double parting = dot(precise(velocity(row) - velocity(other)), normal);
  const Gap gap{-overlap / unit, parting * contents_.settings.step_duration / unit};
  const Vec2 acceleration = load ? load->acceleration : Vec2{};
  const bool loaded = acceleration != Vec2{};
  if (!gap.is_near(loaded)) return std::nullopt;

  // A pair rule has surely let a pair collide only if the solver has it, and the gap has closed.
  const bool closed =
      contents_.has_pair_rule ? load && gap.now <= 0 : gap.now <= tuning::touching_gap;
  const double reduced_mass = 1 / (1.0 / circles_.mass(row) + 1.0 / circles_.mass(other));
  const Precise2 point = position(row) - normal * (circles_.radii[row] - overlap / 2);
  return Nearness{.contact = {.circle = circles_.id(row),
                              .other = circles_.id(other),
                              .point = rounded(point),
                              .normal = rounded(normal),
                              .force = force_from(acceleration, reduced_mass)},
                  .touching = loaded || closed};
}

// ---- Surfaces

void Feeler::feel_surfaces(std::uint32_t row) {
  const float radius = circles_.radii[row];
  const Bounds reach = cairn::around(rounded(position(row)), radius * (1 + parting_gap));
  if (!surfaces_.may_enter(reach)) return;
  surfaces_.find(reach, circles_.traits[row].filter, found_);
  patches_.clear();
  for (const Surface surface : found_) {
    if (const std::optional<Patch> patch = patch_of(row, surface)) patches_.push_back(*patch);
  }
  hide_corners(radius);
  // Of a chain's pieces, the one that bears most gives the point and the normal.
  std::ranges::sort(patches_, {}, [](const Patch& patch) {
    return std::tuple(patch.hidden, -squared(patch.force), patch.clearance.distance, patch.surface);
  });
  for (const Patch& patch : patches_) add_patch(row, patch);
}

/// None if the surface is too far, or the circle is passing through it.
std::optional<Feeler::Patch> Feeler::patch_of(std::uint32_t row, Surface surface) const {
  const float radius = circles_.radii[row];
  const Clearance clearance = surfaces_.clearance(surface, position(row), radius);
  if (clearance.distance > radius * (1 + parting_gap)) return std::nullopt;

  const std::uint32_t generation = surfaces_.generation(surface);
  std::optional<Load> load;
  bool barred = false;
  if (!is_at_work(row)) {
    load = stored_load({circles_.id(row), {}, surface, generation, {}});
    barred = load.has_value();
  } else if (const Ghost* ghost = arena_.find_ghost(circles_.bodies[row], surface, generation)) {
    load = load_in_arena(ghost->contact, false);
    barred = ghost->passage == Passage::barred;
  } else {
    barred = clearance.distance >= radius * (1 - tuning::touching_gap);
  }
  if (surfaces_.is_one_way(surface) &&
      !(barred && surfaces_.is_solid_side(surface, clearance.normal))) {
    return std::nullopt;
  }
  return Patch{surface, clearance,
               load ? force_from(load->acceleration, circles_.mass(row)) : Vec2{}};
}

/// As in the solver, a corner that lies in a nearer face leaves its load to that face.
void Feeler::hide_corners(float radius) {
  for (Patch& corner : patches_) {
    if (corner.clearance.flat || surfaces_.piece(corner.surface).round()) continue;
    const auto face = std::ranges::find_if(patches_, [&](const Patch& patch) {
      return hides(patch.clearance, corner.clearance, seam_tolerance * radius);
    });
    if (face == patches_.end()) continue;
    face->force += std::exchange(corner.force, {});
    corner.hidden = true;
  }
}

void Feeler::add_patch(std::uint32_t row, const Patch& patch) {
  const auto [distance, normal, flat] = patch.clearance;
  const double radius = circles_.radii[row];
  const Precise2 point = position(row) - normal * distance;
  const Vec2 relative = velocity(row) - surfaces_.motion(patch.surface, point).velocity;
  const Gap gap{distance / radius - 1,
                dot(precise(relative), normal) * contents_.settings.step_duration / radius};
  const bool loaded = patch.force != Vec2{};
  if (!gap.is_near(loaded)) return;

  const bool touching = loaded || (!patch.hidden && gap.now <= tuning::touching_gap);
  const Party party = surfaces_.party(patch.surface);
  const auto known = std::ranges::find(
      near_, party, [](const Nearness& nearness) { return nearness.contact.other; });
  if (known == near_.end()) {
    near_.push_back(
        {{circles_.id(row), party, rounded(point), rounded(normal), patch.force}, touching});
  } else {
    known->contact.force += patch.force;
    known->touching = known->touching || touching;
  }
}

}  // namespace cairn
