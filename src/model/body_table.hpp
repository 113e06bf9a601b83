// Every body of a world, awake or asleep, as it is between steps.
#pragma once

#include <cstdint>
#include <numbers>
#include <vector>

#include "cairn/circle.hpp"

#include "slots.hpp"
#include "solid.hpp"

namespace cairn {

/// The options that most bodies leave at their defaults, and forces.
struct Traits {
  Filter filter{};
  std::uint64_t user = 0;
  float gravity_scale = 1;
  float drag = 0;
  Vec2 force{};  ///< For the next step.
  float torque = 0;
  bool lock_rotation = false;
  bool report_contacts = false;
  Vec2 roll{};

  friend bool operator==(const Traits&, const Traits&) = default;

  /// Whether anything but plain gravity and contacts has a say in its motion.
  [[nodiscard]] bool influenced() const {
    return gravity_scale != 1 || drag != 0 || force != Vec2{} || torque != 0 || lock_rotation;
  }
};

/// How a body is to meet the one-way obstacles that it overlaps in the next step.
enum class Entry : std::uint8_t {
  as_before,
  afresh,    ///< It has been moved by hand, and is passing through any that it overlaps.
  standing,  ///< It has grown or merged, and is borne by any that its centre is above.
  dropping,  ///< It falls through those that it touches. This lasts until it has left their tops.
};

/// Where a body's motion and contacts are kept.
struct Place {
  std::uint32_t set = no_index;
  std::uint32_t member = 0;
};

/// What a step seldom needs of a body.
struct BodyRecord {
  Traits traits{};
  Material material{};
  float density = 0;
  float given_spin = 0;     ///< The latest that the caller gave, so that it reads back to the bit.
  std::uint64_t birth = 0;  ///< Rises with each body added, so it orders any few of them alike.
  Entry entry = Entry::as_before;
};

/// The evidence on which a body may fall asleep.
struct RestWatch {
  Vec2 position{};                  ///< When the timer started.
  float angle = 0;                  ///< Likewise.
  Vec2 velocity{};                  ///< At the end of the latest step.
  Vec2 velocity_change{};           ///< Over that step.
  std::uint16_t resting_steps = 0;  ///< The timer.
  std::uint16_t steady_steps = 0;   ///< For how long the velocity has changed in one direction.
};

/// What a body has in common with a circle.
CircleOptions as_circle(const BodyOptions& options);

/// Parallel arrays with a row for each body. Those that callers read in bulk stand alone. The
/// circles come first, and then the *shaped* bodies, which have solids.
struct BodyTable {
  Slots<CircleId> slots;
  std::vector<Vec2> positions;  ///< Of centres: rounded, and inside the walls.
  std::vector<float> radii;     ///< For a shaped body, its reach.
  std::vector<float> angles;
  std::vector<int> kinds;
  std::vector<Place> places;
  std::vector<BodyRecord> records;
  std::vector<RestWatch> watches;
  std::uint64_t next_birth = 0;
  std::uint32_t circle_count = 0;
  // These two stay empty until there is a shaped body.
  std::vector<Vec2> origins;        ///< Of their own frames.
  std::vector<SharedSolid> solids;  ///< By the index of the handle.

  /// Makes a last row, which is to be given a solid or be counted among the circles.
  CircleId add(const CircleOptions& options, const Material& default_material);

  void remove_last();
  void swap_rows(std::uint32_t one, std::uint32_t other);
  /// Gives a row that is not among the circles its solid, and the reach that follows.
  void set_solid(std::uint32_t row, SharedSolid solid);

  [[nodiscard]] BodyRecord& operator[](std::uint32_t row) { return records[row]; }
  [[nodiscard]] const BodyRecord& operator[](std::uint32_t row) const { return records[row]; }

  [[nodiscard]] std::uint32_t size() const { return size32(positions); }
  [[nodiscard]] std::uint32_t row(CircleId id) const { return slots.row(id.index); }
  [[nodiscard]] CircleId id(std::uint32_t row) const { return slots.ids()[row]; }

  [[nodiscard]] bool is_shaped(std::uint32_t row) const { return row >= circle_count; }
  [[nodiscard]] const Solid& solid(std::uint32_t row) const { return *solids[id(row).index]; }
  /// The unit of a body's tolerances.
  [[nodiscard]] float thickness(std::uint32_t row) const {
    return is_shaped(row) ? solid(row).size : radii[row];
  }
  /// Mass × radius² / inertia, or 0 if it cannot spin.
  [[nodiscard]] float turning(std::uint32_t row) const {
    return records[row].traits.lock_rotation ? 0 : is_shaped(row) ? solid(row).turning : 2;
  }
  /// Of a shaped body, as callers see it.
  [[nodiscard]] Frame frame(std::uint32_t row) const {
    return {solid(row).center, precise(positions[row]), direction(angles[row])};
  }
  [[nodiscard]] float mass(std::uint32_t row) const {
    if (is_shaped(row)) return solid(row).mass;
    return records[row].density * std::numbers::pi_v<float> * radii[row] * radii[row];
  }

  void restart_timer(std::uint32_t row) {
    watches[row] = {.position = positions[row], .angle = angles[row]};
  }

  /// Some rows, the oldest first.
  [[nodiscard]] std::vector<std::uint32_t> by_birth(Range rows) const;

  /// Without its motion.
  [[nodiscard]] Circle view(std::uint32_t row) const;
};

}  // namespace cairn
