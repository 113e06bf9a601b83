// The link solver. Links are few and each depends on the last, so it uses no vectors or threads.
#pragma once

#include <cstdint>
#include <span>

#include "bodies.hpp"
#include "cairn/link.hpp"
#include "pace.hpp"
#include "precise.hpp"
#include "slots.hpp"

namespace cairn {

/// What the solver keeps of a link from step to step.
struct Tie {
  LinkType type = LinkType::rod;
  float length = 0;
  float frequency = 0;
  float damping = 0;
  /// The length that a rod or rope holds now. It differs from `length` by slack: stretch that no
  /// force made, which is wound in gently.
  float rest = 0;
  float tension = 0;
  Vec2 force{};  ///< On a.
};

/// An awake link, for the length of one arena within one step.
struct Tether {
  Tie* tie = nullptr;
  std::uint32_t a = 0;
  std::uint32_t b = no_index;  ///< None if that end is `point`.
  Vec2 point{};

  float share_a = 0;  ///< Reduced mass / a's mass.
  float share_b = 0;
  float reduced_mass = 0;
  float scale = 0;  ///< Its length, or if that is less its smaller radius: the unit of tolerances.
  float winding = 0;  ///< How fast `rest` changes in this step.

  // Of the latest substep. As for contacts, impulses are per unit of reduced mass.
  Vec2 impulse{};  ///< On a.
  Vec2 normal{};   ///< From a to b.
  float pull = 0;  ///< The impulse along the normal.
  float bias = 0;
  float curvature = 0;  ///< Substep / (2 × distance).
};

/// Fills in a tether of which only the tie and the ends are known.
void prepare(Tether& tether, const Bodies& bodies);

/// Once a step: reviews a tether's slack, and returns the substeps a second that it needs. It stops
/// winding in a jam, which it knows by a tension far beyond what `total_mass` could make.
float review(Tether& tether, const Bodies& bodies, Pacing pacing, float total_mass);

/// Adds the latest forces to the forecast for the first substep.
void launch(std::span<Tether> tethers, Bodies& bodies, Substep substep);

/// Corrects the forecast.
void solve(std::span<Tether> tethers, Bodies& bodies, Substep substep);

}  // namespace cairn
