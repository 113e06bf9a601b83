// The numbers of the step that were chosen by trial and that shape a result. None is a length
// or a speed: "radii" are those of the smaller circle concerned, or a body's `Solid::size`, so a
// world behaves the same in any unit. docs/rest.md gives the reasoning.
#pragma once

#include <cstdint>

namespace cairn::tuning {

// ---- Distances, in radii

/// Too little to see. A seam, a sag or a difference between two moments of impact is forgiven up to
/// this much. Lower, and rounding makes bumps in a floor; higher, and real ledges are smoothed.
inline constexpr float negligible = 0.002F;

/// A gap that still counts as touching, and how far a resting circle may wander. Lower, and twins
/// rest side by side unmerged; higher, and near misses merge.
inline constexpr float touching_gap = 0.005F;

/// The depth that the most loaded contacts are held to. Lower costs substeps.
inline constexpr float resting_depth = 0.016F;

/// Depth beyond which a contact stops pushing harder, and a fixed surface stops giving way. Lower,
/// and heavy loads sink; higher, and a crushed circle shoots out when it comes free.
inline constexpr float yield_depth = 0.08F;

/// The most that a circle goes in a substep with only its contacts to guide it. Closing faster is
/// an impact whatever the load. Lower floods fast piles with impacts; higher, and hits sink in.
inline constexpr float blind_travel = 0.1F;

/// A manifold is found anew once its bodies have moved this far, and at the start of a step after
/// a negligible move. Lower costs time; higher, and corners sink in before they are seen.
inline constexpr float stale_travel = blind_travel / 2;

/// Circles deeper in each other than this were put there, and do not strike each other. It is also
/// the most that a contact is eased apart in a step.
inline constexpr float buried_depth = 0.25F;

/// A circle that contacts push this far along an axis in a substep is swept. At 0.7 it could cross
/// a hairline; lower only costs time.
inline constexpr float swept_travel = 0.5F;

/// Two things that touched have parted at this gap. A sleeper may lean on what is nearer.
inline constexpr float parting_gap = touching_gap + resting_depth;

// ---- Margins

/// A margin is this many radii, plus the distance covered in this many steps. Shorter ones mean
/// more searches, and longer ones more pairs that never touch.
inline constexpr float least_margin = 0.06F;
inline constexpr float margin_steps = 1.15F;

/// In radii. Anything faster is swept as a stray, which costs more but pairs it with no crowd.
inline constexpr float widest_margin = 1.95F;

/// An island keeps its contacts while at most one circle in this many is about to stray. Fewer, and
/// sweeping takes the time; more, and searching does.
inline constexpr std::uint32_t circles_per_stray = 64;

/// The pairs that circles heaped on one spot get in all, if that is more than a dozen each. Fewer,
/// and a heap spreads slowly; more, and its steps take long.
inline constexpr std::uint32_t pairs_in_a_heap = 250'000;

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

/// The share of its slip that a manifold's friction answers in a substep. Higher, and friction at
/// an arm makes wedged bodies and nested cups hum; lower, and stacks are soft in shear.
inline constexpr float grip = 0.4F;

/// The most that contacts which push one body the same way may together answer its speed, in times
/// over. Higher, and a ball under a heap of debris hums for ever; lower costs substeps.
inline constexpr float most_gain = 1;

/// Contacts that would give a body this many times its speed in a substep have lost what balanced
/// them. Lower, and a pile that lands sinks in; higher, and one that is not quite still hops.
inline constexpr float sudden_throw = 16;

/// The cosine of the sharpest bend in a surface over which a contact keeps its load. Lower, and a
/// wall inherits the floor's; higher, and a circle sags at each join of a curve.
inline constexpr float gentle_bend = 0.9F;

/// The least cosine between a one-way obstacle's direction and a normal at which it is solid. At 0,
/// rounding would decide for the sides of a box; higher, and a circle slips through a corner.
inline constexpr float least_solid_cosine = 0.05F;

// ---- Slack

/// Depth, in radii, that a contact may keep without a load to explain it. Lower, and every jostle
/// needs easing; higher, and it shows in a resting pile.
inline constexpr float idle_depth = resting_depth / 2;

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

/// The share of the depth limit that must be free for lifting to be relied on. Lower, and it can be
/// too slow to keep its island awake; higher, and easing does all the work.
inline constexpr float useful_room = 0.2F;

/// Radii a second. Slower, and new circles stay inside their neighbours; faster, and those jump.
inline constexpr float easing_speed = 12;

/// Contacts × passes that an island's easing gets in a step. Less, and a wedged circle is slow to
/// come free; more, and spawning costs more.
inline constexpr std::uint32_t easing_work = 8192;

/// Easing goes on while each trial of this many seconds leaves at most this share of the slack.
/// Stricter, and a large heap is abandoned half spread; laxer, and a full box shuffles for long.
inline constexpr float easing_trial = 1.5F;
inline constexpr float easing_progress = 0.97F;

/// Having given up, easing starts again when the slack has changed by this factor, either way.
inline constexpr float notable_change = 1.3F;

// ---- Impacts

/// A closing speed of at most this many substeps of gravity is only weight. Lower, and a ball never
/// stops hopping; higher, and its last visible hops are lost.
inline constexpr float weight_substeps = 4;

/// A circle in a pile must close faster than its load could make it in this many seconds. Shorter,
/// and a settling pile is flooded with impacts; longer, and nothing bounces off a pile.
inline constexpr float load_time = 1.0F / 60;

/// The share of `load_time` that perfect restitution takes away, since its bounces matter most.
inline constexpr float bouncy_discount = 0.9F;

/// By default, an impact gets its full restitution from the speed of a fall this many seconds long.
inline constexpr float full_bounce_fall = 0.06F;

/// The most hits on one circle in a substep. A ball that fits its gap would bounce for ever, so
/// after an eighth of these it counts as trapped, after half it loses its restitution, and then it
/// stalls. Fewer, and a bullet in a box is late; more, and a step can take long.
inline constexpr std::uint32_t most_hits = 1024;

/// An island's hits in a substep: `most_hits`, and this many for each circle.
inline constexpr std::uint32_t hits_per_circle = 16;

/// A lossy hit of a shaped body counts as this many against those that its island may pass on in a
/// step. Fewer, and a heap in motion spends its time on them; more, and a row of crates feels soft.
inline constexpr std::int32_t cost_of_shaped_hit = 16;

/// The most speed that a pinched circle keeps, in speeds of the obstacle. A clean hit gives 2, so
/// less would dull a flipper beside a wall.
inline constexpr float fastest_squirt = 3;

/// A force beyond twice what would bring an island to an obstacle's speed in this many seconds is a
/// crush. Longer, and a shoved crowd is soft; shorter, and a crushed one bursts.
inline constexpr float shoving_time = 0.1F;

// ---- The pace

/// A moving contact may also be as deep as it travels in this many seconds, which no eye can see.
inline constexpr float blur_time = 0.001F;

/// Substeps a second. Fewer, and the heaviest loads sink; more, and a crushed pile stalls the game.
inline constexpr float highest_rate = 7680;

/// The same for what speed and drag alone ask for. Sweeping is exact at any speed, so substeps only
/// keep the sweeps short, and beyond this they cost more than they save.
inline constexpr float highest_rate_for_speed = 480;

/// Speed asks for substeps in which an island's circles go a radius on average, and its shaped
/// bodies this many sizes. More, and flying boxes sink into one another; fewer cost substeps.
inline constexpr float shaped_travel = 0.25F;

/// How far above the need a new pace is set. Less, and the load's ripples change it again.
inline constexpr float headroom = 1.05F;

/// The pace falls to a need that has been lower for this many seconds, which is longer than a tall
/// pile takes to ring once. Shorter, and it follows the ringing and keeps it going.
inline constexpr float long_calm = 1;

/// It falls after this many seconds already, if that leaves at most this share of it.
inline constexpr float short_calm = 0.3F;
inline constexpr float large_saving = 0.75F;

/// An island with this many contacts is held to half the depth limit, and a smaller one to less:
/// its substeps cost next to nothing, and each of its circles is in plain view.
inline constexpr float few_contacts = 32;

/// An island with more contacts than this is a pile, and may be a little softer. Fewer, and a tall
/// column rings for longer; more, and a jar takes more substeps.
inline constexpr std::uint32_t pile = 96;

/// From this many contacts an island is a crowd, whose worst contacts are freaks. Serving them
/// would slow all the others.
inline constexpr std::uint32_t crowd = 4800;

/// One contact in this many, beyond those, may exceed the limit. Fewer, and a crowd is visibly
/// soft.
inline constexpr std::uint32_t contacts_per_outlier = 200;

/// The factor by which the limit loosens for depth that does not show in a pile, and for any in a
/// large crowd, whose outliers may also need that much more than its pace. Lifting still brings it
/// to rest within the strict limit. More, and it lands softly.
inline constexpr float leniency = 2.2F;

// ---- Stacks of shaped bodies

/// What is held fast loses its speed with this time constant, in seconds. Longer, and a tall stack
/// sways; shorter, and it creeps into place.
inline constexpr float settling_time = 0.15F;

/// The share of the load that would buckle it which a stack may bear. Lower costs substeps; higher,
/// and it leans.
inline constexpr float safe_bending = 0.4F;

// ---- Joints. A "length" is a link's own, or the smaller body's size if that is more, or a radian.

/// How stiffly a joint holds, in masses of its whole mechanism / substep². Lower, and hits and
/// limits give; higher, and a chain that is laid straight between two points is under great strain.
inline constexpr double joint_stiffness = 1e4;

/// The square of the radians by which a body on a taut chain may shiver in a substep before it is
/// given ballast. Higher, and the shiver grows by itself; lower, and chains are sluggish.
inline constexpr double freest_shiver = 0.25;

/// The share of its motion that ballast keeps in a substep. More, and a jerked chain buzzes; less,
/// and a heavy weight loses its swing.
inline constexpr double ballast_kept = 0.9;

/// A joint that is open by less than this many lengths is left so. Lower costs time; higher, and
/// the end of a long chain twitches when it is closed.
inline constexpr float shut_gap = negligible / 100;

/// A mechanism keeps its matrix while stiffness × the square of the error in a joint's Jacobian is
/// under this share of each body's mass. Lower costs time; from about 1, a taut loop can flutter.
inline constexpr double stale_joint = 0.1;

/// A drive takes no part in a hit if its impulse of a substep is under this share of the momentum
/// there. Lower costs time; higher, and a ball bounces off a braked arm as off a free one.
inline constexpr double feeble_drive = 0.02;

/// Joints are solved ahead of the contacts too, after a substep in which they took a body this many
/// of its sizes from its forecast. Lower costs time; higher, and contacts answer a jerk twice.
inline constexpr float jolt_travel = negligible / 10;

/// A joint that begins a step more than this many lengths open has slack. Lower, and jerks make
/// slack; higher, and a joint whose end is moved by hand snatches it back.
inline constexpr float yield_stretch = 0.04F;

/// A winch, or a motor with no strength given, has this many times the force that would lift and
/// shove its whole island against its springs. Less, and it stalls under a fair load; more, and it
/// crushes in a jam.
inline constexpr double ample = 4;

/// A grab follows its target with this time constant, in seconds. Longer, and it lags behind a
/// finger; shorter, and it shows every jolt of a slow pointer.
inline constexpr float grab_time = 1.0F / 30;

/// A grab with no strength given has this many times the force that lifts its mechanism and shoves
/// it by its own size. Less, and a throw is weak; more, and it ploughs through a pile.
inline constexpr double grab_strength = 20;

/// Slack is wound in with this time constant, in seconds, at no more than this many lengths a
/// second. Faster, and a rope throws its load; slower, and a winch lags.
inline constexpr float winding_time = 0.15F;
inline constexpr float fastest_winding = 3;

/// The most radians by which a link or an arm may turn in a substep, or a spring's phase or drag's
/// exponent advance. More, and a whirled weight loses speed; fewer cost substeps.
inline constexpr float longest_turn = 0.2F;

/// A rod or rope shorter than this many radii is a pin, which has no direction.
inline constexpr float pin_length = 0.01F;

// ---- Fields

/// The most radians of an orbit that a body goes in a substep. More, and a long orbit drifts; fewer
/// cost substeps.
inline constexpr double longest_swing = 0.005;

// ---- Sleep

/// An acceleration is steady once it has kept its direction for this many seconds. Shorter, and a
/// pile's ringing counts; longer than the timer, and a ball sleeps at the top of its roll.
inline constexpr float steady_time = 0.2F;

/// Accelerations under this share of gravity are rounding. It is also the gentlest slope, in
/// radians, on which a ball is sure to keep rolling.
inline constexpr float negligible_acceleration = 2e-4F;

/// An island stays awake while a contact lifts faster than this many radii a second, which may be
/// too little for a large circle's timer. Lower delays sleep; higher leaves overlap behind.
inline constexpr float negligible_lifting = 0.02F;

}  // namespace cairn::tuning
