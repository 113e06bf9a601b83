// The simulation.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "cairn/body.hpp"
#include "cairn/circle.hpp"
#include "cairn/events.hpp"
#include "cairn/filter.hpp"
#include "cairn/joint.hpp"
#include "cairn/link.hpp"
#include "cairn/math.hpp"
#include "cairn/obstacle.hpp"
#include "cairn/pair_rule.hpp"
#include "cairn/profile.hpp"
#include "cairn/query.hpp"
#include "cairn/result.hpp"
#include "cairn/snapshot.hpp"

namespace cairn {

/// The library's version, as "major.minor.patch".
std::string_view version();

/// The instruction sets that this build can use on this processor, fastest first. All of them give
/// the same results.
std::vector<std::string_view> instruction_sets();

/// What one side of the bounds does to a circle.
enum class Wall : std::uint8_t {
  bounce,  ///< Sends it back, as the materials say.
  stop,    ///< Takes all of its speed towards the wall, whatever the materials say.
  open,    ///< Lets it leave. Remove what has left for good, or it falls until it is lost.
};

/// The four sides of the bounds.
struct Walls {
  Wall left = Wall::bounce;    ///< At `min.x`.
  Wall right = Wall::bounce;   ///< At `max.x`.
  Wall bottom = Wall::bounce;  ///< At `min.y`, or with `y_down` at `max.y`.
  Wall top = Wall::bounce;     ///< Opposite that.

  friend constexpr bool operator==(Walls, Walls) = default;
};

/// What a new world is like. Lengths are in any unit; time is in seconds.
struct WorldOptions {
  Vec2 gravity{};                  ///< An acceleration, in units of length a second squared.
  std::optional<Bounds> bounds{};  ///< Unbounded if not given.
  Walls walls{};                   ///< What each side of the bounds does.
  Material material{};             ///< For the walls, and for whatever is added without its own.
  float hz = 60;                   ///< Steps a second, 10 to 1000.
  /// The closing speed from which an impact gets its full restitution; slower ones get less, in
  /// proportion. 0 turns this ramp off. If not given, 0.06 s × the strength of gravity.
  std::optional<float> impact_velocity{};
  bool sleep = true;  ///< Whether circles that have come to rest fall asleep.
  int threads = 1;    ///< How many threads share a step, the caller's included: 1 to 256.
  std::string_view instruction_set{};  ///< One of `instruction_sets()`; the fastest if empty.
  bool profile = false;                ///< Whether to time the stages, for `World::profile`.
  /// Says that the y axis points down the screen, as on a canvas. No number changes. Words and
  /// pictures do: top and bottom, a mover's left and right, and which way up the world is drawn.
  bool y_down = false;
};

/// A push outward from a point, on every circle and body within reach. A body takes it at the
/// nearest point of its outline. Nothing gives shelter from it.
struct Blast {
  Vec2 center{};     ///< Where it goes off.
  float radius = 1;  ///< How far it reaches.
  /// For a circle whose edge is at the centre. It falls evenly to nothing for one whose edge is at
  /// `radius`. Less than 0 pulls inward.
  float impulse = 0;
  Layers mask = all_layers;  ///< Only circles on one of these layers feel it.
};

/// Circles, bodies, obstacles, joints, links and walls that advance together in fixed steps.
///
/// The same calls give the same bits with any processor, instruction set and thread count. Worlds
/// share nothing. Threads may make const calls on one world at once, while none makes any other.
class World {
 public:
  /// Makes an empty world.
  static Result<World> create(const WorldOptions& options = {});

  /// A world that has been moved from may only be assigned to or destroyed.
  World(World&& other) noexcept;
  World& operator=(World&& other) noexcept;
  /// A copy has the same state, handles and events, a copy of the pair rule, and threads of its
  /// own. Copying from inside a pair rule prints an error and aborts.
  World(const World& other);
  World& operator=(const World& other);
  ~World();

  /// Advances time by 1 / hz seconds. Afterwards no body's edge is past a closed side, except
  /// that one wider than the bounds lies against the wall at `min`. Stepping from
  /// inside this world's own pair rule prints an error and aborts.
  void step();

  /// What happened in the latest step.
  [[nodiscard]] Events events() const;

  // Changing circles and bodies. All that take a handle take either.
  //
  // Each call wakes the circle and whatever rested on it. One that changes
  // nothing wakes nothing, unless it sets the velocity, angle or spin. Overlap that a call creates
  // is eased apart over the next steps, and gives nothing any speed.

  /// Adds a circle, awake.
  Result<CircleId> add(const CircleOptions& options);
  /// Adds a body, awake.
  Result<BodyId> add_body(const BodyOptions& options);
  /// Gives a body one more part, after the others. What was there stays where it is and moves as it
  /// did. A circle becomes a body, whose first part is its disc.
  Status add_part(BodyId id, const Part& part);
  /// Takes a part from a body that has others, by its place in `Body::parts`.
  Status remove_part(BodyId id, std::size_t index);
  /// Makes a circle as the options say, which `options_of` gives for it as it is. It keeps its
  /// handle and its joints. Here and in the calls of this name, what is the same is left alone.
  Status change(CircleId id, const CircleOptions& options);
  /// The same for a body. A circle that is given other parts than its disc becomes a body.
  Status change(BodyId id, const BodyOptions& options);
  /// Removes a circle.
  Status remove(CircleId id);
  /// Puts a circle, or a body's origin, somewhere else, without sweeping what lies between.
  Status set_position(CircleId id, Vec2 position);
  /// Replaces a circle's velocity.
  Status set_velocity(CircleId id, Vec2 velocity);
  /// Turns a circle to an angle, or a body about its origin.
  Status set_angle(CircleId id, float angle);
  /// Replaces a circle's spin.
  Status set_spin(CircleId id, float spin);
  /// Resizes a circle. It keeps its density, so its mass changes. A body is scaled about its centre
  /// until it has the area of such a circle.
  Status set_radius(CircleId id, float radius);
  /// Pushes a circle through its centre: its velocity changes by impulse / mass.
  Status push(CircleId id, Vec2 impulse);
  /// Pushes a circle at a point of the world, which also spins it.
  Status push(CircleId id, Vec2 impulse, Vec2 point);
  /// Adds a force through a circle's centre, and a torque, that act throughout the next step.
  Status add_force(CircleId id, Vec2 force, float torque = 0);
  /// Adds a force at a point of the world, as the force and the torque that it makes now.
  Status add_force_at(BodyId id, Vec2 force, Vec2 point);
  /// Pushes all circles near a point away from it.
  Status blast(const Blast& blast);
  /// Lets a circle fall through the one-way obstacles that it touches now.
  Status drop_through(CircleId id);

  /// Replaces what a circle collides with.
  Status set_filter(CircleId id, Filter filter);
  /// Replaces how much of gravity a circle feels.
  Status set_gravity_scale(CircleId id, float gravity_scale);
  /// Replaces a circle's drag.
  Status set_drag(CircleId id, float drag);
  /// Chooses whether a circle can spin. Locking stops it.
  Status set_lock_rotation(CircleId id, bool lock_rotation);
  /// Chooses whether `Events` tells of a circle's contacts.
  Status set_report_contacts(CircleId id, bool report_contacts);
  /// Replaces a circle's user value. This one wakes nothing.
  Status set_user(CircleId id, std::uint64_t user);

  // Changing joints. Each call but `set_user` wakes the joint's bodies, if it changes anything.

  /// Adds a joint.
  Result<JointId> add_joint(const JointOptions& options);
  /// Removes a joint.
  Status remove(JointId id);
  /// Replaces a joint's limits, or takes them away.
  Status set_limits(JointId id, std::optional<JointLimits> limits);
  /// Replaces a joint's motor, or takes it away.
  Status set_motor(JointId id, std::optional<Motor> motor);
  /// Replaces a joint's spring, or takes it away.
  Status set_spring(JointId id, std::optional<Spring> spring);
  /// Replaces the force and the torque beyond which a joint breaks.
  Status set_break(JointId id, std::optional<float> force, std::optional<float> torque = {});
  /// Chooses whether a joint's two bodies collide with each other.
  Status set_collide(JointId id, bool collide);
  /// Moves the target of a grab.
  Status move_to(JointId id, Vec2 target);
  /// Replaces a joint's user value.
  Status set_user(JointId id, std::uint64_t user);

  // Changing links. Each call but `set_user` wakes the link's circles.

  /// Adds a link.
  Result<LinkId> add_link(const LinkOptions& options);
  /// Makes a link as the options say. It keeps its handle.
  Status change(LinkId id, const LinkOptions& options);
  /// Removes a link.
  Status remove(LinkId id);
  /// Replaces a link's length, as a winch does.
  Status set_length(LinkId id, float length);
  /// Replaces a link's user value.
  Status set_user(LinkId id, std::uint64_t user);

  // Changing the surroundings. Each call wakes whatever it affects.

  /// Adds an obstacle.
  Result<ObstacleId> add_obstacle(const ObstacleOptions& options);
  /// Makes an obstacle as the options say, without sweeping what lies between. It keeps its handle.
  Status change(ObstacleId id, const ObstacleOptions& options);
  /// Puts an obstacle's pivot somewhere else and turns it, at once and likewise. With no angle, it
  /// keeps the one that it has.
  Status place(ObstacleId id, Vec2 position, std::optional<float> angle = {});
  /// Removes an obstacle.
  Status remove(ObstacleId id);
  /// Sets the velocity and spin that an obstacle keeps from now on. Zeros fix it where it is.
  Status drive(ObstacleId id, Vec2 velocity, float spin = 0);
  /// Takes an obstacle's pivot to a position, and turns it the short way to an angle, in the course
  /// of the next step. It strikes and carries circles on the way, and then stays there. With no
  /// angle, it keeps the one that it has.
  Status move_to(ObstacleId id, Vec2 position, std::optional<float> angle = {});
  /// Replaces an obstacle's filter.
  Status set_filter(ObstacleId id, Filter filter);
  /// Replaces an obstacle's user value.
  Status set_user(ObstacleId id, std::uint64_t user);
  /// Makes the world as the options say. What is in it keeps the material that it has.
  Status change(const WorldOptions& options);
  /// Replaces gravity.
  Status set_gravity(Vec2 gravity);
  /// Replaces the bounds, and keeps what each side does.
  Status set_bounds(std::optional<Bounds> bounds);
  /// Replaces the bounds and their walls.
  Status set_bounds(std::optional<Bounds> bounds, Walls walls);
  /// Replaces the rule for circles that meet. With an empty one, all pairs bounce.
  Status set_pair_rule(PairRule rule, PairFilter pairs = {});

  // Reading.

  /// What would make an empty world that is otherwise as this is now.
  [[nodiscard]] WorldOptions options() const;
  /// Whether the handle names something that is in the world now.
  [[nodiscard]] bool contains(CircleId id) const;
  /// The same for an obstacle.
  [[nodiscard]] bool contains(ObstacleId id) const;
  /// The same for a joint.
  [[nodiscard]] bool contains(JointId id) const;
  /// The same for a link.
  [[nodiscard]] bool contains(LinkId id) const;
  /// One circle's state.
  [[nodiscard]] Result<Circle> circle(CircleId id) const;
  /// One body's state. A circle reads as a body with one part.
  [[nodiscard]] Result<Body> body(BodyId id) const;
  /// Whether the handle names a circle that is in the world now, and no other body.
  [[nodiscard]] bool is_circle(BodyId id) const;
  /// One obstacle's state.
  [[nodiscard]] Result<Obstacle> obstacle(ObstacleId id) const;
  /// One joint's state.
  [[nodiscard]] Result<Joint> joint(JointId id) const;
  /// One link's state.
  [[nodiscard]] Result<Link> link(LinkId id) const;
  /// What a circle touches, asleep or not. It is empty for one that has been added, moved, resized
  /// or given a new filter since the latest step. A pair rule may not ask.
  [[nodiscard]] Result<std::vector<Contact>> contacts(CircleId id) const;
  /// Copies of all circles, oldest first.
  [[nodiscard]] std::vector<Circle> circles() const;
  /// Copies of all bodies but the circles, oldest first.
  [[nodiscard]] std::vector<Body> bodies() const;
  /// Copies of all obstacles, in the order of their handles' indices.
  [[nodiscard]] std::vector<Obstacle> obstacles() const;
  /// Copies of all joints, oldest first.
  [[nodiscard]] std::vector<Joint> joints() const;
  /// Copies of all links, in the order of their handles' indices.
  [[nodiscard]] std::vector<Link> links() const;

  // Queries. They see every change at once, and wake nothing.

  /// The bodies and then the obstacles that touch a region, each in the order of their indices.
  [[nodiscard]] Result<std::vector<Party>> find(const Region& region,
                                                const QueryFilter& filter = {}) const;
  /// The first thing in the way of a ray or a swept circle, if any. What it touches at the start is
  /// hit at once, unless it is moving out. A one-way obstacle is hit only from its solid side.
  [[nodiscard]] Result<std::optional<CastHit>> cast(const Cast& cast,
                                                    const QueryFilter& filter = {}) const;

  // Saving. A saved state holds everything but the threads, the instruction set, the profile, the
  // events and the pair rule. A world that takes it keeps its own rule, so set that first: a state
  // that was saved with a rule is refused by a world with none. The state's handles are then valid
  // again, there are no events, and the same calls give the same bits as they did the first time.

  /// Copies the state into a snapshot.
  Status save(Snapshot& snapshot) const;
  /// Replaces the state with a snapshot's, which may come from any world.
  Status restore(const Snapshot& snapshot);
  /// The state as the bytes of a file, which are the same on every platform.
  [[nodiscard]] Result<std::vector<std::byte>> serialize() const;
  /// Replaces the state with that of a file, from this release or any earlier one.
  Status deserialize(std::span<const std::byte> bytes);

  // Reading in bulk, for drawing. Element i of each span belongs to the same circle. Any call that
  // is not const may reorder the circles, and ends the spans' validity.

  /// The circles' handles.
  [[nodiscard]] std::span<const CircleId> ids() const;
  /// Their centres.
  [[nodiscard]] std::span<const Vec2> positions() const;
  /// Their radii.
  [[nodiscard]] std::span<const float> radii() const;
  /// Their angles, from -π to π.
  [[nodiscard]] std::span<const float> angles() const;
  /// Their kinds.
  [[nodiscard]] std::span<const int> kinds() const;
  /// Copies of their velocities.
  [[nodiscard]] std::vector<Vec2> velocities() const;
  /// The handles of the other bodies, which have spans of their own.
  [[nodiscard]] std::span<const BodyId> body_ids() const;
  /// The origins of their own frames.
  [[nodiscard]] std::span<const Vec2> body_positions() const;
  /// Their angles, from -π to π.
  [[nodiscard]] std::span<const float> body_angles() const;
  /// Their kinds.
  [[nodiscard]] std::span<const int> body_kinds() const;
  /// Copies of the velocities of their centres.
  [[nodiscard]] std::vector<Vec2> body_velocities() const;

  /// How many circles there are.
  [[nodiscard]] std::size_t circle_count() const;
  /// How many other bodies there are.
  [[nodiscard]] std::size_t body_count() const;
  /// How many circles and bodies are not asleep.
  [[nodiscard]] std::size_t awake_count() const;
  /// Whether all of them are asleep.
  [[nodiscard]] bool at_rest() const;
  /// How many steps have been taken.
  [[nodiscard]] std::uint64_t step_count() const;
  /// The present gravity.
  [[nodiscard]] Vec2 gravity() const;
  /// The length of a step, in seconds.
  [[nodiscard]] float step_duration() const;
  /// The present bounds, if any.
  [[nodiscard]] std::optional<Bounds> bounds() const;
  /// The present walls.
  [[nodiscard]] Walls walls() const;
  /// As in `WorldOptions`.
  [[nodiscard]] bool y_down() const;
  /// The name of the instruction set in use.
  [[nodiscard]] std::string_view instruction_set() const;
  /// A digest of all state that can affect a later step, except the pair rule's own.
  [[nodiscard]] std::uint64_t hash() const;
  /// Where the time has gone. Empty unless `WorldOptions::profile` asked for it.
  [[nodiscard]] Profile profile() const;

 private:
  friend class Aim;
  friend class Scout;
  struct State;
  explicit World(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

}  // namespace cairn
