// The public calls: each checks its input, and only then touches the state.
#include "cairn/world.hpp"

#include <algorithm>
#include <numeric>
#include <string>
#include <utility>

#include "angles.hpp"
#include "float_mode.hpp"
#include "state.hpp"
#include "validation.hpp"

namespace cairn {
namespace {

template <class Id>
Status validate_handle(const Slots<Id>& slots, Id id) {
  if (slots.contains(id)) return {};
  return refusal(ErrorCode::stale_handle, "id", "names nothing that is in this world now");
}

/// Runs `change` if no step is under way and `checked` is a success.
template <class Change>
auto apply(bool stepping, const Status& checked, Change change) -> Result<decltype(change())> {
  if (stepping) {
    return refusal(ErrorCode::inside_step, "world", "cannot be changed from inside a pair rule");
  }
  if (!checked) return checked.error();
  const StandardFloatMode float_mode;
  if constexpr (std::is_void_v<decltype(change())>) {
    change();
    return {};
  } else {
    return change();
  }
}

}  // namespace

std::string_view version() { return CAIRN_VERSION; }

std::vector<std::string_view> instruction_sets() {
  std::vector<std::string_view> names;
  for (const InstructionSet& set : usable_instruction_sets()) names.push_back(set.name);
  return names;
}

// ---- State

World::State::State(const WorldOptions& options, InstructionSet instruction_set)
    : machine(instruction_set, options.threads, options.profile),
      settings{.gravity = options.gravity,
               .step_duration = 1 / options.hz,
               .impact_velocity = options.impact_velocity,
               .material = options.material,
               .sleep = options.sleep},
      surfaces(Enclosure(options.bounds, options.walls), options.material) {}

CircleId World::State::add(const CircleOptions& options) {
  const CircleId id = circles.add(options, settings.material);
  note_placed(circles.row(id));
  return id;
}

void World::State::remove(CircleId id) {
  islands.wake(circles, circles.row(id));
  arena.remove(circles, id);
  easing.renew();
  arena_is_stale = true;
}

void World::State::note_placed(std::uint32_t row) {
  easing.renew();
  if (!std::exchange(circles.details[row].placed, true))
    islands.arrivals.circles.push_back(circles.id(row));
  islands.wake(circles, row);
  islands.wake_near(
      circles,
      {.centre = precise(circles.positions[row]), .half_size = {}, .radius = circles.radii[row]});
}

Motion& World::State::motion_to_change(std::uint32_t row) {
  islands.wake(circles, row);
  return arena.bodies.motion[arena.admit(circles, row)];
}

// ---- Life

Result<World> World::create(const WorldOptions& options) {
  if (const Status status = validate(options); !status) return status.error();
  const StandardFloatMode float_mode;
  std::string usable;
  for (const InstructionSet& set : usable_instruction_sets()) {
    if (options.instruction_set.empty() || options.instruction_set == set.name) {
      return World(std::make_unique<State>(options, set));
    }
    usable.append(usable.empty() ? "" : ", ").append(set.name);
  }
  return refusal(ErrorCode::unsupported, "instruction_set",
                 "must be one of " + usable + " here, not " + std::string(options.instruction_set));
}

World::World(std::unique_ptr<State> state) : state_(std::move(state)) {}
World::World(World&&) noexcept = default;
World& World::operator=(World&&) noexcept = default;
World::~World() = default;

void World::step() {
  if (!state_->stepping) state_->step();
}

// ---- Circles

template <class Change>
Status World::State::change_circle(CircleId id, const Status& checked, Change change) {
  return apply(stepping, first_failure(validate_handle(circles.slots, id), checked),
               [&] { change(circles.row(id)); });
}

Result<CircleId> World::add(const CircleOptions& options) {
  return apply(state_->stepping, validate(options), [&] { return state_->add(options); });
}

Status World::remove(CircleId id) {
  return state_->change_circle(id, {}, [&](std::uint32_t) { state_->remove(id); });
}

Status World::set_position(CircleId id, Vec2 position) {
  return state_->change_circle(id, validate_quantity("position", position), [&](std::uint32_t row) {
    if (std::exchange(state_->circles.positions[row], position) != position)
      state_->note_placed(row);
  });
}

Status World::set_radius(CircleId id, float radius) {
  return state_->change_circle(id, validate_size("radius", radius), [&](std::uint32_t row) {
    if (std::exchange(state_->circles.radii[row], radius) != radius) state_->note_placed(row);
  });
}

Status World::set_angle(CircleId id, float angle) {
  return state_->change_circle(id, validate_quantity("angle", angle), [&](std::uint32_t row) {
    state_->circles.angles[row] = wrapped(angle);
    state_->islands.wake(state_->circles, row);
  });
}

Status World::set_velocity(CircleId id, Vec2 velocity) {
  return state_->change_circle(id, validate_quantity("velocity", velocity), [&](std::uint32_t row) {
    state_->motion_to_change(row).velocity = velocity;
  });
}

Status World::set_spin(CircleId id, float spin) {
  return state_->change_circle(id, validate_quantity("spin", spin), [&](std::uint32_t row) {
    Motion& motion = state_->motion_to_change(row);
    const Arena& arena = state_->arena;
    motion.rim_speed = spin * arena.bodies.form[arena.body_of(state_->circles, row)].radius;
  });
}

Status World::push(CircleId id, Vec2 impulse) {
  const Circles& circles = state_->circles;
  if (Status status =
          first_failure(validate_handle(circles.slots, id), validate_finite("impulse", impulse));
      !status) {
    return status;
  }
  const StandardFloatMode float_mode;
  const std::uint32_t row = circles.row(id);
  const Vec2 velocity = state_->arena.view(circles, row).velocity + impulse / circles.mass(row);
  if (!validate_quantity("velocity", velocity)) {
    return refusal(ErrorCode::out_of_range, "impulse", "would give more than the highest speed");
  }
  return impulse == Vec2{} ? apply(state_->stepping, {}, [] {}) : set_velocity(id, velocity);
}

// ---- Surroundings

Result<ObstacleId> World::add_obstacle(const ObstacleOptions& options) {
  return apply(state_->stepping, validate(options), [&] {
    const ObstacleId id = state_->surfaces.add(options, state_->settings.material);
    state_->note_changed(id);
    return id;
  });
}

Status World::remove(ObstacleId id) {
  return apply(state_->stepping, validate_handle(state_->surfaces.slots(), id), [&] {
    state_->note_changed(id);
    state_->surfaces.remove(id);
  });
}

Status World::drive(ObstacleId id, Vec2 velocity, float spin) {
  const Status checked =
      first_failure(validate_handle(state_->surfaces.slots(), id),
                    validate_quantity("velocity", velocity), validate_quantity("spin", spin));
  return apply(state_->stepping, checked, [&] {
    const ObstacleRecord& obstacle = state_->surfaces.obstacle(surface_of(id));
    if (velocity == obstacle.velocity && spin == obstacle.spin) return;
    state_->surfaces.drive(id, velocity, spin);
    state_->note_changed(id);
  });
}

void World::State::note_changed(ObstacleId id) {
  easing.renew();
  islands.wake_near(circles, surfaces.obstacle(surface_of(id)).outline);
  arena_is_stale = true;
}

Status World::set_gravity(Vec2 gravity) {
  return apply(state_->stepping, validate_quantity("gravity", gravity), [&] {
    if (std::exchange(state_->settings.gravity, gravity) != gravity) {
      state_->islands.wake_all(state_->circles);
    }
  });
}

Status World::set_bounds(std::optional<Bounds> bounds, Walls walls) {
  return apply(state_->stepping, validate(bounds), [&] {
    const Enclosure enclosure(bounds, walls);
    if (std::exchange(state_->surfaces.enclosure, enclosure) != enclosure)
      state_->note_all_placed();
  });
}

Status World::set_pair_rule(PairRule rule) {
  return apply(state_->stepping, {}, [&] {
    state_->meetings.set_rule(std::move(rule));
    state_->islands.wake_all(state_->circles);
    state_->arena_is_stale = true;
  });
}

void World::State::note_all_placed() {
  islands.wake_all(circles);
  for (std::uint32_t row = 0; row < circles.size(); ++row) note_placed(row);
}

// ---- Reading

Events World::events() const {
  const EventLog& log = state_->events;
  return {log.impacts, log.merges, log.refusals, log.slept, log.woke};
}

bool World::contains(CircleId id) const { return state_->circles.slots.contains(id); }
bool World::contains(ObstacleId id) const { return state_->surfaces.slots().contains(id); }

Result<Circle> World::circle(CircleId id) const {
  const Circles& circles = state_->circles;
  if (const Status status = validate_handle(circles.slots, id); !status) return status.error();
  return state_->arena.view(circles, circles.row(id));
}

Result<Obstacle> World::obstacle(ObstacleId id) const {
  const Surfaces& surfaces = state_->surfaces;
  if (const Status status = validate_handle(surfaces.slots(), id); !status) return status.error();
  return surfaces.view(id);
}

std::vector<Circle> World::circles() const {
  const Circles& circles = state_->circles;
  std::vector<std::uint32_t> rows(circles.size());
  std::iota(rows.begin(), rows.end(), 0U);
  std::ranges::sort(rows, {}, [&](std::uint32_t row) { return circles.births[row]; });
  std::vector<Circle> views;
  views.reserve(rows.size());
  for (const std::uint32_t row : rows) views.push_back(state_->arena.view(circles, row));
  return views;
}

std::vector<Obstacle> World::obstacles() const {
  std::vector<Obstacle> views;
  for (const ObstacleId id : state_->surfaces.slots().ids()) {
    views.push_back(state_->surfaces.view(id));
  }
  std::ranges::sort(views, {}, &Obstacle::id);
  return views;
}

std::span<const CircleId> World::ids() const { return state_->circles.slots.ids(); }
std::span<const Vec2> World::positions() const { return state_->circles.positions; }
std::span<const float> World::radii() const { return state_->circles.radii; }
std::span<const float> World::angles() const { return state_->circles.angles; }
std::span<const int> World::kinds() const { return state_->circles.kinds; }

std::size_t World::circle_count() const { return state_->circles.size(); }
std::size_t World::awake_count() const { return circle_count() - state_->islands.sleeper_count(); }
bool World::at_rest() const { return awake_count() == 0; }
std::uint64_t World::step_count() const { return state_->step_count; }
Vec2 World::gravity() const { return state_->settings.gravity; }
std::optional<Bounds> World::bounds() const { return state_->surfaces.enclosure.bounds(); }
std::string_view World::instruction_set() const { return state_->machine.instruction_set.name; }
std::uint64_t World::hash() const { return state_->hash(); }
Profile World::profile() const { return state_->machine.profiler.totals(); }

}  // namespace cairn
