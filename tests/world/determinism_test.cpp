// The same calls give the same bits on any instruction set, thread count and floating-point mode.
#include <gtest/gtest.h>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <thread>
#include <utility>
#include <vector>

#ifdef __SSE2__
#include <xmmintrin.h>
#endif

#include "body_workloads.hpp"
#include "cairn/cairn.hpp"
#include "support/digest.hpp"
#include "support/junk.hpp"
#include "support/worlds.hpp"
#include "workloads.hpp"

namespace cairn::test {
namespace {

/// Enough circles for every worker to get a share of each stage.
constexpr int crowd = 4000;

/// All that a caller can observe of a run.
struct Record {
  std::uint64_t hash = 0;
  std::vector<CircleId> asked;  ///< Both circles of each question to the pair rule, in order.
  Digest events;                ///< Of every step, in order.
  bool eventful = false;
};

Record play(const bench::Workload& scene, const PairRule& rule) {
  Record record;
  World world = make_world(scene.world, scene.circles, scene.obstacles);
  for (const BodyOptions& body : scene.bodies) world.add_body(body).value();
  EXPECT_EQ(world.instruction_set(), scene.world.instruction_set);
  if (rule) {
    const std::thread::id caller = std::this_thread::get_id();
    world
        .set_pair_rule([&, caller](const Circle& first, const Circle& second) {
          EXPECT_EQ(std::this_thread::get_id(), caller);
          record.asked.insert(record.asked.end(), {first.id, second.id});
          return rule(first, second);
        })
        .value();
  }
  for (int step = 0; step < scene.steps; ++step) {
    world.step();
    record.events(world.events());
    record.eventful = record.eventful || digest_events(world) != digest(Events{});
  }
  record.hash = world.hash();
  return record;
}

/// Every instruction set with every number of threads. A build with assertions is slow, and is
/// there for the sanitizers, so it takes each set once, and at least two numbers of threads.
std::vector<std::pair<std::string_view, int>> machines() {
  const std::vector<std::string_view> sets = instruction_sets();
#ifdef NDEBUG
  std::vector<std::pair<std::string_view, int>> all;
  for (const std::string_view set : sets) all.insert(all.end(), {{set, 1}, {set, 2}, {set, 5}});
#else
  std::vector<std::pair<std::string_view, int>> all{{sets.front(), 5}, {sets.back(), 2}};
  for (std::size_t i = 1; i + 1 < sets.size(); ++i) all.emplace_back(sets[i], 1);
#endif
  return all;
}

void expect_one_outcome(bench::Workload scene, const PairRule& rule = {}) {
  std::vector<Record> records;
  for (const auto& [instruction_set, threads] : machines()) {
    SCOPED_TRACE(testing::Message() << instruction_set << " on " << threads << " threads");
    scene.world.instruction_set = instruction_set;
    scene.world.threads = threads;
    const Record& latest = records.emplace_back(play(scene, rule));
    EXPECT_EQ(latest.hash, records.front().hash);
    EXPECT_TRUE(latest.asked == records.front().asked);
    EXPECT_EQ(latest.events.value(), records.front().events.value());
  }
  EXPECT_TRUE(records.at(0).eventful) << "nothing happened in this scene";
}

/// The scene with its circles already falling, so that a few steps reach its busy part.
bench::Workload hastened(bench::Workload scene, int steps = 12) {
  if (scene.world.gravity != Vec2{}) {
    for (CircleOptions& circle : scene.circles) circle.velocity.y = -12;
  }
  scene.steps = steps;
  return scene;
}

TEST(EveryMachine, AgreesOnAPile) { expect_one_outcome(hastened(bench::pile(crowd))); }
TEST(EveryMachine, AgreesOnAGas) { expect_one_outcome(hastened(bench::gas(crowd))); }
TEST(EveryMachine, AgreesOnPachinko) { expect_one_outcome(hastened(bench::pachinko(crowd), 20)); }
TEST(EveryMachine, AgreesOnAMixer) { expect_one_outcome(hastened(bench::mixer(crowd))); }

TEST(EveryMachine, AgreesOnBoulders) {
  bench::Workload scene = hastened(bench::boulders(crowd));
  for (CircleOptions& circle : scene.circles) {
    if (circle.radius >= 1) circle.velocity.y = -24;  // They must catch up with the sand.
  }
  expect_one_outcome(scene);
}

TEST(EveryMachine, AgreesOnAJarThatGoesToSleep) {
  bench::Workload scene = bench::jar(60);
  scene.world.sleep = true;
  scene.steps = 300;
  expect_one_outcome(scene);
}

TEST(EveryMachine, AgreesOnACrowdThatMerges) {
  bench::Workload scene = hastened(bench::jar(crowd));
  scene.world.sleep = true;
  int index = 0;
  for (CircleOptions& circle : scene.circles) circle.kind = index++ % 4;
  expect_one_outcome(scene, merge_by_tiers({.radii = {0.2F, 0.25F, 0.3F, 0.36F}}).value());
}

TEST(EveryMachine, AgreesOnAPyramidThatIsHit) {
  bench::Workload scene = bench::large_pyramid(56);
  scene.circles.push_back(
      {.position = {-25.2F, 9}, .radius = 2, .velocity = {60, 0}, .density = 8});
  scene.steps = 3;
  expect_one_outcome(scene);
}

TEST(EveryMachine, AgreesOnJunkInAMixer) {
  bench::Workload scene = hastened(bench::mixer(1600), 4);
  scene.bodies = take_as_junk(scene.circles);
  expect_one_outcome(scene);
}

TEST(EveryMachine, AgreesOnFruitThatMerges) {
  bench::Workload scene = hastened(bench::jar(150));
  scene.world.sleep = true;
  int index = 0;
  for (CircleOptions& circle : scene.circles) circle.kind = index++ % 3;
  scene.bodies = take_as_junk(scene.circles);
  expect_one_outcome(scene, merge_by_tiers(fruit_tiers(0.15F)).value());
}

TEST(Worlds, ShareNothingWhenSteppedOnDifferentThreads) {
  const bench::Workload scene = bench::jar(150);
  const auto hash_after_a_second = [&] {
    World world = make_world(scene.world, scene.circles);
    run(world, 60);
    return world.hash();
  };
  std::uint64_t there = 0;
  std::thread other([&] { there = hash_after_a_second(); });
  const std::uint64_t here = hash_after_a_second();
  other.join();
  EXPECT_EQ(here, there);
}

TEST(Worlds, AnswerConstCallsFromTwoThreadsAtOnce) {
  const bench::Workload scene = bench::jar(150);
  World world = make_world(scene.world, scene.circles);
  run(world, 90);
  const auto survey = [&shared = std::as_const(world)] {
    std::vector<std::uint64_t> answers{shared.hash()};
    for (const Circle& circle : shared.circles()) {
      answers.push_back(shared.find(Disc{circle.position, 2 * circle.radius}).value().size());
      answers.push_back(shared.contacts(circle.id).value().size());
      answers.push_back(shared.cast({{}, circle.position, circle.radius}).value() ? 1 : 0);
    }
    return answers;
  };
  std::vector<std::uint64_t> there;
  std::thread other([&] { there = survey(); });
  const std::vector<std::uint64_t> here = survey();
  other.join();
  EXPECT_EQ(here, there);
}

#ifdef __SSE2__

/// Sets flush-to-zero and denormals-are-zero for its lifetime, as audio and fast-math hosts do.
class FlushingDenormals {
 public:
  static constexpr unsigned bits = 0x8040;

  FlushingDenormals() { _mm_setcsr(saved_ | bits); }
  ~FlushingDenormals() { _mm_setcsr(saved_); }
  FlushingDenormals(const FlushingDenormals&) = delete;
  FlushingDenormals(FlushingDenormals&&) = delete;
  FlushingDenormals& operator=(const FlushingDenormals&) = delete;
  FlushingDenormals& operator=(FlushingDenormals&&) = delete;

 private:
  unsigned saved_ = _mm_getcsr();
};

/// A file of circles after drifting so slowly that each one's x is a denormal number.
World after_a_denormal_drift(int threads) {
  World world = make_world({.sleep = false, .threads = threads});
  for (int i = 0; i < crowd; ++i) {
    world.add({.position = {0, 3 * static_cast<float>(i)}, .velocity = {1e-37F, 0}}).value();
  }
  run(world, 3);
  return world;
}

TEST(HostFlushMode, NeitherReachesAStepNorIsChangedByOne) {
  const World plain = after_a_denormal_drift(1);
  ASSERT_EQ(std::fpclassify(oldest(plain).position.x), FP_SUBNORMAL);
  const std::uint64_t expected = plain.hash();

  const FlushingDenormals flushing;
  for (const int threads : {1, 2}) {
    EXPECT_EQ(after_a_denormal_drift(threads).hash(), expected) << threads << " threads";
    EXPECT_EQ(_mm_getcsr() & FlushingDenormals::bits, FlushingDenormals::bits);
  }
}

#endif

}  // namespace
}  // namespace cairn::test
