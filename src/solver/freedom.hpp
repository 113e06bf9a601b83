// One coordinate of a joint in a substep, and the impulse with which it answers its speed.
//
// Two things can act on it. Its *hold* keeps it in a range, and its *drive* asks for a speed with a
// limited impulse. While either is engaged, it is a very stiff damper,
//
//     λ = base + stiffness × (the speed that it asks for - the speed),
//
// and otherwise its impulse is constant. A spring is a soft one. The sum never rises with the
// speed, so the problem of a whole mechanism is convex, and has one answer.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>

#include "bodies.hpp"
#include "joint_state.hpp"

namespace cairn {

inline constexpr double unlimited = std::numeric_limits<double>::infinity();

/// For a hold, the end of its range that it is at. For a drive, the limit that its impulse is at.
enum class End : std::int8_t { low = -1, neither = 0, high = 1 };

struct Freedom {
  Coordinate coordinate{};
  double stiffness = 0;  ///< A mass, or an inertia.
  double scale = 1;      ///< The unit of its tolerances.
  double bend = 0;       ///< The speed that comes of its curving, over the substep.

  struct Hold {
    double low = -unlimited;
    double high = unlimited;
    End end = End::neither;
    double base = 0;
    double impulse = 0;
    // The speeds that take it to the ends of its range, or keep it where it is.
    double least_speed = -unlimited;
    double most_speed = unlimited;

    [[nodiscard]] bool is_fixed() const { return low == high; }
    [[nodiscard]] bool is_engaged() const { return end != End::neither; }
    [[nodiscard]] double speed() const { return end == End::low ? least_speed : most_speed; }
  };

  struct Drive {
    double speed = 0;
    double least = 0;  ///< Impulses. With both at 0 there is no drive.
    double most = 0;
    End end = End::low;
    double impulse = 0;
    bool winds = false;  ///< Whether it takes in slack, and is no motor.

    [[nodiscard]] bool is_engaged() const { return end == End::neither; }
  };

  /// A spring, or the ballast of a link: λ = base - weight × the speed.
  struct Soft {
    double base = 0;
    double weight = 0;
    double stiffness = 0;  ///< Of its spring, × the substep, as is the next.
    double damping = 0;
    double impulse = 0;
  };

  Hold hold{};
  Drive drive{};
  Soft soft{};

  /// How much less its impulse is for each unit of speed.
  [[nodiscard]] double weight() const {
    return soft.weight + (hold.is_engaged() ? stiffness : 0) + (drive.is_engaged() ? stiffness : 0);
  }

  [[nodiscard]] double impulse() const { return hold.impulse + drive.impulse + soft.impulse; }

  /// Sets the impulses for a speed, and returns their sum.
  double answer(double speed) {
    hold.impulse = hold.is_engaged() ? hold.base + stiffness * (hold.speed() - bend - speed) : 0;
    drive.impulse = drive.is_engaged()      ? stiffness * (drive.speed - bend - speed)
                    : drive.end == End::low ? drive.least
                                            : drive.most;
    soft.impulse = soft.base - soft.weight * speed;
    return impulse();
  }

  /// Engages what this speed overruns by more than a margin. Returns whether anything changed.
  bool engage(double speed, double margin) {
    const End held = hold.end;
    const End driven = drive.end;
    if (!hold.is_engaged() && speed + bend < hold.least_speed - margin) hold.end = End::low;
    if (!hold.is_engaged() && speed + bend > hold.most_speed + margin) hold.end = End::high;
    if (drive.least < drive.most &&
        (speed + bend - drive.speed) * static_cast<int>(drive.end) > margin) {
      drive.end = End::neither;
    }
    return hold.end != held || drive.end != driven;
  }

  /// Lets go of a hold that pulls the wrong way, and has a drive slip that is beyond its limits.
  bool release() {
    const End held = hold.end;
    const End driven = drive.end;
    if (!hold.is_fixed() && hold.impulse * static_cast<int>(hold.end) > 0) hold.end = End::neither;
    if (drive.is_engaged() && drive.impulse < drive.least) drive.end = End::low;
    if (drive.is_engaged() && drive.impulse > drive.most) drive.end = End::high;
    return hold.end != held || drive.end != driven;
  }
};

}  // namespace cairn
