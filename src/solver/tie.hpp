// An awake joint or link, for the length of one step: the constraints that each kind makes, and
// what it keeps of them.
#pragma once

#include <array>
#include <cstdint>

#include "constraints.hpp"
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
  Substep substep{};
  double missed = 0;  ///< The time of the step that it has slept through.
};

/// One of a joint's two bodies, before the pace is chosen.
struct TieEnd {
  Placement placement{};  ///< Only a link needs it.
  Triple speed{};
  double size = unlimited;  ///< Its unit of tolerance. The world has none.
};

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
  bool is_broken = false;

  /// Adds its constraints, as the tie of this number, and gives its limbs their ballast.
  void begin_step(std::uint32_t number, Limb& of_a, Limb& of_b, const Surroundings& around,
                  Constraints& constraints);

  /// The share of its present impulses which it can take, on top of the earlier ones of the step,
  /// and not break.
  [[nodiscard]] double bearable_share(float step_duration) const;
  /// Breaks, but resists like a brake with a share of its impulses. Its load reads as all that was
  /// asked of it.
  void give_way(double share);
  /// Ends that resistance.
  void let_go();

  void end_step(const Limb& of_a, const Limb& of_b, Substep substep);

  /// The force with which its drives have lately pressed on other things, at the longest lever.
  [[nodiscard]] double shove(double lever) const;

  /// Whether it is on its way to somewhere, however slowly.
  [[nodiscard]] bool is_busy() const;

 private:
  bool add_pivot(Between place, const Limb& of_a, const Limb& of_b, const Surroundings& around);
  void add_guide(Between place, const Limb& of_a, const Limb& of_b, const Surroundings& around);
  void add_twist(Between place, const Limb& of_a, const Limb& of_b, const Surroundings& around);
  void set_up(Freedom& freedom, std::size_t which, const Limb& of_a, const Limb& of_b,
              const Surroundings& around);
  void reach_for_target(const Limb& of_a, const Surroundings& around);

  [[nodiscard]] Guide* guide() const;
  [[nodiscard]] Twist* twist() const;
  /// By their coordinates. Those of a pivot, and a free angle, are null.
  [[nodiscard]] std::array<Freedom*, 3> freedoms() const;

  std::uint32_t pivot_ = no_index;  ///< Among the constraints, as are the next two.
  std::uint32_t guide_ = no_index;
  std::uint32_t twist_ = no_index;
  Constraints* constraints_ = nullptr;
  double offset_ = 0;       ///< As for a `Twist`.
  double motor_start_ = 0;  ///< Where the step began, along the motor's coordinate.
};

}  // namespace cairn
