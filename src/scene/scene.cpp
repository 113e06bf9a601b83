#include "scene/scene.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <string_view>
#include <utility>

#include "scene/document.hpp"
#include "scene/fields.hpp"
#include "scene/limits.hpp"
#include "scene/problem.hpp"
#include "scene/readers.hpp"

namespace cairn::scene {
namespace {

void read_version(Value value) {
  std::uint64_t version = format_version;
  value.read(version);
  if (version == 0) value.expected("a version from 1 up");
  if (version > format_version) {
    value.refuse(fmt::format("this file is version {}, newer than this program's limit of {}",
                             version, format_version),
                 ErrorCode::too_new);
  }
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

WorldOptions read_world(Fields& fields) {
  WorldOptions world;
  fields.read("gravity", world.gravity);
  fields.read("hz", world.hz);
  fields.read("sleep", world.sleep);
  world.y_down = fields.has("tiled");
  fields.read("y_down", world.y_down);
  fields.read("impact_velocity", world.impact_velocity);
  if (const auto bounds = fields.find("bounds")) {
    const WalledBounds room = read_bounds(*bounds);
    world.bounds = room.bounds;
    world.walls = room.walls;
  }
  if (const auto material = fields.find("material")) {
    world.material = world.material.with(read_material_object(*material));
  }
  return world;
}

void read_tier(Value value, Tiers& tiers, Scene& scene) {
  float& radius = tiers.radii.emplace_back();
  if (value.is_number()) return value.read(radius);
  if (!value.is_object()) {
    return value.expected(R"(a number, or an object with "shape" or "parts")");
  }
  BodyOptions outline = read_outline(value, scene.world.material);
  if (outline.shape) {
    outline.parts.push_back({*outline.shape});
    scene.tiers_of_one_shape.push_back(tiers.radii.size() - 1);
  }
  tiers.parts.resize(tiers.radii.size());
  tiers.parts.back() = std::move(outline.parts);
}

void read_merge(Value value, Scene& scene) {
  Fields fields(value);
  Tiers& tiers = scene.merge.emplace();
  if (const auto radii = fields.require("radii")) {
    radii->for_each([&](Value item) { read_tier(item, tiers, scene); });
  }
  if (const auto last = fields.find("last")) {
    constexpr Words<3> names{"bounce", "vanish", "wrap"};
    constexpr std::array fates{LastTier::bounce, LastTier::vanish, LastTier::wrap};
    tiers.last = fates[last->one_of(names).value_or(0)];
  }
  fields.read("keep_user", tiers.keep_user);
  fields.finish();
}

template <class Read, class... Context>
auto read_list(std::optional<Value> list, Read read_item, const Context&... context) {
  std::vector<decltype(read_item(*list, context...))> items;
  if (!list) return items;
  items.reserve(list->size());
  list->for_each([&](Value item) { items.push_back(read_item(item, context...)); });
  return items;
}

/// What an action adds takes the world's material as it is by then. That is known only once all are
/// read, so those that come after a change of it are read again.
std::vector<Action> read_actions(std::optional<Value> list, const Material& at_first) {
  std::vector<Action> actions = read_list(list, read_action, at_first);
  const auto changes_it = [&](const Action& action) {
    const auto* edit = std::get_if<Edit>(&action.change);
    return edit != nullptr && world_material_after(*edit, at_first) != at_first;
  };
  if (std::ranges::none_of(actions, changes_it)) return actions;

  const std::vector<Value> written = read_list(list, [](Value item) { return item; });
  if (written.size() != actions.size()) return actions;  // There is a fault.
  Material material = at_first;
  for (const std::size_t index : schedule_of(actions)) {
    if (const auto* edit = std::get_if<Edit>(&actions[index].change)) {
      material = world_material_after(*edit, material);
    } else if (material != at_first) {
      actions[index] = read_action(written[index], material);
    }
  }
  return actions;
}

std::size_t count_movables(const Scene& scene) {
  const auto spawns = std::ranges::count_if(scene.actions, [](const Action& action) {
    return std::holds_alternative<NamedCircle>(action.change) ||
           std::holds_alternative<NamedBody>(action.change);
  });
  return scene.circles.size() + scene.bodies.size() + static_cast<std::size_t>(spawns);
}

Scene read_scene(Reading& reading, const MapReader& read_map) {
  const Value root(reading, Document::root);
  Fields fields(root);
  // The version goes first, because it explains whatever else is strange about a newer file.
  if (const auto version = fields.find("version")) read_version(*version);

  Scene scene{.world = read_world(fields)};
  const Material material = scene.world.material;
  if (const auto merge = fields.find("merge")) read_merge(*merge, scene);
  scene.obstacles = read_list(fields.find("obstacles"), read_obstacle, material);
  scene.circles = read_list(fields.find("circles"), read_circle, material);
  scene.bodies = read_list(fields.find("bodies"), read_body, material);
  scene.links = read_list(fields.find("links"), read_link);
  scene.joints = read_list(fields.find("joints"), read_joint);
  scene.actions = read_actions(fields.find("actions"), material);
  const std::optional<Value> map = fields.find("tiled");
  fields.finish();

  if (map && !read_map) {
    map->refuse(
        "only the cairn command opens a scene's map; in JavaScript, use loadMap of cairn2d/tiled",
        ErrorCode::unsupported);
  }
  if (map && !reading.fault) read_map(reading, scene);
  if (count_movables(scene) > max_circles) {
    root.refuse("the scene places and spawns more than the limit of 2,000,000 circles and bodies");
  }
  return scene;
}

}  // namespace

WalledBounds read_bounds(Value value) {
  Fields fields(value);
  WalledBounds room;
  fields.require("min", room.bounds.min);
  fields.require("max", room.bounds.max);
  if (const auto open = fields.find("open")) read_sides(*open, Wall::open, room.walls);
  if (const auto stop = fields.find("stop")) read_sides(*stop, Wall::stop, room.walls);
  fields.finish();
  return room;
}

std::vector<std::size_t> schedule_of(const std::vector<Action>& actions) {
  std::vector<std::size_t> schedule(actions.size());
  std::iota(schedule.begin(), schedule.end(), std::size_t{0});
  // A heap takes far less of the WebAssembly module than `std::sort` does.
  const auto turn = [&](std::size_t i) { return std::pair(actions[i].step, i); };
  std::ranges::make_heap(schedule, {}, turn);
  std::ranges::sort_heap(schedule, {}, turn);
  return schedule;
}

bool joints_may_go(const Scene& scene) {
  const auto may_break = [](const NamedJoint& joint) {
    return joint.options.break_force || joint.options.break_torque;
  };
  const auto makes_one_that_may = [&](const Action& action) {
    if (const auto* edit = std::get_if<Edit>(&action.change)) {
      return edit->has("break_force") || edit->has("break_torque");
    }
    const auto* joint = std::get_if<NamedJoint>(&action.change);
    return joint != nullptr && may_break(*joint);
  };
  return scene.merge || std::ranges::any_of(scene.joints, may_break) ||
         std::ranges::any_of(scene.actions, makes_one_that_may);
}

Status check_file_size(std::uintmax_t bytes) {
  if (bytes <= max_file_bytes) return {};
  return problem("", fmt::format("the file is over the limit of {} MiB", max_file_bytes >> 20U));
}

Result<Scene> read(const Document& document, const MapReader& read_map) {
  Reading reading{.document = document};
  Scene scene = read_scene(reading, read_map);
  if (reading.fault) return *reading.fault;
  return scene;
}

Result<Scene> parse(std::string bytes, const MapReader& read_map) {
  if (const Status size = check_file_size(bytes.size()); !size) return size.error();
  const Result<Document> document = Document::parse(std::move(bytes));
  if (!document) return document.error();
  return read(document.value(), read_map);
}

}  // namespace cairn::scene
