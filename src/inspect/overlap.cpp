// Finding the deepest overlap in a world.
#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>
#include <variant>
#include <vector>

#include "cairn/inspect/measure.hpp"
#include "rectangles.hpp"
#include "territory.hpp"

namespace cairn::inspect {
namespace {

/// Asks the world only about what is near each circle, and so never reads an obstacle's shape.
class OverlapSearch {
 public:
  explicit OverlapSearch(const World& world) : world_(world), room_(inside_walls(world)) {
    for (const Link& link : world.links()) note(link);
    std::ranges::sort(passing_);
  }

  void examine(const Circle& circle) {
    examine_walls(circle);
    const QueryFilter filter{.mask = circle.filter.mask,
                             .walls = false,
                             .ignore = circle.id,
                             .layers = circle.filter.layers};
    const auto near = world_.find(Disc{circle.position, circle.radius}, filter);
    if (!near || near.value().empty()) return;
    for (const Party& party : near.value()) {
      if (const auto* other = std::get_if<CircleId>(&party)) examine_pair(circle, *other);
    }
    if (std::holds_alternative<ObstacleId>(near.value().back())) examine_obstacles(circle, filter);
  }

  [[nodiscard]] const Overlap& worst() const { return worst_; }

 private:
  void note(const Link& link) {
    const CircleId* other = std::get_if<CircleId>(&link.b);
    if (other == nullptr) return;
    const float apart = world_.circle(link.a).value().radius + world_.circle(*other).value().radius;
    if (link.type == LinkType::rod || link.length < apart) {
      passing_.emplace_back(std::minmax(link.a, *other));
    }
  }

  void examine_walls(const Circle& circle) {
    const Bounds body = around(circle.position, circle.radius);
    static constexpr std::array<Party, 4> walls{Side::left, Side::right, Side::bottom, Side::top};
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
    weigh(pair.first, pair.second,
          circle.radius + other.radius - length(other.position - circle.position),
          std::min(circle.radius, other.radius));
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
  std::vector<std::pair<CircleId, CircleId>> passing_;  ///< Pairs that a link lets overlap.
  Overlap worst_;
};

}  // namespace

std::optional<Overlap> worst_overlap(const World& world, std::span<const CircleId> circles) {
  OverlapSearch search(world);
  for (const CircleId id : circles) {
    if (world.contains(id)) search.examine(world.circle(id).value());
  }
  return search.worst().share > 0 ? std::optional(search.worst()) : std::nullopt;
}

std::optional<Overlap> worst_overlap(const World& world) {
  return worst_overlap(world, world.ids());
}

}  // namespace cairn::inspect
