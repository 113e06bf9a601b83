#include "tiled/object_layer.hpp"

#include <array>
#include <utility>

#include "tiled/properties.hpp"
#include "tiled/stamp.hpp"

namespace cairn::tiled {
namespace {

/// A tile object takes what it leaves out from its tile.
void take_from_tile(const TileView& view, Drawing& drawing, const Place& place) {
  if (drawing.size.x == 0) drawing.size.x = view.size.x;
  if (drawing.size.y == 0) drawing.size.y = view.size.y;
  if (drawing.class_name.empty() && place.afford(view.tile->class_name.size())) {
    drawing.class_name = view.tile->class_name;
  }
  inherit(drawing.properties, view.tile->properties, place);
}

/// The rectangle around a drawing, in its own frame.
Extent extent_of(const Drawing& drawing, const std::optional<TileView>& view) {
  if (drawing.type == ObjectType::point) return {};
  if (!drawing.points.empty()) return Extent::around(drawing.points);
  const Point corner =
      view ? view->offset_in(drawing.size) - view->sheet->anchor * drawing.size : Point{};
  return Extent::around(std::array{corner, corner + drawing.size});
}

/// `traits` has the object's own already.
Stamp stamp_of(const Drawing& drawing, const std::optional<TileView>& view, const Extent& extent,
               const Traits& traits, std::uint32_t layer, const Place& place) {
  const Drawing bare{.type = drawing.type,
                     .position = view ? extent.min : Point{},
                     .size = view ? extent.size() : drawing.size,
                     .points = drawing.points};
  Figure figure{.center = drawing.pose()(extent.center()),
                .degrees = drawing.degrees,
                .shapes = {&bare, 1},
                .to_frame = Affine::shift(Point{} - extent.center())};
  if (view && !view->shapes.empty()) {
    figure.shapes = view->shapes;
    figure.to_frame = figure.to_frame * Affine::shift(view->sheet->anchor * drawing.size * -1) *
                      view->onto(drawing.size);
  }
  return make_stamp(figure, traits, {layer, drawing.id, drawing.gid}, place);
}

}  // namespace

void add_object(Drawing drawing, std::uint32_t layer, const Traits& traits,
                const Tilesets& tilesets, Map& map, const Place& place) {
  const std::optional<TileView> view =
      drawing.type == ObjectType::tile ? tilesets.view(drawing.gid, place) : std::nullopt;
  if (view) take_from_tile(*view, drawing, place);
  const Extent extent = extent_of(drawing, view);

  if (traits.role != Role::none) {
    Traits own = traits;
    if (own.body.user == 0) own.body.user = drawing.id;
    if (view) own = own.with(view->sheet->tileset.properties, place);
    own = own.with(drawing.properties, place);
    if (!drawing.name.empty()) own.name = drawing.name;
    press(stamp_of(drawing, view, extent, own, layer, place), {}, map, place);
  }

  const Affine pose = drawing.pose();
  std::vector<Vec2> points;
  points.reserve(drawing.points.size());
  for (const Point point : drawing.points) points.push_back(rounded(pose(point)));
  map.objects.push_back({.id = drawing.id,
                         .name = std::move(drawing.name),
                         .class_name = std::move(drawing.class_name),
                         .layer = layer,
                         .type = drawing.type,
                         .position = rounded(drawing.position),
                         .center = rounded(pose(extent.center())),
                         .size = rounded(extent.size()),
                         .angle = radians_of(drawing.degrees),
                         .points = std::move(points),
                         .text = std::move(drawing.text),
                         .gid = drawing.gid,
                         .visible = drawing.visible,
                         .properties = std::move(drawing.properties)});
}

}  // namespace cairn::tiled
