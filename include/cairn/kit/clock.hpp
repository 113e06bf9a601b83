// Fixed steps on a display of any rate.
#pragma once

#include <optional>
#include <vector>

#include "cairn/kit/draw_list.hpp"
#include "cairn/world.hpp"

namespace cairn::kit {

/// Turns the uneven time between frames into whole steps.
class FixedClock {
 public:
  /// Makes a clock for this many steps a second, held to between 1 and 1000.
  explicit FixedClock(float hz = 60);

  /// Lets time pass, and returns how many steps are due. More than a quarter of a second counts as
  /// that much, so a slow frame cannot cause a slower one. Negative time and NaN count as none.
  int advance(double seconds);

  /// How far the present lies past the latest step, as a share of a step.
  [[nodiscard]] float blend() const { return static_cast<float>(owed_); }

 private:
  double hz_;
  double owed_ = 0;  ///< In steps, less than one.
};

/// Remembers where a world's circles and bodies were before a step, to show them part of the way
/// through it.
class Motion {
 public:
  /// Call this just before each step, and after a restore.
  void remember(const World& world);

  /// Call this after teleporting one, so that it is seen to jump. The others still glide.
  void forget(CircleId id);

  /// A circle as it was when `blend` of the latest step had passed, if it is in the world. One that
  /// is new or has not moved is exactly where it is.
  [[nodiscard]] std::optional<CircleShape> circle(const World& world, CircleId id,
                                                  float blend) const;

  /// Likewise a body, for `DrawList::body`. It turns about its centre of mass.
  [[nodiscard]] std::optional<Body> body(const World& world, BodyId id, float blend) const;

 private:
  struct Pose {
    CircleId id{};
    Vec2 position{};
    float angle = 0;
  };

  void keep(const Pose& pose);

  std::vector<Pose> poses_;  ///< By the handles' indices.
};

/// The point that is `blend` of the way from one to another. It is exact where the two are equal.
constexpr Vec2 blended(Vec2 before, Vec2 now, float blend) {
  return now + (before - now) * (1 - blend);
}

}  // namespace cairn::kit
