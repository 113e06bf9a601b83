// One obstacle, as a rigid body that follows orders. Times are seconds into the step.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "cairn/obstacle.hpp"
#include "contour.hpp"
#include "frame.hpp"
#include "tuning.hpp"

namespace cairn {

struct Pose {
  Precise2 position;  ///< Of the pivot.
  double angle = 0;
};

/// How far an obstacle has got with a `move_to`.
enum class Move : std::uint8_t { none, under_way, arrived };

/// What never changes about an obstacle, and so is shared by all copies of a world.
struct Figure {
  Figure(Shape as_added, std::optional<Vec2> own_pivot);

  Shape shape;
  Contour contour;
  bool has_own_pivot;
  Precise2 pivot;
  double arm;  ///< The most that turning by a radian moves its outline.
};

/// How the matter of a surface moves at some point.
struct SurfaceMotion {
  Vec2 velocity{};
  float spin = 0;
};

/// A circle or a body, as an arc sees it.
struct Slider {
  Precise2 center;
  Precise2 velocity;
  double size = 0;
  double arm = 0;  ///< The most by which a push on it can miss its centre.
};

/// Ways are straight, so what slides round the inside of an arc goes in chords.
struct Chord {
  Precise2 inward;
  double speed = 0;  ///< At which it must leave the surface that way.
  /// Whether one for each substep would be more than a negligible way off. It then goes by hits.
  bool is_cut_short = false;

  /// The closing speed that going round explains, as weight would, and that is no impact.
  [[nodiscard]] double pressing_speed() const { return 2 * tuning::weight_substeps * speed; }
};

struct ObstacleRecord {
  // What a search reads comes first. `Scenery` derives `swept`, `peg` and `turn`.
  Bounds swept{};   ///< All that it covers in this step, or covered in the latest.
  Disc peg{{}, 0};  ///< Where it is, if it is a still disc that is solid from all sides.
  Filter filter{};
  std::uint64_t birth = 0;  ///< As for a body.
  Material material{};

  std::shared_ptr<const Figure> figure{};
  Pose pose{};  ///< At the start of the step.
  Vec2 velocity{};
  float spin = 0;
  Move move = Move::none;
  bool sensor = false;
  bool was_driven = false;        ///< In any step so far.
  std::optional<Vec2> one_way{};  ///< As it was added.
  std::uint64_t user = 0;
  Pose target{};
  float surface_speed = 0;
  float kick = 0;
  std::optional<Field> field{};
  Precise2 turn{1, 0};  ///< The direction of its angle.

  [[nodiscard]] bool is_peg() const { return peg.radius > 0; }
  [[nodiscard]] const Contour& contour() const { return figure->contour; }
  [[nodiscard]] bool driven() const { return velocity != Vec2{} || spin != 0; }

  /// Such a one is no part of the fixed scenery's mass, even once it has stopped. Otherwise the way
  /// out of a crusher could lead through the floor.
  [[nodiscard]] bool is_mobile() const { return was_driven || driven(); }

  /// Whether nothing that touches it can rest.
  [[nodiscard]] bool is_lively() const { return driven() || surface_speed != 0; }

  /// The fastest that any part of it moves which is within `reach` of a point.
  [[nodiscard]] double speed_near(Precise2 point, double reach) const {
    if (!driven()) return 0;
    const double arm = std::min(figure->arm, length(point - pose.position) + reach);
    return length(precise(velocity)) + std::abs(spin) * arm;
  }

  [[nodiscard]] Precise2 position_at(double time) const {
    return pose.position + precise(velocity) * time;
  }

  [[nodiscard]] Precise2 turn_at(double time) const { return turned(turn, spin * time); }

  /// A disc that spins on the spot stays as it is.
  [[nodiscard]] Frame frame_at(double time) const {
    return {figure->pivot, position_at(time), figure->arm > 0 ? turn_at(time) : Precise2{1, 0}};
  }

  [[nodiscard]] SurfaceMotion motion_at(Precise2 point, double time) const {
    if (spin == 0) return {velocity};
    return {velocity + rounded(perpendicular(point - position_at(time)) * spin), spin};
  }

  /// What its belt adds to that, where its outline has this normal.
  [[nodiscard]] Vec2 belt_at(Precise2 normal) const {
    return rounded(perpendicular(normal) * -surface_speed);
  }

  /// For what is pushed along this normal, if that is by the inside of an arc.
  [[nodiscard]] std::optional<Chord> chord_for(const Slider& slider, Precise2 normal, double time,
                                               double substep) const;

  /// The direction from which a one-way obstacle is solid.
  [[nodiscard]] Precise2 solid_side(double time) const {
    return rotated(precise(one_way.value_or(Vec2{})), turn_at(time));
  }

  /// Whether it is solid where its outline has this normal.
  [[nodiscard]] bool is_solid_side(Precise2 normal, double time) const;

  /// The distance from a point, if that is at most `within`, and otherwise more than that.
  [[nodiscard]] double distance_from(Precise2 point, double time, double within) const;

  /// Into how many straight legs a sweep cuts a way.
  [[nodiscard]] double legs_of(const Probe& probe, double begin, double end) const;

  /// Visits the arrivals of a probe that goes its way between two times, at a run of pieces or else
  /// at all. Their times are shares of that way, and their normals are in the world.
  void sweep(const Probe& probe, double begin, double end, std::optional<Range> run,
             FunctionRef<void(const Arrival&)> visit) const;
};

}  // namespace cairn
