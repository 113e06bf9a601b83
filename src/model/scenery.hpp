// Everything that bodies touch and cannot move: walls and obstacles.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "bodies.hpp"
#include "cairn/events.hpp"
#include "enclosure.hpp"
#include "obstacle_record.hpp"
#include "slots.hpp"
#include "spatial_hash.hpp"

namespace cairn {

/// Names a wall or an obstacle. The default names neither.
struct Surface {
  static constexpr std::uint32_t wall_count = 4;

  std::uint32_t number = no_index;  ///< A `Side`, or after those the index of a handle.
  std::uint32_t generation = 0;

  static Surface of(Side side) { return {static_cast<std::uint32_t>(side)}; }
  static Surface of(ObstacleId id) { return {id.index + wall_count, id.generation}; }

  [[nodiscard]] bool exists() const { return number != no_index; }
  [[nodiscard]] bool is_wall() const { return number < wall_count; }
  [[nodiscard]] Side side() const { return static_cast<Side>(number); }
  [[nodiscard]] ObstacleId obstacle() const { return {number - wall_count, generation}; }
  [[nodiscard]] Party party() const { return is_wall() ? Party(side()) : Party(obstacle()); }

  friend bool operator==(Surface, Surface) = default;
};

/// Of options that have been validated. It has no birth yet.
ObstacleRecord record_of(const ObstacleOptions& options, std::shared_ptr<const Figure> figure,
                         const Material& default_material);

class Scenery {
 public:
  Scenery() = default;
  Scenery(Enclosure walls, Material wall_material)
      : enclosure(walls), wall_material_(wall_material) {}

  /// Between copies of one level, copying takes time only for the obstacles that move.
  Scenery(const Scenery& other) { *this = other; }
  Scenery& operator=(const Scenery& other);
  Scenery(Scenery&&) = default;
  Scenery& operator=(Scenery&&) = default;
  ~Scenery() = default;

  // ---- Changing

  ObstacleId add(const ObstacleOptions& options, const Material& default_material);
  /// Puts another record in the place of an obstacle's.
  void replace(ObstacleId id, const ObstacleRecord& record);
  void remove(ObstacleId id);
  void drive(ObstacleId id, Vec2 velocity, float spin);

  /// Has a driven obstacle put exactly on a target at the end of the next step, to stay there.
  void stop_at(ObstacleId id, Pose target);

  void set_wall_material(const Material& material) { wall_material_ = material; }
  void set_filter(ObstacleId id, Filter filter);
  void set_user(ObstacleId id, std::uint64_t user) { edit(id).user = user; }

  /// Takes the obstacles of a saved world, whose records are in the order of the handles' rows.
  void restore(Slots<ObstacleId> slots, std::span<const ObstacleRecord> records,
               std::uint64_t next_birth);

  /// Stops the obstacles that arrived in the step before and have not been sent on, and files the
  /// others under all that they will cover.
  void begin_step(float duration);

  /// Until this, obstacles stay at the start of the step, and are asked where they are at a time.
  void end_step(float duration);

  // ---- Reading

  [[nodiscard]] const Slots<ObstacleId>& slots() const { return stock_.slots; }
  [[nodiscard]] const ObstacleRecord& operator[](ObstacleId id) const {
    return stock_.records[id.index];
  }
  [[nodiscard]] const ObstacleRecord& operator[](Surface surface) const {
    return (*this)[surface.obstacle()];
  }
  [[nodiscard]] ObstacleId id(std::uint32_t index) const {
    return {index, slots().generation(index)};
  }
  [[nodiscard]] std::uint64_t next_birth() const { return stock_.next_birth; }
  [[nodiscard]] Obstacle view(ObstacleId id) const;

  /// Sensors included, in ascending order.
  [[nodiscard]] std::span<const ObstacleId> driven() const { return driven_; }

  /// The obstacles by the indices of their handles, each under its `swept` rectangle.
  [[nodiscard]] const SpatialHash& solids() const { return stock_.solids; }
  [[nodiscard]] const SpatialHash& sensors() const { return stock_.sensors; }
  /// The sensors that have a field are here too.
  [[nodiscard]] const SpatialHash& fields() const { return stock_.fields; }
  [[nodiscard]] bool has_kicks() const { return stock_.kick_count != 0; }

  /// Visits the solid obstacles that stop a body with this filter and may come into `box`.
  template <class Visit>
  void for_each_solid(Bounds box, Filter filter, Visit visit) const {
    solids().for_each(box, filter, [&](std::uint32_t index) {
      if (meets(stock_.records[index].filter, filter)) visit(Surface::of(id(index)));
    });
  }

  // ---- Walls and obstacles alike

  [[nodiscard]] bool contains(Surface surface) const {
    return surface.is_wall() || slots().contains(surface.obstacle());
  }

  [[nodiscard]] bool is_driven(Surface surface) const {
    return !surface.is_wall() && (*this)[surface].driven();
  }

  [[nodiscard]] bool is_lively(Surface surface) const {
    return !surface.is_wall() && (*this)[surface].is_lively();
  }

  [[nodiscard]] bool is_one_way(Surface surface) const {
    return !surface.is_wall() && (*this)[surface].one_way;
  }

  /// None unless it is an arc.
  [[nodiscard]] const Bow* bow_of(Surface surface) const {
    if (surface.is_wall()) return nullptr;
    const std::optional<Bow>& bow = (*this)[surface].contour().bow();
    return bow ? &*bow : nullptr;
  }

  /// Whether it is an obstacle that neither moves nor lets anything through.
  [[nodiscard]] bool is_fast(Surface surface) const {
    return !surface.is_wall() && !is_driven(surface) && !is_one_way(surface);
  }

  [[nodiscard]] SurfaceMotion motion_at(Surface surface, Precise2 point, double time) const {
    return surface.is_wall() ? SurfaceMotion{} : (*this)[surface].motion_at(point, time);
  }

  [[nodiscard]] Vec2 belt_at(Surface surface, Precise2 normal) const {
    return surface.is_wall() ? Vec2{} : (*this)[surface].belt_at(normal);
  }

  /// Orders any few surfaces alike, whichever others come and go.
  [[nodiscard]] std::uint64_t rank(Surface surface) const {
    return surface.is_wall() ? enclosure.rank(surface.side())
                             : Surface::wall_count + (*this)[surface].birth;
  }

  [[nodiscard]] bool move_alike(Surface one, Surface other) const;
  [[nodiscard]] Finish finish(Surface surface) const;

  Enclosure enclosure{std::nullopt, {}, false};

 private:
  /// The bulk, most of which seldom changes.
  struct Stock {
    Slots<ObstacleId> slots;
    std::vector<ObstacleRecord> records;  ///< By the index of the handle.
    std::vector<ObstacleId> mobile;       ///< Those that have ever been driven, in order.
    SpatialHash solids;
    SpatialHash sensors;
    SpatialHash fields;
    std::uint32_t kick_count = 0;  ///< Of the obstacles that have one.
    std::uint64_t next_birth = 0;
  };

  ObstacleRecord& edit(ObstacleId id);
  void install(ObstacleId id, const ObstacleRecord& record);
  void uninstall(ObstacleId id);
  void note_motion(ObstacleId id);
  void file(ObstacleId id, Bounds box);

  Material wall_material_;
  std::vector<ObstacleId> driven_;
  Stock stock_;

  /// Shared by copies whose stocks differ only in the motion of mobile obstacles.
  std::shared_ptr<const bool> edition_;
};

}  // namespace cairn
