// The public calls on obstacles. Each checks its input, and only then touches the state.
#include <memory>
#include <utility>

#include "angles.hpp"
#include "state.hpp"

namespace cairn {
namespace {

/// What reads as the pose that an obstacle has is that pose, so one that is held there is fixed.
Pose pose_at(const Pose& from, Vec2 position, std::optional<float> angle) {
  const bool turns = angle && *angle != static_cast<float>(from.angle);
  return {position == rounded(from.position) ? from.position : precise(position),
          turns ? wrapped(double{*angle}) : from.angle};
}

Status validate_pose(const Scenery& scenery, ObstacleId id, Vec2 position,
                     std::optional<float> angle) {
  return first_failure(validate_handle(scenery.slots(), id),
                       validate_quantity("position", position),
                       validate_quantity("angle", angle.value_or(0)));
}

/// Whether two records differ in more than their motion and their user values.
bool differ_in_kind(const ObstacleRecord& a, const ObstacleRecord& b) {
  const auto kind_of = [](const ObstacleRecord& record) {
    return std::tie(record.filter, record.material, record.figure, record.pose.position,
                    record.pose.angle, record.sensor, record.one_way, record.surface_speed,
                    record.kick, record.field);
  };
  return kind_of(a) != kind_of(b);
}

}  // namespace

ObstacleOptions options_of(Obstacle obstacle) {
  auto& [id, shape, position, angle, velocity, spin, material, pivot, one_way, sensor, filter, user,
         surface_speed, kick, field] = obstacle;
  return {std::move(shape), velocity, spin,     material, pivot,         one_way, sensor,
          filter,           user,     position, angle,    surface_speed, kick,    field};
}

Result<ObstacleId> World::add_obstacle(const ObstacleOptions& options) {
  const StandardFloatMode float_mode;
  return state_->apply(validate(options), [&] {
    const ObstacleId id = state_->model.scenery.add(options, state_->model.settings.material);
    note_appeared(state_->model, id);
    return id;
  });
}

Status World::change(ObstacleId id, const ObstacleOptions& options) {
  const StandardFloatMode float_mode;
  Model& model = state_->model;
  const Status checked =
      first_failure(validate_handle(model.scenery.slots(), id), validate(options));
  return state_->apply(checked, [&] {
    const ObstacleRecord& old = model.scenery[id];
    const Figure& figure = *old.figure;
    const bool is_alike =
        options.shape == figure.shape &&
        (options.pivot ? *options.pivot == rounded(figure.pivot) : !figure.has_own_pivot);
    ObstacleRecord record = record_of(
        options,
        is_alike ? old.figure : std::make_shared<const Figure>(options.shape, options.pivot),
        model.settings.material);
    record.birth = old.birth;
    record.pose = pose_at(old.pose, rounded(record.pose.position), options.angle);
    if (old.velocity == record.velocity && old.spin == record.spin) {
      record.move = old.move;
      record.target = old.target;
    } else {
      drive(id, record.velocity, record.spin).value();
    }
    set_user(id, options.user).value();
    if (differ_in_kind(old, record)) replace_obstacle(model, id, record);
  });
}

Status World::place(ObstacleId id, Vec2 position, std::optional<float> angle) {
  Model& model = state_->model;
  return state_->apply(validate_pose(model.scenery, id, position, angle), [&] {
    ObstacleRecord record = model.scenery[id];
    record.pose = pose_at(record.pose, position, angle);
    if (differ_in_kind(model.scenery[id], record)) replace_obstacle(model, id, record);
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
  if (Status status = validate_pose(state_->model.scenery, id, position, angle); !status) {
    return status;
  }
  const Pose from = state_->model.scenery[id].pose;
  const Pose to = pose_at(from, position, angle);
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
