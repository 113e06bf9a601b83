#include "cairn/aim.hpp"

#include <limits>
#include <span>
#include <utility>

#include "reported.hpp"
#include "state.hpp"

namespace cairn {
namespace {

/// Bounds the time and the memory of one preview.
constexpr int most_steps = 1'000'000;

Status validate(const AimOptions& options) {
  if (options.steps < 0 || options.steps > most_steps) {
    return refusal(ErrorCode::out_of_range, "steps", "must be from 0 to 1000000");
  }
  if (options.hits.value_or(1) < 1) {
    return refusal(ErrorCode::out_of_range, "hits", "must be at least 1");
  }
  return {};
}

Result<CircleId> take(const Shot& shot, World& world) {
  if (const auto* circle = std::get_if<CircleOptions>(&shot)) return world.add(*circle);
  const Launch& launch = *std::get_if<Launch>(&shot);
  Status status = world.set_velocity(launch.circle, launch.velocity);
  if (status && launch.spin) status = world.set_spin(launch.circle, *launch.spin);
  if (!status) return status.error();
  return launch.circle;
}

void record_impacts(const World& world, CircleId shot, int step, Trajectory& trajectory) {
  for (Impact impact : world.events().impacts) {
    if (impact.other == Party(shot)) {
      impact.other = std::exchange(impact.circle, shot);
      impact.normal = opposite(impact.normal);
    }
    if (impact.circle == shot) trajectory.impacts.push_back({step, impact});
  }
}

void record_visits(std::span<const Visit> visits, CircleId shot, int step,
                   std::vector<ShotVisit>& record) {
  for (const Visit visit : visits) {
    if (visit.circle == shot) record.push_back({step, visit});
  }
}

/// Records where the step has left the shot. Returns the circle that it is now, unless it has
/// ended.
std::optional<CircleId> record_place(const World& world, CircleId shot, int step,
                                     Trajectory& trajectory) {
  for (const Merge& merge : world.events().merges) {
    if (merge.first.id != shot && merge.second.id != shot) continue;
    trajectory.merges.push_back({step, merge});
    const Circle& parent = merge.first.id == shot ? merge.first : merge.second;
    trajectory.path.push_back(merge.child.value_or(parent).position);
    return merge.child ? std::optional(merge.child->id) : std::nullopt;
  }
  const Circle circle = world.circle(shot).value();
  trajectory.path.push_back(circle.position);
  return circle.asleep ? std::nullopt : std::optional(shot);
}

}  // namespace

Result<Trajectory> Aim::preview(const World& world, const Shot& shot, const AimOptions& options) {
  if (const Status status = validate(options); !status) return status.error();
  const World::State& real = *world.state_;
  if (real.stepping || (rehearsal_ && rehearsal_->state_->stepping)) {
    return World::State::inside_step();
  }

  // Unlike a plain copy, this one has no threads of its own. The bits are the same without them.
  if (!rehearsal_) {
    rehearsal_ = World(std::make_unique<World::State>(real.machine.instruction_set, 1, false));
  }
  World::State& copy = *rehearsal_->state_;
  copy.copy_model(real.model);
  copy.referee.rule = real.referee.rule;

  const Result<CircleId> taken = take(shot, *rehearsal_);
  if (!taken) return taken.error();
  std::optional<CircleId> followed = taken.value();
  Trajectory trajectory{.path = {rehearsal_->circle(*followed).value().position}};
  const auto most_hits =
      static_cast<std::size_t>(options.hits.value_or(std::numeric_limits<int>::max()));
  for (int step = 1; followed && step <= options.steps; ++step) {
    rehearsal_->step();
    record_impacts(*rehearsal_, *followed, step, trajectory);
    record_visits(rehearsal_->events().entered, *followed, step, trajectory.entered);
    record_visits(rehearsal_->events().left, *followed, step, trajectory.left);
    followed = record_place(*rehearsal_, *followed, step, trajectory);
    if (trajectory.impacts.size() + trajectory.merges.size() >= most_hits) break;
  }
  return trajectory;
}

}  // namespace cairn
