// Everything that circles touch and cannot move: walls and obstacles, behind one interface.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "bodies.hpp"
#include "cairn/events.hpp"
#include "enclosure.hpp"
#include "rounded_box.hpp"
#include "slots.hpp"
#include "spatial_hash.hpp"

namespace cairn {

/// A `Side`, or four more than the index of an obstacle's handle.
using Surface = std::uint32_t;

inline constexpr Surface first_obstacle = 4;
constexpr Surface surface_of(ObstacleId id) { return first_obstacle + id.index; }

struct ObstacleRecord {
  Shape shape;
  RoundedBox outline;  ///< Where it is now.
  double angle = 0;
  Precise2 axis_as_added;
  Vec2 velocity;
  float spin = 0;
  Material material;
  /// How much farther it may move before it can reach a circle that was not found near it.
  double leash = 0;

  [[nodiscard]] bool driven() const { return velocity != Vec2{} || spin != 0; }
  [[nodiscard]] bool round() const { return outline.half_size.x == 0 && outline.half_size.y == 0; }
  /// The fastest that turning moves its outline.
  [[nodiscard]] double swing_speed() const { return std::abs(spin) * length(outline.half_size); }
  /// The fastest that any part of its outline moves.
  [[nodiscard]] double top_speed() const { return length(precise(velocity)) + swing_speed(); }
  [[nodiscard]] RoundedBox outline_after(double seconds) const;
};

/// How the matter of a surface moves at some point.
struct SurfaceMotion {
  Vec2 velocity;
  float spin = 0;
};

class Surfaces {
 public:
  Surfaces(Enclosure walls, Material wall_material)
      : enclosure(walls), wall_material_(wall_material) {}

  ObstacleId add(const ObstacleOptions& options, const Material& default_material);
  void remove(ObstacleId id);
  void drive(ObstacleId id, Vec2 velocity, float spin);

  [[nodiscard]] const Slots<ObstacleId>& slots() const { return slots_; }
  [[nodiscard]] std::span<const ObstacleId> driven() const { return driven_; }
  [[nodiscard]] Obstacle view(ObstacleId id) const;
  [[nodiscard]] const ObstacleRecord& obstacle(Surface surface) const {
    return obstacles_[slots_.row(surface - first_obstacle)];
  }

  /// Moves the driven obstacles on.
  void advance(float seconds);
  /// Whether all driven obstacles will stay on their leashes for this long.
  [[nodiscard]] bool stay_leashed(float seconds) const;
  /// Gives each driven obstacle a leash for at least this long, and at least this length.
  void renew_leashes(float seconds, float least);

  /// A quick test that fails for most boxes in which `find` would find nothing.
  [[nodiscard]] bool may_enter(Bounds box) const {
    const Bounds inside = enclosure.inside();
    return box.min.x <= inside.min.x || box.max.x >= inside.max.x || box.min.y <= inside.min.y ||
           box.max.y >= inside.max.y || index_.may_intersect(box);
  }
  /// Replaces `found` with the surfaces that may come into `box`, in ascending order.
  void find(Bounds box, std::vector<Surface>& found) const;

  /// The clearance of a circle's centre, `delay` seconds from now.
  [[nodiscard]] Clearance clearance(Surface surface, Precise2 centre, float radius,
                                    double delay = 0) const {
    if (surface < first_obstacle) return enclosure.clearance(Side(surface), centre, radius);
    const ObstacleRecord& record = obstacle(surface);
    return cairn::clearance(delay == 0 ? record.outline : record.outline_after(delay), centre);
  }

  [[nodiscard]] SurfaceMotion motion(Surface surface, Precise2 point, double delay = 0) const {
    if (surface < first_obstacle) return {};
    const ObstacleRecord& record = obstacle(surface);
    const Precise2 arm = point - (record.outline.centre + precise(record.velocity) * delay);
    return {record.velocity + rounded(perpendicular(arm) * record.spin), record.spin};
  }

  [[nodiscard]] Finish finish(Surface surface) const;
  [[nodiscard]] Party party(Surface surface) const;
  /// Tells apart the obstacles that have had one `Surface`. Walls have 0.
  [[nodiscard]] std::uint32_t generation(Surface surface) const;

  Enclosure enclosure;

 private:
  ObstacleRecord& edit(ObstacleId id) { return obstacles_[slots_.row(id.index)]; }
  void file(ObstacleId id);

  Material wall_material_;
  Slots<ObstacleId> slots_;
  std::vector<ObstacleRecord> obstacles_;
  std::vector<ObstacleId> driven_;
  SpatialHash index_;
};

}  // namespace cairn
