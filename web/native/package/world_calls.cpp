// The calls that change or read a world.
#include "call.hpp"
#include "host.hpp"
#include "records.hpp"
#include "simulation.hpp"

namespace cairn::web {
namespace {

PairOutcome ask_host(const Circle& first, const Circle& second) {
  Writer& question = begin_reply();
  write(question, first);
  write(question, second);
  host::ask(question.data());
  Reader answer = request();
  return read<PairOutcome>(answer);
}

Status set_host_rule(World& world, bool present, PairFilter pairs) {
  return world.set_pair_rule(present ? PairRule(ask_host) : PairRule(), pairs);
}

Status set_tiers(World& world, Tiers tiers, PairFilter pairs) {
  Result<PairRule> rule = merge_by_tiers(std::move(tiers));
  if (!rule) return rule.error();
  return world.set_pair_rule(std::move(rule).value(), pairs);
}

Result<Mover> add_any_mover(World& world, const std::variant<CircleOptions, BodyOptions>& body) {
  if (const auto* circle = std::get_if<CircleOptions>(&body)) return add_mover(world, *circle);
  return add_mover(world, *std::get_if<BodyOptions>(&body));
}

Result<Mover> steered(World& world, Mover mover, const Steering& steering) {
  if (const Status status = steer(world, mover, steering); !status) return status.error();
  return mover;
}

Result<Trajectory> preview(Simulation& simulation, const Shot& shot, const AimOptions& options) {
  return simulation.aim().preview(simulation.world(), shot, options);
}

/// A span of numbers, which becomes a typed array.
template <auto column>
std::span<const std::byte> bytes_of(World& world) {
  return std::as_bytes((world.*column)());
}

template <auto column>
std::vector<std::byte> copy_of(World& world) {
  const auto numbers = (world.*column)();
  const std::span bytes = std::as_bytes(std::span(numbers));
  return {bytes.begin(), bytes.end()};
}

}  // namespace

CAIRN_CALL(add, &World::add);
CAIRN_CALL(add_body, &World::add_body);
CAIRN_CALL(add_part, &World::add_part);
CAIRN_CALL(remove_part, &World::remove_part);
CAIRN_CALL(change_circle, Overload<CircleId, const CircleOptions&>::of(&World::change));
CAIRN_CALL(change_body, Overload<BodyId, const BodyOptions&>::of(&World::change));
CAIRN_CALL(remove_circle, Overload<CircleId>::of(&World::remove));
CAIRN_CALL(set_position, &World::set_position);
CAIRN_CALL(set_velocity, &World::set_velocity);
CAIRN_CALL(set_angle, &World::set_angle);
CAIRN_CALL(set_spin, &World::set_spin);
CAIRN_CALL(set_radius, &World::set_radius);
CAIRN_CALL(push, Overload<CircleId, Vec2>::of(&World::push));
CAIRN_CALL(push_at, Overload<CircleId, Vec2, Vec2>::of(&World::push));
CAIRN_CALL(add_force, &World::add_force);
CAIRN_CALL(add_force_at, &World::add_force_at);
CAIRN_CALL(blast, &World::blast);
CAIRN_CALL(drop_through, &World::drop_through);
CAIRN_CALL(set_circle_filter, Overload<CircleId, Filter>::of(&World::set_filter));
CAIRN_CALL(set_gravity_scale, &World::set_gravity_scale);
CAIRN_CALL(set_drag, &World::set_drag);
CAIRN_CALL(set_lock_rotation, &World::set_lock_rotation);
CAIRN_CALL(set_report_contacts, &World::set_report_contacts);
CAIRN_CALL(set_circle_user, Overload<CircleId, std::uint64_t>::of(&World::set_user));

CAIRN_CALL(add_joint, &World::add_joint);
CAIRN_CALL(remove_joint, Overload<JointId>::of(&World::remove));
CAIRN_CALL(set_limits, &World::set_limits);
CAIRN_CALL(set_motor, &World::set_motor);
CAIRN_CALL(set_spring, &World::set_spring);
CAIRN_CALL(set_break, &World::set_break);
CAIRN_CALL(set_collide, &World::set_collide);
CAIRN_CALL(move_target, Overload<JointId, Vec2>::of(&World::move_to));
CAIRN_CALL(set_joint_user, Overload<JointId, std::uint64_t>::of(&World::set_user));

CAIRN_CALL(add_link, &World::add_link);
CAIRN_CALL(change_link, Overload<LinkId, const LinkOptions&>::of(&World::change));
CAIRN_CALL(remove_link, Overload<LinkId>::of(&World::remove));
CAIRN_CALL(set_length, &World::set_length);
CAIRN_CALL(set_link_user, Overload<LinkId, std::uint64_t>::of(&World::set_user));

CAIRN_CALL(add_obstacle, &World::add_obstacle);
CAIRN_CALL(change_obstacle, Overload<ObstacleId, const ObstacleOptions&>::of(&World::change));
CAIRN_CALL(place, &World::place);
CAIRN_CALL(remove_obstacle, Overload<ObstacleId>::of(&World::remove));
CAIRN_CALL(drive, &World::drive);
CAIRN_CALL(move_to, Overload<ObstacleId, Vec2, std::optional<float>>::of(&World::move_to));
CAIRN_CALL(set_obstacle_filter, Overload<ObstacleId, Filter>::of(&World::set_filter));
CAIRN_CALL(set_obstacle_user, Overload<ObstacleId, std::uint64_t>::of(&World::set_user));
CAIRN_CALL(change_world, Overload<const WorldOptions&>::of(&World::change));
CAIRN_CALL(set_gravity, &World::set_gravity);
CAIRN_CALL(set_bounds, Overload<std::optional<Bounds>, Walls>::of(&World::set_bounds));
CAIRN_CALL(set_host_rule, &set_host_rule);
CAIRN_CALL(set_tiers, &set_tiers);

CAIRN_CALL(options, &World::options);
CAIRN_CALL(events, &World::events);
CAIRN_CALL(contains_circle, Overload<CircleId>::of(&World::contains));
CAIRN_CALL(contains_obstacle, Overload<ObstacleId>::of(&World::contains));
CAIRN_CALL(contains_joint, Overload<JointId>::of(&World::contains));
CAIRN_CALL(contains_link, Overload<LinkId>::of(&World::contains));
CAIRN_CALL(circle, &World::circle);
CAIRN_CALL(body, &World::body);
CAIRN_CALL(is_circle, &World::is_circle);
CAIRN_CALL(obstacle, &World::obstacle);
CAIRN_CALL(joint, &World::joint);
CAIRN_CALL(link, &World::link);
CAIRN_CALL(contacts, &World::contacts);
CAIRN_CALL(circles, &World::circles);
CAIRN_CALL(bodies, &World::bodies);
CAIRN_CALL(obstacles, &World::obstacles);
CAIRN_CALL(joints, &World::joints);
CAIRN_CALL(links, &World::links);
CAIRN_CALL(find, &World::find);
CAIRN_CALL(cast, &World::cast);
CAIRN_CALL(preview, &preview);

CAIRN_CALL(add_mover, &add_any_mover);
CAIRN_CALL(steer, &steered);
CAIRN_CALL(ground, &ground);
CAIRN_CALL(crushed, &crushed);

CAIRN_CALL(ids, &World::ids);
CAIRN_CALL(positions, &bytes_of<&World::positions>);
CAIRN_CALL(radii, &bytes_of<&World::radii>);
CAIRN_CALL(angles, &bytes_of<&World::angles>);
CAIRN_CALL(kinds, &bytes_of<&World::kinds>);
CAIRN_CALL(velocities, &copy_of<&World::velocities>);
CAIRN_CALL(body_velocities, &copy_of<&World::body_velocities>);
CAIRN_CALL(body_ids, &World::body_ids);
CAIRN_CALL(body_positions, &bytes_of<&World::body_positions>);
CAIRN_CALL(body_angles, &bytes_of<&World::body_angles>);
CAIRN_CALL(body_kinds, &bytes_of<&World::body_kinds>);

CAIRN_CALL(circle_count, &World::circle_count);
CAIRN_CALL(body_count, &World::body_count);
CAIRN_CALL(awake_count, &World::awake_count);
CAIRN_CALL(at_rest, &World::at_rest);
CAIRN_CALL(step_count, &World::step_count);
CAIRN_CALL(step_duration, &World::step_duration);
CAIRN_CALL(gravity, &World::gravity);
CAIRN_CALL(bounds, &World::bounds);
CAIRN_CALL(walls, &World::walls);
CAIRN_CALL(hash, &World::hash);
CAIRN_CALL(profile, &World::profile);

}  // namespace cairn::web
