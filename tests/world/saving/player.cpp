#include "world/saving/player.hpp"

#include <optional>

#include "support/digest.hpp"
#include "support/junk.hpp"

namespace cairn::test {
namespace {

/// A turn in which a call is made.
class Turn {
 public:
  Turn(Player& player, World& world) : player_(player), dice_(player.dice), world_(world) {}

  Answer call_on_circle(std::size_t number);
  Answer call_on_shape(std::size_t number);
  Answer call_on_obstacle(std::size_t number);
  Answer call_on_joint(std::size_t number);
  Answer call_on_link(std::size_t number);
  Answer call_on_world(std::size_t number);

 private:
  template <class T>
  static Answer answer(std::string_view call, const Result<T>& result) {
    return {call, result.ok(), digest(result)};
  }

  Status nudge(ObstacleId id);
  Result<CircleId> add_hero();

  Player& player_;
  Dice& dice_;
  World& world_;
};

constexpr std::size_t circle_calls = 20;
constexpr std::size_t shape_calls = 3;
constexpr std::size_t obstacle_calls = 6;
constexpr std::size_t joint_calls = 11;
constexpr std::size_t link_calls = 4;
constexpr std::size_t world_calls = 10;

Answer Turn::call_on_circle(std::size_t number) {
  const CircleId id = dice_.body_in(world_);
  const Vec2 vector = dice_.vector(5);
  const Vec2 place = dice_.place();
  const float amount = dice_.number(-1, 4);
  const bool flag = dice_.one_in(2);
  switch (number) {
    case 0:
      return answer("add", world_.add(dice_.circle()));
    case 1:
      return answer("remove", world_.remove(id));
    case 2:
      return answer("set_position", world_.set_position(id, place));
    case 3:
      return answer("set_velocity", world_.set_velocity(id, vector));
    case 4:
      return answer("set_angle", world_.set_angle(id, amount));
    case 5:
      return answer("set_spin", world_.set_spin(id, amount));
    case 6:
      return answer("set_radius", world_.set_radius(id, dice_.number(0.15F, 0.7F)));
    case 7:
      return answer("push", world_.push(id, vector));
    case 8:
      return answer("push at a point", world_.push(id, vector * 0.1F, place));
    case 9:
      return answer("add_force", world_.add_force(id, vector * 5, amount));
    case 10:
      return answer("drop_through", world_.drop_through(id));
    case 11:
      return answer("set_filter", world_.set_filter(id, dice_.filter()));
    case 12:
      return answer("set_gravity_scale", world_.set_gravity_scale(id, flag ? amount : 1));
    case 13:
      return answer("set_drag", world_.set_drag(id, flag ? amount : 0));
    case 14:
      return answer("set_lock_rotation", world_.set_lock_rotation(id, flag));
    case 15:
      return answer("set_report_contacts", world_.set_report_contacts(id, flag));
    case 16:
      return answer("set_user", world_.set_user(id, dice_.user()));
    case 17:
      return answer("add_force_at", world_.add_force_at(id, vector, place));
    case 18:
      return answer("body", world_.body(id));
    default:
      return answer("contacts", world_.contacts(id));
  }
}

Answer Turn::call_on_shape(std::size_t number) {
  const BodyId id = dice_.shaped_body_in(world_);
  switch (number) {
    case 0:
      return answer("add_body", world_.add_body(dice_.body()));
    case 1:
      return answer("add_part", world_.add_part(id, dice_.part()));
    default:
      return answer("remove_part", world_.remove_part(id, dice_.below(3)));
  }
}

Answer Turn::call_on_obstacle(std::size_t number) {
  const ObstacleId id = dice_.obstacle_in(world_);
  const bool halt = dice_.one_in(2);
  const Vec2 velocity = halt ? Vec2{} : dice_.vector(2);
  const float spin = halt ? 0 : dice_.number(-3, 3);
  switch (number) {
    case 0:
      return answer("add_obstacle", world_.add_obstacle(dice_.obstacle()));
    case 1:
      return answer("remove an obstacle", world_.remove(id));
    case 2:
      return answer("drive", world_.drive(id, velocity, spin));
    case 3:
      return answer("move_to", nudge(id));
    case 4:
      return answer("set_filter of an obstacle", world_.set_filter(id, dice_.filter()));
    default:
      return answer("set_user of an obstacle", world_.set_user(id, dice_.user()));
  }
}

Answer Turn::call_on_joint(std::size_t number) {
  const JointId id = dice_.joint_in(world_);
  switch (number) {
    case 0:
      return answer("add_joint", world_.add_joint(dice_.joint(world_)));
    case 1:
      return answer("remove a joint", world_.remove(id));
    case 2:
      return answer("set_limits", world_.set_limits(id, dice_.limits()));
    case 3:
      return answer("set_motor", world_.set_motor(id, dice_.motor()));
    case 4:
      return answer("set_spring", world_.set_spring(id, dice_.spring()));
    case 5: {
      const std::optional<float> force = dice_.maybe(0, 90);
      return answer("set_break", world_.set_break(id, force, dice_.maybe(0, 90)));
    }
    case 6:
      return answer("set_collide", world_.set_collide(id, dice_.one_in(2)));
    case 7:
      return answer("move_to of a grab", world_.move_to(id, dice_.place()));
    case 8:
      return answer("set_user of a joint", world_.set_user(id, dice_.user()));
    case 9:
      return answer("joint", world_.joint(id));
    default:
      return answer("add_link by points", world_.add_link(dice_.link_by_points(world_)));
  }
}

Answer Turn::call_on_link(std::size_t number) {
  const LinkId id = dice_.link_in(world_);
  switch (number) {
    case 0:
      return answer("add_link", world_.add_link(dice_.link(world_)));
    case 1:
      return answer("remove a link", world_.remove(id));
    case 2:
      return answer("set_length", world_.set_length(id, dice_.number(0.3F, 4)));
    default:
      return answer("set_user of a link", world_.set_user(id, dice_.user()));
  }
}

Answer Turn::call_on_world(std::size_t number) {
  const Vec2 place = dice_.place();
  const Vec2 vector = dice_.vector(9);
  const float size = dice_.number(0.1F, 3);
  const QueryFilter filter = dice_.query_filter(world_);
  const Shot shot = dice_.one_in(2) ? Shot(dice_.circle()) : Launch{filter.ignore, vector};
  switch (number) {
    case 0:
      return answer("blast", world_.blast({place, size, vector.x * 0.3F, filter.mask}));
    case 1:
      return answer("set_gravity", world_.set_gravity(Vec2{0, -8} + vector * 0.3F));
    case 2: {
      const std::optional<Bounds> bounds = dice_.bounds();
      return answer("set_bounds", world_.set_bounds(bounds, dice_.walls()));
    }
    case 3:
      player_.rule = dice_.below(player_.makes_bodies ? rule_count : 3);
      return answer("set_pair_rule", world_.set_pair_rule(numbered_rule(player_.rule)));
    case 4:
      return answer("find", world_.find(dice_.region(), filter));
    case 5:
      return answer("cast", world_.cast({place, place + vector, size / 6}, filter));
    case 6:
      return answer("preview", player_.aim.preview(world_, shot, {.steps = 2}));
    case 7:
      return answer("add_mover", add_hero());
    case 8:
      return answer("steer", steer(world_, player_.mover, dice_.steering()));
    default:
      return answer("ground", ground(world_, player_.mover));
  }
}

Status Turn::nudge(ObstacleId id) {
  const Obstacle now = world_.contains(id) ? world_.obstacle(id).value() : Obstacle{};
  const Vec2 position = now.position + dice_.vector(0.3F);
  return world_.move_to(id, position, now.angle + dice_.number(-0.2F, 0.2F));
}

Result<CircleId> Turn::add_hero() {
  const Result<Mover> mover = add_mover(world_, dice_.circle());
  if (!mover) return mover.error();
  player_.mover = mover.value();
  return player_.mover.circle;
}

PairOutcome every_outcome(const Circle& first, const Circle& second) {
  if (first.kind != second.kind) return {};
  if (first.kind < 0) return {PairAction::pass};
  if (first.kind == 2) return {PairAction::consume};
  // A child of kind 0 with no radius is refused.
  return {PairAction::consume, CircleOptions{.position = second.position,
                                             .radius = 0.4F * static_cast<float>(first.kind),
                                             .report_contacts = true}};
}

/// A child of kind 0 has no area, and is refused.
PairOutcome every_outcome_with_bodies(const Circle& first, const Circle& second) {
  PairOutcome outcome = every_outcome(first, second);
  if (!outcome.replacement) return outcome;
  return {.action = PairAction::consume, .body = junk_for(*outcome.replacement, first.id.index)};
}

}  // namespace

Answer Player::take_turn(World& world) {
  if (dice.below(10) >= calls_in_ten) {
    world.step();
    return {.call = "step", .digest = digest_events(world)};
  }
  Turn turn(*this, world);
  std::size_t number = dice.below(call_count(makes_bodies, makes_joints) - 1);
  if (number < circle_calls) return turn.call_on_circle(number);
  number -= circle_calls;
  if (number < obstacle_calls) return turn.call_on_obstacle(number);
  number -= obstacle_calls;
  if (number < link_calls) return turn.call_on_link(number);
  number -= link_calls;
  if (number < world_calls) return turn.call_on_world(number);
  number -= world_calls;
  if (number < shape_calls) return turn.call_on_shape(number);
  return turn.call_on_joint(number - shape_calls);
}

PairRule numbered_rule(std::size_t number) {
  if (number == 0) return {};
  if (number == 2) return every_outcome;
  if (number == 3) return merge_by_tiers(fruit_tiers(0.3F)).value();
  if (number == 4) return every_outcome_with_bodies;
  return merge_by_tiers({.radii = {0.3F, 0.4F, 0.55F, 0.75F}, .last = LastTier::vanish}).value();
}

std::size_t call_count(bool makes_bodies, bool makes_joints) {
  return circle_calls + obstacle_calls + link_calls + world_calls +
         (makes_bodies ? shape_calls : 0) + (makes_joints ? joint_calls : 0) + 1;
}

}  // namespace cairn::test
