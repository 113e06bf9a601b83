#include "tiled/drawing.hpp"

#include <algorithm>
#include <utility>

#include "tiled/properties.hpp"

namespace cairn::tiled {
namespace {

/// XML has "0,0 16,-8 32,0".
std::vector<Point> points_in(std::string_view text, const Place& place) {
  std::vector<Point> points;
  for (std::size_t start = 0; (start = text.find_first_not_of(blanks)) != std::string_view::npos;) {
    const std::string_view pair = text.substr(start, text.find_first_of(blanks, start) - start);
    text.remove_prefix(start + pair.size());
    const std::size_t comma = std::min(pair.find(','), pair.size() - 1);
    const std::optional<double> x = number_in(pair.substr(0, comma));
    const std::optional<double> y = number_in(pair.substr(comma + 1));
    if (!x || !y || std::max(std::abs(*x), std::abs(*y)) > farthest) {
      place.refuse("expected a point such as 16,-8.5, found " + in_quotes(pair));
      break;
    }
    points.push_back({*x, *y});
  }
  return points;
}

std::vector<Point> read_points(const Node& object, std::string_view key) {
  if (const auto* text = object.find(key)->as<std::string>()) {
    return points_in(*text, object.place().within(key));
  }
  std::vector<Point> points;
  for (const Tree& point : object.list(key)) points.push_back(object.at(point).point("x", "y"));
  return points;
}

void read_form(const Node& object, Drawing& drawing) {
  if (object.has("polygon") || object.has("polyline")) {
    drawing.type = object.has("polygon") ? ObjectType::polygon : ObjectType::polyline;
    drawing.points = read_points(object, object.has("polygon") ? "polygon" : "polyline");
  }
  if (object.flag("ellipse")) drawing.type = ObjectType::ellipse;
  if (object.flag("capsule")) drawing.type = ObjectType::capsule;
  if (object.flag("point")) drawing.type = ObjectType::point;
  if (const std::optional<Node> text = object.record("text")) {
    drawing.type = ObjectType::text;
    drawing.text = text->text("text");
  }
  if (const std::uint32_t gid = object.count("gid"); (gid & gid_number) != 0) {
    drawing.type = ObjectType::tile;
    drawing.gid = gid;
    drawing.tileset.clear();
  }
}

/// Replaces what the object says for itself.
void read_over(const Node& object, Drawing& drawing) {
  drawing.id = object.count("id");
  drawing.name = std::string(object.text("name", drawing.name));
  drawing.class_name = std::string(object.class_name(drawing.class_name));
  drawing.position = object.point("x", "y");
  drawing.degrees = object.number("rotation", drawing.degrees);
  drawing.size = object.point("width", "height", drawing.size);
  drawing.visible = object.flag("visible", drawing.visible);
  read_form(object, drawing);
  Properties own = read_properties(object);
  own.merge(drawing.properties);
  drawing.properties = std::move(own);
}

std::size_t bytes_in(const Drawing& drawing) {
  return drawing.name.size() + drawing.class_name.size() + drawing.text.size() +
         drawing.tileset.size() + drawing.points.size() * sizeof(Point) +
         bytes_of(drawing.properties);
}

}  // namespace

Drawing DrawingReader::read(const Node& object) {
  Drawing drawing;
  if (const std::string path = object.path("template"); !path.empty()) {
    const Drawing& model = template_at(path, object.place());
    if (object.place().afford(bytes_in(model))) drawing = model;
  }
  read_over(object, drawing);
  return drawing;
}

const Drawing& DrawingReader::template_at(const std::string& path, const Place& asker) {
  const auto [entry, is_new] = templates_.try_emplace(path);
  Drawing& drawing = entry->second;
  if (!is_new) return drawing;

  const File file = files_->open(path, "template", asker);
  const Node root = file.root();
  root.require({"object"});
  if (const std::optional<Node> object = root.record("object")) read_over(*object, drawing);
  if (drawing.gid != 0) root.require({"tileset"});
  if (const std::optional<Node> tileset = root.record("tileset")) {
    tileset->called("tileset").require({"source"});
    drawing.tileset = tileset->path("source");
    drawing.first_gid = tileset->count("firstgid", 1);
  }
  return drawing;
}

}  // namespace cairn::tiled
