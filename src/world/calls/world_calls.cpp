// The public calls on a world as a whole.
#include "cairn/world.hpp"

#include <cmath>
#include <string>
#include <utility>

#include "state.hpp"

namespace cairn {
namespace {

/// Checks all of the options.
Result<InstructionSet> instruction_set_for(const WorldOptions& options) {
  if (const Status status = validate(options); !status) return status.error();
  std::string usable;
  for (const InstructionSet& set : usable_instruction_sets()) {
    if (options.instruction_set.empty() || options.instruction_set == set.name) return set;
    usable.append(usable.empty() ? "" : ", ").append(set.name);
  }
  return refusal(ErrorCode::unsupported, "instruction_set",
                 "must be one of " + usable + " here, not " + std::string(options.instruction_set));
}

Settings settings_of(const WorldOptions& options) {
  return {.gravity = options.gravity,
          .step_duration = 1 / options.hz,
          .impact_velocity = options.impact_velocity,
          .material = options.material,
          .sleep = options.sleep};
}

/// One that gives this very duration, and a whole number if there is such a one.
float hz_of(float step_duration) {
  const float near = 1 / step_duration;
  for (const float hz : {std::round(near), near, std::nextafter(near, 0.0F)}) {
    if (1 / hz == step_duration) return hz;
  }
  return std::nextafter(near, highest_hz);
}

}  // namespace

std::string_view version() { return CAIRN_VERSION; }

std::vector<std::string_view> instruction_sets() {
  std::vector<std::string_view> names;
  for (const InstructionSet& set : usable_instruction_sets()) names.push_back(set.name);
  return names;
}

// ---- Life

Result<World> World::create(const WorldOptions& options) {
  const Result<InstructionSet> set = instruction_set_for(options);
  if (!set) return set.error();
  const StandardFloatMode float_mode;
  auto state = std::make_unique<State>(set.value(), options.threads, options.profile);
  state->model.settings = settings_of(options);
  state->model.scenery =
      Scenery(Enclosure(options.bounds, options.walls, options.y_down), options.material);
  return World(std::move(state));
}

World::World(std::unique_ptr<State> state) : state_(std::move(state)) {}
World::World(World&&) noexcept = default;
World& World::operator=(World&&) noexcept = default;
World::~World() = default;

World::World(const World& other) { *this = other; }

World& World::operator=(const World& other) {
  if (this == &other) return *this;
  const State& source = *other.state_;
  if (source.stepping || (state_ && state_->stepping)) detail::abort_with(State::inside_step());
  const Machine& machine = source.machine;
  if (!state_ || !state_->machine.is_like(machine)) {
    state_ = std::make_unique<State>(machine.instruction_set, machine.threads,
                                     machine.profiler.enabled());
  }
  state_->copy_model(source.model);
  state_->events = source.events;
  state_->referee.rule = source.referee.rule;
  return *this;
}

void World::step() {
  if (state_->stepping) detail::abort_with(State::inside_step());
  const StandardFloatMode float_mode;
  State& state = *state_;
  state.stepping = true;
  cairn::step(state.model, state.referee, state.space, state.machine, state.events);
  state.stepping = false;
}

// ---- Changing

Status World::change(const WorldOptions& options) {
  const Result<InstructionSet> set = instruction_set_for(options);
  if (Status status = state_->permit(set ? Status{} : set.error()); !status) return status;
  const StandardFloatMode float_mode;
  set_settings(state_->model, settings_of(options));
  set_enclosure(state_->model, Enclosure(options.bounds, options.walls, options.y_down));
  const Machine& machine = state_->machine;
  if (machine.threads != options.threads || machine.instruction_set.target != set.value().target ||
      machine.profiler.enabled() != options.profile) {
    auto next = std::make_unique<State>(set.value(), options.threads, options.profile);
    next->model = std::move(state_->model);
    next->referee.rule = std::move(state_->referee.rule);
    next->events = std::move(state_->events);
    state_ = std::move(next);
  }
  return {};
}

Status World::set_gravity(Vec2 gravity) {
  return state_->apply(validate_quantity("gravity", gravity), [&] {
    Settings settings = state_->model.settings;
    settings.gravity = gravity;
    set_settings(state_->model, settings);
  });
}

Status World::set_bounds(std::optional<Bounds> bounds) { return set_bounds(bounds, walls()); }

Status World::set_bounds(std::optional<Bounds> bounds, Walls walls) {
  return state_->apply(validate(bounds, walls),
                       [&] { set_enclosure(state_->model, Enclosure(bounds, walls, y_down())); });
}

Status World::set_pair_rule(PairRule rule, PairFilter pairs) {
  return state_->apply({}, [&] {
    state_->model.ruled = pairs;
    state_->referee.rule = std::move(rule);
    state_->note_new_rule();
  });
}

// ---- Reading

WorldOptions World::options() const {
  const auto& [gravity, step_duration, impact_velocity, material, sleep] = state_->model.settings;
  const Machine& machine = state_->machine;
  return {gravity,
          bounds(),
          walls(),
          material,
          hz_of(step_duration),
          impact_velocity,
          sleep,
          machine.threads,
          machine.instruction_set.name,
          machine.profiler.enabled(),
          y_down()};
}

Events World::events() const {
  const EventLog& log = state_->events;
  return {log.impacts, log.merges,  log.refusals, log.slept, log.woke, log.began,
          log.ended,   log.entered, log.left,     log.lost,  log.broke};
}

std::size_t World::circle_count() const { return state_->model.bodies.circle_count; }
std::size_t World::body_count() const { return state_->model.bodies.size() - circle_count(); }
std::size_t World::awake_count() const {
  return state_->model.bodies.size() - state_->model.islands.sleeper_count;
}
bool World::at_rest() const { return awake_count() == 0; }
std::uint64_t World::step_count() const { return state_->model.step_count; }
float World::step_duration() const { return state_->model.settings.step_duration; }
Vec2 World::gravity() const { return state_->model.settings.gravity; }
std::optional<Bounds> World::bounds() const { return state_->model.scenery.enclosure.bounds(); }
Walls World::walls() const { return state_->model.scenery.enclosure.walls(); }
bool World::y_down() const { return state_->model.scenery.enclosure.y_down(); }
std::string_view World::instruction_set() const { return state_->machine.instruction_set.name; }
Profile World::profile() const { return state_->machine.profiler.totals(); }

}  // namespace cairn
