#include "joint_views.hpp"

#include "reported.hpp"

namespace cairn {
namespace {

constexpr auto first_joint = static_cast<std::uint8_t>(JointKind::hinge);

}  // namespace

Placement placement_of(const BodyTable& bodies, BodyId id) {
  if (id == BodyId{}) return {};
  const std::uint32_t row = bodies.row(id);
  return {precise(bodies.positions[row]), direction(bodies.angles[row]), bodies.angles[row]};
}

JointRecord record_of(const BodyTable& bodies, const JointOptions& options) {
  const BodyId other = options.b.value_or(BodyId{});
  const Placement a = placement_of(bodies, options.a);
  const Placement b = placement_of(bodies, other);
  const Precise2 point = precise(options.point);
  JointPlan plan{.kind = static_cast<JointKind>(first_joint + static_cast<int>(options.type)),
                 .arms = {a.arm_to(point), b.arm_to(point)},
                 .angle = a.angle - b.angle,
                 .limits = options.limits,
                 .motor = options.motor,
                 .spring = options.spring,
                 .break_force = options.break_force,
                 .break_torque = options.break_torque};
  const Precise2 axis = precise(options.axis);
  if (plan.has_axis()) plan.axis = unrotated(axis * (1 / length(axis)), b.heading);
  return {.state = {plan, {}},
          .bodies = {options.a, other},
          .collide = options.collide,
          .user = options.user};
}

JointRecord record_of(const BodyTable& bodies, const LinkOptions& options) {
  const auto* body = std::get_if<BodyId>(&options.b);
  const BodyId other = body != nullptr ? *body : BodyId{};
  const Placement a = placement_of(bodies, options.a);
  const Placement b = placement_of(bodies, other);
  const Vec2 from = options.a_point.value_or(rounded(a.center));
  const Vec2 to = body != nullptr ? options.b_point.value_or(rounded(b.center))
                                  : *std::get_if<Vec2>(&options.b);
  const JointPlan plan{.kind = static_cast<JointKind>(options.type),
                       .arms = {a.arm_to(precise(from)), b.arm_to(precise(to))},
                       .length = options.length.value_or(length(to - from)),
                       .spring = Spring{options.frequency, options.damping}};
  return {.state = {plan, {.slack = {length(precise(to) - precise(from)) - plan.length}}},
          .bodies = {options.a, other},
          .user = options.user};
}

JointOptions joint_options_of(const JointRecord& record) {
  const JointPlan& plan = record.state.plan;
  return {.type = plan.is_link()
                      ? JointType::hinge
                      : static_cast<JointType>(static_cast<int>(plan.kind) - first_joint),
          .a = record.bodies[0],
          .b = record.is_fixed() ? std::nullopt : std::optional(record.bodies[1]),
          .axis = rounded(plan.axis),
          .limits = plan.limits,
          .motor = plan.motor,
          .spring = plan.spring,
          .break_force = plan.break_force,
          .break_torque = plan.break_torque,
          .collide = record.collide,
          .user = record.user};
}

Joint joint_view(const Model& model, JointId id) {
  const JointRecord& record = model.joints[id.index];
  const auto& [plan, memory] = record.state;
  const Placement a = placement_of(model.bodies, record.bodies[0]);
  const Placement b = placement_of(model.bodies, record.bodies[1]);
  const Precise2 point = a.point_at(plan.arms[0]);
  const Precise2 b_point = b.point_at(plan.arms[1]);
  const Precise2 axis = rotated(plan.axis, b.heading);
  const JointOptions given = joint_options_of(record);
  return {.id = id,
          .type = given.type,
          .a = given.a,
          .b = given.b,
          .point = rounded(point),
          .b_point = rounded(b_point),
          .axis = rounded(axis),
          .limits = given.limits,
          .motor = given.motor,
          .spring = given.spring,
          .break_force = given.break_force,
          .break_torque = given.break_torque,
          .collide = given.collide,
          .user = given.user,
          .angle = static_cast<float>(record.state.turn_between(a.angle, b.angle)),
          .travel = plan.has_axis() ? static_cast<float>(dot(point - b_point, axis)) : 0,
          .force = {reported_force(memory.load.force.x), reported_force(memory.load.force.y)},
          .torque = reported_force(memory.load.torque),
          .jammed = memory.jammed};
}

Link link_view(const Model& model, JointId id) {
  const JointRecord& record = model.joints[id.index];
  const auto& [plan, memory] = record.state;
  const auto point_of = [&](std::size_t end) {
    return rounded(placement_of(model.bodies, record.bodies[end]).point_at(plan.arms[end]));
  };
  const Spring spring = plan.spring.value_or(Spring{});
  return {.id = {id.index, id.generation},
          .type = static_cast<LinkType>(plan.kind),
          .a = record.bodies[0],
          .b = record.is_fixed() ? LinkEnd(rounded(plan.arms[1])) : LinkEnd(record.bodies[1]),
          .length = plan.length,
          .frequency = spring.frequency,
          .damping = spring.damping,
          .user = record.user,
          .tension = reported_force(memory.load.tension),
          .a_point = point_of(0),
          .b_point = point_of(1),
          .jammed = memory.jammed};
}

}  // namespace cairn
