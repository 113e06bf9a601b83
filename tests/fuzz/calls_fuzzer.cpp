// Any sequence of calls on a world, a mover and an aim. From some point on, a twin that was made
// from a saved state takes the same calls, and must give the same answers.
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

#include "fuzz/choices.hpp"
#include "fuzz/promises.hpp"
#include "support/digest.hpp"
#include "world/saving/player.hpp"

namespace cairn::fuzz {
namespace {

constexpr std::size_t most_bodies = 48;
constexpr std::size_t most_parts = 8;

/// A world, and all that a game would keep beside it.
struct Game {
  World world;
  PairRule rule{};
  Mover mover{};
  Aim aim{};
};

struct Answer {
  bool may_have_changed = false;
  std::uint64_t digest = 0;
};

template <class T>
Answer query(const Result<T>& result) {
  const test::Digest digest = test::Digest()(result);
  require(digest.is_finite(), "an answer is finite");
  if (!result) check_refusal(result.error());
  return {false, digest.value()};
}

template <class T>
Answer change(const Result<T>& result) {
  return {result.ok(), query(result).digest};
}

Answer change_body(World& world, Choices& in) {
  const CircleId id = in.body_in(world);
  if (in.one_in(8)) {
    return change(in.one_in(2) ? world.change(id, in.body()) : world.change(id, in.circle()));
  }
  switch (in.below(20)) {
    case 0:
      return change(world.remove(id));
    case 1:
      return change(world.set_position(id, in.place()));
    case 2:
      return change(world.set_velocity(id, in.vector(200)));
    case 3:
      return change(world.set_angle(id, in.number(-9, 9)));
    case 4:
      return change(world.set_spin(id, in.number(-90, 90)));
    case 5:
      return change(world.set_radius(id, in.number(0.1F, 7)));
    case 6:
      return change(world.push(id, in.vector(90)));
    case 7: {
      const Vec2 impulse = in.vector(90);
      return change(world.push(id, impulse, in.place()));
    }
    case 8: {
      const Vec2 force = in.vector(900);
      return change(world.add_force(id, force, in.number(-90, 90)));
    }
    case 9:
      return change(world.drop_through(id));
    case 10:
      return change(world.set_filter(id, in.filter()));
    case 11:
      return change(world.set_gravity_scale(id, in.number(-2, 2)));
    case 12:
      return change(world.set_drag(id, in.number(0, 9)));
    case 13:
      return change(world.set_lock_rotation(id, !in.one_in(4)));
    case 14:
      return change(world.set_report_contacts(id, !in.one_in(4)));
    case 15: {
      const Vec2 force = in.vector(900);
      return change(world.add_force_at(id, force, in.place()));
    }
    case 16:
    case 17: {
      const Result<Body> body = world.body(id);
      if (body && body.value().parts.size() >= most_parts) return {};
      return change(world.add_part(id, in.part()));
    }
    case 18:
      return change(world.remove_part(id, in.below(4)));
    default:
      return change(world.set_user(id, in.user()));
  }
}

Answer change_obstacle(World& world, Choices& in) {
  const ObstacleId id = in.obstacle_in(world);
  const std::size_t which = in.below(7);
  const Vec2 vector = in.vector(12);
  switch (which) {
    case 0:
      return change(world.remove(id));
    case 1:
      return change(world.drive(id, vector, in.number(-9, 9)));
    case 2:
      return change(world.move_to(id, vector, in.number(-9, 9)));
    case 3:
      return change(world.set_filter(id, in.filter()));
    case 4:
      return change(world.place(id, vector, in.maybe(-9, 9)));
    case 5: {
      ObstacleOptions options = in.obstacle();
      if (world.contains(id) && in.one_in(2)) options.shape = world.obstacle(id).value().shape;
      return change(world.change(id, options));
    }
    default:
      return change(world.set_user(id, in.user()));
  }
}

Answer change_joint(World& world, Choices& in) {
  const JointId id = in.joint_in(world);
  switch (in.below(8)) {
    case 0:
      return change(world.remove(id));
    case 1:
      return change(world.set_limits(id, in.limits()));
    case 2:
      return change(world.set_motor(id, in.motor()));
    case 3:
      return change(world.set_spring(id, in.spring()));
    case 4: {
      const std::optional<float> force = in.maybe(0, 900);
      return change(world.set_break(id, force, in.maybe(0, 900)));
    }
    case 5:
      return change(world.set_collide(id, in.one_in(2)));
    case 6:
      return change(world.move_to(id, in.place()));
    default:
      return change(world.set_user(id, in.user()));
  }
}

Answer change_link(World& world, Choices& in) {
  const LinkId id = in.link_in(world);
  switch (in.below(4)) {
    case 0:
      return change(world.remove(id));
    case 2:
      return change(world.change(id, in.link_by_points(world)));
    case 1:
      return change(world.set_length(id, in.number(0, 9)));
    default:
      return change(world.set_user(id, in.user()));
  }
}

/// One of the usual rules, or one whose every answer is the same, however unfit.
PairRule any_rule(Choices& in) {
  if (!in.one_in(4)) return test::numbered_rule(in.below(test::rule_count));
  PairOutcome outcome{static_cast<PairAction>(in.below(3)),
                      in.one_in(2) ? std::nullopt : std::optional(in.circle()),
                      in.one_in(2) ? std::optional(in.body()) : std::nullopt};
  return [outcome = std::move(outcome)](const Circle& first, const Circle& second) {
    require(test::Digest()(first, second).is_finite(), "a pair rule is shown finite circles");
    return outcome;
  };
}

Answer change_world(Game& game, Choices& in) {
  World& world = game.world;
  switch (in.below(5)) {
    case 0:
      return change(world.set_gravity(in.vector(30)));
    case 3: {
      WorldOptions options = in.world();
      options.profile = true;
      options.y_down = in.one_in(4);
      return change(world.change(options));
    }
    case 1: {
      const std::optional<Bounds> bounds = in.bounds();
      return change(world.set_bounds(bounds, in.walls()));
    }
    case 2:
      return change(world.blast({in.place(), in.number(1, 9), in.number(-90, 90), in.byte()}));
    default:
      return change(world.set_pair_rule(game.rule = any_rule(in)));
  }
}

Answer ask(Game& game, Choices& in) {
  const World& world = game.world;
  const QueryFilter filter = in.query_filter(world);
  switch (in.below(10)) {
    case 0:
      return query(world.find(in.region(), filter));
    case 1:
      return query(world.cast({in.place(), in.place(), in.number_or(0, 0, 2)}, filter));
    case 2:
      return query(world.contacts(in.body_in(world)));
    case 3:
      return query(world.circle(in.body_in(world)));
    case 4:
      return query(world.obstacle(in.obstacle_in(world)));
    case 5:
      return query(world.link(in.link_in(world)));
    case 6:
      return query(ground(world, game.mover));
    case 7:
      return query(world.body(in.body_in(world)));
    case 8:
      return query(world.joint(in.joint_in(world)));
    default: {
      const Shot shot = in.one_in(4)
                            ? Shot(in.circle())
                            : Shot(Launch{in.body_in(world), in.vector(90), in.maybe(-9, 9)});
      const AimOptions options{static_cast<int>(in.below(5)) - 1, static_cast<int>(in.below(9))};
      return query(game.aim.preview(world, shot, options));
    }
  }
}

Answer play_mover(Game& game, Choices& in) {
  Mover& mover = game.mover;
  if (!game.world.contains(mover.circle) && !in.one_in(4)) {
    const Result<Mover> added = add_mover(game.world, in.circle());
    if (!added) return query(Status(added.error()));
    mover = added.value();
    return {true, test::digest(mover.circle)};
  }
  if (in.one_in(16)) {
    mover = {in.body_in(game.world), in.number(0, 1.5F), in.number(0, 2), mover.memory};
  }
  const Mover before = mover;
  const Status status = steer(game.world, mover, in.steering());
  require(status.ok() || mover.memory == before.memory, "a refused call leaves the mover alone");
  return change(status);
}

Answer add_movable(World& world, Choices& in) {
  if (world.circle_count() + world.body_count() >= most_bodies) return {};
  return change(in.one_in(2) ? world.add_body(in.body()) : world.add(in.circle()));
}

/// Makes one call that is no step.
Answer make_call(Game& game, Choices& in) {
  World& world = game.world;
  switch (in.below(20)) {
    case 0:
      return change(world.add_obstacle(in.obstacle()));
    case 1:
      return change_obstacle(world, in);
    case 2:
      return change(world.add_link(in.one_in(2) ? in.link_by_points(world) : in.link(world)));
    case 3:
      return change_link(world, in);
    case 4:
      return change_world(game, in);
    case 5:
    case 6:
      return ask(game, in);
    case 7:
    case 8:
      return play_mover(game, in);
    case 9:
    case 10:
    case 11:
      return change_body(world, in);
    case 12:
    case 13:
    case 14:
      return change(world.add_joint(in.joint(world)));
    case 15:
      return change_joint(world, in);
    default:
      return add_movable(world, in);
  }
}

class Match {
 public:
  Match(World world, Choices& in) : game_{std::move(world)}, in_(in) {}

  void play() {
    while (!in_.empty() && !effort_.is_spent()) {
      const std::uint8_t turn = in_.byte();
      if (turn < 192) {
        call();
      } else if (turn < 244) {
        take_steps(turn < 236 ? 1 : 40);
      } else {
        make_twin(turn % 3);
      }
    }
    make_twin(0);
    take_steps(2);
  }

 private:
  void call() {
    Choices again = in_;
    const std::uint64_t before = game_.world.hash();
    const Answer answer = make_call(game_, in_);
    const std::uint64_t after = game_.world.hash();
    require(answer.may_have_changed || after == before, "a refusal or a query changes nothing");
    if (!twin_) return;
    require(make_call(*twin_, again).digest == answer.digest && twin_->world.hash() == after,
            "a saved world takes calls as the first did");
  }

  void take_steps(int count) {
    for (; count > 0 && !effort_.is_spent(); --count) {
      twin_ ? step_both(game_.world, twin_->world, effort_) : effort_.step(game_.world);
      require(is_inside_its_walls(game_.world), "nothing is past a closed wall");
    }
    check_numbers(game_.world);
    check_joints(game_.world);
  }

  /// By way of a file, a snapshot or a copy. The last two go into a world that has a past.
  void make_twin(int way) {
    if (way == 0 || !twin_) {
      twin_ = Game{reopened(game_.world, game_.rule)};
    } else if (way == 1) {
      twin_->world.step();
      game_.world.save(snapshot_).value();
      twin_->world.restore(snapshot_).value();
    } else {
      twin_->world = game_.world;
    }
    twin_->rule = game_.rule;
    twin_->mover = game_.mover;
  }

  Game game_;
  std::optional<Game> twin_;
  Choices& in_;
  Snapshot snapshot_;
  Effort effort_;
};

}  // namespace

void try_input(std::span<const std::uint8_t> bytes) {
  Choices in(bytes);
  WorldOptions options = in.world();
  options.profile = true;
  Result<World> world = World::create(options);
  if (!world) return check_refusal(world.error());
  Match(std::move(world).value(), in).play();
}

}  // namespace cairn::fuzz
