#include "foresight.hpp"

#include <algorithm>
#include <cmath>

#include "foresight_shapes.hpp"
#include "prefetch.hpp"
#include "reflection.hpp"
#include "sweep.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

/// Trying a stray against this many bodies takes about as long as a hit.
constexpr std::int64_t candidates_per_hit = 8;

/// Two circles whose centres are nearer than this share of their reach are buried.
constexpr float nearest_strike = 1 - tuning::buried_depth / 2 - tuning::touching_gap;

/// A quick test, for bodies whose substeps end together, that spares most neighbours the sweep.
class Sieve {
 public:
  Sieve(const Agenda& agenda, const Batch& batch, std::uint32_t body)
      : form_(batch.bodies.form[body]),
        offset_(batch.bodies.shift[body].offset),
        velocity_(batch.bodies.motion[body].velocity),
        remaining_(batch.remaining(agenda.now)) {}

  /// False if the two stay apart, or close by no more than `least_speed`.
  [[nodiscard]] HWY_INLINE bool may_meet(const BodyArrays& bodies, std::uint32_t other,
                                         float least_speed) const {
    const Form& form = bodies.form[other];
    const Vec2 end = (form.anchor - form_.anchor) + (bodies.shift[other].offset - offset_);
    const Vec2 velocity = bodies.motion[other].velocity - velocity_;
    const Vec2 start = end - velocity * remaining_;
    const float reach = (form_.radius + form.radius) * (1 + tuning::touching_gap);
    // This is the closing speed times the distance, and only falls on the way.
    const float approach = -dot(start, velocity);
    const bool near = dot(start, start) - 2 * approach * remaining_ <= reach * reach;
    const bool closing = approach > least_speed * reach * nearest_strike;
    // Counting leaves one branch to mispredict.
    return int{near} + int{closing} == 2;
  }

  /// False if the circles around the two stay far apart.
  [[nodiscard]] bool is_near(const BodyArrays& bodies, std::uint32_t other) const {
    const Vec2 end =
        (bodies.form[other].anchor - form_.anchor) + (bodies.shift[other].offset - offset_);
    const Vec2 velocity = bodies.motion[other].velocity - velocity_;
    const float reach = (form_.radius + bodies.form[other].radius) * (1 + tuning::touching_gap) +
                        (std::abs(velocity.x) + std::abs(velocity.y)) * remaining_;
    return dot(end, end) <= reach * reach;
  }

 private:
  Form form_;
  Vec2 offset_;
  Vec2 velocity_;
  float remaining_;
};

/// A stalled body's velocity says nothing of its path, so no sieve can judge it.
bool either_is_stalled(const Agenda& agenda, const Track& one, const Track& other) {
  return agenda.any_stalled && (one.stalled || other.stalled);
}

void foresee_pair(const Outlook& outlook, const Batch& one, std::uint32_t a, const Batch& other,
                  std::uint32_t b, std::uint32_t lane, bool must) {
  const double now = outlook.agenda.now;
  const double horizon = std::min(one.end, other.end);
  const Path path_a = one.path(a);
  const Path path_b = other.path(b);
  const auto offset_at = [&](double time) {
    return path_b.position(other.remaining(time)) - path_a.position(one.remaining(time));
  };
  const Precise2 from = offset_at(now);
  const Precise2 to = one.end == other.end ? path_b.end - path_a.end : offset_at(horizon);
  const auto [small, large] = std::minmax(one.bodies.form[a].radius, other.bodies.form[b].radius);
  const std::optional<double> share = sweep_to_circle(from, to, double{small} + large);
  if (!share) return;

  const Precise2 offset = from + (to - from) * *share;
  const double distance = length(offset);
  const double in_touch = large + small * (1.0 + tuning::touching_gap);
  Hit hit{.time = std::min(now + (horizon - now) * *share, horizon),
          .a = {one.number, a},
          .b = {other.number, b},
          .normal = rounded(offset * (1 / distance)),
          .lane = lane,
          .in_touch = lane == no_index && one.tracks[a].partner == other.row(b) &&
                      dot(from, from) < in_touch * in_touch};
  if (distance > large + small * (1 - tuning::buried_depth)) {
    hit.closing_speed =
        dot(path_a.velocity(one.remaining(hit.time)) - path_b.velocity(other.remaining(hit.time)),
            hit.normal);
  }

  bool unasked = false;
  if (const Referee& referee = outlook.referee; referee.rule) {
    const std::optional<PairAction> action =
        referee.answer(outlook.model, one.row(a), other.row(b));
    if (referee.is_consumed(one.row(a)) || referee.is_consumed(other.row(b)) ||
        action == PairAction::pass) {
      return;
    }
    unasked = !action;
  }
  if (unasked || matters(outlook, hit, small, must)) outlook.agenda.schedule(hit);
}

void foresee_listed_pairs(const Outlook& outlook, const Batch& batch, std::uint32_t body) {
  const IslandSet& set = *batch.set;
  const bool has_rule = outlook.model.has_pair_rule;
  const BodyArrays bodies = batch.bodies;
  const Sieve sieve(outlook.agenda, batch, body);
  const float threshold = bodies.forecast[body].threshold;
  const auto consider = [&](const Edge& edge, std::uint32_t other) {
    const bool is_ruled = has_rule && outlook.model.is_ruled(batch.row(body), batch.row(other));
    if (sieve.may_meet(bodies, other,
                       is_ruled ? 0 : threshold + bodies.forecast[other].threshold) ||
        either_is_stalled(outlook.agenda, batch.tracks[body], batch.tracks[other])) [[unlikely]] {
      foresee_pair(outlook, batch, edge.a, batch, edge.b, edge.lane, false);
    }
  };
  for (const Edge& edge : set.pairs_of(body)) consider(edge, edge.b);
  for (auto at = set.first_as_b[body]; at != no_index; at = set.next_as_b[at]) {
    consider(set.contacts.pairs[at], set.contacts.pairs[at].a);
  }
}

void foresee_if_unlisted(const Outlook& outlook, const Batch& batch, std::uint32_t body,
                         BodyRef stranger) {
  const Batch& other = outlook.agenda.batches[stranger];
  if (batch.set->is_shaped(body) || other.set->is_shaped(stranger.index)) [[unlikely]] {
    if (batch.end == other.end &&
        !Sieve(outlook.agenda, batch, body).is_near(other.bodies, stranger.index) &&
        !either_is_stalled(outlook.agenda, batch.tracks[body], other.tracks[stranger.index])) {
      return;
    }
    const Shaped& shaped = batch.set->shaped;
    const bool is_known =
        &batch == &other &&
        (body == stranger.index || (batch.set->precedes(body, *batch.set, stranger.index)
                                        ? shaped.find(body, stranger.index)
                                        : shaped.find(stranger.index, body)) != nullptr);
    if (!is_known && outlook.model.may_collide(batch.row(body), other.row(stranger.index))) {
      foresee_shapes(outlook, {batch.number, body}, stranger, Cause::path);
    }
    return;
  }
  if (batch.end == other.end &&
      !Sieve(outlook.agenda, batch, body).may_meet(other.bodies, stranger.index, 0) &&
      !either_is_stalled(outlook.agenda, batch.tracks[body], other.tracks[stranger.index])) {
    return;
  }
  if (&batch == &other &&
      (body == stranger.index || batch.set->find_pair(body, stranger.index) != no_index)) {
    return;
  }

  const Member& own = batch.set->members[body];
  const Member& theirs = other.set->members[stranger.index];
  const bool is_screened = own.marks.has(Marks::filtered) || theirs.marks.has(Marks::filtered) ||
                           !outlook.model.joints.empty();
  if (is_screened && !outlook.model.may_collide(own.row, theirs.row)) return;
  if (own.birth < theirs.birth) {
    return foresee_pair(outlook, batch, body, other, stranger.index, no_index, true);
  }
  foresee_pair(outlook, other, stranger.index, batch, body, no_index, true);
}

/// How soon a circle will touch a sleeping one, if it does in its substep.
std::optional<double> time_to_circle(const Outlook& outlook, const Batch& batch, std::uint32_t body,
                                     Place place) {
  const SolverBodies& sleepers = outlook.model.islands.sets[place.set].bodies;
  const Path path = batch.path(body);
  const Precise2 center = sleepers.position(place.member);
  const auto share = sweep_to_circle(
      path.position(batch.remaining(outlook.agenda.now)) - center, path.end - center,
      double{batch.bodies.form[body].radius} + sleepers.form[place.member].radius);
  return share ? std::optional((batch.end - outlook.agenda.now) * *share) : std::nullopt;
}

void foresee_sleeper(const Outlook& outlook, const Batch& batch, std::uint32_t body, Place place) {
  const auto& [model, referee, agenda, candidates, surfaces] = outlook;
  const std::uint32_t sleeper = model.islands.row_at(place);
  const auto time = batch.set->is_shaped(body) || model.bodies.is_shaped(sleeper)
                        ? time_to_sleeper(outlook, batch, body, sleeper)
                        : time_to_circle(outlook, batch, body, place);
  if (!time || !model.may_collide(batch.row(body), sleeper) ||
      referee.answer(model, batch.row(body), sleeper) == PairAction::pass) {
    return;
  }
  agenda.schedule({.time = std::min(agenda.now + *time, batch.end),
                   .a = {batch.number, body},
                   .b = {.index = sleeper},
                   .with = Hit::With::sleeper});
}

/// One body's search of all that it will cover from now to the end of its substep.
class Sweep {
 public:
  Sweep(const Outlook& outlook, Batch& batch, std::uint32_t body)
      : outlook_(outlook), batch_(batch), body_(body) {
    const Path path = batch.path(body);
    const float reach = batch.bodies.form[body].radius * (1 + tuning::touching_gap);
    box_ = joined(around(rounded(path.position(batch.remaining(outlook.agenda.now))), reach),
                  around(rounded(path.end), reach));
    if (batch.set->members[body].marks.has(Marks::filtered)) {
      filter_ = outlook.model.bodies[batch.row(body)].traits.filter;
    }
  }

  void try_strays() {
    const Agenda& agenda = outlook_.agenda;
    agenda.stray_index.search(box_, filter_, [&](std::uint32_t stray) {
      foresee_if_unlisted(outlook_, batch_, body_, agenda.strays[stray]);
      return count();
    });
  }

  void try_all() {
    try_strays();
    outlook_.agenda.stray_index.set(batch_.tracks[body_].stray, box_, filter_);

    const Islands& islands = outlook_.model.islands;
    const auto try_awake = [&](Place place) {
      const BodyRef other = outlook_.agenda.batches.at(place);
      Batch& theirs = outlook_.agenda.batches[other];
      Track& track = theirs.tracks[other.index];
      if (!std::exchange(track.watched, true)) theirs.watched.push_back(other.index);
      if (track.stray == no_index) foresee_if_unlisted(outlook_, batch_, body_, other);
      return count();
    };
    tried_ = 0;
    // Each small island has a budget of its own, so a swarm of them must use up one another's.
    const Island* const own = &batch_.set->island_of(body_);
    islands.search_loose(box_, filter_, [&](Place place) {
      Batch& theirs = outlook_.agenda.batches[outlook_.agenda.batches.at(place)];
      if (&theirs.set->island_of(place.member) != own) ++theirs.budget_of(place.member).hits;
      return try_awake(place);
    });
    islands.index.for_each(box_, filter_, [&](std::uint32_t set) {
      tried_ = 0;
      if (!is_sleeping(islands.sets[set])) return islands.search_set(set, box_, filter_, try_awake);
      islands.search_set(set, box_, filter_, [&](Place place) {
        foresee_sleeper(outlook_, batch_, body_, place);
        return count();
      });
    });
  }

 private:
  /// Charges for the bodies that are tried, and ends a search early in a heap.
  bool count() {
    if (++tried_ % candidates_per_hit != 0) return true;
    ++batch_.budget_of(body_).hits;
    return tried_ < large_island || !batch_.set->island_of(body_).capped;
  }

  const Outlook& outlook_;
  Batch& batch_;
  std::uint32_t body_;
  Bounds box_;
  Filter filter_;
  std::int64_t tried_ = 0;
};

bool is_off_margin(const Batch& batch, std::uint32_t body) {
  return batch.set->is_astray(body) || batch.set->members[body].marks.has(Marks::watchful);
}

/// The same for where its path begins. After a hit there is no need to ask: the old path led there.
bool sets_out_astray(const Batch& batch, std::uint32_t body, double now) {
  const IslandSet& set = *batch.set;
  if (set.is_shaped(body) &&
      std::abs(batch.turn(body, now)) > set.shaped.postures[body].turn_margin) {
    return true;
  }
  Shift shift = batch.bodies.shift[body];
  shift.offset -= batch.path(body).travel(batch.remaining(now));
  return shift.is_astray();
}

/// In a heap on one spot, sweeping each circle against the others would take the square of their
/// number. So there, they pass no hits on, and only the scenery is sure to stop them.
bool is_in_heap(const IslandSet& set, std::uint32_t body) {
  if (!set.islands[0].capped) return false;
  bool is_buried = false;
  set.shaped.for_each_of(body, [&](std::uint32_t contact) {
    const std::uint32_t slot = set.shaped.contacts[contact].slots.begin;
    is_buried = is_buried ||
                set.shaped.gap_of(slot) < -tuning::buried_depth * set.shaped.slots[slot].notes.size;
  });
  return is_buried || std::ranges::any_of(set.pairs_of(body), [&](const Edge& edge) {
           const Form& a = set.bodies.form[edge.a];
           const Form& b = set.bodies.form[edge.b];
           return length(b.anchor - a.anchor) <
                  a.radius + b.radius - tuning::buried_depth * std::min(a.radius, b.radius);
         });
}

void foresee_struck(const Outlook& outlook, Batch& batch, const Edge& edge) {
  const auto [a, b, lane] = edge;
  batch.budgets[batch.set->members[a].island].optional_hits += 2;
  if (b < batch.circle_count()) return foresee_pair(outlook, batch, a, batch, b, lane, true);
  foresee_scenery(outlook, batch, a, lane);
}

/// A stray of a slower batch has looked at these bodies only up to the end of their last substep.
void foresee_watched(const Outlook& outlook, Batch& batch) {
  const SpatialHash& strays = outlook.agenda.stray_index;
  std::erase_if(batch.watched, [&](std::uint32_t body) {
    bool& watched = batch.tracks[body].watched;
    watched = false;
    if (strays.empty()) return true;
    const FatDisc disc = batch.set->disc_of(body);
    strays.search(around(disc.center, disc.radius), {}, [&](std::uint32_t) {
      watched = true;
      return false;
    });
    if (watched) Sweep(outlook, batch, body).try_strays();
    return !watched;
  });
}

void foresee_restless(const Outlook& outlook, Batch& batch, std::uint32_t body) {
  if (batch.tracks[body].stray != no_index) return;
  // Sweeping a crowd of bullets against one another would take the square of their number.
  if (batch.is_over_budget(body)) {
    outlook.agenda.stall({batch.number, body});
    outlook.agenda.note_new_path({batch.number, body});
  }
  if (!outlook.referee.is_consumed(batch.row(body)) &&
      sets_out_astray(batch, body, outlook.agenda.now)) {
    outlook.agenda.add_stray({batch.number, body});
  }
  foresee(outlook, batch, body);
}

/// In a pile under gravity, a hit that would sink in by less than `depth` waits for the next pass,
/// which settles many at once. A rack needs each in its turn, and so does a column under a load.
bool can_wait(const Batch& batch, const Hit& hit, float depth) {
  return hit.with == Hit::With::body && !hit.shaped &&
         hit.closing_speed * batch.remaining(hit.time) < depth && batch.substep.fall != Vec2{} &&
         batch.set->island_of(hit.a.index).contact_count > tuning::pile;
}

}  // namespace

float restitution_of(const Scenery& scenery, const Batches& batches, const Hit& hit) {
  const Batch& one = batches[hit.a];
  const Batch& other = batches[hit.b];
  if (is_worn_out(batches, hit)) return 0;
  return restitution_between(one.bodies.finish[hit.a.index], hit.with == Hit::With::body
                                                                 ? other.bodies.finish[hit.b.index]
                                                                 : scenery.finish(hit.surface));
}

/// The scalar counterpart of the solver's test for an impact.
bool matters(const Outlook& outlook, Hit& hit, float radius, bool must) {
  Batch& batch = outlook.agenda.batches[hit.a];
  const Substep& substep = batch.substep;
  const Vec2 velocity = batch.bodies.motion[hit.a.index].velocity;
  const float rounding =
      1e-6F * (radius * substep.rate + std::abs(velocity.x) + std::abs(velocity.y) +
               (hit.shaped ? std::abs(batch.bodies.motion[hit.a.index].rim_speed) : 0));
  if (hit.closing_speed <= rounding) return false;
  if (must || hit.closing_speed * substep.duration > tuning::blind_travel * radius) return true;

  // With a contact between them, both are in this batch.
  const float threshold =
      batch.bodies.forecast[hit.a.index].threshold +
      (hit.with == Hit::With::body ? batch.bodies.forecast[hit.b.index].threshold : 0) +
      tuning::weight_substeps * std::abs(dot(substep.fall, hit.normal));
  if (hit.closing_speed <= threshold) return false;
  const float loss = 1 - restitution_of(outlook.model.scenery, outlook.agenda.batches, hit);
  if (can_wait(batch, hit, loss * tuning::touching_gap * radius)) return false;
  hit.optional = loss > 0;
  return !hit.optional || batch.budget_of(hit.a.index).optional_hits > 0;
}

void foresee(const Outlook& outlook, Batch& batch, std::uint32_t body) {
  if (outlook.referee.is_consumed(batch.row(body))) return;
  const Track& track = batch.tracks[body];
  if (track.stray == no_index && is_off_margin(batch, body)) {
    outlook.agenda.add_stray({batch.number, body});
  }

  foresee_scenery(outlook, batch, body);
  if (is_in_heap(*batch.set, body)) return;
  foresee_listed_pairs(outlook, batch, body);
  if (!batch.set->shaped.empty()) foresee_shape_contacts(outlook, batch, body);
  if (track.stray != no_index) {
    Sweep(outlook, batch, body).try_all();
  } else if (track.watched) {
    Sweep(outlook, batch, body).try_strays();
  }
}

void foresee_substep(const Outlook& outlook, Batch& batch) {
  foresee_watched(outlook, batch);
  for (const std::uint32_t body : batch.watchful) foresee_restless(outlook, batch, body);
  for (std::uint32_t index = 0; index < batch.set->contacts.band_count; ++index) {
    const Band& band = batch.set->contacts.bands[index];
    for_each_prepared<2>(
        band.restless, [&](std::uint32_t body) { batch.prefetch(body); },
        [&](std::uint32_t body) { foresee_restless(outlook, batch, body); });
    for_each_prepared<4>(
        band.struck,
        [&](const Edge& edge) {
          batch.prefetch(edge.a);
          if (edge.b < batch.circle_count()) batch.prefetch(edge.b);
        },
        [&](const Edge& edge) { foresee_struck(outlook, batch, edge); });
    if (!batch.set->shaped.empty()) foresee_manifolds(outlook, batch, index);
    for (const std::uint32_t body : batch.scenery[index].swept) {
      if (batch.tracks[body].stray == no_index) foresee_scenery(outlook, batch, body);
    }
  }
}

}  // namespace cairn
