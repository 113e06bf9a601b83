// Arguments for the engine's calls, out of a fuzzer's bytes. Most are ordinary ones for a room 12
// wide and high; the rest are extreme or invalid.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "cairn/cairn.hpp"

namespace cairn::fuzz {

/// Bytes are taken in order, and zeros follow the last. A low byte makes the ordinary choice.
class Choices {
 public:
  explicit Choices(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

  [[nodiscard]] bool empty() const { return bytes_.empty(); }
  std::uint8_t byte();
  std::size_t below(std::size_t limit) { return byte() % limit; }
  bool sometimes() { return byte() >= 192; }
  bool rarely() { return byte() >= 240; }

  /// From `low` to `high`, or now and then any float at all.
  float number(float low, float high);
  Vec2 vector(float reach) { return {number(-reach, reach), number(-reach, reach)}; }
  Vec2 place() { return {number(0, 12), number(0, 12)}; }
  /// Sometimes a number, and otherwise the usual one.
  float number_or(float usual, float low, float high) {
    return sometimes() ? number(low, high) : usual;
  }
  std::optional<float> maybe(float low, float high) {
    return sometimes() ? std::optional(number(low, high)) : std::nullopt;
  }

  Filter filter();
  std::optional<Bounds> bounds();
  Walls walls();
  WorldOptions world();
  CircleOptions circle();
  ObstacleOptions obstacle();
  LinkOptions link(const World& world);
  Region region();
  QueryFilter query_filter(const World& world);
  Steering steering();

  // Handles, of which some are stale or made up.

  CircleId circle_in(const World& world);
  ObstacleId obstacle_in(const World& world);
  LinkId link_in(const World& world);

 private:
  Material material();
  Shape shape();
  std::vector<Vec2> points();
  /// Rarely one beyond the last.
  template <class Enum>
  Enum one_of(Enum last);
  template <class Thing>
  decltype(Thing::id) handle_among(const std::vector<Thing>& things);

  std::span<const std::uint8_t> bytes_;
};

}  // namespace cairn::fuzz
