// The solver's constants. None is a length or a speed: "radii" are those of the smaller circle in a
// contact, so a world behaves the same in any unit. docs/architecture.md gives the reasoning.
#pragma once

namespace cairn::tuning {

// ---- Lasting contacts

/// The share of its impulse that a contact forgets in each substep. Forgetting is what damps a
/// pile: with less, deep piles ring for seconds; with more, only shallow ones are damped.
inline constexpr float leak = 0.08F;

/// A resting contact's stiffness, in reduced mass / substep². One pass over the contacts acts as a
/// spring of stiffness 2. Nearer to that, piles lose their damping; lower, they need more substeps.
inline constexpr float stiffness = 1.3F;

/// Depth, in radii, beyond which a contact stops pushing harder. Lower, and heavy loads sink;
/// higher, and a crushed circle shoots out when it comes free.
inline constexpr float yield_depth = 0.08F;

/// Depth, in radii, that a contact may keep without a load to explain it. Lower, and every jostle
/// needs easing; higher, and it shows in a resting pile.
inline constexpr float idle_depth = 0.01F;

/// A gap, in radii, that still counts as touching. Lower, and twins rest side by side unmerged;
/// higher, and near misses merge.
inline constexpr float touching_gap = 0.005F;

// ---- Easing overlap apart

/// Slack, in radii, that is left alone. Lower, and easing goes on for long; higher, and it shows.
inline constexpr float harmless_slack = 0.002F;

/// Radii a second, and at most in one step. Slower, and new circles stay inside their neighbours;
/// faster, and the neighbours jump.
inline constexpr float easing_speed = 12;
inline constexpr float longest_easing = 0.25F;

/// Passes in a step. Fewer, and a deep pile is slow to make room; more, and spawning costs more.
inline constexpr int easing_passes = 8;

// ---- What counts as an impact

/// A closing speed of at most this many substeps of gravity is only weight. Lower, and a ball never
/// stops hopping; higher, and its last visible hops are lost.
inline constexpr float weight_substeps = 4;

/// A circle in a pile must close faster than its load could make it in this many seconds. Shorter,
/// and a settling pile is flooded with impacts; longer, and nothing bounces off a pile.
inline constexpr float load_time = 1.0F / 60;

/// The share of `load_time` that perfect restitution takes away, since its bounces matter most.
inline constexpr float bouncy_discount = 0.9F;

/// Closing by this many radii in a substep is an impact whatever the load. Lower, and fast piles
/// are flooded with impacts; higher, and hits sink in visibly.
inline constexpr float violent_travel = 0.1F;

/// Circles deeper in each other than this many radii were put there, and do not strike each other.
inline constexpr float buried_depth = 0.25F;

/// A circle that contacts push this many radii in a substep has its path swept. At 1 it could
/// cross a hairline; lower only costs time.
inline constexpr float swept_travel = 0.5F;

// ---- The length of a substep

/// The depth, in radii, that the most loaded contacts are held to. Lower costs substeps.
inline constexpr float resting_depth = 0.016F;

/// A moving contact may also be as deep as it travels in this many seconds, which no eye can see.
inline constexpr float blur_time = 0.002F;

/// The most that gravity × substep² may be, in radii. Lower costs substeps; higher, and a lone
/// circle sinks visibly into what it lands on.
inline constexpr float gravity_sag = 0.002F;

/// Substeps a second. Fewer, and the heaviest loads sink; more, and a crushed pile stalls the game.
inline constexpr float highest_substep_rate = 7680;

/// Seconds for which the load must stay low before substeps are dropped. Shorter, and the count
/// hunts and keeps a pile awake; longer, and time is wasted after every crash.
inline constexpr float calm_time = 0.25F;

}  // namespace cairn::tuning
