#include <array>

#include "scene/readers.hpp"

namespace cairn::scene {
namespace {

/// The keys that only some types have. With no type, all are in order, so that the missing one is
/// what gets reported.
void read_freedom(Fields& fields, std::optional<JointType> type, JointOptions& options) {
  const bool travels = type == JointType::slider || type == JointType::wheel;
  if (const auto axis = travels ? fields.require("axis") : fields.find("axis")) {
    if (type && !travels) axis->refuse("expected only for a slider or a wheel");
    axis->read(options.axis);
  }
  const auto find_unless_welded = [&](std::string_view key) {
    const std::optional<Value> value = fields.find(key);
    if (value && type == JointType::weld) {
      value->refuse("expected only for a hinge, a slider or a wheel");
    }
    return value;
  };
  if (const auto limits = find_unless_welded("limits")) options.limits = read_limits(*limits);
  if (const auto motor = find_unless_welded("motor")) options.motor = read_motor(*motor);
  if (const auto spring = find_unless_welded("spring")) options.spring = read_spring(*spring);
}

std::optional<JointType> read_type(Fields& fields) {
  constexpr Words<4> names{"hinge", "slider", "weld", "wheel"};
  constexpr std::array types{JointType::hinge, JointType::slider, JointType::weld,
                             JointType::wheel};
  const std::optional<Value> type = fields.require("type");
  return type ? std::optional(types[type->one_of(names).value_or(0)]) : std::nullopt;
}

/// A struct of two members, from an object that may have a key for each.
template <class T>
T read_two_keys(Value value, std::string_view first_key, std::string_view second_key) {
  Fields fields(value);
  T result;
  auto& [first, second] = result;
  fields.read(first_key, first);
  fields.read(second_key, second);
  fields.finish();
  return result;
}

}  // namespace

Motor read_motor(Value value) { return read_two_keys<Motor>(value, "speed", "strength"); }

Spring read_spring(Value value) { return read_two_keys<Spring>(value, "frequency", "damping"); }

JointLimits read_limits(Value value) {
  Vec2 range;
  value.read(range);
  return {.low = range.x, .high = range.y};
}

NamedJoint read_joint(Value value) {
  Fields fields(value);
  NamedJoint joint;
  JointOptions& options = joint.options;
  const std::optional<JointType> type = read_type(fields);
  options.type = type.value_or(options.type);
  fields.require("a", joint.a);
  fields.read("b", joint.b);
  fields.require("point", options.point);
  read_freedom(fields, type, options);
  fields.read("break_force", options.break_force);
  fields.read("break_torque", options.break_torque);
  fields.read("collide", options.collide);
  fields.read("name", joint.name);
  options.user = read_user(fields);
  fields.finish();
  return joint;
}

}  // namespace cairn::scene
