// Shots, damage, turns and the sling.
#include <gtest/gtest.h>

#include <algorithm>
#include <limits>

#include "catapult/campaign.hpp"
#include "maps.hpp"

namespace cairn::games::catapult {
namespace {

using Type = Happening::Type;

/// Slings one shot into a sketch, and lets time pass.
struct Range {
  Range(const Sketch& sketch, Vec2 pull, int steps, float wind = 0)
      : level(sketch.read().value()), siege(level, wind) {
    siege.shoot(pull, happenings);
    for (int step = 0; step < steps; ++step) siege.step(happenings);
  }

  [[nodiscard]] auto count(Type type) const {
    return std::ranges::count(happenings, type, &Happening::type);
  }
  [[nodiscard]] auto count(Stuff stuff) const {
    return std::ranges::count(siege.pieces(), stuff, &Piece::stuff);
  }

  Level level;
  Siege siege;
  Happenings happenings;
};

TEST(CatapultShots, FollowTheAimingArcInAWind) {
  const Vec2 pull{0.5F, -0.6F};
  const Range range({}, pull, 60, 40);
  const Vec2 expected{100 + 440 + 20, 400 - 528 + 300};
  EXPECT_LT(length(range.siege.flight(pull, 1) - expected), 0.01F);
  const Vec2 shot = range.siege.world().circle(range.siege.pieces().back().id).value().position;
  EXPECT_LT(length(shot - expected), 1);
}

TEST(CatapultShots, OneHitShattersIceSnapsWoodAndOnlyCracksStone) {
  const auto left_of = [](Stuff stuff) {
    const std::string post = piece(4, std::string(traits(stuff).name), 200, 360, 16, 100);
    return Range({.bodies = post}, {0.8F, 0}, 10).count(stuff);
  };
  EXPECT_EQ(left_of(Stuff::ice), 0);
  EXPECT_EQ(left_of(Stuff::wood), 2);
  EXPECT_EQ(left_of(Stuff::stone), 1);
}

TEST(CatapultShots, AClusterSplitsOnceAtTheTopOfItsArc) {
  // Upward at 528, it reaches the top after 53 steps.
  EXPECT_EQ(Range({.shots = "cluster"}, {0.2F, -0.6F}, 50).count(Stuff::cluster), 1);
  EXPECT_EQ(Range({.shots = "cluster"}, {0.2F, -0.6F}, 100).count(Stuff::cluster), 3);
}

TEST(CatapultShots, ABombSetsOffPowderThatReachesAnImpBeyondItsOwnBlast) {
  const std::string bodies =
      piece(4, "powder", 280, 464, 32, 36) + piece(5, "imp", 380, 464, 36, 36);
  const Range range({.shots = "bomb", .bodies = bodies}, {0.2F, 0.15F}, 90);
  EXPECT_EQ(range.count(Type::blast), 2);
  EXPECT_EQ(range.siege.imps(), 1);  // Of two: the other is far away.
}

TEST(CatapultShots, ARopeIsCutByAShotThatCrossesItAndItsLoadFallsOnAnImp) {
  const Sketch sketch{
      .bodies = piece(4, "iron", 280, 300, 40, 40) + piece(5, "imp", 282, 464, 36, 36),
      .rigging = rigging("rope", 4, R"(<polyline points="0,0 0,-200"/>)")};
  const Range hit(sketch, {0.6F, -0.7F}, 90);
  EXPECT_EQ(hit.count(Type::snip), 1);
  EXPECT_EQ(hit.siege.imps(), 1);
  EXPECT_EQ(Range(sketch, {0.1F, -1}, 90).siege.imps(), 2);
}

TEST(CatapultImps, BearAPlankButNotAnAnvil) {
  const auto imps_under = [](const std::string& stuff) {
    const std::string bodies =
        piece(4, "imp", 600, 464, 36, 36) + piece(5, stuff, 598, 434, 40, 30);
    return Range({.bodies = bodies}, {0, -1}, 30).siege.imps();
  };
  EXPECT_EQ(imps_under("wood"), 2);
  EXPECT_EQ(imps_under("iron"), 1);
}

/// Shoots whenever it can, with the aim that a level begins with.
Campaign played_blindly(const Level& level) {
  Campaign campaign({&level, 1}, 0);
  kit::Input input;
  for (int step = 0; step < 4000 && campaign.standing() == kit::Standing::playing; ++step) {
    input.advance(kit::Controls{}.hold(Action::shoot, step % 2 == 0));
    campaign.step(input);
  }
  return campaign;
}

TEST(CatapultCampaign, AWinCountsTheImpAndEachSpareShot) {
  const Level level =
      Sketch{.shots = "pebble bomb bomb", .imp = piece(2, "imp", 1000, 100, 36, 36)}.read().value();
  const Campaign campaign = played_blindly(level);  // The imp falls into the water by itself.
  EXPECT_EQ(campaign.standing(), kit::Standing::won);
  EXPECT_EQ(campaign.score(), 500 + 2 * 1000);
}

TEST(CatapultCampaign, ThreeFailedTriesLoseAndOnlyTheLastKeepsItsPoints) {
  const Level level = Sketch{.bodies = piece(4, "ice", 200, 300, 16, 200)}.read().value();
  const Campaign campaign = played_blindly(level);
  EXPECT_EQ(campaign.standing(), kit::Standing::lost);
  EXPECT_EQ(campaign.tries(), 2);
  EXPECT_EQ(campaign.score(), 10);
}

TEST(CatapultSling, ADragShootsUnlessItIsTakenBackOrCancelled) {
  const auto dragged = [](Vec2 to, std::uint32_t cancelled) {
    Sling sling;
    kit::Input input;
    Happenings happenings;
    bool shoots = false;
    for (const kit::Controls& controls : {kit::Controls{.pointer = {500, 0}}.hold(Action::grip),
                                          kit::Controls{.pointer = to}.hold(Action::grip),
                                          kit::Controls{.pointer = to, .cancelled = cancelled}}) {
      input.advance(controls);
      shoots = sling.aim(input, happenings);
    }
    if (!shoots) {
      EXPECT_EQ(sling.pull(), Sling().pull());
    }
    return shoots ? sling.pull() : Vec2{};
  };
  EXPECT_EQ(dragged({500 - full_drag / 2, 0}, 0), (Vec2{0.5F, 0}));
  EXPECT_EQ(dragged({500, std::numeric_limits<float>::max()}, 0).y, -1);
  EXPECT_EQ(dragged({495, 0}, 0), Vec2{});
  EXPECT_EQ(dragged({0, 0}, kit::Action(Action::grip).bit()), Vec2{});
}

}  // namespace
}  // namespace cairn::games::catapult
