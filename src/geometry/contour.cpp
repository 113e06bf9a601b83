#include "contour.hpp"

#include <algorithm>
#include <cmath>
#include <variant>

#include "extent.hpp"
#include "outline.hpp"
#include "sweep.hpp"

namespace cairn {
namespace {

/// A circle beside a convex piece looks at every face in every substep.
constexpr std::size_t most_uncut_points = 256;

RoundedBox box_around(std::span<const Precise2> points, Precise2 center, double radius) {
  Precise2 half;
  for (const Precise2 point : points) {
    half = {std::max(half.x, std::abs(point.x - center.x)),
            std::max(half.y, std::abs(point.y - center.y))};
  }
  return {.center = center, .half_size = half, .radius = radius};
}

RoundedBox capsule(Vec2 from, Vec2 to, double radius) {
  const Precise2 span = precise(to) - precise(from);
  const double size = length(span);
  return {.center = (precise(from) + precise(to)) * 0.5,
          .axis = size > 0 ? Precise2{span.x / size, span.y / size} : Precise2{1, 0},
          .half_size = {size / 2, 0},
          .radius = radius};
}

RoundedBox upright(Bounds box, double radius) {
  return {.center = (precise(box.min) + precise(box.max)) * 0.5,
          .half_size = (precise(box.max) - precise(box.min)) * 0.5,
          .radius = radius};
}

/// Of a point that lies `away` from the end of a chain's segment.
Clearance corner_clearance(Precise2 away, Precise2 side, double rounding) {
  const double distance = length(away);
  const Precise2 normal = distance > 0 ? away : perpendicular(side);
  return {distance - rounding, normal * (1 / length(normal)), false};
}

/// Finds the arrivals of a probe at the faces and corners of an outline with a rounding.
struct Approach {
  const Probe& probe;
  double rounding;
  FunctionRef<void(const Arrival&)> visit;

  void try_face(const Face& face) const {
    const double height = dot(probe.from - face.start, face.normal);
    const double closing = -dot(probe.travel, face.normal);
    const double gap = height - rounding - probe.radius;
    if (closing <= 0 || gap > closing) return;

    // It may be within reach of the face's line before it is over the face.
    double time = std::max(gap / closing, 0.0);
    const double start = cross(face.normal, probe.from - face.start);
    const double along = cross(face.normal, probe.travel);
    const double run = start + along * time;
    if (run < 0 || run > face.length) {
      if (run * along >= 0) return;
      time = (std::clamp(run, 0.0, face.length) - start) / along;
    }
    const double distance = std::min(height - closing * time - rounding, probe.radius);
    // Only one that comes from inside, or from the side, can be behind the face by then.
    if (time > 1 || (distance < 0 && (gap < 0 || run < 0 || run > face.length))) return;
    visit({time, {std::max(distance, 0.0), face.normal}});
  }

  void try_convex(std::span<const Face> sides) const {
    Precise2 before = perpendicular(sides.back().normal);
    for (const Face& side : sides) {
      if (side.length > 0) try_face(side);
      try_corner(side.start, before, perpendicular(side.normal));
      before = perpendicular(side.normal);
    }
  }

  /// The outline comes to the corner along `before`, and goes on along `after`.
  void try_corner(Precise2 corner, Precise2 before, Precise2 after) const {
    const Precise2 from = probe.from - corner;
    const auto time = sweep_to_circle(from, from + probe.travel, probe.radius + rounding);
    if (!time) return;
    const Precise2 away = from + probe.travel * *time;
    const double distance = length(away);
    // Regions overlap by this angle, so that rounding leaves no crack between them.
    const double overlap = 1e-9 * distance;
    if (distance <= rounding || dot(away, before) < -overlap * length(before) ||
        dot(away, after) > overlap * length(after)) {
      return;
    }
    visit({*time, {distance - rounding, away * (1 / distance), false}});
  }
};

}  // namespace

RoundedBox rounded_box_of(const Shape& shape) {
  if (const auto* box = std::get_if<Box>(&shape)) return upright({box->min, box->max}, box->radius);
  if (const auto* disc = std::get_if<Disc>(&shape)) return disc_at(disc->center, disc->radius);
  const Segment& segment = *std::get_if<Segment>(&shape);
  return capsule(segment.from, segment.to, segment.radius);
}

Contour::Contour(const Shape& shape) {
  if (const auto* polygon = std::get_if<Polygon>(&shape)) {
    make_polygon(*polygon);
  } else if (const auto* chain = std::get_if<Chain>(&shape)) {
    make_chain(*chain);
  } else if (const auto* arc = std::get_if<Arc>(&shape)) {
    make_arc(*arc);
  } else {
    box_ = rounded_box_of(shape);
  }
  if (!is_chain() && pieces_.empty()) add_piece(box_);
}

void Contour::make_chain(const Chain& chain) {
  points_.reserve(chain.points.size() + 1);
  std::ranges::unique_copy(chain.points, std::back_inserter(points_));
  if (points_.size() == 1) {
    box_ = disc_at(points_[0], chain.radius);
    return points_.clear();
  }
  if (chain.loop && points_.back() != points_.front()) points_.push_back(points_.front());
  closed_ = points_.back() == points_.front();
  tree_ = BoxTree(pieces().end, [this](std::uint32_t segment) {
    return joined(around(points_[segment], 0), around(points_[segment + 1], 0));
  });
  box_ = upright(tree_.extent(), chain.radius);
}

void Contour::make_arc(const Arc& arc) {
  make_chain(chain_of(arc));
  if (!is_chain()) return;
  bow_.emplace(arc);
  box_.half_size = box_.half_size + Precise2{bulge(), bulge()};
}

void Contour::make_polygon(const Polygon& polygon) {
  Outline outline = outline_of(polygon.points, polygon.radius);
  hulls_ = Compound(std::move(outline.pieces));
  box_ = box_around(outline.ring, centroid(polygon.points), polygon.radius);
  if (outline.is_convex && outline.ring.size() <= most_uncut_points) {
    return add_piece(box_, faces_around(outline.ring, box_.center));
  }
  for (const Hull& hull : hulls_.all()) {
    add_piece(box_around(hull.corners(), hull.points[0], hull.radius),
              faces_around(hull.corners(), hull.points[0]));
  }
  tree_ =
      BoxTree(pieces().end, [this](std::uint32_t piece) { return extent(hulls_.all()[piece]); });
}

void Contour::add_piece(const RoundedBox& box, std::vector<Face> faces) {
  const auto [x, y] = box.half_size;
  std::vector<Face> sides = faces;
  if (sides.empty()) {
    sides = {{{x, y}, {0, 1}, 2 * x},
             {{-x, y}, {-1, 0}, 2 * y},
             {{-x, -y}, {0, -1}, 2 * x},
             {{x, -y}, {1, 0}, 2 * y}};
  }
  for (Face& side : sides) {
    side.start = box.center + rotated(side.start, box.axis);
    side.normal = rotated(side.normal, box.axis);
  }
  pieces_.push_back({box, std::move(faces), std::move(sides)});
}

double Contour::arm_about(Precise2 pivot) const {
  double arm = 0;
  for (const Piece& piece : pieces_) {
    for (const Face& side : piece.sides) arm = std::max(arm, length(side.start - pivot));
  }
  for (const Vec2 point : points_) arm = std::max(arm, length(precise(point) - pivot));
  return arm;
}

Convex Contour::piece(std::uint32_t number) const {
  if (!is_chain()) return {pieces_[number].box, pieces_[number].faces};
  return {capsule(points_[number], points_[number + 1], box_.radius)};
}

void Contour::for_each_run(const Probe& probe, FunctionRef<void(Range)> visit) const {
  if (is_convex()) return visit(pieces());
  const Probe thick{probe.from, probe.travel, probe.radius + box_.radius + bulge()};
  const Bounds covered = extent(thick);
  const bool is_long = std::abs(probe.travel.x) + std::abs(probe.travel.y) > thick.radius;
  Range run;
  tree_.search(
      [&](Bounds box) {
        if (!intersect(box, covered)) return false;
        const Crossing times = is_long ? crossing(thick, box) : Crossing{};
        return times.begin <= times.end;
      },
      [&](Range leaf) {
        if (leaf.begin != run.end) {
          if (!run.empty()) visit(run);
          run.begin = leaf.begin;
        }
        run.end = leaf.end;
      });
  if (!run.empty()) visit(run);
}

void Contour::for_each_nearest(Range run, Precise2 point, double within,
                               FunctionRef<void(const Clearance&)> visit) const {
  const auto offer = [&](const Clearance& nearest) {
    if (nearest.distance <= within) visit(nearest);
  };
  if (!is_chain()) {
    for (const std::uint32_t number : run.indices()) offer(clearance(piece(number), point));
    return;
  }

  if (bow_) return for_each_nearest_on(*bow_, run, point, offer);

  const auto offer_corner = [&](Precise2 away, Precise2 side) {
    offer(corner_clearance(away, side, box_.radius));
  };
  Precise2 offset = point - precise(points_[run.begin]);
  bool past_the_one_before = dot(offset, span_before(run.begin)) >= 0;
  for (const std::uint32_t segment : run.indices()) {
    const Precise2 side = span(segment);
    const Precise2 from_end = point - precise(points_[segment + 1]);
    const bool past = dot(from_end, side) >= 0;
    if (dot(offset, side) <= 0) {
      if (past_the_one_before) offer_corner(offset, side);
    } else if (!past) {
      const Precise2 normal = perpendicular(side) * (1 / length(side));
      const double height = dot(offset, normal);
      offer({std::abs(height) - box_.radius, height < 0 ? normal * -1 : normal});
    }
    past_the_one_before = past;
    offset = from_end;
  }
  if (past_the_one_before && !closed_ && run.end == pieces().end) {
    offer_corner(offset, span(run.end - 1));
  }
}

void Contour::for_each_nearest_on(const Bow& bow, Range run, Precise2 point,
                                  FunctionRef<void(const Clearance&)> offer) const {
  if (const std::optional<double> share = bow.share_at(point)) {
    // Rounding may put it a piece beyond the run that has it.
    const double piece = *share * pieces().end;
    if (piece >= run.begin - 1.0 && piece <= run.end + 1.0) offer(bow.clearance(point));
    return;
  }
  if (run.begin == 0) offer(corner_clearance(point - precise(points_[0]), span(0), box_.radius));
  if (run.end == pieces().end) {
    offer(corner_clearance(point - precise(points_.back()), span(run.end - 1), box_.radius));
  }
}

void Contour::for_each_arrival(Range run, const Probe& probe,
                               FunctionRef<void(const Arrival&)> visit) const {
  const Approach approach{probe, box_.radius, visit};
  if (is_disc()) return approach.try_corner(box_.center, {}, {});
  if (!is_chain()) {
    for (const Piece& piece : part_of(pieces_, run)) approach.try_convex(piece.sides);
    return;
  }

  if (bow_) {
    bow_->for_each_arrival(probe, visit);
    if (closed_) return;
    approach.try_corner(precise(points_[0]), {}, perpendicular(direction(bow_->start)));
    return approach.try_corner(precise(points_.back()),
                               perpendicular(direction(bow_->start + bow_->span)), {});
  }

  Precise2 before = span_before(run.begin);
  for (const std::uint32_t segment : run.indices()) {
    const Precise2 start = precise(points_[segment]);
    const Precise2 side = span(segment);
    const double size = length(side);
    const Precise2 left = perpendicular(side) * (1 / size);
    // A face runs counter-clockwise, so the one on the left starts at the segment's end.
    approach.try_face(cross(side, probe.travel) < 0 ? Face{start + side, left, size}
                                                    : Face{start, left * -1, size});
    approach.try_corner(start, before, side);
    before = side;
  }
  if (!closed_ && run.end == pieces().end) approach.try_corner(precise(points_.back()), before, {});
}

void Contour::for_each_hull(const Probe& probe, double size,
                            FunctionRef<void(const Hull&)> visit) const {
  if (bow_) return bow_->for_each_hull(probe, size, visit);
  if (!hulls_.all().empty()) return hulls_.follow(probe, visit);
  for_each_run(probe, [&](Range run) {
    for (const std::uint32_t number : run.indices()) visit(hull_of(piece(number).box));
  });
}

}  // namespace cairn
