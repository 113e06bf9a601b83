#include "contents/pieces.hpp"

#include <algorithm>

#include "extent.hpp"

namespace cairn {
namespace {

Piece cut(const Box& box, std::size_t /*number*/) {
  return {.box = {.center = (precise(box.min) + precise(box.max)) * 0.5,
                  .half_size = (precise(box.max) - precise(box.min)) * 0.5}};
}

Piece cut(const Segment& segment, std::size_t /*number*/) {
  const Precise2 span = precise(segment.to) - precise(segment.from);
  const double size = length(span);
  return {.box = {.center = (precise(segment.from) + precise(segment.to)) * 0.5,
                  .axis = size > 0 ? Precise2{span.x / size, span.y / size} : Precise2{1, 0},
                  .half_size = {size / 2, 0},
                  .radius = segment.radius}};
}

Piece cut(const Disc& disc, std::size_t /*number*/) {
  return {.box = disc_at(disc.center, disc.radius)};
}

Piece cut(const Polygon& polygon, std::size_t /*number*/) {
  Piece piece{.box = {.center = centroid(polygon.points), .half_size = {}}};
  piece.faces = faces_around(polygon.points, piece.box.center);
  Precise2& half = piece.box.half_size;
  for (const Face& face : piece.faces) {
    half = {std::max(half.x, std::abs(face.start.x)), std::max(half.y, std::abs(face.start.y))};
  }
  return piece;
}

Piece cut(const Chain& chain, std::size_t number) {
  const Vec2 next = chain.points[(number + 1) % chain.points.size()];
  return cut(Segment{chain.points[number], next, chain.radius}, 0);
}

}  // namespace

Precise2 center_of(const Shape& shape) {
  const auto* chain = std::get_if<Chain>(&shape);
  if (chain == nullptr) return piece_of(shape, 0).box.center;
  Bounds all = around(chain->points[0], 0);
  for (const Vec2 point : chain->points) all = joined(all, around(point, 0));
  return (precise(all.min) + precise(all.max)) * 0.5;
}

std::size_t piece_count(const Shape& shape) {
  const auto* chain = std::get_if<Chain>(&shape);
  if (chain == nullptr) return 1;
  const bool needs_closing = chain->loop && chain->points.back() != chain->points.front();
  return chain->points.size() - (needs_closing ? 0 : 1);
}

Piece piece_of(const Shape& shape, std::size_t number) {
  return std::visit([=](const auto& outline) { return cut(outline, number); }, shape);
}

}  // namespace cairn
