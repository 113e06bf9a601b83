// Hits that come at the same moment.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstddef>
#include <numbers>
#include <vector>

#include "support/matchers.hpp"
#include "support/measures.hpp"
#include "support/worlds.hpp"

namespace cairn::test {
namespace {

constexpr float root_three = std::numbers::sqrt3_v<float>;

TEST(SimultaneousHits, BallThatMeetsTwoComesStraightBackAtAFifth) {
  for (const float speed : {20.0F, 300.0F, 9000.0F}) {
    World world = make_world({.material = elastic},
                             {{.position = {-9, 0}, .radius = 2, .velocity = {speed, 0}},
                              {.position = {0, 2}, .radius = 2},
                              {.position = {0, -2}, .radius = 2}});
    run(world, 60);
    EXPECT_THAT(oldest(world).velocity / speed, is_near({-0.2F, 0}, 1e-4F));
    EXPECT_THAT(youngest(world).velocity / speed, is_near({0.6F, -0.2F * root_three}, 1e-4F));
  }
}

TEST(SimultaneousHits, BallShotIntoAGrooveComesStraightBack) {
  World world =
      make_world({.material = elastic}, {{.position = {0, 50}, .radius = 2, .velocity = {0, -200}}},
                 {{.shape = Chain{{{-20, 30}, {0, 0}, {20, 30}}}}});
  run(world, 30);
  EXPECT_THAT(oldest(world).velocity, is_near({0, 200}, 0.01F));
}

/// Breaks a rack of fifteen along its axis. Each row is listed upward, or with -1 downward.
std::vector<Circle> broken_rack(float upward) {
  std::vector<CircleOptions> balls{{.position = {-20, 0}, .velocity = {300, 0}}};
  for (int row = 0; row < 5; ++row) {
    for (int place = -row; place <= row; place += 2) {
      balls.push_back(
          {.position = {static_cast<float>(row) * root_three, static_cast<float>(place) * upward}});
    }
  }
  World world = make_world({.material = elastic}, balls);
  run(world, 10);
  EXPECT_NEAR(kinetic_energy(world) / (oldest(world).mass * 300 * 300 / 2), 1, 1e-3F);
  return world.circles();
}

TEST(SimultaneousHits, MirroredRackBreaksMirrored) {
  const std::vector<Circle> rack = broken_rack(1);
  const std::vector<Circle> mirrored = broken_rack(-1);
  for (std::size_t i = 0; i < rack.size(); ++i) {
    EXPECT_THAT(mirrored[i].velocity, is_near({rack[i].velocity.x, -rack[i].velocity.y}, 0.03F))
        << i;
  }
  EXPECT_NEAR(rack[0].velocity.y, 0, 0.03F);
}

TEST(SimultaneousHits, LargeRackOfDullBallsBreaksEvenly) {
  constexpr int rows = 9;
  constexpr float radius = 0.0286F;
  constexpr float pitch = 2 * radius * 1.0001F;
  World world = make_world({.material = {.restitution = 0.5F, .friction = 0.05F}},
                           {{.position = {-0.1F, 0}, .radius = radius, .velocity = {0.3F, 0}}});
  std::vector<std::vector<CircleId>> rack(rows);
  for (std::size_t row = 0; row < rack.size(); ++row) {
    for (std::size_t seat = 0; seat <= row; ++seat) {
      const auto along = static_cast<float>(row);
      const Vec2 place{along * 0.8660254F, static_cast<float>(seat) - along / 2};
      rack[row].push_back(world.add({.position = place * pitch, .radius = radius}).value());
    }
  }
  run(world, 300);
  for (const std::vector<CircleId>& row : rack) {
    for (std::size_t seat = 0; seat < row.size(); ++seat) {
      const Vec2 twin = world.circle(row[row.size() - 1 - seat]).value().position;
      EXPECT_THAT(world.circle(row[seat]).value().position,
                  is_near({twin.x, -twin.y}, radius / 10));
    }
  }
}

}  // namespace
}  // namespace cairn::test
