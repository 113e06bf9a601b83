// The rules, each in a small level of its own.
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <string>

#include "platformer/journey.hpp"

namespace cairn::games::platformer {
namespace {

using enum Action;

/// The hero starts at (5, 4).
Level made_of(const std::string& lines, const std::string& goal = "59 30") {
  return read_level("test", "cairn platformer 1\nname Test\nstart 5 4\nground 58 30 60 30\ngoal " +
                                goal + "\n" + lines)
      .value();
}

const std::string plain = "ground 0 4 40 4\n";
const std::string brink = "ground 0 4 10 4\n";

struct Play {
  explicit Play(const std::string& lines, std::uint64_t seed = 0)
      : journey({made_of(lines)}, seed) {}
  explicit Play(std::vector<Level> levels) : journey(std::move(levels), 0) {}

  void hold(std::initializer_list<Action> actions, int steps = 1) {
    kit::Controls controls{.stick = stick};
    for (const Action action : actions) controls.hold(action);
    for (int step = 0; step < steps; ++step) {
      input.advance(controls);
      for (const Report& report : journey.step(input)) news.push_back(report);
      peak = std::max(peak, feet().y);
    }
  }

  void hold_until(std::initializer_list<Action> actions, Event event) {
    const auto before = count(event);
    for (int step = 0; step < 900 && count(event) == before; ++step) hold(actions);
    ASSERT_GT(count(event), before);
  }

  [[nodiscard]] const Hero& hero() const { return journey.stage().hero(); }
  [[nodiscard]] Vec2 feet() const { return hero().feet(); }
  [[nodiscard]] Vec2 velocity() const { return hero().body().velocity; }
  [[nodiscard]] Vec2 ball() const {
    return journey.stage().world().circle(journey.stage().balls()[0]).value().position;
  }
  [[nodiscard]] std::ptrdiff_t count(Event event) const {
    return std::ranges::count(news, event, &Report::event);
  }

  Journey journey;
  kit::Input input;
  Vec2 stick{};
  News news;
  float peak = 0;
};

TEST(PlatformerHero, RunsAtAShareOfItsSpeedWithTheStickAndNoFasterWithBoth) {
  Play play(plain);
  play.stick = {0.5F, 0};
  play.hold({}, 30);
  EXPECT_NEAR(play.velocity().x, run_speed / 2, 0.01F);
  play.hold({right}, 30);
  EXPECT_NEAR(play.velocity().x, run_speed, 0.01F);
}

TEST(PlatformerHero, StopsDeadAtAWallAndAtTheLevelsEnd) {
  Play play("ground 0 4 10 4 10 9 20 9");
  play.hold({right}, 60);
  play.hold({}, 30);
  EXPECT_NEAR(play.feet().x, 10 - hero_radius, 0.005F);
  play.hold({left, jump}, 120);
  play.hold({}, 30);
  EXPECT_NEAR(play.feet().x, hero_radius, 0.005F);
  EXPECT_EQ(play.velocity(), Vec2{});
}

TEST(PlatformerHero, StopsDeadAtACeiling) {
  Play play(plain + "rock 0 6 10 7");
  play.hold_until({jump}, Event::knocked);
  EXPECT_NEAR(play.peak, 6 - 2 * hero_radius, 0.01F);
  // It has had at most one step of gravity since.
  EXPECT_THAT(play.velocity().y, testing::AllOf(testing::Le(0), testing::Ge(-gravity / 60)));
}

TEST(PlatformerHero, JumpsHigherTheLongerTheButtonIsHeldAndOnlyOnceAPress) {
  float lower = 4;
  for (const int steps : {1, 6, 12, 120}) {
    Play play(plain);
    play.hold({jump}, steps);
    play.hold({}, 60);
    EXPECT_GT(play.peak, lower + 0.25F) << steps;
    EXPECT_EQ(play.count(Event::jumped), 1);
    lower = play.peak;
  }
  EXPECT_NEAR(lower, 4 + jump_height, 0.01F);
}

TEST(PlatformerHero, CannotJumpAgainInTheAir) {
  Play play(plain);
  for (int press = 0; press < 6; ++press) {
    play.hold({jump});
    play.hold({});
  }
  EXPECT_EQ(play.count(Event::jumped), 1);
}

TEST(PlatformerHero, CanStillJumpForAMomentAfterAnEdge) {
  for (const int late : {coyote_steps - 1, coyote_steps}) {
    Play play(brink);
    while (play.feet().x < 9 || play.hero().ground()) play.hold({right});
    play.hold({right}, late);
    play.hold({right, jump});
    EXPECT_EQ(play.velocity().y > 0, late < coyote_steps) << late;
  }
}

TEST(PlatformerHero, RemembersAPressFromJustBeforeItLands) {
  Play rehearsal(plain);
  int flight = 0;
  for (rehearsal.hold({jump}); !rehearsal.hero().ground(); ++flight) rehearsal.hold({jump});

  for (const int early : {buffer_steps - 1, buffer_steps}) {
    Play play(plain);
    play.hold({jump}, flight - early);
    play.hold({});
    play.hold({jump}, 30);
    EXPECT_EQ(play.count(Event::jumped), early < buffer_steps ? 2 : 1) << early;
  }
}

TEST(PlatformerHero, KeepsItsFeetOverAHillAndStandsStillOnItsSide) {
  Play play("ground 0 4 8 4 13 7 18 4 40 4");
  play.hold({right}, 80);
  play.hold({}, 20);
  const Vec2 place = play.feet();
  play.hold({}, 300);
  EXPECT_GT(place.y, 4.5F);
  EXPECT_EQ(play.feet(), place);
  play.hold({right}, 60);
  EXPECT_EQ(play.count(Event::landed), 0);
}

TEST(PlatformerStage, LedgeLetsTheHeroUpAndDownButTheGroundDoesNot) {
  Play play(plain + "ledge 5 6.5 4");
  play.hold_until({jump}, Event::landed);
  EXPECT_NEAR(play.feet().y, 6.5F, 0.01F);
  play.hold({drop}, 90);
  EXPECT_NEAR(play.feet().y, 4, 0.01F);

  play.hold_until({jump}, Event::landed);
  play.stick = {0, -1};
  play.hold({}, 90);
  EXPECT_NEAR(play.feet().y, 4, 0.01F);
}

TEST(PlatformerStage, LiftCarriesTheHeroAndTheSeedSetsItsPhase) {
  const std::string lift = "lift 5 2 9  3 1.5  4";
  Play play(lift, 1);
  play.hold({}, 90);
  const Vec2 seat = play.feet() - play.journey.stage().platform_at(0);
  for (int step = 0; step < 480; ++step) {
    play.hold({});
    ASSERT_LT(length(play.feet() - play.journey.stage().platform_at(0) - seat), 0.01F) << step;
  }
  EXPECT_NE(Play(lift, 1).journey.stage().platform_at(0),
            Play(lift, 2).journey.stage().platform_at(0));
}

TEST(PlatformerStage, SinkingLiftTakesNothingFromAJump) {
  Play play("lift 5 1 4  0 3  2");
  play.hold({}, 90);
  while (play.velocity().y > -4) play.hold({});
  const float start = play.peak = play.feet().y;
  play.hold({jump}, 25);
  EXPECT_NEAR(play.peak - start, jump_height, 0.1F);
}

TEST(PlatformerStage, SpringThrowsTheHeroItsFullHeightEveryTimeWithNoButton) {
  Play play(plain + "springs 5 4");
  play.hold({}, 150);
  EXPECT_GE(play.count(Event::sprang), 2);
  EXPECT_THAT(play.peak - 4, testing::FloatNear(spring_height + 0.15F, 0.16F));
}

TEST(PlatformerStage, GateHoldsUntilABallAndNotTheHeroReachesItsSocket) {
  const std::string gate = plain + "gate 20 4 6  12 4.2\n";
  Play alone(gate);
  alone.hold({right}, 300);
  EXPECT_NEAR(alone.feet().x, 20 - gate_width / 2 - hero_radius, 0.01F);

  Play with_ball(gate + "ball 8 4.8 0.8");
  with_ball.hold_until({right}, Event::opened_gate);
  with_ball.hold({right}, 300);
  EXPECT_GT(with_ball.feet().x, 21);
}

TEST(PlatformerStage, BallThatFallsOutComesBackAndCollectsNothing) {
  Play play(brink + "ball 12 6 0.5\ngems 12 3");
  play.hold_until({}, Event::returned);
  EXPECT_EQ(play.ball(), (Vec2{12, 6}));
  EXPECT_EQ(play.journey.score(), 0);
}

TEST(PlatformerStage, HeroThatFallsOutComesBackOnTopOfABallThatIsInItsPlace) {
  Play play(brink + "ball 5 12 0.5");
  play.hold_until({right}, Event::returned);
  EXPECT_NEAR(play.ball().y, 4.5F, 0.01F);
  EXPECT_GE(length(play.hero().body().position - play.ball()), 0.5F + hero_radius);
}

TEST(PlatformerJourney, EachGemScoresOnce) {
  Play play(plain + "gems 7 4.7  9 4.7  9 9");
  play.hold({right}, 60);
  play.hold({left}, 90);
  EXPECT_EQ(play.journey.score(), 2 * gem_points);
}

TEST(PlatformerJourney, FallCostsALifeAndReturnsTheHeroToTheLatestLantern) {
  Play play("ground 3 4 10 4\nlanterns 8 4");
  play.hold_until({left}, Event::returned);
  EXPECT_EQ(play.feet(), (Vec2{5, 4}));
  play.hold_until({right}, Event::returned);
  EXPECT_EQ(play.feet(), (Vec2{8, 4}));
  EXPECT_EQ(play.journey.lives(), most_lives - 2);
  EXPECT_EQ(play.journey.standing(), kit::Standing::playing);
}

TEST(PlatformerJourney, LastFallLosesForGood) {
  Play play(brink);
  for (int life = 0; life < most_lives; ++life) play.hold_until({right}, Event::fell);
  EXPECT_EQ(play.journey.standing(), kit::Standing::lost);
  play.hold({}, 200);
  EXPECT_TRUE(play.journey.stage().has_fallen());
  EXPECT_EQ(play.journey.lives(), 0);
}

TEST(PlatformerJourney, GoalGivesABonusALifeAndTheNextLevelAndTheLastOneWins) {
  const Level level = made_of("ground 3 4 40 4", "10 4");
  Play play({level, level});
  play.hold_until({left}, Event::returned);
  play.hold({}, 600 - static_cast<int>(play.journey.stage().world().step_count()));
  play.hold_until({right}, Event::reached_goal);  // Between 10 and 11 seconds.
  const int first = goal_points + par_seconds - 11;
  EXPECT_EQ(play.journey.score(), first);

  play.hold({left}, cheering_steps);
  EXPECT_EQ(play.count(Event::fell), 1);
  EXPECT_EQ(play.journey.level_index(), 1U);
  EXPECT_EQ(play.journey.lives(), most_lives);

  play.hold_until({right}, Event::reached_goal);
  play.hold({}, 2 * cheering_steps);
  EXPECT_EQ(play.journey.standing(), kit::Standing::won);
  EXPECT_EQ(play.journey.score(), first + goal_points + par_seconds - 1 + most_lives * life_points);
}

}  // namespace
}  // namespace cairn::games::platformer
