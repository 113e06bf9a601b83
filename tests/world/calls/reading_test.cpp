// The order in which a world lists things, its spans and its hash.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <set>
#include <vector>

#include "cairn/cairn.hpp"
#include "support/worlds.hpp"
#include "workloads.hpp"

namespace cairn::test {
namespace {

using testing::ElementsAre;

std::vector<CircleId> ids_by_age(const World& world) {
  std::vector<CircleId> ids;
  for (const Circle& circle : world.circles()) ids.push_back(circle.id);
  return ids;
}

TEST(Reading, ListsCirclesOldestFirstWhateverTheirIndexOrPlace) {
  World world = make_world({}, {{}, {.position = {90, 0}}, {.position = {-90, 0}}});
  const std::vector<CircleId> ids = ids_by_age(world);
  world.remove(ids[0]).value();
  const CircleId newcomer = world.add({}).value();
  run(world, 60);
  EXPECT_THAT(ids_by_age(world), ElementsAre(ids[1], ids[2], newcomer));
}

TEST(Reading, ListsObstaclesByIndex) {
  World world = make_world({}, {}, {{.shape = Disc{}}, {.shape = Disc{}}, {.shape = Disc{}}});
  world.remove(world.obstacles().at(0).id).value();
  world.add_obstacle({.shape = Disc{}}).value();
  const std::vector<Obstacle> obstacles = world.obstacles();
  EXPECT_EQ(obstacles.size(), 3U);
  EXPECT_TRUE(std::ranges::is_sorted(obstacles, {}, &Obstacle::id));
}

TEST(Reading, InBulkAgreesWithReadingOneByOne) {
  bench::Workload jar = bench::jar(150);
  int kind = 0;
  for (CircleOptions& circle : jar.circles) circle.kind = kind++;
  World world = make_world(jar.world, jar.circles);
  run(world, 60);
  world.remove(oldest(world).id).value();

  ASSERT_THAT((std::array{world.ids().size(), world.positions().size(), world.radii().size(),
                          world.angles().size(), world.kinds().size()}),
              testing::Each(149U));
  for (std::size_t i = 0; i < world.circle_count(); ++i) {
    const Circle circle = state(world, world.ids()[i]);
    EXPECT_EQ(world.positions()[i], circle.position);
    EXPECT_EQ(world.radii()[i], circle.radius);
    EXPECT_EQ(world.angles()[i], circle.angle);
    EXPECT_EQ(world.kinds()[i], circle.kind);
    EXPECT_EQ(circle.radius, jar.circles.at(static_cast<std::size_t>(circle.kind)).radius);
  }
}

World with_circle(const CircleOptions& circle) { return make_world({}, {circle}); }

World with_obstacle(const ObstacleOptions& obstacle) { return make_world({}, {}, {obstacle}); }

World with_link(LinkOptions link) {
  World world = with_circle({});
  link.a = oldest(world).id;
  link.b = Vec2{0, 5};
  world.add_link(link).value();
  return world;
}

TEST(Hash, DiffersWhenAnythingThatAffectsALaterStepDoes) {
  constexpr Bounds bounds{{0, 0}, {9, 9}};
  const std::array variants{
      make_world({}),
      make_world({.gravity = {0, -1}}),
      make_world({.bounds = bounds}),
      make_world({.bounds = bounds, .walls = {.top = Wall::open}}),
      make_world({.material = elastic}),
      make_world({.hz = 30}),
      make_world({.impact_velocity = 1}),
      make_world({.sleep = false}),
      with_circle({}),
      with_circle({.position = {1, 0}}),
      with_circle({.radius = 2}),
      with_circle({.velocity = {1, 0}}),
      with_circle({.angle = 1}),
      with_circle({.spin = 1}),
      with_circle({.density = 2}),
      with_circle({.kind = 1}),
      with_circle({.material = elastic}),
      with_circle({.filter = {.layers = 2}}),
      with_circle({.filter = {.mask = 2}}),
      with_circle({.user = 1}),
      with_circle({.gravity_scale = 2}),
      with_circle({.drag = 1}),
      with_circle({.lock_rotation = true}),
      with_circle({.report_contacts = true}),
      with_obstacle({.shape = Disc{}}),
      with_obstacle({.shape = Disc{{}, 2}}),
      with_obstacle({.shape = Disc{}, .velocity = {1, 0}}),
      with_obstacle({.shape = Disc{}, .spin = 1}),
      with_obstacle({.shape = Disc{}, .material = elastic}),
      with_obstacle({.shape = Disc{}, .pivot = Vec2{1, 0}}),
      with_obstacle({.shape = Disc{}, .one_way = Vec2{0, 1}}),
      with_obstacle({.shape = Disc{}, .sensor = true}),
      with_obstacle({.shape = Disc{}, .filter = {.mask = 2}}),
      with_link({}),
      with_link({.length = 6}),
      with_link({.type = LinkType::rope}),
      with_link({.type = LinkType::spring}),
      with_link({.type = LinkType::spring, .frequency = 3}),
      with_link({.type = LinkType::spring, .damping = 1}),
  };
  std::set<std::uint64_t> seen;
  for (std::size_t i = 0; i < variants.size(); ++i) {
    EXPECT_TRUE(seen.insert(variants[i].hash()).second) << "variant " << i;
  }
}

}  // namespace
}  // namespace cairn::test
