#include "world/bodies/yard.hpp"

#include <algorithm>
#include <limits>

namespace cairn::test {
namespace {

constexpr float infinity = std::numeric_limits<float>::infinity();

/// Convex, and in the world. One point is a disc, and two are a capsule.
std::vector<Polygon> pieces_of(const Body& body) {
  std::vector<Polygon> pieces;
  for (const Part& part : body.parts) {
    if (const auto* box = std::get_if<Box>(&part.shape)) {
      pieces.push_back(
          {{box->min, {box->max.x, box->min.y}, box->max, {box->min.x, box->max.y}}, box->radius});
    } else if (const auto* segment = std::get_if<Segment>(&part.shape)) {
      pieces.push_back({{segment->from, segment->to}, segment->radius});
    } else if (const auto* disc = std::get_if<Disc>(&part.shape)) {
      pieces.push_back({{disc->center}, disc->radius});
    } else {
      const std::vector<Polygon> cut = convex_pieces(std::get<Polygon>(part.shape)).value();
      pieces.insert(pieces.end(), cut.begin(), cut.end());
    }
  }
  for (Polygon& piece : pieces) {
    for (Vec2& point : piece.points) point = where(body, point);
  }
  return pieces;
}

/// The least overlap along the direction between any two points, or across it.
float depth_of(const Polygon& a, const Polygon& b) {
  std::vector<Vec2> all = a.points;
  all.insert(all.end(), b.points.begin(), b.points.end());
  const auto top = [](const Polygon& piece, Vec2 axis) {
    float most = -infinity;
    for (const Vec2 point : piece.points) most = std::max(most, dot(point, axis));
    return most + piece.radius;
  };
  float least = infinity;
  for (const Vec2 from : all) {
    for (const Vec2 to : all) {
      if (from == to) continue;
      const Vec2 along = (to - from) / length(to - from);
      for (const Vec2 axis : {along, perpendicular(along)}) {
        least = std::min(least, top(a, axis) + top(b, -axis));
      }
    }
  }
  return least;
}

std::vector<Body> everything_in(const World& world) {
  std::vector<Body> all = world.bodies();
  for (const CircleId id : world.ids()) all.push_back(body_in(world, id));
  return all;
}

}  // namespace

Polygon regular(int corners, float radius) {
  Polygon polygon;
  for (int i = 0; i < corners; ++i) {
    const float angle = 2 * pi * static_cast<float>(i) / static_cast<float>(corners);
    polygon.points.push_back(Vec2{cosine(angle), sine(angle)} * radius);
  }
  return polygon;
}

BodyOptions any_body(bench::Random& random, Vec2 position, float reach) {
  const float r = reach * random.uniform(0.6F, 1);
  BodyOptions body{.position = position, .angle = random.uniform(-3, 3)};
  Polygon outline = regular(3 + static_cast<int>(random.below(5)), r);
  switch (random.below(7)) {
    case 0:
      body.shape = box_of(1.6F * r, random.uniform(0.3F, 1.2F) * r);
      break;
    case 1:
      body.shape = Segment{{-0.6F * r, 0}, {0.6F * r, 0}, 0.4F * r};
      break;
    case 2:
      body.shape = outline;
      break;
    case 3:
      body.shape = Polygon{regular(3, 0.7F * r).points, 0.3F * r};
      break;
    case 4:
      outline = ell();
      for (Vec2& point : outline.points) point = (point - Vec2{1, 1}) * (0.7F * r);
      body.shape = outline;
      break;
    case 5:
      outline = regular(10, r);
      for (std::size_t i = 0; i < 10; i += 2) outline.points[i] = outline.points[i] * 0.55F;
      body.shape = outline;
      break;
    default:
      body.parts = {{box_of(1.6F * r, 0.3F * r)}, {Disc{{0.55F * r, 0}, 0.4F * r}, 3.0F}};
  }
  return body;
}

World yard(WorldOptions options) {
  return make_world(options, {}, {{.shape = Box{{-500, -2}, {500, 0}}}});
}

void add_pyramid(World& world, int base) {
  for (int row = 0; row < base; ++row) {
    for (int place = row - base + 1; place < base - row; place += 2) {
      add(world, crate({static_cast<float>(place) / 2, static_cast<float>(row) + 0.5F}));
    }
  }
}

double energy_of(const World& world) {
  double sum = 0;
  for (const Body& body : everything_in(world)) {
    sum +=
        body.mass * (dot(body.velocity, body.velocity) / 2.0 - dot(world.gravity(), body.center)) +
        body.inertia * body.spin * body.spin / 2;
  }
  return sum;
}

Bounds extent_of(const Body& body) {
  Bounds all{{infinity, infinity}, {-infinity, -infinity}};
  for (const auto& [points, radius] : pieces_of(body)) {
    for (const auto [x, y] : points) {
      all = {{std::min(all.min.x, x - radius), std::min(all.min.y, y - radius)},
             {std::max(all.max.x, x + radius), std::max(all.max.y, y + radius)}};
    }
  }
  return all;
}

float deepest_overlap_of_bodies(const World& world) {
  std::vector<std::pair<Bounds, std::vector<Polygon>>> seen;
  float deepest = 0;
  for (const Body& body : everything_in(world)) {
    const Bounds box = extent_of(body);
    const std::vector<Polygon> own = pieces_of(body);
    for (const auto& [other, theirs] : seen) {
      if (box.min.x > other.max.x || other.min.x > box.max.x || box.min.y > other.max.y ||
          other.min.y > box.max.y) {
        continue;
      }
      for (const Polygon& a : own) {
        for (const Polygon& b : theirs) deepest = std::max(deepest, depth_of(a, b));
      }
    }
    seen.emplace_back(box, own);
  }
  return deepest;
}

float farthest_move(const std::vector<Body>& before, const World& world) {
  float farthest = 0;
  for (const Body& body : before) {
    farthest = std::max(farthest, length(body_in(world, body.id).center - body.center));
  }
  return farthest;
}

}  // namespace cairn::test
