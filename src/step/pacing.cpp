#include "pacing.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "joint_views.hpp"
#include "tie.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

/// A turning face gains on a circle at an arm d with an acceleration of up to 2ω²d, which the
/// contact must bear within its depth from the first substep on.
float rate_for_turning(const ObstacleRecord& obstacle, Precise2 center, float radius) {
  const double arm =
      std::min(obstacle.figure->arm, length(center - obstacle.pose.position) + radius);
  return std::abs(obstacle.spin) *
         static_cast<float>(
             std::sqrt(2 * arm / (tuning::stiffness * tuning::resting_depth * radius)));
}

void count_obstacles(const Scenery& scenery, const Entrants& entrants, std::uint32_t number,
                     Census& census) {
  const FatDisc& disc = entrants.disc(number);
  for (const Patch& patch : entrants.patches(number)) {
    const ObstacleRecord& obstacle = scenery[patch.surface];
    if (!obstacle.driven()) continue;
    census.stirring =
        std::max(census.stirring,
                 static_cast<float>(obstacle.speed_near(precise(disc.center), disc.radius)));
    census.rate = std::max(census.rate,
                           rate_for_turning(obstacle, precise(disc.center), entrants[number].size));
  }
}

/// A driven obstacle never yields. More substeps make no room in its crush: they only wind it
/// tighter.
float useful_rate(const Model& model, const Entrants& entrants,
                  std::span<const std::uint32_t> group, const Census& census) {
  double softest = 0;
  for (const std::uint32_t number : group) {
    softest =
        std::max<double>(softest, entrants[number].inverse_mass / double{entrants[number].size});
  }
  const double force =
      2.0 * census.mass * (length(model.settings.gravity) + census.stirring / tuning::shoving_time);
  // Between two of the softest circles, the reduced mass is half of either.
  const double depth = allowance_for(2 * size32(group)).depth;
  return static_cast<float>(std::min<double>(
      std::sqrt(2 * force * softest / (tuning::stiffness * depth)), tuning::highest_rate));
}

float speed_by_turning(const Model& model, const Entrant& entrant) {
  const auto [set, member] = entrant.origin;
  const Solid& solid = *model.islands.sets[set].shaped.postures[member].solid;
  return std::abs(model.islands.sets[set].bodies.motion[member].rim_speed) *
         (solid.arm / solid.reach);
}

/// The sum of their speeds, each in its own sizes a second, and weighted by what it asks of a pace.
float travel_among_shapes(const Model& model, const Entrants& entrants,
                          std::span<const std::uint32_t> group) {
  float travel = 0;
  for (const std::uint32_t number : group) {
    const Entrant& entrant = entrants[number];
    travel += entrant.marks.has(Marks::shaped)
                  ? (entrant.speed + speed_by_turning(model, entrant)) /
                        (tuning::shaped_travel * entrant.size)
                  : entrant.speed / entrant.size;
  }
  return travel;
}

void inherit(const Island& old, Island& island) {
  if (old.pace.substeps > island.pace.substeps) island.pace = old.pace;
  if (old.has_slack && !island.has_slack) island.patience = old.patience;
  island.need = std::max(island.need, old.need);
  island.has_slack = island.has_slack || old.has_slack;
  island.notable = true;
}

/// In a stack that has just been built, load passes up by about a body in each substep, and the top
/// falls until it arrives. Returns the substeps that keep that fall small enough to be lifted.
float need_of_new_stack(const Model& model, const Entrants& entrants,
                        std::span<const std::uint32_t> group) {
  const Precise2 gravity = precise(model.settings.gravity);
  double low = std::numeric_limits<double>::infinity();
  double high = -low;
  double sizes = 0;
  double loose = 0;  // Joints pass a load on at once.
  for (const std::uint32_t number : group) {
    loose += entrants[number].has_joints ? 0 : 1;
    const double potential = dot(precise(entrants.disc(number).center), gravity);
    low = std::min(low, potential);
    high = std::max(high, potential);
    sizes += entrants[number].size;
  }
  if (high == low) return 0;
  const auto count = static_cast<double>(group.size());
  const double storeys = std::min(loose, (high - low) / length(gravity) / (2 * sizes / count));
  const double time = std::sqrt(2 * tuning::liftable_slack * sizes / count / length(gravity));
  const float duration = model.settings.step_duration;
  return static_cast<float>(std::min<double>(most_substeps(duration), storeys / time * duration));
}

/// Flight is exact at any pace, so a body that is near nothing needs hardly any.
bool flies(const Model& model, const Entrants& entrants, std::uint32_t number) {
  const Entrant& entrant = entrants[number];
  const bool is_near = entrants.by_scenery()[number] != 0 || entrant.marks.has(Marks::watchful);
  const auto [set, member] = entrant.origin;
  return !is_near && entrant.margin <
                         tuning::widest_margin * model.islands.sets[set].bodies.form[member].radius;
}

}  // namespace

Island found_island(const Model& model, const Entrants& entrants,
                    std::span<const std::uint32_t> group) {
  Island island;
  Census& census = island.census;
  float mass = 0;
  float smallest = std::numeric_limits<float>::max();
  float top_speed = 0;
  float travel = 0;  // In radii a second.
  bool has_joints = false;
  Marks marks;
  std::uint32_t known_set = no_index;  // One whose only island has been inherited from.
  for (const std::uint32_t number : group) {
    const Entrant& entrant = entrants[number];
    mass += 1 / entrant.inverse_mass;
    smallest = std::min(entrant.size, smallest);
    top_speed = std::max(top_speed, entrant.speed);
    travel += entrant.speed / entrant.size;
    has_joints |= entrant.has_joints;
    marks.add(entrant.marks.bits);
    if (!entrant.remembers || entrant.origin.set == known_set) continue;
    const IslandSet& set = model.islands.sets[entrant.origin.set];
    inherit(set.island_of(entrant.origin.member), island);
    if (set.islands.size() == 1) known_set = entrant.origin.set;
  }
  census = {
      .mass = mass, .smallest_radius = smallest, .top_speed = top_speed, .has_joints = has_joints};
  if (!model.scenery.driven().empty()) {
    const std::span by_scenery = entrants.by_scenery();
    for (const std::uint32_t number : group) {
      if (by_scenery[number] != 0) count_obstacles(model.scenery, entrants, number, census);
    }
  }
  if (marks.has(Marks::shaped)) travel = travel_among_shapes(model, entrants, group);

  if (marks.has(Marks::shaped) && marks.has(Marks::placed) && !island.notable) {
    island.need = need_of_new_stack(model, entrants, group);
  }
  census.flies = group.size() == 1 && !census.has_joints && flies(model, entrants, group[0]);
  const float for_travel = census.flies ? 0 : travel / static_cast<float>(group.size() + 1);
  census.rate =
      std::min(tuning::highest_rate,
               std::max(census.rate, std::min(tuning::highest_rate_for_speed, for_travel)));
  census.mass = std::min(std::numeric_limits<float>::max(), census.mass);
  census.stirring = std::min(std::numeric_limits<float>::max(), census.stirring);
  if (census.stirring == 0) return island;

  census.useful_rate = useful_rate(model, entrants, group, census);
  for (const std::uint32_t number : group) {
    const auto [set, member] = entrants[number].origin;
    census.top_speed = std::max(census.top_speed,
                                std::abs(model.islands.sets[set].bodies.motion[member].rim_speed));
  }
  return island;
}

void Demands::add_influences(const Model& model, std::uint32_t row) {
  const Vec2 acceleration = model.acceleration(row);
  const float for_drag = 2 * model.bodies[row].traits.drag / tuning::longest_turn;
  strongest = std::max(strongest, dot(acceleration, acceleration));
  rate = std::max(rate, std::min(for_drag, tuning::highest_rate_for_speed));
}

void Demands::add_fields(const Model& model, std::uint32_t row) {
  fields_.clear();
  list_fields(model, row, fields_);
  if (fields_.empty()) return;
  const Ambience ambience = ambience_of(model, row, model.collider(row), fields_, 0);
  const Precise2 acceleration = precise(model.acceleration(row)) + ambience.acceleration;
  const double squared = dot(acceleration, acceleration);
  strongest = std::max(strongest, static_cast<float>(std::min<double>(squared, 1e36)));
  rate = std::max(rate, static_cast<float>(std::min<double>(ambience.rate, tuning::highest_rate)));
}

void Demands::add_joints(const Model& model, std::uint32_t row) {
  const BodyTable& bodies = model.bodies;
  const BodyId own = bodies.id(row);
  if (model.joints.first_of(own) == no_index) return;
  const auto end_at = [&](std::uint32_t at) -> TieEnd {
    const Vec2 velocity = model.velocity(at);
    return {{}, {velocity.x, velocity.y, model.spin(at)}, bodies.thickness(at)};
  };
  TieEnd a = end_at(row);
  model.joints.for_each_of(own, [&](std::uint32_t index) {
    const JointRecord& joint = model.joints[index];
    if (joint.bodies[0] != own) return;
    TieEnd b = joint.is_fixed() ? TieEnd{} : end_at(bodies.row(joint.bodies[1]));
    if (joint.state.plan.is_link()) {
      a.placement = placement_of(bodies, own);
      b.placement = placement_of(bodies, joint.bodies[1]);
    }
    rate = std::max(rate, rate_for(joint.state.plan, a, b));
  });
}

void decide_pace(Island& island, const Demands& demands, float step_duration) {
  const Census& census = island.census;
  const float sag =
      (census.flies ? tuning::liftable_slack : tuning::negligible) * census.smallest_radius;
  const float for_sag = demands.strongest == 0 ? 0 : std::sqrt(std::sqrt(demands.strongest) / sag);
  const float for_load =
      census.stirring > 0 ? std::min(island.need, census.useful_rate * step_duration) : island.need;
  if (!island.notable) island.pace = {};  // With no load, a change of pace disturbs nothing.
  island.pace.decide(for_load, std::max({0.0F, for_sag, census.rate, demands.rate}) * step_duration,
                     step_duration);
}

void decide_pace(const Model& model, IslandSet& set, NearFields& fields) {
  Island& island = set.islands[0];
  Demands demands(model, fields);
  if (Demands::may_be_any(model, island, set.marks)) {
    for (const Member& member : set.members) demands.add(model, island, member.row, member.marks);
  }
  decide_pace(island, demands, model.settings.step_duration);
}

}  // namespace cairn
