// What a circle touches, and with what force.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <numbers>
#include <variant>
#include <vector>

#include "support/matchers.hpp"
#include "support/worlds.hpp"
#include "workloads.hpp"

namespace cairn::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

/// Of a circle of radius 1 under a gravity of 100.
constexpr float weight = 100 * std::numbers::pi_v<float>;

std::vector<Contact> contacts_of(const World& world, const Circle& circle) {
  return world.contacts(circle.id).value();
}

Vec2 total_force(const World& world, const Circle& circle) {
  Vec2 total;
  for (const Contact& contact : contacts_of(world, circle)) total += contact.force;
  return total;
}

/// Runs `check` on a world at rest: while it is awake, asleep, just woken, and stepped again.
void in_every_state(World world, auto check) {
  const auto check_as = [&](const char* state) {
    SCOPED_TRACE(state);
    check(world);
  };
  World earlier = world;
  for (int step = 0; step < 3000 && !world.at_rest(); ++step) {
    earlier = world;
    world.step();
  }
  ASSERT_TRUE(world.at_rest());
  run(world, 2);
  check_as("asleep");
  for (const Circle& circle : world.circles()) world.set_velocity(circle.id, {}).value();
  check_as("just woken");
  run(world, 1);
  check_as("stepped again");
  world = earlier;
  check_as("about to sleep");
}

TEST(Contacts, OfAStackCarryAllThatIsAbove) {
  const World stack = make_world(room(20, 20, 100), {{.position = {5, 1}}, {.position = {5, 3}}});
  in_every_state(stack, [](const World& world) {
    const std::vector<Contact> low = contacts_of(world, oldest(world));
    ASSERT_THAT(low, SizeIs(2));
    EXPECT_EQ(low[0].other, Party(youngest(world).id));
    EXPECT_THAT(low[0].point, is_near({5, 2}, 0.03F));
    EXPECT_THAT(low[0].normal, is_near({0, -1}, 1e-5F));
    EXPECT_THAT(low[0].force, is_near({0, -weight}, 0.01F * weight));
    EXPECT_EQ(low[1].other, Party(Side::bottom));
    EXPECT_THAT(low[1].point, is_near({5, 0}, 1e-4F));
    EXPECT_EQ(low[1].normal, (Vec2{0, 1}));
    EXPECT_THAT(low[1].force, is_near({0, 2 * weight}, 0.01F * weight));
    EXPECT_EQ(total_force(world, youngest(world)), -low[0].force);
  });
}

TEST(Contacts, OnASlopeIncludeFriction) {
  const World slope = make_world({.gravity = {0, -100}, .material = {.friction = 1}},
                                 {{.position = {-0.6F, 0.8F}, .lock_rotation = true}},
                                 {{.shape = Polygon{{{-8, -6}, {8, -6}, {8, 6}}}}});
  in_every_state(slope, [](const World& world) {
    const std::vector<Contact> contacts = contacts_of(world, oldest(world));
    ASSERT_THAT(contacts, SizeIs(1));
    EXPECT_THAT(contacts[0].normal, is_near({-0.6F, 0.8F}, 1e-5F));
    EXPECT_THAT(contacts[0].force, is_near({0, weight}, 0.01F * weight));
  });
}

TEST(Contacts, OfEveryCircleInAPileBalanceItsWeightAndComeInOppositePairs) {
  bench::Workload jar = bench::jar(150);
  jar.world.sleep = true;
  in_every_state(make_world(jar.world, jar.circles, jar.obstacles), [](const World& world) {
    for (const Circle& circle : world.circles()) {
      float largest = 0;
      for (const Contact& contact : contacts_of(world, circle)) {
        largest = std::max(largest, length(contact.force));
        const auto* other = std::get_if<CircleId>(&contact.other);
        if (other == nullptr) continue;
        const std::vector<Contact> back = world.contacts(*other).value();
        const auto twin = std::ranges::find(back, Party(circle.id), &Contact::other);
        ASSERT_NE(twin, back.end());
        EXPECT_EQ(twin->force, -contact.force);
      }
      EXPECT_THAT(total_force(world, circle),
                  is_near(-world.gravity() * circle.mass, 0.01F * largest));
    }
  });
}

TEST(Contacts, NameAChainOnceWithTheForceOfAllItsPieces) {
  for (const float dip : {0.0F, 5.0F}) {
    const World valley = make_world({.gravity = {0, -100}}, {{.position = {0, 1.5F}}},
                                    {{.shape = Chain{{{-5, dip}, {0, 0}, {5, dip}}}}});
    in_every_state(valley, [](const World& world) {
      EXPECT_THAT(contacts_of(world, oldest(world)), SizeIs(1));
      EXPECT_THAT(total_force(world, oldest(world)), is_near({0, weight}, 0.01F * weight));
    });
  }
}

TEST(Contacts, LeaveOutTheCornerOfTheNextTile) {
  const World tiles =
      make_world({.gravity = {0, -100}}, {{.position = {-0.05F, 1}}},
                 {{.shape = Box{{-5, -1}, {0, 0}}}, {.shape = Box{{0, -1}, {5, 0}}}});
  in_every_state(tiles, [](const World& world) {
    EXPECT_THAT(contacts_of(world, oldest(world)),
                ElementsAre(testing::Field(&Contact::other, Party(world.obstacles()[0].id))));
  });
}

TEST(Contacts, HaveAOneWayPlatformOnlyForTheCircleThatStandsOnIt) {
  const World platform =
      make_world(room(20, 20, 100), {{.position = {5, 1}}, {.position = {10, 2.5F}}},
                 {{.shape = Box{{0, 1.25F}, {20, 1.5F}}, .one_way = Vec2{0, 1}}});
  in_every_state(platform, [](const World& world) {
    EXPECT_THAT(contacts_of(world, oldest(world)),
                ElementsAre(testing::Field(&Contact::other, Party(Side::bottom))));
    EXPECT_THAT(total_force(world, youngest(world)), is_near({0, weight}, 0.01F * weight));
  });
}

TEST(Contacts, LeaveOutCirclesThatPassThroughEachOther) {
  const std::vector<CircleOptions> pair{{.position = {5, 1}}, {.position = {6, 1}}};
  World ruled = make_world(room(20, 20, 100), pair);
  ruled.set_pair_rule([](auto&&...) { return PairOutcome{.action = PairAction::pass}; }).value();
  World filtered = make_world(room(20, 20, 100), pair);
  filtered.set_filter(oldest(filtered).id, {.mask = 2}).value();
  for (const World& start : {ruled, filtered}) {
    in_every_state(start, [](const World& world) {
      EXPECT_THAT(contacts_of(world, oldest(world)), SizeIs(1));
      EXPECT_THAT(contacts_of(world, youngest(world)), SizeIs(1));
    });
  }
}

TEST(Contacts, FollowEachChangeAtOnce) {
  World world = make_world({.gravity = {0, -100}}, {{.position = {0, 1}}, {.position = {0, 3}}},
                           {{.shape = Box{{-5, -1}, {5, 0}}}});
  EXPECT_THAT(contacts_of(world, oldest(world)), IsEmpty());
  ASSERT_TRUE(run_until_at_rest(world, 600));
  EXPECT_THAT(contacts_of(world, oldest(world)), SizeIs(2));

  const CircleId top = youngest(world).id;
  world.remove(top).value();
  EXPECT_EQ(world.contacts(top).error().code, ErrorCode::stale_handle);
  EXPECT_THAT(contacts_of(world, oldest(world)), SizeIs(1));
  ASSERT_TRUE(run_until_at_rest(world, 600));
  EXPECT_THAT(total_force(world, oldest(world)), is_near({0, weight}, 0.01F * weight));
  world.remove(world.obstacles()[0].id).value();
  EXPECT_THAT(contacts_of(world, oldest(world)), IsEmpty());
}

}  // namespace
}  // namespace cairn::test
