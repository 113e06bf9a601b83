// What the solver knows of each body. Every record is four floats, the unit of a vector load.
#pragma once

#include <algorithm>
#include <cstdint>

#include "aligned.hpp"
#include "cairn/math.hpp"
#include "lists.hpp"
#include "precise.hpp"

namespace cairn {

struct alignas(16) Form {
  Vec2 anchor{};  ///< Where the body was when its contacts were found.
  float radius = 1;
  float inverse_mass = 0;
};

struct alignas(16) Finish {
  float restitution = 0;
  float friction = 0;
  float rolling_resistance = 0;
  float absorbs = 0;  ///< 1 or 0.
};

/// Movement since the anchor. Being small, it keeps precision that a position far from the origin
/// would lose.
struct alignas(16) Shift {
  Vec2 offset{};
  float rim_turn = 0;  ///< The angle turned in this step × the radius.
  float margin = 0;    ///< How long `offset` may get before unlisted things come within reach.

  [[nodiscard]] bool is_astray() const { return dot(offset, offset) > margin * margin; }
};

/// Motion at the end of the latest substep.
struct alignas(16) Motion {
  Vec2 velocity{};
  float rim_speed = 0;  ///< Spin × radius, which takes the radius out of the friction formulas.
  /// How far contacts may push the body along an axis in a substep without its being swept.
  float stride = 0;
};

/// What gravity and forces add to the motion in a substep, and what drag leaves of it.
struct alignas(16) Kick {
  Vec2 velocity{};
  float rim_speed = 0;
  float kept = 1;
};

/// The motion that is expected at the end of the next substep, which the contacts then correct. It
/// assumes that every contact will push as it did in the latest one: that is the whole warm start.
struct alignas(16) Forecast {
  Vec2 velocity{};
  float rim_speed = 0;
  float threshold = 0;  ///< This body's share of the closing speed that an impact must exceed.
};

/// What the body's island allows, so that islands can share a vector and nothing else.
struct alignas(16) Allowance {
  float depth = 0;    ///< In radii: the depth of a resting contact whose strain is 1.
  float overlap = 0;  ///< In radii: what lifting aims for. Crowds are given no leniency here.
  float weight = 0;   ///< Of the whole island.
  float ordinal = 0;  ///< The body's number in its island.
};

/// What the review at the end of a step finds in the contacts whose first body this is.
struct alignas(16) Report {
  float strain = 0;   ///< The worst depth, as a share of what is acceptable.
  float lift = 0;     ///< The most slack that one has shed in this step, in radii.
  float excess = 0;   ///< The sum of the overlaps that need easing, in radii.
  float notable = 0;  ///< 1 if one has a load, slack or a memory of an impact.
};

/// The records of one batch of islands, as the kernels take them.
struct BodyArrays {
  Form* form;
  Finish* finish;
  Shift* shift;
  Motion* motion;
  Kick* kick;
  Forecast* forecast;
  Allowance* allowance;
  Report* report;

  /// If not, all bodies share the first kick, which is that of plain gravity.
  bool has_own_kicks = false;

  [[nodiscard]] const Kick& kick_of(std::uint32_t body) const {
    return kick[has_own_kicks ? body : 0];
  }

  [[nodiscard]] Precise2 position(std::uint32_t body) const {
    return precise(form[body].anchor) + precise(shift[body].offset);
  }
};

/// The storage of those that last from step to step.
struct SolverBodies {
  AlignedVector<Form> form;
  AlignedVector<Finish> finish;
  AlignedVector<Shift> shift;
  AlignedVector<Motion> motion;
  AlignedVector<Allowance> allowance;

  [[nodiscard]] Precise2 position(std::uint32_t body) const {
    return precise(form[body].anchor) + precise(shift[body].offset);
  }

  void resize(std::size_t count) {
    for_each_array([=](auto& array) { array.resize(count); });
  }

  void reserve(std::size_t count) {
    for_each_array([=](auto& array) { array.reserve(count); });
  }

  void for_each_array(auto visit) {
    visit(form);
    visit(finish);
    visit(shift);
    visit(motion);
    visit(allowance);
  }
};

/// The constants of a batch's substeps.
struct Substep {
  float duration = 0;
  float rate = 0;  ///< 1 / duration.
  Vec2 fall{};     ///< Gravity × duration.
  float step_duration = 0;
};

}  // namespace cairn
