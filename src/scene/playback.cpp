#include "scene/playback.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <numeric>
#include <utility>

#include "scene/likeness.hpp"
#include "scene/tags.hpp"

namespace cairn::scene {
namespace {

bool adds_a_joint(const Action& action) {
  return std::holds_alternative<NamedJoint>(action.change);
}

Error of_another_scene(std::string_view reason) {
  return {.code = ErrorCode::conflict,
          .field = "snapshot",
          .message = fmt::format("snapshot is of another scene: {}", reason)};
}

/// The saved world, in which nothing may be changed on the way in. The engine would wake every
/// circle to bring a state that had no pair rule under one.
Result<World> open(std::span<const std::byte> bytes, const std::optional<Tiers>& merge) {
  World world = World::create().value();
  const Status plain = world.deserialize(bytes);
  if (!plain && plain.error().code != ErrorCode::conflict) return plain.error();
  if (plain) {
    if (merge) return of_another_scene("the scene merges, and it does not");
    return world;
  }
  if (!merge) {
    return of_another_scene("it merges or has some other pair rule, and the scene has none");
  }
  world.set_pair_rule(merge_by_tiers(*merge).value()).value();
  if (const Status ruled = world.deserialize(bytes); !ruled) return ruled.error();
  return world;
}

/// That of the thing to which a change gives a position, if it does.
const std::string* name_of_moved(const Change& change) {
  if (const auto* edit = std::get_if<CircleEdit>(&change)) {
    return edit->position ? &edit->name : nullptr;
  }
  const auto* edit = std::get_if<Edit>(&change);
  return edit != nullptr && edit->name && edit->has("position") ? &*edit->name : nullptr;
}

}  // namespace

// ---- The script

std::size_t Playback::Script::count_before(std::uint64_t step) const {
  const auto is_earlier = [&](std::size_t index) { return scene.actions[index].step < step; };
  return static_cast<std::size_t>(std::ranges::partition_point(schedule, is_earlier) -
                                  schedule.begin());
}

std::vector<Playback::Script::Tempo> Playback::Script::find_tempos() const {
  std::vector<Tempo> found{{.step_duration = 1 / scene.world.hz}};
  for (const std::size_t index : schedule) {
    const Action& action = scene.actions[index];
    const auto* edit = std::get_if<Edit>(&action.change);
    if (const float* hz = edit != nullptr ? edit->find<float>("hz") : nullptr) {
      found.push_back({action.step, found.back().seconds_at(action.step), 1 / *hz});
    }
  }
  return found;
}

Result<Stage> Playback::Script::rehearse(std::size_t count) const {
  WorldOptions options = scene.world;
  options.threads = 1;
  options.instruction_set = {};
  Result<Stage> stage = Stage::set_up(scene, options);
  for (std::size_t place = 0; stage && place < count; ++place) {
    if (const Status done = stage.value().perform(scene, schedule[place]); !done) {
      return done.error();
    }
  }
  return stage;
}

// ---- Playing

Playback::Playback(std::shared_ptr<const Script> script, Stage stage)
    : script_(std::move(script)), stage_(std::move(stage)) {}

Result<Playback> Playback::start(Scene scene) {
  std::vector<std::size_t> schedule = schedule_of(scene.actions);
  if (const Status tagged = tag_newcomers(scene, schedule); !tagged) return tagged.error();
  const bool has_joints = !scene.joints.empty() || std::ranges::any_of(scene.actions, adds_a_joint);
  auto script = std::make_shared<Script>(Script{std::move(scene), std::move(schedule), has_joints});

  if (const std::size_t count = script->schedule.size(); count > 0) {
    if (const Result<Stage> tried = script->rehearse(count); !tried) return tried.error();
  }
  Result<Stage> stage = Stage::set_up(script->scene, script->scene.world);
  if (!stage) return stage.error();
  script->tempos = script->find_tempos();
  return Playback(std::move(script), std::move(stage).value());
}

Status Playback::apply_due_actions() {
  const Script& script = *script_;
  const std::uint64_t step = world().step_count();
  if (std::exchange(next_step_, step + 1) > step) return {};

  std::erase_if(lasting_, [&](std::size_t place) {
    return script.at(place).step + script.at(place).steps <= step;
  });
  while (begun_ < script.schedule.size() && script.at(begun_).step <= step) {
    lasting_.push_back(begun_++);
  }
  for (const std::size_t place : lasting_) {
    if (Status done = stage_.perform(script.scene, script.schedule[place]); !done) return done;
  }
  return {};
}

std::vector<CircleId> Playback::teleported() const {
  std::vector<CircleId> circles;
  for (const std::size_t place : lasting_) {
    const std::string* name = name_of_moved(script_->at(place).change);
    if (name == nullptr) continue;
    // A later action may have removed the circle, and given its name to another thing.
    const std::optional<Handle> handle = find(*name);
    if (const auto* id = handle ? std::get_if<CircleId>(&*handle) : nullptr) circles.push_back(*id);
  }
  return circles;
}

double Playback::seconds_at(std::uint64_t step) const {
  const auto later = std::ranges::upper_bound(script_->tempos, step, {}, &Script::Tempo::step);
  return std::prev(later)->seconds_at(step);
}

std::optional<Handle> Playback::find(std::string_view name) const {
  const std::optional<Handle> handle = stage_.names.find(name);
  const auto is_there = [this](auto id) { return world().contains(id); };
  return handle && std::visit(is_there, *handle) ? handle : std::nullopt;
}

// ---- Resuming

Status Playback::resume(std::span<const std::byte> bytes) {
  const Result<World> saved = open(bytes, script_->scene.merge);
  if (!saved) return saved.error();
  Stage rehearsal = rehearsal_until(saved.value().step_count());
  if (const auto difference = first_difference(script_->scene, rehearsal.world, saved.value())) {
    return of_another_scene(*difference);
  }
  // Assigning the world would also replace its threads, its instruction set and its rule.
  Snapshot state;
  saved.value().save(state).value();
  if (Status restored = world().restore(state); !restored) return restored;
  take_place(std::move(rehearsal));
  return {};
}

void Playback::follow_world() { take_place(rehearsal_until(world().step_count())); }

Stage Playback::rehearsal_until(std::uint64_t step) const {
  // This cannot fail, since `start` has rehearsed it all.
  return script_->rehearse(script_->count_before(step)).value();
}

void Playback::take_place(Stage rehearsal) {
  rehearsal.names.carry_over(rehearsal.world, world());
  stage_.names = std::move(rehearsal.names);
  next_step_ = world().step_count();
  begun_ = script_->count_before(next_step_);
  lasting_.resize(begun_);
  std::iota(lasting_.begin(), lasting_.end(), std::size_t{0});
}

}  // namespace cairn::scene
