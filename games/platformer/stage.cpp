#include "platformer/stage.hpp"

#include <algorithm>
#include <numbers>
#include <utility>

namespace cairn::games::platformer {
namespace {

constexpr Layers ball_layer = 4;
/// More than a gem is drawn with, because a near miss should count.
constexpr float gem_reach = 0.45F;
constexpr float gate_speed = 4;
/// Slower hits than this pass unremarked.
constexpr float least_knock = 3;

/// The level's fixed terrain, between two walls and open above and below.
World terrain(const Level& level) {
  World world = World::create({.gravity = {0, -gravity},
                               .bounds = Bounds{{0, 0}, {level.width, 1000}},
                               .walls = {Wall::stop, Wall::stop, Wall::open, Wall::open},
                               .material = {.restitution = 0.1F, .friction = 0.8F}})
                    .value();
  for (std::vector<Vec2> outline : level.grounds) {
    const float bottom = fall_line - 1;
    outline.insert(outline.begin(), {outline.front().x, bottom});
    outline.push_back({outline.back().x, bottom});
    world.add_obstacle({.shape = Chain{std::move(outline)}}).value();
  }
  for (const Box& rock : level.rocks) world.add_obstacle({.shape = rock}).value();
  return world;
}

/// Its drag and rolling resistance halve the speed of a hero that pushes a large one, and stop it
/// soon after.
CircleId add_ball(World& world, const Disc& ball) {
  return world
      .add({.position = ball.center,
            .radius = ball.radius,
            .density = 1.8F,
            .material = Material{.restitution = 0.2F, .friction = 0.8F, .rolling_resistance = 0.1F},
            .filter = {.layers = ball_layer},
            .drag = 1.2F})
      .value();
}

bool is_taken(const World& world, const Disc& place, Layers layers) {
  return !world.find(place, {.mask = layers, .obstacles = false}).value().empty();
}

Box standing_on(Vec2 foot, float width, float height) {
  return {foot - Vec2{width / 2, 0}, foot + Vec2{width / 2, height}};
}

}  // namespace

// ---- Setting up

Stage::Stage(Level level, kit::Random& random)
    : level_(std::move(level)),
      world_(terrain(level_)),
      hero_(world_, level_.start),
      checkpoint_(level_.start) {
  add_platforms(random);
  add_gates();
  add_triggers();
  for (const Disc& ball : level_.balls) balls_.push_back(add_ball(world_, ball));
}

void Stage::add_platforms(kit::Random& random) {
  for (const Platform& platform : level_.platforms) {
    const int period = kit::steps_in(platform.period);
    decks_.push_back({.period = period, .phase = random.below(period)});
    const Vec2 top = platform_at(decks_.size() - 1);
    const Box box =
        standing_on(top - Vec2{0, platform_thickness}, platform.width, platform_thickness);
    decks_.back().id =
        world_.add_obstacle({.shape = box, .pivot = top, .one_way = Vec2{0, 1}}).value();
  }
}

void Stage::add_gates() {
  for (const Gate& gate : level_.gates) {
    const Box box = standing_on(gate.foot, gate_width, gate.height);
    const Vec2 top = gate.foot + Vec2{0, gate.height};
    gates_.push_back(world_.add_obstacle({.shape = box, .pivot = top}).value());
    add_trigger(Event::opened_gate, gate.socket, Disc{gate.socket, 0.2F}, ball_layer);
  }
}

void Stage::add_triggers() {
  // Lanterns and the goal are too tall to jump over by mistake.
  constexpr float tall = jump_height + 2;
  for (const Vec2 foot : level_.lanterns) {
    add_trigger(Event::lit_lantern, foot, standing_on(foot, 1, tall));
  }
  add_trigger(Event::reached_goal, level_.goal, standing_on(level_.goal, 3, tall));
  for (const Vec2 foot : level_.springs) {
    add_trigger(Event::sprang, foot, standing_on(foot, 0.8F, 0.3F));
  }
  for (const Vec2 gem : level_.gems) add_trigger(Event::took_gem, gem, Disc{gem, gem_reach});
}

void Stage::add_trigger(Event event, Vec2 place, const Shape& shape, Layers mask) {
  const ObstacleOptions sensor{
      .shape = shape, .sensor = true, .filter = {.mask = mask}, .user = triggers_.size()};
  triggers_.push_back({event, place, world_.add_obstacle(sensor).value()});
}

// ---- Playing

void Stage::step(const kit::Input& input, News& news) {
  motion_.remember(world_);
  move_machines();
  if (!has_fallen()) hero_.act(world_, input, news);
  world_.step();
  if (!has_fallen()) hero_.observe(world_, news);

  report_knocks(news);
  for (Trigger& trigger : triggers_) trigger.age += trigger.fired ? 1 : 0;
  for (const Visit& visit : world_.events().entered) {
    const auto index = static_cast<std::size_t>(world_.obstacle(visit.sensor).value().user);
    fire(triggers_[index], news);
  }
  take_out_the_fallen(news);
}

void Stage::move_machines() {
  for (std::size_t i = 0; i < decks_.size(); ++i) {
    world_.move_to(decks_[i].id, platform_at(i, 1)).value();
  }
  for (std::size_t i = 0; i < gates_.size(); ++i) {
    world_.move_to(gates_[i], level_.gates[i].foot + Vec2{0, gate_height(i, 1)}).value();
  }
}

void Stage::report_knocks(News& news) const {
  for (const Impact& impact : world_.events().impacts) {
    const bool is_landing = impact.circle == hero_.body().id && impact.normal.y > 0;
    if (impact.speed > least_knock && !is_landing) {
      news.push_back({Event::knocked, impact.point, impact.speed});
    }
  }
}

void Stage::fire(Trigger& trigger, News& news) {
  if (trigger.fired && trigger.event != Event::sprang) return;
  trigger.fired = true;
  trigger.age = 0;
  if (trigger.event == Event::sprang) hero_.spring();
  if (trigger.event == Event::lit_lantern) checkpoint_ = trigger.place;
  news.push_back({trigger.event, trigger.place});
}

void Stage::take_out_the_fallen(News& news) {
  if (!has_fallen() && hero_.body().position.y < fall_line) {
    world_.remove(hero_.body().id).value();
    news.push_back({Event::fell, hero_.body().position});
  }
  // The level may need a ball, so none is lost for good. It waits until the hero is out of its way.
  for (std::size_t i = 0; i < balls_.size(); ++i) {
    const bool has_fallen = world_.circle(balls_[i]).value().position.y < fall_line;
    if (!has_fallen || is_taken(world_, level_.balls[i], hero_layer)) continue;
    world_.remove(balls_[i]).value();
    balls_[i] = add_ball(world_, level_.balls[i]);
    news.push_back({Event::returned, level_.balls[i].center});
  }
}

void Stage::bring_back(News& news) {
  // A ball may have rolled onto the checkpoint.
  Vec2 feet = checkpoint_;
  while (is_taken(world_, {feet + Vec2{0, hero_radius}, hero_radius}, ball_layer)) {
    feet.y += hero_radius / 2;
  }
  hero_ = Hero(world_, feet);
  news.push_back({Event::returned, hero_.body().position});
}

// ---- Reading

float Stage::seconds() const { return static_cast<float>(world_.step_count()) * step_seconds; }

Vec2 Stage::platform_at(std::size_t index, float steps_ahead) const {
  const Deck& deck = decks_[index];
  const std::uint64_t lap = world_.step_count() % static_cast<std::uint64_t>(deck.period);
  const float steps = static_cast<float>(lap) + static_cast<float>(deck.phase) + steps_ahead;
  const float angle = 2 * std::numbers::pi_v<float> * steps / static_cast<float>(deck.period);
  const Platform& platform = level_.platforms[index];
  return platform.middle + platform.travel * ((1 - cosine(angle)) / 2);
}

float Stage::gate_height(std::size_t index, float steps_ahead) const {
  const Trigger& socket = triggers_[index];
  const float steps = socket.fired ? static_cast<float>(socket.age) + steps_ahead : 0;
  const float height = level_.gates[index].height;
  return std::clamp(height - gate_speed * steps * step_seconds, 0.0F, height);
}

void Stage::add_to(kit::Digest& digest) const {
  digest.add(world_.hash(), checkpoint_);
  hero_.add_to(digest);
  for (const Deck& deck : decks_) digest.add(deck.phase);
  for (const Trigger& trigger : triggers_) digest.add(trigger.fired, trigger.age);
}

}  // namespace cairn::games::platformer
