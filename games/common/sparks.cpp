#include "common/sparks.hpp"

#include <numbers>

#include "cairn/kit/clock.hpp"

namespace cairn::games {
namespace {

bool is_within(Bounds room, Vec2 point) {
  return point.x >= room.min.x && point.x <= room.max.x && point.y >= room.min.y &&
         point.y <= room.max.y;
}

}  // namespace

void Sparks::add(const Burst& burst) {
  const float spacing = 2 * std::numbers::pi_v<float> / static_cast<float>(burst.count);
  for (int i = 0; i < burst.count; ++i) {
    const float angle = spacing * (static_cast<float>(i) + random_.between(0, 1));
    const Vec2 outward{cosine(angle), sine(angle)};
    const Vec2 start = burst.center + outward * burst.ring;
    sparks_.push_back({.body = {.position = start,
                                .velocity = outward * burst.speed * random_.between(0.4F, 1),
                                .radius = burst.radius * random_.between(0.5F, 1)},
                       .before = start,
                       .life = burst.life * random_.between(0.6F, 1),
                       .color = burst.color});
  }
}

void Sparks::step(float seconds) {
  for (Spark& spark : sparks_) {
    spark.before = spark.body.position;
    spark.body = integrate(spark.body, gravity_, seconds);
    spark.age += seconds;
  }
  std::erase_if(sparks_, [this](const Spark& spark) {
    return spark.age >= spark.life || (room_ && !is_within(*room_, spark.body.position));
  });
}

void Sparks::draw(kit::DrawList& list, float blend) const {
  for (const Spark& spark : sparks_) {
    const float spent = spark.age / spark.life;
    list.circle({.position = kit::blended(spark.before, spark.body.position, blend),
                 .radius = spark.body.radius * (1 - spent * spent)},
                {.fill = spark.color});
  }
}

}  // namespace cairn::games
