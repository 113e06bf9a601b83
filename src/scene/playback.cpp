#include "scene/playback.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "scene/problem.hpp"
#include "scene/rehearsal.hpp"

namespace cairn::scene {
namespace {

/// The actions' indices by step, and within a step as they are written.
std::vector<std::size_t> schedule_of(const std::vector<Action>& actions) {
  std::vector<std::size_t> schedule(actions.size());
  std::iota(schedule.begin(), schedule.end(), std::size_t{0});
  std::ranges::sort(schedule, {}, [&](std::size_t i) { return std::pair(actions[i].step, i); });
  return schedule;
}

}  // namespace

Playback::Playback(World world, std::vector<std::size_t> schedule)
    : world_(std::move(world)), schedule_(std::move(schedule)) {}

Result<Playback> Playback::start(Scene scene) {
  Result<World> world = World::create(scene.world);
  if (!world) return placed_at("", world.error());

  Playback playback(std::move(world).value(), schedule_of(scene.actions));
  if (const Status built = playback.populate(scene); !built) return built.error();
  if (const Status tried = rehearse(scene, playback.schedule_); !tried) return tried.error();
  playback.actions_ = std::move(scene.actions);
  return playback;
}

Status Playback::apply_due_actions() {
  for (; applied_ < schedule_.size(); ++applied_) {
    const std::size_t index = schedule_[applied_];
    const Action& action = actions_[index];
    if (action.step > world_.step_count()) break;
    const Status done =
        std::visit([&](const auto& change) { return apply(change); }, action.change);
    if (!done) return placed_at(item_path("actions", index), done.error());
  }
  return {};
}

std::string_view Playback::name_of(CircleId id) const {
  if (id.index >= labels_.size() || labels_[id.index].id != id) return {};
  return labels_[id.index].name;
}

Status Playback::populate(const Scene& scene) {
  const auto add_all = [this](const auto& things, std::string_view list) -> Status {
    for (std::size_t i = 0; i < things.size(); ++i) {
      const Status added = apply(things[i]);
      if (!added) return placed_at(item_path(list, i), added.error());
    }
    return {};
  };
  if (Status added = add_all(scene.obstacles, "obstacles"); !added) return added;
  if (Status added = add_all(scene.circles, "circles"); !added) return added;
  if (!scene.merge) return {};

  Result<PairRule> rule = merge_by_tiers(*scene.merge);
  if (!rule) return placed_at("merge", rule.error());
  return world_.set_pair_rule(std::move(rule).value());
}

Status Playback::apply(const NamedCircle& circle) {
  const Result<CircleId> added = world_.add(circle.options);
  if (!added) return added.error();
  if (circle.name.empty()) return {};

  const CircleId id = added.value();
  handles_.insert_or_assign(circle.name, id);
  if (id.index >= labels_.size()) labels_.resize(std::size_t{id.index} + 1);
  labels_[id.index] = {.id = id, .name = circle.name};
  return {};
}

Status Playback::apply(const NamedObstacle& obstacle) {
  const Result<ObstacleId> added = world_.add_obstacle(obstacle.options);
  if (!added) return added.error();
  if (!obstacle.name.empty()) handles_.insert_or_assign(obstacle.name, added.value());
  return {};
}

Status Playback::apply(const Removal& removal) {
  const auto entry = handles_.extract(removal.name);
  if (entry.empty()) return {};
  return std::visit([this](auto id) { return world_.contains(id) ? world_.remove(id) : Status{}; },
                    entry.mapped());
}

}  // namespace cairn::scene
