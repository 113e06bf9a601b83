#include "workloads.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace cairn::bench {
namespace {

constexpr std::uint64_t scene_seed = 1;

/// How many columns put `count` circles in about that many rows.
int columns_for(int count, int rows) { return std::max(1, count / rows); }

float width_of(const Lattice& lattice) {
  return static_cast<float>(lattice.columns) * lattice.pitch;
}

/// A closed box under Earth's gravity, as wide as the lattice.
WorldOptions pit(const Lattice& lattice, float height) {
  return {
      .gravity = {0, -10}, .bounds = Bounds{{0, 0}, {width_of(lattice), height}}, .sleep = false};
}

/// The centres of as many whole bays, side by side from x = 0, as fit in `width`.
std::vector<float> bay_centers(float width, float bay) {
  std::vector<float> centers;
  for (int i = 1; static_cast<float>(i) * bay <= width; ++i) {
    centers.push_back((static_cast<float>(i) - 0.5F) * bay);
  }
  return centers;
}

}  // namespace

std::uint32_t Random::next() {
  state_ += 0x9E37'79B9'7F4A'7C15;
  std::uint64_t bits = state_;
  bits = (bits ^ (bits >> 30U)) * 0xBF58'476D'1CE4'E5B9;
  bits = (bits ^ (bits >> 27U)) * 0x94D0'49BB'1331'11EB;
  return static_cast<std::uint32_t>((bits ^ (bits >> 31U)) >> 32U);
}

std::size_t Random::below(std::size_t limit) {
  return static_cast<std::size_t>((std::uint64_t{next()} * limit) >> 32U);
}

float Random::uniform(float low, float high) {
  const float fraction = static_cast<float>(next() >> 8U) * 0x1p-24F;  // 24 bits convert exactly.
  return low + (high - low) * fraction;
}

// Twelve even draws of width 1 sum to a variance of 1, and need no logarithm or cosine.
float Random::normal(float deviation) {
  float sum = 0;
  for (int draw = 0; draw < 12; ++draw) sum += uniform(-0.5F, 0.5F);
  return sum * deviation;
}

std::vector<CircleOptions> scatter(const Lattice& lattice, Random& random) {
  std::vector<CircleOptions> circles;
  for (int i = 0; i < lattice.count; ++i) {
    const int row = i / lattice.columns;
    const int column = i % lattice.columns;
    const Vec2 cell{static_cast<float>(column) + 0.5F, static_cast<float>(row) + 0.5F};
    const float radius = random.uniform(lattice.min_radius, lattice.max_radius);
    const float slack = lattice.pitch / 2 - radius;
    const Vec2 jitter{random.uniform(-slack, slack), random.uniform(-slack, slack)};
    circles.push_back(
        {.position = lattice.origin + cell * lattice.pitch + jitter, .radius = radius});
  }
  // std::shuffle gives a different order in each standard library.
  for (std::size_t left = circles.size(); left > 1; --left) {
    std::swap(circles[left - 1], circles[random.below(left)]);
  }
  return circles;
}

Workload pile(int count) {
  Random random(scene_seed);
  const Lattice lattice{.count = count,
                        .columns = columns_for(count, 50),
                        .pitch = 0.62F,
                        .min_radius = 0.2F,
                        .max_radius = 0.3F};
  return {
      .name = "pile", .world = pit(lattice, 60), .circles = scatter(lattice, random), .steps = 600};
}

Workload gas(int count) {
  Random random(scene_seed);
  const Lattice lattice{.count = count,
                        .columns = std::max(1, static_cast<int>(std::ceil(std::sqrt(count)))),
                        .pitch = 0.8F,
                        .min_radius = 0.25F,
                        .max_radius = 0.25F};
  Workload scene{.name = "gas",
                 .world = {.bounds = Bounds{{0, 0}, {width_of(lattice), width_of(lattice)}},
                           .material = {.restitution = 1, .friction = 0, .rolling_resistance = 0},
                           .impact_velocity = 0,
                           .sleep = false},
                 .circles = scatter(lattice, random),
                 .steps = 300};
  for (CircleOptions& circle : scene.circles) {
    circle.velocity = {random.normal(3), random.normal(3)};
  }
  return scene;
}

Workload pachinko(int count) {
  Random random(scene_seed);
  const Lattice lattice{.count = count,
                        .columns = columns_for(count, 25),
                        .pitch = 0.6F,
                        .origin = {0, 43},
                        .min_radius = 0.2F,
                        .max_radius = 0.2F};
  Workload scene{.name = "pachinko",
                 .world = pit(lattice, 60),
                 .circles = scatter(lattice, random),
                 .steps = 600};
  scene.world.material.restitution = 0.4F;

  constexpr float spacing = 1.5F;
  for (int row = 0; row < 20; ++row) {
    const float shift = row % 2 == 0 ? 0.25F : 0.25F + spacing / 2;
    const float y = 12 + spacing * static_cast<float>(row);
    for (const float x : bay_centers(width_of(lattice) - spacing, spacing)) {
      scene.obstacles.push_back({.shape = Disc{.center = {x + shift, y}, .radius = 0.15F}});
    }
  }
  return scene;
}

Workload boulders(int count) {
  Random random(scene_seed);
  const Lattice lattice{.count = count,
                        .columns = columns_for(count, 25),
                        .pitch = 0.26F,
                        .min_radius = 0.1F,
                        .max_radius = 0.12F};
  Workload scene{.name = "boulders",
                 .world = pit(lattice, 30),
                 .circles = scatter(lattice, random),
                 .steps = 600};
  for (const float x : bay_centers(width_of(lattice), 6)) {
    scene.circles.push_back({.position = {x, 10}, .radius = random.uniform(1, 2.2F)});
  }
  return scene;
}

Workload mixer(int count) {
  Random random(scene_seed);
  const Lattice lattice{.count = count,
                        .columns = columns_for(count, 40),
                        .pitch = 0.62F,
                        .origin = {0, 6},
                        .min_radius = 0.2F,
                        .max_radius = 0.3F};
  Workload scene{.name = "mixer",
                 .world = pit(lattice, 50),
                 .circles = scatter(lattice, random),
                 .steps = 600};
  for (const float x : bay_centers(width_of(lattice), 12)) {
    const Segment blade{.from = {x - 4, 5}, .to = {x + 4, 5}, .radius = 0.3F};
    scene.obstacles.push_back({.shape = blade, .spin = 1});
  }
  return scene;
}

Workload jar(int count) {
  Random random(scene_seed);
  const Lattice lattice{.count = count,
                        .columns = columns_for(count, 15),
                        .pitch = 0.74F,
                        .min_radius = 0.16F,
                        .max_radius = 0.36F};
  return {.name = "jar",
          .world = pit(lattice, 16),
          .circles = scatter(lattice, random),
          .steps = 6'000};
}

}  // namespace cairn::bench
