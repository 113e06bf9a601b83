// The part of the impact stage that finds which circles each path will run into.
#include <algorithm>
#include <utility>

#include "extent.hpp"
#include "stages/impacts.hpp"
#include "sweep.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

/// Closing by fewer radii than this in a substep is rounding.
constexpr float rounding_travel = 1e-6F;

/// The most circles that a stray is tested against at once while there is a heap on one spot.
constexpr std::uint32_t most_candidates_in_a_heap = 32;

/// Trying a stray against this many circles counts as a hit. Fewer, and ordinary sweeps use up the
/// budget; more, and it does not bound the time that a crowd of bullets takes.
constexpr std::uint32_t candidates_per_hit = 40;

}  // namespace

void Impacts::foresee_struck(std::uint32_t contact) {
  const std::uint32_t a = body_at(arena_.contacts.at(&Batch::a, contact));
  const std::uint32_t b = body_at(arena_.contacts.at(&Batch::b, contact));
  if (arena_.is_ghost(b)) {
    // A face stands in for the corners that it hides, and the circle may land beyond them.
    for (const Ghost& ghost : arena_.ghosts_of(a)) {
      if (ghost.contact == contact || !ghost.simple) {
        foresee_surface(a, ghost.surface, ghost.contact, ghost.contact == contact);
      }
    }
  } else {
    foresee_pair(a, b, contact, true);
  }
}

void Impacts::foresee(std::uint32_t body) {
  if (meetings_.consumed(body)) return;
  const bool in_heap = is_in_heap(body);
  if (!in_heap) foresee_listed_pairs(body);
  for (const Ghost& ghost : arena_.ghosts_of(body)) {
    const bool is_disc = ghost.simple && ghost.surface >= first_piece;
    if (is_disc && !may_meet(body, body_at(arena_.contacts.at(&Batch::b, ghost.contact)))) continue;
    foresee_surface(body, ghost.surface, ghost.contact, false);
  }
  if (is_astray(body)) {
    const Bounds sweep = sweep_of(body);
    if (records_[body].stray == no_index) {
      records_[body].stray = size32(strays_);
      strays_.push_back(body);
    }
    if (!in_heap) foresee_unlisted_pairs(body, sweep);
    foresee_unlisted_surfaces(body, sweep);
  } else if (records_[body].near_stray && !in_heap) {
    foresee_strays(body, sweep_of(body));
  }
}

/// In a heap on one spot, sweeping each circle against the others would take the square of their
/// number. So there, they pass no hits on, and only surfaces are sure to stop them.
bool Impacts::is_in_heap(std::uint32_t body) const {
  if (!arena_.capped) return false;
  const Contacts& contacts = arena_.contacts;
  return std::ranges::any_of(contacts.pairs_from(body), [&](const Edge& edge) {
    return contacts.at(&BatchNotes::gap, edge.contact) <
           -tuning::buried_depth * contacts.at(&BatchNotes::radius, edge.contact);
  });
}

void Impacts::foresee_listed_pairs(std::uint32_t body) {
  if (body >= arena_.circle_count) return;
  if (!edges_are_listed_) list_edges_by_b();
  const auto consider = [&](std::uint32_t a, std::uint32_t b, std::uint32_t contact) {
    const auto& trials = arena_.bodies.trial;
    const float jostling = meetings_.has_rule() ? 0 : trials[a].threshold + trials[b].threshold;
    if (may_meet(a, b, jostling)) foresee_pair(a, b, contact, false);
  };
  for (const Edge& edge : arena_.contacts.pairs_from(body)) consider(body, edge.b, edge.contact);
  for (std::uint32_t at = first_edge_[body]; at != no_index; at = next_edge_[at]) {
    const Edge& edge = arena_.contacts.edges[at];
    consider(edge.a, body, edge.contact);
  }
}

void Impacts::foresee_if_unlisted(std::uint32_t body, std::uint32_t other) {
  if (other == body || !may_meet(body, other)) return;
  if (arena_.contacts.find(body, other) != no_index) return;
  if (contents_.screens_pairs() &&
      !contents_.may_collide(arena_.identities[body].row, arena_.identities[other].row)) {
    return;
  }
  // Sleepers will have their contacts by the next substep, and those can take up a soft hit.
  const bool sleepers = arena_.is_guest(body) && arena_.is_guest(other);
  foresee_pair(std::min(body, other), std::max(body, other), no_index, !sleepers);
}

void Impacts::foresee_strays(std::uint32_t body, Bounds sweep) {
  stray_index_.find(sweep, found_, arena_.capped ? most_candidates_in_a_heap : no_index);
  budget_ -= size32(found_) / candidates_per_hit;
  for (const std::uint32_t place : found_) foresee_if_unlisted(body, strays_[place]);
}

void Impacts::foresee_unlisted_pairs(std::uint32_t body, Bounds sweep) {
  stray_index_.set(records_[body].stray, sweep);
  foresee_strays(body, sweep);
  arena_.grid.find(sweep, found_, arena_.capped ? most_candidates_in_a_heap : no_index);
  budget_ -= size32(found_) / candidates_per_hit;
  for (const std::uint32_t other : found_) {
    if (!std::exchange(records_[other].near_stray, true)) near_strays_.push_back(other);
    foresee_if_unlisted(body, other);
  }
  islands_.index().find(sweep, found_);
  for (const std::uint32_t index : found_) foresee_if_unlisted(body, body_of_sleeper(index));
}

/// A quick test that spares most neighbours the sweep: they part, or stay far apart, or differ in
/// speed by no more than `least_speed`.
inline bool Impacts::may_meet(std::uint32_t a, std::uint32_t b, float least_speed) const {
  const Bodies& bodies = arena_.bodies;
  const Vec2 end = (bodies.form[b].anchor - bodies.form[a].anchor) +
                   (bodies.shift[b].offset - bodies.shift[a].offset);
  const Vec2 velocity = bodies.motion[b].velocity - bodies.motion[a].velocity;
  const float speed_bound = std::abs(velocity.x) + std::abs(velocity.y);
  const float reach = (bodies.form[a].radius + bodies.form[b].radius) * (1 + tuning::touching_gap) +
                      speed_bound * remaining_;
  const bool near = dot(end, end) <= reach * reach;
  const bool closing = dot(end - velocity * remaining_, velocity) < 0;

  // Counting leaves one branch to mispredict. A stalled body's velocity says nothing of its path.
  return int{near} + int{closing} + int{speed_bound > least_speed} == 3 ||
         (any_stalled_ && (records_[a].stalled || records_[b].stalled));
}

void Impacts::foresee_pair(std::uint32_t a, std::uint32_t b, std::uint32_t contact, bool struck) {
  const Path path_a = path(a);
  const Path path_b = path(b);
  const Precise2 from = path_b.position(remaining_) - path_a.position(remaining_);
  const Precise2 to = path_b.end - path_a.end;
  const auto [small, large] =
      std::minmax(arena_.bodies.form[a].radius, arena_.bodies.form[b].radius);
  const std::optional<double> share = sweep_to_circle(from, to, double{small} + large);
  if (!share) return;

  Hit hit{.remaining = static_cast<float>(remaining_ * (1 - *share)),
          .a = a,
          .b = b,
          .contact = contact,
          .hits_of_a = records_[a].hits,
          .hits_of_b = records_[b].hits};
  const Precise2 offset = from + (to - from) * *share;
  const double distance = length(offset);
  hit.normal = rounded(offset * (1 / distance));
  if (distance > large + small * (1 - tuning::buried_depth)) {
    hit.closing_speed =
        dot(path_a.velocity(hit.remaining) - path_b.velocity(hit.remaining), hit.normal);
  }
  if (meetings_.has_rule()) {
    if (meetings_.consumed(a) || meetings_.consumed(b)) return;
    const std::optional<PairAction> action = meetings_.answer(a, b);
    if (!action) return schedule(hit);
    if (action == PairAction::pass) return;
  }
  if (matters(hit, small, struck)) schedule(hit);
}

/// The scalar counterpart of the solver's test for an impact, for hits that are passed on. Also
/// decides whether the hit is optional.
bool Impacts::matters(Hit& hit, float radius, bool struck) const {
  const float travel = hit.closing_speed * substep_.duration;
  if (struck) return travel > 0;
  if (travel > tuning::violent_travel * radius) return true;

  const auto threshold_of = [&](std::uint32_t body) {
    return arena_.is_guest(body) ? circles_.details[arena_.identities[body].row].threshold
                                 : arena_.bodies.trial[body].threshold;
  };
  const float threshold = threshold_of(hit.a) + (hit.with_surface ? 0 : threshold_of(hit.b)) +
                          tuning::weight_substeps * std::abs(dot(substep_.kick, hit.normal));
  return hit.closing_speed > threshold && exceeds_rounding(hit, radius);
}

/// The last test of a hit that the contact solver could absorb, which may make it optional.
bool Impacts::exceeds_rounding(Hit& hit, float radius) const {
  if (hit.closing_speed * substep_.duration <= rounding_travel * radius) return false;
  hit.optional = restitution(hit) < 1;
  return true;
}

bool Impacts::is_astray(std::uint32_t body) const {
  const Shift& shift = arena_.bodies.shift[body];
  const Vec2 now = shift.offset - path(body).travel(remaining_);
  return std::max(dot(now, now), dot(shift.offset, shift.offset)) > shift.leash * shift.leash ||
         records_[body].stray != no_index || (arena_.is_guest(body) && records_[body].hits != 0);
}

/// All that a body will cover from now to the end of the substep.
Bounds Impacts::sweep_of(std::uint32_t body) const {
  const Path course = path(body);
  const float reach = arena_.bodies.form[body].radius * (1 + tuning::touching_gap);
  return joined(around(rounded(course.position(remaining_)), reach),
                around(rounded(course.end), reach));
}

/// The body of the sleeper with this handle index, which becomes a guest if it is not one yet.
std::uint32_t Impacts::body_of_sleeper(std::uint32_t index) {
  const std::uint32_t body = arena_.admit(circles_, circles_.slots.row(index));
  if (records_.size() <= body) records_.resize(body + std::size_t{1});
  return body;
}

void Impacts::list_edges_by_b() {
  const std::vector<Edge>& edges = arena_.contacts.edges;
  first_edge_.resize(arena_.bodies.size());
  std::ranges::fill(first_edge_, no_index);
  resize_for_overwriting(next_edge_, edges.size(), arena_.contacts.likely_count());
  for (std::uint32_t at = 0; at < edges.size(); ++at) {
    next_edge_[at] = std::exchange(first_edge_[edges[at].b], at);
  }
  edges_are_listed_ = true;
}

}  // namespace cairn
