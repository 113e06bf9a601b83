// A symmetric, positive definite matrix with a 3 by 3 block for each node and each edge of a graph.
//
// It is solved by elimination, as L D Lᵀ. Eliminating a node joins all of its neighbours to one
// another, so the node with the fewest goes first (Tinney and Walker, 1967). A tree then gains no
// edge, and takes linear time.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "lists.hpp"

namespace cairn {

/// Along x, along y, and in turning.
using Triple = std::array<double, 3>;

class SparseMatrix {
 public:
  /// An end that is not below the number of nodes is no node, and takes no part.
  using Ends = std::array<std::uint32_t, 2>;

  /// Chooses the order of elimination, unless the graph is the one that it had.
  void arrange(std::uint32_t count, std::span<const Ends> edges);

  /// Makes every block zero but for a diagonal, all of which must be above zero.
  void reset(std::span<const Triple> diagonal);

  /// Adds weight × j jᵀ, where j is `at_a` and `at_b` at the ends of an edge and zero elsewhere.
  void add(std::uint32_t edge, double weight, const Triple& at_a, const Triple& at_b) {
    const auto [a, b] = edges_[edge];
    if (a < nodes_.size()) add_product(nodes_[a].block, weight, at_a, at_a);
    if (b < nodes_.size()) add_product(nodes_[b].block, weight, at_b, at_b);
    if (a >= nodes_.size() || b >= nodes_.size()) return;
    const bool a_is_later = rows_[entries_[edge]] == a;
    add_product(blocks_[entries_[edge]], weight, a_is_later ? at_a : at_b,
                a_is_later ? at_b : at_a);
  }

  /// The same where j is zero but at one node.
  void add(std::uint32_t node, double weight, const Triple& at) {
    add_product(nodes_[node].block, weight, at, at);
  }

  /// If nothing `turns`, the third row and column of every block must be those of the diagonal.
  void factor(bool turns);

  /// Replaces b by the x for which A x = b.
  void solve(std::span<Triple> values) const;

 private:
  using Block = std::array<Triple, 3>;

  struct Node {
    Block block{};   ///< Once factored: L below its diagonal, and on it the inverse of D.
    Triple least{};  ///< The diagonal that it began with. No pivot is less, but for rounding.
    Range column{};  ///< Its entries: the later nodes that it is joined to, in their order.
  };

  static void add_product(Block& block, double weight, const Triple& rows, const Triple& columns) {
    for (std::size_t i = 0; i < 3; ++i) {
      for (std::size_t j = 0; j < 3; ++j) block[i][j] += weight * rows[i] * columns[j];
    }
  }

  void choose_order();
  template <std::size_t size>
  void eliminate(Node& node);
  template <std::size_t size>
  void substitute(std::span<Triple> values) const;

  std::vector<Ends> edges_;
  std::vector<std::uint32_t> entries_;  ///< Of each edge.
  std::vector<Node> nodes_;
  std::vector<std::uint32_t> order_;
  std::vector<std::uint32_t> rows_;  ///< The later node of each entry.
  std::vector<Block> blocks_;        ///< Of each entry. Once factored: L D.
  bool turns_ = true;
};

}  // namespace cairn
