// Every body of a world, awake or asleep, as it is between steps.
#pragma once

#include <cstdint>
#include <numbers>
#include <vector>

#include "cairn/circle.hpp"

#include "slots.hpp"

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

/// Parallel arrays with a row for each body. Those that callers read in bulk stand alone.
struct BodyTable {
  Slots<CircleId> slots;
  std::vector<Vec2> positions;  ///< Rounded, and inside the walls.
  std::vector<float> radii;
  std::vector<float> angles;
  std::vector<int> kinds;
  std::vector<Place> places;
  std::vector<BodyRecord> records;
  std::vector<RestWatch> watches;
  std::uint64_t next_birth = 0;

  CircleId add(const CircleOptions& options, const Material& default_material);

  /// Moves the last row into the place of the one that goes.
  void remove(CircleId id);

  [[nodiscard]] BodyRecord& operator[](std::uint32_t row) { return records[row]; }
  [[nodiscard]] const BodyRecord& operator[](std::uint32_t row) const { return records[row]; }

  [[nodiscard]] std::uint32_t size() const { return size32(positions); }
  [[nodiscard]] std::uint32_t row(CircleId id) const { return slots.row(id.index); }
  [[nodiscard]] CircleId id(std::uint32_t row) const { return slots.ids()[row]; }

  [[nodiscard]] float mass(std::uint32_t row) const {
    return records[row].density * std::numbers::pi_v<float> * radii[row] * radii[row];
  }

  void restart_timer(std::uint32_t row) {
    watches[row] = {.position = positions[row], .angle = angles[row]};
  }

  /// Without its motion.
  [[nodiscard]] Circle view(std::uint32_t row) const;
};

}  // namespace cairn
