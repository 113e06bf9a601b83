// The links of a batch that are springs.
//
// A spring holds nothing fixed and passes no hit on, so it needs no mechanism, and a cloth of them
// fills no matrix. It pulls by its stretch at the start of a substep, which keeps energy. It damps
// the speed at the end, which is stable at any damping. They take turns, as contacts do.
#pragma once

#include <cstdint>
#include <vector>

#include "limb.hpp"

namespace cairn {

class Coils {
 public:
  struct Coil {
    JointState* state = nullptr;
    std::uint32_t a = 0;  ///< Limbs.
    std::uint32_t b = 0;

    Coordinate length{};
    double stiffness = 0;  ///< × the substep, as is the next.
    double damping = 0;
    double impulse = 0;  ///< The latest, which is in the forecast.
    JointLoad given{};   ///< The impulses of this step so far.
  };

  /// To be filled in before each step. The first limb is the world.
  std::vector<Limb> limbs;
  std::vector<Coil> all;

  /// `missed` is the time of the step that they have slept through.
  void begin_step(const BodyArrays& bodies, Substep substep, double missed);

  /// Corrects the forecast.
  void take_substep(const BodyArrays& bodies);

  void end_step();

 private:
  void take_placements(const BodyArrays& bodies);
  /// Finds its length, and returns how much an impulse of 1 changes the speed of that.
  double measure(Coil& coil) const;
  void push(const Coil& coil, double impulse, const BodyArrays& bodies) const;

  Substep substep_;
  bool off_centre_ = false;
};

}  // namespace cairn
