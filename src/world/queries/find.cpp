// What touches a region.
#include <algorithm>

#include "extent.hpp"
#include "probes.hpp"
#include "queries/candidates.hpp"
#include "queries/finder.hpp"

namespace cairn {
namespace {

/// For a region that is no box.
Disc as_disc(const Region& region) {
  const auto* point = std::get_if<Vec2>(&region);
  return point != nullptr ? Disc{*point, 0} : *std::get_if<Disc>(&region);
}

Bounds extent(const Region& region) {
  if (const auto* box = std::get_if<Box>(&region)) return {box->min, box->max};
  return around(as_disc(region).center, as_disc(region).radius);
}

bool touches(const Convex& shape, const Region& region) {
  if (std::holds_alternative<Box>(region)) return touches(shape, extent(region));
  return touches(shape, precise(as_disc(region).center), as_disc(region).radius);
}

/// Moves the handles with these indices to `parties`, in ascending order and each once.
template <class Id>
void hand_over(std::vector<std::uint32_t>& indices, const Slots<Id>& slots,
               std::vector<Party>& parties) {
  sort_distinct(indices);
  for (const std::uint32_t index : indices) parties.push_back(Id{index, slots.generation(index)});
  indices.clear();
}

}  // namespace

std::vector<Party> Finder::find(const Region& region, const QueryFilter& filter) {
  const Surfaces& surfaces = contents_.surfaces;
  const Bounds box = extent(region);
  const auto choose_circles = [&] {
    for (const std::uint32_t index : found_) {
      const std::optional<Convex> shape = admitted_circle(contents_.circles, index, filter);
      if (shape && touches(*shape, region)) chosen_.push_back(index);
    }
  };
  const auto choose_obstacles = [&](const SpatialHash& index) {
    index.find(box, found_);
    for (const Surface surface : found_) {
      if (admits(filter, surfaces.owner(surface).filter) &&
          touches(surfaces.outline(surface), region)) {
        chosen_.push_back(surfaces.piece(surface).obstacle);
      }
    }
  };

  std::vector<Party> parties;
  chosen_.clear();
  if (filter.circles) {
    if (const SpatialHash* index = awake_.index()) {
      index->find(box, found_);
    } else {
      awake_.scan(box, found_);
    }
    choose_circles();
    contents_.islands.index().find(box, found_);
    choose_circles();
    hand_over(chosen_, contents_.circles.slots, parties);
  }
  if (filter.obstacles) choose_obstacles(surfaces.solid_index());
  if (filter.sensors) choose_obstacles(surfaces.sensor_index());
  hand_over(chosen_, surfaces.slots(), parties);
  return parties;
}

}  // namespace cairn
