#include "pacing.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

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
    census.rate = std::max(
        census.rate, rate_for_turning(obstacle, precise(disc.center), entrants[number].radius));
  }
}

/// A driven obstacle never yields. More substeps make no room in its crush: they only wind it
/// tighter.
float useful_rate(const Model& model, const Entrants& entrants,
                  std::span<const std::uint32_t> group, const Census& census) {
  double softest = 0;
  for (const std::uint32_t number : group) {
    softest =
        std::max<double>(softest, entrants[number].inverse_mass / double{entrants[number].radius});
  }
  const double force =
      2.0 * census.mass * (length(model.settings.gravity) + census.stirring / tuning::shoving_time);
  // Between two of the softest circles, the reduced mass is half of either.
  const double depth = allowance_for(2 * size32(group)).depth;
  return static_cast<float>(std::min<double>(
      std::sqrt(2 * force * softest / (tuning::stiffness * depth)), tuning::highest_rate));
}

void inherit(const Island& old, Island& island) {
  if (old.pace.substeps > island.pace.substeps) island.pace = old.pace;
  if (old.has_slack && !island.has_slack) island.patience = old.patience;
  island.need = std::max(island.need, old.need);
  island.has_slack = island.has_slack || old.has_slack;
  island.notable = true;
}

/// Flight is exact at any pace, so a body that is near nothing needs hardly any.
bool flies(const Model& model, const Entrants& entrants, std::uint32_t number) {
  const Entrant& entrant = entrants[number];
  bool is_near = !entrants.patches(number).empty() || entrant.marks.has(Marks::watchful);
  model.scenery.enclosure.for_each_wall(
      around(entrants.disc(number).center, entrants.disc(number).radius),
      [&](Side) { is_near = true; });
  return !is_near && entrant.margin < tuning::widest_margin * entrant.radius;
}

}  // namespace

Island found_island(const Model& model, const Entrants& entrants,
                    std::span<const std::uint32_t> group) {
  Island island;
  Census& census = island.census;
  census.smallest_radius = std::numeric_limits<float>::max();
  float travel = 0;  // In radii a second.
  const bool any_driven = !model.scenery.driven().empty();
  const Island* latest = nullptr;
  for (const std::uint32_t number : group) {
    const Entrant& entrant = entrants[number];
    census.mass += 1 / entrant.inverse_mass;
    census.smallest_radius = std::min(census.smallest_radius, entrant.radius);
    census.top_speed = std::max(census.top_speed, entrant.speed);
    travel += entrant.speed / entrant.radius;
    if (any_driven) count_obstacles(model.scenery, entrants, number, census);
    if (!model.links.empty() && model.links.first_of(model.bodies.id(entrant.row)) != no_index) {
      census.has_links = true;
    }
    if (!entrant.remembers) continue;
    const IslandSet& set = model.islands.sets[entrant.origin.set];
    const Island* old =
        set.islands.size() == 1 ? set.islands.data() : &set.island_of(entrant.origin.member);
    if (std::exchange(latest, old) != old) inherit(*old, island);
  }

  census.flies = group.size() == 1 && !census.has_links && flies(model, entrants, group[0]);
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

void Demands::add_links(const Model& model, const Island& island, std::uint32_t a) {
  const BodyTable& bodies = model.bodies;
  const float substep_duration =
      model.settings.step_duration / static_cast<float>(island.pace.substeps);
  model.links.for_each_of(bodies.id(a), [&](std::uint32_t index) {
    const LinkRecord& link = model.links[index];
    if (link.circles[0] != bodies.id(a)) return;
    LinkSpan span{precise(link.point) - model.position(a), precise(-model.velocity(a)),
                  1.0 / bodies.mass(a), bodies.radii[a]};
    if (!link.is_fixed()) {
      const std::uint32_t b = bodies.row(link.circles[1]);
      span = {model.position(b) - model.position(a), span.parting + precise(model.velocity(b)),
              span.inverse_mass + 1.0 / bodies.mass(b), std::min(span.radius, bodies.radii[b])};
    }
    rate = std::max(rate, rate_for(link.state, span, substep_duration));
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

void decide_pace(const Model& model, IslandSet& set) {
  Island& island = set.islands[0];
  Demands demands(model);
  if (set.marks.has(Marks::influenced) || island.census.has_links) {
    for (const Member& member : set.members) demands.add(model, island, member.row, member.marks);
  }
  decide_pace(island, demands, model.settings.step_duration);
}

}  // namespace cairn
