// The public calls on a world as a whole.
#include "cairn/world.hpp"

#include <string>
#include <utility>

#include "state.hpp"

namespace cairn {

std::string_view version() { return CAIRN_VERSION; }

std::vector<std::string_view> instruction_sets() {
  std::vector<std::string_view> names;
  for (const InstructionSet& set : usable_instruction_sets()) names.push_back(set.name);
  return names;
}

// ---- Life

Result<World> World::create(const WorldOptions& options) {
  if (const Status status = validate(options); !status) return status.error();
  const StandardFloatMode float_mode;
  std::string usable;
  for (const InstructionSet& set : usable_instruction_sets()) {
    if (options.instruction_set.empty() || options.instruction_set == set.name) {
      auto state = std::make_unique<State>(set, options.threads, options.profile);
      state->model.settings = {.gravity = options.gravity,
                               .step_duration = 1 / options.hz,
                               .impact_velocity = options.impact_velocity,
                               .material = options.material,
                               .sleep = options.sleep};
      state->model.scenery =
          Scenery(Enclosure(options.bounds, options.walls, options.y_down), options.material);
      return World(std::move(state));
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

Status World::set_gravity(Vec2 gravity) {
  return state_->apply(validate_quantity("gravity", gravity), [&] {
    if (std::exchange(state_->model.settings.gravity, gravity) != gravity) {
      wake_all(state_->model);
    }
  });
}

Status World::set_bounds(std::optional<Bounds> bounds) { return set_bounds(bounds, walls()); }

Status World::set_bounds(std::optional<Bounds> bounds, Walls walls) {
  return state_->apply(validate(bounds, walls), [&] {
    const Enclosure enclosure(bounds, walls, y_down());
    if (std::exchange(state_->model.scenery.enclosure, enclosure) == enclosure) return;
    wake_all(state_->model);
    for (std::uint32_t row = 0; row < state_->model.bodies.size(); ++row) {
      note_placed(state_->model, row);
    }
  });
}

Status World::set_pair_rule(PairRule rule) {
  return state_->apply({}, [&] {
    state_->referee.rule = std::move(rule);
    state_->note_new_rule();
  });
}

// ---- Reading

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
