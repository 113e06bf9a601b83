// Finding the deepest overlap in a world.
#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>
#include <variant>
#include <vector>

#include "cairn/inspect/measure.hpp"
#include "outline.hpp"
#include "rectangles.hpp"
#include "territory.hpp"

namespace cairn::inspect {
namespace {

class OverlapSearch {
 public:
  explicit OverlapSearch(const World& world) : world_(world), room_(inside_walls(world)) {
    for (const Obstacle& obstacle : world.obstacles()) {
      solids_.resize(obstacle.id.index + 1);
      solids_.back() = {outline_of(obstacle), obstacle.one_way.has_value()};
    }
    for (const Link& link : world.links()) note(link);
    std::ranges::sort(passing_);
  }

  void examine(const Circle& circle) {
    const Bounds body = around(circle.position, circle.radius);
    static constexpr std::array<Party, 4> walls{Side::left, Side::right, Side::bottom, Side::top};
    const std::array depths{room_.min.x - body.min.x, body.max.x - room_.max.x,
                            room_.min.y - body.min.y, body.max.y - room_.max.y};
    for (std::size_t i = 0; i < walls.size(); ++i) {
      weigh(circle, walls[i], depths[i], circle.radius);
    }

    const auto near = world_.find(
        Disc{circle.position, circle.radius},
        {.mask = circle.filter.mask, .ignore = circle.id, .layers = circle.filter.layers});
    if (!near) return;
    for (const Party& party : near.value()) {
      if (const auto* other = std::get_if<CircleId>(&party)) examine(circle, *other);
      if (const auto* obstacle = std::get_if<ObstacleId>(&party)) examine(circle, *obstacle);
    }
  }

  [[nodiscard]] const Overlap& worst() const { return worst_; }

 private:
  struct Solid {
    Outline outline{};
    bool one_way = false;
  };

  void note(const Link& link) {
    const CircleId* other = std::get_if<CircleId>(&link.b);
    if (other == nullptr) return;
    const float apart = world_.circle(link.a).value().radius + world_.circle(*other).value().radius;
    if (link.type == LinkType::rod || link.length < apart) {
      passing_.emplace_back(std::minmax(link.a, *other));
    }
  }

  void examine(const Circle& circle, CircleId id) {
    if (id < circle.id || std::ranges::binary_search(passing_, std::pair(circle.id, id))) return;
    const Circle other = world_.circle(id).value();
    weigh(circle, id, circle.radius + other.radius - length(other.position - circle.position),
          std::min(circle.radius, other.radius));
  }

  void examine(const Circle& circle, ObstacleId id) {
    const Solid& solid = solids_[id.index];
    if (solid.one_way) {
      const std::vector<Contact> contacts = world_.contacts(circle.id).value();
      if (std::ranges::count(contacts, Party(id), &Contact::other) == 0) return;
    }
    weigh(circle, id, circle.radius - solid.outline.distance_to(circle.position), circle.radius);
  }

  void weigh(const Circle& circle, const Party& other, float depth, float radius) {
    const float share = depth / radius;
    if (share > worst_.share) worst_ = {circle.id, other, depth, share};
  }

  const World& world_;
  Bounds room_;
  std::vector<Solid> solids_;                           ///< By the index of a handle.
  std::vector<std::pair<CircleId, CircleId>> passing_;  ///< Pairs that a link lets overlap.
  Overlap worst_;
};

}  // namespace

std::optional<Overlap> worst_overlap(const World& world) {
  OverlapSearch search(world);
  for (const Circle& circle : world.circles()) search.examine(circle);
  return search.worst().share > 0 ? std::optional(search.worst()) : std::nullopt;
}

}  // namespace cairn::inspect
