#include "world/helpers/rough.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <sstream>
#include <utility>
#include <vector>

#include "cairn/kit/random.hpp"

namespace cairn::test {
namespace {

using kit::Random;

constexpr float level_width = 80;
constexpr Layers ledges = 2;

Vec2 point_in(Random& random, Vec2 low, Vec2 high) {
  const float x = random.between(low.x, high.x);
  return {x, random.between(low.y, high.y)};
}

Vec2 heading(float angle) { return {cosine(angle), sine(angle)}; }

/// Fills what is under a line that runs to the right: with a chain, a polygon or a row of pieces.
void lay_ground(World& world, Random& random, std::vector<Vec2> line) {
  constexpr float bottom = -100;
  const int sort = random.below(3);
  if (sort == 0) {
    world.add_obstacle({.shape = Chain{line}}).value();
  } else if (sort == 1) {
    line.push_back({line.back().x, bottom});
    line.push_back({line.front().x, bottom});
    world.add_obstacle({.shape = Polygon{line}}).value();
  } else {
    for (std::size_t i = 1; i < line.size(); ++i) {
      const Vec2 a = line[i - 1];
      const Vec2 b = line[i];
      if (a.x == b.x) continue;
      world.add_obstacle({.shape = Polygon{{a, {a.x, bottom}, {b.x, bottom}, b}}}).value();
    }
  }
}

/// It stays between the heights -8 and 8.
std::vector<Vec2> crags(Random& random) {
  const float grain = random.between(0.5F, 6);
  const float steepest = random.between(0.5F, 1.5F);
  const bool is_tiled = random.below(4) == 0;
  std::vector<Vec2> line{{-1, 0}};
  while (line.back().x < level_width + 1) {
    const Vec2 last = line.back();
    Vec2 way = heading(random.between(-steepest, steepest));
    way = way * (grain * random.between(0.1F, 1));
    if (is_tiled) way = {2, static_cast<float>(random.below(5) - 2) / 2};
    if (std::abs(last.y + way.y) > 8) way.y = -way.y;
    if (way.y != 0 && random.below(is_tiled ? 2 : 8) == 0) line.push_back({last.x, last.y + way.y});
    line.push_back(last + way);
  }
  return line;
}

ObstacleOptions rock_at(Vec2 place, Random& random) {
  const Vec2 arm = heading(random.between(-1.6F, 1.6F));
  const Vec2 half = point_in(random, {0.2F, 0.2F}, {4, 1.5F});
  const Vec2 along = arm * half.x;
  const Vec2 across = perpendicular(arm) * half.y;
  switch (random.below(6)) {
    case 0:
      return {.shape = Disc{place, half.y * 1.5F}};
    case 1:
      return {.shape = Box{place - half, place + half}};
    case 2:
      return {.shape = Segment{place - along * 2, place + along * 2, half.y / 4}};
    case 3:
      return {.shape = Polygon{{place - along, place + along, place + across}}};
    case 4:
      return {.shape = Box{place - half, place + Vec2{half.x, 0}},
              .one_way = Vec2{0, 1},
              .filter = {.layers = ledges}};
    default:
      return {
          .shape = Segment{place - Vec2{half.x, along.y / 2}, place + Vec2{half.x, along.y / 2}},
          .one_way = Vec2{0, 1},
          .filter = {.layers = ledges}};
  }
}

World rough_level(Random& random) {
  World world =
      World::create({.gravity = {0, -40}, .bounds = Bounds{{0, -200}, {level_width, 200}}}).value();
  const std::vector<Vec2> line = crags(random);
  lay_ground(world, random, line);
  for (int rocks = random.below(30); rocks > 0; --rocks) {
    const Vec2 under = line[static_cast<std::size_t>(random.below(static_cast<int>(line.size())))];
    world.add_obstacle(rock_at(under + point_in(random, {-1, -1}, {1, 6}), random)).value();
  }
  return world;
}

/// A character, and a watch on it.
class Outing {
 public:
  Outing(World world, const Figure& figure, Vec2 place)
      : world_(std::move(world)), figure_(figure), mover_(figure.add_to(world_, place)) {}

  [[nodiscard]] Mover& mover() { return mover_; }
  [[nodiscard]] const std::string& fault() const { return fault_; }
  [[nodiscard]] Circle body() const { return world_.circle(mover_.circle).value(); }
  [[nodiscard]] bool grounded() const { return ground(world_, mover_).value().has_value(); }

  void put(Vec2 place) {
    world_.set_position(mover_.circle, place).value();
    world_.set_velocity(mover_.circle, {}).value();
    steps_still_ = steps_aloft_ = 0;
  }

  void go(const Steering& steering) {
    const Vec2 before = body().position;
    steer(world_, mover_, steering).value();
    world_.step();
    const Vec2 place = body().position;
    const bool is_grounded = grounded();
    // A contact is a spring, which a hard landing may press in for one step.
    const bool was_deep = std::exchange(is_deep_, is_within(-0.03F, ~ledges));
    if (is_deep_ && (was_deep || is_within(-0.08F, ~ledges))) note("sank");
    if (crushed(world_, mover_).value()) note("was crushed");
    // No jump is as fast as 25, nor any run.
    if (!is_grounded && place.y - before.y > 25.0F / 60) note("was thrown");

    if (is_grounded || steering.jump || length(place - perch_) > 0.2F) {
      steps_aloft_ = 0;
      perch_ = place;
    }
    if (++steps_aloft_ > 30) note("hung");

    // It has a quarter of a second to stop.
    const bool waits = steering.speed == 0 && !steering.jump && !steering.drop;
    steps_still_ = waits && (is_grounded || steps_still_ > 15) ? steps_still_ + 1 : 0;
    if (steps_still_ <= 15) {
      stand_ = place;
    } else if (length(place - stand_) > 0.005F || !is_grounded) {
      note("crept");
    } else if (!is_within(0.02F, all_layers)) {
      note("floated");
    }
  }

  void note(const char* what) {
    if (!fault_.empty()) return;
    std::ostringstream text;
    text << what << " in step " << world_.step_count() << " at " << body().position.x << ", "
         << body().position.y;
    fault_ = text.str();
  }

 private:
  [[nodiscard]] bool is_within(float gap, Layers mask) const {
    const Box region = figure_.at(body().position, gap);
    return !world_.find(region, {.mask = mask, .circles = false}).value().empty();
  }

  World world_;
  Figure figure_;
  Mover mover_;
  std::string fault_;
  bool is_deep_ = false;
  int steps_aloft_ = 0;
  Vec2 perch_;
  int steps_still_ = 0;
  Vec2 stand_;
};

/// Slopes of up to 0.75 radians, and stairs of up to `rise` with level treads on both sides.
std::vector<Vec2> trail(Random& random, float rise) {
  std::vector<Vec2> line{{-10, 0}, {0, 0}};
  const auto extend = [&](Vec2 way) { line.push_back(line.back() + way); };
  while (line.back().x < level_width) {
    const float grain = random.between(0.3F, 4);
    const int count = 1 + random.below(8);
    if (random.below(2) == 0) {
      for (int i = 0; i < count; ++i) extend(heading(random.between(-0.75F, 0.75F)) * grain);
      continue;
    }
    const float height = rise * random.between(-1, 1);
    extend({2, 0});
    for (int i = 0; i < count; ++i) {
      extend({0, height});
      extend({std::max(grain / 2, std::abs(height)), 0});
    }
    extend({2, 0});
  }
  extend({10, 0});
  return line;
}

}  // namespace

std::string fault_in_rough_level(const Figure& figure, std::uint64_t seed) {
  Random random(seed);
  Outing outing(rough_level(random), figure, {level_width / 2, 25});
  outing.mover().step_height = random.below(2) == 0 ? 0 : random.between(0.2F, 1.2F);
  for (int spell = 0; spell < 40 && outing.fault().empty(); ++spell) {
    if (spell % 8 == 0) outing.put({random.between(2, level_width - 2), 25});
    Steering steering{.fall_limit = 60};
    if (random.below(3) != 0) steering.speed = random.between(-20, 20);
    if (random.below(2) != 0) steering.acceleration = random.between(150, 300);
    const bool is_lively = random.below(2) == 0;
    for (int step = 0; step < 60; ++step) {
      const bool acts = is_lively && random.below(15) == 0;
      steering.drop = acts && random.below(3) == 0;
      steering.jump.reset();
      if (acts && outing.grounded()) steering.jump = random.between(2, 22);
      outing.go(steering);
    }
  }
  return outing.fault();
}

std::string fault_on_trail(const Figure& figure, std::uint64_t seed) {
  Random random(seed);
  const float rise = random.between(0.1F, 1.2F);
  const std::vector<Vec2> line = trail(random, rise);
  World world = World::create({.gravity = {0, -40}}).value();
  lay_ground(world, random, line);
  Outing outing(std::move(world), figure, {-5, figure.half_height()});
  outing.mover().step_height = rise;

  const float speed = random.between(2, 20);
  for (const float side : {1.0F, -1.0F}) {
    const float goal = side > 0 ? line.back().x - 5 : -5;
    float lag = 0;
    while ((goal - outing.body().position.x) * side > 0 && outing.fault().empty()) {
      const float before = outing.body().position.x;
      outing.go({.speed = speed * side});
      if (!outing.grounded()) outing.note("left the ground");
      // Up the steepest slope it makes cos 0.8 = 0.697 of its speed, and the engine may take a few
      // hundredths from a sharp corner that it is rounding.
      lag = std::max(lag + 0.69F * speed / 60 - (outing.body().position.x - before) * side, 0.0F);
      if (lag > 0.05F) outing.note("was held up");
    }
  }
  return outing.fault();
}

}  // namespace cairn::test
