// A long game in which everything comes and goes. With CAIRN_SOAK=10 it takes a million steps.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <iostream>
#include <tuple>
#include <utility>
#include <vector>

#include "cairn/cairn.hpp"
#include "support/allocations.hpp"
#include "support/measures.hpp"
#include "support/trials.hpp"
#include "support/worlds.hpp"
#include "workloads.hpp"

namespace cairn::test {
namespace {

/// A jar into which circles rain and merge. Its oldest circle, link and obstacle keep making way
/// for new ones, and now and then all is left to fall asleep.
class Churn {
 public:
  Churn() {
    const Tiers tiers{.radii = {0.5F, 0.7F, 0.9F, 1.2F}, .last = LastTier::vanish};
    world_.set_pair_rule(merge_by_tiers(tiers).value()).value();
  }

  void step() {
    const std::uint64_t now = world_.step_count();
    if (now % 1000 < 700) {
      if (now % 3 == 0) drop_circle();
      if (now % 20 == 0) replace_link();
      if (now % 25 == 0) replace_obstacle();
    }
    if (now % 50 == 0) world_.save(snapshot_).value();
    if (now % 500 == 0) world_.restore(snapshot_).value();
    world_.step();

    const Events events = world_.events();
    merges += events.merges.size();
    sleeps += events.slept.size();
    touches += events.ended.size();
    visits += events.left.size();
    std::ignore = world_.find(Disc{place(), 2}).value();
    std::ignore = world_.contacts(latest_);
  }

  [[nodiscard]] const World& world() const { return world_; }

  std::uint64_t drops = 0;
  std::uint64_t merges = 0;
  std::uint64_t sleeps = 0;
  std::uint64_t touches = 0;
  std::uint64_t visits = 0;

 private:
  Vec2 place() { return {random_.uniform(1, 11), random_.uniform(1, 6)}; }

  void drop_circle() {
    if (world_.circle_count() >= 20) world_.remove(oldest(world_).id).value();
    const bool small = random_.below(3) != 0;
    latest_ = world_
                  .add({.position = {random_.uniform(1, 11), 8},
                        .radius = small ? 0.5F : 0.7F,
                        .kind = small ? 0 : 1,
                        .drag = 1,
                        .report_contacts = small})
                  .value();
    ++drops;
  }

  void replace_link() {
    if (const std::vector<Link> links = world_.links(); links.size() >= 3) {
      world_.remove(links[random_.below(links.size())].id).value();
    }
    const CircleId other = world_.ids()[random_.below(world_.circle_count())];
    if (!world_.contains(latest_) || other == latest_) return;
    world_.add_link({.type = LinkType::rope, .a = latest_, .b = other}).value();
  }

  void replace_obstacle() {
    if (obstacles_.size() >= 4) {
      world_.remove(obstacles_.front()).value();
      obstacles_.pop_front();
    }
    const Vec2 at = place();
    const std::array<ObstacleOptions, 4> sorts{{
        {.shape = Disc{at, 0.5F}},
        {.shape = Chain{{at, at + Vec2{1, -0.3F}, at + Vec2{2, 0}}}, .one_way = Vec2{0, 1}},
        {.shape = Polygon{{at, at + Vec2{1, 0}, at + Vec2{0, 1}}}},
        {.shape = Box{at, at + Vec2{3, 1}}, .spin = 1, .sensor = true},
    }};
    obstacles_.push_back(world_.add_obstacle(sorts[random_.below(sorts.size())]).value());
  }

  bench::Random random_{1};
  World world_ = make_world(room(12, 12, 20));
  Snapshot snapshot_;
  CircleId latest_;
  std::deque<ObstacleId> obstacles_;
};

TEST(Soak, KeepsNothingOfWhatComesAndGoesBetweenTwoSteps) {
  World world = World::create({.gravity = {0, -10}}).value();
  CircleId ball = world.add({.radius = 1}).value();
  BodyId crate = world.add_body({.position = {5, 0}, .shape = Box{{-1, -1}, {1, 1}}}).value();
  const auto size_after = [&](int edits) {
    for (int edit = 0; edit < edits; ++edit) {
      world.remove(std::exchange(ball, world.add({.radius = 1, .velocity = {-6, 0}}).value()))
          .value();
      const BodyOptions next{.position = {5, 0}, .shape = Box{{-1, -1}, {1, 1}}};
      world.remove(std::exchange(crate, world.add_body(next).value())).value();
    }
    return world.serialize().value().size();
  };
  const std::size_t at_first = size_after(2);
  EXPECT_EQ(size_after(500), at_first);
  world.step();
  EXPECT_NEAR(world.circle(ball).value().position.x, -0.1F, 1e-6F);
  EXPECT_EQ(world.body(crate).value().position.x, 5);
}

TEST(Soak, KeepsMemoryFlat) {
#ifdef NDEBUG
  const std::uint64_t steps = trials(100'000);
#else
  const std::uint64_t steps = trials(5'000);
#endif
  std::array<std::size_t, 10> held{};
  const std::size_t at_first = live_bytes();
  Churn churn;
  for (std::size_t& bytes : held) {
    for (std::uint64_t step = 0; step < steps / held.size(); ++step) churn.step();
    bytes = live_bytes() - at_first;
  }

  std::cout << steps << " steps, " << churn.drops << " drops, " << churn.merges << " merges\n"
            << "Bytes held after each tenth: " << testing::PrintToString(held) << '\n';
  // Buffers still double now and then, to fit a step that is the busiest yet. A file holds none of
  // them, and has room here for a kilobyte for each circle in the jar.
  EXPECT_LT(held.back(), held.front() + 400'000);
  EXPECT_LT(churn.world().serialize().value().size(), 20'000U);
  EXPECT_TRUE(all_finite(churn.world()));
  EXPECT_GT(std::min({churn.merges, churn.sleeps, churn.touches, churn.visits}), steps / 1000);
}

}  // namespace
}  // namespace cairn::test
