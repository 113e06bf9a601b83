// The state of a world: all that lasts from step to step, as one value that can be copied.
#pragma once

#include <cstdint>
#include <tuple>
#include <vector>

#include "body_table.hpp"
#include "cairn/events.hpp"
#include "cairn/pair_rule.hpp"
#include "collider.hpp"
#include "islands.hpp"
#include "joints.hpp"
#include "scenery.hpp"
#include "settings.hpp"

namespace cairn {

/// The order of visits, and of touches.
inline constexpr struct {
  bool operator()(const Visit& a, const Visit& b) const {
    return std::tie(a.sensor, a.circle) < std::tie(b.sensor, b.circle);
  }
  bool operator()(const Touch& a, const Touch& b) const {
    if (a.circle.index != b.circle.index) return a.circle.index < b.circle.index;
    const auto* one = std::get_if<CircleId>(&a.other);
    const auto* other = std::get_if<CircleId>(&b.other);
    if (one != nullptr && other != nullptr && a.circle == b.circle) return *one < *other;
    return std::tie(a.circle, a.other) < std::tie(b.circle, b.other);
  }
} precedes;

/// What the events have told of so far.
struct Sensed {
  std::vector<Visit> visits;            ///< Entered and not left, in ascending order.
  std::vector<Touch> touches;           ///< Begun and not ended, in ascending order.
  std::vector<ObstacleId> new_sensors;  ///< Added, or given a new filter, since the latest step.

  /// Whether something that those name may have been removed since the latest step.
  bool stale = false;
};

struct Model {
  Settings settings;
  BodyTable bodies;
  Scenery scenery;
  Joints joints;
  Islands islands;
  Sensed sensed;
  std::uint64_t step_count = 0;
  bool has_pair_rule = false;  ///< The rule itself is the caller's code, and no part of the state.
  PairFilter ruled{};          ///< The pairs that it is asked about, which go with the rule.

  [[nodiscard]] IslandSet& set_of(std::uint32_t row) {
    return islands.sets[bodies.places[row].set];
  }
  [[nodiscard]] const IslandSet& set_of(std::uint32_t row) const {
    return islands.sets[bodies.places[row].set];
  }
  [[nodiscard]] std::uint32_t member_of(std::uint32_t row) const {
    return bodies.places[row].member;
  }

  [[nodiscard]] bool is_asleep(std::uint32_t row) const { return is_sleeping(set_of(row)); }
  [[nodiscard]] Marks marks(std::uint32_t row) const {
    return set_of(row).members[member_of(row)].marks;
  }

  /// Exact, unlike the one that callers see.
  [[nodiscard]] Precise2 position(std::uint32_t row) const {
    return set_of(row).bodies.position(member_of(row));
  }
  /// Where callers are to see a shaped body's centre.
  [[nodiscard]] Vec2 shown_position(std::uint32_t row) const {
    const Vec2 exact = rounded(position(row));
    if (is_well_within(around(exact, bodies.radii[row]), scenery.enclosure.inside())) return exact;
    return scenery.enclosure.confine(exact,
                                     extent_of(bodies.solid(row), collider(row).flight.start.turn));
  }

  [[nodiscard]] Collider collider(std::uint32_t row) const {
    return collider_of(set_of(row), member_of(row));
  }

  [[nodiscard]] Vec2 velocity(std::uint32_t row) const {
    return set_of(row).bodies.motion[member_of(row)].velocity;
  }

  [[nodiscard]] std::vector<Vec2> velocities(Range rows) const {
    std::vector<Vec2> all;
    all.reserve(rows.size());
    for (const std::uint32_t row : rows.indices()) all.push_back(velocity(row));
    return all;
  }

  [[nodiscard]] float spin(std::uint32_t row) const {
    const float rim_speed = set_of(row).bodies.motion[member_of(row)].rim_speed;
    const float given = bodies[row].given_spin;
    return given * bodies.radii[row] == rim_speed ? given : rim_speed / bodies.radii[row];
  }

  [[nodiscard]] Circle view(std::uint32_t row) const {
    Circle circle = bodies.view(row);
    circle.velocity = velocity(row);
    circle.spin = spin(row);
    circle.asleep = is_asleep(row);
    return circle;
  }

  /// Whether filters and joints let the bodies in two rows collide.
  [[nodiscard]] bool may_collide(std::uint32_t row, std::uint32_t other) const {
    return meets(bodies[row].traits.filter, bodies[other].traits.filter) &&
           (joints.empty() || joints.first_of(bodies.id(row)) == no_index ||
            !joints.forbid_contact(bodies.id(row), bodies.id(other),
                                   bodies.thickness(row) + bodies.thickness(other),
                                   !bodies.is_shaped(row) && !bodies.is_shaped(other)));
  }

  /// Whether there is a pair rule that is to be asked about the bodies in two rows.
  [[nodiscard]] bool is_ruled(std::uint32_t row, std::uint32_t other) const {
    if (!has_pair_rule || (ruled.same_kind && bodies.kinds[row] != bodies.kinds[other])) {
      return false;
    }
    if (ruled.one == all_layers && ruled.other == all_layers) return true;
    const Layers a = bodies[row].traits.filter.layers;
    const Layers b = bodies[other].traits.filter.layers;
    return ((a & ruled.one) != 0 && (b & ruled.other) != 0) ||
           ((b & ruled.one) != 0 && (a & ruled.other) != 0);
  }

  /// A body's acceleration in free flight, outside any field.
  [[nodiscard]] Vec2 acceleration(std::uint32_t row) const {
    const Traits& traits = bodies[row].traits;
    const Vec2 fall = settings.gravity * traits.gravity_scale;
    return traits.force == Vec2{} ? fall : fall + traits.force / bodies.mass(row);
  }
};

}  // namespace cairn
