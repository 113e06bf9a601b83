#include "cairn/tiled/load.hpp"

#include <utility>

#include "tiled/cells.hpp"
#include "tiled/drawing.hpp"
#include "tiled/files.hpp"
#include "tiled/layers.hpp"
#include "tiled/object_layer.hpp"
#include "tiled/properties.hpp"
#include "tiled/tile_layer.hpp"
#include "tiled/tilesets.hpp"
#include "tiled/traits.hpp"

namespace cairn::tiled {
namespace {

Map read_header(const Node& root, std::string_view path) {
  if (const std::string_view orientation = root.text("orientation", "orthogonal");
      orientation != "orthogonal") {
    root.place().refuse(
        "the orientation " + in_quotes(orientation) + R"( is not supported, only "orthogonal")",
        ErrorCode::unsupported);
  }
  root.require({"tilewidth", "tileheight"});
  for (const std::string_view key : {"tilewidth", "tileheight"}) {
    if (root.count(key) == 0) root.expected(key, "a whole number from 1 up");
  }
  return {.file = std::string(path),
          .class_name = std::string(root.text("class")),
          .tile_size = rounded(root.point("tilewidth", "tileheight")),
          .properties = read_properties(root)};
}

/// Around the map's cells, which in an infinite map are those of its chunks.
Bounds bounds_of(const Node& root, const Map& map) {
  std::vector<Point> corners;
  if (!root.flag("infinite")) corners = {{}, root.point("width", "height")};
  for (const Layer& layer : map.layers) {
    for (const Chunk& chunk : layer.chunks) {
      const Point first{static_cast<double>(chunk.column), static_cast<double>(chunk.row)};
      corners.push_back(first);
      corners.push_back(first +
                        Point{static_cast<double>(chunk.columns), static_cast<double>(chunk.rows)});
    }
  }
  const Extent cells = Extent::around(corners);
  return {rounded(cells.min * widened(map.tile_size)), rounded(cells.max * widened(map.tile_size))};
}

/// What a layer passes on to its contents: the properties of its groups, and then its own.
Traits traits_of(const std::vector<LayerEntry>& entries, std::size_t index,
                 const Options& options) {
  const auto& [layer, node, group] = entries[index];
  const Traits outer =
      group ? traits_of(entries, *group, options) : Traits{.material = options.material};
  Traits traits = outer.with(layer.properties, node.place());
  traits.role = layer.role;
  return traits;
}

Map read_map(const File& file, const Files& files, const Options& options) {
  const Node root = file.root();
  Map map = read_header(root, file.path);
  const std::vector<LayerEntry> entries = list_layers(root, options);

  DrawingReader drawings(files);
  Tilesets tilesets(files, drawings);
  for (const Tree& entry : root.list("tilesets")) tilesets.add(root.at(entry));

  for (std::uint32_t index = 0; index < entries.size() && !file.place.failed(); ++index) {
    const Node& node = entries[index].node;
    Layer& layer = map.layers.emplace_back(entries[index].layer);
    // The properties of a layer that does not count are all the game's.
    const Traits traits = layer.role == Role::none ? Traits{} : traits_of(entries, index, options);
    if (layer.type == LayerType::tiles) layer.chunks = read_chunks(node, root);
    if (layer.role != Role::none) add_tiles(index, traits, tilesets, map, node.place());
    for (const Tree& tree : node.list("objects")) {
      const Node object = node.at(tree).called(object_label(node.at(tree).count("id")));
      Drawing drawing = drawings.read(object);
      drawing.position = drawing.position + widened(layer.offset);
      drawing.gid = tilesets.gid_of(drawing, object.place());
      if (!object.place().afford(sizeof(Object))) break;
      add_object(std::move(drawing), index, traits, tilesets, map, object.place());
    }
  }
  map.tilesets = std::move(tilesets).finish();
  map.bounds = bounds_of(root, map);
  return map;
}

}  // namespace

Result<Map> load(std::string_view path, const ReadFile& read, const Options& options) {
  Import import;
  const Files files(import, read);
  Map map = read_map(files.open(std::string(path), "map", Place(import, path)), files, options);
  if (const std::optional<Error>& fault = import.fault()) return *fault;
  return map;
}

}  // namespace cairn::tiled
