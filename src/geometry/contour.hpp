// An obstacle's shape, made ready for questions.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "bow.hpp"
#include "box_tree.hpp"
#include "cairn/obstacle.hpp"
#include "compound.hpp"
#include "convex.hpp"
#include "function_ref.hpp"
#include "lists.hpp"
#include "probes.hpp"

namespace cairn {

/// For a box, a segment or a disc.
RoundedBox rounded_box_of(const Shape& shape);

/// Convex pieces, or a chain of segments. It never changes, and stays in the coordinates in
/// which it was added, so moving an obstacle costs the same whatever its shape.
///
/// Its outline is made of faces and corners, each of which is the nearest to the points of one
/// region. A chain knows which segments are neighbours, so a join that does not stick out has no
/// region, and nothing can catch on it.
class Contour {
 public:
  /// Takes a shape that has been validated.
  explicit Contour(const Shape& shape);

  [[nodiscard]] bool is_chain() const { return !points_.empty(); }
  [[nodiscard]] bool is_disc() const { return !is_chain() && box_.half_size == Precise2{}; }

  [[nodiscard]] bool is_convex() const { return pieces_.size() == 1; }
  /// Whether a point can be inside it, and not just inside the thickness of a line.
  [[nodiscard]] bool has_inside() const {
    return !is_chain() && (box_.radius > 0 || box_.half_size.y > 0);
  }

  /// The true curve, if it is an arc.
  [[nodiscard]] const std::optional<Bow>& bow() const { return bow_; }

  /// The most by which that stands off its pieces.
  [[nodiscard]] double bulge() const { return bow_ ? bow_->bulge_over(pieces().end) : 0; }

  /// A box that holds all of it, about its centre.
  [[nodiscard]] const RoundedBox& box() const { return box_; }

  /// The distance from a point to the farthest corner, which is the most that the outline moves if
  /// it turns a radian about that point.
  [[nodiscard]] double arm_about(Precise2 pivot) const;

  [[nodiscard]] Range pieces() const {
    return {0, is_chain() ? size32(points_) - 1 : size32(pieces_)};
  }
  [[nodiscard]] Convex piece(std::uint32_t number) const;

  /// Visits runs of pieces, in ascending order, that hold all those which a probe may touch.
  void for_each_run(const Probe& probe, FunctionRef<void(Range)> visit) const;

  /// Visits the clearance of each face and corner of a run whose region holds the point, if it is
  /// `within` a distance. Those are the local minima of the distance along the outline.
  void for_each_nearest(Range run, Precise2 point, double within,
                        FunctionRef<void(const Clearance&)> visit) const;

  /// Visits each face and corner of a run that a probe comes to from outside, at the moment when it
  /// is first within reach, in that one's region and getting nearer.
  void for_each_arrival(Range run, const Probe& probe,
                        FunctionRef<void(const Arrival&)> visit) const;

  /// The hulls of a polygon that is not one convex piece, or else none.
  [[nodiscard]] const Compound* cut() const {
    return is_chain() || is_convex() ? nullptr : &hulls_;
  }

  /// Visits at least the hulls that a probe touches, in an order of their own. `size` is that of
  /// the body which is to meet them.
  void for_each_hull(const Probe& probe, double size, FunctionRef<void(const Hull&)> visit) const;

 private:
  struct Piece {
    RoundedBox box;
    std::vector<Face> faces;  ///< Of a polygon, about the centre of the box.
    std::vector<Face> sides;  ///< Without the rounding, about the origin.
  };

  void make_polygon(const Polygon& polygon);
  void make_chain(const Chain& chain);
  void make_arc(const Arc& arc);
  void add_piece(const RoundedBox& box, std::vector<Face> faces = {});

  void for_each_nearest_on(const Bow& bow, Range run, Precise2 point,
                           FunctionRef<void(const Clearance&)> offer) const;

  /// From the start of a segment to its end.
  [[nodiscard]] Precise2 span(std::uint32_t segment) const {
    return precise(points_[segment + 1]) - precise(points_[segment]);
  }

  /// The span of the segment before, or none at an open end.
  [[nodiscard]] Precise2 span_before(std::uint32_t segment) const {
    return segment > 0 ? span(segment - 1) : closed_ ? span(pieces().end - 1) : Precise2{};
  }

  RoundedBox box_;
  std::vector<Piece> pieces_;
  Compound hulls_;  ///< Of a polygon.

  std::vector<Vec2> points_;  ///< Of a chain, with no two in a row the same.
  bool closed_ = false;       ///< Whether the last of them is the first.
  BoxTree tree_;              ///< Unless it is convex.
  std::optional<Bow> bow_;    ///< Of which the chain is a likeness.
};

}  // namespace cairn
