// The calls that change or read a world.
#include <variant>

#include "call.hpp"

namespace cairn::python {
namespace {

using scene::Handle;

/// Makes a thing as its options say, once `changes` has replaced some of them.
template <class Id, class Options>
Status change_some(World& world, Id id, Options options, const py::dict& changes) {
  decode(changes, options, {.name = "", .usual = world.options().material});
  return world.change(id, options);
}

Status change_thing(World& world, BodyId id, const py::dict& changes) {
  if (world.is_circle(id) && !changes.contains("shape") && !changes.contains("parts")) {
    return change_some(world, id, options_of(world.circle(id).value()), changes);
  }
  BodyOptions options = options_of(required(world.body(id)));
  if (changes.contains("shape")) options.parts.clear();
  return change_some(world, id, std::move(options), changes);
}

Status change_thing(World& world, ObstacleId id, const py::dict& changes) {
  ObstacleOptions options = options_of(required(world.obstacle(id)));
  if (changes.contains("shape")) {  // It is where it says, as when it is added.
    options.pivot = options.position = std::nullopt;
    options.angle = 0;
  }
  return change_some(world, id, std::move(options), changes);
}

Status change_thing(World& world, LinkId id, const py::dict& changes) {
  LinkOptions options = options_of(required(world.link(id)));
  if (changes.contains("a")) options.a_point.reset();
  if (changes.contains("b")) options.b_point.reset();
  return change_some(world, id, options, changes);
}

Status change(World& world, std::variant<BodyId, ObstacleId, LinkId> thing,
              const py::dict& changes) {
  return std::visit([&](auto id) { return change_thing(world, id, changes); }, thing);
}

Status change_world(World& world, const py::dict& changes) {
  WorldOptions options = world.options();
  decode(changes, options, {.name = ""});
  return world.change(options);
}

Status add_part(World& world, BodyId id, const py::object& given) {
  Part part;
  decode(given, part, {.name = "part", .usual = required(world.circle(id)).material});
  return world.add_part(id, part);
}

Status push(World& world, BodyId id, Vec2 impulse, std::optional<Vec2> point) {
  return point ? world.push(id, impulse, *point) : world.push(id, impulse);
}

Status move_to(World& world, std::variant<ObstacleId, JointId> thing, Vec2 position,
               std::optional<float> angle) {
  if (const auto* id = std::get_if<ObstacleId>(&thing)) return world.move_to(*id, position, angle);
  if (angle) throw py::type_error("angle is for an obstacle, and id is a joint");
  return world.move_to(std::get<JointId>(thing), position);
}

Status set_filter(World& world, std::variant<BodyId, ObstacleId> thing, Filter filter) {
  return std::visit([&](auto id) { return world.set_filter(id, filter); }, thing);
}

Status set_user(World& world, Handle thing, std::uint64_t user) {
  return std::visit([&](auto id) { return world.set_user(id, user); }, thing);
}

Status remove_thing(World& world, Handle thing) {
  return std::visit([&](auto id) { return world.remove(id); }, thing);
}

bool contains(World& world, Handle thing) {
  return std::visit([&](auto id) { return world.contains(id); }, thing);
}

Result<std::optional<CastHit>> cast(World& world, Vec2 from, Vec2 to, float radius,
                                    const QueryFilter& filter) {
  return world.cast({from, to, radius}, filter);
}

Result<Mover> steered(World& world, Mover mover, const Steering& steering) {
  if (const Status status = steer(world, mover, steering); !status) return status.error();
  return mover;
}

template <auto column>
py::object copy_column(World& world) {
  const auto numbers = (world.*column)();
  return copy_of(std::as_bytes(std::span(numbers)));
}

void add_changes(Calls& calls) {
  calls.add("add", &World::add, {""});
  calls.add("add_body", &World::add_body, {""});
  calls.add("add_obstacle", &World::add_obstacle, {""});
  calls.add("add_joint", &World::add_joint, {""});
  calls.add("add_link", &World::add_link, {""});
  calls.add("change", change, {"id", ""});
  calls.add("change_world", change_world, {""});
  calls.add("remove", remove_thing, {"id"});
  calls.add("set_user", set_user, {"id", "user"});
  calls.add("set_filter", set_filter, {"id", "filter"});

  calls.add("add_part", add_part, {"id", "part"});
  calls.add("remove_part", &World::remove_part, {"id", "index"});
  calls.add("set_position", &World::set_position, {"id", "position"});
  calls.add("set_velocity", &World::set_velocity, {"id", "velocity"});
  calls.add("set_angle", &World::set_angle, {"id", "angle"});
  calls.add("set_spin", &World::set_spin, {"id", "spin"});
  calls.add("set_radius", &World::set_radius, {"id", "radius"});
  calls.add("push", push, {"id", "impulse", "point"});
  calls.add("add_force", &World::add_force, {"id", "force", "torque"});
  calls.add("add_force_at", &World::add_force_at, {"id", "force", "point"});
  calls.add("blast", &World::blast, {""});
  calls.add("drop_through", &World::drop_through, {"id"});
  calls.add("set_gravity_scale", &World::set_gravity_scale, {"id", "gravity_scale"});
  calls.add("set_drag", &World::set_drag, {"id", "drag"});
  calls.add("set_lock_rotation", &World::set_lock_rotation, {"id", "lock_rotation"});
  calls.add("set_report_contacts", &World::set_report_contacts, {"id", "report_contacts"});

  calls.add("set_limits", &World::set_limits, {"id", "limits"});
  calls.add("set_motor", &World::set_motor, {"id", "motor"});
  calls.add("set_spring", &World::set_spring, {"id", "spring"});
  calls.add("set_break", &World::set_break, {"id", "force", "torque"});
  calls.add("set_collide", &World::set_collide, {"id", "collide"});
  calls.add("set_length", &World::set_length, {"id", "length"});

  calls.add("place", &World::place, {"id", "position", "angle"});
  calls.add("drive", &World::drive, {"id", "velocity", "spin"});
  calls.add("move_to", move_to, {"id", "position", "angle"});
  calls.add("set_gravity", &World::set_gravity, {"gravity"});
  calls.add("set_bounds", overload<std::optional<Bounds>, Walls>(&World::set_bounds),
            {"bounds", "walls"});

  calls.add("add_circle_mover",
            [](World& world, const CircleOptions& body) { return add_mover(world, body); }, {""});
  calls.add("add_body_mover", &add_mover<void>, {""});
  calls.add("steer", steered, {"mover", ""});
}

void add_readings(Calls& calls) {
  calls.add("options", &World::options);
  calls.add("events", &World::events);
  calls.add("contains", contains, {"id"});
  calls.add("is_circle", &World::is_circle, {"id"});
  calls.add("circle", &World::circle, {"id"});
  calls.add("body", &World::body, {"id"});
  calls.add("obstacle", &World::obstacle, {"id"});
  calls.add("joint", &World::joint, {"id"});
  calls.add("link", &World::link, {"id"});
  calls.add("contacts", &World::contacts, {"id"});
  calls.add("circles", &World::circles);
  calls.add("bodies", &World::bodies);
  calls.add("obstacles", &World::obstacles);
  calls.add("joints", &World::joints);
  calls.add("links", &World::links);
  calls.add("find", &World::find, {"region", ""});
  calls.add("cast", cast, {"from_", "to", "radius", ""});
  calls.add("ground", ground, {"mover"});
  calls.add("crushed", crushed, {"mover"});
  calls.add("energy", inspect::energy);
  calls.add("worst_overlap", overload<const World&>(inspect::worst_overlap));

  calls.add("ids", &World::ids);
  calls.add("positions", copy_column<&World::positions>);
  calls.add("radii", copy_column<&World::radii>);
  calls.add("angles", copy_column<&World::angles>);
  calls.add("kinds", copy_column<&World::kinds>);
  calls.add("velocities", copy_column<&World::velocities>);
  calls.add("body_ids", &World::body_ids);
  calls.add("body_positions", copy_column<&World::body_positions>);
  calls.add("body_angles", copy_column<&World::body_angles>);
  calls.add("body_kinds", copy_column<&World::body_kinds>);
  calls.add("body_velocities", copy_column<&World::body_velocities>);

  calls.add("circle_count", &World::circle_count);
  calls.add("body_count", &World::body_count);
  calls.add("awake_count", &World::awake_count);
  calls.add("at_rest", &World::at_rest);
  calls.add("step_count", &World::step_count);
  calls.add("step_duration", &World::step_duration);
  calls.add("gravity", &World::gravity);
  calls.add("bounds", &World::bounds);
  calls.add("walls", &World::walls);
  calls.add("hash", &World::hash);
  calls.add("profile", &World::profile);
}

}  // namespace

void add_world_calls(Calls& calls) {
  add_changes(calls);
  add_readings(calls);
}

}  // namespace cairn::python
