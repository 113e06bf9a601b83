// Looking things up in a map, and adding it to a world.
#include "cairn/tiled/map.hpp"

#include <algorithm>
#include <tuple>

#include "cairn/tiled/load.hpp"
#include "tiled/import.hpp"
#include "tiled/tilesets.hpp"

namespace cairn::tiled {
namespace {

/// The world's refusal of a thing, reworded to say where in the map that is.
Error blamed_on(const auto& thing, const Map& map, const Error& refusal) {
  Import import;
  Place place(import, map.file);
  if (thing.layer < map.layers.size()) place = place.within(label_of(map.layers[thing.layer]));
  if (thing.object != 0) place = place.within(object_label(thing.object));
  if (thing.gid != 0) place = place.within(gid_label(thing.gid));
  place.refuse(refusal.message, refusal.code);
  return import.fault().value_or(refusal);
}

Status add_things(World& world, const Map& map, Placed& placed) {
  for (const auto& thing : map.obstacles) {
    const Result<ObstacleId> id = world.add_obstacle(thing.options);
    if (!id) return blamed_on(thing, map, id.error());
    placed.obstacles.push_back(id.value());
  }
  for (const auto& thing : map.bodies) {
    const Result<BodyId> id = world.add_body(thing.options);
    if (!id) return blamed_on(thing, map, id.error());
    placed.bodies.push_back(id.value());
    if (thing.object != 0) placed.body_of.emplace(thing.object, id.value());
  }
  return {};
}

}  // namespace

const Object* Map::object(std::uint64_t id) const {
  const auto found = std::ranges::find(objects, id, &Object::id);
  return id != 0 && found != objects.end() ? &*found : nullptr;
}

const Object* Map::object(std::string_view name) const {
  const auto found = std::ranges::find(objects, name, &Object::name);
  return found != objects.end() ? &*found : nullptr;
}

const Object* Map::referent(const Properties& holder, std::string_view name) const {
  const double id = property<double>(holder, name).value_or(0);
  return id >= 1 && id <= UINT32_MAX ? object(static_cast<std::uint64_t>(id)) : nullptr;
}

const Tile* Map::tile(std::uint32_t gid) const {
  const auto after = std::ranges::upper_bound(tilesets, gid & gid_number, {}, &Tileset::first_gid);
  return after == tilesets.begin() ? nullptr : find_tile(after[-1], gid);
}

Result<Placed> add(World& world, const Map& map) {
  Placed placed;
  const Status added = add_things(world, map, placed);
  if (added) return placed;
  for (const BodyId id : placed.bodies) std::ignore = world.remove(id);
  for (const ObstacleId id : placed.obstacles) std::ignore = world.remove(id);
  return added.error();
}

}  // namespace cairn::tiled
