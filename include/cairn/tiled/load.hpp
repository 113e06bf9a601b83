// Reading a Tiled map, and adding it to a world.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "cairn/result.hpp"
#include "cairn/tiled/map.hpp"
#include "cairn/world.hpp"

namespace cairn::tiled {

/// The most that a map may unpack to: its files, 4 bytes for each cell of each layer, and every
/// copy that it makes of a template, a property or a list of points.
inline constexpr std::size_t max_unpacked_bytes = std::size_t{256} << 20U;

/// The most obstacles and bodies that a map may give.
inline constexpr std::size_t max_things = 2'000'000;

/// How files and the command spell each `Role`.
inline constexpr std::array<std::string_view, 5> role_names{"none", "solid", "one_way", "sensor",
                                                            "bodies"};

/// Gives the bytes of a file, or an error whose message says why not. A map chooses the paths of
/// its tilesets and templates, so check them here if it comes from a stranger.
using ReadFile = std::function<Result<std::string>(const std::string& path)>;

/// The role of each layer or group that has this name or path.
struct LayerRole {
  std::string layer{};  ///< Such as "Walls" or "Castle/Walls".
  Role role{};          ///< What its contents become.
};

/// How a map's layers become things.
struct Options {
  /// The layers that count. If there are none, each layer's property "physics_role" says.
  std::vector<LayerRole> layers{};
  /// The role of every visible layer, if neither `layers` nor a property gives one to any.
  Role fallback = Role::none;
  /// Completes a material of which the properties give only a part. Make it the world's.
  Material material{};
};

/// Reads a map, as XML or as JSON, with its tilesets and templates. An error's field is the file at
/// fault, and the place in it.
Result<Map> load(std::string_view path, const ReadFile& read, const Options& options = {});

/// The paths of the tilesets and templates that a map, a tileset or a template names, as `load`
/// will ask for them. With these, a caller can fetch all files before it calls `load`.
Result<std::vector<std::string>> files_named_by(std::string_view path, std::string_view bytes);

/// The handles of a map's things in one world.
struct Placed {
  std::vector<ObstacleId> obstacles{};        ///< One for each of `Map::obstacles`.
  std::vector<BodyId> bodies{};               ///< One for each of `Map::bodies`.
  std::map<std::uint32_t, BodyId> body_of{};  ///< By the id of the object.
};

/// Adds a map's obstacles and then its bodies. If the world refuses one, the error names its layer
/// and its object or tile, and the others are removed again.
Result<Placed> add(World& world, const Map& map);

}  // namespace cairn::tiled
