// A character among the world's other features.
#include <limits>

#include "world/helpers/hero.hpp"

namespace cairn::test {
namespace {

TEST(MoverWorld, PushesABallAheadOfItAtItsOwnSpeed) {
  Hero hero({0, 1}, {slab}, {{.position = {3, 1}}});
  hero.go({.speed = 6, .acceleration = 60}, 300);
  EXPECT_NEAR(oldest(hero.world).velocity.x, 6, 0.3F);
  EXPECT_THAT(oldest(hero.world).position - hero.position(), is_near({2, 0}, 0.05F));
}

TEST(MoverWorld, StandsOnABallAndOnAPile) {
  const Material rough{.friction = 1, .rolling_resistance = 0.3F};
  Hero on_one({0.8F, 7}, {slab}, {{.position = {0, 2}, .radius = 2, .material = rough}});
  Hero on_two({0.2F, 7}, {slab},
              {{.position = {-2, 2}, .radius = 2, .material = rough},
               {.position = {2, 2}, .radius = 2, .material = rough}});
  for (Hero* hero : {&on_one, &on_two}) {
    hero->go({}, 120);
    const Vec2 place = hero->position();
    hero->go({}, 600);
    EXPECT_GT(place.y, 4);
    EXPECT_THAT(hero->position(), is_near(place, 0.05F));
    EXPECT_TRUE(hero->grounded());
  }
}

TEST(MoverWorld, WeighsOnARopeBridgeAndKeepsItsFootingThere) {
  Hero hero({10, 1.5F}, {});
  LinkEnd last = Vec2{0, 0};
  for (int plank = 1; plank < 20; ++plank) {
    const Vec2 place{static_cast<float>(plank), 0};
    const CircleId id = hero.world.add({.position = place, .radius = 0.5F, .drag = 1}).value();
    hero.world.add_link({.a = id, .b = last, .length = 1.02F}).value();
    last = id;
  }
  hero.world.add_link({.a = std::get<CircleId>(last), .b = Vec2{20, 0}, .length = 1.02F}).value();
  hero.go({}, 600);
  const Circle middle = hero.world.circles()[10];
  // Alone, the bridge would sag by √(3 × 20 × 0.4 / 8) = 1.73, and drawn into a V by 2.01.
  EXPECT_THAT(-middle.position.y, testing::AllOf(testing::Gt(1.78F), testing::Lt(2.01F)));
  for (int step = 0; step < 600; ++step) {
    hero.go({.speed = step % 200 < 50 || step % 200 >= 150 ? 6.0F : -6.0F});
    ASSERT_TRUE(hero.grounded()) << step;
  }
}

TEST(MoverWorld, PushThrowsItOffTheGround) {
  Hero hero({0, 1}, {slab});
  hero.go({}, 60);
  hero.world.push(hero.mover.circle, Vec2{5, 20} * state(hero.world, hero.mover.circle).mass)
      .value();
  EXPECT_FALSE(hero.grounded());
  EXPECT_NEAR(hero.peak({.acceleration = 0}, 90), 6, 0.005F);
  EXPECT_NEAR(hero.position().x, 7.5F, 0.005F);
}

TEST(MoverWorld, ForgetsThePlatformThatItRodeWhenItIsPutElsewhere) {
  Hero hero({0, 11}, {slab, {.shape = Box{{-3, 9}, {3, 10}}, .velocity = {8, 0}}});
  hero.go({}, 60);
  hero.world.set_position(hero.mover.circle, {-20, 6}).value();
  hero.world.set_velocity(hero.mover.circle, {}).value();
  hero.go({.acceleration = 50}, 60);
  EXPECT_THAT(hero.position(), is_near({-20, 1}, 0.005F));
}

TEST(MoverWorld, IsSeenBySensors) {
  Hero hero({0, 1}, {slab, {.shape = Disc{{5, 1}, 0.5F}, .sensor = true}});
  std::size_t entries = 0;
  for (int step = 0; step < 60; ++step) {
    hero.go({.speed = 10});
    entries += hero.world.events().entered.size();
  }
  EXPECT_EQ(entries, 1U);
  EXPECT_NEAR(hero.position().x, 10, 0.005F);
}

TEST(MoverWorld, FallsThroughWhatEitherFilterRulesOut) {
  Hero hero({0, 7}, {slab,
                     {.shape = Box{{-9, 5}, {9, 6}}, .filter = {.mask = 2}},
                     {.shape = Box{{-9, 2}, {9, 3}}, .filter = {.layers = 4}}});
  hero.world.set_filter(hero.mover.circle, {.mask = 1}).value();
  hero.go({}, 60);
  EXPECT_NEAR(hero.position().y, 1, 0.005F);
}

TEST(MoverWorld, UpIsAgainstGravityAndWallsAreGroundInAnyUnit) {
  for (const float unit : {0.001F, 1000.0F}) {
    World world =
        make_world({.gravity = {40 * unit, 0}, .bounds = Bounds{{}, Vec2{20, 20} * unit}});
    Mover mover = add_mover(world, {.position = Vec2{10, 2} * unit, .radius = unit}).value();
    for (int step = 0; step < 120; ++step) {
      steer(world, mover, {.speed = 5 * unit}).value();
      world.step();
    }
    EXPECT_THAT(oldest(world).position / unit, is_near({19, 12}, 0.005F));
    EXPECT_EQ(ground(world, mover).value().value_or(Ground{}).other, Party(Side::right));
  }
}

TEST(MoverWorld, CopyOfTheMoverAndASnapshotRollBackExactly) {
  Hero hero({0, 3}, {slab, {.shape = Box{{-6, 1}, {6, 2}}, .velocity = {2, 0}, .spin = 0.1F}},
            {{.position = {9, 1}}, {.position = {-9, 1}}});
  const auto play = [&] {
    const std::uint64_t step = hero.world.step_count();
    hero.go({.speed = 9 * sine(static_cast<float>(step) / 20),
             .acceleration = 50,
             .jump = step % 70 == 40 ? std::optional(18.0F) : std::nullopt});
  };
  for (int cut = 0; cut < 30; ++cut) {
    Snapshot snapshot;
    hero.world.save(snapshot).value();
    const Mover saved = hero.mover;
    for (int step = 0; step < 13; ++step) play();
    const std::pair outcome(hero.world.hash(), hero.mover);
    hero.world.restore(snapshot).value();
    hero.mover = saved;
    for (int step = 0; step < 13; ++step) play();
    ASSERT_EQ(std::pair(hero.world.hash(), hero.mover), outcome);
  }
}

TEST(MoverWorld, AForceThatItsSupportCannotTakeChangesNothing) {
  const Material rough{.friction = 1, .rolling_resistance = 0.3F};
  Hero hero({0.8F, 7}, {slab}, {{.position = {0, 2}, .radius = 2, .material = rough}});
  hero.go({}, 120);
  const Circle ball = oldest(hero.world);
  ASSERT_TRUE(hero.world.set_gravity({0, -1e11F}).ok());
  ASSERT_TRUE(hero.world.add_force(ball.id, {0.9999e12F * ball.mass, 0}).ok());
  const std::pair before(hero.world.hash(), hero.mover);
  const Status status = steer(hero.world, hero.mover, {.speed = 5});
  ASSERT_FALSE(status.ok());
  EXPECT_EQ(status.error().field, "mover");
  EXPECT_EQ(std::pair(hero.world.hash(), hero.mover), before);
}

TEST(MoverWorld, RefusalsNameTheirCauseAndChangeNothing) {
  Hero hero({0, 1}, {slab});
  hero.go({.speed = 5}, 5);
  const std::pair before(hero.world.hash(), hero.mover);
  const auto refused = [&](Mover mover, const Steering& steering) {
    return steer(hero.world, mover, steering).error().field;
  };
  constexpr float nan = std::numeric_limits<float>::quiet_NaN();
  EXPECT_EQ(refused(hero.mover, {.speed = nan}), "speed");
  EXPECT_EQ(refused(hero.mover, {.acceleration = -1}), "acceleration");
  EXPECT_EQ(refused(hero.mover, {.jump = -1}), "jump");
  EXPECT_EQ(refused({.circle = hero.mover.circle, .slope_limit = 45}, {}), "slope_limit");
  EXPECT_EQ(refused({.circle = hero.mover.circle, .gravity_scale = -1}, {}), "gravity_scale");
  EXPECT_EQ(refused({.circle = hero.mover.circle, .step_height = -1}, {}), "step_height");
  EXPECT_EQ(refused({.circle = hero.mover.circle, .strength = nan}, {}), "strength");
  EXPECT_EQ(crushed(hero.world, {}).error().code, ErrorCode::stale_handle);
  EXPECT_FALSE(add_mover(hero.world, {.shape = Segment{{0, 0}, {0, 1}}}).ok());
  EXPECT_EQ(ground(hero.world, {}).error().code, ErrorCode::stale_handle);
  EXPECT_EQ(add_mover(hero.world, {.radius = 0}).error().code, ErrorCode::not_positive);
  EXPECT_EQ(std::pair(hero.world.hash(), hero.mover), before);
}

}  // namespace
}  // namespace cairn::test
