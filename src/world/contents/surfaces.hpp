// Everything that circles touch and cannot move: walls and obstacles, behind one interface.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "bodies.hpp"
#include "cairn/events.hpp"
#include "contents/enclosure.hpp"
#include "contents/obstacle_record.hpp"
#include "slots.hpp"
#include "spatial_hash.hpp"

namespace cairn {

/// A `Side`, or from `first_piece` on, a piece of an obstacle.
using Surface = std::uint32_t;

inline constexpr Surface first_piece = 4;

/// How far, in a circle's radii, a corner may stick out of a nearer surface and still be ignored.
/// Lower, and rounding makes bumps of the seams in a floor; higher, and real ledges are smoothed.
inline constexpr double seam_tolerance = 0.002;

struct PieceId {
  std::uint32_t index = 0;
  std::uint32_t generation = 0;
};

/// How the matter of a surface moves at some point.
struct SurfaceMotion {
  Vec2 velocity;
  float spin = 0;
};

/// The bulk of `Surfaces`, most of which seldom changes.
class Scenery {
 protected:
  // NOLINTBEGIN(readability-identifier-naming): they are private to `Surfaces`
  Slots<ObstacleId> slots_;
  Slots<PieceId> piece_slots_;
  std::vector<ObstacleRecord> obstacles_;  ///< By the index of the handle.
  std::vector<Piece> pieces_;              ///< Likewise.
  std::vector<ObstacleId> mobile_;         ///< Those that have ever been driven, in order.
  std::uint32_t one_way_count_ = 0;
  SpatialHash solid_index_;
  SpatialHash sensor_index_;
  // NOLINTEND(readability-identifier-naming)
};

class Surfaces : private Scenery {
 public:
  Surfaces() = default;
  Surfaces(const Surfaces& other) { *this = other; }
  /// Between copies of one level, this takes time only for the obstacles that move.
  Surfaces& operator=(const Surfaces& other);
  Surfaces(Surfaces&&) = default;
  Surfaces& operator=(Surfaces&&) = default;
  ~Surfaces() = default;
  Surfaces(Enclosure walls, Material wall_material)
      : enclosure(walls), wall_material_(wall_material) {}

  // ---- Obstacles

  ObstacleId add(const ObstacleOptions& options, const Material& default_material);
  void remove(ObstacleId id);
  void drive(ObstacleId id, Vec2 velocity, float spin);
  /// Has a driven obstacle put exactly on a target at the end of the next step, to stay there.
  void stop_at(ObstacleId id, Pose target);
  void set_filter(ObstacleId id, Filter filter) { edit(id).filter = filter; }
  void set_user(ObstacleId id, std::uint64_t user) { edit(id).user = user; }

  [[nodiscard]] const Slots<ObstacleId>& slots() const { return slots_; }
  /// Sensors included.
  [[nodiscard]] std::span<const ObstacleId> driven() const { return driven_; }
  [[nodiscard]] const ObstacleRecord& obstacle(ObstacleId id) const { return obstacles_[id.index]; }
  [[nodiscard]] Obstacle view(ObstacleId id) const;
  [[nodiscard]] bool has_one_way() const { return one_way_count_ != 0; }
  [[nodiscard]] bool has_sensors() const { return !sensor_index_.empty(); }

  /// Calls `visit(surface)` for each piece of an obstacle.
  template <class Visit>
  void for_each_piece(ObstacleId id, Visit visit) const {
    for (Surface at = obstacle(id).first_piece; at != no_index; at = piece(at).next) visit(at);
  }

  // ---- Time

  /// Stops the obstacles that arrived in the step before and have not been sent on.
  void begin_step();
  /// Moves the driven obstacles on.
  void advance(float seconds);
  void end_step();
  /// Whether all driven obstacles will stay on their leashes for this long.
  [[nodiscard]] bool stay_leashed(float seconds) const;
  /// Gives each driven obstacle a leash for at least this long, and at least this length.
  void renew_leashes(float seconds, float least);

  // ---- Finding

  /// A quick test that fails for most boxes in which `find` would find nothing.
  [[nodiscard]] bool may_enter(Bounds box) const {
    const Bounds inside = enclosure.inside();
    return box.min.x <= inside.min.x || box.max.x >= inside.max.x || box.min.y <= inside.min.y ||
           box.max.y >= inside.max.y || solid_index_.may_intersect(box);
  }
  /// Whether `find` would find this surface.
  [[nodiscard]] bool may_enter(Bounds box, Surface surface) const {
    return surface >= first_piece ? intersect(solid_index_.box(surface), box)
                                  : enclosure.reaches(Side(surface), box);
  }
  /// Replaces `found` with the solid surfaces that may come into `box`, in ascending order.
  void find(Bounds box, std::vector<Surface>& found) const;
  /// The same, for those that stop a circle with this filter.
  void find(Bounds box, Filter filter, std::vector<Surface>& found) const;
  /// The pieces, by `Surface`. Between steps, each lies within the box that it is filed under.
  [[nodiscard]] const SpatialHash& solid_index() const { return solid_index_; }
  [[nodiscard]] const SpatialHash& sensor_index() const { return sensor_index_; }

  // ---- One surface. A delay is in seconds from now, and may be negative.

  [[nodiscard]] const Piece& piece(Surface surface) const { return pieces_[surface - first_piece]; }
  [[nodiscard]] const ObstacleRecord& owner(Surface surface) const {
    return obstacles_[piece(surface).obstacle];
  }
  [[nodiscard]] bool is_driven(Surface surface) const {
    return surface >= first_piece && owner(surface).driven();
  }
  [[nodiscard]] bool move_alike(Surface one, Surface other) const {
    if (!is_driven(one) || !is_driven(other)) return is_driven(one) == is_driven(other);
    return &owner(one) == &owner(other) || (owner(one).velocity == owner(other).velocity &&
                                            owner(one).spin == 0 && owner(other).spin == 0);
  }
  [[nodiscard]] bool is_one_way(Surface surface) const {
    return has_one_way() && surface >= first_piece && owner(surface).is_one_way;
  }
  /// Whether a one-way surface is solid where it has this normal.
  [[nodiscard]] bool is_solid_side(Surface surface, Precise2 normal, double delay = 0) const;

  [[nodiscard]] Convex outline(Surface surface, double delay = 0) const {
    return delay == 0 || !owner(surface).driven() ? piece(surface).outline()
                                                  : outline_after(surface, delay);
  }

  /// The clearance of a circle's centre.
  [[nodiscard]] Clearance clearance(Surface surface, Precise2 center, float radius,
                                    double delay = 0) const {
    if (surface < first_piece) return enclosure.clearance(Side(surface), center, radius);
    return cairn::clearance(outline(surface, delay), center);
  }

  /// Whether a corner is no real obstacle to a circle, because it does not stick out of a surface
  /// that is nearer, or out of the line of its face. `near` is the clearance from that surface.
  [[nodiscard]] bool hides(Surface surface, const Clearance& near, const Clearance& corner,
                           Precise2 center, float radius, double delay = 0) const {
    const double tolerance = seam_tolerance * radius;
    if (cairn::hides(near, corner, tolerance)) return true;
    if (near.flat || near.distance >= corner.distance || coincide(near, corner, tolerance)) {
      return false;
    }
    return clearance(surface, center - corner.normal * corner.distance, radius, delay).distance <=
           tolerance;
  }

  [[nodiscard]] SurfaceMotion motion(Surface surface, Precise2 point, double delay = 0) const {
    if (!is_driven(surface)) return {};
    const ObstacleRecord& record = owner(surface);
    const Precise2 arm = point - record.pose_after(delay).position;
    return {record.velocity + rounded(perpendicular(arm) * record.spin), record.spin};
  }

  /// For `sweep_to_surface`: a straight course over the next `seconds`, and the most that any point
  /// of the surface strays from it.
  struct Course {
    Precise2 travel;
    double swing = 0;
  };
  [[nodiscard]] Course course(Surface surface, double seconds, double delay = 0) const;

  [[nodiscard]] Finish finish(Surface surface) const;
  [[nodiscard]] Party party(Surface surface) const;
  /// Tells apart the pieces that have had one `Surface`. Walls have 0.
  [[nodiscard]] std::uint32_t generation(Surface surface) const {
    return surface < first_piece ? 0 : piece_slots_.generation(surface - first_piece);
  }
  /// Whether the surface is still there.
  [[nodiscard]] bool contains(Surface surface, std::uint32_t generation) const {
    return surface < first_piece || piece_slots_.contains({surface - first_piece, generation});
  }

  Enclosure enclosure{std::nullopt, {}};

 private:
  friend struct Archivist;

  /// Makes the record and the pieces of an obstacle that has its handles, fixed where it is added.
  void install(ObstacleId id, const ObstacleOptions& options, std::span<const Surface> surfaces);
  ObstacleRecord& edit(ObstacleId id) {
    edition_.reset();
    return obstacles_[id.index];
  }
  void set_motion(ObstacleId id, Vec2 velocity, float spin);
  void put(ObstacleId id, Pose pose);
  void file(ObstacleId id);
  [[nodiscard]] Convex outline_after(Surface surface, double seconds) const;

  Material wall_material_;
  std::vector<ObstacleId> driven_;
  /// Shared by copies whose sceneries differ only in the motion of mobile obstacles. Any other
  /// change drops it.
  mutable std::shared_ptr<const bool> edition_;
};

}  // namespace cairn
