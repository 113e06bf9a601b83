// Mechanisms give the same bits after saving, on any machine, and whatever goes on far away.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdint>
#include <string_view>
#include <vector>

#include "support/digest.hpp"
#include "world/joints/workshop.hpp"

namespace cairn::test {
namespace {

/// One of everything: a driven car, a ragdoll in its way, a chain that breaks, and a grab on a
/// rope.
void add_fairground(World& world, Vec2 at) {
  for (const JointId axle : add_car(world, at).axles) world.set_motor(axle, Motor{-12, 40}).value();
  add_ragdoll(world, at + Vec2{3, 0.2F}, {-1, 0});
  const BarChain chain = add_chain(world, divided(at + Vec2{6, 4}, at + Vec2{9, 4}, 6), {});
  world.set_break(chain.hinges[2], 60).value();
  const BodyId sign = add(world, crate(at + Vec2{-4, 3}));
  world
      .add_link({.type = LinkType::rope,
                 .a = sign,
                 .b = at + Vec2{-4, 5},
                 .a_point = at + Vec2{-3.5F, 3.5F}})
      .value();
  const JointId hand = join(
      world,
      {.type = JointType::grab, .a = sign, .point = at + Vec2{-4.4F, 3}, .motor = Motor{0, 8}});
  world.move_to(hand, at + Vec2{-7, 4}).value();
}

std::uint64_t step_and_look(World& world) {
  world.step();
  return digest(world.hash(), digest_contents(world), digest_events(world));
}

TEST(SavedMechanism, GoesOnBitForBitFromASnapshotAFileOrACopy) {
  World world = yard();
  add_fairground(world, {});
  World restored = yard();
  World opened = yard();
  Snapshot snapshot;
  bool broke = false;
  for (int cut = 0; cut < 20; ++cut) {
    world.save(snapshot).value();
    restored.restore(snapshot).value();
    opened.deserialize(world.serialize().value()).value();
    World copy = world;
    for (int step = 0; step < 7; ++step) {
      const std::uint64_t seen = step_and_look(world);
      broke = broke || !world.events().broke.empty();
      for (World* twin : {&restored, &opened, &copy}) ASSERT_EQ(step_and_look(*twin), seen) << cut;
    }
    restored.step();
  }
  EXPECT_TRUE(broke);
}

TEST(SavedMechanism, GoesOnBitForBitWithAMatrixFromManyStepsAgo) {
  World world = make_world({.gravity = earth, .sleep = false});
  const BarChain chain = add_chain(world, divided({}, {0, -2}, 4));
  world.add(ball_of(500, {0, -2.5F}, 0.2F, {0.002F, 0})).value();
  world.add_link({.a = world.circles()[0].id, .b = chain.bars.back()}).value();
  World opened = open_air();
  for (int cut = 0; cut < 10; ++cut) {
    opened.deserialize(world.serialize().value()).value();
    for (int step = 0; step < 9; ++step) {
      ASSERT_EQ(step_and_look(opened), step_and_look(world)) << cut;
    }
  }
}

TEST(Mechanism, IsNotChangedByABitByWhatGoesOnFarAway) {
  World alone = yard();
  add_fairground(alone, {});
  World busy = alone;
  add_fairground(busy, {200, 0});
  const BarChain whip = add_chain(busy, divided({-200, 30}, {-190, 30}, 20));
  busy.push(whip.bars.back(), {0, 300}).value();
  for (int step = 0; step < 120; ++step) {
    if (step == 40) busy.remove(whip.bars[7]).value();
    alone.step();
    busy.step();
    for (const Body& body : alone.bodies()) {
      ASSERT_EQ(digest(body), digest(body_in(busy, body.id))) << step;
    }
    for (const Joint& joint : alone.joints()) {
      ASSERT_EQ(digest(joint), digest(busy.joint(joint.id).value())) << step;
    }
  }
}

TEST(EveryMachine, AgreesOnManyMechanisms) {
  std::vector<std::uint64_t> outcomes;
  for (const std::string_view set : instruction_sets()) {
    for (const int threads : {1, 3}) {
      World world = yard({.gravity = earth, .threads = threads, .instruction_set = set});
      for (const Vec2 at : divided({-400, 0}, {400, 0}, 24)) add_fairground(world, at);
      Digest events;
      for (int step = 0; step < 45; ++step) {
        world.step();
        events(world.events());
      }
      outcomes.push_back(digest(world.hash(), events.value()));
      EXPECT_EQ(outcomes.back(), outcomes.front()) << set << " on " << threads;
    }
  }
}

}  // namespace
}  // namespace cairn::test
