// A symmetric, positive definite matrix with a 3 by 3 block for each node and each edge of a graph.
//
// It is solved by elimination, as L D Lᵀ. Eliminating a node joins all of its neighbours to one
// another, so the node with the fewest goes first (Tinney and Walker, 1967). A tree then gains no
// edge, and takes linear time.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "lists.hpp"
#include "prefetch.hpp"

namespace cairn {

/// Along x, along y, and in turning.
using Triple = std::array<double, 3>;

class SparseMatrix {
 public:
  /// An end that is the number of nodes is no node, and takes no part.
  using Ends = std::array<std::uint32_t, 2>;
  using Block = std::array<Triple, 3>;

  /// Chooses the order of elimination, unless the graph is the one that it had.
  void arrange(std::uint32_t count, std::span<const Ends> edges);

  /// Makes every block zero but for a `diagonal(node)`, all of which must be above zero. Where it
  /// is infinite, the solution is zero.
  void reset(auto diagonal) {
    std::ranges::fill(filled_.blocks, Block{});
    for (std::uint32_t node = 0; node < nodes_.size(); ++node) {
      const Triple own = filled_.diagonal[node] = diagonal(node);
      for (std::size_t i = 0; i < 3; ++i) of_node(node)[i][i] = own[i];
    }
  }

  /// What is above its diagonal is not read.
  [[nodiscard]] Block& of_node(std::uint32_t node) { return filled_.blocks[edges_.size() + node]; }
  /// Its rows are those of the edge's first end.
  [[nodiscard]] Block& of_edge(std::uint32_t edge) { return filled_.blocks[edge]; }

  /// Adds weight × j jᵀ, where j is `at_a` and `at_b` at the ends of an edge and zero elsewhere.
  void add(std::uint32_t edge, double weight, const Triple& at_a, const Triple& at_b) {
    add(edges_[edge][0], weight, at_a);
    add(edges_[edge][1], weight, at_b);
    Block& block = of_edge(edge);
    for (std::size_t i = 0; i < 3; ++i) {
      for (std::size_t j = 0; j < 3; ++j) block[i][j] += weight * at_a[i] * at_b[j];
    }
  }

  /// The same where j is zero but at one node.
  void add(std::uint32_t node, double weight, const Triple& at) {
    Block& block = of_node(node);
    for (std::size_t i = 0; i < 3; ++i) {
      for (std::size_t j = 0; j <= i; ++j) block[i][j] += weight * at[i] * at[j];
    }
  }

  /// If nothing `turns`, the third row and column of every block must be those of the diagonal. It
  /// takes little time if the matrix is the one that it was. It must be reset before the next.
  void factor(bool turns);

  /// Replaces b by the x for which A x = b.
  void solve(std::span<Triple> values);

  /// Asks for the memory that solving reads.
  void prefetch() const { prefetch_lists(nodes_, rows_, blocks_, unknowns_); }

  /// The blocks of A⁻¹ among some nodes: that of rows i and columns j at i × their number + j. It
  /// visits only their ancestors in the order of elimination, and so takes far less than a
  /// solution.
  std::span<const Block> inverse_among(std::span<const std::uint32_t> nodes);

 private:
  struct Values {
    std::vector<Block> blocks;  ///< Of each edge, of each node, and of no node.
    std::vector<Triple> diagonal;

    friend bool operator==(const Values&, const Values&) = default;
  };

  struct Node {
    Block block{};   ///< Once factored: L below its diagonal, and on it the inverse of D.
    Range column{};  ///< Its entries: the later nodes that it is joined to, in their order.
    std::uint32_t index = 0;  ///< The caller's.
  };

  /// Where the block of an edge goes.
  struct Seat {
    std::uint32_t entry = no_index;
    bool is_transposed = false;
  };

  void choose_order();
  void load();
  template <std::size_t size>
  void eliminate(Node& node);
  template <std::size_t size>
  void substitute(std::span<Triple> values);
  void climb(std::uint32_t from);

  std::vector<Ends> edges_;
  std::vector<Seat> seats_;
  Values filled_;
  Values factored_;
  bool turns_ = true;

  // From here on, nodes are numbered in the order of their elimination.
  std::vector<Node> nodes_;
  std::vector<std::uint32_t> rows_;  ///< The later node of each entry.
  std::vector<Block> blocks_;        ///< Of each entry: L D.
  std::vector<Triple> unknowns_;
  std::vector<std::uint32_t> turns_of_;  ///< Each of the caller's nodes.

  /// One node's part of three columns of L⁻¹.
  struct Rung {
    std::uint32_t node = 0;
    Block columns{};
  };
  std::vector<Rung> rungs_;
  std::vector<Range> ladders_;
  std::vector<Block> inverse_;
};

}  // namespace cairn
