// A character that stands still on a body is a load like any other.
#include <cmath>
#include <string>
#include <tuple>

#include "world/helpers/figures.hpp"
#include "world/helpers/hero.hpp"

namespace cairn::test {
namespace {

/// It stands 2 off the middle of a deck that is 12 long, and so many times its own mass.
class MoverRiding : public testing::TestWithParam<std::tuple<Figure, float>> {
 protected:
  void board(bool sleep) {
    const auto [figure, masses] = GetParam();
    world = make_world({.gravity = {0, -40}, .sleep = sleep});
    mover = figure.add_to(world, {2, 1 + figure.half_height()});
    const float density = masses * rider().mass / 24;
    deck = world.add_body({.shape = Box{{-6, -1}, {6, 1}}, .density = density}).value();
  }

  /// In which the two displace a third of the deck.
  void add_pond() {
    const Field water{.drag = 3, .density = (rider().mass + body().mass) / 8};
    world.add_obstacle({.shape = Box{{-99, -9}, {99, -0.3F}}, .field = water}).value();
  }

  void add_seesaw() {
    world.add_obstacle({.shape = Box{{-99, -9}, {99, -2.5F}}}).value();
    world.add_joint({.a = deck}).value();
  }

  void stand(int steps) {
    for (int step = 0; step < steps; ++step) {
      steer(world, mover, {}).value();
      world.step();
    }
  }

  [[nodiscard]] Circle rider() const { return state(world, mover.circle); }
  [[nodiscard]] Body body() const { return world.body(deck).value(); }
  /// How far along the deck the character is.
  [[nodiscard]] float place() const {
    return dot(rider().position - body().position, {cosine(body().angle), sine(body().angle)});
  }

  World world = make_world({});
  Mover mover;
  BodyId deck;
};

INSTANTIATE_TEST_SUITE_P(Each, MoverRiding,
                         testing::Combine(testing::ValuesIn(figures), testing::Values(0.4F, 2.0F)),
                         [](const auto& named) {
                           return std::string(std::get<0>(named.param).name) +
                                  (std::get<1>(named.param) < 1 ? "_on_light" : "_on_heavy");
                         });

TEST_P(MoverRiding, SleepsOnARaftThatItTilts) {
  board(true);
  add_pond();
  stand(900);
  EXPECT_LT(body().angle, -0.02F);
  EXPECT_TRUE(world.at_rest());
}

TEST_P(MoverRiding, DoesNotDriveARaftThatIsAwake) {
  board(false);
  add_pond();
  stand(900);
  const Vec2 moored = body().position;
  stand(1800);
  EXPECT_THAT(body().position, is_near(moored, 0.005F));
}

TEST_P(MoverRiding, SleepsOnASeesawAndWalksOnWhenItIsSteered) {
  board(true);
  add_seesaw();
  stand(300);
  ASSERT_TRUE(world.at_rest());
  const float before = place();
  for (int step = 0; step < 15; ++step) {
    steer(world, mover, {.speed = 4}).value();
    world.step();
  }
  EXPECT_NEAR(place() - before, 1, 0.02F);
}

TEST_P(MoverRiding, DoesNotCreepDownASeesawThatIsAwake) {
  board(false);
  add_seesaw();
  stand(300);
  const float before = place();
  stand(1800);
  EXPECT_NEAR(place(), before, 0.005F);
}

TEST_P(MoverRiding, SharesTheMomentumOfACartThatIsPushed) {
  board(true);
  world.add_joint({.type = JointType::slider, .a = deck}).value();
  stand(60);
  world.push(deck, {3 * (rider().mass + body().mass), 0}).value();
  stand(120);
  EXPECT_NEAR(body().velocity.x, 3, 0.01F);
  EXPECT_NEAR(rider().velocity.x, 3, 0.01F);
}

TEST_P(MoverRiding, NeitherPumpsASwingNorFallsOffIt) {
  board(true);
  world.add_joint({.a = deck, .point = {-1, 20}}).value();
  const auto height = [&] {
    return (rider().mass * rider().position.y + body().mass * body().center.y) /
           (rider().mass + body().mass);
  };
  const float released = height();
  for (int step = 0; step < 1800; ++step) {
    stand(1);
    ASSERT_LT(height(), released + 0.01F) << step;
    ASSERT_NEAR(place(), 2, 0.5F) << step;
  }
}

}  // namespace
}  // namespace cairn::test
