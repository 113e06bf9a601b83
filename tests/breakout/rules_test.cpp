#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "breakout/match.hpp"
#include "breakout/sounds.hpp"
#include "invariants.hpp"

namespace cairn::games::breakout {
namespace {

using enum Happening::Type;

constexpr float middle = field.max.x / 2;
constexpr float speed = 120;

Level level_of(std::vector<Brick> bricks) { return {"Test", speed, std::move(bricks)}; }

float degrees_from_up(Vec2 v) { return std::atan2(v.x, v.y) * 180 / std::numbers::pi_v<float>; }

// ---- One court

struct BreakoutCourt : testing::Test {
  void lay(std::vector<Brick> bricks) { court = Court(level_of(std::move(bricks)), middle, 1); }

  void step() {
    court.step(paddle_x, happenings);
    EXPECT_TRUE(balls_are_in_order(court));
  }

  /// Steps until something of this type happens.
  Happening until(Happening::Type type, int limit = 600) {
    for (int steps = 0; steps < limit && !HasFailure(); ++steps) {
      happenings.clear();
      step();
      const auto found = std::ranges::find(happenings, type, &Happening::type);
      if (found != happenings.end()) return *found;
    }
    ADD_FAILURE() << "it did not happen";
    return {};
  }

  /// Sends a ball at a cell from just below it.
  CircleId shoot_at(const Box& box) { return court.add_ball(center(box) - Vec2{0, 9}, {0, 1}); }

  /// Lets a ball fall onto the paddle at an offset, and returns its velocity off it.
  Vec2 return_from(float offset, Vec2 heading = {0.6F, -0.8F}) {
    const CircleId ball = court.add_ball(court.seat(offset) - heading * 5, heading);
    until(launch);
    return velocity(ball);
  }

  void catch_prize(Prize prize) {
    lay({{.box = cell(6, 19), .prize = prize}});
    shoot_at(cell(6, 19));
    EXPECT_EQ(until(pickup).points, 50);
  }

  [[nodiscard]] Vec2 velocity(CircleId ball) const {
    return court.world().circle(ball).value().velocity;
  }

  Court court{level_of({}), middle, 1};
  float paddle_x = middle;
  Happenings happenings;
};

TEST_F(BreakoutCourt, SidesAndTopMirrorABallAtFullStrength) {
  for (const float side : {-1.0F, 1.0F}) {
    const CircleId ball = court.add_ball({middle + side * 80, 200}, {side * 0.6F, 0.8F});
    until(bounce);
    EXPECT_LT(length(velocity(ball) - Vec2{-side * 0.6F, 0.8F} * speed), 0.01F);
    until(bounce);
    EXPECT_LT(length(velocity(ball) - Vec2{-side * 0.6F, -0.8F} * speed), 0.01F);
    court.end_rally();
  }
}

TEST_F(BreakoutCourt, ABallThatMissesThePaddleLeavesByTheFloor) {
  court.add_ball({20, 30}, {0, -1});
  for (int steps = 0; steps < 20; ++steps) step();
  EXPECT_TRUE(court.balls().empty());
  EXPECT_TRUE(happenings.empty());
}

TEST_F(BreakoutCourt, TheHitPointAloneSetsTheAngleOffThePaddle) {
  for (const float offset : {-0.7F, -0.25F, 0.25F, 0.7F}) {
    for (const Vec2 heading : {Vec2{0.6F, -0.8F}, Vec2{-0.8F, -0.6F}}) {
      EXPECT_NEAR(degrees_from_up(return_from(offset, heading)), 60 * offset, 0.3);
      court.end_rally();
    }
  }
}

TEST_F(BreakoutCourt, ABallOffThePaddlesCentreDoesNotGoStraightUp) {
  EXPECT_NEAR(std::abs(degrees_from_up(return_from(0))), 4, 0.1);
}

TEST_F(BreakoutCourt, ABallThatACornerSendsFlatIsSteepened) {
  // A ball that rises into a corner at 45° would leave it level.
  lay({{.box = cell(6, 10), .strength = 0}});
  const Vec2 touching = cell(6, 10).min - Vec2{1, 1} * (ball_radius / std::sqrt(2.0F));
  const Vec2 heading = lively_heading({0, 1});
  const CircleId ball = court.add_ball(touching - heading * 9, heading);
  until(bounce);
  EXPECT_LT(velocity(ball).x, 0);
  EXPECT_NEAR(std::abs(velocity(ball).y), least_climb * speed, 0.01);
}

TEST_F(BreakoutCourt, ABallInALoopAmongStonesGetsOut) {
  // A room of 168 by 21 for the ball's centre, in which this path is closed and misses the door.
  const float floor = field.max.y - 21 - 2 * ball_radius;
  const float wall = 168 + 2 * ball_radius;
  lay({{.box = {{0, floor - 7}, {35, floor}}, .strength = 0},
       {.box = {{55, floor - 7}, {field.max.x, floor}}, .strength = 0},
       {.box = {{wall, floor}, field.max}, .strength = 0}});
  const CircleId ball = court.add_ball({ball_radius + 26, floor + ball_radius + 5}, {1, 1});
  for (int steps = 0; steps < 60 * 60 && court.world().contains(ball); ++steps) step();
  EXPECT_FALSE(court.world().contains(ball));
}

TEST_F(BreakoutCourt, SpeedRisesAtEveryEighthReturnFourTimesAndFallsBackWithTheRally) {
  for (int returns = 1; returns <= 41; ++returns) {
    const int speed_ups = std::min(returns / 8, 4);
    EXPECT_NEAR(length(return_from(0.1F)), speed + 10.0F * static_cast<float>(speed_ups), 0.01);
  }
  court.end_rally();
  EXPECT_EQ(court.speed(), speed);
}

TEST_F(BreakoutCourt, ABrickBreaksAtAsManyHitsAsItsStrength) {
  for (const int strength : {1, 2, 3}) {
    lay({{.box = cell(6, 10), .strength = strength}});
    for (int hit = 1; hit <= strength; ++hit) {
      EXPECT_FALSE(court.is_cleared());
      const CircleId ball = shoot_at(cell(6, 10));
      EXPECT_EQ(until(hit < strength ? crack : smash, 5).points, 10);
      EXPECT_LT(velocity(ball).y, 0);
    }
    EXPECT_TRUE(court.is_cleared());
  }
}

TEST_F(BreakoutCourt, AStoneNeverBreaksAndNeedNot) {
  lay({{.box = cell(6, 10), .strength = 0}});
  for (int hit = 0; hit < 5; ++hit) {
    shoot_at(cell(6, 10));
    EXPECT_EQ(until(bounce, 5).points, 0);
  }
  EXPECT_EQ(court.bricks().size(), 1U);
  EXPECT_TRUE(court.is_cleared());
}

TEST_F(BreakoutCourt, TwoBallsThatHitABrickInOneStepBreakItOnce) {
  lay({{.box = cell(6, 10)}});
  shoot_at(cell(6, 10));
  shoot_at(cell(6, 10));
  until(smash);
  EXPECT_EQ(std::ranges::count(happenings, smash, &Happening::type), 1);
}

TEST_F(BreakoutCourt, AStreakRaisesThePointsAndTheNoteUntilTheNextReturn) {
  std::vector<Brick> row;
  for (int column = 0; column < 7; ++column) row.push_back({.box = cell(column, 0)});
  lay(row);
  float last_note = 0;
  auto brick = row.begin();
  for (const int points : {10, 20, 30, 40, 50, 50}) {
    shoot_at((brick++)->box);
    const Happening smashed = until(smash);
    EXPECT_EQ(smashed.points, points);
    kit::Sounds sounds;
    play(smashed, sounds);
    EXPECT_GT(sounds.at(0).frequency, last_note);
    last_note = sounds.at(0).frequency;
  }
  return_from(0);
  shoot_at(brick->box);
  EXPECT_EQ(until(smash).points, 10);
}

TEST_F(BreakoutCourt, MultiBallSendsTwoMoreUpFromThePaddle) {
  catch_prize(Prize::multi_ball);
  EXPECT_TRUE(court.pickups().empty());
  const std::vector<Circle> balls = court.balls();
  ASSERT_EQ(balls.size(), 3U);
  EXPECT_NEAR(degrees_from_up(balls[1].velocity), -24, 0.2);
  EXPECT_NEAR(degrees_from_up(balls[2].velocity), 24, 0.2);
}

TEST_F(BreakoutCourt, AWidePaddleReachesFurtherForFifteenSeconds) {
  catch_prize(Prize::wide_paddle);
  court.end_rally();
  for (int steps = 0; steps < 14 * 60; ++steps) step();
  EXPECT_EQ(court.paddle().half_width(), 25);
  EXPECT_GT(return_from(0.8F).y, 0);
  for (int steps = 0; steps < 70; ++steps) step();
  EXPECT_EQ(court.paddle().half_width(), 16);
}

TEST_F(BreakoutCourt, APickupFallsThroughBricksAndIsLostIfMissed) {
  lay({{.box = cell(1, 5), .prize = Prize::multi_ball}, {.box = cell(1, 12), .strength = 0}});
  shoot_at(cell(1, 5));
  until(smash);
  for (int steps = 0; steps < 3 * 60; ++steps) step();
  EXPECT_NEAR(court.pickups().at(0).position.y, center(cell(1, 5)).y - 3 * pickup_speed, 0.1);
  for (int steps = 0; steps < 60; ++steps) step();
  EXPECT_TRUE(court.pickups().empty());
  EXPECT_EQ(std::ranges::count(happenings, pickup, &Happening::type), 0);
}

TEST_F(BreakoutCourt, ABallBetweenASlammedPaddleAndAWallIsReturnedOrLostAtItsOwnSpeed) {
  for (const float slam : {-1e30F, 1e30F}) {
    for (int height = 0; height < 40; ++height) {
      for (const float from_wall : {ball_radius, 3.0F, 6.0F, 20.0F, 90.0F}) {
        lay({{.box = cell(0, 19)}, {.box = cell(12, 19)}});
        paddle_x = -slam;
        step();
        const Vec2 start{slam < 0 ? from_wall : field.max.x - from_wall,
                         11 + static_cast<float>(height) / 4};
        const CircleId ball = court.add_ball(start, {0.6F, -0.8F});
        paddle_x = slam;
        step();
        ASSERT_LT(std::abs(court.balls().at(0).position.y - start.y), 5);
        for (int steps = 0; steps < 20; ++steps) step();

        ASSERT_EQ(court.bricks().size(), 2U);
        const bool stays_above_the_paddles_axis = start.y - 0.8F * speed / hz > Paddle::y + 0.5F;
        if (!stays_above_the_paddles_axis && !court.world().contains(ball)) continue;
        ASSERT_GT(court.balls().at(0).position.y, Paddle::seat + 15);
      }
    }
  }
}

// ---- A match

struct BreakoutMatch : testing::Test {
  /// A ceiling that the first serve breaks, and a brick that no ball can reach.
  static Level easy() { return level_of({{.box = {{0, 60}, {field.max.x, 67}}}}); }
  static Level endless() { return level_of({{.box = cell(0, -3)}}); }

  void step(kit::Controls controls = {}, int steps = 1) {
    for (; steps > 0; --steps) {
      input.advance(controls);
      match.step(input);
    }
  }

  void step_until(Phase phase, kit::Controls controls = {}) {
    for (int steps = 0; steps < 2000 && match.phase() != phase; ++steps) step(controls);
    ASSERT_EQ(match.phase(), phase);
  }

  void serve() { step(kit::Controls{}.hold(Action::serve)); }

  /// Keeps the paddle on the other side of the field from the ball.
  void miss() {
    for (int steps = 0; steps < 2000 && match.phase() == Phase::rally; ++steps) {
      const float ball = match.court().balls().at(0).position.x;
      const float shun = ball < middle ? 1000.0F : -1000.0F;
      step({.pointer = {shun, 0}});
    }
  }

  [[nodiscard]] float paddle_x() const { return match.court().paddle().x(); }

  Match match{{endless()}, 1};
  kit::Input input;
};

TEST_F(BreakoutMatch, TheBallWaitsOnThePaddleAndIsServedFromWhereItHasRolled) {
  step({.pointer = {50, 0}}, 100);
  EXPECT_EQ(match.phase(), Phase::serving);
  const float offset = match.serve_offset();
  step(kit::Controls{.pointer = {50, 0}}.hold(Action::serve));
  const Circle ball = match.court().balls().at(0);
  EXPECT_EQ(ball.position.y, Paddle::y + Paddle::radius + ball_radius);
  EXPECT_NEAR(ball.position.x, 50 + offset * (16 + ball_radius), 0.4);
  EXPECT_NEAR(degrees_from_up(ball.velocity), 60 * offset, 4.1);
}

TEST_F(BreakoutMatch, AFingerAimsWhileItIsDownAndServesWhenItLetsGo) {
  step(kit::Controls{.pointer = {40, -30}}.hold(Action::grip), 10);
  EXPECT_EQ(match.phase(), Phase::serving);
  EXPECT_EQ(paddle_x(), 40);
  step({.pointer = {40, -30}});
  EXPECT_EQ(match.phase(), Phase::rally);
}

TEST_F(BreakoutMatch, ThePaddleFollowsThePointerAtOnceAndStopsAtTheWalls) {
  step({.pointer = {std::numeric_limits<float>::max(), 0}});
  EXPECT_EQ(paddle_x(), field.max.x - 16);
  step({.pointer = {std::numeric_limits<float>::lowest(), 0}});
  EXPECT_EQ(paddle_x(), 16);
}

TEST_F(BreakoutMatch, AKeyGathersSpeedOverFiveStepsAndStopsDead) {
  step(kit::Controls{}.hold(Action::left), 10);
  const float expected = middle - (3 + 5) * steering_speed / 60;
  EXPECT_NEAR(paddle_x(), expected, 0.01);
  step({}, 10);
  EXPECT_NEAR(paddle_x(), expected, 0.01);
}

TEST_F(BreakoutMatch, AStickMovesThePaddleInProportionUpToTheTopSpeed) {
  step({.stick = {0.5F, 0}}, 6);
  EXPECT_NEAR(paddle_x(), middle + 0.05 * steering_speed, 0.01);
  step({.stick = {-1e9F, 0}}, 3);
  EXPECT_NEAR(paddle_x(), middle, 0.01);
}

TEST_F(BreakoutMatch, TheThirdMissLosesTheGame) {
  for (const int lives : {3, 2, 1}) {
    EXPECT_EQ(match.lives(), lives);
    EXPECT_EQ(match.standing(), kit::Standing::playing);
    serve();
    miss();
  }
  EXPECT_EQ(match.standing(), kit::Standing::lost);
  serve();
  EXPECT_TRUE(match.court().balls().empty());
  EXPECT_EQ(match.standing(), kit::Standing::lost);
}

TEST_F(BreakoutMatch, ClearingALevelLeadsToTheNextAndClearingTheLastWins) {
  match = Match({easy(), easy()}, 1);
  serve();
  step_until(Phase::cleared);
  EXPECT_EQ(match.score(), 10 + 500);
  step_until(Phase::serving);
  EXPECT_EQ(match.level(), 1U);

  serve();
  step_until(Phase::won);
  step({}, 200);
  EXPECT_EQ(match.standing(), kit::Standing::won);
  EXPECT_EQ(match.score(), 2 * (10 + 500) + 3 * 1000);
}

}  // namespace
}  // namespace cairn::games::breakout
