// Everything in a world, and the way of each call that changes it.
#pragma once

#include <cstdint>
#include <type_traits>

#include "cairn/world.hpp"
#include "edits.hpp"
#include "float_mode.hpp"
#include "model.hpp"
#include "step.hpp"
#include "validation.hpp"

namespace cairn {

struct World::State {
  State(InstructionSet instruction_set, int threads, bool profile)
      : machine(instruction_set, threads, profile) {}

  static Error inside_step() {
    return refusal(ErrorCode::inside_step, "world",
                   "cannot take this call from inside a pair rule");
  }

  /// Whether a call may go ahead: no step is under way, and its input has passed.
  [[nodiscard]] Status permit(const Status& checked) const {
    return stepping ? inside_step() : checked;
  }

  /// Runs `call()` if that is permitted.
  template <class Call>
  auto apply(const Status& checked, Call call) const -> Result<decltype(call())> {
    if (stepping) return inside_step();
    if (!checked) return checked.error();
    const StandardFloatMode float_mode;
    if constexpr (std::is_void_v<decltype(call())>) {
      call();
      return {};
    } else {
      return call();
    }
  }

  /// Likewise runs `change(row)`, if the handle is also live.
  template <class Change>
  Status change_circle(CircleId id, const Status& checked, Change change) {
    return apply(first_failure(validate_handle(model.bodies.slots, id), checked),
                 [&] { change(model.bodies.row(id)); });
  }

  /// Likewise sets one of a circle's traits, and if that changed it, runs `follow_up(model, row)`.
  template <class Trait, class FollowUp>
  Status change_trait(CircleId id, const Status& checked, Trait Traits::* trait, Trait value,
                      FollowUp follow_up) {
    return change_circle(id, checked, [&](std::uint32_t row) {
      if (std::exchange(model.bodies[row].traits.*trait, value) != value) follow_up(model, row);
    });
  }

  /// Whether a live body can take a finite force and torque on top of those that it has.
  [[nodiscard]] Status validate_force(BodyId id, Vec2 force, float torque) const;

  /// `World::set_radius`, for a shaped body.
  Status scale_body(BodyId id, float radius);

  /// Takes the state of another model, with no events.
  void copy_model(const Model& other) {
    space.builder.make_room_for(other.islands, model.islands);
    model = other;
    events.clear();
  }

  /// To follow any change of the rule, or of the model under it.
  void note_new_rule() {
    model.has_pair_rule = static_cast<bool>(referee.rule);
    wake_all(model);
  }

  /// To follow the taking of a saved state, which knows nothing of this world's rule.
  void keep_rule(PairFilter ruled) {
    model.ruled = ruled;
    if (referee.rule && !model.has_pair_rule) note_new_rule();
  }

  Model model;
  Referee referee;
  Workspace space;
  Machine machine;
  EventLog events;
  SharedSolid latest_solid;  ///< Bodies that are added in a row are often alike, and then share it.
  bool stepping = false;
};

}  // namespace cairn
