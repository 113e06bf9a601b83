#include "cairn/kit/draw_list.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <iterator>
#include <variant>

namespace cairn::kit {
namespace {

constexpr std::array<std::string_view, 6> figure_names{"circle",  "capsule", "box",
                                                       "polygon", "sprite",  "text"};

bool finite(Vec2 v) { return std::isfinite(v.x) && std::isfinite(v.y); }

/// Unlike a minus sign, it leaves a zero with the bits of zero.
float negated(float number) { return 0 - number; }

std::uint32_t size_of(const auto& range) { return static_cast<std::uint32_t>(range.size()); }

Color faded(Color color, float opacity) {
  const float share = opacity > 0 ? std::min(opacity, 1.0F) : 0;
  color.alpha = static_cast<std::uint8_t>(std::lround(static_cast<float>(color.alpha) * share));
  return color;
}

DrawItem painted(DrawItem item, const Paint& paint) {
  item.fill = faded(paint.fill, paint.opacity);
  item.outline = faded(paint.outline, paint.opacity);
  if (item.outline.alpha > 0) item.outline_width = paint.outline_width;
  if (item.figure == Figure::circle) item.mark = faded(paint.mark, paint.opacity);
  return item;
}

/// The paint for a kind, which may be negative.
const Paint& paint_of(int kind, std::span<const Paint> paints) {
  const std::ptrdiff_t count = std::ssize(paints);
  return paints[static_cast<std::size_t>((kind % count + count) % count)];
}

/// Takes the points of a shape's own frame to where they are.
class Placer {
 public:
  explicit Placer(Placement placement)
      : origin_(placement.position), axis_{cosine(placement.angle), sine(placement.angle)} {}

  Vec2 operator()(Vec2 point) const {
    return origin_ + point * axis_.x + perpendicular(point) * axis_.y;
  }

 private:
  Vec2 origin_;
  Vec2 axis_;
};

/// The smallest rectangle that holds some points once they are placed. There must be one.
Bounds extent_of(std::span<const Vec2> points, const Placer& place) {
  Bounds extent{place(points.front()), place(points.front())};
  for (const Vec2 local : points) {
    const Vec2 point = place(local);
    extent.min = {std::min(extent.min.x, point.x), std::min(extent.min.y, point.y)};
    extent.max = {std::max(extent.max.x, point.x), std::max(extent.max.y, point.y)};
  }
  return extent;
}

/// A quantity of an item that no renderer could draw.
struct Fault {
  ErrorCode code{};
  std::string_view quantity{};
};

std::optional<Fault> find_fault(const DrawItem& item) {
  using enum ErrorCode;
  if (!finite(item.position)) return Fault{not_finite, "position"};
  if (!finite(item.half_size)) return Fault{not_finite, "size"};
  if (!std::isfinite(item.angle)) return Fault{not_finite, "angle"};
  if (!std::isfinite(item.corner_radius)) return Fault{not_finite, "corner_radius"};
  if (!std::isfinite(item.outline_width)) return Fault{not_finite, "outline_width"};

  const bool inside_out = item.half_size.x < 0 || item.half_size.y < 0;
  if (inside_out && item.figure != Figure::sprite) return Fault{out_of_range, "size"};
  if (item.corner_radius < 0) return Fault{out_of_range, "corner_radius"};
  if (item.outline_width < 0) return Fault{out_of_range, "outline_width"};
  return std::nullopt;
}

}  // namespace

void DrawList::begin(Bounds view, Color background, bool y_down) {
  background_ = background;
  view_is_y_down_ = y_down;
  set_transform();
  status_ = {};
  items_.clear();
  points_.clear();
  text_.clear();

  const Vec2 size = view.max - view.min;
  if (!finite(size)) return refuse(ErrorCode::not_finite, "view", "be finite");
  if (size.x <= 0 || size.y <= 0) {
    return refuse(ErrorCode::inverted_bounds, "view", "have its min left of and below its max");
  }
  view_ = view;
}

void DrawList::set_transform(Transform transform) {
  if (!finite(transform.offset) || !std::isfinite(transform.scale)) {
    return refuse(ErrorCode::not_finite, "transform", "be finite");
  }
  if (transform.scale <= 0) {
    return refuse(ErrorCode::not_positive, "transform.scale", "be more than 0");
  }
  if (view_is_y_down_) {
    transform.offset.y = negated(transform.offset.y);
    transform.flip_y = !transform.flip_y;
  }
  to_frame_ = transform;
}

void DrawList::circle(const CircleShape& circle, const Paint& paint) {
  add(painted({.figure = Figure::circle,
               .position = circle.position,
               .half_size = {circle.radius, circle.radius},
               .angle = circle.angle,
               .corner_radius = circle.radius},
              paint));
}

void DrawList::circles(const CircleSpans& circles, std::span<const Paint> paints) {
  const auto& [positions, radii, angles, kinds] = circles;
  const std::size_t count = positions.size();
  const auto fits = [count](auto span) { return span.empty() || span.size() == count; };
  if (radii.size() != count || !fits(angles) || !fits(kinds)) {
    return refuse(ErrorCode::out_of_range, "circles", "have spans of one length");
  }
  if (paints.empty()) return refuse(ErrorCode::out_of_range, "paints", "not be empty");

  for (std::size_t i = 0; i < count; ++i) {
    circle({positions[i], radii[i], angles.empty() ? 0 : angles[i]},
           paint_of(kinds.empty() ? 0 : kinds[i], paints));
  }
}

void DrawList::capsule(const CapsuleShape& capsule, const Paint& paint) {
  const Vec2 along = capsule.to - capsule.from;
  add(painted({.figure = Figure::capsule,
               .position = (capsule.from + capsule.to) / 2,
               .half_size = {length(along) / 2 + capsule.radius, capsule.radius},
               .angle = std::atan2(along.y, along.x),  // No simulation depends on its last bit.
               .corner_radius = capsule.radius},
              paint));
}

void DrawList::box(const BoxShape& box, const Paint& paint) {
  const Vec2 half_size = (box.max - box.min) / 2;
  add(painted({.figure = Figure::box,
               .position = (box.min + box.max) / 2,
               .half_size = half_size,
               .angle = box.angle,
               .corner_radius = std::min({box.corner_radius, half_size.x, half_size.y})},
              paint));
}

void DrawList::polygon(std::span<const Vec2> corners, const Paint& paint, float radius) {
  add_polygon(corners, radius, {}, paint);
}

void DrawList::shape(const Shape& shape, const Paint& paint, Placement placement) {
  if (!finite(placement.position) || !std::isfinite(placement.angle)) {
    return refuse(ErrorCode::not_finite, "placement", "be finite");
  }
  const Placer place(placement);
  if (const auto* block = std::get_if<Box>(&shape)) {
    const Vec2 center = place((block->min + block->max) / 2);
    const Vec2 half = (block->max - block->min) / 2 + Vec2{block->radius, block->radius};
    add(painted({.figure = Figure::box,
                 .position = center,
                 .half_size = half,
                 .angle = placement.angle,
                 .corner_radius = std::min({block->radius, half.x, half.y})},
                paint));
  } else if (const auto* segment = std::get_if<Segment>(&shape)) {
    capsule({place(segment->from), place(segment->to), segment->radius}, paint);
  } else if (const auto* disc = std::get_if<Disc>(&shape)) {
    circle({place(disc->center), disc->radius, placement.angle}, paint);
  } else if (const auto* outline = std::get_if<Polygon>(&shape)) {
    add_polygon(outline->points, outline->radius, placement, paint);
  } else if (const auto* arc = std::get_if<Arc>(&shape)) {
    this->shape(chain_of(*arc), paint, placement);
  } else if (const auto* chain = std::get_if<Chain>(&shape)) {
    const std::vector<Vec2>& points = chain->points;
    for (std::size_t i = 1; i < points.size() + (chain->loop ? 1 : 0); ++i) {
      capsule({place(points[i - 1]), place(points[i % points.size()]), chain->radius}, paint);
    }
  }
}

void DrawList::body(const Body& body, const Paint& paint) {
  for (const Part& part : body.parts) shape(part.shape, paint, {body.position, body.angle});
}

void DrawList::sprite(const Sprite& sprite) {
  DrawItem item{.figure = Figure::sprite,
                .pixelated = sprite.pixelated,
                .position = sprite.position,
                .half_size = sprite.size / 2,
                .angle = sprite.angle,
                .fill = faded(sprite.tint, sprite.opacity),
                .image = sprite.image};
  if (!sprite.frame) return static_cast<void>(add(item));

  const Vec2 corner{sprite.frame->x, sprite.frame->y};
  const Vec2 size{sprite.frame->width, sprite.frame->height};
  if (!finite(corner + size)) return refuse(ErrorCode::not_finite, "sprite.frame", "be finite");
  if (size.x <= 0 || size.y <= 0) {
    return refuse(ErrorCode::not_positive, "sprite.frame", "have a width and a height");
  }
  item.first = size_of(points_);
  item.count = 2;
  if (add(item)) points_.insert(points_.end(), {corner, size});
}

void DrawList::text(const Text& text) {
  const float pitch = text.size * (y_down() ? -line_spacing : line_spacing);
  const Vec2 down = Vec2{sine(text.angle), -cosine(text.angle)} * pitch;
  DrawItem item{.figure = Figure::text,
                .align = text.align,
                .bold = text.bold,
                .position = text.position,
                .half_size = {0, text.size / 2},
                .angle = text.angle,
                .fill = faded(text.color, text.opacity)};

  for (std::string_view rest = text.text; !rest.empty(); item.position += down) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    item.first = size_of(text_);
    item.count = size_of(line);
    if (!line.empty() && add(item)) text_ += line;
  }
}

DrawFrame DrawList::frame() const {
  const Bounds flipped{{view_.min.x, negated(view_.max.y)}, {view_.max.x, negated(view_.min.y)}};
  return {.view = view_is_y_down_ ? flipped : view_,
          .background = background_,
          .item_data = items_.data(),
          .item_count = size_of(items_),
          .point_data = points_.data(),
          .point_count = size_of(points_),
          .text_data = text_.data(),
          .text_size = size_of(text_),
          .y_down = view_is_y_down_};
}

/// Transforms an item and appends it, unless it is at fault.
bool DrawList::add(DrawItem item) {
  item.position = to_frame_.apply(item.position);
  if (to_frame_.flip_y) item.angle = negated(item.angle);
  item.half_size = item.half_size * to_frame_.scale;
  item.corner_radius *= to_frame_.scale;
  item.outline_width *= to_frame_.scale;

  if (const std::optional<Fault> fault = find_fault(item)) {
    const std::string figure(figure_names[static_cast<std::size_t>(item.figure)]);
    refuse(fault->code, figure + "." + std::string(fault->quantity),
           fault->code == ErrorCode::not_finite ? "be finite" : "not be negative");
    return false;
  }
  items_.push_back(item);
  return true;
}

void DrawList::add_polygon(std::span<const Vec2> corners, float radius, Placement placement,
                           const Paint& paint) {
  if (corners.size() < 3) {
    return refuse(ErrorCode::out_of_range, "polygon.corners", "number three or more");
  }
  if (!std::ranges::all_of(corners, finite)) {
    return refuse(ErrorCode::not_finite, "polygon.corners", "be finite");
  }
  if (!std::isfinite(radius)) return refuse(ErrorCode::not_finite, "polygon.radius", "be finite");
  if (radius < 0) return refuse(ErrorCode::out_of_range, "polygon.radius", "not be negative");

  const Placer place(placement);
  const Bounds extent = extent_of(corners, place);
  const DrawItem item{.figure = Figure::polygon,
                      .position = (extent.min + extent.max) / 2,
                      .half_size = (extent.max - extent.min) / 2 + Vec2{radius, radius},
                      .corner_radius = radius,
                      .first = size_of(points_),
                      .count = size_of(corners)};
  if (!add(painted(item, paint))) return;
  for (const Vec2 corner : corners) points_.push_back(to_frame_.apply(place(corner)));
}

void DrawList::refuse(ErrorCode code, std::string_view field, std::string_view expectation) {
  if (!status_.ok()) return;
  const std::string name(field);
  status_ = Error{code, name, name + " must " + std::string(expectation)};
}

}  // namespace cairn::kit
