// Many hulls that move as one.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "box_tree.hpp"
#include "function_ref.hpp"
#include "hull.hpp"
#include "probes.hpp"

namespace cairn {

class Compound {
 public:
  Compound() = default;
  /// Takes at least one, and puts them in an order in which neighbours are near one another.
  explicit Compound(std::vector<Hull> hulls);

  [[nodiscard]] std::span<const Hull> all() const { return hulls_; }

  /// Visits at least those whose rectangles are `wanted`, as all that hold them must be too.
  template <class Wanted, class Visit>
  void search(const Wanted& wanted, const Visit& visit) const {
    if (hulls_.size() == 1) return visit(hulls_[0]);
    tree_.search(wanted, [&](Range leaf) {
      for (const std::uint32_t index : leaf.indices()) {
        if (wanted(extents_[index])) visit(hulls_[index]);
      }
    });
  }

  /// Visits at least those that a probe touches.
  template <class Visit>
  void follow(const Probe& probe, const Visit& visit) const {
    search(
        [&](Bounds box) {
          const Crossing times = crossing(probe, box);
          return times.begin <= times.end;
        },
        visit);
  }

  /// When a probe first hits it in a way that `counts`. Where one hull meets another, there is
  /// nothing to hit.
  [[nodiscard]] std::optional<Arrival> arrival_of(const Probe& probe,
                                                  FunctionRef<bool(const Arrival&)> counts) const;

  /// Whether a point is inside it, or `within` a distance of it.
  [[nodiscard]] bool holds(Precise2 point, double within = 0) const;

  /// Of a point that it holds, from the nearest face that is no seam.
  [[nodiscard]] Clearance way_out_from(Precise2 point) const;

 private:
  std::vector<Hull> hulls_;
  std::vector<Bounds> extents_;  ///< These two are empty if there is only one.
  BoxTree tree_;
};

}  // namespace cairn
