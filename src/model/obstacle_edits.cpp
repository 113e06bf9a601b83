// The edits that follow from a change to an obstacle.
#include "edits.hpp"
#include "straddling.hpp"
#include "tuning.hpp"
#include "waking.hpp"

namespace cairn {
namespace {

/// Whether an obstacle can meet a member, wherever that goes in its margin, within a time.
bool can_reach(const Scenery& scenery, ObstacleId id, float duration, const IslandSet& set,
               std::uint32_t member) {
  const ObstacleRecord& obstacle = scenery[id];
  const FatDisc disc = set.disc_of(member);
  const double reach =
      disc.radius + obstacle.speed_near(precise(disc.center), disc.radius) * duration;
  if (set.is_shaped(member)) {
    // It may be anywhere within its leeway, and may go anywhere else in it.
    const Collider body = collider_of(set, member);
    const double spare =
        is_sleeping(set) ? tuning::parting_gap * body.size() : 2 * set.leeway_of(member);
    return is_near(body, scenery, Surface::of(id), 0, reach - disc.radius + spare);
  }
  if (obstacle.is_peg()) {
    return length(precise(disc.center) - precise(obstacle.peg.center)) <=
           reach + obstacle.peg.radius;
  }
  return obstacle.distance_from(precise(disc.center), 0, reach) <= reach;
}

void wake_in_field(Model& model, const ObstacleRecord& sensor) {
  wake_in_order(model, [&](auto found) {
    model.islands.for_each_sleeper(sensor.swept, sensor.filter, [&](Place place) {
      const std::uint32_t row = model.islands.row_at(place);
      if (meets(sensor.filter, model.bodies[row].traits.filter)) found(place.set);
    });
  });
}

void note_straddlers(Model& model, const ObstacleRecord& obstacle) {
  if (model.joints.empty() || obstacle.sensor || obstacle.driven()) return;
  std::vector<std::uint32_t> rows;
  const auto consider = [&](std::uint32_t row) {
    if (model.marks(row).has(Marks::placed)) return;
    if (may_straddle(model, row, obstacle)) rows.push_back(row);
  };
  model.islands.for_each_body(model.bodies, obstacle.swept, obstacle.filter, consider);
  for (const std::uint32_t row : rows) note_placed(model, row);
}

/// Has all contacts take an obstacle for one that has been removed.
void disown(Islands& islands, Surface surface) {
  const auto forget = [&](auto& holders) {
    for (auto& holder : holders) {
      if (holder.surface == surface) holder.surface.generation = 0;
    }
  };
  for (IslandSet& set : islands.sets) {
    forget(set.patches);
    forget(set.slots);
    forget(set.shaped.owners);
  }
}

}  // namespace

void disturb_near(Model& model, ObstacleId id, float duration) {
  const ObstacleRecord& obstacle = model.scenery[id];
  Islands& islands = model.islands;
  if (obstacle.field) return wake_in_field(model, obstacle);
  if (obstacle.sensor) return;

  const auto is_reached = [&](Place place) {
    const IslandSet& set = islands.sets[place.set];
    const Member& member = set.members[place.member];
    if (member.row == no_index || member.marks.has(Marks::placed) ||
        !meets(obstacle.filter, model.bodies[member.row].traits.filter)) {
      return false;
    }
    return can_reach(model.scenery, id, duration, set, place.member);
  };
  const auto renew_patience = [&](Place place) {
    IslandSet& set = islands.sets[place.set];
    if (duration == 0) set.islands[set.members[place.member].island].patience = {};
  };

  if (duration == 0) {
    islands.search_loose(obstacle.swept, obstacle.filter, [&](Place place) {
      if (is_reached(place)) renew_patience(place);
      return true;
    });
  }
  wake_in_order(model, [&](auto found) {
    islands.index.for_each(obstacle.swept, obstacle.filter, [&](std::uint32_t set) {
      if (islands.sets[set].state == SetState::expired && duration != 0) return;
      islands.search_set(set, obstacle.swept, obstacle.filter, [&](Place place) {
        if (!is_reached(place)) return true;
        renew_patience(place);
        islands.expire(set);
        if (is_sleeping(islands.sets[set])) found(set);
        return false;
      });
    });
  });
}

void note_appeared(Model& model, ObstacleId id) {
  disturb_near(model, id);
  const ObstacleRecord& obstacle = model.scenery[id];
  if (obstacle.sensor) model.sensed.new_sensors.push_back(id);
  if (!obstacle.one_way) return note_straddlers(model, obstacle);
  model.islands.for_each_body(model.bodies, obstacle.swept, {}, [&](std::uint32_t row) {
    const float radius = model.bodies.radii[row];
    if (obstacle.distance_from(model.position(row), 0, radius) < radius) {
      model.set_of(row).members[model.member_of(row)].marks.drop(Marks::outside);
    }
  });
}

void replace_obstacle(Model& model, ObstacleId id, ObstacleRecord record) {
  const ObstacleRecord& old = model.scenery[id];
  record.was_driven = old.was_driven;
  disturb_near(model, id);
  if (record.figure != old.figure || record.sensor != old.sensor) {
    disown(model.islands, Surface::of(id));
  }
  const bool leaps =
      record.pose.position != old.pose.position || record.pose.angle != old.pose.angle;
  model.scenery.replace(id, record);
  if (leaps && record.move != Move::none) model.scenery.drive(id, {}, 0);
  model.sensed.stale = true;
  note_appeared(model, id);
}

}  // namespace cairn
