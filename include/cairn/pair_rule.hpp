// Deciding what happens when two circles or bodies meet.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "cairn/body.hpp"
#include "cairn/circle.hpp"
#include "cairn/result.hpp"

namespace cairn {

/// What becomes of two circles that meet.
enum class PairAction : std::uint8_t {
  bounce,   ///< They collide, as they would with no rule.
  pass,     ///< They ignore each other.
  consume,  ///< Both are removed.
};

/// A pair rule's answer.
struct PairOutcome {
  PairAction action = PairAction::bounce;  ///< What becomes of the two.
  /// With `consume`, a circle to add in their place at the end of the step. It is put inside the
  /// walls, and eases its neighbours aside without giving them speed.
  std::optional<CircleOptions> replacement{};
  /// Or else a body, which is added likewise.
  std::optional<BodyOptions> body{};
};

/// Decides the fate of two circles, the older first, as they are at the moment when they meet.
///
/// A body comes as `World::circle` reads it, and the rule may ask the world for its parts.
///
/// It is asked once in each step in which the pair meets or stays in touch, unless both sleep:
/// on the thread that called `step`, and in the same order on every run. It must not throw, and
/// the world refuses changes while it runs.
using PairRule = std::function<PairOutcome(const Circle& first, const Circle& second)>;

/// The pairs that a rule is asked about. All others bounce, and cost next to nothing.
struct PairFilter {
  Layers one = all_layers;    ///< One of the two is on one of these layers,
  Layers other = all_layers;  ///< and the other on one of these.
  bool same_kind = false;     ///< Whether their kinds must be equal too, as in a merge game.
};

/// What two circles of the last tier do.
enum class LastTier : std::uint8_t {
  bounce,  ///< They collide.
  vanish,  ///< Both are removed.
  wrap,    ///< They become one of the first tier.
};

/// The chain of a merge game.
struct Tiers {
  std::vector<float> radii{};        ///< The radius of each kind, from kind 0 up.
  LastTier last = LastTier::bounce;  ///< For two of the largest.
  /// The parts of each kind that is no circle, in place of its radius. Others are left empty.
  std::vector<std::vector<Part>> parts{};
  /// Whether a child takes the older parent's user value, or the younger's if that is 0.
  bool keep_user = false;
};

/// The rule of merge games: two circles of kind k become one of kind k + 1, at their midpoint and
/// with the velocity of their centre of mass and their mean spin and density. It has no user value
/// unless asked, is locked if both were, and is otherwise like the older one. Others bounce. Bodies
/// merge likewise, by their centres of mass, and a child that is a body is turned as the older one
/// is.
Result<PairRule> merge_by_tiers(Tiers tiers);

}  // namespace cairn
