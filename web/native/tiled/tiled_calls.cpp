// The Tiled importer, which is a module of its own. web/src/tiled/wire.ts has the other half.
#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cairn/tiled.hpp"
#include "call.hpp"
#include "records.hpp"

namespace cairn::web {

/// A file that JavaScript has fetched, or has failed to.
struct FetchedFile {
  std::string_view path{};
  std::span<const std::byte> bytes{};
  std::optional<std::string> failure{};
};

template <>
struct Codec<tiled::Properties> {
  static std::string signature() {
    return "list({" + signatures<std::string, tiled::Value>() + "})";
  }
  static void write(Writer& out, const tiled::Properties& properties) {
    web::write(out, static_cast<std::uint32_t>(properties.size()));
    for (const auto& [name, value] : properties) {
      web::write(out, name);
      web::write(out, value);
    }
  }
};

CAIRN_RECORD(FetchedFile, path, bytes, failure);
CAIRN_ENUM(tiled::Role, none, solid, one_way, sensor, bodies);
CAIRN_RECORD(tiled::LayerRole, layer, role);
CAIRN_RECORD(tiled::Options, layers, fallback, material);

CAIRN_RECORD(tiled::Tile, gid, class_name, image, size, properties);
CAIRN_RECORD(tiled::Tileset, name, first_gid, image, tile_size, columns, margin, spacing, tiles,
             properties);
CAIRN_RECORD(tiled::Chunk, column, row, columns, rows, gids);
CAIRN_ENUM(tiled::LayerType, tiles, objects, image, group);
CAIRN_RECORD(tiled::Layer, name, path, class_name, type, role, visible, offset, image, chunks,
             properties);
CAIRN_ENUM(tiled::ObjectType, rectangle, ellipse, capsule, point, polygon, polyline, text, tile);
CAIRN_RECORD(tiled::Object, id, name, class_name, layer, type, position, center, size, angle,
             points, text, gid, visible, properties);
CAIRN_RECORD(tiled::Thing<ObstacleOptions>, options, name, layer, object, gid);
CAIRN_RECORD(tiled::Thing<BodyOptions>, options, name, layer, object, gid);
CAIRN_RECORD(tiled::Map, file, class_name, tile_size, bounds, properties, tilesets, layers, objects,
             obstacles, bodies);

namespace {

std::string_view as_text(std::span<const std::byte> bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// None for a file that is at fault. Loading it will say why.
std::vector<std::string> files_named_by(std::string_view path, std::span<const std::byte> bytes) {
  Result<std::vector<std::string>> paths = tiled::files_named_by(path, as_text(bytes));
  return paths ? std::move(paths).value() : std::vector<std::string>{};
}

Result<tiled::Map> load_map(std::string_view path, const std::vector<FetchedFile>& files,
                            const tiled::Options& options) {
  const auto read = [&](const std::string& wanted) -> Result<std::string> {
    const auto file = std::ranges::find(files, wanted, &FetchedFile::path);
    if (file == files.end()) return Error{.message = "it was not fetched"};
    if (const std::optional<std::string>& failure = file->failure) {
      return Error{.message = *failure};
    }
    return std::string(as_text(file->bytes));
  };
  return tiled::load(path, read, options);
}

}  // namespace

CAIRN_CALL(files_named_by, &files_named_by);
CAIRN_CALL(load_map, &load_map);

}  // namespace cairn::web
