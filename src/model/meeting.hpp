// Which manifolds are real between a shaped body and another body, or the scenery. Contacts,
// impacts and queries all ask here, so they agree about seams, one-way obstacles and the way out of
// the ground. Only two convex bodies, which have none of those, find their contacts elsewhere.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "body_table.hpp"
#include "collider.hpp"

namespace cairn {

/// What the scenery needs to know of a shaped body, beside where it is. See `Viewer`.
struct Visitor {
  Filter filter{};
  Entry entry = Entry::as_before;
  bool outside = false;
  std::span<const ManifoldSlot> slots{};  ///< Of its contact with the scenery.
  double time = 0;                        ///< Seconds into the step.
  bool is_crushed = false;                ///< If so, driven obstacles pass over it.

  /// Whether a surface stops the body where they have this manifold.
  [[nodiscard]] bool is_stopped(const Scenery& scenery, Surface surface, const Manifold& manifold,
                                float size) const;
};

Visitor visitor_of(const BodyTable& bodies, const IslandSet& set, std::uint32_t member,
                   double time);

/// The few manifolds that stand for all the pairs of hulls. Those that lie along one line are
/// joined, and one that the plane of another already keeps apart is dropped. So a floor of tiles is
/// a slab, and no corner between two pieces can catch.
class Meeting {
 public:
  struct Found {
    Manifold manifold;
    Surface surface;  ///< None between two bodies.
    Finish finish;    ///< Of the two together.
  };

  Meeting(const Collider& a, const Collider& b, double within);
  /// `surfaces` is working space.
  Meeting(const Collider& a, const Visitor& visitor, const Scenery& scenery, double within,
          std::vector<Surface>& surfaces);

  /// Those that matter most come first.
  [[nodiscard]] std::span<const Found> all() const { return {room_.held.found.data(), count_}; }

  double clearance;              ///< No more than the distance, nor than was asked about.
  std::uint32_t pair_count = 0;  ///< Of the pairs of hulls that are so near.
  bool is_passing = false;       ///< Whether it is partway through a one-way obstacle.
  bool is_on_a_top = false;      ///< Whether it is level with the solid side of one.
  bool is_stirred = false;       ///< Whether a driven obstacle or an arc is about.

 private:
  /// Once one is found, all the hulls are gone through again.
  enum class Impalement : std::uint8_t { none, deep, severed, being_undone };

  struct Hulls {
    Hull a;
    Hull b;
    bool is_joined = false;  ///< If so, these are only the nearest pair.
  };

  /// Spares clearing what is about to be written.
  union Room {
    Room() {}  // NOLINT(*-equals-default, *-member-init)
    struct {
      std::array<Found, most_manifolds + 1> found;
      std::array<Hulls, most_manifolds + 1> hulls;
    } held;
  };

  /// Takes a manifold and its hulls, where they are in the world.
  using Manifolds = FunctionRef<void(const Manifold&, const Hull&, const Hull&)>;

  /// The cosine between two normals that only rounding tells apart.
  static constexpr double parallel = 1 - 1e-9;

  static Finish mixed(const Finish& a, const Finish& b);

  /// Whether a straight move frees a concave body. If so, that now stands for all that holds it.
  bool escapes(const Collider& a, const Collider& b);
  bool escapes(const Collider& a, const Visitor& visitor);
  void lead_out(const Collider& a, Precise2 move);

  void begin_undoing(const Collider& a);
  /// `comes_near(point, distance)` tells whether the outline that b is a piece of does.
  [[nodiscard]] Manifold unless_at_join(const Manifold& nearest, const Hull& a, const Hull& b,
                                        FunctionRef<bool(Precise2, double)> comes_near) const;
  void add_body(const Collider& a, const Collider& b);
  [[nodiscard]] bool is_jammed() const;
  void for_each_manifold(const Collider& a, Surface surface, double time, Manifolds visit) const;
  void look_at_one_way(const Collider& a, const Visitor& visitor, Surface surface);
  void add_surface(const Collider& a, const Visitor& visitor, Surface surface);
  Manifold unless_impaled(const Collider& a, const Hull& own, const Hull& other,
                          const Manifold& nearest, FunctionRef<bool(Precise2)> is_inside);
  /// Returns whether it is near enough to count.
  bool note(const Manifold& manifold);
  [[nodiscard]] bool is_way_off(const Found& found) const;
  bool takes_deeper(const Found& next);
  void add(Found next, const Hull& a, const Hull& b);
  [[nodiscard]] bool are_one_mass(const Found& one, const Found& other) const;
  [[nodiscard]] bool feel_alike(const Found& one, const Found& other) const;
  [[nodiscard]] bool hides(const Found& near, const Found& far, const Hull& a, const Hull& b) const;
  /// Joins a manifold to a known one, if the two are alike and in line.
  bool take_in(Found& known, const Found& next) const;
  void join_corners();
  void level_seam(std::size_t at, Found& next, const Hull& a, const Hull& b);
  [[nodiscard]] double rank_of(const Found& found) const;
  void remove(std::size_t at);
  void dig_out(const Collider& a, const Visitor& visitor);
  void round_crest(std::size_t at, const Collider& a, double time);
  void sort();

  const Scenery* scenery_ = nullptr;
  double within_;
  float size_;
  Impalement impalement_ = Impalement::none;
  Precise2 center_;  ///< Of the body that is then being led off.
  Room room_;
  std::size_t count_ = 0;
};

}  // namespace cairn
