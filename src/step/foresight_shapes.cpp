#include "foresight_shapes.hpp"

#include <algorithm>
#include <limits>

#include "convex_pairs.hpp"
#include "narrow_phase.hpp"
#include "reflection.hpp"
#include "sweep.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

/// So many advances of a pair of hulls take about as long as a hit.
constexpr std::uint32_t advances_per_hit = 4;

/// Those of the contact between a hit's parties, if they have one.
Range slots_of(const Batches& batches, const Hit& hit) {
  const Shaped& shaped = batches[hit.a].set->shaped;
  const ShapeContact* contact =
      hit.listed ? shaped.find(hit.a.index, hit.with == Hit::With::body ? hit.b.index : no_index)
                 : nullptr;
  return contact != nullptr ? contact->slots : Range{};
}

bool is_like(const ManifoldSlot& slot, const Hit& hit) {
  return slot.has_point(0) && dot(slot.plane.normal, hit.normal) > tuning::gentle_bend;
}

/// The search for the first hit of one pair, or of one body and the scenery.
class Approach {
 public:
  Approach(const Outlook& outlook, const Hit& parties, const Collider& a, float size, double end,
           Cause cause)
      : outlook_(outlook),
        parties_(parties),
        a_(a),
        size_(size),
        cause_(cause),
        deadline_(end - now_) {}

  [[nodiscard]] double deadline() const { return deadline_; }

  void try_body(const Collider& b, bool is_unasked) {
    is_unasked_ = is_unasked;
    is_plain_ = a_.is_convex() && b.is_convex();
    other_ = b.flight;
    for_each_pair(a_, b, tuning::negligible * size_, deadline_,
                  [&](const Hull& own, const Hull& other) { try_hulls(own, other); });
  }

  void try_surface(Surface surface, const Visitor& visitor) {
    const Scenery& scenery = outlook_.model.scenery;
    parties_.surface = surface;
    visitor_ = &visitor;
    is_plain_ = surface.is_wall() && a_.is_convex();
    other_ = flight_of(scenery, surface, now_);
    for_each_pair(a_, scenery, surface, now_, tuning::negligible * size_, deadline_,
                  [&](const Hull& own, const Hull& other) { try_hulls(own, other); });
  }

  void schedule() const {
    // A substep's first search is bounded by its pairs. Those that hits set off need a budget.
    if (batches_.track(parties_.a).hits + batches_.track(parties_.b).hits != 0) {
      batches_[parties_.a].budget_of(parties_.a.index).hits += work_ / advances_per_hit;
    }
    if (first_) outlook_.agenda.schedule(*first_);
  }

  bool enters_one_way = false;

 private:
  void try_hulls(const Hull& own, const Hull& other) {
    Hit hit = parties_;
    bool is_real = false;
    const auto [time, advances] =
        time_of_impact(own, a_.flight, other, other_, deadline_, size_,
                       [&](double at, const Manifold& manifold, double closing) {
                         const Verdict verdict = judge(at, manifold, closing, hit);
                         is_real = verdict == Verdict::hit;
                         return verdict;
                       });
    work_ += advances;
    if (!time || (first_ && *time >= deadline_)) return;
    // A search that has run out of work is taken up again from there, as after a hit.
    if (!is_real) {
      hit = parties_;
      hit.closing_speed = std::numeric_limits<float>::min();
    }
    hit.time = std::min({now_ + *time, batches_[hit.a].end, batches_[hit.b].end});
    first_ = hit;
    deadline_ = *time;
  }

  Verdict judge(double time, const Manifold& manifold, double closing, Hit& hit) {
    if (manifold.count == 0) return Verdict::go_on;
    hit.normal = rounded(manifold.normal);
    hit.in_touch = false;
    if (visitor_ != nullptr) closing = closing_on_arc(time, manifold, hit).value_or(closing);
    const bool is_buried = manifold.gap < -tuning::buried_depth * size_ && !is_driven_in(hit);
    hit.closing_speed = is_buried ? 0 : static_cast<float>(closing);
    if (is_unasked_) return Verdict::hit;
    if (visitor_ != nullptr &&
        !visitor_->is_stopped(outlook_.model.scenery, hit.surface, manifold, size_)) {
      enters_one_way = true;
      return Verdict::ignore;
    }
    if (is_buried) return Verdict::ignore;
    if (!is_worth_answering(hit)) return Verdict::go_on;
    if (!is_plain_ && !is_in_view(time, hit)) return Verdict::go_on;

    const Track& track = batches_.track(hit.a);
    const Precise2 point = manifold.points[manifold.nearest()];
    const Precise2 passing =
        a_.flight.from(time).velocity_at(point) - other_.from(time).velocity_at(point);
    hit.in_touch = hit.in_touch ||
                   (track.hits != 0 && track.partner == batches_[hit.b].row(hit.b.index)) ||
                   is_on_the_like_of(hit, passing);
    hit.sliding = hit.in_touch && (visitor_ != nullptr || !is_plain_) &&
                  closing * closing < 2 * tuning::negligible * dot(passing, passing);
    return Verdict::hit;
  }

  /// The pieces of an arc tell when a corner comes to its inside, and the curve tells how fast.
  [[nodiscard]] std::optional<double> closing_on_arc(double time, const Manifold& manifold,
                                                     Hit& hit) const {
    const Scenery& scenery = outlook_.model.scenery;
    const Bow* const bow = scenery.bow_of(hit.surface);
    if (bow == nullptr) return std::nullopt;
    const Collider a = a_.from(time);
    const Flight arc = other_.from(time);
    const Precise2 corner =
        manifold.points[manifold.nearest()] - manifold.normal * manifold.rounding;
    const Precise2 offset = corner - arc.start.to_world(bow->center);
    const Precise2 out = offset * (1 / length(offset));
    if (!(dot(out, manifold.normal) > tuning::gentle_bend)) return std::nullopt;

    const double closing = dot(a.flight.velocity_at(corner) - arc.velocity_at(corner), out);
    const auto chord =
        chord_for(a, scenery, hit.surface, out * -1, now_ + time, batches_[hit.a].substep);
    hit.in_touch = chord && closing < chord->pressing_speed();
    const bool is_borne = hit.in_touch && !chord->is_cut_short && cause_ == Cause::path &&
                          slot_of(batches_, hit) != no_index;
    return is_borne ? 0 : closing;
  }

  /// Whether the contact touched a face at much the same angle, or was skimming along one.
  [[nodiscard]] bool is_on_the_like_of(const Hit& hit, Precise2 passing) const {
    const Shaped& shaped = batches_[hit.a].set->shaped;
    return std::ranges::any_of(slots_of(batches_, hit).indices(), [&](std::uint32_t index) {
      const ManifoldSlot& slot = shaped.slots[index];
      const bool skims =
          !is_plain_ && dot(passing, precise(slot.plane.normal)) < hit.closing_speed / 2;
      return is_like(slot, hit) &&
             shaped.gap_of(index) < (skims ? tuning::parting_gap : tuning::touching_gap) * size_;
    });
  }

  /// Whether one body is deep in another by force, and was not put there.
  [[nodiscard]] bool is_driven_in(const Hit& hit) const {
    if (cause_ != Cause::struck || visitor_ != nullptr) return false;
    const std::uint32_t slot = slot_of(batches_, hit);
    if (slot == no_index) return false;
    const auto [now, rest] = batches_[hit.a].set->shaped.get(&ManifoldBundle::gaps, slot);
    return std::max(rest[0] - now[0], rest[1] - now[1]) > tuning::yield_depth * size_;
  }

  bool is_worth_answering(Hit& hit) const {
    if (hit.closing_speed <= 0) return false;
    // Of a contact that is struck, a point that only bears weight is still the contact's.
    const bool must =
        !hit.listed || (visitor_ != nullptr && slot_of(batches_, hit) == no_index) ||
        (cause_ == Cause::struck && hit.closing_speed > length(batches_[hit.a].substep.fall));
    return matters(outlook_, hit, size_, must);
  }

  /// Whether the answer will find the hit too. It does not see a corner that other pieces hide.
  [[nodiscard]] bool is_in_view(double time, const Hit& hit) {
    // Asking for each of many pieces would take the square of their number.
    if (work_ > tuning::most_hits * advances_per_hit) return true;
    const Meeting meeting = meeting_of(outlook_, hit, now_ + time);
    work_ += meeting.pair_count;
    return std::ranges::any_of(meeting.all(), [&](const Meeting::Found& found) {
      return dot(found.manifold.normal, precise(hit.normal)) > tuning::gentle_bend &&
             closing_speed(found.manifold, a_.flight.from(time), other_.from(time),
                           tuning::negligible * size_) > hit.closing_speed / 2;
    });
  }

  const Outlook& outlook_;
  Batches& batches_ = outlook_.agenda.batches;
  const double now_ = outlook_.agenda.now;
  Hit parties_;
  const Collider& a_;
  float size_;
  Cause cause_;
  double deadline_;  ///< From now.
  std::optional<Hit> first_;
  std::uint32_t work_ = 0;

  // Of what is being tried.
  Flight other_;
  const Visitor* visitor_ = nullptr;
  bool is_plain_ = false;
  bool is_unasked_ = false;
};

/// False if the circles around two bodies stay apart.
bool may_meet(const Collider& a, const Collider& b, double duration) {
  const Precise2 from = b.center() - a.center();
  const double reach = (double{a.reach} + b.reach) * (1 + tuning::blind_travel);
  return dot(from, from) <= reach * reach ||
         sweep_to_circle(from, from + (b.flight.velocity - a.flight.velocity) * duration, reach);
}

/// The most speed that a point of a contact's first body has, as seen from the second.
float passing_speed(const BodyArrays& bodies, const ShapeContact& contact, float sway) {
  const auto [a, b] = std::pair(contact.a, contact.b);
  const float spin = bodies.motion[b].rim_speed / bodies.form[b].radius;
  const Vec2 apart = (bodies.form[a].anchor - bodies.form[b].anchor) +
                     (bodies.shift[a].offset - bodies.shift[b].offset);
  const Vec2 passing =
      bodies.motion[a].velocity - bodies.motion[b].velocity - perpendicular(apart) * spin;
  return std::abs(passing.x) + std::abs(passing.y) +
         std::abs(bodies.motion[a].rim_speed - spin * bodies.form[a].radius) * sway;
}

/// A quick test that spares most neighbours the sweep: false if the two differ too little in speed
/// for a hit that matters, or are too far apart. With `only_violent`, lesser hits do not.
bool may_strike(const Outlook& outlook, const Batch& batch, const ShapeContact& contact,
                bool only_violent) {
  const BodyArrays& bodies = batch.bodies;
  const auto [a, b] = std::pair(contact.a, contact.b);
  if (outlook.agenda.any_stalled && (batch.tracks[a].stalled || batch.tracks[b].stalled)) {
    return true;
  }
  const ManifoldSlot& slot = batch.set->shaped.slots[contact.slots.begin];
  const float violent = tuning::blind_travel * slot.notes.size * batch.substep.rate;
  float threshold = std::min(bodies.forecast[a].threshold + bodies.forecast[b].threshold, violent);
  if (only_violent) threshold = violent;
  if (outlook.model.is_ruled(batch.row(a), batch.row(b))) threshold = -no_gap;

  const ManifoldSlot::Origin speeds{bodies.motion[b].velocity - bodies.motion[a].velocity,
                                    {bodies.motion[a].rim_speed, bodies.motion[b].rim_speed}};
  const float speed = slot.travel(speeds);
  if (speed <= threshold) return false;
  const ManifoldSlot::Origin moved = slot.moved(bodies.shift[a], bodies.shift[b]);
  const float remaining = batch.remaining(outlook.agenda.now);
  if (slot.travel(moved) + speed * remaining < slot.limits.clearance ||
      passing_speed(bodies, contact, slot.found.sway[0]) <= threshold) {
    return false;
  }
  if (slot.plane.normal == Vec2{} || !contact.is_plain) return true;

  // Two hulls are parted by one plane, and sliding along it leads to no hit.
  const ManifoldSlot::Origin until_now{
      moved.offset - speeds.offset * remaining,
      {moved.turn[0] - speeds.turn[0] * remaining, moved.turn[1] - speeds.turn[1] * remaining}};
  const float depth =
      std::max(slot.approach(moved), slot.approach(until_now)) - slot.limits.clearance;
  return depth >= 0 &&
         (slot.approach(speeds) > threshold || depth > tuning::parting_gap * slot.notes.size);
}

}  // namespace

void foresee_shapes(const Outlook& outlook, BodyRef one, BodyRef other, Cause cause) {
  const Batches& batches = outlook.agenda.batches;
  if (!batches[one].set->precedes(one.index, *batches[other].set, other.index)) {
    std::swap(one, other);
  }
  const Batch& first = batches[one];
  const Batch& second = batches[other];
  const Referee& referee = outlook.referee;
  const std::uint32_t row_a = first.row(one.index);
  const std::uint32_t row_b = second.row(other.index);
  const std::optional<PairAction> action = referee.answer(outlook.model, row_a, row_b);
  if (action == PairAction::pass || referee.is_consumed(row_a) || referee.is_consumed(row_b)) {
    return;
  }

  const double now = outlook.agenda.now;
  const double end = std::min(first.end, second.end);
  const Collider a = first.collider(one.index, now);
  const Collider b = second.collider(other.index, now);
  if (!may_meet(a, b, end - now)) return;
  const Hit parties{
      .a = one,
      .b = other,
      .shaped = true,
      .listed = &first == &second && first.set->shaped.find(one.index, other.index) != nullptr};
  Approach approach(outlook, parties, a, std::min(a.size(), b.size()), end, cause);
  approach.try_body(b, !action);
  approach.schedule();
}

void foresee_shape_and_scenery(const Outlook& outlook, BodyRef body, Cause cause) {
  Batch& batch = outlook.agenda.batches[body];
  const Track& track = batch.tracks[body.index];
  const bool is_listed = batch.set->shaped.find(body.index, no_index) != nullptr;
  if ((!is_listed && track.stray == no_index) || track.stalled ||
      outlook.referee.is_consumed(batch.row(body.index))) {
    return;
  }
  const double now = outlook.agenda.now;
  const Collider own = batch.collider(body.index, now);
  const Visitor visitor = visitor_of(outlook.model.bodies, batch, body.index, now);
  const Hit parties{
      .a = body, .b = body, .with = Hit::With::surface, .shaped = true, .listed = is_listed};
  Approach approach(outlook, parties, own, own.size(), batch.end, cause);
  list_surfaces(own, visitor.filter, outlook.model.scenery, tuning::negligible * own.size(),
                approach.deadline(), outlook.surfaces[0]);
  for (const Surface surface : outlook.surfaces[0]) approach.try_surface(surface, visitor);
  if (approach.enters_one_way) batch.set->members[body.index].marks.drop(Marks::outside);
  approach.schedule();
}

void foresee_shape_contacts(const Outlook& outlook, const Batch& batch, std::uint32_t body) {
  const Shaped& shaped = batch.set->shaped;
  const bool is_spent = batch.budgets[batch.set->members[body].island].optional_hits <= 0;
  shaped.for_each_of(body, [&](std::uint32_t index) { shaped.prefetch(index); });
  shaped.for_each_of(body, [&](std::uint32_t index) {
    const ShapeContact& contact = shaped.contacts[index];
    if (contact.is_with_scenery()) return;
    const bool only_violent = is_spent && restitution_between(batch.bodies.finish[contact.a],
                                                              batch.bodies.finish[contact.b]) < 1;
    if (may_strike(outlook, batch, contact, only_violent)) {
      foresee_shapes(outlook, {batch.number, contact.a}, {batch.number, contact.b}, Cause::path);
    }
  });
}

void foresee_manifolds(const Outlook& outlook, Batch& batch, std::uint32_t band) {
  Shaped& shaped = batch.set->shaped;
  ManifoldBand& own = shaped.bands[band];
  // Each contact is looked at once, and as struck if any of its slots is.
  std::vector<std::uint32_t>& keys = own.hasty;
  for (std::uint32_t& slot : keys) slot = 2 * shaped.owners[slot].contact + 1;
  for (const std::uint32_t slot : own.struck) keys.push_back(2 * shaped.owners[slot].contact);
  sort_distinct(keys);
  for (std::size_t at = 0; at < keys.size(); ++at) {
    shaped.prefetch(keys[std::min(at + 4, keys.size() - 1)] / 2);
    if (at != 0 && keys[at - 1] / 2 == keys[at] / 2) continue;
    const ShapeContact& contact = shaped.contacts[keys[at] / 2];
    const Cause cause = keys[at] % 2 == 0 ? Cause::struck : Cause::path;
    if (cause == Cause::struck) {
      batch.budget_of(contact.a).optional_hits += tuning::cost_of_shaped_hit;
    }
    if (contact.is_with_scenery()) {
      foresee_shape_and_scenery(outlook, {batch.number, contact.a}, cause);
    } else if (cause == Cause::struck || may_strike(outlook, batch, contact, true)) {
      foresee_shapes(outlook, {batch.number, contact.a}, {batch.number, contact.b}, cause);
    }
  }
  own.struck.clear();
  keys.clear();
}

std::optional<double> time_to_sleeper(const Outlook& outlook, const Batch& batch,
                                      std::uint32_t body, std::uint32_t sleeper) {
  const Collider a = batch.collider(body, outlook.agenda.now);
  const Collider b = outlook.model.collider(sleeper);
  const double duration = batch.end - outlook.agenda.now;
  const float size = std::min(a.size(), b.size());
  std::optional<double> first;
  if (!may_meet(a, b, duration)) return first;
  const auto judge = [](double, const Manifold&, double closing) {
    return closing > 0 ? Verdict::hit : Verdict::go_on;
  };
  for_each_pair(a, b, tuning::negligible * size, duration, [&](const Hull& own, const Hull& other) {
    const auto time =
        time_of_impact(own, a.flight, other, b.flight, first.value_or(duration), size, judge).time;
    if (time) first = time;
  });
  return first;
}

Meeting meeting_of(const Outlook& outlook, const Hit& hit, double time) {
  const Batches& batches = outlook.agenda.batches;
  const Collider a = batches[hit.a].collider(hit.a.index, time);
  if (hit.with == Hit::With::surface) {
    return {a, visitor_of(outlook.model.bodies, batches[hit.a], hit.a.index, time),
            outlook.model.scenery, tuning::touching_gap * a.size(), outlook.surfaces[1]};
  }
  const Collider b = batches[hit.b].collider(hit.b.index, time);
  return {a, b, tuning::touching_gap * std::min(a.size(), b.size())};
}

std::uint32_t slot_of(const Batches& batches, const Hit& hit) {
  for (const std::uint32_t slot : slots_of(batches, hit).indices()) {
    if (is_like(batches[hit.a].set->shaped.slots[slot], hit)) return slot;
  }
  return no_index;
}

}  // namespace cairn
