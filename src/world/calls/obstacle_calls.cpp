// The public calls on obstacles. Each checks its input, and only then touches the state.
#include "angles.hpp"
#include "state.hpp"

namespace cairn {

Result<ObstacleId> World::add_obstacle(const ObstacleOptions& options) {
  const StandardFloatMode float_mode;
  return state_->apply(validate(options), [&] {
    const ObstacleId id = state_->model.scenery.add(options, state_->model.settings.material);
    note_appeared(state_->model, id);
    return id;
  });
}

Status World::remove(ObstacleId id) {
  return state_->apply(validate_handle(state_->model.scenery.slots(), id), [&] {
    disturb_near(state_->model, id);
    state_->model.scenery.remove(id);
    state_->model.sensed.stale = true;
  });
}

Status World::drive(ObstacleId id, Vec2 velocity, float spin) {
  const Status checked =
      first_failure(validate_handle(state_->model.scenery.slots(), id),
                    validate_quantity("velocity", velocity), validate_quantity("spin", spin));
  return state_->apply(checked, [&] {
    const ObstacleRecord& obstacle = state_->model.scenery[id];
    const bool was_driven = obstacle.driven();
    state_->model.scenery.drive(id, velocity, spin);
    if (obstacle.driven() && !was_driven) disturb_near(state_->model, id);
  });
}

Status World::move_to(ObstacleId id, Vec2 position, std::optional<float> angle) {
  const StandardFloatMode float_mode;
  if (Status status = first_failure(validate_handle(state_->model.scenery.slots(), id),
                                    validate_quantity("position", position),
                                    validate_quantity("angle", angle.value_or(0)));
      !status) {
    return status;
  }
  // What reads as the pose that it has is that pose, so an obstacle that is held there is fixed.
  const Pose from = state_->model.scenery[id].pose;
  const bool turns = angle && *angle != static_cast<float>(from.angle);
  const Pose to{position == rounded(from.position) ? from.position : precise(position),
                turns ? wrapped(double{*angle}) : from.angle};
  const double rate = 1.0 / state_->model.settings.step_duration;
  const Vec2 velocity = rounded((to.position - from.position) * rate);
  const auto spin = static_cast<float>(wrapped(to.angle - from.angle) * rate);
  if (!validate_quantity("", velocity)) {
    return refusal(ErrorCode::out_of_range, "position", "is too far to reach in one step");
  }
  if (Status status = drive(id, velocity, spin); !status) return status;
  state_->model.scenery.stop_at(id, to);
  return {};
}

Status World::set_filter(ObstacleId id, Filter filter) {
  return state_->apply(validate_handle(state_->model.scenery.slots(), id), [&] {
    if (state_->model.scenery[id].filter == filter) return;
    disturb_near(state_->model, id);
    state_->model.scenery.set_filter(id, filter);
    note_appeared(state_->model, id);
  });
}

Status World::set_user(ObstacleId id, std::uint64_t user) {
  return state_->apply(validate_handle(state_->model.scenery.slots(), id),
                       [&] { state_->model.scenery.set_user(id, user); });
}

bool World::contains(ObstacleId id) const { return state_->model.scenery.slots().contains(id); }

Result<Obstacle> World::obstacle(ObstacleId id) const {
  const Scenery& scenery = state_->model.scenery;
  if (const Status status = validate_handle(scenery.slots(), id); !status) return status.error();
  return scenery.view(id);
}

std::vector<Obstacle> World::obstacles() const {
  std::vector<Obstacle> views;
  state_->model.scenery.slots().for_each_by_index(
      [&](ObstacleId id) { views.push_back(state_->model.scenery.view(id)); });
  return views;
}

}  // namespace cairn
