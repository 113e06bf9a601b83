// The calls that need no world.
#include "call.hpp"
#include "records.hpp"

namespace cairn::web {
namespace {

/// The limit that a position has crossed, if any. TypeScript then asks its caller's function.
struct Crossing {
  Axis axis{};
  bool low = false;
  bool high = false;
};

auto setting(bool& flag) {
  return [&flag](float velocity) {
    flag = true;
    return velocity;
  };
}

Crossing cross_either(float position, float velocity, float min, float max) {
  Crossing found;
  found.axis = resolve_axis(position, velocity, min, max, setting(found.low), setting(found.high));
  return found;
}

Crossing cross_high(float position, float velocity, float max) {
  Crossing found;
  found.axis = resolve_high_only(position, velocity, max, setting(found.high));
  return found;
}

Vec2 where_on_obstacle(const Obstacle& obstacle, Vec2 point) { return where(obstacle, point); }

Vec2 where_on_body(Vec2 position, float angle, Vec2 point) {
  return where(Body{.position = position, .angle = angle}, point);
}

Result<PairOutcome> ask_tiers(Tiers tiers, const Circle& first, const Circle& second) {
  const Result<PairRule> rule = merge_by_tiers(std::move(tiers));
  if (!rule) return rule.error();
  return rule.value()(first, second);
}

}  // namespace

CAIRN_RECORD(Crossing, axis, low, high);

CAIRN_CALL(version, &version);
CAIRN_CALL(rules_version, &rules_version);
CAIRN_CALL(sine, &sine);
CAIRN_CALL(cosine, &cosine);
CAIRN_CALL(atan2, &cairn::atan2);
CAIRN_CALL(normalize, &normalize);
CAIRN_CALL(meets, &meets);
CAIRN_CALL(where, &where_on_obstacle);
CAIRN_CALL(where_on_body, &where_on_body);
CAIRN_CALL(convex_pieces, &convex_pieces);
CAIRN_CALL(ask_tiers, &ask_tiers);

CAIRN_CALL(rebound, &rebound);
CAIRN_CALL(resolve_axis, &cross_either);
CAIRN_CALL(resolve_high_only, &cross_high);
CAIRN_CALL(bounce, &bounce);
CAIRN_CALL(clamp_x, &clamp_x);
CAIRN_CALL(integrate, &integrate);
CAIRN_CALL(settle, &settle);
CAIRN_CALL(overlap, &overlap);
CAIRN_CALL(resolve, &resolve);
CAIRN_CALL(merge, &merge);
CAIRN_CALL(loosely_equals, &loosely_equals);
CAIRN_CALL(x_from_canvas_pixel, &x_from_canvas_pixel);
CAIRN_CALL(y_from_canvas_pixel, &y_from_canvas_pixel);
CAIRN_CALL(x_fraction, &x_fraction);
CAIRN_CALL(y_fraction_from_top, &y_fraction_from_top);

}  // namespace cairn::web
