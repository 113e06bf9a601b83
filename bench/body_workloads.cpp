#include "body_workloads.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <numbers>
#include <optional>

namespace cairn::bench {
namespace {

constexpr std::uint64_t body_scene_seed = 1;

constexpr WorldOptions yard{
    .gravity = {0, -10},
    .material = {.restitution = 0, .friction = 0.6F, .rolling_resistance = 0},
    .sleep = false};

BodyOptions block(Vec2 center, Vec2 size) {
  return {.position = center, .shape = Box{size * -0.5F, size * 0.5F}};
}

/// The column and row of an item, when each row is filled in turn.
Vec2 cell_in_rows(int item, int columns) {
  const int row = item / columns;
  return {static_cast<float>(item % columns), static_cast<float>(row)};
}

/// Likewise, when each column is.
Vec2 cell_in_columns(int item, int rows) {
  const Vec2 cell = cell_in_rows(item, rows);
  return {cell.y, cell.x};
}

/// Its corners are the first five multiples of the golden share of a turn, in order of their
/// angles.
Polygon uneven_pentagon(float radius) {
  constexpr float stride = 2 * std::numbers::pi_v<float> / std::numbers::phi_v<float>;
  Polygon polygon;
  for (const float multiple : {0.0F, 2.0F, 4.0F, 1.0F, 3.0F}) {
    polygon.points.push_back(Vec2{cosine(multiple * stride), sine(multiple * stride)} * radius);
  }
  return polygon;
}

/// Capsules on limited hinges with a little friction, standing on `foot`.
void add_ragdoll(Workload& scene, Vec2 foot, Vec2 velocity) {
  const auto add_bone = [&](std::optional<std::size_t> parent, Vec2 root, Vec2 tip, float radius) {
    const std::size_t bone = scene.bodies.size();
    const Vec2 half = (tip - root) / 2;
    scene.bodies.push_back({.position = foot + root + half,
                            .shape = Segment{-half, half, radius},
                            .velocity = velocity});
    if (parent) {
      scene.joints.push_back({bone,
                              parent,
                              {.point = foot + root,
                               .limits = JointLimits{-0.9F, 0.9F},
                               .motor = Motor{.strength = 0.02F}}});
    }
    return bone;
  };
  const std::size_t trunk = add_bone(std::nullopt, {0, 0.95F}, {0, 1.45F}, 0.13F);
  add_bone(trunk, {0, 1.58F}, {0, 1.76F}, 0.11F);
  for (const float side : {-1.0F, 1.0F}) {
    const Vec2 knee{0.14F * side, 0.5F};
    const std::size_t thigh = add_bone(trunk, {0.1F * side, 0.9F}, knee, 0.07F);
    add_bone(thigh, knee, {0.16F * side, 0.07F}, 0.06F);
    const Vec2 elbow{0.45F * side, 1.3F};
    const std::size_t arm = add_bone(trunk, {0.15F * side, 1.42F}, elbow, 0.05F);
    add_bone(arm, elbow, {0.75F * side, 1.2F}, 0.045F);
  }
}

}  // namespace

std::vector<BodyOptions> pyramid(int base, Vec2 foot) {
  std::vector<BodyOptions> crates;
  for (int row = 0; row < base; ++row) {
    const int width = base - row;
    for (int column = 0; column < width; ++column) {
      const Vec2 doubled{static_cast<float>(2 * column + 1 - width),
                         static_cast<float>(2 * row + 1)};
      crates.push_back(block(foot + doubled / 2, {1, 1}));
    }
  }
  return crates;
}

Workload large_pyramid(int base) {
  const auto reach = static_cast<float>(2 * base);
  return {.name = "large_pyramid",
          .world = yard,
          .obstacles = {{.shape = Box{{-reach, -2}, {reach, 0}}}},
          .bodies = pyramid(base, {}),
          .steps = 300};
}

Workload many_pyramids(int count) {
  constexpr int on_a_shelf = 20;
  constexpr float pitch = 11;
  Workload scene{.name = "many_pyramids", .world = yard, .steps = 200};
  for (int i = 0; i < count; ++i) {
    const Vec2 foot = cell_in_rows(i, on_a_shelf) * pitch;
    if (i % on_a_shelf == 0) {
      scene.obstacles.push_back({.shape = Segment{{-7, foot.y}, {216, foot.y}}});
    }
    const std::vector<BodyOptions> crates = pyramid(10, foot);
    scene.bodies.insert(scene.bodies.end(), crates.begin(), crates.end());
  }
  return scene;
}

Workload tumbler(int count) {
  constexpr float spin = 25 * std::numbers::pi_v<float> / 180;
  Workload scene{.name = "tumbler", .world = yard, .steps = 750};
  BodyOptions& drum = scene.bodies.emplace_back(BodyOptions{.density = 50});
  for (const float offset : {10.0F, -10.0F}) {
    drum.parts.push_back({Box{{offset - 0.5F, -10}, {offset + 0.5F, 10}}});
    drum.parts.push_back({Box{{-10, offset - 0.5F}, {10, offset + 0.5F}}});
  }
  scene.joints.push_back({.a = 0, .options = {.motor = Motor{.speed = spin}}});

  Random random(body_scene_seed);
  for (int i = 0; i < count; ++i) {
    const Vec2 corner{random.uniform(-9.01F, -8.99F), -9};
    scene.bodies.push_back(block(corner + cell_in_rows(i, 45) * 0.4F, {0.25F, 0.25F}));
  }
  return scene;
}

Workload smash(int count) {
  constexpr float side = 0.4F;
  Random random(body_scene_seed);
  Workload scene{.name = "smash", .world = yard, .steps = 240};
  scene.world.gravity = {};
  BodyOptions& ram = scene.bodies.emplace_back(block({20, random.uniform(-0.1F, 0.1F)}, {8, 8}));
  ram.density = 8;
  ram.velocity = {40, 0};
  for (int i = 0; i < count; ++i) {
    scene.bodies.push_back(block(Vec2{30, -16} + cell_in_columns(i, 80) * side, {side, side}));
  }
  return scene;
}

Workload junkyard(int count) {
  constexpr int rows = 40;
  constexpr float pitch = 0.75F;
  const int columns = (count + rows - 1) / rows;
  const int tiles_each_way = std::max(4, (2 * columns + 4) / 5);
  const auto reach = static_cast<float>(tiles_each_way);
  Workload scene{.name = "junkyard", .world = yard, .steps = 600};
  scene.world.bounds = Bounds{{-reach, -1}, {reach, 80}};
  for (int tile = -tiles_each_way; tile < tiles_each_way; ++tile) {
    const auto x = static_cast<float>(tile);
    scene.obstacles.push_back({.shape = Box{{x, -1}, {x + 1, 0}}});
  }
  scene.obstacles.push_back({.shape = Box{{-2, 0}, {2, 8}}, .velocity = {5, 0}});

  Random random(body_scene_seed);
  const Polygon pentagon = uneven_pentagon(0.25F);
  for (int i = 0; i < count; ++i) {
    const Vec2 cell = cell_in_columns(i, rows);
    const float x =
        pitch * (cell.x - static_cast<float>(columns) / 2) + random.uniform(-0.1F, 0.1F);
    scene.bodies.push_back({.position = {x, 15 + cell.y}, .shape = pentagon});
  }
  return scene;
}

Workload joint_grid(int side) {
  const auto stride = static_cast<std::size_t>(side);
  Workload scene{.name = "joint_grid", .world = yard, .steps = 300};
  for (int column = 0; column < side; ++column) {
    for (int row = 0; row < side; ++row) {
      const std::size_t disc = scene.bodies.size();
      const Vec2 place{static_cast<float>(column), static_cast<float>(-row)};
      scene.bodies.push_back(
          {.position = place, .shape = Disc{.radius = 0.4F}, .filter = {.mask = 0}});
      if (row > 0) scene.joints.push_back({disc, disc - 1, {.point = place + Vec2{0, 0.5F}}});
      if (column > 0) {
        scene.joints.push_back({disc, disc - stride, {.point = place - Vec2{0.5F, 0}}});
      }
      if (row == 0 && std::abs(column - side / 2) <= 3) {
        scene.joints.push_back({.a = disc, .options = {.type = JointType::weld, .point = place}});
      }
    }
  }
  return scene;
}

Workload ragdolls(int count) {
  constexpr int in_a_heap = 5;
  constexpr float pitch = 4;
  const float reach = pitch * static_cast<float>(count) / in_a_heap / 2;
  Workload scene{.name = "ragdolls",
                 .world = yard,
                 .obstacles = {{.shape = Box{{-reach - 60, -2}, {reach + 60, 0}}}},
                 .steps = 400};
  Random random(body_scene_seed);
  for (int i = 0; i < count; ++i) {
    const Vec2 cell = cell_in_columns(i, in_a_heap);
    const Vec2 foot{pitch * cell.x - reach + random.uniform(-0.5F, 0.5F), 2 + 2.5F * cell.y};
    add_ragdoll(scene, foot, {random.uniform(-1, 1), 0});
  }
  return scene;
}

Workload castle(int towers) {
  constexpr int storeys = 5;
  Workload scene{.name = "castle", .world = yard, .steps = 1'500};
  scene.world.bounds = Bounds{{-20, 0}, {22 + 3 * static_cast<float>(towers), 40}};
  for (int i = 0; i < towers * storeys; ++i) {
    const Vec2 cell = cell_in_columns(i, storeys);
    const Vec2 floor{3 * cell.x, 2.3F * cell.y};
    scene.bodies.push_back(block(floor + Vec2{-0.8F, 1}, {0.3F, 2}));
    scene.bodies.push_back(block(floor + Vec2{0.8F, 1}, {0.3F, 2}));
    scene.bodies.push_back(block(floor + Vec2{0, 2.15F}, {2.6F, 0.3F}));
  }
  Random random(body_scene_seed);
  for (int shot = 0; shot < 10; ++shot) {
    const Vec2 velocity{random.uniform(16, 24), random.uniform(4, 12)};
    scene.spawns.push_back(
        {60 + 120 * shot,
         {.position = {-15, 2}, .radius = 0.5F, .velocity = velocity, .density = 4}});
  }
  return scene;
}

}  // namespace cairn::bench
