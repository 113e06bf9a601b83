// Things out of one another's reach change neither each other's motion nor each other's work.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstddef>
#include <string>
#include <vector>

#include "support/constants.hpp"
#include "support/matchers.hpp"
#include "support/measures.hpp"
#include "support/worlds.hpp"
#include "workloads.hpp"

namespace cairn::test {
namespace {

void add_lattice(World& world, Vec2 corner, int columns, int rows, float spacing) {
  bench::Random random(7);
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const Vec2 cell{static_cast<float>(column), static_cast<float>(row)};
      world
          .add({.position = corner + cell * spacing,
                .radius = spacing * random.uniform(0.3F, 0.48F)})
          .value();
    }
  }
}

struct Bystander {
  std::string name;
  void (*add_to)(World&);
};

/// All of them stay to the right of x = 200.
std::vector<Bystander> bystanders() {
  return {
      {"a crowd", [](World& world) { add_lattice(world, {310, 3}, 60, 30, 3); }},
      {"a pile like it", [](World& world) { add_lattice(world, {310, 10}, 7, 8, 12); }},
      {"a heavy stack",
       [](World& world) {
         world.add({.position = {400, 5}, .radius = 5}).value();
         world.add({.position = {400, 30}, .radius = 5, .density = 1000}).value();
       }},
      {"a bullet",
       [](World& world) {
         world.add({.position = {400, 50}, .velocity = {0, 90'000}, .material = elastic}).value();
       }},
      {"a fan",
       [](World& world) {
         world.add_obstacle({.shape = Segment{{300, 100}, {400, 100}}, .spin = 60}).value();
       }},
      {"a stiff spring",
       [](World& world) {
         const CircleId a = world.add({.position = {300, 50}}).value();
         const CircleId b = world.add({.position = {320, 50}}).value();
         world.add_link({.type = LinkType::spring, .a = a, .b = b, .length = 15, .frequency = 100})
             .value();
       }},
  };
}

/// A pile of 56 pours into a pen, and is shot at once it sleeps. Returns its states on the way.
std::vector<float> story_of_a_pile(void (*add_others)(World&), bool others_first) {
  World world = make_world(room(600, 400, gravity), {}, {{.shape = Box{{100, 0}, {200, 400}}}});
  if (others_first) add_others(world);
  add_lattice(world, {10, 10}, 7, 8, 12);
  if (!others_first) add_others(world);

  std::vector<float> story;
  for (int step = 0; step < 420; ++step) {
    if (step == 330) {
      world.add({.position = {50, 300}, .radius = 3, .velocity = {70, -2000}}).value();
    }
    world.step();
    for (const Circle& circle : world.circles()) {
      if (circle.position.x > 100) continue;
      story.insert(story.end(), {circle.position.x, circle.position.y, circle.spin,
                                 circle.asleep ? 1.0F : 0.0F});
    }
  }
  return story;
}

TEST(Locality, NoBystanderChangesOneBit) {
  const std::vector<float> alone = story_of_a_pile([](World&) {}, false);
  for (const Bystander& other : bystanders()) {
    EXPECT_TRUE(story_of_a_pile(other.add_to, false) == alone) << other.name;
    EXPECT_TRUE(story_of_a_pile(other.add_to, true) == alone) << other.name << ", added first";
  }
}

TEST(Locality, PileRestsAHundredThousandRadiiFromTheOrigin) {
  const Vec2 corner{360'000, 360'000};
  World world =
      make_world({.gravity = {0, -gravity}, .bounds = Bounds{corner, corner + Vec2{100, 400}}});
  add_lattice(world, corner + Vec2{10, 10}, 7, 8, 12);
  ASSERT_TRUE(run_until_at_rest(world, 900));
  EXPECT_LT(deepest_overlap(world), 0.02F);
}

TEST(Locality, FarObstaclesAndSensorsAddNoWork) {
  const auto work_beside = [](int count) {
    WorldOptions options = room(100, 200, gravity);
    options.profile = true;
    World world = make_world(options);
    add_lattice(world, {10, 10}, 7, 8, 12);
    for (int i = 0; i < count; ++i) {
      const Vec2 place{200 + 10 * static_cast<float>(i), 50};
      world
          .add_obstacle(
              {.shape = Segment{place, place + Vec2{8, 0}}, .spin = 30, .sensor = i % 2 == 0})
          .value();
    }
    run(world, 120);
    const Profile work = world.profile();
    return std::vector{work.substeps, work.contacts, work.searches, work.impacts};
  };
  EXPECT_EQ(work_beside(200), work_beside(0));
}

TEST(Locality, ChipsFallingBesideASleepingPileLeaveItAsleep) {
  World world = make_world(room(600, 400, gravity), {}, {{.shape = Box{{100, 0}, {101, 400}}}});
  add_lattice(world, {10, 10}, 7, 8, 12);
  ASSERT_TRUE(run_until_at_rest(world, 900));
  for (int step = 0; step < 200; ++step) {
    world.add({.position = {110, 100}, .radius = 0.5F, .velocity = {static_cast<float>(step), 50}})
        .value();
    world.step();
    ASSERT_TRUE(oldest(world).asleep);
  }
}

TEST(Locality, ChipsThatIgnoreOneAnotherHideNoContactAndSleep) {
  World world = make_world(room(100, 400, gravity));
  add_lattice(world, {10, 10}, 7, 4, 12);
  const std::size_t pile = world.circles().size();
  for (int chip = 0; chip < 800; ++chip) {
    world.add({.position = {50, 70}, .radius = 2, .filter = {.layers = 2, .mask = 1}}).value();
  }
  ASSERT_TRUE(run_until_at_rest(world, 1200));
  const std::vector<Circle> all = world.circles();
  for (std::size_t i = 0; i < pile; ++i) {
    for (std::size_t chip = pile; chip < all.size(); ++chip) {
      ASSERT_GT(length(all[i].position - all[chip].position), all[i].radius + 2 * 0.98F);
    }
  }
}

TEST(Locality, ASleeperThatIsHitAsASubstepBeginsGivesNoOneAnExtraSubstep) {
  const Box crate{{-0.5F, -0.5F}, {0.5F, 0.5F}};
  World start = make_world(room(100, 10, 10, slippery));
  start.add_body({.position = {10, 0.5F}, .shape = crate}).value();
  ASSERT_TRUE(run_until_at_rest(start, 120));
  const CircleId far =
      start.add({.position = {50, 0.5F}, .radius = 0.5F, .velocity = {1, 0}}).value();
  World alone = start;
  run(alone, 10);

  // One of these arrives within a hair of the middle of a step.
  for (int way = 0; way < 100; ++way) {
    World world = start;
    const float x = 8.95F + 0.0001F * static_cast<float>(way);
    world.add_body({.position = {x, 0.5F}, .shape = crate, .velocity = {0.5F, 0}}).value();
    run(world, 10);
    ASSERT_EQ(state(world, far).position, state(alone, far).position) << way;
  }
}

}  // namespace
}  // namespace cairn::test
