#include "tiled/tilesets.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "tiled/cells.hpp"
#include "tiled/outline.hpp"
#include "tiled/properties.hpp"

namespace cairn::tiled {
namespace {

Point read_anchor(const Node& tileset) {
  constexpr std::array<std::string_view, 10> names{
      "unspecified", "topleft", "top",        "topright", "left",
      "center",      "right",   "bottomleft", "bottom",   "bottomright"};
  constexpr std::array<Point, 10> anchors{
      {{0, 1}, {0, 0}, {0.5, 0}, {1, 0}, {0, 0.5}, {0.5, 0.5}, {1, 0.5}, {0, 1}, {0.5, 1}, {1, 1}}};
  return anchors[tileset.one_of("objectalignment", names)];
}

/// Before Tiled 1.2, JSON had the tiles in records, with their ids for keys.
std::span<const Tree> keyed_tiles(const Node& tileset, std::string_view key) {
  const Tree* tiles = tileset.find(key);
  if (tiles == nullptr || tiles->as<Tree::Record>() == nullptr) return {};
  return tiles->children;
}

/// Sorts the tiles, and moves in the properties that old JSON keeps apart from them.
void complete_tiles(const Node& node, Tileset& tileset) {
  std::map<std::uint32_t, Tile> tiles;
  for (Tile& tile : tileset.tiles) tiles[tile.gid] = std::move(tile);
  for (const Tree& values : keyed_tiles(node, "tileproperties")) {
    const std::uint32_t gid = tileset.first_gid + gid_in(values.key).value_or(0);
    Tile& tile = tiles.try_emplace(gid, Tile{.gid = gid, .size = tileset.tile_size}).first->second;
    const Tree owner{.children = {{"properties", Tree::Record{}, values.children}}};
    tile.properties = read_properties(node.at(owner));
  }
  tileset.tiles.clear();
  for (auto& [gid, tile] : tiles) tileset.tiles.push_back(std::move(tile));
}

}  // namespace

// ---- One tile

Point TileView::as_flipped(Point extent) const {
  return (gid & flipped_diagonally) != 0 ? Point{extent.y, extent.x} : extent;
}

Point TileView::scale_in(Point box) const {
  const Point scale = as_flipped(box) / size;
  const double least = std::min(scale.x, scale.y);
  return sheet->keeps_aspect ? Point{least, least} : scale;
}

Point TileView::offset_in(Point box) const { return sheet->offset * scale_in(box); }

Affine TileView::onto(Point box) const {
  const Affine swap = (gid & flipped_diagonally) != 0 ? Affine{{0, 1}, {1, 0}} : Affine{};
  const Affine mirror = Affine::scale({(gid & flipped_horizontally) != 0 ? -1.0 : 1.0,
                                       (gid & flipped_vertically) != 0 ? -1.0 : 1.0});
  return Affine::shift(box * 0.5 + offset_in(box)) * mirror * swap * Affine::scale(scale_in(box)) *
         Affine::shift(size * -0.5);
}

Extent TileView::box_in(Point cell) const {
  // An image stands on the bottom left corner of its cell.
  const Point box = as_flipped(sheet->fits_grid ? cell : size);
  return {{0, cell.y - box.y}, {box.x, cell.y}};
}

// ---- All tilesets

void Tilesets::add(const Node& entry) {
  const std::uint32_t first_gid = entry.count("firstgid", 1);
  if (first_gid == 0 || first_gid > gid_number || sheets_.contains(first_gid)) {
    entry.called("tileset").expected("firstgid", "a gid of its own, from 1 up");
  } else if (entry.has("source")) {
    add_file(entry.path("source"), first_gid, entry.place());
  } else {
    sheets_[first_gid] = read(entry.called("tileset " + in_quotes(entry.text("name"))), first_gid);
  }
}

const Sheet& Tilesets::add_file(const std::string& path, std::uint32_t first_gid,
                                const Place& asker) {
  const File file = files_->open(path, "tileset", asker);
  Sheet& sheet = sheets_[first_gid] = read(file.root(), first_gid);
  sheet.source = path;
  return sheet;
}

Sheet Tilesets::read(const Node& node, std::uint32_t first_gid) {
  node.require({"tilewidth", "tileheight"});
  Sheet sheet{.tileset = {.name = std::string(node.text("name")),
                          .first_gid = first_gid,
                          .image = node.path("image"),
                          .tile_size = rounded(node.point("tilewidth", "tileheight")),
                          .columns = node.count("columns"),
                          .margin = static_cast<float>(node.count("margin")),
                          .spacing = static_cast<float>(node.count("spacing")),
                          .properties = read_properties(node)},
              .count = node.count("tilecount"),
              .anchor = read_anchor(node),
              .fits_grid = node.text("tilerendersize") == "grid",
              .keeps_aspect = node.text("fillmode") == "preserve-aspect-fit"};
  if (const std::optional<Node> offset = node.record("tileoffset")) {
    sheet.offset = offset->point("x", "y");
  }
  if (const Tree* tiles = node.find("tiles")) {
    for (const Tree& tree : tiles->children) {
      const Node tile = node.at(tree);
      const std::uint32_t id = tile.count("id", gid_in(tree.key).value_or(0));
      read_tile(tile.called("tile " + std::to_string(id)), id, sheet);
    }
  }
  complete_tiles(node, sheet.tileset);
  return sheet;
}

void Tilesets::read_tile(const Node& node, std::uint32_t id, Sheet& sheet) {
  Tileset& tileset = sheet.tileset;
  if (id > gid_number - tileset.first_gid) return node.expected("id", "one that fits in a gid");
  // The ids of a collection of images can have gaps.
  if (sheet.count > 0) sheet.count = std::max(sheet.count, id + 1);

  const Point image = node.point("imagewidth", "imageheight");
  const Point size = node.point("width", "height",
                                image.x > 0 && image.y > 0 ? image : widened(tileset.tile_size));
  const std::uint32_t gid = tileset.first_gid + id;
  tileset.tiles.push_back({gid, std::string(node.class_name()), node.path("image"), rounded(size),
                           read_properties(node)});

  const std::optional<Node> group = node.record("objectgroup");
  if (!group) return;
  for (const Tree& tree : group->list("objects")) {
    const Node object = group->at(tree);
    Drawing shape = drawings_->read(object.called(object_label(object.count("id"))));
    shape.position = shape.position + group->point("offsetx", "offsety");
    if (outline_of(shape, shape.pose())) sheet.shapes[gid].push_back(std::move(shape));
  }
}

std::uint32_t Tilesets::gid_of(const Drawing& drawing, const Place& place) {
  if (drawing.gid == 0 || drawing.tileset.empty()) return drawing.gid;
  const auto in = [&](const Sheet& sheet) {
    return drawing.gid - drawing.first_gid + sheet.tileset.first_gid;
  };
  for (const auto& [first_gid, sheet] : sheets_) {
    if (sheet.source == drawing.tileset) return in(sheet);
  }
  // This leaves room for a tileset that does not count its tiles.
  constexpr std::uint32_t ample = 1U << 20U;
  std::uint64_t free = 1;
  if (!sheets_.empty()) {
    const auto& [first_gid, last] = *sheets_.rbegin();
    free = std::uint64_t{first_gid} + (last.count > 0 ? last.count : ample);
  }
  if (free <= gid_number) {
    return in(add_file(drawing.tileset, static_cast<std::uint32_t>(free), place));
  }
  place.refuse("the map has no gids left for the tileset of this template");
  return 0;
}

std::optional<TileView> Tilesets::view(std::uint32_t gid, const Place& place) const {
  static const Tile blank;
  const std::uint32_t number = gid & gid_number;
  const auto after = sheets_.upper_bound(number);
  const Sheet* sheet = after == sheets_.begin() ? nullptr : &std::prev(after)->second;
  if (sheet == nullptr || (sheet->count > 0 && number - sheet->tileset.first_gid >= sheet->count)) {
    place.refuse(gid_label(gid) + " is in none of the map's tilesets");
    return std::nullopt;
  }
  const Tile* tile = find_tile(sheet->tileset, gid);
  const Point size = widened(tile != nullptr ? tile->size : sheet->tileset.tile_size);
  if (size.x < 1 || size.y < 1) {
    place.refuse(gid_label(gid) + " has no size in its tileset");
    return std::nullopt;
  }
  const auto shapes = sheet->shapes.find(number);
  return TileView{sheet, tile != nullptr ? tile : &blank, size,
                  shapes != sheet->shapes.end() ? shapes->second : std::span<const Drawing>{}, gid};
}

std::vector<Tileset> Tilesets::finish() && {
  std::vector<Tileset> tilesets;
  tilesets.reserve(sheets_.size());
  for (auto& [first_gid, sheet] : sheets_) tilesets.push_back(std::move(sheet.tileset));
  return tilesets;
}

const Tile* find_tile(const Tileset& tileset, std::uint32_t gid) {
  const auto found = std::ranges::lower_bound(tileset.tiles, gid & gid_number, {}, &Tile::gid);
  return found != tileset.tiles.end() && found->gid == (gid & gid_number) ? &*found : nullptr;
}

}  // namespace cairn::tiled
