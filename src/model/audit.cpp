#include "audit.hpp"

#include <algorithm>
#include <functional>
#include <vector>

#include "validation.hpp"

namespace cairn {
namespace {

/// Whether a range begins where the one before ended. If so, moves `end` on.
bool follows(Range range, std::uint32_t& end) {
  if (range.begin != end || range.end < range.begin) return false;
  end = range.end;
  return true;
}

bool lasts(const IslandSet& set) { return set.state == SetState::awake || is_sleeping(set); }

bool are_ranges_whole(const IslandSet& set) {
  std::uint32_t members = 0;
  std::uint32_t pairs = 0;
  std::uint32_t slots = 0;
  for (std::uint32_t index = 0; index < set.islands.size(); ++index) {
    const Range own = set.islands[index].members;
    if (!follows(own, members) || own.empty() || members > set.members.size()) return false;
    for (const Member& member : part_of(set.members, own)) {
      if (member.island != index || !follows(member.pairs, pairs) ||
          !follows(member.slots, slots)) {
        return false;
      }
    }
  }
  return members != 0 && members == set.members.size() && pairs == set.contacts.pairs.size() &&
         slots == set.slots.size() && slots == set.contacts.slots.size() &&
         (set.touch_digests.empty() || set.touch_digests.size() == members);
}

bool are_bands_whole(const IslandSet& set) {
  if (set.state == SetState::loose) return true;
  return set.islands.size() == 1 && !set.band_ends.empty() && set.band_ends.front() > 0 &&
         set.band_ends.back() == set.members.size() &&
         std::ranges::adjacent_find(set.band_ends, std::greater_equal{}) == set.band_ends.end();
}

bool is_pace_sound(const Pace& pace, float step_duration) {
  const float most = most_substeps(step_duration);
  return pace.substeps >= 1 && static_cast<float>(pace.substeps) <= most &&
         std::ranges::all_of(pace.calms, [&](const Pace::Calm& calm) {
           return calm.peak >= 0 && calm.peak <= most;
         });
}

/// The contacts of a set that does not last may name what has gone or changed since.
bool are_surfaces_there(const Scenery& scenery, const IslandSet& set, std::uint32_t member) {
  const auto is_solid_obstacle = [&](Surface surface) {
    return !surface.is_wall() && (!scenery.contains(surface) || !scenery[surface].sensor);
  };
  const auto fits = [&](const Patch& patch) {
    return is_solid_obstacle(patch.surface) && patch.run.begin < patch.run.end &&
           (!scenery.contains(patch.surface) ||
            patch.run.end <= scenery[patch.surface].contour().pieces().end);
  };
  const auto is_there = [&](const SurfaceSlot& slot) {
    if (slot.kind == SurfaceSlot::Kind::tracking) {
      return is_solid_obstacle(slot.surface) && slot.patches.begin < slot.patches.end &&
             slot.patches.end <= set.patches.size() &&
             std::ranges::all_of(part_of(set.patches, slot.patches), fits);
    }
    if (slot.patches.begin != 0 || slot.patches.end != 0 ||
        slot.surface.is_wall() != (slot.kind == SurfaceSlot::Kind::wall)) {
      return false;
    }
    if (!lasts(set)) return true;
    return slot.surface.is_wall()
               ? scenery.enclosure.is_closed(slot.surface.side())
               : scenery.contains(slot.surface) && scenery[slot.surface].contour().is_disc() &&
                     !scenery[slot.surface].sensor;
  };
  const std::span slots = set.slots_of(member);
  return std::ranges::all_of(slots, is_there) &&
         std::ranges::is_sorted(slots, {}, &SurfaceSlot::kind) &&
         std::ranges::count(slots, SurfaceSlot::Kind::tracking, &SurfaceSlot::kind) <=
             std::ptrdiff_t{most_tracking_slots};
}

/// Walls and rounding can leave a body a little beyond what a caller could ask for.
bool is_in_range(const SolverBodies& bodies, std::uint32_t member) {
  const auto fits = [](Vec2 v) {
    return std::abs(v.x) <= 2 * largest_quantity && std::abs(v.y) <= 2 * largest_quantity;
  };
  const Shift& shift = bodies.shift[member];
  const Motion& motion = bodies.motion[member];
  const float radius = bodies.form[member].radius;
  return fits(bodies.form[member].anchor) && fits(shift.offset / 2) && fits(motion.velocity) &&
         radius > 0 && fits({motion.rim_speed / radius, shift.margin + radius}) &&
         shift.margin >= 0;
}

bool is_slot_sound(const ManifoldSlot& slot) {
  return slot.notes.substep >= shortest_substep && slot.notes.size > 0 &&
         slot.notes.pressing_speed >= 0 && slot.limits.give >= 1;
}

bool is_shaped_whole(const Model& model, const IslandSet& set) {
  const Shaped& shaped = set.shaped;
  if (shaped.empty() ? set.marks.has(Marks::shaped)
                     : shaped.postures.size() != set.members.size()) {
    return false;
  }
  std::uint32_t slots = 0;
  std::uint32_t earliest = 0;
  for (std::uint32_t index = 0; index < shaped.contacts.size(); ++index) {
    const ShapeContact& contact = shaped.contacts[index];
    if (contact.a >= shaped.postures.size() || contact.earlier() < earliest ||
        !follows(contact.slots, slots) || contact.slots.empty() ||
        contact.slots.size() > most_manifolds || slots > shaped.owners.size()) {
      return false;
    }
    earliest = contact.earlier();
    const bool has_ends =
        contact.is_with_scenery()
            ? !contact.is_plain &&
                  (set.is_shaped(contact.a) || set.members[contact.a].row == no_index)
            : contact.b != contact.a && set.island_of(contact.a).members.contains(contact.b);
    const auto fits = [&](std::uint32_t slot) {
      const auto [owner, surface, second, lane] = shaped.owners[slot];
      return owner == index && is_slot_sound(shaped.slots[slot]) &&
             (!surface.exists() || !lasts(set) || model.scenery.contains(surface));
    };
    if (!has_ends || !std::ranges::all_of(contact.slots.indices(), fits)) return false;
  }
  return slots == shaped.owners.size();
}

std::string_view audit_members(const Model& model, std::uint32_t number) {
  const IslandSet& set = model.islands.sets[number];
  const BodyTable& bodies = model.bodies;
  for (std::uint32_t index = 0; index < set.members.size(); ++index) {
    const std::uint32_t row = set.members[index].row;
    const bool has_body = row < bodies.size() && bodies.places[row].set == number &&
                          bodies.places[row].member == index &&
                          set.bodies.form[index].radius == bodies.radii[row];
    if ((row != no_index && !has_body) ||
        (lasts(set) && (!has_body || set.members[index].marks.has(Marks::placed)))) {
      return "an island's circle is missing";
    }
    if (set.is_shaped(index) != (has_body && bodies.is_shaped(row)) ||
        (set.is_shaped(index) &&
         (!set.marks.has(Marks::shaped) || (lasts(set) && !set.members[index].slots.empty())))) {
      return "a body has the wrong shape";
    }
    if (!is_in_range(set.bodies, index)) return "a body is out of range";
    const Range later{index + 1, set.island_of(index).members.end};
    if (!std::ranges::all_of(
            set.pairs_of(index),
            [&](const Edge& edge) { return edge.a == index && later.contains(edge.b); }) ||
        !std::ranges::all_of(part_of(set.contacts.slots, set.members[index].slots),
                             [&](const Edge& edge) { return edge.a == index; })) {
      return "a contact's circle is missing";
    }
    if (!are_surfaces_there(model.scenery, set, index)) return "a contact's surface is missing";
  }
  return {};
}

std::string_view audit_lists(const Model& model, std::vector<bool>& listed) {
  const Islands& islands = model.islands;
  listed.assign(islands.sets.size(), false);
  for (const bool awake : {false, true}) {
    for (const std::uint32_t set : awake ? islands.awake : islands.unused) {
      if (set >= listed.size() || listed[set] || is_sleeping(islands.sets[set]) ||
          (islands.sets[set].state != SetState::unused) != awake) {
        return "an island is both in use and not";
      }
      listed[set] = true;
    }
  }
  for (std::uint32_t set = 0; set < listed.size(); ++set) {
    if (!listed[set] && !is_sleeping(islands.sets[set])) {
      return "an island is neither asleep nor awake";
    }
  }
  if (islands.nursery == no_index) return {};
  const IslandSet* nursery =
      islands.nursery < listed.size() ? &islands.sets[islands.nursery] : nullptr;
  const bool is_bare = nursery != nullptr && nursery->state == SetState::loose &&
                       nursery->islands.size() == 1 && nursery->contacts.pairs.empty() &&
                       nursery->slots.empty() && nursery->shaped.contacts.empty() &&
                       nursery->touch_digests.empty();
  return is_bare ? "" : "the newcomers are missing";
}

std::string_view audit_sets(const Model& model) {
  for (std::uint32_t number = 0; number < model.islands.sets.size(); ++number) {
    const IslandSet& set = model.islands.sets[number];
    if (set.state == SetState::unused) continue;
    if (!are_ranges_whole(set) || !are_bands_whole(set) || !is_shaped_whole(model, set)) {
      return "an island's lists do not add up";
    }
    if (!std::ranges::all_of(set.islands, [&](const Island& island) {
          return is_pace_sound(island.pace, model.settings.step_duration);
        })) {
      return "a number of substeps is out of range";
    }
    if (const std::string_view fault = audit_members(model, number); !fault.empty()) return fault;
  }
  return {};
}

std::string_view audit_bodies(const Model& model) {
  const std::vector<IslandSet>& sets = model.islands.sets;
  for (std::uint32_t row = 0; row < model.bodies.size(); ++row) {
    const auto [set, member] = model.bodies.places[row];
    if (set >= sets.size() || sets[set].state == SetState::unused ||
        member >= sets[set].members.size() || sets[set].members[member].row != row) {
      return "a circle is neither asleep nor awake";
    }
  }
  return {};
}

std::string_view audit_joints(const Model& model) {
  const auto lasting_set = [&](CircleId end) {
    const std::uint32_t row = model.bodies.row(end);
    return lasts(model.set_of(row)) ? model.bodies.places[row].set : no_index;
  };
  for (const JointId id : model.joints.slots().ids()) {
    const JointRecord& joint = model.joints[id.index];
    if (!joint.is_fixed() && lasting_set(joint.bodies[0]) != lasting_set(joint.bodies[1])) {
      return "joined bodies are not in one island";
    }
  }
  return {};
}

}  // namespace

std::string_view audit(const Model& model, std::vector<bool>& listed) {
  if (const std::string_view fault = audit_lists(model, listed); !fault.empty()) return fault;
  for (const auto part : {audit_sets, audit_bodies, audit_joints}) {
    if (const std::string_view fault = part(model); !fault.empty()) return fault;
  }
  return {};
}

}  // namespace cairn
