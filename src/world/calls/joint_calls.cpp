// The public calls on joints and links. Each checks its input, and only then touches the state.
#include <algorithm>
#include <utility>

#include "joint_views.hpp"
#include "state.hpp"

namespace cairn {
namespace {

/// The two share their handles, and neither answers to the other's calls.
Status validate_joint(const Joints& joints, JointId id, bool is_link = false) {
  const bool is_other =
      joints.slots().contains(id) && joints[id.index].state.plan.is_link() != is_link;
  return validate_handle(joints.slots(), is_other ? JointId{} : id);
}

Status validate_link(const Joints& joints, LinkId id) {
  return validate_joint(joints, as_joint(id), true);
}

Status validate_ends(const BodyTable& bodies, const LinkOptions& options) {
  const auto* other = std::get_if<BodyId>(&options.b);
  return first_failure(validate_handle(bodies.slots, options.a, "a"),
                       other != nullptr ? validate_handle(bodies.slots, *other, "b") : Status{},
                       validate(options));
}

/// Checks a joint as it would be after `edit(options)`.
template <class Edit>
Status validate_edit(const Joints& joints, JointId id, Edit edit) {
  if (Status status = validate_joint(joints, id); !status) return status;
  JointOptions options = joint_options_of(joints[id.index]);
  edit(options);
  return validate(options);
}

/// Wakes its bodies if that is a change.
template <class Value>
void set_in_plan(Model& model, JointId id, Value JointPlan::* field, const Value& value) {
  if (std::exchange(model.joints[id.index].state.plan.*field, value) != value) wake(model, id);
}

}  // namespace

// ---- Joints

Result<JointId> World::add_joint(const JointOptions& options) {
  Model& model = state_->model;
  const Status checked =
      first_failure(validate_handle(model.bodies.slots, options.a, "a"),
                    options.b ? validate_handle(model.bodies.slots, *options.b, "b") : Status{},
                    validate(options));
  return state_->apply(checked,
                       [&] { return cairn::add_joint(model, record_of(model.bodies, options)); });
}

Status World::remove(JointId id) {
  return state_->apply(validate_joint(state_->model.joints, id),
                       [&] { remove_joint(state_->model, id); });
}

Status World::set_limits(JointId id, std::optional<JointLimits> limits) {
  Model& model = state_->model;
  return state_->apply(
      validate_edit(model.joints, id, [&](JointOptions& options) { options.limits = limits; }),
      [&] { set_in_plan(model, id, &JointPlan::limits, limits); });
}

Status World::set_motor(JointId id, std::optional<Motor> motor) {
  Model& model = state_->model;
  return state_->apply(
      validate_edit(model.joints, id, [&](JointOptions& options) { options.motor = motor; }),
      [&] { set_in_plan(model, id, &JointPlan::motor, motor); });
}

Status World::set_spring(JointId id, std::optional<Spring> spring) {
  Model& model = state_->model;
  return state_->apply(
      validate_edit(model.joints, id, [&](JointOptions& options) { options.spring = spring; }),
      [&] { set_in_plan(model, id, &JointPlan::spring, spring); });
}

Status World::set_break(JointId id, std::optional<float> force, std::optional<float> torque) {
  Model& model = state_->model;
  const Status checked = validate_edit(model.joints, id, [&](JointOptions& options) {
    options.break_force = force;
    options.break_torque = torque;
  });
  return state_->apply(checked, [&] {
    set_in_plan(model, id, &JointPlan::break_force, force);
    set_in_plan(model, id, &JointPlan::break_torque, torque);
  });
}

Status World::set_collide(JointId id, bool collide) {
  Model& model = state_->model;
  return state_->apply(validate_joint(model.joints, id), [&] {
    if (std::exchange(model.joints[id.index].collide, collide) != collide) note_changed(model, id);
  });
}

Status World::move_to(JointId id, Vec2 target) {
  Model& model = state_->model;
  Status checked =
      first_failure(validate_joint(model.joints, id), validate_quantity("target", target));
  if (checked && model.joints[id.index].state.plan.kind != JointKind::grab) {
    checked = refusal(ErrorCode::conflict, "id", "must name a grab: no other joint has a target");
  }
  return state_->apply(checked, [&] {
    const Precise2 arm = model.joints[id.index].state.plan.arms[0];
    set_in_plan(model, id, &JointPlan::arms, {arm, precise(target)});
  });
}

Status World::set_user(JointId id, std::uint64_t user) {
  return state_->apply(validate_joint(state_->model.joints, id),
                       [&] { state_->model.joints[id.index].user = user; });
}

bool World::contains(JointId id) const { return validate_joint(state_->model.joints, id).ok(); }

Result<Joint> World::joint(JointId id) const {
  if (const Status status = validate_joint(state_->model.joints, id); !status) {
    return status.error();
  }
  return joint_view(state_->model, id);
}

std::vector<Joint> World::joints() const {
  const Joints& joints = state_->model.joints;
  std::vector<std::pair<std::uint64_t, std::uint32_t>> births;
  for (const JointId id : joints.slots().ids()) {
    if (contains(id)) births.emplace_back(joints[id.index].birth, id.index);
  }
  heap_sort(births);
  std::vector<Joint> views;
  views.reserve(births.size());
  for (const auto& [birth, index] : births) {
    views.push_back(joint_view(state_->model, joints.id(index)));
  }
  return views;
}

// ---- Links

LinkOptions options_of(const Link& link) {
  const auto& [id, type, a, b, length, frequency, damping, user, tension, a_point, b_point,
               jammed] = link;
  const bool is_fixed = std::holds_alternative<Vec2>(b);
  return {type,   a,         b,
          length, frequency, damping,
          user,   a_point,   is_fixed ? std::nullopt : std::optional(b_point)};
}

Result<LinkId> World::add_link(const LinkOptions& options) {
  Model& model = state_->model;
  return state_->apply(validate_ends(model.bodies, options), [&] {
    const JointId id = cairn::add_joint(model, record_of(model.bodies, options));
    return LinkId{id.index, id.generation};
  });
}

Status World::change(LinkId id, const LinkOptions& options) {
  Model& model = state_->model;
  const Status checked =
      first_failure(validate_link(model.joints, id), validate_ends(model.bodies, options));
  return state_->apply(checked, [&] {
    const JointId joint = as_joint(id);
    const JointRecord old = model.joints[id.index];
    // A point that reads the same is the same, whatever the rounding.
    const JointRecord as_read = record_of(model.bodies, options_of(link_view(model, joint)));
    JointRecord record = record_of(model.bodies, options);
    JointPlan& plan = record.state.plan;
    for (std::size_t end = 0; end < 2; ++end) {
      if (record.bodies[end] == old.bodies[end] && plan.arms[end] == as_read.state.plan.arms[end]) {
        plan.arms[end] = old.state.plan.arms[end];
      }
    }
    if (record.bodies == old.bodies && plan.arms == old.state.plan.arms &&
        plan.kind == old.state.plan.kind) {
      set_in_plan(model, joint, &JointPlan::spring, plan.spring);
      set_length(id, plan.length).value();
      return set_user(id, options.user).value();
    }
    note_changed(model, joint);
    model.joints.replace(joint, record);
    note_changed(model, joint);
  });
}

Status World::remove(LinkId id) {
  return state_->apply(validate_link(state_->model.joints, id),
                       [&] { remove_joint(state_->model, as_joint(id)); });
}

Status World::set_length(LinkId id, float length) {
  Model& model = state_->model;
  const Status checked =
      first_failure(validate_link(model.joints, id), validate_magnitude("length", length));
  return state_->apply(checked, [&] {
    auto& [plan, memory] = model.joints[id.index].state;
    if (plan.length == length) return;
    memory.slack[0] += double{std::exchange(plan.length, length)} - length;
    note_changed(model, as_joint(id));
  });
}

Status World::set_user(LinkId id, std::uint64_t user) {
  return state_->apply(validate_link(state_->model.joints, id),
                       [&] { state_->model.joints[id.index].user = user; });
}

bool World::contains(LinkId id) const { return validate_link(state_->model.joints, id).ok(); }

Result<Link> World::link(LinkId id) const {
  if (const Status status = validate_link(state_->model.joints, id); !status) return status.error();
  return link_view(state_->model, as_joint(id));
}

std::vector<Link> World::links() const {
  const Model& model = state_->model;
  std::vector<Link> views;
  model.joints.slots().for_each_by_index([&](JointId id) {
    if (model.joints[id.index].state.plan.is_link()) views.push_back(link_view(model, id));
  });
  return views;
}

}  // namespace cairn
