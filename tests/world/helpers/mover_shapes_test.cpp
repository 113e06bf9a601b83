// What holds for a character of any shape: on stairs, tiles, platforms and bodies, and in a crush.
#include <cmath>

#include "world/helpers/figures.hpp"
#include "world/helpers/hero.hpp"

namespace cairn::test {
namespace {

/// Under a gravity of 40, at 60 steps a second.
class MoverShape : public testing::TestWithParam<Figure> {
 protected:
  void enter(Vec2 at, const std::vector<ObstacleOptions>& scenery) {
    world = make_world({.gravity = {0, -40}}, {}, scenery);
    mover = GetParam().add_to(world, at + Vec2{0, GetParam().half_height()});
  }

  void go(const Steering& steering, int steps = 1) {
    for (int step = 0; step < steps; ++step) {
      steer(world, mover, steering).value();
      world.step();
    }
  }

  /// With the middle of its underside at a place, and so many times the character's mass.
  BodyId add_crate(Vec2 at, Vec2 size, float masses, float friction = 0.4F) {
    return world
        .add_body({.position = at,
                   .shape = Box{{-size.x / 2, 0}, {size.x / 2, size.y}},
                   .density = masses * mass() / (size.x * size.y),
                   .material = Material{.friction = friction}})
        .value();
  }

  [[nodiscard]] Vec2 feet() const {
    return state(world, mover.circle).position - Vec2{0, GetParam().half_height()};
  }
  [[nodiscard]] float mass() const { return state(world, mover.circle).mass; }
  [[nodiscard]] bool grounded() const { return ground(world, mover).value().has_value(); }
  [[nodiscard]] Body body(BodyId id) const { return world.body(id).value(); }
  [[nodiscard]] ObstacleId obstacle(std::size_t index) const { return world.obstacles()[index].id; }

  World world = make_world({});
  Mover mover;
};

INSTANTIATE_TEST_SUITE_P(Each, MoverShape, testing::ValuesIn(figures),
                         testing::PrintToStringParamName());

/// Ten stairs that go up to the right from the origin, and a landing.
std::vector<ObstacleOptions> stairs(float rise, float tread) {
  std::vector<ObstacleOptions> flight{slab};
  for (int stair = 0; stair < 10; ++stair) {
    const auto count = static_cast<float>(stair);
    flight.push_back({.shape = Box{{count * tread, count * rise}, {99, (count + 1) * rise}}});
  }
  return flight;
}

TEST_P(MoverShape, CrossesAFloorOfTilesAndSlidesDownAWallOfThem) {
  std::vector<ObstacleOptions> scenery = tiles(0);
  for (int tile = 0; tile < 12; ++tile) {
    const auto bottom = static_cast<float>(tile);
    scenery.push_back({.shape = Box{{40, bottom}, {41, bottom + 1}}});
  }
  enter({-50, 0}, scenery);
  for (int step = 1; step <= 420; ++step) {
    go({.speed = 12});
    ASSERT_THAT(feet(), is_near({-50 + 0.2F * static_cast<float>(step), 0}, 0.005F));
    ASSERT_TRUE(grounded() && world.events().impacts.empty());
  }
  go({.speed = 12}, 60);
  for (int step = 1; step < 60; ++step) {
    go({.speed = 12, .jump = step == 1 ? std::optional(20.0F) : std::nullopt});
    const float time = static_cast<float>(step) / 60;
    ASSERT_THAT(feet(), is_near({40 - GetParam().half_width(), 20 * time * (1 - time)}, 0.01F));
  }
}

TEST_P(MoverShape, GoesUpAndDownStairsWithoutLeavingTheGround) {
  for (const float speed : {2.0F, 9.0F, 25.0F}) {
    enter({-3, 0}, stairs(0.6F, 0.8F));
    mover.step_height = 0.6F;
    for (const float side : {1.0F, -1.0F}) {
      // It takes no longer than it would along the treads and up the risers.
      const int steps = static_cast<int>(60 * (14 + 6) / speed);
      for (int step = 0; step < steps && (feet().x - 4) * side < 7; ++step) {
        go({.speed = speed * side});
        ASSERT_TRUE(grounded()) << feet() << " at speed " << speed * side;
        ASSERT_LT(length(state(world, mover.circle).velocity), 1.5F * speed);
      }
      EXPECT_NEAR(feet().y, side > 0 ? 6 : 0, 0.005F) << speed;
    }
  }
}

TEST_P(MoverShape, StandsStillAndSleepsHalfwayUpTheStairs) {
  enter({-3, 0}, stairs(0.6F, 0.5F));
  mover.step_height = 0.6F;
  while (feet().y < 3) go({.speed = 5});
  go({}, 2);
  const Vec2 place = feet();
  go({}, 120);
  EXPECT_EQ(feet(), place);
  EXPECT_TRUE(grounded() && world.at_rest());
}

TEST_P(MoverShape, StopsAtAStairThatIsTooHighOrHasNoHeadroom) {
  const ObstacleOptions roof{.shape = Box{{-9, 2 * GetParam().half_height() + 0.4F}, {9, 9}}};
  for (const bool is_roofed : {false, true}) {
    enter({-3, 0}, {slab, {.shape = Box{{0, 0}, {9, is_roofed ? 0.5F : 0.62F}}}});
    if (is_roofed) world.add_obstacle(roof).value();
    mover.step_height = 0.6F;
    go({.speed = 9}, 120);
    // A round foot goes up the edge of the lower one until its head meets the roof.
    EXPECT_LT(feet().y, is_roofed ? 0.4F : 0.005F);
    EXPECT_LT(feet().x, -0.3F);
  }
}

TEST_P(MoverShape, StepHeightIsNoWayUpASteepSlope) {
  for (const float angle : {0.85F, 1.1F, 1.5F}) {
    enter({-9, 0}, {slab, slope(angle)});
    mover.step_height = 1.5F;
    go({.speed = 15}, 120);
    EXPECT_NEAR(feet().y, 0, 0.005F) << angle;
  }
}

TEST_P(MoverShape, FallsFreelyFromALedgeThatIsHigherThanAStair) {
  enter({-3, 0}, {{.shape = Box{{-9, -9}, {0, 0}}}, {.shape = Box{{0, -9}, {99, -3}}}});
  mover.step_height = 0.6F;
  int steps_aloft = 0;
  for (int step = 0; step < 90; ++step) {
    go({.speed = 12});
    steps_aloft += grounded() ? 0 : 1;
  }
  EXPECT_NEAR(steps_aloft, 60 * std::sqrt(2 * 3 / 40.0), 2);
}

TEST_P(MoverShape, JumpsUpThroughOneWayTilesAndDropsBackOneRowAtATime) {
  std::vector<ObstacleOptions> scenery = tiles(4, Vec2{0, 1});
  scenery.push_back({.shape = Segment{{-60, 2.5F}, {60, 2.5F}}, .one_way = Vec2{0, 1}});
  scenery.push_back(slab);
  for (const float speed : {0.0F, 1.0F, 14.0F}) {
    enter({-30, 0}, scenery);
    mover.step_height = 0.6F;
    for (const auto& [jump, height] : {std::pair(2.4F, 0.0F), {4.1F, 4}}) {
      go({.speed = speed, .jump = std::sqrt(80 * jump)});
      go({.speed = speed}, 59);
      EXPECT_NEAR(feet().y, height, 0.005F) << speed;
    }
    for (const float height : {2.5F, 0.0F, 0.0F}) {
      go({.speed = speed, .drop = true});
      go({.speed = speed}, 39);
      EXPECT_NEAR(feet().y, height, 0.005F) << speed;
      EXPECT_TRUE(grounded());
    }
    EXPECT_NEAR(feet().x, -30 + speed * 4, 0.01F);
  }
}

TEST_P(MoverShape, RidesADeckThatSwingsAndTilts) {
  enter({2, 0}, {{.shape = Box{{-9, -1}, {9, 0}}, .pivot = Vec2{}}});
  for (int step = 1; step <= 754; ++step) {  // 4π seconds
    const float time = static_cast<float>(step) / 60;
    world.move_to(obstacle(0), {9 * sine(2 * time), 6 * sine(4 * time)}, 0.4F * sine(time)).value();
    go({});
    ASSERT_TRUE(grounded()) << step;
  }
  EXPECT_THAT(feet(), is_near(where(world.obstacles()[0], {2, 0}), 0.05F));
}

TEST_P(MoverShape, RidesALightPlatformThatAMotorDrives) {
  for (const Vec2 axis : {Vec2{1, 0}, Vec2{0, 1}, Vec2{0.6F, 0.8F}}) {
    enter({1, 0.5F}, {});
    const BodyId deck = add_crate({}, {6, 0.5F}, 0.3F);
    const JointId rail =
        world.add_joint({.type = JointType::slider, .a = deck, .point = {}, .axis = axis}).value();
    for (int step = 0; step < 600; ++step) {
      world.set_motor(rail, Motor{.speed = 6 * sine(static_cast<float>(step) / 30)}).value();
      go({});
      ASSERT_TRUE(grounded()) << step;
      // It learns of a change of speed one step late, which comes to 6 / 60 at most.
      ASSERT_THAT(feet() - body(deck).position, is_near({1, 0.5F}, 0.11F)) << step;
    }
  }
}

TEST_P(MoverShape, CannotDriveARaftByWalkingIntoItsSide) {
  enter({0, 1}, {{.shape = slab.shape, .material = slippery}});
  const BodyId raft = add_crate({}, {8, 1}, 2);
  world.add_part(raft, {.shape = Box{{3, 1}, {4, 4}}}).value();
  go({.speed = 6, .acceleration = 60}, 300);
  EXPECT_NEAR(body(raft).position.x, 0, 0.1F);
  EXPECT_NEAR(feet().x - body(raft).position.x, 3 - GetParam().half_width(), 0.02F);
}

TEST_P(MoverShape, NeitherShootsALightPlankFromUnderItNorIsFlungByOne) {
  enter({0, 0.3F}, {slab});
  const BodyId plank = add_crate({}, {4, 0.3F}, 0.02F);
  add_crate({3.5F, 0}, {2, 4}, 50);
  go({.speed = 8}, 60);
  EXPECT_NEAR(body(plank).position.x, 0, 0.05F);

  world.set_velocity(plank, {-200, 0}).value();
  for (int step = 0; step < 60; ++step) {
    go({});
    // It takes on at most 2% of that, and a step of gravity.
    ASSERT_GT(state(world, mover.circle).velocity.x, -4.7F) << step;
  }
  EXPECT_NEAR(state(world, mover.circle).velocity.x, 0, 0.01F);
}

TEST_P(MoverShape, WalksOntoARowOfCratesAndOffAgain) {
  enter({-4, 0}, {slab});
  mover.step_height = 0.6F;
  std::vector<BodyId> crates;
  for (int i = 0; i < 5; ++i) {
    crates.push_back(add_crate({2 * static_cast<float>(i), 0}, {2, 0.5F}, 0.5F));
  }
  float highest = 0;
  for (int step = 0; step < 180; ++step) {
    go({.speed = 6, .acceleration = 360});
    ASSERT_TRUE(grounded()) << feet();
    highest = std::max(highest, feet().y);
  }
  EXPECT_NEAR(highest, 0.5F, 0.03F);
  EXPECT_THAT(feet(), is_near({14.2F, 0}, 0.3F));
  EXPECT_THAT(body(crates.front()).position, is_near({0, 0}, 0.05F));
  EXPECT_THAT(body(crates.back()).position, is_near({8, 0}, 0.05F));
}

TEST_P(MoverShape, PushesWhatItsStrengthCanSlideAndNothingMore) {
  // Friction holds a crate of 5 masses with 0.4 × 40 × 5 = 80 masses of force.
  for (const float strength : {70.0F, 90.0F}) {
    enter({-3 - GetParam().half_width(), 0}, {slab});
    const BodyId crate = add_crate({}, {6, 3}, 5);
    mover.strength = strength * mass();
    go({.speed = 9}, 120);
    // The two gain (90 - 80) / 6 in each second.
    EXPECT_NEAR(body(crate).position.x, strength > 80 ? 10.0F / 6 * 2 : 0,
                strength > 80 ? 0.3F : 0.02F);
    EXPECT_NEAR(feet().y, 0, 0.005F);
  }
}

TEST_P(MoverShape, PushesACrateNoFasterThanItWalksAndNotThroughAWall) {
  for (const float masses : {0.02F, 1.0F, 4.0F}) {
    enter({-5, 0}, {slab, {.shape = Segment{{12, 0}, {12, 9}}}});
    const BodyId crate = add_crate({}, {3, 2}, masses);
    for (int step = 0; step < 240; ++step) {
      go({.speed = 8});
      ASSERT_LT(length(body(crate).velocity), 8.1F) << masses;
      ASSERT_FALSE(crushed(world, mover).value());
    }
    EXPECT_THAT(body(crate).position, is_near({10.5F, 0}, 0.05F)) << masses;
    EXPECT_THAT(feet(), is_near({9 - GetParam().half_width(), 0}, 0.1F)) << masses;
  }
}

TEST_P(MoverShape, NeitherPushesNorStandsOnWhatThePairRuleLetsPass) {
  enter({}, {slab});
  world.set_pair_rule([](const Circle&, const Circle&) { return PairOutcome{PairAction::pass}; })
      .value();
  world.add({.position = {1.5F, 1}, .density = 50}).value();
  add_crate({4, 0}, {2, 2}, 50);
  go({}, 1);
  for (int step = 1; step <= 90; ++step) {
    go({.speed = 12, .acceleration = 6});
    ASSERT_NEAR(state(world, mover.circle).velocity.x, 0.1F * static_cast<float>(step), 0.11F);
    ASSERT_NEAR(feet().y, 0, 0.005F);
  }
}

TEST_P(MoverShape, IsCrushedOnceAPressLeavesItNoRoom) {
  const float height = 2 * GetParam().half_height();
  for (const float speed : {1.0F, 12.0F, 240.0F}) {
    enter({}, {slab, {.shape = Box{{-9, 4}, {9, 9}}, .velocity = {0, -speed}}});
    for (float room = 4 - speed / 60; room > height; room -= speed / 60) {
      go({});
      ASSERT_FALSE(crushed(world, mover).value());
    }
    go({}, 1 + static_cast<int>(std::ceil(60 * 0.12F / speed)));
    const Crush crush = crushed(world, mover).value().value_or(Crush{});
    EXPECT_EQ(crush.other, Party(obstacle(1))) << speed;
    EXPECT_GT(crush.depth, 0.1F);
  }
}

TEST_P(MoverShape, IsShovedByAMovingWallAndCrushedOnlyAgainstAnother) {
  enter({}, {slab,
             {.shape = Box{{-9, 0}, {-2, 9}}, .velocity = {6, 0}},
             {.shape = Box{{9, 0}, {12, 9}}}});
  for (int step = 1; step <= 105; ++step) {
    go({.speed = -5});
    const float lacking = 2 * GetParam().half_width() - (11 - 0.1F * static_cast<float>(step));
    if (lacking < 0.05F || lacking > 0.15F) {
      ASSERT_EQ(crushed(world, mover).value().has_value(), lacking > 0.1F) << step;
    }
  }
}

TEST_P(MoverShape, IsNotCrushedByALoadThatItBears) {
  enter({}, {slab});
  add_crate({0, 5}, {1, 1}, 100);
  for (int step = 0; step < 120; ++step) {
    go({});
    ASSERT_FALSE(crushed(world, mover).value());
  }
}

TEST_P(MoverShape, WithYDownItDoesTheMirrorImage) {
  const auto play = [](float y, float gravity) {
    World level = make_world({.gravity = {0, -gravity * y}, .y_down = y < 0});
    Chain floor{{{-9, 0}, {3, 0}, {3, 0.5F * y}, {6, 0.5F * y}, {12, 3 * y}, {50, -9 * y}}};
    level.add_obstacle({.shape = floor}).value();
    Mover hero = GetParam().add_to(level, {0, GetParam().half_height() * y});
    hero.step_height = 0.6F;
    for (int step = 0; step < 150; ++step) {
      steer(level, hero, {.speed = 8, .jump = step == 130 ? std::optional(20.0F) : std::nullopt})
          .value();
      level.step();
    }
    const Vec2 place = state(level, hero.circle).position;
    return Vec2{place.x, place.y * y};
  };
  for (const float gravity : {40.0F, 0.0F}) {
    EXPECT_GT(play(1, gravity).x, 18);
    EXPECT_THAT(play(-1, gravity), is_near(play(1, gravity), 0.001F));
  }
}

TEST_P(MoverShape, ClimbsStairsInAnyUnit) {
  for (const float unit : {0.001F, 1000.0F}) {
    world = make_world({.gravity = {0, -40 * unit}, .bounds = Bounds{{}, Vec2{20, 20} * unit}}, {},
                       {{.shape = Box{Vec2{8, 0} * unit, Vec2{20, 0.6F} * unit}}});
    const Figure figure{"", GetParam().half * unit, GetParam().radius * unit};
    mover = figure.add_to(world, Vec2{2, 2} * unit);
    mover.step_height = 0.6F * unit;
    go({.speed = 12 * unit}, 120);
    EXPECT_THAT(state(world, mover.circle).position / unit,
                is_near({20 - GetParam().half_width(), 0.6F + GetParam().half_height()}, 0.005F));
  }
}

TEST(MoverBody, BoxIsOnTheGroundForAsLongAsTheEdgeOfACrateBearsIt) {
  World world = make_world({.gravity = {0, -40}}, {}, {slab});
  world.add_body({.shape = Box{{-6, 0}, {0, 2}}}).value();
  Mover mover = add_mover(world, {.position = {-0.002F, 2}, .shape = Box{{0, 0}, {2, 3}}}).value();
  for (int step = 0; step < 400; ++step) {
    steer(world, mover, {.speed = 0.0005F}).value();
    world.add_force(mover.circle, {0, -2000}).value();
    world.step();
    if (world.body(mover.circle).value().position.y < 1.98F) break;
    ASSERT_TRUE(ground(world, mover).value()) << step;
  }
}

TEST(MoverBody, OfSeveralPartsIsSmoothAndMayHaveItsOriginAtItsFeet) {
  World world = make_world({.gravity = {0, -40}}, {}, stairs(0.5F, 1));
  Mover mover =
      add_mover(world, {.position = {-4, 3},
                        .parts = {{.shape = Box{{-0.5F, 0}, {0.5F, 2}}, .material = elastic},
                                  {.shape = Disc{{0, 2.5F}, 0.7F}}}})
          .value();
  mover.step_height = 0.5F;
  for (int step = 0; step < 240; ++step) {
    steer(world, mover, {.speed = 5}).value();
    world.step();
  }
  EXPECT_THAT(world.body(mover.circle).value().position, is_near({16, 5}, 0.01F));
}

}  // namespace
}  // namespace cairn::test
