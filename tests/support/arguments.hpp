// Arguments for the engine's calls, for a room 12 wide and high. Most are ordinary, and now and
// then one is extreme or invalid.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "cairn/cairn.hpp"

namespace cairn::test {

/// The handles of the circles, and then of the other bodies.
std::vector<BodyId> all_ids(const World& world);

/// Builds them from three sorts of choice, which seeded dice or a fuzzer's bytes can make.
class Arguments {
 public:
  virtual ~Arguments() = default;

  /// From 0 to `limit` - 1.
  virtual std::size_t below(std::size_t limit) = 0;
  /// Whether to depart from the ordinary, at about these odds.
  virtual bool one_in(std::size_t chances) = 0;
  /// From `low` to `high`, or now and then a float that may be anything.
  virtual float number(float low, float high) = 0;

  Vec2 vector(float reach) { return {number(-reach, reach), number(-reach, reach)}; }
  Vec2 place() { return {number(0, 12), number(0, 9)}; }
  /// Sometimes a number, and otherwise the usual one.
  float number_or(float usual, float low, float high) {
    return one_in(4) ? number(low, high) : usual;
  }
  /// Sometimes a number, and otherwise nothing.
  std::optional<float> maybe(float low, float high);
  std::uint64_t user() { return below(256) * 0x0123'4567'89AB'CDEF; }

  Filter filter();
  std::optional<Bounds> bounds();
  Walls walls();
  WorldOptions world();
  CircleOptions circle();
  BodyOptions body();
  Part part();
  ObstacleOptions obstacle();
  LinkOptions link(const World& world);
  /// The same, but it mostly holds its bodies away from their centres.
  LinkOptions link_by_points(const World& world);
  JointOptions joint(const World& world);
  std::optional<JointLimits> limits();
  std::optional<Motor> motor();
  std::optional<Spring> spring();
  Region region();
  QueryFilter query_filter(const World& world);
  Steering steering();

  // Handles, of which some are stale or made up.

  /// A circle or another body.
  BodyId body_in(const World& world);
  /// Seldom a circle, if there is another body.
  BodyId shaped_body_in(const World& world);
  ObstacleId obstacle_in(const World& world);
  JointId joint_in(const World& world);
  LinkId link_in(const World& world);

 protected:
  /// Few circles are larger than `usual_radius`. The larger it is, the sooner the room is crowded.
  explicit Arguments(float usual_radius) : usual_radius_(usual_radius) {}
  Arguments(const Arguments&) = default;
  Arguments& operator=(const Arguments&) = default;

 private:
  Material material();
  Field field();
  Vec2 velocity(float slow, float fast) { return vector(one_in(4) ? fast : slow); }
  std::vector<Vec2> scattered_points();
  std::vector<Vec2> ring_around(Vec2 center, float reach);
  std::vector<Vec2> untidy(std::vector<Vec2> points);
  std::vector<Vec2> lattice_points(Vec2 center, float reach);
  Polygon polygon_around(Vec2 center, float reach);
  Shape shape_of_part(float reach);
  Part part_of_size(float reach);
  std::vector<Vec2> track_through(Vec2 center);
  Shape shape();
  Vec2 point_near(const World& world, BodyId id);
  template <class Enum>
  Enum one_of(Enum last);
  template <class Id>
  Id made_up();

  float usual_radius_;
};

}  // namespace cairn::test
