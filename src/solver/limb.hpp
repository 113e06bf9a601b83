// A body that joints or links hold, for the length of one step.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "bodies.hpp"
#include "joint_state.hpp"

namespace cairn {

/// The world is one too, which has no body and never moves.
struct Limb {
  std::uint32_t body = no_index;  ///< In its batch.
  float size = 0;
  float radius = 1;
  float turning = 0;  ///< As for a `Striker`.
  Triple mass{};
  Triple inverse_mass{};  ///< In turning, it is 0 for one that cannot.
  Placement start{};      ///< Of which the angle and heading are at a `Shift::rim_turn` of 0.

  double per_radius = 1.0 / radius;
  Placement placement{};
  Triple given{};    ///< The change in its velocity that the forecast has from its mechanism.
  Precise2 moved{};  ///< By the latest closing.

  // The rest is for a mechanism.
  Triple latest{};   ///< Its velocity in the substep before.
  Triple free{};     ///< What it would have in this one with no joints.
  Triple guess{};    ///< What it is expected to have with them.
  Precise2 swing{};  ///< How fast that takes its heading along the chord of the substep.
  Triple drift{};    ///< The part of its joints' latest impulses that stale Jacobians miss.
  double pull = 0;   ///< The sum of |arm · impulse| over its joints.
  double ballast = 0;
  // The squares of the errors that a Jacobian may have at this end.
  double lever_leeway = 0;
  double direction_leeway = 0;

  [[nodiscard]] Triple speed_of(const auto& motion) const {
    return {motion.velocity.x, motion.velocity.y, motion.rim_speed * per_radius};
  }

  /// Its heading is of no use, and is left as it was, unless something holds it `off_centre`.
  void place(Precise2 center, double rim_turn, bool off_centre) {
    const double turn = rim_turn * per_radius;
    placement = {center, turned(start.heading, off_centre ? turn : 0), start.angle + turn};
  }

  /// A link is to the spin of a circle that it holds by the centre as a contact is to its rolling.
  /// Otherwise one that hangs free of all else would never stop turning.
  void brake_spin(const BodyArrays& bodies, double impulse) const {
    if (body == no_index || bodies.forecast[body].rim_speed == 0) return;
    const auto most = static_cast<float>(turning * std::abs(impulse) * inverse_mass[0] *
                                         bodies.finish[body].rolling_resistance);
    const float change = std::clamp(-bodies.forecast[body].rim_speed, -most, most);
    bodies.motion[body].rim_speed += change;
    bodies.forecast[body].rim_speed += change;
  }
};

/// Does that for the ends of a link that pulls with an impulse.
inline void brake_spins(const JointPlan& link, const Limb& a, const Limb& b,
                        const BodyArrays& bodies, double pull) {
  if (link.arms[0] == Precise2{}) a.brake_spin(bodies, pull);
  if (link.arms[1] == Precise2{}) b.brake_spin(bodies, pull);
}

/// Whether some ballast is too far from what is wanted against a shiver.
inline bool is_ill_ballasted(double ballast, double wanted, double shiver) {
  return !(std::abs(ballast - wanted) <= shiver / 8);
}

}  // namespace cairn
