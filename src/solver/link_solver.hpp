// The link solver.
//
// Solved one at a time, as contacts are, the light links of a chain would stretch under a heavy
// load. So links are put in runs, each link sharing a circle with the next. The equations of a run
// are tridiagonal, and one sweep along it and back solves them all at once.
#pragma once

#include <cstdint>
#include <span>

#include "bodies.hpp"
#include "cairn/link.hpp"
#include "lists.hpp"

#include "precise.hpp"
#include "tridiagonal.hpp"

namespace cairn {

/// What the solver keeps of a link from step to step.
struct LinkState {
  LinkType type = LinkType::rod;
  float length = 0;
  float frequency = 0;
  float damping = 0;
  /// The length that a rod or rope holds now. It differs from `length` by slack: stretch that no
  /// force made, which is wound in gently.
  float rest = 0;
  double tension = 0;
  Precise2 force{};  ///< On a.
};

/// An awake link, for the length of one step.
struct LinkRow {
  LinkState* link = nullptr;
  std::uint32_t a = 0;
  std::uint32_t b = no_index;  ///< None if that end is `point`.
  Vec2 point{};
  /// The inverse mass of the circle that it shares with the row before it, negated if that is
  /// the `a` of one and the `b` of the other. 0 starts a run.
  float joint = 0;

  float inverse_mass_a = 0;
  float inverse_mass_b = 0;
  float radius = 0;   ///< Its smaller circle's.
  float winding = 0;  ///< How fast `rest` changes in this step.

  // Of the latest substep.
  Precise2 impulse{};  ///< On a.
  Precise2 normal{};   ///< From a to b.
  double distance = 0;
  double pull = 0;  ///< The impulse along the normal.
  Equation equation{};
};

/// Whether a link can share a run. Springs cannot, nor can links so short that they are pins.
bool can_join_run(const LinkState& link, float radius);

/// How a link's ends lie and move at the start of a step.
struct LinkSpan {
  Precise2 offset;          ///< From a to b.
  Precise2 parting;         ///< The velocity of b as seen from a.
  double inverse_mass = 0;  ///< Of both ends together.
  float radius = 0;         ///< Its smaller circle's.
};

/// The substeps a second that a link needs, if those of the latest step had this duration.
float rate_for(const LinkState& link, const LinkSpan& span, float substep_duration);

/// What a link needs to know of its island.
struct LinkSurroundings {
  float mass = 0;  ///< A tension far beyond what this and the weight could make shows a jam.
  float weight = 0;
  bool easing = false;  ///< Whether overlaps are being moved apart.
};

/// Once a step: reviews a link's slack, and sets how fast it is wound in.
void review(LinkRow& row, const BodyArrays& bodies, LinkSurroundings island, float step_duration);

/// Adds the latest forces to the forecast for the first substep.
void launch(std::span<LinkRow> rows, const BodyArrays& bodies, Substep substep);

/// Takes out the stretch that has built up, and corrects the forecast.
void solve(std::span<LinkRow> rows, const BodyArrays& bodies, Substep substep);

}  // namespace cairn
