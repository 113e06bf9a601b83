// What touches a region.
#include <variant>

#include "extent.hpp"
#include "probes.hpp"
#include "queries.hpp"

namespace cairn {
namespace {

/// For a region that is no box.
Disc as_disc(const Region& region) {
  const auto* point = std::get_if<Vec2>(&region);
  return point != nullptr ? Disc{*point, 0} : *std::get_if<Disc>(&region);
}

Bounds extent_of(const Region& region) {
  if (const auto* box = std::get_if<Box>(&region)) return grown({box->min, box->max}, box->radius);
  return around(as_disc(region).center, as_disc(region).radius);
}

bool touches(const Convex& shape, const Region& region) {
  if (const auto* box = std::get_if<Box>(&region)) {
    Convex fatter = shape;
    fatter.box.radius += box->radius;
    return touches(fatter, Bounds{box->min, box->max});
  }
  return touches(shape, precise(as_disc(region).center), as_disc(region).radius);
}

Probe probe_around(const Region& region) {
  const Bounds box = extent_of(region);
  const Precise2 half = (precise(box.max) - precise(box.min)) * 0.5;
  const Precise2 center = precise(box.min) + half;
  // The rectangle is rounded, and so is the tree's test.
  return {center, {}, length(half) + 1e-6 * length(center)};
}

bool touches(const BodyTable& bodies, std::uint32_t row, const Region& region) {
  if (!bodies.is_shaped(row)) {
    return touches(Convex{disc_at(bodies.positions[row], bodies.radii[row])}, region);
  }
  bool found = false;
  for_each_piece(bodies, row, probe_around(region),
                 [&](const Convex& piece) { found = found || touches(piece, region); });
  return found;
}

bool touches(const ObstacleRecord& obstacle, const Region& region) {
  const Frame frame = obstacle.frame_at(0);

  bool found = false;
  obstacle.contour().for_each_run(frame.to_local(probe_around(region)), [&](Range run) {
    for (std::uint32_t number = run.begin; number < run.end && !found; ++number) {
      const Convex piece = obstacle.contour().piece(number);
      found = touches(Convex{frame.to_world(piece.box), piece.faces}, region);
    }
  });
  return found;
}

}  // namespace

std::vector<Party> find(const Model& model, const Region& region, const QueryFilter& filter) {
  const Bounds box = extent_of(region);
  std::vector<Party> parties;
  if (filter.circles) {
    const BodyTable& bodies = model.bodies;
    model.islands.for_each_body(bodies, box, {}, [&](std::uint32_t row) {
      if (admits(filter, bodies, row) && touches(bodies, row, region)) {
        parties.emplace_back(bodies.id(row));
      }
    });
  }

  const auto try_obstacle = [&](std::uint32_t index) {
    const ObstacleId id = model.scenery.id(index);
    if (admits(filter, model.scenery[id].filter) && touches(model.scenery[id], region)) {
      parties.emplace_back(id);
    }
  };
  if (filter.obstacles) model.scenery.solids().for_each(box, {}, try_obstacle);
  if (filter.sensors) model.scenery.sensors().for_each(box, {}, try_obstacle);
  sort_distinct(parties);
  return parties;
}

}  // namespace cairn
