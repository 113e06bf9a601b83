// Finding the deepest overlap in a world.
#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <utility>
#include <variant>
#include <vector>

#include "bodies.hpp"
#include "cairn/inspect/measure.hpp"
#include "pieces.hpp"
#include "rectangles.hpp"
#include "territory.hpp"

namespace cairn::inspect {
namespace {

/// Asks the world only about what is near each circle or body, and reads the shapes only of
/// obstacles that are near a body.
class OverlapSearch {
 public:
  explicit OverlapSearch(const World& world) : world_(world), room_(inside_walls(world)) {
    for (const Link& link : world.links()) note(link);
    for (const Joint& joint : world.joints()) {
      if (joint.b && !joint.collide) passing_.emplace_back(std::minmax(joint.a, *joint.b));
    }
    std::ranges::sort(passing_);
  }

  void examine(const Circle& circle) {
    if (!world_.is_circle(circle.id)) return examine_body(circle);
    examine_walls(circle, around(circle.position, circle.radius));
    const QueryFilter filter = filter_for(circle);
    const auto near = world_.find(Disc{circle.position, circle.radius}, filter);
    if (!near || near.value().empty()) return;
    for (const Party& party : near.value()) {
      if (const auto* other = std::get_if<CircleId>(&party)) examine_pair(circle, *other);
    }
    if (std::holds_alternative<ObstacleId>(near.value().back())) examine_obstacles(circle, filter);
  }

  /// Call this once, after the last `examine`.
  [[nodiscard]] const Overlap& finish() {
    for (const auto& [id, bodies] : beside_) examine_obstacle(id, bodies);
    return worst_;
  }

 private:
  static QueryFilter filter_for(const Circle& circle) {
    return {.mask = circle.filter.mask,
            .walls = false,
            .ignore = circle.id,
            .layers = circle.filter.layers};
  }

  const Pieces& pieces_of(BodyId id) {
    const auto known = pieces_.find(id);
    if (known != pieces_.end()) return known->second;
    return pieces_.emplace(id, Pieces(world_.body(id).value())).first->second;
  }

  void note(const Link& link) {
    const CircleId* other = std::get_if<CircleId>(&link.b);
    if (other == nullptr || !holds_by_centers(world_, link)) return;
    if (lets_pass(link, *other)) passing_.emplace_back(std::minmax(link.a, *other));
  }

  /// For a body, only a contact tells that a link between centres does not.
  [[nodiscard]] bool lets_pass(const Link& link, BodyId other) const {
    if (!world_.is_circle(link.a) || !world_.is_circle(other)) return !touches(link.a, other);
    if (link.type == LinkType::rod) return true;
    return link.length < world_.circle(link.a).value().radius + world_.circle(other).value().radius;
  }

  [[nodiscard]] bool touches(BodyId id, const Party& other) const {
    return std::ranges::count(world_.contacts(id).value(), other, &Contact::other) > 0;
  }

  void examine_body(const Circle& body) {
    const Bounds box = pieces_of(body.id).extent();
    examine_walls(body, box);
    const auto near = world_.find(Box{box.min, box.max}, filter_for(body));
    if (!near) return;
    for (const Party& party : near.value()) {
      if (const auto* other = std::get_if<BodyId>(&party)) {
        examine_pair(body, *other);
      } else {
        beside_[std::get<ObstacleId>(party)].push_back(body.id);
      }
    }
  }

  /// Only a contact tells whether a one-way obstacle is solid to a body.
  void examine_obstacle(ObstacleId id, std::span<const BodyId> bodies) {
    Bounds region = nowhere;
    for (const BodyId body : bodies) region = joined(region, pieces_of(body).extent());
    const Obstacle obstacle = world_.obstacle(id).value();
    const Pieces pieces(obstacle, region);
    for (const BodyId body : bodies) {
      if (obstacle.one_way && !touches(body, id)) continue;
      weigh(body, id, pieces_of(body).depth_in(pieces), world_.circle(body).value().radius);
    }
  }

  void examine_walls(const Circle& circle, Bounds body) {
    std::array<Party, 4> walls{Side::left, Side::right, Side::bottom, Side::top};
    if (world_.y_down()) std::swap(walls[2], walls[3]);
    const std::array depths{room_.min.x - body.min.x, body.max.x - room_.max.x,
                            room_.min.y - body.min.y, body.max.y - room_.max.y};
    for (std::size_t i = 0; i < walls.size(); ++i) {
      weigh(circle.id, walls[i], depths[i], circle.radius);
    }
  }

  void examine_pair(const Circle& circle, CircleId id) {
    const std::pair<CircleId, CircleId> pair = std::minmax(circle.id, id);
    if (std::ranges::binary_search(passing_, pair)) return;
    const Circle other = world_.circle(id).value();
    const float depth =
        world_.is_circle(circle.id) && world_.is_circle(id)
            ? circle.radius + other.radius - length(other.position - circle.position)
            : pieces_of(pair.first).depth_in(pieces_of(pair.second));
    weigh(pair.first, pair.second, depth, std::min(circle.radius, other.radius));
  }

  /// A cast that goes nowhere hits the obstacle that it is deepest in. It passes through a one-way
  /// obstacle that it is well inside, so only a contact tells of a circle that is crushed into one.
  void examine_obstacles(const Circle& circle, QueryFilter filter) {
    const auto weigh_surface = [&](const auto& touch) {
      if (!std::holds_alternative<ObstacleId>(touch.other)) return;
      const float clearance = dot(circle.position - touch.point, touch.normal);
      weigh(circle.id, touch.other, circle.radius - clearance, circle.radius);
    };
    filter.circles = false;
    const auto cast = world_.cast({circle.position, circle.position, circle.radius}, filter);
    if (const std::optional<CastHit> hit = cast ? cast.value() : std::nullopt) weigh_surface(*hit);
    std::ranges::for_each(world_.contacts(circle.id).value(), weigh_surface);
  }

  /// Of equals, the lowest handle wins, so the order of the search does not show.
  void weigh(CircleId circle, const Party& other, float depth, float radius) {
    const float share = depth / radius;
    if (share > worst_.share || (share == worst_.share && circle < worst_.circle)) {
      worst_ = {circle, other, depth, share};
    }
  }

  const World& world_;
  Bounds room_;
  std::vector<std::pair<CircleId, CircleId>>
      passing_;  ///< Pairs that a joint or link lets overlap.
  std::map<BodyId, Pieces> pieces_;
  /// The bodies near each obstacle, so that its shape is read and cut once for all of them.
  std::map<ObstacleId, std::vector<BodyId>> beside_;
  Overlap worst_;
};

}  // namespace

std::optional<Overlap> worst_overlap(const World& world, std::span<const CircleId> circles) {
  OverlapSearch search(world);
  for (const CircleId id : circles) {
    if (world.contains(id)) search.examine(world.circle(id).value());
  }
  const Overlap& worst = search.finish();
  return worst.share > 0 ? std::optional(worst) : std::nullopt;
}

std::optional<Overlap> worst_overlap(const World& world) {
  return worst_overlap(world, all_ids(world));
}

}  // namespace cairn::inspect
