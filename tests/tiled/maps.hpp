// Small maps, written in place.
#pragma once

#include <gmock/gmock.h>

#include <map>
#include <ostream>
#include <string>
#include <vector>

#include "cairn/tiled.hpp"
#include "support/matchers.hpp"

namespace cairn {

inline void PrintTo(const Box& box, std::ostream* out) { *out << box.min << " to " << box.max; }

}  // namespace cairn

namespace cairn::tiled {

using cairn::test::is_near;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Pair;
using testing::SizeIs;
using testing::UnorderedElementsAre;

using Folder = std::map<std::string, std::string>;

inline Result<Map> load_from(const Folder& folder, const std::string& path,
                             const Options& options = {.fallback = Role::solid}) {
  const auto read = [&](const std::string& wanted) -> Result<std::string> {
    if (!folder.contains(wanted)) return Error{.message = "it is not there"};
    return folder.at(wanted);
  };
  return load(path, read, options);
}

/// Gid 1 is full. 2 is a triangle in the top left corner, 8 wide and 4 high. 3 is a plank along the
/// top, 4 is a slope that rises to the right, and 5 is full and has a property.
inline constexpr const char* usual_tileset = R"(
  <tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="6">
    <tile id="1"><objectgroup><object><polygon points="0,0 8,0 0,4"/></object></objectgroup></tile>
    <tile id="2"><objectgroup><object width="16" height="4"/></objectgroup></tile>
    <tile id="3"><objectgroup><object y="16"><polygon points="0,0 16,-16 16,0"/></object></objectgroup></tile>
    <tile id="4"><properties><property name="hurts" type="bool" value="true"/></properties></tile>
  </tileset>)";

/// A map of cells 16 pixels square.
inline std::string tmx(const std::string& layers, const std::string& tilesets = usual_tileset) {
  return R"(<map orientation="orthogonal" tilewidth="16" tileheight="16">)" + tilesets + layers +
         "</map>";
}

/// A layer called "L".
inline std::string layer_of(std::size_t columns, const std::vector<std::uint32_t>& gids,
                            const std::string& inside = "") {
  std::string csv;
  for (const std::uint32_t gid : gids) csv += (csv.empty() ? "" : ",") + std::to_string(gid);
  return "<layer name='L' width='" + std::to_string(columns) + "' height='" +
         std::to_string(gids.size() / columns) + "'>" + inside + "<data encoding='csv'>" + csv +
         "</data></layer>";
}

/// A layer called "O".
inline std::string objects_of(const std::string& objects) {
  return "<objectgroup name='O'>" + objects + "</objectgroup>";
}

inline std::string with(const std::string& name, const std::string& value,
                        const std::string& type = "string") {
  return "<properties><property name='" + name + "' type='" + type + "' value='" + value +
         "'/></properties>";
}

inline Map map_of(const std::string& text, const Options& options = {.fallback = Role::solid}) {
  return load_from({{"m.tmx", text}}, "m.tmx", options).value();
}

inline std::vector<Box> boxes_of(const Map& map) {
  std::vector<Box> boxes;
  boxes.reserve(map.obstacles.size());
  for (const auto& thing : map.obstacles) boxes.push_back(std::get<Box>(thing.options.shape));
  return boxes;
}

inline std::vector<Vec2> corners_of(const Map& map, std::size_t index = 0) {
  return std::get<Polygon>(map.obstacles.at(index).options.shape).points;
}

inline World world_of(const Map& map) {
  World world = World::create({.gravity = {0, 1000}, .y_down = true}).value();
  add(world, map).value();
  return world;
}

}  // namespace cairn::tiled
