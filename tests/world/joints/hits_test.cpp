// A hit goes through joints and links as it would through one rigid thing.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <vector>

#include "support/matchers.hpp"
#include "world/joints/workshop.hpp"

namespace cairn::test {
namespace {

TEST(HitThroughAJoint, BallBouncesOffALightPinnedWheelAsOffAWall) {
  for (const bool by_rod : {false, true}) {
    for (const float restitution : {0.5F, 1.0F}) {
      World world = make_world({.material = {restitution, 0, 0}},
                               {ball_of(1, {}, 0.5F), ball_of(20, {-2, 0}, 0.5F, {9, 0})});
      if (by_rod) {
        world.add_link({.a = oldest(world).id, .b = Vec2{}}).value();
      } else {
        join(world, {.a = oldest(world).id});
      }
      EXPECT_LT(peaks_in(world, 30).gap, 0.005F);
      EXPECT_THAT(youngest(world).velocity, is_near({-9 * restitution, 0}, 0.05F)) << by_rod;
    }
  }
}

TEST(HitThroughAJoint, BatStrikesAsItsInertiaAboutTheHingeSays) {
  for (const float reach : {0.5F, 4.0F / 3, 1.9F}) {
    for (const float speed : {3.0F, 200.0F}) {
      World world =
          make_world({.material = elastic}, {ball_of(0.5F, {reach, -0.16F}, 0.1F, {0, speed})});
      const BodyId bat = add(world, bar({}, {2, 0}, 3));
      const JointId hinge = join(world, {.a = bat});
      const float inertia = inertia_about(body_in(world, bat), {});
      const float impulse = 2 * speed / (1 / 0.5F + reach * reach / inertia);
      const float spin = impulse * reach / inertia;
      world.step();
      EXPECT_NEAR(oldest(world).velocity.y, speed - impulse / 0.5F, 0.01F * speed) << reach;
      EXPECT_NEAR(body_in(world, bat).spin, spin, 0.01F * spin) << reach;
      if (speed > 10) continue;
      // The hinge gives the rest of the bat's momentum: none at the centre of percussion.
      EXPECT_NEAR(joint_in(world, hinge).force.y / 60, 3 * spin - impulse, 0.02F * impulse)
          << reach;
    }
  }
}

TEST(HitThroughAJoint, WeldedHalvesTakeItAsOneBodyDoes) {
  const CircleOptions ball = ball_of(1, {0.8F, -0.5F}, 0.1F, {0, 12});
  World whole = make_world({.material = elastic}, {ball});
  World halves = whole;
  add(whole, bar({-1, 0}, {1, 0}, 4));
  const BodyId left = add(halves, bar({-1, 0}, {}, 2));
  join(halves, {.type = JointType::weld, .a = add(halves, bar({}, {1, 0}, 2)), .b = left});
  run(whole, 6);
  run(halves, 6);
  EXPECT_THAT(oldest(halves).velocity, is_near(oldest(whole).velocity, 0.1F));
  EXPECT_NEAR(body_in(halves, left).spin / whole.bodies()[0].spin, 1, 0.01);
}

TEST(HitThroughAJoint, ObstacleThatIsDrivenThroughAWeldedCrateGivesItNoSpeed) {
  World world = make_world({}, {}, {{.shape = Box{{-3, -1}, {-1, 1}}, .velocity = {2, 0}}});
  join(world, {.type = JointType::weld, .a = add(world, crate({}))});
  const Peaks peaks = peaks_in(world, 150);
  EXPECT_LT(peaks.gap, 0.005F);
  EXPECT_LT(peaks.speed, 0.05F);
}

TEST(HitThroughAJoint, ManyInOneStepDrawNoMoreFromAMotorThanOneDoes) {
  constexpr float strength = 100;
  for (const JointType type : {JointType::slider, JointType::grab}) {
    World world = make_world({.gravity = {}});
    const BodyId plank = add(world, crate({}, 1, 24));
    const JointId brake =
        world
            .add_joint(
                {.type = type, .a = plank, .point = {}, .motor = Motor{.strength = strength}})
            .value();
    for (int at = 0; at < 40; ++at) {
      const auto turn = static_cast<float>(at);
      const Vec2 position{-0.75F - turn / 135, (at % 2 == 0 ? 1.0F : -1.0F) * (0.3F + turn / 4)};
      world.add({.position = position, .radius = 0.2F, .velocity = {20, 0}}).value();
    }
    for (int step = 0; step < 3; ++step) {
      world.step();
      // Its strength for the substeps, and as much for all of their hits.
      EXPECT_LE(std::abs(world.joint(brake).value().force.x), 2 * strength) << step;
    }
    EXPECT_GT(body_in(world, plank).velocity.x, 3);
  }
}

TEST(HitThroughALink, BallOnARodLeavesAWallAsFastAsItCameAtAnyAngle) {
  for (const float angle : {0.0F, 0.4F, 0.8F, 1.2F}) {
    // The rod is that far from parallel to the wall when the ball gets there.
    const Vec2 start{sine(angle - 0.3F), -cosine(angle - 0.3F)};
    const float wall = 2 * sine(angle) + 0.2F;
    World world =
        make_world({.material = elastic}, {ball_of(1, start * 2, 0.2F, perpendicular(start) * 4)},
                   {{.shape = Box{{wall, -5}, {wall + 1, 5}}}});
    world.add_link({.a = world.ids()[0], .b = Vec2{}}).value();
    EXPECT_LT(peaks_in(world, 30).gap, 0.005F) << angle;
    EXPECT_NEAR(cross(oldest(world).position, oldest(world).velocity) / 2, -4, 0.04) << angle;
  }
}

TEST(HitThroughALink, AlongARodMovesBothEndsAsOneHoweverHard) {
  for (const float speed : {5.0F, 100.0F, 2000.0F}) {
    World world =
        make_world({.material = elastic}, {ball_of(1, {}, 0.1F), ball_of(3, {0.5F, 0}, 0.1F),
                                           ball_of(2, {-0.5F, 0}, 0.1F, {speed, 0})});
    const std::vector<Circle> balls = world.circles();
    world.add_link({.a = balls[0].id, .b = balls[1].id}).value();
    EXPECT_LT(peaks_in(world, 10).gap, 0.005F) << speed;
    EXPECT_NEAR(state(world, balls[1].id).position.x - oldest(world).position.x, 0.5, 0.005);
    EXPECT_NEAR(oldest(world).velocity.x / speed, 2.0 / 3, 0.01) << speed;
    EXPECT_NEAR(youngest(world).velocity.x / speed, -1.0 / 3, 0.01) << speed;
  }
}

TEST(HitThroughALink, SlackRopeTakesNoPart) {
  World world =
      make_world({.material = elastic}, {ball_of(1, {}, 0.2F), ball_of(1, {-1, 0}, 0.2F, {6, 0})});
  world.add_link({.type = LinkType::rope, .a = oldest(world).id, .b = Vec2{3, 0}}).value();
  run(world, 15);
  EXPECT_THAT(oldest(world).velocity, is_near({6, 0}, 0.02F));
  EXPECT_THAT(youngest(world).velocity, is_near({}, 0.02F));
}

TEST(Winch, KeepsTheAngularMomentumOfWhatItReelsInOrPaysOut) {
  for (const LinkType type : {LinkType::rod, LinkType::rope}) {
    for (const float last : {1.0F, 5.0F}) {
      World world = make_world({}, {ball_of(1, {3, 0}, 0.1F, {0, 3})});
      const LinkId line = world.add_link({.type = type, .a = world.ids()[0], .b = Vec2{}}).value();
      for (const Vec2 at : divided({3, 0}, {last, 0}, 180)) {
        world.set_length(line, at.x).value();
        world.step();
      }
      run(world, 60);
      EXPECT_NEAR(length(oldest(world).position), last, 0.01);
      EXPECT_NEAR(cross(oldest(world).position, oldest(world).velocity), 9, 0.18) << last;
    }
  }
}

}  // namespace
}  // namespace cairn::test
