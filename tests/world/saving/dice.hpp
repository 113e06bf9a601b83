// Random arguments for a world in a room 12 wide and high. Now and then one is bad.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "cairn/cairn.hpp"
#include "workloads.hpp"

namespace cairn::test {

class Dice {
 public:
  explicit Dice(std::uint64_t seed) : random_(seed) {}

  std::size_t below(std::size_t limit) { return random_.below(limit); }
  bool one_in(std::size_t chances) { return below(chances) == 0; }
  /// Rarely NaN, infinite, enormous or zero.
  float number(float low, float high);
  Vec2 vector(float reach) { return {number(-reach, reach), number(-reach, reach)}; }
  Vec2 place() { return {number(0.5F, 11.5F), number(0.5F, 8)}; }
  std::uint64_t user() { return below(1000) * 0x0123'4567'89AB'CDEF; }

  /// The value one time in so many, and otherwise nothing.
  template <class T>
  std::optional<T> rarely(std::size_t chances, T value) {
    return one_in(chances) ? std::optional(value) : std::nullopt;
  }

  Filter filter();
  Material material();
  Walls walls();
  WorldOptions world();
  CircleOptions circle();
  ObstacleOptions obstacle();
  LinkOptions link(const World& world);
  Region region();
  QueryFilter query_filter(const World& world);
  Steering steering();

  // Handles, of which some are stale.

  CircleId circle_in(const World& world);
  ObstacleId obstacle_in(const World& world);
  LinkId link_in(const World& world);

 private:
  Shape shape();
  template <class Id>
  Id any_stale();

  bench::Random random_;
};

}  // namespace cairn::test
