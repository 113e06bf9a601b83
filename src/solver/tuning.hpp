// The solver's constants. None is a length or a speed: "radii" are those of the smaller circle in a
// contact, so a world behaves the same in any unit. docs/rest.md gives the reasoning.
#pragma once

namespace cairn::tuning {

// ---- Lasting contacts

/// The share of its impulse that a contact forgets in each substep. Forgetting is what damps a
/// pile: with less, deep piles ring for seconds; with more, only shallow ones are damped.
inline constexpr float leak = 0.05F;

/// A loaded contact answers its closing speed this many times over. One pass then acts as a spring
/// of stiffness 1 / (1 / this - 1 / 2), in reduced mass / substep². Lower costs substeps. From 1.2
/// some frictionless piles hum for ever, and at 4 / 3 every contact does.
inline constexpr float overshoot = 1.15F;

/// A resting contact's stiffness in the same unit. Damping comes from its being less than that of
/// the pass. Higher, and heavy stacks hop for ever; lower, and piles need more substeps.
inline constexpr float stiffness = 1.7F;

/// Depth, in radii, beyond which a contact stops pushing harder. Lower, and heavy loads sink;
/// higher, and a crushed circle shoots out when it comes free.
inline constexpr float yield_depth = 0.08F;

/// Depth, in radii, that a contact may keep without a load to explain it. Lower, and every jostle
/// needs easing; higher, and it shows in a resting pile.
inline constexpr float idle_depth = 0.008F;

/// A gap, in radii, that still counts as touching. Lower, and twins rest side by side unmerged;
/// higher, and near misses merge.
inline constexpr float touching_gap = 0.005F;

// ---- Removing slack

/// A loaded contact lifts its slack away with this time constant, in seconds. Shorter, and a tall
/// pile hops; longer, and it is late to sleep.
inline constexpr float lifting_time = 0.2F;

/// A contact lifts only overlap beyond what it moves in this many seconds. Shorter, and lifting
/// pumps a bouncing stack; longer, and it slows itself down.
inline constexpr float springing_time = 0.05F;
/// The same for the speed of its circles, which shows when a whole stack is bouncing.
inline constexpr float heaving_time = 0.01F;

/// Slack, in radii, that is left to lifting alone. Lower, and easing churns a pile that is only
/// settling; higher, and lifting gets fast enough to throw.
inline constexpr float liftable_slack = 0.05F;

/// Overlap beyond the depth limit, in radii, that is left alone. Lower, and easing goes on for
/// long; higher, and it shows.
inline constexpr float harmless_slack = 0.002F;

/// The share of the depth limit that must be free for lifting to be relied on. Lower, and it can
/// be too slow to keep its island awake; higher, and easing does all the work.
inline constexpr float useful_room = 0.2F;

/// Depth, in radii, that no load explains and that shows lifting to have stalled. Lower, and easing
/// churns a pile that is only settling; from `idle_depth`, a stall is missed and its overlap stays.
inline constexpr float stalled_depth = 0.75F * idle_depth;

/// How far, in radii, a surface may hold a circle off its face once the load has lessened. With
/// none, raising and lowering would pump a heavy stack; with more, the gap shows.
inline constexpr float harmless_hover = 0.001F;

/// Radii a second, and at most in one step. Slower, and new circles stay inside their neighbours;
/// faster, and the neighbours jump.
inline constexpr float easing_speed = 12;
inline constexpr float longest_easing = 0.25F;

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

/// A circle that contacts push this many radii along an axis in a substep is swept. At 0.7 it could
/// cross a hairline; lower only costs time.
inline constexpr float swept_travel = 0.5F;

// ---- Crossing the joins of a surface

/// A circle that goes this many radii in a substep can get from beside a hidden corner well into
/// the face beyond it. Unswept, it sinks half the square of this; lower only costs time.
inline constexpr float blind_travel = 0.1F;

/// A circle that moves this many radii along a surface in a substep is sliding. Lower, and the load
/// of one that is settling in a join is passed to and fro; higher, and a slow one sinks.
inline constexpr float sliding_travel = 0.005F;

/// How deep, in radii, a circle may sink as it slides round a curve before anything is done about
/// it. Lower, and curves take more of its speed; higher, and it shows.
inline constexpr float sliding_depth = 0.005F;

// ---- The length of a substep

/// The depth, in radii, that the most loaded contacts are held to. Lower costs substeps.
inline constexpr float resting_depth = 0.016F;

/// A moving contact may also be as deep as it travels in this many seconds, which no eye can see.
inline constexpr float blur_time = 0.001F;

/// The most that gravity × substep² may be, in radii. Lower costs substeps; higher, and a lone
/// circle sinks visibly into what it lands on.
inline constexpr float gravity_sag = 0.002F;

/// Substeps a second. Fewer, and the heaviest loads sink; more, and a crushed pile stalls the game.
inline constexpr float highest_substep_rate = 7680;

}  // namespace cairn::tuning
