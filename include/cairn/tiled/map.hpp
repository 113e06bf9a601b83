// What a Tiled map holds, as plain data. Lengths are the map's pixels, and y points down.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "cairn/body.hpp"
#include "cairn/math.hpp"
#include "cairn/obstacle.hpp"

namespace cairn::tiled {

/// What the contents of a layer become in a world.
enum class Role : std::uint8_t {
  none,     ///< Nothing. The game can still read them.
  solid,    ///< Obstacles.
  one_way,  ///< Obstacles that are solid only from above.
  sensor,   ///< Obstacles that stop nothing, and tell what enters them.
  bodies,   ///< One body for each tile or object.
};

/// The value of a custom property. A reference to an object is that object's id, a colour is text
/// such as "#ff00aa00", and a file is its path from where the map's own path starts.
using Value = std::variant<bool, double, std::string>;

/// Custom properties by name. The members of a class are "outer.inner", and the items of a list
/// "outer.0", "outer.1" and so on.
using Properties = std::map<std::string, Value, std::less<>>;

/// A property, if it is there and is a `T`: a `bool`, a `double` or a `std::string`.
template <class T>
std::optional<T> property(const Properties& properties, std::string_view name) {
  const auto found = properties.find(name);
  const T* value = found == properties.end() ? nullptr : std::get_if<T>(&found->second);
  return value != nullptr ? std::optional(*value) : std::nullopt;
}

/// A gid is a tile's number in the whole map, or 0 for no tile. These bits above it say how the
/// tile is shown. The diagonal flip, which swaps x and y, comes first.
inline constexpr std::uint32_t flipped_horizontally = 0x8000'0000;
inline constexpr std::uint32_t flipped_vertically = 0x4000'0000;
inline constexpr std::uint32_t flipped_diagonally = 0x2000'0000;
/// The bits of a gid that hold the number.
inline constexpr std::uint32_t gid_number = 0x0FFF'FFFF;

/// A tile of which its tileset has something to say.
struct Tile {
  std::uint32_t gid = 0;     ///< With no flips.
  std::string class_name{};  ///< Its class, which older editors call its type.
  std::string image{};       ///< The path of its own image, in a collection of images.
  Vec2 size{};               ///< That of its image.
  Properties properties{};   ///< Without those of its tileset.
};

/// A set of tiles. Cairn reads no images.
struct Tileset {
  std::string name{};           ///< As in the editor.
  std::uint32_t first_gid = 0;  ///< That of its first tile.
  std::string image{};          ///< The path of the sheet that its tiles are cut from, if any.
  Vec2 tile_size{};             ///< In that sheet.
  std::uint32_t columns = 0;    ///< Likewise.
  float margin = 0;             ///< Around the sheet.
  float spacing = 0;            ///< Between its tiles.
  std::vector<Tile> tiles{};    ///< In the order of their gids.
  Properties properties{};      ///< Its own.
};

/// A rectangle of a tile layer's cells. A layer has one, or in an infinite map any number.
struct Chunk {
  std::int32_t column = 0;            ///< Of its first cell.
  std::int32_t row = 0;               ///< Likewise.
  std::uint32_t columns = 0;          ///< Its width in cells.
  std::uint32_t rows = 0;             ///< Its height.
  std::vector<std::uint32_t> gids{};  ///< Row by row, from the top.
};

/// What a layer holds.
enum class LayerType : std::uint8_t { tiles, objects, image, group };

/// A layer, with or without a role.
struct Layer {
  std::string name{};           ///< As in the editor.
  std::string path{};           ///< With the names of the groups around it: "Castle/Walls".
  std::string class_name{};     ///< As in the editor.
  LayerType type{};             ///< What it holds.
  Role role{};                  ///< The one that it was given, or else its group's.
  bool visible = true;          ///< False in a hidden group too. A role counts all the same.
  Vec2 offset{};                ///< Its own and that of its groups together.
  std::string image{};          ///< The path of an image layer's image.
  std::vector<Chunk> chunks{};  ///< The cells of a tile layer.
  Properties properties{};      ///< Its own.
};

/// Which of the editor's tools made an object.
enum class ObjectType : std::uint8_t {
  rectangle,
  ellipse,
  capsule,
  point,
  polygon,
  polyline,
  text,
  tile
};

/// An object, with what it takes from its template and its tile. Its places are in the map, with
/// its layer's offset and its own rotation applied.
struct Object {
  std::uint32_t id = 0;        ///< As in the editor.
  std::string name{};          ///< Likewise. Several objects may have the same.
  std::string class_name{};    ///< Its class, which older editors call its type.
  std::uint32_t layer = 0;     ///< An index into `Map::layers`.
  ObjectType type{};           ///< What it is.
  Vec2 position{};             ///< The editor's x and y, about which it is turned.
  Vec2 center{};               ///< Of the rectangle around it. Its body has its origin here.
  Vec2 size{};                 ///< Of that rectangle, which turns with it.
  float angle = 0;             ///< Radians, from +x towards +y: clockwise in the editor.
  std::vector<Vec2> points{};  ///< Those of a polygon or a polyline.
  std::string text{};          ///< That of a text.
  std::uint32_t gid = 0;       ///< That of a tile, with its flips.
  bool visible = true;         ///< Its own setting. It takes its layer's role all the same.
  Properties properties{};     ///< Its own, over its template's, over its tile's.
};

/// Something to add to a world, and where in the map it comes from.
template <class ThingOptions>
struct Thing {
  ThingOptions options{};    ///< Its `user` is its object's id, unless a property gives another.
  std::string name{};        ///< That of its object, or else the property "name".
  std::uint32_t layer = 0;   ///< An index into `Map::layers`.
  std::uint32_t object = 0;  ///< The id of its object, or 0 in a tile layer.
  std::uint32_t gid = 0;     ///< That of its tile, or of the first of those that it joins.
};

/// A map that has been read. Each list is in the map's order.
struct Map {
  std::string file{};                               ///< The path that it was read from.
  std::string class_name{};                         ///< As in the editor.
  Vec2 tile_size{};                                 ///< That of a cell.
  Bounds bounds{};                                  ///< Around its cells, with no layer's offset.
  Properties properties{};                          ///< Its own.
  std::vector<Tileset> tilesets{};                  ///< In the order of their gids.
  std::vector<Layer> layers{};                      ///< A group comes before what is in it.
  std::vector<Object> objects{};                    ///< Of all layers.
  std::vector<Thing<ObstacleOptions>> obstacles{};  ///< What the layers with a role give.
  std::vector<Thing<BodyOptions>> bodies{};         ///< Likewise.

  /// The object that has this id, or null.
  [[nodiscard]] const Object* object(std::uint64_t id) const;
  /// The first object that has this name, or null.
  [[nodiscard]] const Object* object(std::string_view name) const;
  /// The object that a property refers to, or null.
  [[nodiscard]] const Object* referent(const Properties& holder, std::string_view name) const;
  /// The tile that has this gid, or null if its tileset says nothing of it.
  [[nodiscard]] const Tile* tile(std::uint32_t gid) const;
};

}  // namespace cairn::tiled
