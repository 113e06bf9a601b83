// The benchmark's scenes as plain data, in metres. The determinism tests run the same ones.
//
// A scene has the same bits on every platform: it uses no standard distribution and no C library
// function but sqrt.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "cairn/body.hpp"
#include "cairn/circle.hpp"
#include "cairn/joint.hpp"
#include "cairn/math.hpp"
#include "cairn/obstacle.hpp"
#include "cairn/world.hpp"

namespace cairn::bench {

/// A seeded source of numbers (SplitMix64).
///
/// Draw from it in separate statements or within braces. The order in which a call's arguments or
/// an operator's operands are evaluated differs between compilers.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  /// A whole number from 0 to `limit` - 1.
  std::size_t below(std::size_t limit);
  /// A number spread evenly from `low` to `high`.
  float uniform(float low, float high);
  /// A number spread very nearly normally about 0.
  float normal(float deviation);

 private:
  std::uint32_t next();

  std::uint64_t state_;
};

/// Rows of square cells with one circle in each, filled from the bottom left.
struct Lattice {
  int count = 0;
  int columns = 1;
  float pitch = 1;  ///< The side of a cell: at least twice `max_radius`.
  Vec2 origin{};
  float min_radius = 0.5F;
  float max_radius = 0.5F;
};

/// Circles that do not overlap, each somewhere in its own cell. They are shuffled, so that the
/// order of creation gives an engine no locality.
std::vector<CircleOptions> scatter(const Lattice& lattice, Random& random);

/// A circle that is added once so many steps are done.
struct Spawn {
  int step = 0;
  CircleOptions circle{};
};

/// A hinge or a weld between bodies, which are given by their places in `Workload::bodies`. Both
/// start with an angle of 0.
struct Joining {
  std::size_t a = 0;
  std::optional<std::size_t> b{};  ///< The world if not given.
  JointOptions options{};          ///< But for `a` and `b`.

  /// The whole options, given the handles of the workload's bodies.
  [[nodiscard]] JointOptions among(std::span<const BodyId> ids) const {
    JointOptions whole = options;
    whole.a = ids[a];
    if (b) whole.b = ids[*b];
    return whole;
  }
};

/// A scene, and for how long to run it. Sleep is off in all of them, so every step does the full
/// work.
struct Workload {
  std::string_view name{};
  WorldOptions world{};
  std::vector<CircleOptions> circles{};
  std::vector<ObstacleOptions> obstacles{};
  std::vector<BodyOptions> bodies{};
  std::vector<Joining> joints{};
  std::vector<Spawn> spawns{};
  int steps = 0;
};

// A scene with more circles is wider and no deeper, except for the square `gas`, so the work for
// each circle stays the same.

/// Fifty rows of mixed circles collapse into a pit.
Workload pile(int count);
/// Elastic, frictionless discs cover 30% of a box. Finding pairs dominates.
Workload gas(int count);
/// Balls rain through twenty rows of pegs.
Workload pachinko(int count);
/// `count` grains lie under boulders twenty times their size. No one grid cell size serves both.
Workload boulders(int count);
/// Turning blades keep a pile churning, so its contacts change all the time.
Workload mixer(int count);
/// One merge game's worth of circles, which shows the fixed cost of a step.
Workload jar(int count);

/// How to make one scene, and the count at which figures for it are quoted.
struct Recipe {
  std::string_view name;
  Workload (*make)(int count);
  int standard_count;
};

/// The six scenes of circles.
inline constexpr std::array<Recipe, 6> recipes{{
    {"pile", pile, 10'000},
    {"gas", gas, 20'000},
    {"pachinko", pachinko, 5'000},
    {"boulders", boulders, 8'000},
    {"mixer", mixer, 4'000},
    {"jar", jar, 150},
}};

}  // namespace cairn::bench
