#include "folding.hpp"

#include <algorithm>
#include <limits>
#include <numbers>

#include "meeting.hpp"
#include "sliding.hpp"
#include "tuning.hpp"

namespace cairn {
namespace {

/// The part of a swing that a hinge allows one of its bodies.
double allowed(double swing, const Bone& bone, const Placement& parent, bool is_a) {
  const JointState& joint = bone.joint->state;
  if (!joint.plan.limits) return swing;
  const double turn = is_a ? joint.turn_between(bone.now.angle, parent.angle)
                           : joint.turn_between(parent.angle, bone.now.angle);
  const double room_down = std::min(joint.plan.limits->low - turn, 0.0);
  const double room_up = std::max(joint.plan.limits->high - turn, 0.0);
  return is_a ? std::clamp(swing, room_down, room_up) : std::clamp(swing, -room_up, -room_down);
}

double fold_one(const Model& model, const Bone& parent, Bone& bone) {
  const std::size_t end = bone.joint->end_of(model.bodies.id(bone.row));
  const Precise2 arm = bone.joint->state.plan.arms[end];
  const Precise2 pin = parent.folded.point_at(parent.now.arm_to(bone.now.point_at(arm)));
  const Filter filter = model.bodies[bone.row].traits.filter;
  const bool is_pin_cut_off = bone.parent != no_index &&
                              is_obstructed(model.scenery, {parent.folded.center, 0, filter}, pin);

  double least = std::numeric_limits<double>::infinity();
  for (double swing = 0; swing < std::numbers::pi && least > 0; swing = next_swing(swing)) {
    const double turn =
        (parent.folded.angle - parent.now.angle) + allowed(swing, bone, parent.now, end == 0);
    Placement trial = bone.now.moved({0, 0, turn}, 1);
    trial.center = pin - rotated(arm, trial.heading);
    const bool is_cut_off =
        is_pin_cut_off || is_obstructed(model.scenery, {pin, 0, filter}, trial.center);
    const double misfit =
        excess_depth(model, bone.row, trial) + (is_cut_off ? 2 * model.bodies.radii[bone.row] : 0);
    if (misfit < least) {
      least = misfit;
      bone.folded = trial;
    }
    if (bone.joint->state.plan.kind != JointKind::hinge) break;
  }
  return least;
}

}  // namespace

double next_swing(double swing) { return swing > 0 ? -swing : tuning::longest_turn - swing; }

Collider collider_at(const Model& model, std::uint32_t row, const Placement& placement) {
  Collider body = model.collider(row);
  body.flight.start.position = placement.center;
  body.flight.start.turn = placement.heading;
  return body;
}

double excess_depth(const Model& model, std::uint32_t row, const Placement& placement) {
  const Collider body = collider_at(model, row, placement);
  std::vector<Surface> surfaces;
  const Meeting meeting(body, {model.bodies[row].traits.filter}, model.scenery, 0, surfaces);
  return std::max(-meeting.clearance - tuning::yield_depth * body.size(), 0.0);
}

double fold(const Model& model, std::vector<Bone>& bones) {
  double misfit = 0;
  for (Bone& bone : bones) {
    misfit += bone.joint == nullptr
                  ? excess_depth(model, bone.row, bone.folded)
                  : fold_one(model, bone.parent == no_index ? Bone{} : bones[bone.parent], bone);
  }
  return misfit;
}

}  // namespace cairn
