#include <fmt/format.h>

#include <utility>

#include "scene/readers.hpp"
#include "scene/spelling.hpp"

namespace cairn::scene {
namespace {

// ---- Changes that are objects with keys of their own

void read_keys(Fields& fields, Push& push) {
  fields.require("impulse", push.impulse);
  fields.read("point", push.point);
}

void read_keys(Fields& fields, Force& force) {
  fields.read("force", force.force);
  fields.read("torque", force.torque);
  fields.read("point", force.point);
}

void read_keys(Fields& fields, Blast& blast) {
  fields.require("center", blast.center);
  fields.require("radius", blast.radius);
  fields.require("impulse", blast.impulse);
  blast.mask = read_layers(fields, "mask").value_or(blast.mask);
}

void read_keys(Fields& fields, Drive& drive) {
  fields.read("velocity", drive.velocity);
  fields.read("spin", drive.spin);
}

void read_keys(Fields& fields, Move& move) {
  fields.read("position", move.position);
  fields.read("angle", move.angle);
}

void read_keys(Fields& fields, CircleEdit& edit) {
  fields.read("position", edit.position);
  fields.read("velocity", edit.velocity);
  fields.read("radius", edit.radius);
  fields.read("angle", edit.angle);
  fields.read("spin", edit.spin);
  fields.read("gravity_scale", edit.gravity_scale);
  fields.read("drag", edit.drag);
  fields.read("lock_rotation", edit.lock_rotation);
  fields.read("report_contacts", edit.report_contacts);
}

void read_keys(Fields& fields, NewFilter& filter) {
  filter.layers = read_layers(fields, "layers");
  filter.mask = read_layers(fields, "mask");
}

void read_keys(Fields& fields, NewLength& length) { fields.require("length", length.length); }

void read_keys(Fields& fields, NewMotor& motor) {
  fields.read("speed", motor.speed);
  fields.read("strength", motor.strength);
}

void read_keys(Fields& fields, NewSpring& spring) {
  fields.read("frequency", spring.frequency);
  fields.read("damping", spring.damping);
}

void read_keys(Fields& fields, NewLimits& change) {
  if (const auto limits = fields.find("limits")) change.limits = read_limits(*limits);
}

// ---- All changes

template <class T>
void read_change(Value value, Material /*material*/, T& change) {
  Fields fields(value);
  if constexpr (requires { change.name; }) fields.require("name", change.name);
  read_keys(fields, change);
  fields.finish();
}

void read_change(Value value, Material material, NamedCircle& circle) {
  circle = read_circle(value, material);
}
void read_change(Value value, Material material, NamedBody& body) {
  body = read_body(value, material);
}

void read_change(Value value, Material material, NamedObstacle& obstacle) {
  obstacle = read_obstacle(value, material);
}
void read_change(Value value, Material /*material*/, NamedLink& link) { link = read_link(value); }
void read_change(Value value, Material /*material*/, NamedJoint& joint) {
  joint = read_joint(value);
}
void read_change(Value value, Material /*material*/, Edit& edit) { edit = read_edit(value); }
void read_change(Value value, Material /*material*/, Removal& removal) { value.read(removal.name); }
void read_change(Value value, Material /*material*/, Drop& drop) { value.read(drop.name); }
void read_change(Value value, Material /*material*/, NewGravity& change) {
  value.read(change.gravity);
}

/// Reads the alternative of `Change` that has this index.
template <std::size_t Index = 0>
void read_alternative(std::size_t index, Value value, Material material, Change& change) {
  if (index == Index) {
    read_change(value, material, change.emplace<Index>());
  } else if constexpr (Index + 1 < std::variant_size_v<Change>) {
    read_alternative<Index + 1>(index, value, material, change);
  }
}

void read_duration(Value value, Action& action) {
  if (!std::holds_alternative<Force>(action.change) &&
      !std::holds_alternative<Move>(action.change)) {
    value.refuse(R"(expected only beside "add_force" or "move_to")");
  }
  value.read(action.steps);
  if (action.steps == 0) value.expected("a whole number from 1 up");
}

}  // namespace

Action read_action(Value value, Material material) {
  Fields fields(value);
  Action action;
  fields.require("step", action.step);
  const std::optional<Value> steps = fields.find("steps");

  std::optional<Value> change;
  std::size_t chosen = 0;
  for (std::size_t index = 0; index < change_keys.size(); ++index) {
    const std::optional<Value> found = fields.find(change_keys[index]);
    if (!found) continue;
    if (change) {
      value.refuse(fmt::format(R"(expected one change, found both "{}" and "{}")",
                               change_keys[chosen], change_keys[index]));
    }
    change = found;
    chosen = index;
  }
  fields.finish();

  if (change) {
    read_alternative(chosen, *change, material, action.change);
  } else {
    value.refuse(fmt::format("expected one of the keys {}", alternatives(change_keys)));
  }
  if (steps) read_duration(*steps, action);
  return action;
}

}  // namespace cairn::scene
