#include "scene/stage.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <string>

#include "scene/problem.hpp"

namespace cairn::scene {
namespace {

/// What a message calls each alternative of `Handle`.
constexpr std::array<std::string_view, 4> sorts{"a circle or body", "an obstacle", "a link",
                                                "a joint"};

/// The turn that takes one angle to another the short way.
double turn_between(double from, double to) {
  constexpr double full_turn = 2 * std::numbers::pi;
  return to - from - full_turn * std::round((to - from) / full_turn);
}

Filter changed(Filter filter, const NewFilter& change) {
  return {change.layers.value_or(filter.layers), change.mask.value_or(filter.mask)};
}

/// The engine's "motor.speed" is an action's own "speed", and its "motor" is the whole action.
Status unnested(const Status& status, std::string_view group) {
  if (status || !status.error().field.starts_with(group)) return status;
  Error refusal = status.error();
  refusal.field.erase(0, group.size() + 1);
  refusal.message.erase(0, group.size() + 1);
  return refusal;
}

/// The engine's "parts[2][0].shape" is in a file's "merge.radii[2]", with or without "parts[0]".
Error placed_in_merge(const Scene& scene, Error refusal) {
  constexpr std::string_view lead = "parts[";
  if (!refusal.field.starts_with(lead)) return placed_at("merge", refusal);
  const std::size_t tier = std::stoul(refusal.field.substr(lead.size()));
  const bool is_listed = !std::ranges::binary_search(scene.tiers_of_one_shape, tier);
  const std::size_t end = refusal.field.find(']') + 1;
  const auto respell = [&](std::size_t count, std::string_view start) {
    refusal.field.replace(0, count, start);
    refusal.message.replace(0, count, start);
  };
  if (is_listed) {
    respell(end, "parts");
  } else if (end == refusal.field.size()) {
    respell(end, "shape");
  } else {
    respell(refusal.field.find('.') + 1, "");
  }
  return placed_at(item_path("merge.radii", tier), refusal);
}

}  // namespace

// ---- The scene as a whole

Result<Stage> Stage::set_up(const Scene& scene, const WorldOptions& options) {
  Result<World> world = World::create(options);
  if (!world) return placed_at("", world.error());
  Stage stage(std::move(world).value());
  if (const Status built = stage.populate(scene); !built) return built.error();
  return stage;
}

Status Stage::populate(const Scene& scene) {
  const auto add_all = [this](const auto& things, std::string_view list) -> Status {
    for (std::size_t i = 0; i < things.size(); ++i) {
      const Status added = apply(things[i], {.origin = {list, i}});
      if (!added) return placed_at(item_path(list, i), added.error());
    }
    return {};
  };
  if (Status added = add_all(scene.obstacles, "obstacles"); !added) return added;
  if (Status added = add_all(scene.circles, "circles"); !added) return added;
  if (Status added = add_all(scene.bodies, "bodies"); !added) return added;
  if (Status added = add_all(scene.links, "links"); !added) return added;
  if (Status added = add_all(scene.joints, "joints"); !added) return added;
  if (!scene.merge) return {};

  Result<PairRule> rule = merge_by_tiers(*scene.merge);
  if (!rule) return placed_in_merge(scene, rule.error());
  return world.set_pair_rule(std::move(rule).value());
}

Status Stage::perform(const Scene& scene, std::size_t index) {
  const Action& action = scene.actions[index];
  const std::uint64_t steps_done = std::max(world.step_count(), action.step) - action.step;
  const Cue cue{.origin = {"actions", index, change_keys[action.change.index()]},
                .step = action.step,
                .steps_left = action.steps - std::min(steps_done, action.steps - 1)};
  const Status done =
      std::visit([&](const auto& change) { return apply(change, cue); }, action.change);
  return done ? done : placed_at(cue.origin.path(), done.error());
}

// ---- Names

template <class Id>
Result<Id> Stage::look_up(std::string_view name, std::string_view key, const Cue& cue) const {
  const std::optional<Handle> handle = names.find(name);
  if (handle && std::holds_alternative<Id>(*handle)) return std::get<Id>(*handle);
  return misnamed(name, key, sorts[Handle(Id{}).index()], cue);
}

Error Stage::misnamed(std::string_view name, std::string_view key, std::string_view wanted,
                      const Cue& cue) const {
  const std::optional<Handle> handle = names.find(name);
  const std::string when = cue.origin.is_action() ? fmt::format(" at step {}", cue.step) : "";
  std::string_view owner = handle ? sorts[handle->index()] : "nothing";
  if (const auto* id = handle ? std::get_if<BodyId>(&*handle) : nullptr;
      id != nullptr && world.contains(*id)) {
    owner = world.is_circle(*id) ? "a circle" : "a body";
  }
  return fault_of(key, fmt::format("expected the name of {}, but {} is called {}{}", wanted, owner,
                                   in_quotes(name), when));
}

template <class Id, class Call>
Status Stage::change_named(std::string_view name, const Cue& cue, Call change) {
  const Result<Id> id = look_up<Id>(name, "name", cue);
  // An action that lasts may outlive its thing.
  if (!id) return world.step_count() > cue.step ? Status{} : id.error();
  return world.contains(id.value()) ? change(id.value()) : Status{};
}

// ---- Adding and removing

Status Stage::apply(const NamedCircle& circle, const Cue& cue) {
  const Result<CircleId> id = world.add(circle.options);
  return id ? names.claim(circle.name, id.value(), cue.origin) : id.error();
}

Status Stage::apply(const NamedBody& body, const Cue& cue) {
  const Result<BodyId> id = world.add_body(body.options);
  return id ? names.claim(body.name, id.value(), cue.origin) : id.error();
}

Status Stage::apply(const NamedObstacle& obstacle, const Cue& cue) {
  const Result<ObstacleId> id = world.add_obstacle(obstacle.options);
  return id ? names.claim(obstacle.name, id.value(), cue.origin) : id.error();
}

template <class Id, class Named, class Call>
Status Stage::add_between(const Named& thing, const Cue& cue, Call add) {
  const Result<BodyId> a = look_up<BodyId>(thing.a, "a", cue);
  if (!a) return a.error();
  const Result<BodyId> b = thing.b ? look_up<BodyId>(*thing.b, "b", cue) : a;
  if (!b) return b.error();
  if (!world.contains(a.value()) || !world.contains(b.value())) {
    return names.claim(thing.name, Id{}, cue.origin);
  }
  auto options = thing.options;
  options.a = a.value();
  if (thing.b) options.b = b.value();
  const Result<Id> id = add(options);
  return id ? names.claim(thing.name, id.value(), cue.origin) : id.error();
}

Status Stage::apply(const NamedLink& link, const Cue& cue) {
  return add_between<LinkId>(link, cue,
                             [&](const auto& options) { return world.add_link(options); });
}

Status Stage::apply(const NamedJoint& joint, const Cue& cue) {
  return add_between<JointId>(joint, cue,
                              [&](const auto& options) { return world.add_joint(options); });
}

Status Stage::apply(const Removal& removal, const Cue& cue) {
  const std::optional<Handle> handle = names.find(removal.name);
  if (!handle) return misnamed(removal.name, "", "a circle, body, obstacle, link or joint", cue);
  names.release(removal.name);
  return std::visit([this](auto id) { return world.contains(id) ? world.remove(id) : Status{}; },
                    *handle);
}

// ---- Circles and bodies

Status Stage::apply(const Push& push, const Cue& cue) {
  return change_named<CircleId>(push.name, cue, [&](CircleId id) {
    return push.point ? world.push(id, push.impulse, *push.point) : world.push(id, push.impulse);
  });
}

Status Stage::apply(const Force& force, const Cue& cue) {
  return change_named<CircleId>(force.name, cue, [&](CircleId id) {
    if (!force.point) return world.add_force(id, force.force, force.torque);
    const Status status = world.add_force_at(id, force.force, *force.point);
    return status ? world.add_force(id, {}, force.torque) : status;
  });
}

Status Stage::apply(const Blast& blast, const Cue& /*cue*/) { return world.blast(blast); }

Status Stage::apply(const Drop& drop, const Cue& cue) {
  const Result<CircleId> id = look_up<CircleId>(drop.name, "", cue);
  if (!id) return id.error();
  return world.contains(id.value()) ? world.drop_through(id.value()) : Status{};
}

Status Stage::apply(const CircleEdit& edit, const Cue& cue) {
  return change_named<CircleId>(edit.name, cue, [&](CircleId id) {
    Status status;
    const auto set = [&](const auto& value, auto setter) {
      if (status && value) status = (world.*setter)(id, *value);
    };
    // The lock goes first, so that one action can lift it and give a spin.
    set(edit.lock_rotation, &World::set_lock_rotation);
    set(edit.position, &World::set_position);
    set(edit.radius, &World::set_radius);
    set(edit.velocity, &World::set_velocity);
    set(edit.angle, &World::set_angle);
    set(edit.spin, &World::set_spin);
    set(edit.gravity_scale, &World::set_gravity_scale);
    set(edit.drag, &World::set_drag);
    set(edit.report_contacts, &World::set_report_contacts);
    return status;
  });
}

// ---- Joints

Status Stage::apply(const NewMotor& change, const Cue& cue) {
  return change_named<JointId>(change.name, cue, [&](JointId id) {
    const Motor now = world.joint(id).value().motor.value_or(Motor{});
    const Motor motor{change.speed.value_or(now.speed),
                      change.strength ? change.strength : now.strength};
    return unnested(world.set_motor(id, motor), "motor");
  });
}

Status Stage::apply(const NewSpring& change, const Cue& cue) {
  return change_named<JointId>(change.name, cue, [&](JointId id) {
    const Spring now = world.joint(id).value().spring.value_or(Spring{});
    const Spring spring{change.frequency.value_or(now.frequency),
                        change.damping.value_or(now.damping)};
    return unnested(world.set_spring(id, spring), "spring");
  });
}

Status Stage::apply(const NewLimits& change, const Cue& cue) {
  return change_named<JointId>(change.name, cue,
                               [&](JointId id) { return world.set_limits(id, change.limits); });
}

// ---- The rest

Status Stage::apply(const Drive& drive, const Cue& cue) {
  return change_named<ObstacleId>(
      drive.name, cue, [&](ObstacleId id) { return world.drive(id, drive.velocity, drive.spin); });
}

/// Each step covers an equal share of the way that is left, so the world holds all the state.
Status Stage::apply(const Move& move, const Cue& cue) {
  return change_named<ObstacleId>(move.name, cue, [&](ObstacleId id) {
    const Obstacle now = world.obstacle(id).value();
    const Vec2 position = move.position.value_or(now.position);
    const float angle = move.angle.value_or(now.angle);
    if (cue.steps_left == 1) return world.move_to(id, position, angle);
    const auto shares = static_cast<float>(cue.steps_left);
    return world.move_to(id, now.position + (position - now.position) / shares,
                         now.angle + static_cast<float>(turn_between(now.angle, angle)) / shares);
  });
}

Status Stage::apply(const NewFilter& change, const Cue& cue) {
  const Handle handle = names.find(change.name).value_or(LinkId{});
  if (const auto* id = std::get_if<CircleId>(&handle)) {
    const Result<Circle> circle = world.circle(*id);
    return circle ? world.set_filter(*id, changed(circle.value().filter, change)) : Status{};
  }
  if (const auto* id = std::get_if<ObstacleId>(&handle)) {
    const Result<Obstacle> obstacle = world.obstacle(*id);
    return obstacle ? world.set_filter(*id, changed(obstacle.value().filter, change)) : Status{};
  }
  return misnamed(change.name, "name", "a circle, body or obstacle", cue);
}

Status Stage::apply(const NewLength& change, const Cue& cue) {
  return change_named<LinkId>(change.name, cue,
                              [&](LinkId id) { return world.set_length(id, change.length); });
}

Status Stage::apply(const NewGravity& change, const Cue& /*cue*/) {
  return world.set_gravity(change.gravity);
}

template <class Id>
Status Stage::edit_thing(const Edit& edit, Id id, const Cue& /*cue*/) {
  return world.contains(id) ? scene::apply(edit, world, id) : Status{};
}

/// A link that is given an end which has merged is lost, as if that had merged a step later.
Status Stage::edit_thing(const Edit& edit, LinkId id, const Cue& cue) {
  NewEnds ends;
  bool is_lost = false;
  for (const auto& [key, end] : {std::pair("a", &ends.a), std::pair("b", &ends.b)}) {
    const auto* name = edit.find<std::string>(key);
    if (name == nullptr) continue;
    const Result<BodyId> body = look_up<BodyId>(*name, key, cue);
    if (!body) return body.error();
    *end = body.value();
    is_lost = is_lost || !world.contains(body.value());
  }
  if (!world.contains(id)) return {};
  return is_lost ? world.remove(id) : scene::apply(edit, world, id, ends);
}

Status Stage::apply(const Edit& edit, const Cue& cue) {
  if (!edit.name) return scene::apply(edit, world);
  const std::optional<Handle> handle = names.find(*edit.name);
  if (!handle) return misnamed(*edit.name, "name", "a circle, body, obstacle, link or joint", cue);
  return std::visit([&](auto id) { return edit_thing(edit, id, cue); }, *handle);
}

}  // namespace cairn::scene
