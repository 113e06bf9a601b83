// Every circle of a world, awake or asleep, as it is between steps.
#pragma once

#include <cstdint>
#include <numbers>
#include <vector>

#include "cairn/circle.hpp"
#include "contents/traits.hpp"
#include "slots.hpp"

namespace cairn {

/// The evidence on which a circle may fall asleep.
struct RestWatch {
  Vec2 position;                    ///< When the timer started.
  float angle = 0;                  ///< Likewise.
  Vec2 velocity;                    ///< At the end of the latest step.
  Vec2 velocity_change;             ///< Over that step.
  std::uint16_t resting_steps = 0;  ///< The timer.
  std::uint16_t steady_steps = 0;   ///< For how long the velocity has changed in one direction.
};

/// How a circle is to meet the one-way obstacles that it overlaps when the arena is next built.
enum class Entry : std::uint8_t {
  as_before,
  afresh,    ///< It has been moved by hand, and is passing through any that it overlaps.
  standing,  ///< It is a merge's child, and is borne by any that its centre is above.
  dropping,
};

struct CircleDetail {
  // These three are out of date while the circle has a body in the arena.
  Vec2 residual;  ///< The exact position less the published one.
  Vec2 velocity;
  float spin = 0;

  float threshold = 0;  ///< That of its `Trial` when it fell asleep.
  float density = 0;
  Material material;

  std::uint32_t island = no_index;  ///< While it sleeps.
  bool placed = false;              ///< Put where it is by the caller since the arena was built.
  bool consumed = false;            ///< By the pair rule, earlier in this step.
  Entry entry = Entry::as_before;
  /// The step count, in its low 32 bits, until which a driven obstacle has struck it only lately.
  std::uint32_t struck_until = 0;
};

/// Parallel arrays with a row for each circle. Those that callers read in bulk stand alone.
struct Circles {
  Slots<CircleId> slots;
  std::vector<Vec2> positions;
  std::vector<float> radii;
  std::vector<float> angles;
  std::vector<int> kinds;
  std::vector<std::uint32_t> bodies;  ///< In the arena, if the arena agrees.
  std::vector<CircleDetail> details;
  std::vector<RestWatch> watches;
  std::vector<std::uint64_t> births;  ///< Rises with each circle added.
  TraitTable traits;
  std::uint64_t next_birth = 0;

  CircleId add(const CircleOptions& options, const Material& default_material);
  void remove(CircleId id);

  [[nodiscard]] std::uint32_t size() const { return size32(positions); }
  [[nodiscard]] std::uint32_t row(CircleId id) const { return slots.row(id.index); }
  [[nodiscard]] CircleId id(std::uint32_t row) const { return slots.ids()[row]; }
  [[nodiscard]] bool asleep(std::uint32_t row) const { return details[row].island != no_index; }
  [[nodiscard]] float mass(std::uint32_t row) const {
    return details[row].density * std::numbers::pi_v<float> * radii[row] * radii[row];
  }
  void restart_timer(std::uint32_t row) {
    watches[row] = {
        .position = positions[row], .angle = angles[row], .velocity{}, .velocity_change{}};
  }
  /// Without the motion that the arena may hold.
  [[nodiscard]] Circle view(std::uint32_t row) const;
};

}  // namespace cairn
