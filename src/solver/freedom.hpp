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
#include "tuning.hpp"

namespace cairn {

inline constexpr double unlimited = std::numeric_limits<double>::infinity();

/// For a hold, the end of its range that it is at. For a drive, the limit that its impulse is at.
enum class End : std::int8_t { low = -1, neither = 0, high = 1 };

/// What measuring a mechanism's constraints has shown.
struct Findings {
  bool is_open = false;       ///< One must be closed by moving its bodies.
  bool is_stale = false;      ///< One has moved too far from how the matrix has it.
  bool is_reweighed = false;  ///< One has been engaged or let go since the matrix was filled.
};

/// Which choices may still be revised in a round of solving, so that they cannot go in circles.
struct Round {
  static constexpr int free = 8;  ///< From this one on, nothing is let go.
  static constexpr int last = 12;

  int number = 1;
  double least_overrun = 0;  ///< In scales a second. Less is rounding, and engages nothing.
};

/// What a hit asks of a mechanism's constraints.
struct Blow {
  double momentum = 0;  ///< Of the bodies in it.
  double extent = 0;    ///< The mechanism's longest lever.
  double firming = 1;   ///< A factor of stiffness, to stand up to what is heavier than it.
};

/// A load is remembered only as far as a real stretch bears it out. So a chain that is pulled
/// straight carries its weight, and yet no stress stays locked in a redundant joint.
inline double remembered(double latest_impulse, double impulse_of_stretch) {
  return std::min(std::max(impulse_of_stretch, std::min(latest_impulse, 0.0)),
                  std::max(latest_impulse, 0.0));
}

struct Freedom {
  struct Hold {
    double low = -unlimited;
    double high = unlimited;
    // The speeds that take it to the ends of its range, or keep it where it is.
    double least_speed = -unlimited;
    double most_speed = unlimited;
    double base = 0;
    double impulse = 0;
    double latest = 0;  ///< The impulse of the substep before.
    End end = End::neither;

    [[nodiscard]] bool is_fixed() const { return low == high; }
    [[nodiscard]] bool is_engaged() const { return end != End::neither; }
    [[nodiscard]] double speed() const { return end == End::low ? least_speed : most_speed; }
  };

  struct Drive {
    double speed = 0;
    double least = 0;  ///< Impulses. With both at 0 there is no drive.
    double most = 0;
    double impulse = 0;
    double latest = 0;
    double spent = 0;  ///< On the hits of this substep.
    End end = End::low;
    bool winds = false;     ///< Whether it takes in slack, and is no motor.
    bool is_ample = false;  ///< Whether it is a motor with no strength given.

    [[nodiscard]] bool is_engaged() const { return end == End::neither; }
  };

  /// A spring, or the ballast of a link: λ = base - weight × the speed.
  struct Soft {
    double base = 0;
    double weight = 0;
    double stiffness = 0;  ///< Of its spring, × the substep.
    double impulse = 0;
  };

  /// What the step has set, and a hit or a grip may change for a while.
  struct Setting {
    double stiffness = 0;
    double low = -unlimited;  ///< The range as given. The hold's may allow for slack.
    double high = unlimited;
    double speed = 0;  ///< Of the drive, as are the next two.
    double least = 0;
    double most = 0;
    double damping = 0;
  };

  double value = 0;
  double speed = 0;      ///< At the guessed velocities.
  double stiffness = 0;  ///< A mass, or an inertia.
  double scale = 1;      ///< The unit of its tolerances.
  double filled = 0;     ///< Its weight in the matrix.
  Hold hold{};
  Drive drive{};
  Soft soft{};
  Setting setting{};

  /// How much less its impulse is for each unit of speed.
  [[nodiscard]] double weight() const {
    return soft.weight + (hold.is_engaged() ? stiffness : 0) + (drive.is_engaged() ? stiffness : 0);
  }

  [[nodiscard]] double impulse() const { return hold.impulse + drive.impulse + soft.impulse; }

  /// The part of that which may rightly do work.
  [[nodiscard]] double working_impulse() const {
    return drive.impulse + (soft.stiffness != 0 ? soft.impulse : 0);
  }

  /// The limit at which the drive was in the substep before.
  [[nodiscard]] End slipping() const {
    // Rounding leaves the impulse of a drive that slips on either side of its limit.
    constexpr double nearly = 0.999;
    return drive.latest <= drive.least * nearly  ? End::low
           : drive.latest >= drive.most * nearly ? End::high
                                                 : End::neither;
  }

  /// Stiffness × how far a value is from where the hold would have it under its latest load.
  [[nodiscard]] double strain(double at, Substep substep) const {
    if (!hold.is_engaged()) return 0;
    return stiffness * (at - (hold.end == End::low ? hold.low : hold.high)) +
           hold.latest * substep.duration;
  }

  [[nodiscard]] double misfit(double at, Substep substep) const {
    const double own = strain(at, substep);
    return own == 0 ? 0 : own * own / stiffness;
  }

  [[nodiscard]] bool is_off(double at) const {
    return std::max(hold.low - at, at - hold.high) > 2 * tuning::shut_gap * scale;
  }

  void restore() {
    stiffness = setting.stiffness;
    drive.speed = setting.speed;
    drive.least = setting.least;
    drive.most = setting.most;
    soft.weight = setting.damping;
  }

  /// Takes a new value, and engages what was loaded or is out of its range.
  void take(double now, Substep substep, Findings& findings) {
    value = now;
    if (drive.winds) {
      hold.low = std::clamp(now, hold.low, setting.low);
      hold.high = std::clamp(now, setting.high, hold.high);
    }
    const double near = tuning::negligible * scale;
    const double far = near * 1e-3;
    const bool is_low = now < hold.low + (hold.latest > 0 ? near : -far);
    const bool is_high = now > hold.high - (hold.latest < 0 ? near : -far);
    hold.end = hold.is_fixed() || is_high ? End::high : is_low ? End::low : End::neither;
    hold.least_speed = hold.is_fixed() ? 0 : std::min(hold.low - now, 0.0) * substep.rate;
    hold.most_speed = hold.is_fixed() ? 0 : std::max(hold.high - now, 0.0) * substep.rate;
    hold.base = 0;
    if (hold.is_engaged()) {
      const double stretch = now - std::clamp(now, hold.low, hold.high);
      hold.base = remembered(hold.latest, -stretch * stiffness * substep.rate);
      findings.is_open |= std::abs(strain(now, substep)) > stiffness * tuning::shut_gap * scale;
    }
    drive.end = slipping();
    soft.base = -soft.stiffness * now;
    findings.is_reweighed |= weight() != filled;
  }

  /// A drive resists the hits of a substep with its impulse of one, until next to nothing is left.
  void brace(const Blow& blow, double lever) {
    const double near = tuning::negligible * scale;
    hold.least_speed = hold.is_fixed() || value < hold.low + near ? 0 : -unlimited;
    hold.most_speed = hold.is_fixed() || value > hold.high - near ? 0 : unlimited;
    stiffness *= blow.firming;
    hold.base = soft.base = soft.weight = 0;
    drive.least = std::min(drive.least + drive.spent, 0.0);
    drive.most = std::max(drive.most - drive.spent, 0.0);
    if (drive.is_ample) drive.least = -(drive.most += tuning::ample * blow.momentum * lever);
    if (drive.most - drive.least <= tuning::feeble_drive * blow.momentum * lever) {
      drive.least = drive.most = 0;
    }
    drive.speed = speed;
    drive.end = drive.least < drive.most ? End::neither : End::low;
  }

  /// Sets the impulses for a speed, and returns their sum.
  double answer(double at) {
    hold.impulse = hold.is_engaged() ? hold.base + stiffness * (hold.speed() - at) : 0;
    drive.impulse = drive.is_engaged()      ? stiffness * (drive.speed - at)
                    : drive.end == End::low ? drive.least
                                            : drive.most;
    soft.impulse = soft.base - soft.weight * at;
    return impulse();
  }

  /// Sets the impulses for a change from the guessed speed. Returns whether they showed a wrong
  /// choice, which is then mended.
  bool revise(double change, Round round) {
    answer(speed + change);
    return round.number < Round::last && (engage(speed + change, round.least_overrun * scale) ||
                                          (round.number < Round::free && release()));
  }

  void spend(double share) { drive.spent += std::abs(drive.impulse) * share; }

  void end_substep() {
    hold.latest = hold.impulse;
    drive.latest = drive.impulse;
    drive.spent = 0;
  }

 private:
  /// Engages what a speed overruns by more than a margin. Returns whether anything changed.
  bool engage(double at, double margin) {
    const End held = hold.end;
    const End driven = drive.end;
    if (!hold.is_engaged() && at < hold.least_speed - margin) hold.end = End::low;
    if (!hold.is_engaged() && at > hold.most_speed + margin) hold.end = End::high;
    if (drive.least < drive.most && (at - drive.speed) * static_cast<int>(drive.end) > margin) {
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
