#include "golden/scenes.hpp"

#include <cstdint>
#include <utility>

#include "body_workloads.hpp"
#include "golden/machines.hpp"
#include "support/junk.hpp"

namespace cairn::test {
namespace {

using bench::Workload;

constexpr float ball_radius = 0.25F;

Workload cut_to(int steps, Workload scene) {
  scene.steps = steps;
  return scene;
}

/// A room 20 wide, with rows of balls above its middle.
Workload room(std::string_view name, int balls, int steps) {
  bench::Random random(2);
  return {.name = name,
          .world = {.gravity = {0, -10}, .bounds = Bounds{{0, 0}, {20, 20}}},
          .circles = bench::scatter({.count = balls,
                                     .columns = 24,
                                     .pitch = 0.75F,
                                     .origin = {1, 10},
                                     .min_radius = 0.2F,
                                     .max_radius = 0.35F},
                                    random),
          .steps = steps};
}

Chain hills() {
  Chain chain;
  for (int i = 0; i <= 40; ++i) {
    const float x = 0.5F * static_cast<float>(i);
    chain.points.push_back({x, 1 + 0.6F * sine(0.7F * x)});
  }
  return chain;
}

/// Adds one obstacle of each sort.
Workload furnished(Workload scene) {
  scene.obstacles.insert(
      scene.obstacles.end(),
      {{.shape = hills()},
       {.shape = Polygon{{{2, 5}, {5, 5}, {4, 7}, {3, 7.5F}}}},
       {.shape = Chain{{{15, 7}, {15.5F, 5}, {17.5F, 5}, {18, 7}}, 0.1F},
        .material = Material{.absorbs = true}},
       {.shape = Chain{{{9, 7}, {10, 6}, {11, 7}, {10, 8}}, 0.05F, true}, .spin = -2},
       {.shape = Disc{{13, 8}, 0.5F}, .material = Material{.restitution = 1}, .filter = {2, 1}},
       {.shape = Box{{6, 3}, {14, 3.2F}}, .one_way = Vec2{0, 1}},
       {.shape = Box{{0, 4}, {20, 4.1F}}, .sensor = true},
       {.shape = Disc{{4, 2}, 1}, .velocity = {1, 0}, .sensor = true, .user = 7}});
  return scene;
}

/// Gives the circles every trait, in turn.
Workload varied(Workload scene) {
  std::uint64_t number = 0;
  for (CircleOptions& circle : scene.circles) {
    circle.user = ++number << 40U;
    circle.report_contacts = number % 2 == 0;
    circle.lock_rotation = number % 7 == 0;
    if (number % 3 == 0) circle.drag = 0.8F;
    if (number % 11 == 0) circle.gravity_scale = number % 2 == 0 ? -0.5F : 2;
    if (number % 5 == 0) circle.filter = {.layers = 2, .mask = 1};
  }
  return scene;
}

float seconds(const World& world) {
  return static_cast<float>(world.step_count()) * world.step_duration();
}

CircleId circle_of_the_moment(const World& world) {
  return world.ids()[static_cast<std::size_t>(world.step_count() * 7 % world.circle_count())];
}

Script pinball(World& world) {
  const ObstacleId flipper =
      world.add_obstacle({.shape = Segment{{5, 2.2F}, {8, 2.2F}, 0.15F}, .pivot = Vec2{5, 2.2F}})
          .value();
  const ObstacleId lift = world.add_obstacle({.shape = Box{{15, 2}, {19, 2.3F}}}).value();
  return [=](World& table, Digest& answers) {
    const float time = seconds(table);
    const CircleId ball = circle_of_the_moment(table);
    answers(table.move_to(flipper, {5, 2.2F}, table.step_count() % 40 < 20 ? 0 : 0.6F));
    answers(table.move_to(lift, {17, 3 - cosine(time)}));
    answers(table.add_force(ball, {3, 1}, 0.1F));
    if (table.step_count() % 10 == 0) answers(table.drop_through(ball));
    if (table.step_count() % 25 == 0) answers(table.push(ball, {0.2F, 1}, {10, 3}));
    if (table.step_count() == 150) answers(table.blast({{10, 3}, 5, 3}));
  };
}

/// Hangs a weight from a string of beads that starts out level. Returns the topmost link.
LinkId hang(World& world, LinkType type, Vec2 hook) {
  constexpr int beads = 8;
  std::vector<LinkId> links;
  LinkEnd previous = hook;
  for (int i = 1; i <= beads; ++i) {
    const CircleId bead = world
                              .add({.position = hook + Vec2{0.55F * static_cast<float>(i), 0},
                                    .radius = ball_radius,
                                    .density = i == beads ? 10.0F : 1.0F})
                              .value();
    links.push_back(
        world.add_link({.type = type, .a = bead, .b = previous, .frequency = 8}).value());
    previous = bead;
  }
  return links.front();
}

Script strings(World& world) {
  const LinkId rod = hang(world, LinkType::rod, {3, 9.5F});
  const LinkId rope = hang(world, LinkType::rope, {9, 9.5F});
  hang(world, LinkType::spring, {14, 9.5F});
  return [=](World& stage, Digest& answers) {
    answers(stage.set_length(rope, 0.55F + 0.5F * seconds(stage)));
    if (stage.step_count() == 120) answers(stage.remove(rod));
  };
}

Script merge_game(World& world) {
  const Tiers tiers{.radii = {ball_radius, 0.4F, 0.6F, 0.9F}, .last = LastTier::vanish};
  world.set_pair_rule(merge_by_tiers(tiers).value()).value();
  return [aim = Aim()](World& jar, Digest& answers) mutable {
    if (jar.step_count() % 30 != 0 || jar.step_count() > 200) return;
    const CircleOptions shot{.position = {1, 8}, .radius = ball_radius, .velocity = {9, -6}};
    answers(aim.preview(jar, shot, {.steps = 30}));
    answers(jar.add(shot));
  };
}

Script radar(World& /*world*/) {
  return [](World& world, Digest& answers) {
    const float bearing = 3 * seconds(world);
    const Vec2 center{10, 9};
    const Vec2 spot = center + Vec2{cosine(bearing), sine(bearing)} * 7;
    answers(world.find(spot), world.find(Disc{spot, 2}, {.mask = 2}),
            world.find(Box{spot, spot + Vec2{3, 2}}, {.sensors = true}),
            world.cast({center, spot * 2 - center}),
            world.cast({center, spot, 0.4F}, {.circles = false}));
  };
}

Script platformer(World& world) {
  const ObstacleId lift = world.add_obstacle({.shape = Box{{0.5F, 2}, {4, 2.2F}}}).value();
  Mover hero = add_mover(world, {.position = {2, 2.7F}, .radius = 0.4F}).value();
  return [=](World& level, Digest& answers) mutable {
    const std::uint64_t step = level.step_count();
    answers(level.move_to(lift, {2.25F, 2.1F + 0.4F * sine(2 * seconds(level))}));
    answers(steer(level, hero,
                  {.speed = step < 30 ? 0.0F : (step < 270 ? 4.0F : -5.0F),
                   .acceleration = 40,
                   .jump = step % 110 == 100 ? std::optional(7.0F) : std::nullopt,
                   .drop = step == 200}));
    answers(ground(level, hero));
  };
}

/// Enough circles for several threads, with every trait, among links and sensors.
Workload crowd() {
  Workload scene = varied(furnished(cut_to(60, bench::mixer(2000))));
  scene.name = "crowd";
  scene.world.sleep = true;
  return scene;
}

/// With no floor and no right wall, circles fall or fly out of the supported ranges and are lost.
Workload runaways() {
  Workload scene = room("runaways", 6, 90);
  scene.world.walls = {.right = Wall::open, .bottom = Wall::open};
  scene.circles[0].gravity_scale = 1e6F;
  scene.circles.push_back({.position = {19, 18}, .radius = ball_radius, .velocity = {9e11F, 0}});
  return scene;
}

// ---- Bodies

Workload crates() {
  return {.name = "pyramid",
          .world = {.gravity = {0, -10}, .bounds = Bounds{{-20, 0}, {20, 30}}},
          .bodies = bench::pyramid(12, {}),
          .steps = 300};
}

/// The pyramid has time to fall asleep first.
Script bombard(World& /*world*/) {
  return [](World& field, Digest& answers) {
    if (field.step_count() == 90) {
      answers(
          field.add({.position = {-15, 3}, .radius = 0.7F, .velocity = {45, 3}, .density = 10}));
    }
    if (field.step_count() == 160) {
      answers(field.add_body({.position = {15, 5},
                              .parts = junk_parts(8, 1.5F),
                              .velocity = {-90, -5},
                              .spin = 25,
                              .material = Material{.restitution = 0.6F}}));
    }
    if (field.step_count() == 230) answers(field.blast({{0, 1}, 5, 8}));
  };
}

/// Enough bodies for several threads, with every trait, among circles and obstacles of each sort.
Workload junk() {
  bench::Random random(3);
  Workload scene = varied({.name = "junk",
                           .world = {.gravity = {0, -10}, .bounds = Bounds{{0, -1}, {60, 30}}},
                           .circles = bench::scatter({.count = 2000,
                                                      .columns = 100,
                                                      .pitch = 0.6F,
                                                      .origin = {0, 1.8F},
                                                      .min_radius = 0.24F,
                                                      .max_radius = 0.3F},
                                                     random),
                           .steps = 60});
  for (CircleOptions& circle : scene.circles) circle.velocity = {random.normal(1), -5};
  scene.bodies = take_as_junk(scene.circles);
  for (int tile = 0; tile < 60; ++tile) {
    const auto x = static_cast<float>(tile);
    scene.obstacles.push_back({.shape = Box{{x, -1}, {x + 1, 0}}});
  }
  scene.obstacles.insert(
      scene.obstacles.end(),
      {{.shape = Box{{4, 1.4F}, {12, 1.6F}}, .one_way = Vec2{0, 1}},
       {.shape = Segment{{12, 1.6F}, {18, 1.2F}}, .one_way = Vec2{0, 1}},
       {.shape = Polygon{{{22, 0}, {28, 0}, {28, 1.5F}, {25, 0.4F}, {22, 1.5F}}, 0.1F}},
       {.shape = Box{{32, 0.2F}, {33, 1.4F}, 0.2F}, .velocity = {4, 0}},
       {.shape = Segment{{44, 1}, {47, 1}, 0.15F}, .spin = 3},
       {.shape = Chain{{{50, 1.5F}, {52, 0.5F}, {54, 0.8F}, {56, 0.2F}, {58, 1.5F}}}},
       {.shape = Box{{0, 0.6F}, {30, 0.8F}}, .sensor = true},
       {.shape = Disc{{35, 4}, 1.5F}, .velocity = {6, 0}, .sensor = true}});
  return scene;
}

BodyId body_of_the_moment(const World& world) {
  if (world.body_count() == 0) return {};
  return world.body_ids()[static_cast<std::size_t>(world.step_count() * 7 % world.body_count())];
}

Script rummage(World& /*world*/) {
  return [](World& yard, Digest& answers) {
    const BodyId body = body_of_the_moment(yard);
    const Vec2 beside = yard.body(body).value().center + Vec2{0.1F, 0.1F};
    answers(yard.add_force_at(body, {2, 1}, beside), yard.drop_through(body));
    if (yard.step_count() % 5 == 0) answers(yard.push(body, {0, 0.5F}, beside));
  };
}

/// Fruit merges, grows, and gains and loses stalks, under the radar.
Script fruit_game(World& world) {
  world.set_pair_rule(merge_by_tiers(fruit_tiers(ball_radius)).value()).value();
  return [scan = radar(world), aim = Aim()](World& jar, Digest& answers) mutable {
    const std::uint64_t step = jar.step_count();
    const BodyId body = body_of_the_moment(jar);
    scan(jar, answers);
    answers(jar.find(Box{{8, 0}, {12, 1}, 0.5F}), jar.cast({{0.5F, 0.3F}, {19, 0.4F}, 0.1F}));
    if (step % 40 == 10) answers(jar.set_radius(body, 0.7F));
    if (step % 40 == 20) answers(jar.add_part(body, {Segment{{}, {0, 0.9F}, 0.1F}, 3}));
    if (step % 10 == 5) answers(jar.remove_part(body, 1));
    if (step % 30 != 0 || step > 200) return;
    const CircleOptions shot{.position = {1, 8}, .radius = ball_radius, .velocity = {9, -6}};
    answers(aim.preview(jar, shot, {.steps = 10}));
    answers(jar.add_body(junk_for(shot, static_cast<std::size_t>(step / 30))));
  };
}

/// Slopes that bring the fruit together.
Workload orchard() {
  Workload scene = room("fruit", 96, 420);
  scene.obstacles = {{.shape = Polygon{{{0, 1}, {7, 1}, {2, 4}, {0, 7}}}},
                     {.shape = Polygon{{{20, 1}, {13, 1}, {18, 4}, {20, 7}}, 0.1F}}};
  return scene;
}

}  // namespace

std::vector<GoldenScene> golden_scenes() {
  return {{cut_to(120, bench::pile(2000))},
          {cut_to(60, bench::gas(2000))},
          {cut_to(240, bench::pachinko(500))},
          {cut_to(120, bench::boulders(1000))},
          {cut_to(150, bench::mixer(800))},
          {cut_to(600, bench::jar(150))},
          {varied(furnished(room("pinball", 72, 300))), pinball},
          {room("strings", 24, 240), strings},
          {room("merges", 96, 720), merge_game},
          {varied(furnished(room("queries", 48, 180))), radar},
          {furnished(room("platformer", 12, 420)), platformer},
          {crowd(), strings},
          {runaways()},
          {crates(), bombard},
          {junk(), rummage},
          {orchard(), fruit_game},
          {room("workshop", 48, 240), workshop},
          {room("gorge", 24, 240), gorge},
          {cut_to(120, bench::ragdolls(10))},
          {cut_to(60, bench::joint_grid(12))},
          {cut_to(20, bench::smash(320))}};
}

}  // namespace cairn::test
