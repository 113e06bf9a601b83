#include "narrow_phase.hpp"

#include <algorithm>

#include "convex_pairs.hpp"
#include "layout.hpp"
#include "paths.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

/// The slots of one contact, on their way from what they held to what they are to hold.
class Filling {
 public:
  Filling(const Model& model, const IslandSet& set, Shaped& shaped, const ShapeContact& contact,
          const Collider& a, const Collider& b)
      : scenery_(model.scenery),
        slots_(shaped.slots_of(contact)),
        owners_(part_of(shaped.owners, contact.slots)),
        a_(a),
        b_(b) {
    describe(model, set, contact, blank_);
    blank_.notes.substep = model.settings.step_duration;
    most_ = contact.off ? 0 : slots_.size();
  }

  void fill(const Meeting& meeting, Legacy legacy) {
    blank_.limits.clearance =
        meeting.is_stirred ? -no_gap : static_cast<float>(std::max(meeting.clearance, 0.0));
    if (!legacy.slots.empty()) {
      blank_.notes.substep = legacy.slots[0].notes.substep;
      blank_.notes.unasked = legacy.slots[0].notes.unasked;
    }
    std::ranges::fill(slots_, blank_);
    for (SlotOwner& owner : owners_) owner.surface = {};
    for (const Meeting::Found& found : meeting.all().first(std::min(most_, meeting.all().size()))) {
      hold(found, seat_for(found.manifold, legacy.slots));
    }
    for (const ManifoldSlot& old : legacy.slots) bequeath(old, legacy.as_found);
  }

 private:
  struct Heir {
    std::size_t slot = most_manifolds;
    std::size_t point = 0;
    float distance = no_gap;
  };

  /// A manifold keeps its place, and with that its turn among the others. It is known by its nearer
  /// point, since the other may come and go.
  [[nodiscard]] std::size_t seat_for(const Manifold& manifold,
                                     std::span<const ManifoldSlot> old) const {
    std::size_t best = 0;
    float least = std::numeric_limits<float>::infinity();
    const Vec2 arm = rounded(manifold.points[manifold.nearest()] - a_.center()) / a_.reach;
    for (std::size_t at = 0; at < slots_.size() && slots_.size() > 1; ++at) {
      if (slots_[at].has_point(0)) continue;
      const float distance =
          at < old.size() && old[at].has_point(0)
              ? unlikeness(old[at], old[at].nearest(), rounded(manifold.normal), arm)
              : no_gap / 2;
      if (distance < least) std::tie(best, least) = std::pair(at, distance);
    }
    return best;
  }

  static float unlikeness(const ManifoldSlot& slot, std::size_t point, Vec2 normal, Vec2 arm) {
    const float cosine = dot(slot.plane.normal, normal);
    const Vec2 offset = slot.arm(point) - arm;
    return cosine > tuning::gentle_bend ? dot(offset, offset) + 2 * (1 - cosine) : no_gap;
  }

  void hold(const Meeting::Found& found, std::size_t seat) {
    const Manifold& manifold = found.manifold;
    ManifoldSlot& slot = slots_[seat];
    const float size = slot.notes.size;
    slot.plane = {rounded(manifold.normal), found.finish.friction,
                  found.finish.rolling_resistance * static_cast<float>(manifold.rounding) / size};
    // A circle's turn starts afresh in each step, so not even rounding may give it a lever.
    const auto lever = [&](const Collider& body, Precise2 point) {
      return body.solid == nullptr
                 ? 0
                 : static_cast<float>(cross(point - body.center(), manifold.normal)) / body.reach;
    };
    for (std::uint32_t i = 0; i < manifold.count; ++i) {
      slot.levers.a[i] = lever(a_, manifold.points[i]);
      slot.levers.b[i] = lever(b_, manifold.points[i]);
      slot.gaps.now[i] = slot.found.gap[i] = static_cast<float>(manifold.gaps[i]);
      slot.gaps.rest[i] = std::min(slot.found.gap[i], 0.0F);
    }
    const Precise2 nearest = manifold.points[manifold.nearest()];
    slot.arms.height = {static_cast<float>(dot(nearest - a_.center(), manifold.normal)) / a_.reach,
                        static_cast<float>(dot(nearest - b_.center(), manifold.normal)) / b_.reach};
    owners_[seat].surface = found.surface;
    if (is_unyielding(found.surface, slot)) {
      slot.limits.floor = std::min(slot.gap(), 0.0F) - tuning::yield_depth * size;
    }
    nearest_donors_[seat] = {no_gap, no_gap};
  }

  /// A crusher that has stopped must yield to the fixed surfaces that its body is pressed against.
  [[nodiscard]] bool is_unyielding(Surface surface, const ManifoldSlot& slot) const {
    if (!surface.exists() || scenery_.is_driven(surface)) return false;
    return surface.is_wall() || !scenery_[surface].was_driven ||
           slot.gap() > -tuning::buried_depth * slot.notes.size;
  }

  [[nodiscard]] Heir heir_of(const ManifoldSlot& old, std::size_t point) const {
    Heir best;
    const Vec2 arm = old.arm(point);
    for (std::size_t at = 0; at < slots_.size(); ++at) {
      for (std::size_t own = 0; own < 2 && slots_[at].has_point(own); ++own) {
        const float distance = unlikeness(slots_[at], own, old.plane.normal, arm);
        if (distance < best.distance) best = {at, own, distance};
      }
    }
    return best;
  }

  /// Each old point leaves its load to the nearest new one, which takes the slack of its nearest.
  void bequeath(const ManifoldSlot& old, bool as_found) {
    for (std::size_t point = 0; point < 2 && old.has_point(point); ++point) {
      const auto [at, own, distance] = heir_of(old, point);
      if (at == most_manifolds) return;
      ManifoldSlot& heir = slots_[at];
      if (as_found && heir.gaps.now[own] > tuning::touching_gap * heir.notes.size) continue;
      if (const float push = old.impulses.push[point]; push > 0) {
        heir.impulses.push[own] += push;
        heir.impulses.friction += old.impulses.friction * (push / old.load());
        heir.impulses.rolling += old.impulses.rolling * (push / old.load());
      }
      if (distance >= nearest_donors_[at][own]) continue;
      nearest_donors_[at][own] = distance;
      const float depth = std::max(old.gaps.rest[point] - old.gaps.now[point], 0.0F);
      const float as_deep = heir.gaps.rest[own] + depth;
      // Easing goes farther than a manifold is true for, and its errors must not wind up a jam.
      const bool is_eased = old.gaps.rest[point] < -tuning::liftable_slack * old.notes.size;
      heir.gaps.rest[own] =
          as_found || (is_eased && as_deep < old.gaps.rest[point]) ? as_deep : old.gaps.rest[point];
      heir.notes.pressing_speed = old.notes.pressing_speed;
      // One that is far deeper than any move has made it is a way out, to be taken gently.
      const bool is_same =
          old.gaps.now[point] - heir.gaps.now[own] < tuning::buried_depth * heir.notes.size;
      if (!as_found && is_same && heir.is_on_fixed_surface()) {
        heir.limits.floor = std::max(heir.limits.floor, old.limits.floor);
      }
    }
  }

  const Scenery& scenery_;
  std::span<ManifoldSlot> slots_;
  std::span<SlotOwner> owners_;
  const Collider& a_;
  const Collider& b_;
  ManifoldSlot blank_;
  std::size_t most_ = 0;
  std::array<Both, most_manifolds> nearest_donors_{};
};

/// Contacts are springs, which a crusher or an eased neighbour can overpower. This cannot be.
/// A jointed body waits for a substep, in which the rest of its mechanism can follow it.
void keep_off_floors(const Batch& batch, const ShapeContact& contact, Survey when,
                     Batch::BandScenery& band) {
  const bool is_jointed = batch.set->shaped.slots_of(contact)[0].limits.give > 1;
  if (is_jointed && when != Survey::under_way) return;
  const BodyArrays& bodies = batch.bodies;
  Vec2 moved;
  for (const ManifoldSlot& slot : batch.set->shaped.slots_of(contact)) {
    const Vec2 normal = slot.plane.normal;
    const float excess = slot.limits.floor - slot.gap() + dot(moved, normal);
    if (excess <= 0) continue;
    moved -= normal * excess;
    if (is_jointed) band.floored.emplace_back(contact.a, normal);
    const float inward = dot(bodies.motion[contact.a].velocity, normal);
    if (inward > 0 && when != Survey::at_launch) apply({normal * -inward}, bodies, contact.a, 0);
  }
  if (moved == Vec2{}) return;
  bodies.shift[contact.a].offset += moved;
  for (ManifoldSlot& slot : batch.set->shaped.slots_of(contact)) {
    for (float& gap : slot.gaps.now) gap -= dot(moved, slot.plane.normal);
  }
}

/// Has each stand-in move as its surface does.
void move_stand_ins(const Scenery& scenery, const Batch& batch, const ShapeContact& contact,
                    const Collider& body) {
  const Shaped& shaped = batch.set->shaped;
  for (const std::uint32_t slot : contact.slots.indices()) {
    const SlotOwner& owner = shaped.owners[slot];
    SurfaceMotion motion;
    float threshold = 0;
    if (owner.surface.exists()) {
      const Precise2 normal = precise(-shaped.slots[slot].plane.normal);
      motion = scenery.motion_at(owner.surface, body.center(), batch.start);
      motion.velocity += scenery.belt_at(owner.surface, normal);
      if (const auto chord =
              chord_for(body, scenery, owner.surface, normal, batch.start, batch.substep)) {
        motion.velocity += rounded(chord->inward * chord->speed);
        if (!chord->is_cut_short) threshold = static_cast<float>(chord->pressing_speed());
      }
    }
    batch.bodies.forecast[owner.second] = {motion.velocity, motion.spin * body.reach, threshold};
  }
}

void find_anew(Model& model, Batch& batch, const ShapeContact& contact, Survey when,
               Batch::BandScenery& band) {
  IslandSet& set = *batch.set;
  const std::span slots = set.shaped.slots_of(contact);
  const auto apply_impulses = [&](float times) {
    for (std::uint32_t at = 0; at < slots.size() && when == Survey::under_way; ++at) {
      slots[at].apply(times, batch.bodies.forecast[contact.a],
                      batch.bodies.forecast[set.shaped.owners[contact.slots.begin + at].second]);
    }
  };
  const auto refill = [&](const Collider& a, const Collider& b, const Meeting& meeting) {
    band.held.assign(slots.begin(), slots.end());
    apply_impulses(-1);
    fill_slots(model, set, set.shaped, contact, a, b, meeting, {band.held});
    apply_impulses(1);
    band.is_cramped = band.is_cramped || (meeting.all().size() > slots.size() &&
                                          meeting.all()[slots.size()].manifold.gap <
                                              tuning::blind_travel * slots[0].notes.size);
  };

  const Collider a = collider_of(set, contact.a);
  const double within = tuning::swept_travel * slots[0].notes.size;
  if (!contact.is_with_scenery()) {
    const Collider b = collider_of(set, contact.b);
    return refill(a, b, Meeting(a, b, a.is_convex() && b.is_convex() ? a.reach + within : within));
  }
  const Meeting meeting(a, visitor_of(model.bodies, batch, contact.a, batch.start), model.scenery,
                        within, band.surfaces);
  band.is_unsettled = true;
  note_entry(model.bodies, set.members[contact.a], meeting);
  refill(a, a, meeting);
  move_stand_ins(model.scenery, batch, contact, a);
  keep_off_floors(batch, contact, when, band);
  const float stirring = set.island_of(contact.a).census.stirring;
  if (stirring * batch.substep.duration > tuning::blind_travel * a.size()) {
    band.swept.push_back(contact.a);
  }
}

}  // namespace

void fill_slots(const Model& model, const IslandSet& set, Shaped& shaped,
                const ShapeContact& contact, const Collider& a, const Collider& b,
                const Meeting& meeting, Legacy legacy) {
  Filling(model, set, shaped, contact, a, b).fill(meeting, legacy);
}

void describe(const Model& model, const IslandSet& set, const ShapeContact& contact,
              ManifoldSlot& slot) {
  struct Party {
    float size, reach, arm, turning;
    bool is_convex;
  };
  const auto party = [&](std::uint32_t member) {
    const Solid* solid = set.shaped.postures[member].solid;
    const float reach = set.bodies.form[member].radius;
    Party own = solid != nullptr
                    ? Party{solid->size, reach, solid->arm, solid->turning, solid->is_convex()}
                    : Party{reach, reach, 0, 2, true};
    if (set.members[member].marks.has(Marks::influenced)) {
      own.turning = model.bodies.turning(set.members[member].row);
    }
    return own;
  };
  const bool both_move = !contact.is_with_scenery();
  const std::uint32_t second = both_move ? contact.b : contact.a;
  const Party a = party(contact.a);
  const Party b = party(second);
  const double inverse_a = set.bodies.form[contact.a].inverse_mass;
  const double inverse_b = both_move ? set.bodies.form[second].inverse_mass : 0;
  const double mass = 1 / (inverse_a + inverse_b);
  const auto share_a = static_cast<float>(inverse_a * mass);
  const auto share_b = static_cast<float>(inverse_b * mass);
  const float size = std::min(a.size, b.size);
  const Shift& shift_a = set.bodies.shift[contact.a];
  const Shift shift_b = both_move ? set.bodies.shift[second] : Shift{};

  if (both_move) {  // Where they have several parts, each manifold has its own.
    slot.plane.friction =
        std::sqrt(set.bodies.finish[contact.a].friction * set.bodies.finish[second].friction);
  }
  slot.arms.gear = {size / a.reach, size / b.reach};
  slot.inertia = {{share_a, share_b}, {share_a * a.turning, share_b * b.turning}};
  slot.notes.size = size;
  slot.found.sway = {a.arm / a.reach, b.arm / b.reach};
  slot.origin = {shift_b.offset - shift_a.offset, {shift_a.rim_turn, shift_b.rim_turn}};
  slot.limits.reduced_mass = static_cast<float>(mass);
  slot.limits.give = give_between(model, set, contact.a, second, share_a, share_b);
  // Bodies that nest meet in several manifolds, each of which takes back part of what another did.
  if (both_move && !(a.is_convex && b.is_convex)) {
    slot.limits.give = std::max(slot.limits.give, give_for(0.5F));
  }
}

void note_entry(BodyTable& bodies, Member& member, const Meeting& meeting) {
  Entry& entry = bodies[member.row].entry;
  if (entry != Entry::dropping || !meeting.is_on_a_top) entry = Entry::as_before;
  member.marks.drop(Marks::outside);
  if (entry == Entry::as_before && !meeting.is_passing) member.marks.add(Marks::outside);
}

void survey_manifolds(Model& model, Batch& batch, std::uint32_t band, Survey when,
                      const Machine& machine) {
  IslandSet& set = *batch.set;
  std::vector<std::uint32_t>& stale = set.shaped.bands[band].stale;
  Shaped& shaped = set.shaped;
  machine.kernels.manifolds.survey(
      batch.bodies, shaped.bundles.data(), shaped.bands[band],
      when == Survey::at_launch ? tuning::negligible : tuning::stale_travel);
  if (stale.empty()) return;

  std::vector<std::uint32_t>& others = batch.scenery[band].stale_contacts;
  others.clear();
  std::size_t plain = 0;
  for (const std::uint32_t slot : stale) {
    const std::uint32_t number = shaped.owners[slot].contact;
    if (shaped.contacts[number].is_plain && !shaped.contacts[number].off) {
      shaped.recall(stale[plain++] = slot);
    } else {
      others.push_back(number);
    }
  }
  stale.resize(plain);

  sort_distinct(others);
  for (const std::uint32_t number : others) {
    const ShapeContact& contact = shaped.contacts[number];
    for (const std::uint32_t slot : contact.slots.indices()) shaped.recall(slot);
    find_anew(model, batch, contact, when, batch.scenery[band]);
    for (const std::uint32_t slot : contact.slots.indices()) shaped.commit(slot);
  }
  renew_manifolds(machine.instruction_set, set, shaped, stale,
                  when == Survey::under_way ? batch.bodies.forecast : nullptr);
  for (const std::uint32_t slot : stale) shaped.commit(slot);
}

void unpack_manifolds(Batch& batch, Machine& machine) {
  Shaped& shaped = batch.set->shaped;
  if (shaped.empty()) return;
  machine.workers.for_each(batch.set->contacts.band_count, [&](std::uint32_t band) {
    machine.kernels.manifolds.unpack(shaped.slots.data(), shaped.bundles.data(),
                                     shaped.bands[band]);
  });
}

void set_unasked(Shaped& shaped, const ShapeContact& contact, bool is_unasked) {
  for (const std::uint32_t slot : contact.slots.indices()) {
    ManifoldSlot::Notes notes = shaped.get(&ManifoldBundle::notes, slot);
    notes.unasked = is_unasked ? 1 : 0;
    shaped.put(&ManifoldBundle::notes, slot, notes);
  }
}

void switch_off(Shaped& shaped, ShapeContact& contact) {
  contact.off = true;
  for (const std::uint32_t slot : contact.slots.indices()) {
    shaped.recall(slot);
    shaped.slots[slot].found.gap = shaped.slots[slot].gaps.now = {no_gap, no_gap};
    shaped.commit(slot);
  }
}

void switch_on(Shaped& shaped, ShapeContact& contact) {
  if (!std::exchange(contact.off, false)) return;
  shaped.recall(contact.slots.begin);
  shaped.slots[contact.slots.begin].limits.clearance = -no_gap;
  shaped.commit(contact.slots.begin);
}

std::uint32_t list_overturned(const IslandSet& set, Band& band, float ahead) {
  // In strides, a turn that is within any margin. So the postures of a still stack are not read.
  constexpr float surely_within = tuning::least_margin / tuning::swept_travel / 2;
  std::uint32_t leaving = 0;
  // Those that the band's own kernel moves, which takes whole bundles.
  const std::uint32_t end = std::min(whole_bundles(band.bodies.end), size32(set.members));
  const Posture* const postures = set.shaped.postures.data();
  const Shift* const shifts = set.bodies.shift.data();
  const Motion* const motions = set.bodies.motion.data();
  for (std::uint32_t member = whole_bundles(band.bodies.begin); member < end; ++member) {
    const float turn = shifts[member].rim_turn;
    const float later = ahead == 0 ? turn : turn + motions[member].rim_speed * ahead;
    const float most = std::max(std::abs(turn), std::abs(later));
    if (most <= motions[member].stride * surely_within) continue;
    const float margin = postures[member].turn_margin;
    if (most <= margin || postures[member].solid == nullptr) continue;
    if (std::abs(turn) > margin) band.restless.push_back(member);
    leaving += std::abs(later) > margin ? 1U : 0U;
  }
  return leaving;
}

}  // namespace cairn
