// Which faces and corners of the scenery are real to a circle. Contacts, sweeps and queries all ask
// here, so they agree about seams, one-way obstacles and the way out of the ground.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "body_table.hpp"
#include "island_set.hpp"
#include "scenery.hpp"
#include "tuning.hpp"

namespace cairn {

/// A circle at one moment.
struct Viewer {
  Precise2 center;
  float radius = 0;
  Filter filter{};
  double time = 0;  ///< Seconds into the step.
  Entry entry = Entry::as_before;

  /// Depth cannot tell a circle that is pressed into a platform from one that is nearly through it
  /// from below. Its past can: one that was `outside` all of them has come from above, and one that
  /// is passing through another still has its contacts to go by.
  bool outside = false;
  std::span<const SurfaceSlot> slots{};
};

/// A place where the scenery is nearer to a circle than all around.
struct Feature {
  enum class Role : std::uint8_t {
    solid,
    passing,  ///< Of a one-way obstacle that lets the circle through.
    hidden,   ///< It does not stick out of a nearer one, as the corners between tiles do not.
  };

  Surface surface{};
  Clearance clearance{};
  double order = 0;  ///< The distance by which it is sorted.
  Role role = Role::solid;
};

/// The nearest features, in order.
class Features {
 public:
  Features(const Scenery& scenery, const Viewer& viewer) : scenery_(scenery), viewer_(viewer) {}

  /// Each of these adds what is `within` a distance of the centre.
  void add_walls(double within);
  void add_patches(std::span<const Patch> patches, double within);
  void add_obstacles(double within);

  /// Adds the faces that a circle will slide onto within this time, where they bend towards it. The
  /// order becomes that of the distances at that time, so a contact moves on before it has sunk in.
  void look_ahead(std::span<const Patch> patches, Vec2 velocity, double duration);

  /// Gives each its role. A circle whose centre is inside the scenery gets the shortest way out.
  void sift();

  [[nodiscard]] std::span<const Feature> all() const { return {room_.features.data(), size_}; }

 private:
  /// Spares clearing what is about to be written.
  union Room {
    Room() {}  // NOLINT(*-equals-default, *-member-init)
    std::array<Feature, 16> features;
  };

  void add(const Feature& feature);
  void add_run(Surface surface, const Frame& frame, Range run, double within);
  void dig_out(const Feature& around);
  [[nodiscard]] bool hides(const Feature& near, const Feature& far) const;

  const Scenery& scenery_;
  Viewer viewer_;
  Room room_;
  std::size_t size_ = 0;
};

/// Whether the nearest point of one feature is above the tangent of another by enough to matter.
inline bool sticks_out(const Clearance& one, const Clearance& other, double radius) {
  return other.distance - one.distance * dot(one.normal, other.normal) >
         tuning::negligible * radius;
}

/// Whether a surface stops a circle that has this clearance from it.
bool is_solid(const Scenery& scenery, const Viewer& viewer, Surface surface,
              const Clearance& clearance);

/// The shortest way out of the scenery for a centre that is inside an obstacle, as a clearance.
Clearance way_out(const Scenery& scenery, const Viewer& viewer, const Feature& around);

}  // namespace cairn
