// Aiming, by any of the controls.
#pragma once

#include <cstdint>
#include <optional>

#include "cairn/kit/input.hpp"
#include "catapult/happening.hpp"

namespace cairn::games::catapult {

/// `grip` is a finger or the mouse's button.
enum class Action : std::uint8_t { raise, lower, weaken, strengthen, shoot, grip };

/// How far a pointer is dragged to draw the sling fully.
inline constexpr float full_drag = 170;
/// A sling that is let go with less pull than this does not shoot, so a drag can be taken back.
inline constexpr float least_pull = 0.2F;

/// The pull of a drag, which may begin anywhere. It points the other way, and is at most 1 long.
Vec2 pull_of_drag(Vec2 from, Vec2 to);

class Sling {
 public:
  /// Takes one step's input, and tells whether it shoots.
  bool aim(const kit::Input& input, Happenings& happenings);

  /// The shot's velocity, as a share of the top speed. It stays from one shot to the next.
  [[nodiscard]] Vec2 pull() const { return pull_; }
  /// Where the present drag began, if there is one.
  [[nodiscard]] std::optional<Vec2> anchor() const { return anchor_; }
  [[nodiscard]] std::uint64_t hash() const;

 private:
  bool drag(const kit::Input& input);
  void nudge(const kit::Input& input);

  Vec2 pull_{0.7F, -0.36F};
  Vec2 pull_before_drag_{};
  std::optional<Vec2> anchor_;
  float pace_ = 0;  ///< Of the keys, from 0 to 1. It grows while one is held, so a tap is fine.
};

}  // namespace cairn::games::catapult
