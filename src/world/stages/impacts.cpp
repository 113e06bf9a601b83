#include "stages/impacts.hpp"

#include <hwy/cache_control.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "cairn/rules.hpp"
#include "contents/reported.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

/// Impacts in a step that the contact solver could have absorbed: this many, and two more for each
/// struck contact. With fewer, a heavy ball on a light one is left to spring back off it; with
/// more, a crowd spends its time passing ever smaller hits around.
constexpr std::int64_t optional_hits = 1024;
constexpr std::int64_t optional_hits_per_strike = 2;

/// A ball that fits its gap exactly would bounce for ever within one substep. After this many hits
/// it loses its restitution, and after twice as many it is stalled.
constexpr std::uint32_t elastic_hits_per_body = 512;
constexpr std::uint32_t most_hits_per_body = 2 * elastic_hits_per_body;

/// Lossy hits on one circle that show it to be trapped, and the most circles that then collapse
/// together. With fewer hits, a jostled crowd is taken for a trap; with more, the optional ones run
/// out first, and a heavy load springs back off its contacts.
constexpr std::uint32_t trapping_hits = 128;
constexpr std::size_t longest_chain = 16;

/// A circle that a driven obstacle strikes again within this many seconds is taken to be rattling
/// in a gap that is closing. Shorter, and it gets very fast first; longer, and juggling gains
/// nothing.
constexpr float rattling_time = 0.25F;

/// Marks a partner that is a surface. `no_index` has the mark too.
constexpr std::uint32_t surface_mark = 1U << 31U;

/// A limit for the whole world, so that a substep's time is bounded whatever is in it.
constexpr std::int64_t hits_per_substep = 16384;
constexpr std::int64_t hits_per_circle = 8;
/// What short substeps use of the first of those comes back at this many hits a second. Lower, and
/// a few bullets in a box stall; higher, and a step that has many substeps too takes seconds.
constexpr float hits_per_second = 480 * hits_per_substep;

}  // namespace

void Impacts::begin_step() {
  optional_budget_ = optional_hits;
  budget_ = hits_per_substep;
  elapsed_ = 0;
}

void Impacts::forget_arena() {
  clear_records();
  edges_are_listed_ = false;
}

void Impacts::clear_records() {
  for (std::uint32_t place = 0; place < strays_.size(); ++place) stray_index_.erase(place);
  for (const auto* list : {&strays_, &near_strays_, &hit_bodies_}) {
    for (const std::uint32_t body : *list) records_[body] = {};
  }

  strays_.clear();
  near_strays_.clear();
  hit_bodies_.clear();
  met_unlisted_ = false;
  any_stalled_ = false;
}

void Impacts::resolve(Substep substep) {
  begin_substep(substep);
  foresee_first_hits();
  answer_in_order();
  arena_.strays = strays_;
  elapsed_ += substep.duration;
}

void Impacts::begin_substep(Substep substep) {
  clear_records();
  records_.resize(std::max<std::size_t>(records_.size(), arena_.bodies.size()));
  substep_ = substep;
  remaining_ = substep.duration;
  queue_.reserve(2 * std::size_t{arena_.circle_count});
  for (auto* list : {&strays_, &arena_.strays, &near_strays_, &hit_bodies_}) {
    list->reserve(arena_.circle_count);
  }
  const auto regained = static_cast<std::int64_t>(hits_per_second * substep.duration);
  budget_ = std::min(std::max<std::int64_t>(budget_, 0) + regained, hits_per_substep) +
            hits_per_circle * arena_.circle_count;
}

void Impacts::foresee_first_hits() {
  for (const Group& group : arena_.contacts.active_groups()) {
    for (const std::uint32_t contact : group.struck) foresee_struck(contact);
    optional_budget_ += optional_hits_per_strike * size32(group.struck);
    for (const std::uint32_t body : group.restless) {
      // Sweeping a crowd of bullets against one another would take the square of their number.
      if (budget_ < 0) {
        stall(body);
        count_hit(body);
      }
      foresee(body);
    }
  }
  foresee_unseen_surfaces();
  // A stray that ends this substep back on its leash still begins it out of bounds.
  for (const std::uint32_t body : arena_.strays) {
    if (records_[body].stray == no_index) foresee(body);
  }
}

void Impacts::answer_in_order() {
  while (!queue_.empty()) {
    const Hit hit = queue_.pop();
    if (!queue_.empty()) {
      prefetch(queue_.next().a);
      if (!queue_.next().with_surface) prefetch(queue_.next().b);
    }
    const bool current = records_[hit.a].hits == hit.hits_of_a &&
                         (hit.with_surface || records_[hit.b].hits == hit.hits_of_b);
    if (current) answer(hit);
  }
}

void Impacts::schedule(const Hit& hit) {
  met_unlisted_ = met_unlisted_ || hit.contact == no_index;
  queue_.push(hit.remaining, hit);
}

/// In order of time, hits leap all over memory.
void Impacts::prefetch(std::uint32_t body) const {
  const Bodies& bodies = arena_.bodies;
  hwy::Prefetch(&bodies.form[body]);
  hwy::Prefetch(&bodies.finish[body]);
  hwy::Prefetch(&bodies.shift[body]);
  hwy::Prefetch(&bodies.motion[body]);
  hwy::Prefetch(&bodies.trial[body]);
  hwy::Prefetch(&arena_.identities[body]);
  hwy::Prefetch(&records_[body]);
  if (!edges_are_listed_ || body >= arena_.circle_count) return;
  hwy::Prefetch(&arena_.contacts.pairs_of[body]);
  hwy::Prefetch(&arena_.first_ghost_of[body]);
  hwy::Prefetch(&first_edge_[body]);
}

void Impacts::answer(const Hit& hit) {
  remaining_ = hit.remaining;
  if (!rule_allows(hit) || hit.closing_speed <= 0) return;
  if (hit.optional && --optional_budget_ < 0) return;

  const std::uint32_t b = hit.with_surface ? hit.a : hit.b;
  const std::uint32_t hits = std::max(hit.hits_of_a, hit.hits_of_b);
  if (--budget_ < 0 || hits >= most_hits_per_body || records_[hit.a].stalled ||
      records_[b].stalled) {
    stall(hit.a);
    stall(b);
  } else if (!hit.with_surface && hits >= trapping_hits && restitution(hit) < 1) {
    collapse(hit);
  } else {
    bounce(hit);
  }
  count_hit(hit.a, hit.with_surface ? hit.b | surface_mark : hit.b);
  if (!hit.with_surface) count_hit(hit.b, hit.a);
  foresee(hit.a);
  if (!hit.with_surface) foresee(hit.b);
}

/// A light circle between two heavy things rattles ever faster, and with any loss the rattling ends
/// with all of them moving as one. This goes straight to that end, for the whole chain of them.
void Impacts::collapse(const Hit& hit) {
  const bool a_is_trapped = hit.hits_of_a >= hit.hits_of_b;
  chain_ = {a_is_trapped ? hit.b : hit.a, a_is_trapped ? hit.a : hit.b};
  std::uint32_t next = no_index;
  while (chain_.size() < longest_chain) {
    const auto [latest, earlier] = records_[chain_.back()].partners;
    next = latest == chain_[chain_.size() - 2] ? earlier : latest;
    if ((next & surface_mark) != 0 || records_[next].stalled ||
        std::ranges::find(chain_, next) != chain_.end()) {
      break;
    }
    chain_.push_back(next);
  }

  const auto speed_of = [&](std::uint32_t body) {
    return dot(path(body).velocity(remaining_), hit.normal);
  };
  double momentum = 0;
  double mass = 0;
  for (const std::uint32_t body : chain_) {
    momentum += double{speed_of(body)} / arena_.bodies.form[body].inverse_mass;
    mass += 1.0 / arena_.bodies.form[body].inverse_mass;
  }
  auto common_speed = static_cast<float>(momentum / mass);
  if (next != no_index && (next & surface_mark) != 0) {
    const Precise2 point = path(chain_.back()).position(remaining_);
    common_speed = dot(surfaces_.motion(next & ~surface_mark, point).velocity, hit.normal);
  }

  for (const std::uint32_t body : chain_) {
    apply({.velocity = hit.normal * (common_speed - speed_of(body))}, arena_.bodies, body,
          remaining_, substep_);
  }
  for (const std::uint32_t body : std::span(chain_).subspan(2)) count_hit(body);
  for (const std::uint32_t body : std::span(chain_).subspan(2)) foresee(body);
}

float Impacts::restitution(const Hit& hit) const {
  if (std::max(hit.hits_of_a, hit.hits_of_b) >= elastic_hits_per_body) return 0;
  const Bodies& bodies = arena_.bodies;
  return restitution_between(bodies.finish[hit.a],
                             hit.with_surface ? surfaces_.finish(hit.b) : bodies.finish[hit.b]);
}

bool Impacts::rule_allows(const Hit& hit) {
  if (hit.with_surface || !meetings_.has_rule()) return true;
  const auto attendee = [&](std::uint32_t body) {
    const Path course = path(body);
    return Attendee{body, rounded(course.position(remaining_)), course.velocity(remaining_)};
  };
  const PairAction action = meetings_.ask(attendee(hit.a), attendee(hit.b));
  if (hit.contact != no_index) {
    arena_.contacts.at(&BatchNotes::unasked, hit.contact) = 0;
    if (action == PairAction::pass) arena_.contacts.switch_off(hit.contact);
  }
  if (action == PairAction::consume) {
    count_hit(hit.a);
    count_hit(hit.b);
  }
  return action == PairAction::bounce;
}

void Impacts::bounce(const Hit& hit) {
  const Striker a = striker(hit.a);
  const Striker b = hit.with_surface ? surface_striker(hit) : striker(hit.b);

  const BounceRule rule{.restitution = restitution(hit),
                        .genuine_impact_velocity = settings_.genuine_impact_velocity()};
  float parting_speed = rebound(hit.closing_speed, rule);
  const float advance = -dot(b.velocity, hit.normal);
  const bool rattling = hit.with_surface && advance > 0 && note_driven_strike(hit.a);
  if (rattling) {
    // It leaves no faster than it came, or than it would have from rest.
    parting_speed = std::min(parting_speed,
                             std::max(hit.closing_speed - 2 * advance, rule.restitution * advance));
  }
  report(hit, parting_speed / hit.closing_speed);

  const auto [on_a, on_b] = strike(a, b, hit.normal, hit.closing_speed + parting_speed);
  apply(on_a, arena_.bodies, hit.a, remaining_, substep_);
  if (!hit.with_surface) apply(on_b, arena_.bodies, hit.b, remaining_, substep_);
}

/// Returns whether the body is rattling: whether the latest such strike was only just before.
bool Impacts::note_driven_strike(std::uint32_t body) {
  const auto now = static_cast<std::uint32_t>(contents_.step_count);
  const auto steps = static_cast<std::uint32_t>(std::ceil(rattling_time / settings_.step_duration));
  std::uint32_t& until = circles_.details[arena_.identities[body].row].struck_until;
  const std::uint32_t steps_left = std::exchange(until, now + steps) - now;  // It wraps if past.
  return steps_left >= 1 && steps_left <= steps;
}

void Impacts::report(const Hit& hit, float share_kept) {
  const float weight = tuning::weight_substeps * length(substep_.kick);
  if (hit.contact != no_index) {
    // If the pair closes again while still in touch, with no more than twice the speed that it has
    // just lost, something is pressing it together. That is for the contact solver, and no news.
    float& pressing_speed = arena_.contacts.at(&BatchNotes::pressing_speed, hit.contact);
    if (hit.closing_speed <= pressing_speed) return;
    pressing_speed = 2 * (1 - share_kept) * hit.closing_speed + (share_kept < 1 ? weight : 0);
  } else if (hit.with_surface && hit.closing_speed <= weight) {
    return;  // It is skimming along faster than its contacts are found.
  }
  const Vec2 center = rounded(path(hit.a).position(remaining_));
  events_.impacts.push_back(
      {.circle = arena_.identities[hit.a].id,
       .other = hit.with_surface ? surfaces_.party(hit.b) : Party(arena_.identities[hit.b].id),
       .speed = hit.closing_speed,
       .point = center + hit.normal * arena_.bodies.form[hit.a].radius,
       .normal = opposite(hit.normal)});
}

void Impacts::stall(std::uint32_t body) {
  arena_.bodies.shift[body].offset -= path(body).travel(remaining_);
  records_[body].stalled = true;
  any_stalled_ = true;
}

void Impacts::count_hit(std::uint32_t body, std::uint32_t partner) {
  Record& record = records_[body];
  if (record.hits++ == 0) hit_bodies_.push_back(body);
  if (surfaces_.has_sensors()) {
    events_.bends.push_back({arena_.identities[body].id,
                             elapsed_ + (substep_.duration - remaining_),
                             rounded(path(body).position(remaining_))});
  }
  if (partner != no_index && partner != record.partners[0]) {
    record.partners = {partner, record.partners[0]};
  }
}

Striker Impacts::striker(std::uint32_t body) const {
  const Bodies& bodies = arena_.bodies;
  return {.velocity = path(body).velocity(remaining_),
          .rim_speed = bodies.motion[body].rim_speed,
          .radius = bodies.form[body].radius,
          .inverse_mass = bodies.form[body].inverse_mass,
          .finish = bodies.finish[body],
          .locked = circles_.traits.any_influenced() && traits(body).lock_rotation};
}

/// A surface strikes as its ghost would: an immovable twin of the circle, fixed to the surface.
Striker Impacts::surface_striker(const Hit& hit) const {
  const float radius = arena_.bodies.form[hit.a].radius;
  const Precise2 center = path(hit.a).position(remaining_) + precise(hit.normal * (2 * radius));
  const SurfaceMotion motion = surfaces_.motion(hit.b, center, substep_.duration - remaining_);
  return {.velocity = motion.velocity,
          .rim_speed = motion.spin * radius,
          .radius = radius,
          .finish = surfaces_.finish(hit.b)};
}

}  // namespace cairn
