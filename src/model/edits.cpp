#include "edits.hpp"

#include <utility>

#include "sliding.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

/// Wakes a body, and has its contacts found anew. Its island may now have room to ease.
void unsettle(Model& model, std::uint32_t row) {
  wake(model, row);
  const auto [set, member] = model.bodies.places[row];
  model.islands.expire(set);
  IslandSet& own = model.islands.sets[set];
  own.islands[own.members[member].island].patience = {};
}

void mark_traits(Model& model, std::uint32_t row) {
  const Traits& traits = model.bodies[row].traits;
  IslandSet& set = model.set_of(row);
  const std::uint32_t member = model.member_of(row);
  set.members[member].marks.drop(Marks::influenced | Marks::filtered | Marks::reporting);
  if (traits.influenced()) set.mark(member, Marks::influenced);
  if (traits.filter != Filter{}) set.mark(member, Marks::filtered);
  if (traits.report_contacts) set.mark(member, Marks::reporting);
}

/// Of the sets that a search finds, the lowest wakes first, whatever order the index has them in.
template <class Search>
void wake_in_order(Model& model, Search search) {
  std::vector<std::uint32_t> sets;
  search([&](std::uint32_t set) {
    if (sets.empty() || sets.back() != set) sets.push_back(set);
  });
  sort_distinct(sets);
  for (const std::uint32_t set : sets) model.islands.wake(set, model.bodies);
}

/// A sleeper may lean on what is this far from its centre.
double leaning_reach(float radius) { return radius * (1 + tuning::parting_gap); }

void wake_sleepers_touching(Model& model, std::uint32_t row) {
  if (model.islands.sleeper_count == 0) return;
  const BodyTable& bodies = model.bodies;
  const Filter filter = bodies[row].traits.filter;
  wake_in_order(model, [&](auto found) {
    model.islands.for_each_sleeper(
        around(bodies.positions[row], bodies.radii[row]), filter, [&](Place place) {
          const std::uint32_t other = model.islands.row_at(place);
          const double distance = length(precise(bodies.positions[other] - bodies.positions[row]));
          if (meets(filter, bodies[other].traits.filter) &&
              distance <= bodies.radii[row] + leaning_reach(bodies.radii[other])) {
            found(place.set);
          }
        });
  });
}

}  // namespace

CircleId add_body(Model& model, const CircleOptions& options) {
  const CircleId id = model.bodies.add(options, model.settings.material);
  const std::uint32_t row = model.bodies.row(id);
  admit(model, row, options.velocity);
  note_placed(model, row);
  set_entry(model, row, Entry::afresh);
  return id;
}

void admit(Model& model, std::uint32_t row, Vec2 velocity) {
  Islands& islands = model.islands;
  if (islands.nursery == no_index) {
    islands.awake.push_back(islands.nursery = islands.open());
    islands.sets[islands.nursery].state = SetState::loose;
    islands.sets[islands.nursery].islands = {{}};
  }
  IslandSet& set = islands.sets[islands.nursery];
  const std::uint32_t member = set.islands[0].members.end++;
  const BodyRecord& record = model.bodies[row];
  const float radius = model.bodies.radii[row];
  model.bodies.places[row] = {islands.nursery, member};
  set.members.push_back({.row = row, .birth = static_cast<std::uint32_t>(record.birth)});
  set.bodies.resize(member + 1);
  set.bodies.form[member] = {model.scenery.enclosure.confine(model.bodies.positions[row], radius),
                             radius, 1 / model.bodies.mass(row)};
  set.bodies.finish[member] = finish_of(record.material);
  set.bodies.motion[member] = {velocity, record.given_spin * radius};
  set.mark(member, Marks::placed | Marks::entering);
  mark_traits(model, row);
}

void remove_body(Model& model, CircleId id) {
  const Links& links = model.links;
  for (auto link = links.first_of(id); link != no_index; link = links.first_of(id)) {
    remove_link(model, {link, links.slots().generation(link)});
  }
  const std::uint32_t row = model.bodies.row(id);
  const auto point_member_at = [&](std::uint32_t body, std::uint32_t to) {
    model.set_of(body).members[model.member_of(body)].row = to;
  };
  unsettle(model, row);
  point_member_at(model.bodies.size() - 1, row);
  point_member_at(row, no_index);
  model.islands.displaced.erase(id.index);
  model.bodies.remove(id);
  model.sensed.stale = true;
}

void remove_link(Model& model, LinkId id) {
  note_changed(model, id);
  model.links.remove(id);
}

void wake(Model& model, std::uint32_t row) {
  model.bodies.restart_timer(row);
  model.islands.wake(model.bodies.places[row].set, model.bodies);
}

void wake_all(Model& model) {
  for (std::uint32_t row = 0; row < model.bodies.size(); ++row) wake(model, row);
  for (const std::uint32_t set : model.islands.awake) model.islands.expire(set);
}

void set_velocity(Model& model, std::uint32_t row, Vec2 velocity) {
  wake(model, row);
  IslandSet& set = model.set_of(row);
  const std::uint32_t member = model.member_of(row);
  set.bodies.motion[member].velocity = velocity;
  Shift ahead = set.bodies.shift[member];
  ahead.offset += velocity * model.settings.step_duration;
  if (ahead.is_astray()) ++set.leaving;
}

void set_spin(Model& model, std::uint32_t row, float spin) {
  wake(model, row);
  model.bodies[row].given_spin = spin;
  model.set_of(row).bodies.motion[model.member_of(row)].rim_speed = spin * model.bodies.radii[row];
}

void note_traits(Model& model, std::uint32_t row) {
  wake(model, row);
  mark_traits(model, row);
}

bool is_near_one_way(const Model& model, std::uint32_t row, float gap) {
  bool near = false;
  const Vec2 center = model.bodies.positions[row];
  const float reach = model.bodies.radii[row] * (1 + gap);
  model.scenery.for_each_solid(
      around(center, reach), model.bodies[row].traits.filter, [&](Surface surface) {
        near = near || (model.scenery.is_one_way(surface) &&
                        model.scenery[surface].distance_from(precise(center), 0, reach) <= reach);
      });
  return near;
}

void set_entry(Model& model, std::uint32_t row, Entry entry) {
  if (!is_near_one_way(model, row, tuning::blind_travel)) return;
  unsettle(model, row);
  model.bodies[row].entry = entry;
  model.set_of(row).members[model.member_of(row)].marks.drop(Marks::outside);
  model.set_of(row).mark(model.member_of(row), Marks::entering);
}

void note_placed(Model& model, std::uint32_t row) {
  IslandSet& set = model.set_of(row);
  const std::uint32_t member = model.member_of(row);
  const float radius = model.bodies.radii[row];
  const Vec2 shown = model.bodies.positions[row];
  Form& form = set.bodies.form[member];

  // A body that stays where it is keeps its exact position, or repeated calls would make it creep.
  const Enclosure& enclosure = model.scenery.enclosure;
  const Vec2 exact = rounded(set.bodies.position(member));
  if (enclosure.confine(exact, radius) != shown ||
      length(shown - exact) > tuning::resting_depth * radius) {
    // What is shown has been put inside the walls with no regard for obstacles.
    const bool is_moved = enclosure.confine(exact, form.radius) != shown;
    form.anchor = slide_inside_walls(model.scenery, is_moved ? shown : exact, radius,
                                     model.bodies[row].traits.filter);
    set.bodies.shift[member].offset = {};
  }
  if (form.radius != radius) {
    float& rim_speed = set.bodies.motion[member].rim_speed;
    const float given = model.bodies[row].given_spin;
    rim_speed = (given * form.radius == rim_speed ? given : rim_speed / form.radius) * radius;
    form = {form.anchor, radius, 1 / model.bodies.mass(row)};
  }

  set.mark(member, Marks::placed);
  set.members[member].marks.drop(Marks::outside);
  mark_traits(model, row);
  unsettle(model, row);
  wake_sleepers_touching(model, row);
  model.islands.displace(model.bodies, row);
}

void disturb_near(Model& model, ObstacleId id, float duration) {
  const ObstacleRecord& obstacle = model.scenery[id];
  Islands& islands = model.islands;
  if (obstacle.sensor) return;

  const auto is_reached = [&](Place place) {
    const IslandSet& set = islands.sets[place.set];
    const Member& member = set.members[place.member];
    if (member.row == no_index || member.marks.has(Marks::placed) ||
        !meets(obstacle.filter, model.bodies[member.row].traits.filter)) {
      return false;
    }
    const FatDisc disc = set.disc_of(place.member);
    const double reach =
        disc.radius + obstacle.speed_near(precise(disc.center), disc.radius) * duration;
    if (obstacle.is_peg()) {
      return length(precise(disc.center) - precise(obstacle.peg.center)) <=
             reach + obstacle.peg.radius;
    }
    return obstacle.distance_from(precise(disc.center), 0, reach) <= reach;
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
  if (!islands.index.may_intersect(obstacle.swept)) return;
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
  if (!obstacle.one_way) return;
  model.islands.for_each_body(model.bodies, obstacle.swept, {}, [&](std::uint32_t row) {
    const float radius = model.bodies.radii[row];
    if (obstacle.distance_from(model.position(row), 0, radius) < radius) {
      model.set_of(row).members[model.member_of(row)].marks.drop(Marks::outside);
    }
  });
}

void note_changed(Model& model, LinkId id) {
  for (const CircleId end : model.links[id.index].circles) {
    if (end == CircleId{}) continue;
    const std::uint32_t row = model.bodies.row(end);
    wake(model, row);
    // Who is in the island, and whether the two collide, may have changed.
    model.islands.expire(model.bodies.places[row].set);
  }
}

}  // namespace cairn
