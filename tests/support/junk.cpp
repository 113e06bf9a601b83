#include "support/junk.hpp"

#include <initializer_list>
#include <utility>

namespace cairn::test {
namespace {

Polygon scaled_outline(std::initializer_list<Vec2> points, float scale, float rounding = 0) {
  Polygon polygon{points, rounding * scale};
  for (Vec2& point : polygon.points) point = point * scale;
  return polygon;
}

/// It has more corners than fit in one convex piece.
Polygon nut(float reach) {
  Polygon polygon;
  for (int corner = 0; corner < 11; ++corner) {
    const float angle = 0.57F * static_cast<float>(corner);
    polygon.points.push_back(Vec2{cosine(angle), sine(angle)} * (0.95F * reach));
  }
  return polygon;
}

Polygon banana(float reach) {
  return scaled_outline(
      {{-0.8F, 0.3F}, {-0.3F, 0}, {0.3F, 0}, {0.8F, 0.3F}, {0.45F, -0.4F}, {-0.45F, -0.4F}}, reach,
      0.1F);
}

std::vector<Part> cherries(float reach) {
  return {{Disc{{-0.5F * reach, 0}, 0.45F * reach}}, {Disc{{0.45F * reach, 0}, 0.5F * reach}}};
}

}  // namespace

std::vector<Part> junk_parts(std::size_t sort, float reach) {
  const auto at = [reach](float x, float y) { return Vec2{x, y} * reach; };
  switch (sort % junk_sorts) {
    case 0:
      return {{Box{at(-0.8F, -0.5F), at(0.8F, 0.5F)}}};
    case 1:
      return {{Segment{at(-0.55F, 0), at(0.55F, 0), 0.4F * reach}}};
    case 2:
      return {{scaled_outline({{-0.8F, -0.5F}, {0.8F, -0.5F}, {0.1F, 0.9F}}, reach)}};
    case 3:
      return {{scaled_outline(
          {{-0.7F, -0.7F}, {0.7F, -0.7F}, {0.7F, 0}, {0, 0}, {0, 0.7F}, {-0.7F, 0.7F}}, reach)}};
    case 4:
      return {{Box{at(-0.5F, -0.5F), at(0.5F, 0.5F), 0.2F * reach}}};
    case 5:
      return {{nut(reach)}};
    case 6:
      return {{banana(reach)}};
    case 7:
      return cherries(reach);
    default:
      return {{Segment{at(-0.7F, 0), at(0.3F, 0), 0.25F * reach}},
              {Box{at(0.2F, -0.55F), at(0.8F, 0.55F)}, 4}};
  }
}

BodyOptions junk_for(const CircleOptions& circle, std::size_t sort) {
  const auto& [position, radius, velocity, angle, spin, density, kind, material, filter, user,
               gravity_scale, drag, lock_rotation, report_contacts, roll] = circle;
  return {position,
          {},
          junk_parts(sort, radius),
          velocity,
          angle,
          spin,
          density,
          kind,
          material,
          filter,
          user,
          gravity_scale,
          drag,
          lock_rotation,
          report_contacts};
}

std::vector<BodyOptions> take_as_junk(std::vector<CircleOptions>& circles) {
  std::vector<CircleOptions> kept;
  std::vector<BodyOptions> bodies;
  for (std::size_t i = 0; i < circles.size(); ++i) {
    if (i % 4 == 3) {
      kept.push_back(circles[i]);
      continue;
    }
    bodies.push_back(junk_for(circles[i], bodies.size()));
    bodies.back().angle = 0.7F * static_cast<float>(i % 8);
  }
  circles = std::move(kept);
  return bodies;
}

Tiers fruit_tiers(float radius) {
  return {.radii = {radius, 0, 0, 2.2F * radius},
          .last = LastTier::vanish,
          .parts = {{},
                    junk_parts(1, 1.8F * radius),
                    {{banana(2.8F * radius)}},
                    {},
                    cherries(3.6F * radius)}};
}

}  // namespace cairn::test
