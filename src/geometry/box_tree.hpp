// A bounding volume hierarchy over a sequence whose neighbours are near one another.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "cairn/math.hpp"
#include "extent.hpp"
#include "lists.hpp"

namespace cairn {

/// Each node holds the next few nodes of the level below, so the tree needs no links and no
/// sorting, and gives its items in ascending order.
class BoxTree {
 public:
  BoxTree() = default;

  /// `box_of(i)` is the rectangle around item i. There must be at least one.
  template <class BoxOf>
  BoxTree(std::uint32_t count, BoxOf box_of) : count_(count) {
    levels_.push_back(parents_of(count, box_of));
    while (levels_.back().size() > 1) {
      const std::vector<Bounds>& below = levels_.back();
      levels_.push_back(parents_of(size32(below), [&](std::uint32_t i) { return below[i]; }));
    }
  }

  [[nodiscard]] Bounds extent() const { return levels_.back()[0]; }

  /// Calls `visit(items)` for each leaf whose rectangle, and each of whose ancestors', is `wanted`.
  template <class Wanted, class Visit>
  void search(const Wanted& wanted, const Visit& visit) const {
    descend(levels_.size() - 1, 0, wanted, visit);
  }

 private:
  static constexpr std::uint32_t fan_out = 4;

  static Range children_of(std::uint32_t node, std::uint32_t count) {
    return {node * fan_out, std::min((node + 1) * fan_out, count)};
  }

  template <class BoxOf>
  static std::vector<Bounds> parents_of(std::uint32_t count, BoxOf box_of) {
    std::vector<Bounds> parents((count + fan_out - 1) / fan_out);
    for (std::uint32_t i = 0; i < count; ++i) {
      Bounds& parent = parents[i / fan_out];
      parent = i % fan_out == 0 ? box_of(i) : joined(parent, box_of(i));
    }
    return parents;
  }

  template <class Wanted, class Visit>
  void descend(std::size_t level, std::uint32_t node, const Wanted& wanted,
               const Visit& visit) const {
    if (!wanted(levels_[level][node])) return;
    if (level == 0) return visit(children_of(node, count_));
    for (const std::uint32_t child : children_of(node, size32(levels_[level - 1])).indices()) {
      descend(level - 1, child, wanted, visit);
    }
  }

  std::vector<std::vector<Bounds>> levels_;  ///< The leaves first.
  std::uint32_t count_ = 0;
};

}  // namespace cairn
