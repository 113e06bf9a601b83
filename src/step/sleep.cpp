#include "sleep.hpp"

#include <algorithm>
#include <cmath>

#include "angles.hpp"
#include "cairn/rules.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

using Node = SleepSpace::Node;

/// Steps needed for a duration, forgiving the rounding of the step's.
std::uint16_t steps_in(float seconds, float step_duration) {
  return static_cast<std::uint16_t>(std::ceil(seconds / step_duration - 0.01F));
}

struct Timers {
  explicit Timers(const Settings& chosen)
      : settings(chosen),
        resting_limit(steps_in(SettleRule{}.sleep_duration, chosen.step_duration)),
        steady_limit(steps_in(tuning::steady_time, chosen.step_duration)) {}

  [[nodiscard]] bool is_still(const Traits& traits, const Motion& motion, float radius) const {
    if (settings.gravity * traits.gravity_scale != Vec2{}) return false;
    // Under drag, a circle has speed / drag left to travel.
    return std::abs(motion.velocity.x) + std::abs(motion.velocity.y) + std::abs(motion.rim_speed) <=
           traits.drag * tuning::touching_gap * radius;
  }

  /// Returns whether the body has stayed where it is for long enough.
  bool run(BodyTable& bodies, std::uint32_t row, const Traits& traits, const Motion& body,
           float radius, float size, bool still, float pull) const {
    RestWatch& watch = bodies.watches[row];
    const float duration = settings.step_duration;

    const Vec2 change = body.velocity - watch.velocity;
    const Vec2 negligible =
        settings.gravity * (traits.gravity_scale * tuning::negligible_acceleration * duration);
    const float in_fields = pull * tuning::negligible_acceleration * duration;
    const bool steady = !still && dot(change, watch.velocity_change) >
                                      dot(negligible, negligible) + in_fields * in_fields;
    watch.steady_steps = steady ? std::min<std::uint16_t>(watch.steady_steps + 1, steady_limit) : 0;
    watch.velocity = body.velocity;
    watch.velocity_change = change;

    // Looking a step ahead catches a circle that was hit too late in this one to have moved.
    const Vec2 wander = bodies.positions[row] - watch.position + body.velocity * duration;
    const float turn = std::abs(wrapped(bodies.angles[row] - watch.angle)) * radius +
                       std::abs(body.rim_speed) * duration;
    const float limit = tuning::touching_gap * size;
    const bool wandered = dot(wander, wander) > limit * limit || turn > limit;

    // A full timer is measured afresh now and then. Otherwise the slowest creep would restart it in
    // the end, and among many circles one would always have just restarted.
    if (wandered || ++watch.resting_steps == 2 * resting_limit) {
      watch.position = bodies.positions[row];
      watch.angle = bodies.angles[row];
      watch.resting_steps = wandered ? 0 : resting_limit;
    }
    return watch.resting_steps >= resting_limit;
  }

  const Settings& settings;
  std::uint16_t resting_limit;
  std::uint16_t steady_limit;
};

/// Returns whether any member is ready to sleep.
bool run_timers(Model& model, const Batch& batch, const Island& island, const Timers& timers,
                std::vector<Node>& nodes) {
  static constexpr Traits plain{};
  const IslandSet& set = model.islands.sets[batch.set_number];
  const float negligible_lift = tuning::negligible_lifting * model.settings.step_duration;
  bool any_ready = false;
  auto immersed =
      std::ranges::lower_bound(batch.immersed, island.members.begin, {}, &Batch::Immersed::body);
  for (const std::uint32_t index : island.members.indices()) {
    const Member& member = set.members[index];
    nodes[index] = {.parent = index};
    float pull = 0;
    if (immersed != batch.immersed.end() && immersed->body == index) {
      nodes[index].borne = immersed->is_held;
      pull = immersed++->pull;
    }
    if (member.row == no_index) continue;
    const Traits& traits =
        member.marks.has(Marks::influenced) ? model.bodies[member.row].traits : plain;
    const Motion& motion = set.bodies.motion[index];
    const float radius = set.bodies.form[index].radius;
    const float size = set.size_of(index);
    const bool still = timers.is_still(traits, motion, size);
    const bool rests =
        timers.run(model.bodies, member.row, traits, motion, radius, size, still, pull);
    const bool astray = set.is_astray(index);
    // What a stray rests on is known only after a search.
    if (rests && astray) model.islands.expire(batch.set_number);
    const RestWatch& watch = model.bodies.watches[member.row];
    const bool is_gaining = watch.steady_steps == timers.steady_limit;
    const bool may_be_ringing = traits.gravity_scale == 1 && pull == 0 &&
                                !island.census.has_joints &&
                                set.shaped.neighbours_of(index).empty();
    nodes[index].gaining = is_gaining;
    nodes[index].velocity_change = watch.velocity_change;
    nodes[index].ready = rests && (!is_gaining || may_be_ringing) && !astray &&
                         batch.reports[index].lift <= negligible_lift &&
                         !member.marks.has(Marks::placed);
    nodes[index].still = still;
    any_ready = any_ready || nodes[index].ready;
  }
  return any_ready;
}

void join(std::vector<Node>& nodes, std::uint32_t one, std::uint32_t other) {
  const auto [low, high] = std::minmax({find_root(nodes, one), find_root(nodes, other)});
  Node& root = nodes[low];
  root.ready = root.ready && nodes[high].ready;
  root.borne = root.borne || nodes[high].borne;
  root.still = root.still && nodes[high].still;
  nodes[high].parent = low;
}

void join_touching(const Model& model, const IslandSet& set, const Island& island,
                   std::vector<Node>& nodes) {
  const Contacts& contacts = set.contacts;
  const Member& first = set.members[island.members.begin];
  const Member& last = set.members[island.members.end - 1];
  const auto touches = [&](std::uint32_t lane) {
    return contacts.is_loaded(lane) ||
           contacts.at(&BundleNotes::gap, lane) <
               tuning::touching_gap * contacts.at(&BundleNotes::radius, lane);
  };
  const auto is_consumed = [&](std::uint32_t member) {
    return set.members[member].marks.has(Marks::placed);
  };
  // A deep pile rings slowly for seconds, far too little to see, and all its circles gain speed
  // together. One that starts to roll gains it on its neighbours.
  const Vec2 negligible =
      model.settings.gravity * (tuning::negligible_acceleration * model.settings.step_duration);
  const auto are_drawing_apart = [&](std::uint32_t a, std::uint32_t b) {
    const Vec2 change = nodes[a].velocity_change - nodes[b].velocity_change;
    // In a deep pile, neighbours that ring together differ too, but by less than they share.
    const float shared =
        island.contact_count > tuning::crowd
            ? std::max(0.0F, dot(nodes[a].velocity_change, nodes[b].velocity_change))
            : 0;
    return (nodes[a].gaining || nodes[b].gaining) &&
           dot(change, change) > dot(negligible, negligible) + shared;
  };

  // Circles that pass through each other do not lean on each other; a consumed one was leant on.
  for (const auto [a, b, lane] : part_of(contacts.pairs, {first.pairs.begin, last.pairs.end})) {
    if (touches(lane) && (contacts.is_on(lane) || is_consumed(a) || is_consumed(b))) {
      join(nodes, a, b);
      if (are_drawing_apart(a, b)) nodes[find_root(nodes, a)].ready = false;
    }
  }
  for (const std::uint32_t slot : Range{first.slots.begin, last.slots.end}.indices()) {
    const auto [member, stand_in, lane] = contacts.slots[slot];
    const Surface surface = set.slots[slot].surface;
    if (!surface.exists() || !touches(lane)) continue;
    Node& root = nodes[find_root(nodes, member)];
    root.ready = root.ready && !nodes[member].gaining && !model.scenery.is_lively(surface);
    root.borne = root.borne || contacts.is_loaded(lane);
  }
}

void join_by_manifolds(const Model& model, const IslandSet& set, const Island& island,
                       std::vector<Node>& nodes) {
  const Shaped& shaped = set.shaped;
  for (const ShapeContact& contact : shaped.contacts_from(island.members)) {
    // What leant on a body that has been consumed is not at rest.
    if (contact.off && (set.members[contact.a].marks.has(Marks::placed) ||
                        set.members[contact.b].marks.has(Marks::placed))) {
      join(nodes, contact.a, contact.b);
    }
    for (const std::uint32_t index : contact.slots.indices()) {
      const ManifoldSlot& slot = shaped.slots[index];
      if (!slot.has_point(0) ||
          (slot.load() == 0 && slot.gap() >= tuning::touching_gap * slot.notes.size)) {
        continue;
      }
      if (!contact.is_with_scenery()) {
        join(nodes, contact.a, contact.b);
        continue;
      }
      Node& root = nodes[find_root(nodes, contact.a)];
      root.ready = root.ready && !model.scenery.is_lively(shaped.owners[index].surface);
      root.borne = root.borne || slot.load() > 0;
    }
  }
}

void join_by_joints(const Batch& batch, std::vector<Node>& nodes) {
  const auto join_ends = [&](const JointState& joint, const Limb& a, const Limb& b, bool is_busy) {
    if (b.body != no_index) join(nodes, a.body, b.body);
    Node& root = nodes[find_root(nodes, a.body)];
    const bool holds = !joint.plan.is_link() || joint.memory.load.tension != 0;
    root.ready = root.ready && !is_busy;
    root.borne = root.borne || (b.body == no_index && holds);
  };
  for (const Coils::Coil& coil : batch.coils.all) {
    join_ends(*coil.state, batch.coils.limbs[coil.a], batch.coils.limbs[coil.b], false);
  }
  for (const Mechanism* mechanism : batch.mechanisms) {
    for (const Tie& tie : mechanism->ties) {
      join_ends(*tie.state, mechanism->limbs[tie.a], mechanism->limbs[tie.b], tie.is_busy());
    }
  }
}

/// Enlists each group of an island's members that may sleep.
void enlist_quiet(Model& model, const IslandSet& set, const Island& island, IslandBuilder& builder,
                  SleepSpace& space, Machine& machine, EventLog& events) {
  std::vector<Node>& nodes = space.nodes;
  join_touching(model, set, island, nodes);
  join_by_manifolds(model, set, island, nodes);
  for (std::uint32_t index = island.members.end; index-- > island.members.begin;) {
    Node& root = nodes[find_root(nodes, index)];
    if (root.parent != index) nodes[index].next = std::exchange(root.next, index);
  }

  for (const std::uint32_t first : island.members.indices()) {
    const Node& root = nodes[first];
    if (root.parent != first || !root.ready || !(root.borne || root.still)) continue;
    for (std::uint32_t index = first; index != no_index; index = nodes[index].next) {
      const std::uint32_t row = set.members[index].row;
      builder.enlist_sleeper(model, row, machine);
      events.slept.push_back(model.bodies.id(row));
    }
    space.ends.push_back(builder.entrants.size());
  }
}

}  // namespace

void sleep_quiet_islands(Model& model, const Batches& batches, IslandBuilder& builder,
                         SleepSpace& space, Machine& machine, EventLog& events) {
  if (!model.settings.sleep) return;
  const Timers timers(model.settings);
  builder.clear();
  space.ends.clear();
  for (const Batch& batch : batches.all) {
    const IslandSet& set = model.islands.sets[batch.set_number];
    space.nodes.resize(set.members.size());
    space.ready.clear();
    for (const Island& island : set.islands) {
      if (run_timers(model, batch, island, timers, space.nodes)) space.ready.push_back(&island);
    }
    if (space.ready.empty()) continue;
    join_by_joints(batch, space.nodes);
    for (const Island* island : space.ready) {
      enlist_quiet(model, set, *island, builder, space, machine, events);
    }
  }
  if (!space.ends.empty()) builder.build_asleep(model, machine, space.ends);
}

}  // namespace cairn
