#include "catapult/level.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "common/level_file.hpp"
#include "embedded_file.hpp"

namespace cairn::games::catapult {

std::span<const EmbeddedFile> embedded_files();

namespace {

constexpr Material turf{.friction = 0.8F, .rolling_resistance = 0.03F};
/// How far land that reaches the map's edge goes on, so that no screen shows its end.
constexpr float hinterland = 3000;
/// A balloon bears this many times its own weight.
constexpr float balloon_lift = 7;
/// Lets what hangs from a rope stop swinging.
constexpr float hanging_drag = 0.35F;

Error fault(const tiled::Map& map, const std::string& cause) {
  return {ErrorCode::malformed, map.file, map.file + ": " + cause};
}

Error fault(const tiled::Map& map, std::uint32_t object, const std::string& cause) {
  return fault(map, (object == 0 ? "a tile" : "object " + std::to_string(object)) + ": " + cause);
}

/// The stuff of this name, among the shots or among the rest.
Result<Stuff> stuff_called(std::string_view name, bool shot) {
  std::string choices;
  for (std::size_t i = 0; i < all_traits.size(); ++i) {
    if (is_shot(static_cast<Stuff>(i)) != shot) continue;
    if (all_traits[i].name == lower_case(name)) return static_cast<Stuff>(i);
    choices += (choices.empty() ? "" : ", ") + std::string(all_traits[i].name);
  }
  return Error{.message = in_quotes(name) + " is not one of " + choices};
}

Result<std::vector<Stuff>> shots_of(const tiled::Map& map) {
  std::string list = tiled::property<std::string>(map.properties, "shots").value_or("");
  std::ranges::replace_if(list, [](char c) { return c == ',' || c == '\n' || c == '\r'; }, ' ');
  std::vector<Stuff> shots;
  for (const std::string_view word : Line{.text = list}.words()) {
    if (word.empty()) continue;
    const Result<Stuff> shot = stuff_called(word, true);
    if (!shot) return fault(map, "the shot " + shot.error().message);
    shots.push_back(shot.value());
  }
  if (shots.empty() || shots.size() > max_shots) {
    return fault(map, "the map's property \"shots\" must list 1 to " + std::to_string(max_shots) +
                          " shots, such as \"pebble pebble bomb\"");
  }
  return shots;
}

bool is_on(const tiled::Map& map, Vec2 point) {
  const auto [min, max] = map.bounds;
  return point.x > min.x && point.x < max.x && point.y > min.y && point.y < max.y;
}

/// Gives each body the stuff that its class names.
Status make_pieces(tiled::Map& map) {
  if (map.bodies.size() > max_pieces) {
    return fault(map, "there are more than " + std::to_string(max_pieces) + " bodies");
  }
  bool has_imp = false;
  for (tiled::Thing<BodyOptions>& thing : map.bodies) {
    const tiled::Object* object = map.object(thing.object);
    const Result<Stuff> stuff = stuff_called(object != nullptr ? object->class_name : "", false);
    if (!stuff) return fault(map, thing.object, "its class " + stuff.error().message);
    BodyOptions& body = thing.options;
    if (!is_on(map, body.position)) return fault(map, thing.object, "it lies outside the map");
    body.kind = static_cast<int>(stuff.value());
    body.density *= traits(stuff.value()).density;
    body.material = body.material.value_or(traits(stuff.value()).material);
    if (stuff.value() == Stuff::balloon) {
      body.gravity_scale *= -balloon_lift;
      body.drag = 2;
    }
    has_imp = has_imp || stuff.value() == Stuff::imp;
  }
  if (has_imp) return {};
  return fault(map, R"(no layer whose "physics_role" is "bodies" has an object of class "imp")");
}

Polygon outline_of(const Box& box) {
  return {{box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}};
}

void extend_land(tiled::Map& map) {
  for (tiled::Thing<ObstacleOptions>& thing : map.obstacles) {
    Shape& shape = thing.options.shape;
    if (const Box* box = std::get_if<Box>(&shape)) shape = outline_of(*box);
    Polygon* land = std::get_if<Polygon>(&shape);
    if (land == nullptr) continue;
    for (Vec2& point : land->points) {
      if (point.x <= map.bounds.min.x) point.x -= hinterland;
      if (point.x >= map.bounds.max.x) point.x += hinterland;
      if (point.y >= map.bounds.max.y) point.y += hinterland;
    }
  }
}

/// The body that a hinge's or a rope's property refers to, or none if it refers to nothing.
Result<std::optional<BodyId>> body_named(const tiled::Map& map, const tiled::Placed& placed,
                                         const tiled::Object& object, const std::string& property) {
  const auto given = object.properties.find(property);
  if (given == object.properties.end() || given->second == tiled::Value(0.0)) {
    return std::optional<BodyId>();
  }
  const tiled::Object* other = map.referent(object.properties, property);
  if (other == nullptr || !placed.body_of.contains(other->id)) {
    return fault(map, object.id, "its property \"" + property + "\" must refer to a body");
  }
  return std::optional(placed.body_of.at(other->id));
}

/// Adds a hinge or a rope.
Status rig(World& world, const tiled::Map& map, const tiled::Placed& placed,
           const tiled::Object& object) {
  const Result<std::optional<BodyId>> holds = body_named(map, placed, object, "holds");
  if (!holds) return holds.error();
  const Result<std::optional<BodyId>> to = body_named(map, placed, object, "to");
  if (!to) return to.error();
  const std::optional<BodyId> a = holds.value();
  const std::optional<BodyId> b = to.value();
  if (!a) return fault(map, object.id, "it needs the property \"holds\", which refers to a body");

  if (lower_case(object.class_name) == "hinge") {
    const Result<JointId> hinge = world.add_joint({.a = *a, .b = b, .point = object.center});
    if (!hinge) return fault(map, object.id, hinge.error().message);
  } else if (object.points.size() == 2) {
    const Vec2 end = object.points[1];
    const Result<LinkId> rope = world.add_link({.type = LinkType::rope,
                                                .a = *a,
                                                .b = b ? LinkEnd(*b) : LinkEnd(end),
                                                .a_point = object.points[0],
                                                .b_point = b ? std::optional(end) : std::nullopt});
    if (!rope) return fault(map, object.id, rope.error().message);
    return world.set_drag(*a, std::max(world.circle(*a).value().drag, hanging_drag));
  } else {
    return fault(map, object.id, "a rope must be a polyline of two points");
  }
  return {};
}

/// Takes in the objects that are neither land nor bodies.
Status furnish(Level& level, const tiled::Map& map, const tiled::Placed& placed) {
  int slings = 0;
  for (const tiled::Object& object : map.objects) {
    const std::string role = lower_case(object.class_name);
    if (role == "hinge" || role == "rope") {
      if (const Status status = rig(level.world, map, placed, object); !status) return status;
    } else if (role == "sling") {
      if (!is_on(map, object.center)) return fault(map, object.id, "it lies outside the map");
      level.sling = object.center;
      ++slings;
    } else if (role == "scenery") {
      if (object.points.size() < 3) return fault(map, object.id, "scenery must be a polygon");
      level.scenery.push_back({object.points});
    } else if (!role.empty() && map.layers[object.layer].role == tiled::Role::none) {
      return fault(map, object.id,
                   "its class " + in_quotes(object.class_name) +
                       " is not one of sling, hinge, rope, scenery, and its layer has no role");
    }
  }
  if (slings == 1) return {};
  return fault(map, "there must be one object of class \"sling\", not " + std::to_string(slings));
}

Bounds around_bodies(const tiled::Map& map) {
  Bounds all{map.bodies.front().options.position, map.bodies.front().options.position};
  for (const tiled::Thing<BodyOptions>& thing : map.bodies) {
    const Vec2 middle = thing.options.position;
    const Vec2 half = map.object(thing.object)->size / 2;
    all.min = {std::min(all.min.x, middle.x - half.x), std::min(all.min.y, middle.y - half.y)};
    all.max = {std::max(all.max.x, middle.x + half.x), std::max(all.max.y, middle.y + half.y)};
  }
  for (const tiled::Object& object : map.objects) {
    if (lower_case(object.class_name) != "rope") continue;
    for (const Vec2 end : object.points) all.min.y = std::min(all.min.y, end.y);
  }
  return all;
}

}  // namespace

Result<Level> read_level(std::string_view path, const tiled::ReadFile& read) {
  Result<tiled::Map> loaded = tiled::load(path, read, {.material = turf});
  if (!loaded) return loaded.error();
  tiled::Map& map = loaded.value();
  const Vec2 size = map.bounds.max - map.bounds.min;
  if (std::max(size.x, size.y) > max_map_size) {
    return fault(map, "the map is over " + std::to_string(max_map_size) + " pixels wide or high");
  }
  const Result<std::vector<Stuff>> shots = shots_of(map);
  if (!shots) return shots.error();
  if (const Status status = make_pieces(map); !status) return status.error();
  extend_land(map);

  Level level{
      .name = tiled::property<std::string>(map.properties, "name").value_or("Castle"),
      .hint = tiled::property<std::string>(map.properties, "hint").value_or(""),
      .night = static_cast<float>(
          std::clamp(tiled::property<double>(map.properties, "night").value_or(0), 0.0, 1.0)),
      .shots = shots.value(),
      .bounds = map.bounds,
      .castle = around_bodies(map),
      .world =
          World::create({.gravity = gravity, .material = turf, .hz = hz, .y_down = true}).value()};
  const Result<tiled::Placed> placed = tiled::add(level.world, map);
  if (!placed) return placed.error();
  if (const Status status = furnish(level, map, placed.value()); !status) return status.error();
  return level;
}

std::span<const Level> shipped_levels() {
  static const std::vector<Level> levels = [] {
    const std::span<const EmbeddedFile> files = embedded_files();
    const auto read = [&](const std::string& path) -> Result<std::string> {
      const auto file = std::ranges::find(files, path, &EmbeddedFile::name);
      if (file == files.end()) return Error{.message = "it is not in games/catapult/levels"};
      return std::string(file->bytes);
    };
    std::vector<Level> all;
    for (const EmbeddedFile& file : files) {
      if (file.name.ends_with(".tmx") || file.name.ends_with(".tmj")) {
        all.push_back(read_level(file.name, read).value());
      }
    }
    return all;
  }();
  return levels;
}

}  // namespace cairn::games::catapult
