// A map's tilesets: what the game reads of them, and their tiles' collision shapes.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "cairn/tiled/map.hpp"
#include "tiled/drawing.hpp"
#include "tiled/files.hpp"

namespace cairn::tiled {

/// A tileset, with what the game has no need of.
struct Sheet {
  Tileset tileset{};
  std::string source{};     ///< Its path, unless it is in the map's own file.
  std::uint32_t count = 0;  ///< One more than its last tile's id, or 0 if it does not say.
  Point offset{};           ///< Of its images from where they would be.
  Point anchor{};           ///< Where a tile object's position is, as shares of its size.
  bool fits_grid = false;   ///< Whether a layer scales its tiles to the cells.
  bool keeps_aspect = false;
  std::map<std::uint32_t, std::vector<Drawing>> shapes{};  ///< By gid.
};

/// What one gid stands for.
struct TileView {
  const Sheet* sheet;
  const Tile* tile;  ///< A blank one if the tileset says nothing of it.
  Point size;
  std::span<const Drawing> shapes;
  std::uint32_t gid;

  /// From the pixels of its image to a box of this size at the origin, in which it is shown with
  /// its flips and its tileset's offset.
  [[nodiscard]] Affine onto(Point box) const;
  /// The size of that box, and where it is from the top left of a layer's cell.
  [[nodiscard]] Extent box_in(Point cell) const;
  /// How far its tileset's offset moves it, in a box of this size.
  [[nodiscard]] Point offset_in(Point box) const;

 private:
  [[nodiscard]] Point scale_in(Point box) const;
  [[nodiscard]] Point as_flipped(Point extent) const;
};

class Tilesets {
 public:
  Tilesets(const Files& files, DrawingReader& drawings) : files_(&files), drawings_(&drawings) {}

  /// Reads an item of the map's list of tilesets.
  void add(const Node& entry);

  /// The gid in the map of a drawing's tile. A template's tileset joins the map's if need be.
  std::uint32_t gid_of(const Drawing& drawing, const Place& place);

  /// Refuses a gid that is in no tileset.
  [[nodiscard]] std::optional<TileView> view(std::uint32_t gid, const Place& place) const;

  std::vector<Tileset> finish() &&;

 private:
  const Sheet& add_file(const std::string& path, std::uint32_t first_gid, const Place& asker);
  Sheet read(const Node& node, std::uint32_t first_gid);
  void read_tile(const Node& node, std::uint32_t id, Sheet& sheet);

  const Files* files_;
  DrawingReader* drawings_;
  std::map<std::uint32_t, Sheet> sheets_;  ///< By first gid.
};

/// The tile of a tileset that has this gid, whatever its flips, or null.
const Tile* find_tile(const Tileset& tileset, std::uint32_t gid);

}  // namespace cairn::tiled
