#include "scene/scene.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include "scene/document.hpp"
#include "scene/fields.hpp"
#include "scene/limits.hpp"
#include "scene/problem.hpp"

namespace cairn::scene {
namespace {

template <std::size_t Count>
using Words = std::array<std::string_view, Count>;

void refuse_feature(Value value, std::string_view feature) {
  value.refuse(fmt::format("{} are not supported by this version of Cairn", feature));
}

void read_version(Value value) {
  std::uint64_t version = format_version;
  value.read(version);
  if (version == 0) value.expected("a version from 1 up");
  if (version > format_version) {
    value.refuse(fmt::format("this file is version {}, newer than this program's limit of {}",
                             version, format_version));
  }
}

/// Replaces those of a material's properties that the object names.
Material read_material(Fields& fields, Material material) {
  fields.read("restitution", material.restitution);
  fields.read("friction", material.friction);
  fields.read("rolling_resistance", material.rolling_resistance);
  fields.read("absorbs", material.absorbs);
  return material;
}

/// Makes each side in a list the given kind of wall.
void read_sides(Value list, Wall kind, Walls& walls) {
  constexpr Words<4> names{"left", "right", "bottom", "top"};
  constexpr std::array sides{&Walls::left, &Walls::right, &Walls::bottom, &Walls::top};
  list.for_each([&](Value item) {
    const std::optional<std::size_t> side = item.one_of(names);
    if (!side) return;
    Wall& wall = walls.*sides[*side];
    if (wall != Wall::bounce && wall != kind) item.refuse("a side cannot be both open and a stop");
    wall = kind;
  });
}

void read_bounds(Value value, WorldOptions& world) {
  Fields fields(value);
  Bounds& bounds = world.bounds.emplace();
  fields.require("min", bounds.min);
  fields.require("max", bounds.max);
  if (const auto open = fields.find("open")) read_sides(*open, Wall::open, world.walls);
  if (const auto stop = fields.find("stop")) read_sides(*stop, Wall::stop, world.walls);
  fields.finish();
}

WorldOptions read_world(Fields& fields) {
  WorldOptions world;
  fields.read("gravity", world.gravity);
  fields.read("hz", world.hz);
  fields.read("sleep", world.sleep);
  if (const auto speed = fields.find("impact_velocity")) {
    speed->read(world.impact_velocity.emplace());
  }
  if (const auto bounds = fields.find("bounds")) read_bounds(*bounds, world);
  if (const auto material = fields.find("material")) {
    Fields properties(*material);
    world.material = read_material(properties, world.material);
    properties.finish();
  }
  return world;
}

Tiers read_tiers(Value value) {
  Fields fields(value);
  Tiers tiers;
  if (const auto radii = fields.require("radii")) {
    radii->for_each([&](Value radius) { radius.read(tiers.radii.emplace_back()); });
  }
  if (const auto last = fields.find("last")) {
    constexpr Words<2> names{"bounce", "vanish"};
    constexpr std::array fates{LastTier::bounce, LastTier::vanish};
    tiers.last = fates[last->one_of(names).value_or(0)];
  }
  fields.finish();
  return tiers;
}

NamedCircle read_circle(Value value, Material material) {
  Fields fields(value);
  NamedCircle circle;
  fields.require("position", circle.options.position);
  fields.require("radius", circle.options.radius);
  fields.read("velocity", circle.options.velocity);
  fields.read("angle", circle.options.angle);
  fields.read("spin", circle.options.spin);
  fields.read("density", circle.options.density);
  fields.read("kind", circle.options.kind);
  fields.read("name", circle.name);
  circle.options.material = read_material(fields, material);
  fields.finish();
  return circle;
}

Shape read_box(Fields& fields) {
  Box box;
  fields.require("min", box.min);
  fields.require("max", box.max);
  return box;
}

Shape read_segment(Fields& fields) {
  Segment segment;
  fields.require("from", segment.from);
  fields.require("to", segment.to);
  fields.read("radius", segment.radius);
  return segment;
}

Shape read_disc(Fields& fields) {
  Disc disc;
  fields.require("center", disc.center);
  fields.require("radius", disc.radius);
  return disc;
}

Shape read_shape(Fields& fields) {
  constexpr Words<3> names{"box", "segment", "circle"};
  constexpr std::array readers{read_box, read_segment, read_disc};

  const std::optional<Value> shape = fields.require("shape");
  if (!shape) {
    // Any shape's keys are then in order, so that the missing one is what gets reported.
    for (const auto reader : readers) reader(fields);
    return {};
  }
  std::string name;
  shape->read(name);
  if (name == "polygon") refuse_feature(*shape, "polygons");
  return readers[shape->one_of(names).value_or(0)](fields);
}

void refuse_obstacle_features(Fields& fields) {
  if (const auto side = fields.find("one_way")) refuse_feature(*side, "one-way obstacles");
  if (const auto flag = fields.find("sensor")) {
    bool sensor = false;
    flag->read(sensor);
    if (sensor) refuse_feature(*flag, "sensors");
  }
}

NamedObstacle read_obstacle(Value value, Material material) {
  Fields fields(value);
  NamedObstacle obstacle;
  obstacle.options.shape = read_shape(fields);
  fields.read("velocity", obstacle.options.velocity);
  fields.read("spin", obstacle.options.spin);
  fields.read("name", obstacle.name);
  obstacle.options.material = read_material(fields, material);
  refuse_obstacle_features(fields);
  fields.finish();
  return obstacle;
}

Action read_action(Value value, Material material) {
  Fields fields(value);
  Action action;
  fields.require("step", action.step);
  const std::optional<Value> spawn = fields.find("spawn");
  const std::optional<Value> remove = fields.find("remove");
  fields.finish();

  if (spawn && !remove) {
    action.change = read_circle(*spawn, material);
  } else if (remove && !spawn) {
    remove->read(action.change.emplace<Removal>().name);
  } else {
    value.refuse(R"(expected exactly one of "spawn" and "remove")");
  }
  return action;
}

template <class Item>
std::vector<Item> read_list(std::optional<Value> list, Item (*read_item)(Value, Material),
                            Material material) {
  std::vector<Item> items;
  if (!list) return items;
  items.reserve(list->size());
  list->for_each([&](Value item) { items.push_back(read_item(item, material)); });
  return items;
}

std::size_t count_circles(const Scene& scene) {
  const auto spawns = std::ranges::count_if(scene.actions, [](const Action& action) {
    return std::holds_alternative<NamedCircle>(action.change);
  });
  return scene.circles.size() + static_cast<std::size_t>(spawns);
}

Scene read_scene(Value root) {
  Fields fields(root);
  // The version goes first, because it explains whatever else is strange about a newer file.
  if (const auto version = fields.find("version")) read_version(*version);

  Scene scene{.world = read_world(fields)};
  const Material material = scene.world.material;
  if (const auto merge = fields.find("merge")) scene.merge = read_tiers(*merge);
  scene.obstacles = read_list(fields.find("obstacles"), read_obstacle, material);
  scene.circles = read_list(fields.find("circles"), read_circle, material);
  scene.actions = read_list(fields.find("actions"), read_action, material);
  if (const auto links = fields.find("links"); links && links->size() > 0) {
    refuse_feature(*links, "links");
  }
  fields.finish();

  if (count_circles(scene) > max_circles) {
    root.refuse("the scene places and spawns more than the limit of 2,000,000 circles");
  }
  return scene;
}

}  // namespace

Status check_file_size(std::uintmax_t bytes) {
  if (bytes <= max_file_bytes) return {};
  return problem("", fmt::format("the file is over the limit of {} MiB", max_file_bytes >> 20U));
}

Result<Scene> parse(std::string bytes) {
  if (const Status size = check_file_size(bytes.size()); !size) return size.error();
  Result<Document> document = Document::parse(std::move(bytes));
  if (!document) return document.error();

  Reading reading{.document = std::move(document).value()};
  Scene scene = read_scene(Value(reading, Document::root));
  if (reading.fault) return *reading.fault;
  return scene;
}

}  // namespace cairn::scene
