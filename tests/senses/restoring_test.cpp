// Random games, checked against geometry and against themselves after a restore.
#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <random>
#include <set>
#include <tuple>

#include "archive.hpp"
#include "diary.hpp"
#include "support/worlds.hpp"

namespace cairn::test {
namespace {

constexpr unsigned games = 6;
constexpr int steps_in_a_game = 400;

class Dice {
 public:
  explicit Dice(std::uint64_t seed) : engine_(seed) {}

  std::size_t below(std::size_t count) { return static_cast<std::size_t>(engine_() % count); }
  float between(float low, float high) {
    return low + (high - low) * static_cast<float>(below(1000)) / 1000;
  }
  Vec2 place() { return {between(3, 37), between(3, 20)}; }

 private:
  std::mt19937_64 engine_;
};

CircleOptions any_circle(Dice& dice) {
  const auto kind = static_cast<int>(dice.below(6));
  return {.position = dice.place(),
          .radius = dice.between(1, 2),
          .kind = kind,
          .filter = {.layers = kind == 5 ? 2U : 1U},
          .report_contacts = dice.below(3) != 0};
}

ObstacleOptions any_sensor(Dice& dice) {
  return {.shape = Disc{dice.place() - Vec2{0, 3}, dice.between(1, 6)},
          .sensor = true,
          .filter = {.mask = dice.below(2) == 0 ? 1 : all_layers}};
}

World new_game(unsigned seed) {
  Dice dice(seed);
  World world = make_world(room(40, 40, 250, {.rolling_resistance = 0.2F}), {},
                           {{.shape = Chain{{{0, 6}, {8, 2}, {14, 0}}}},
                            {.shape = Box{{20, 8}, {35, 9}}, .one_way = Vec2{0, 1}}});
  if (seed % 2 == 0) world.set_pair_rule(merge_by_tiers({{1, 1.5F, 2}}).value()).value();
  for (int i = 0; i < 25; ++i) world.add(any_circle(dice)).value();
  for (int i = 0; i < 4; ++i) world.add_obstacle(any_sensor(dice)).value();
  return world;
}

/// Makes the calls of the next step, which are rare enough for circles to sleep in between.
void meddle(World& world, unsigned seed) {
  Dice dice(std::uint64_t{seed} << 32U | world.step_count());
  const CircleId circle = world.ids()[dice.below(world.circle_count())];
  const std::vector<Obstacle> obstacles = world.obstacles();
  const ObstacleId sensor = obstacles[2 + dice.below(obstacles.size() - 2)].id;
  const std::size_t call = dice.below(world.at_rest() ? 24 : 400);
  if (call == 0) world.add(any_circle(dice)).value();
  if (call == 1) world.remove(circle).value();
  if (call == 2) world.set_velocity(circle, dice.place() * 20).value();
  if (call == 3) world.set_position(circle, dice.place()).value();
  if (call == 4) world.set_report_contacts(circle, dice.below(2) == 0).value();
  if (call == 5) world.move_to(sensor, dice.place()).value();
  if (call == 6) world.set_filter(sensor, {.mask = 2}).value();
  if (call == 7) {
    world.remove(sensor).value();
    world.add_obstacle(any_sensor(dice)).value();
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

/// The file of a world with no visits or touches, but with these in it. They end its world's part,
/// whose size is at byte 16 of a header of 32 bytes.
std::vector<std::byte> with_sensed(const World& world, std::span<const std::byte> sensed) {
  constexpr std::size_t three_empty_lists = 12;
  const std::vector<std::byte> file = world.serialize().value();
  const std::span bytes(file);
  const auto size = static_cast<std::size_t>(Reader(bytes.subspan(16)).next<std::uint64_t>());
  std::vector<std::byte> forged;
  const auto copy = [&](auto part) { forged.insert(forged.end(), part.begin(), part.end()); };
  const auto write = [&](auto number) {
    Writer writer(Writer::Keep::bytes);  // NOLINT(misc-const-correctness): the call changes it
    writer(number);
    copy(writer.bytes());
  };
  copy(bytes.first(16));
  write(std::uint64_t{size - three_empty_lists + sensed.size()});
  copy(bytes.subspan(24, 8 + size - three_empty_lists));
  copy(sensed);
  copy(bytes.subspan(32 + size, file.size() - 36 - size));
  write(checksum(forged));
  return forged;
}

TEST(SavedFile, WithStaleUnsortedAndRepeatedPairsEndsEachOnce) {
  World world = make_world(room(20, 20, 100), {{.position = {5, 1}}}, {{.shape = Disc{{9, 9}}}});
  ASSERT_TRUE(run_until_at_rest(world, 600));
  Writer out(Writer::Keep::bytes);
  constexpr std::uint32_t far = 0xFFFF'FFFF;
  constexpr std::uint8_t circle = 0;
  out(4U, far, 1U, 0U, 1U, 0U, 1U, 0U, 1U, far, 1U, 0U, 1U, 0U, 1U, far, far);  // Visits.
  out(2U, far, 1U, circle, 0U, 1U, 0U, 1U, circle, far, 7U);                    // Touches.
  out(2U, far, far, 0U, 1U);                                                    // New sensors.
  world.deserialize(with_sensed(world, out.bytes())).value();

  const Diary diary = watch(world, 3);
  EXPECT_THAT(diary.left.events,
              testing::ElementsAre(Visit{{0, 1}, {0, 1}}, Visit{{0, 1}, {far, far}},
                                   Visit{{far, 1}, {0, 1}}));
  EXPECT_THAT(diary.ended.events, testing::SizeIs(2));
  EXPECT_THAT(diary.entered.events, testing::IsEmpty());
}

}  // namespace
}  // namespace cairn::test
