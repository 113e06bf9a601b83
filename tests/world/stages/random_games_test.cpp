// The visits and touches of random games agree with geometry, and with themselves after a restore.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <set>
#include <tuple>
#include <utility>
#include <variant>
#include <vector>

#include "support/worlds.hpp"
#include "workloads.hpp"
#include "world/stages/diary.hpp"

namespace cairn::test {
namespace {

constexpr unsigned games = 6;
constexpr int steps_in_a_game = 400;

Vec2 any_spot(bench::Random& random) { return {random.uniform(3, 37), random.uniform(3, 20)}; }

CircleOptions any_circle(bench::Random& random) {
  const auto kind = static_cast<int>(random.below(6));
  return {.position = any_spot(random),
          .radius = random.uniform(1, 2),
          .kind = kind,
          .filter = {.layers = kind == 5 ? 2U : 1U},
          .report_contacts = random.below(3) != 0};
}

ObstacleOptions any_sensor(bench::Random& random) {
  return {.shape = Disc{any_spot(random) - Vec2{0, 3}, random.uniform(1, 6)},
          .sensor = true,
          .filter = {.mask = random.below(2) == 0 ? 1 : all_layers}};
}

World new_game(unsigned seed) {
  bench::Random random(seed);
  World world = make_world(room(40, 40, 250, {.rolling_resistance = 0.2F}), {},
                           {{.shape = Chain{{{0, 6}, {8, 2}, {14, 0}}}},
                            {.shape = Box{{20, 8}, {35, 9}}, .one_way = Vec2{0, 1}}});
  if (seed % 2 == 0) world.set_pair_rule(merge_by_tiers({{1, 1.5F, 2}}).value()).value();
  for (int i = 0; i < 25; ++i) world.add(any_circle(random)).value();
  for (int i = 0; i < 4; ++i) world.add_obstacle(any_sensor(random)).value();
  return world;
}

/// Makes the calls of the next step, which are rare enough for circles to sleep in between.
void meddle(World& world, unsigned seed) {
  bench::Random random(std::uint64_t{seed} << 32U | world.step_count());
  const CircleId circle = world.ids()[random.below(world.circle_count())];
  const std::vector<Obstacle> obstacles = world.obstacles();
  const ObstacleId sensor = obstacles[2 + random.below(obstacles.size() - 2)].id;
  const std::size_t call = random.below(world.at_rest() ? 24 : 400);
  if (call == 0) world.add(any_circle(random)).value();
  if (call == 1) world.remove(circle).value();
  if (call == 2) world.set_velocity(circle, any_spot(random) * 20).value();
  if (call == 3) world.set_position(circle, any_spot(random)).value();
  if (call == 4) world.set_report_contacts(circle, random.below(2) == 0).value();
  if (call == 5) world.move_to(sensor, any_spot(random)).value();
  if (call == 6) world.set_filter(sensor, {.mask = 2}).value();
  if (call == 7) {
    world.remove(sensor).value();
    world.add_obstacle(any_sensor(random)).value();
  }
}

auto all_contacts(const World& world, bool backwards = false) {
  std::vector<Circle> circles = world.circles();
  if (backwards) std::ranges::reverse(circles);
  std::set<std::tuple<CircleId, Party, std::array<float, 6>>> all;
  for (const Circle& circle : circles) {
    for (const auto& [id, other, point, normal, force] : world.contacts(circle.id).value()) {
      all.emplace(id, other, std::array{point.x, point.y, normal.x, normal.y, force.x, force.y});
    }
  }
  return all;
}

/// What a program knows that has followed the events.
template <class First, class Second>
struct Book {
  std::set<std::pair<First, Second>> open;

  void follow(const auto& opened, const auto& closed) {
    for (const auto& [first, second] : opened) EXPECT_TRUE(open.emplace(first, second).second);
    for (const auto& [first, second] : closed) EXPECT_EQ(open.erase({first, second}), 1U);
  }
};

bool is_newborn(const World& world, CircleId id) {
  return std::ranges::any_of(world.events().merges, [&](const Merge& merge) {
    return merge.child && merge.child->id == id;
  });
}

TEST(RandomGame, HasOpenVisitsForJustTheCirclesThatOverlapASensor) {
  for (unsigned seed = 0; seed < games; ++seed) {
    World world = new_game(seed);
    Book<ObstacleId, CircleId> book;
    for (int step = 0; step < steps_in_a_game && !HasFailure(); ++step) {
      meddle(world, seed);
      world.step();
      book.follow(world.events().entered, world.events().left);
      std::size_t explained = 0;
      for (const Obstacle& sensor : world.obstacles()) {
        for (const Circle& circle : world.circles()) {
          if (!sensor.sensor || !meets(sensor.filter, circle.filter)) continue;
          const float gap = length(circle.position - sensor.position) - circle.radius -
                            std::get<Disc>(sensor.shape).radius;
          const bool open = book.open.contains({sensor.id, circle.id});
          EXPECT_TRUE(open || gap > -1e-4F || is_newborn(world, circle.id)) << seed << ' ' << step;
          explained += open && gap < 0.01F * circle.radius ? 1 : 0;
        }
      }
      EXPECT_EQ(explained, book.open.size()) << seed << ' ' << step;
    }
  }
}

TEST(RandomGame, HasOpenTouchesForAllContactsAndForNothingThatIsGoneOrFar) {
  for (unsigned seed = 0; seed < games; ++seed) {
    World world = new_game(seed);
    Book<CircleId, Party> book;
    for (int step = 0; step < steps_in_a_game && !HasFailure(); ++step) {
      meddle(world, seed);
      world.step();
      book.follow(world.events().began, world.events().ended);
      for (const auto& [id, other, numbers] : all_contacts(world)) {
        EXPECT_EQ(book.open.contains({id, other}), state(world, id).report_contacts)
            << seed << ' ' << step;
      }
      for (const auto& [id, other] : book.open) {
        const Circle circle = state(world, id);
        if (!std::holds_alternative<CircleId>(other)) continue;
        const Circle partner = state(world, std::get<CircleId>(other));
        EXPECT_LT(length(circle.position - partner.position),
                  (circle.radius + partner.radius) * 1.06F)
            << seed << ' ' << step;
      }
    }
  }
}

TEST(RandomGame, GivesTheSameEventsAndContactsWhenRestoredIntoAWorldWithAnotherPast) {
  for (unsigned seed = 0; seed < games; ++seed) {
    World world = new_game(seed);
    World other_past = new_game(seed + 2);
    ASSERT_TRUE(run_until_at_rest(other_past, 3000));
    Snapshot at_rest;
    other_past.save(at_rest).value();
    for (int step = 0; step < steps_in_a_game && !HasFailure(); ++step) {
      other_past.restore(at_rest).value();
      run(other_past, 2);
      ASSERT_FALSE(all_contacts(other_past).empty());

      meddle(world, seed);
      other_past.deserialize(world.serialize().value()).value();
      EXPECT_EQ(all_contacts(other_past, true), all_contacts(world)) << seed << ' ' << step;
      EXPECT_EQ(watch(other_past, 1), watch(world, 1)) << seed << ' ' << step;
      EXPECT_EQ(other_past.hash(), world.hash()) << seed << ' ' << step;
    }
  }
}

}  // namespace
}  // namespace cairn::test
