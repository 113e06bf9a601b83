// Keeping track of the circles that leave a world, and of where they got out. Wherever this says a
// circle, it may be any body.
#pragma once

#include <memory>
#include <span>

#include "cairn/world.hpp"

namespace cairn::inspect {

/// A circle that is outside the bounds and the obstacles, with nothing to bring it back.
struct Leak {
  CircleId circle{};  ///< The one that has left.
  double time = 0;    ///< When it was first seen outside, in seconds.
  Vec2 position{};    ///< Where its centre was then.
  Vec2 velocity{};    ///< How it was moving then.
};

/// Watches one world. It reads all obstacles once, and after that only those that reach new ground,
/// so a place where an obstacle has been still counts as inside.
class LeakTracker {
 public:
  /// Starts with the circles that are outside already.
  explicit LeakTracker(const World& world);

  /// A tracker that has been moved from may only be assigned to or destroyed.
  LeakTracker(LeakTracker&& other) noexcept;
  LeakTracker& operator=(LeakTracker&& other) noexcept;
  LeakTracker(const LeakTracker&) = delete;
  LeakTracker& operator=(const LeakTracker&) = delete;
  ~LeakTracker();

  /// Call this after every step. If the world has gone back in time, it starts afresh.
  void observe(const World& world);

  /// The circles that are outside now, earliest first, until the next call of `observe`. Nothing
  /// can leak from a world that has only circles.
  [[nodiscard]] std::span<const Leak> leaks() const;

  /// As `inspect::framing`, and cheap enough to ask in every step.
  [[nodiscard]] Bounds framing(const World& world) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace cairn::inspect
