#include "tiled/tile_layer.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "tiled/properties.hpp"
#include "tiled/stamp.hpp"

namespace cairn::tiled {
namespace {

/// What one gid gives in one layer.
struct CellStamp {
  Stamp stamp{};  ///< For the cell at the origin.
  Box box{};      ///< Its one shape, if it joins.
  bool joins_across = false;
  bool joins_down = false;
  std::size_t likeness = 0;  ///< The same for tiles that neither physics nor a game tells apart.
};

class CellStamps {
 public:
  CellStamps(std::uint32_t layer, const Traits& traits, const Tilesets& tilesets, Vec2 cell,
             const Place& place)
      : layer_(layer), traits_(&traits), tilesets_(&tilesets), cell_(cell), place_(&place) {}

  const CellStamp& of(std::uint32_t gid) {
    const auto [entry, is_new] = stamps_.try_emplace(gid);
    const auto view = is_new ? tilesets_->view(gid, *place_) : std::nullopt;
    if (view && place_->afford(sizeof(CellStamp))) entry->second = make(*view);
    return entry->second;
  }

 private:
  using Likeness = std::tuple<std::array<float, 4>, std::string, std::string, Properties,
                              Properties, Properties>;

  CellStamp make(const TileView& view) {
    const Place place = place_->within(gid_label(view.gid));
    const Properties& shared = view.sheet->tileset.properties;
    const Traits traits = traits_->with(shared, place).with(view.tile->properties, place);

    const Point cell = widened(cell_);
    const Drawing whole{.size = cell};
    Figure figure{
        .center = cell * 0.5, .shapes = {&whole, 1}, .to_frame = Affine::shift(cell * -0.5)};
    if (!view.shapes.empty()) {
      const Extent box = view.box_in(cell);
      figure.shapes = view.shapes;
      figure.to_frame = figure.to_frame * Affine::shift(box.min) * view.onto(box.size());
    }
    CellStamp made{make_stamp(figure, traits, {layer_, 0, view.gid}, place)};
    if (figure.shapes.size() != 1 || made.stamp.obstacles.empty()) return made;

    const auto& [options, name, layer, object, gid] = made.stamp.obstacles.front();
    const auto* box = std::get_if<Box>(&options.shape);
    const Properties& of_shape = figure.shapes.front().properties;
    if (box == nullptr ||
        !place.afford(bytes_of(shared) + bytes_of(view.tile->properties) + bytes_of(of_shape))) {
      return made;
    }
    made.box = *box;
    made.joins_across = box->max.x - box->min.x == cell_.x;
    // Each row of a one-way layer is a floor.
    made.joins_down = box->max.y - box->min.y == cell_.y && !options.one_way;
    Likeness likeness{{box->min.x, box->min.y, box->max.x, box->max.y},
                      name,
                      view.tile->class_name,
                      shared,
                      view.tile->properties,
                      of_shape};
    made.likeness =
        likenesses_.try_emplace(std::move(likeness), likenesses_.size() + 1).first->second;
    return made;
  }

  std::uint32_t layer_;
  const Traits* traits_;
  const Tilesets* tilesets_;
  Vec2 cell_;
  const Place* place_;
  std::unordered_map<std::uint32_t, CellStamp> stamps_;
  std::map<Likeness, std::size_t> likenesses_;
};

/// Cells side by side that make one box, or one cell that joins no other.
struct Run {
  const CellStamp* cell = nullptr;
  std::int64_t row = 0;
  std::int64_t first = 0;    ///< Its first column.
  std::int64_t last = 0;     ///< And its last.
  std::size_t obstacle = 0;  ///< The index of its box in the map.
};

/// Takes cells in the order of reading, and presses their stamps.
class Joiner {
 public:
  Joiner(Point offset, Map& map, const Place& place)
      : offset_(offset), map_(&map), place_(&place) {}

  void add(const CellStamp& cell, std::int64_t column, std::int64_t row) {
    const bool continues = cell.joins_across && run_.cell != nullptr && row == run_.row &&
                           column == run_.last + 1 && cell.likeness == run_.cell->likeness;
    if (continues) {
      run_.last = column;
      return;
    }
    end_run();
    if (row != run_.row) {
      above_.swap(beside_);
      beside_.clear();
    }
    run_ = {&cell, row, column, column};
  }

  void end_run() {
    if (run_.cell == nullptr) return;
    if (const Run* upper = run_above()) {
      run_.obstacle = upper->obstacle;
    } else {
      run_.obstacle = map_->obstacles.size();
      press(run_.cell->stamp, corner_of(run_.first), *map_, *place_);
    }
    if (run_.cell->likeness == 0 || place_->failed()) return;
    std::get<Box>(map_->obstacles[run_.obstacle].options.shape).max =
        rounded(corner_of(run_.last) + widened(run_.cell->box.max));
    if (run_.cell->joins_down) beside_.push_back(run_);
  }

 private:
  /// The top left corner of a cell in the run's row.
  [[nodiscard]] Point corner_of(std::int64_t column) const {
    const Point cells{static_cast<double>(column), static_cast<double>(run_.row)};
    return offset_ + cells * widened(map_->tile_size);
  }

  /// The run that is just like this one and lies on it, or null.
  [[nodiscard]] const Run* run_above() const {
    const auto found = std::ranges::lower_bound(above_, run_.first, {}, &Run::first);
    const bool fits = found != above_.end() && found->row + 1 == run_.row &&
                      found->first == run_.first && found->last == run_.last &&
                      found->cell->likeness == run_.cell->likeness;
    return fits ? &*found : nullptr;
  }

  Point offset_;
  Map* map_;
  const Place* place_;
  Run run_;
  std::vector<Run> above_;   ///< Those of the row before that can grow downward, from the left.
  std::vector<Run> beside_;  ///< The same for this row.
};

/// One row of a chunk.
struct Strip {
  std::int64_t row = 0;
  std::int64_t column = 0;
  std::size_t order = 0;  ///< In the file, which settles a tie between chunks that overlap.
  std::span<const std::uint32_t> gids{};
};

/// In the order of reading.
std::vector<Strip> strips_of(const std::vector<Chunk>& chunks, const Place& place) {
  std::vector<Strip> strips;
  for (const Chunk& chunk : chunks) {
    if (chunk.gids.empty() || !place.afford(std::uint64_t{chunk.rows} * sizeof(Strip))) continue;
    for (std::uint32_t row = 0; row < chunk.rows; ++row) {
      strips.push_back(
          {std::int64_t{chunk.row} + row, chunk.column, strips.size(),
           std::span(chunk.gids).subspan(std::size_t{row} * chunk.columns, chunk.columns)});
    }
  }
  std::ranges::sort(strips, {},
                    [](const Strip& s) { return std::tuple(s.row, s.column, s.order); });
  return strips;
}

}  // namespace

void add_tiles(std::uint32_t layer, const Traits& traits, const Tilesets& tilesets, Map& map,
               const Place& place) {
  CellStamps stamps(layer, traits, tilesets, map.tile_size, place);
  Joiner joiner(widened(map.layers[layer].offset), map, place);
  for (const Strip& strip : strips_of(map.layers[layer].chunks, place)) {
    std::int64_t column = strip.column;
    for (const std::uint32_t gid : strip.gids) {
      if (place.failed()) return;
      if ((gid & gid_number) != 0) joiner.add(stamps.of(gid), column, strip.row);
      ++column;
    }
  }
  joiner.end_run();
}

}  // namespace cairn::tiled
