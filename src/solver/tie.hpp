// An awake joint or link, for the length of one step: what each kind does with its coordinates.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "freedom.hpp"
#include "joint_state.hpp"

namespace cairn {

/// What an island weighs on its motors. A force far beyond that shows a jam.
struct Burden {
  double mass = 0;
  double gravity = 0;
  double springing = 0;  ///< The sum of its springs' forces.
};

/// What a joint needs to know of the things around it.
struct Surroundings {
  double mass = 0;    ///< Of its mechanism.
  double extent = 0;  ///< Likewise: about the longest lever in it.
  double stiffness = 0;
  double turning_stiffness = 0;
  bool is_anchored = false;
  bool has_loops = false;
  Burden burden{};
};

/// One of a joint's two bodies, at the start of a step.
struct TieEnd {
  Placement placement{};
  Triple speed{};
  Triple inverse_mass{};
  double size = unlimited;  ///< Its unit of tolerance.
  double reach = unlimited;
};

/// How a kind is measured, where its smaller body has this size.
Measure measure_of(const JointPlan& plan, double size);

/// The substeps a second that a joint needs.
float rate_for(const JointPlan& plan, const TieEnd& a, const TieEnd& b);

class Tie {
 public:
  Tie(JointState& of, std::uint32_t its_index, std::uint32_t limb_a, std::uint32_t limb_b)
      : state(&of), index(its_index), a(limb_a), b(limb_b) {}

  JointState* state = nullptr;
  std::uint32_t index = 0;  ///< That of its handle.
  std::uint32_t a = 0;      ///< Limbs of its mechanism.
  std::uint32_t b = 0;

  Measure measure = Measure::point;
  bool is_broken = false;
  std::uint8_t count = 0;  ///< Of the freedoms that it has.
  double offset = 0;       ///< What its angle has beyond the difference of its bodies' angles.
  std::array<Freedom, 3> all{};
  std::array<std::array<double, 2>, 3> ranges{};  ///< As given. A hold's may allow for slack.
  std::array<Freedom::Drive, 3> drives{};         ///< As each substep is to begin with them.
  double grip = 0;                                ///< The most impulse of a grab.
  JointLoad given{};                              ///< The impulses of this step so far.

  [[nodiscard]] std::span<Freedom> freedoms() { return {all.data(), count}; }
  [[nodiscard]] std::span<const Freedom> freedoms() const { return {all.data(), count}; }

  [[nodiscard]] std::array<Coordinate, 3> read(const Placement& of_a, const Placement& of_b) const {
    std::array<Coordinate, 3> read = coordinates_of(state->plan, measure, of_a, of_b);
    read[2].value += offset;
    return read;
  }

  /// Sets the ranges, the drives and the springs.
  void begin_step(const TieEnd& of_a, const TieEnd& of_b, const Surroundings& around,
                  Substep substep);

  /// Takes new coordinates, and engages what was loaded or is out of its range.
  void take(const std::array<Coordinate, 3>& read, Substep substep);

  /// How far a coordinate is from where its hold would have it under its latest load.
  [[nodiscard]] double error(std::size_t which, double value, Substep substep) const;

  /// Sets the speeds that the holds ask for, and the impulses of the springs.
  void aim(Substep substep);

  /// The same for a hit at these speeds, which a drive resists with its impulse of a substep. A
  /// motor with no strength given has `reserve` more, as a force at the longest lever. It is
  /// `firmer` by a factor, to stand up to what is heavier than its mechanism.
  void aim_for_hit(const Triple& of_a, const Triple& of_b, double reserve, double lever,
                   double firmer);

  /// Engages it, if it is a rope that is all but taut.
  void take_up_rope();

  /// Limits the pull of a grab, whose two drives share one strength. Returns whether it had to.
  bool limit_grip(bool is_last_try);

  /// What its freedoms' present impulses come to.
  [[nodiscard]] JointLoad impulse() const;

  /// The share of that which it can take, on top of the earlier ones of the step, and not break.
  [[nodiscard]] double bearable_share(float step_duration) const;
  /// Breaks, but resists like a brake for the rest of the substep, with a share of its impulses.
  void give_way(double share);
  /// Breaks at once. Either way, its load reads as all that was asked of it.
  void snap();

  void end_substep(Substep substep);
  void end_step(const Placement& of_a, const Placement& of_b, float step_duration);

  /// The force with which its drives have lately pressed on other things, at the longest lever.
  [[nodiscard]] double shove(double lever) const;

  /// Whether it is on its way to somewhere, however slowly.
  [[nodiscard]] bool is_busy() const;

 private:
  /// A softness of a grab, and its strength as a share of what it then pulled with.
  struct Try {
    double softness = 0;
    double share = 0;
  };

  void wind(std::size_t which, const TieEnd& of_a, const TieEnd& of_b, const Surroundings& around,
            Substep substep);
  void reach_for_target(const TieEnd& of_a, const Surroundings& around, Substep substep);

  Triple stiffnesses_{};
  double spring_lever_ = 1;
  double motor_start_ = 0;  ///< Where the step began, along the motor's coordinate.
  double homing_rate_ = 0;  ///< The share of the way to its target that a grab goes in a second.
  Try latest_try_{};
};

}  // namespace cairn
