#include "sparse_matrix.hpp"

#include <hwy/base.h>

#include <algorithm>
#include <functional>
#include <iterator>
#include <utility>

namespace cairn {
namespace {

/// A graph from which the node with the fewest neighbours is taken, again and again. Of those, it
/// is the one that has waited longest. A tree's branches then take turns, and the processor can
/// overlap their work.
class Dwindling {
 public:
  Dwindling(std::uint32_t count, std::span<const SparseMatrix::Ends> edges) : nodes_(count) {
    for (const auto [a, b] : edges) {
      if (a >= count || b >= count) continue;
      nodes_[a].neighbours.push_back(b);
      nodes_[b].neighbours.push_back(a);
    }
    for (std::uint32_t node = 0; node < count; ++node) {
      sort_distinct(nodes_[node].neighbours);
      queue(node, size32(nodes_[node].neighbours));
    }
  }

  /// Returns the node, and appends its neighbours to a list.
  std::uint32_t take(std::vector<std::uint32_t>& list) {
    const std::uint32_t node = pop();
    nodes_[node].degree = no_index;
    std::vector<std::uint32_t> own = std::move(nodes_[node].neighbours);
    std::erase_if(own, [&](std::uint32_t other) { return is_taken(other); });
    for (const std::uint32_t other : own) {
      list.push_back(other);
      // The hub of a star would otherwise go through its whole list for each ray.
      queue(other, own.size() == 1 ? nodes_[other].degree - 1 : join(other, own));
    }
    return node;
  }

 private:
  struct Node {
    std::vector<std::uint32_t> neighbours;  ///< In ascending order. Some may have been taken.
    std::uint32_t degree = 0;
    std::uint32_t ticket = 0;  ///< Its latest.
  };

  [[nodiscard]] bool is_taken(std::uint32_t node) const { return nodes_[node].degree == no_index; }

  void queue(std::uint32_t node, std::uint32_t degree) {
    nodes_[node].degree = degree;
    nodes_[node].ticket = size32(holders_);
    heap_.push_back(std::uint64_t{degree} << 32U | nodes_[node].ticket);
    holders_.push_back(node);
    std::ranges::push_heap(heap_, std::greater{});
  }

  std::uint32_t pop() {
    while (true) {
      std::ranges::pop_heap(heap_, std::greater{});
      const std::uint64_t key = heap_.back();
      heap_.pop_back();
      const auto ticket = static_cast<std::uint32_t>(key);
      if (nodes_[holders_[ticket]].ticket == ticket) return holders_[ticket];
    }
  }

  /// Returns the node's new degree.
  std::uint32_t join(std::uint32_t node, std::span<const std::uint32_t> others) {
    merged_.clear();
    std::ranges::set_union(nodes_[node].neighbours, others, std::back_inserter(merged_));
    std::erase_if(merged_, [&](std::uint32_t other) { return other == node || is_taken(other); });
    nodes_[node].neighbours = merged_;
    return size32(merged_);
  }

  std::vector<Node> nodes_;
  std::vector<std::uint64_t> heap_;     ///< A degree and a ticket. Those that are out of date stay.
  std::vector<std::uint32_t> holders_;  ///< The node of each ticket.
  std::vector<std::uint32_t> merged_;
};

template <std::size_t size>
double inner(const Triple& a, const Triple& b) {
  double sum = a[0] * b[0];
  for (std::size_t i = 1; i < size; ++i) sum += a[i] * b[i];
  return sum;
}

/// No pivot is let below the `least`.
template <std::size_t size>
void factor_block(std::array<Triple, 3>& block, const Triple& least) {
  for (std::size_t k = 0; k < size; ++k) {
    block[k][k] = 1 / std::max(block[k][k], least[k]);
    for (std::size_t i = size - 1; i > k; --i) {
      const double share = block[i][k] * block[k][k];
      for (std::size_t j = k + 1; j <= i; ++j) block[i][j] -= share * block[j][k];
      block[i][k] = share;
    }
  }
}

/// Of a block on the diagonal, only the lower triangle counts.
template <std::size_t size, bool is_on_diagonal>
HWY_INLINE void subtract_product(const std::array<Triple, 3>& left,
                                 const std::array<Triple, 3>& right,
                                 std::array<Triple, 3>& target) {
  for (std::size_t i = 0; i < size; ++i) {
    const Triple row{left[i][0], left[i][1], left[i][2]};
    for (std::size_t j = 0; j < (is_on_diagonal ? i + 1 : size); ++j) {
      target[i][j] -= inner<size>(row, {right[0][j], right[1][j], right[2][j]});
    }
  }
}

/// x becomes L⁻¹ x, for the L below the diagonal of a block.
template <std::size_t size>
void forward(const std::array<Triple, 3>& block, Triple& x) {
  for (std::size_t i = 1; i < size; ++i) {
    for (std::size_t j = 0; j < i; ++j) x[i] -= block[i][j] * x[j];
  }
}

/// Adds left × the diagonal of `scales` × rightᵀ.
void add_scaled_product(const std::array<Triple, 3>& left, const std::array<Triple, 3>& scales,
                        const std::array<Triple, 3>& right, std::array<Triple, 3>& sum) {
  for (std::size_t i = 0; i < 3; ++i) {
    const Triple row{left[i][0] * scales[0][0], left[i][1] * scales[1][1],
                     left[i][2] * scales[2][2]};
    for (std::size_t j = 0; j < 3; ++j) sum[i][j] += inner<3>(row, right[j]);
  }
}

}  // namespace

void SparseMatrix::arrange(std::uint32_t count, std::span<const Ends> edges) {
  if (count == nodes_.size() && std::ranges::equal(edges, edges_)) return;
  edges_.assign(edges.begin(), edges.end());
  nodes_.assign(count, {});
  choose_order();
  blocks_.resize(rows_.size());
  unknowns_.resize(count);
  for (Values* values : {&filled_, &factored_}) {
    values->blocks.resize(edges.size() + count + 1);
    values->diagonal.assign(count, {});
  }
}

void SparseMatrix::choose_order() {
  const std::uint32_t count = size32(nodes_);
  Dwindling graph(count, edges_);
  std::vector<std::uint32_t>& turns = turns_of_;
  turns.resize(count);
  rows_.clear();
  for (std::uint32_t turn = 0; turn < count; ++turn) {
    Node& node = nodes_[turn];
    node.column.begin = size32(rows_);
    node.index = graph.take(rows_);
    node.column.end = size32(rows_);
    turns[node.index] = turn;
  }

  for (std::uint32_t& row : rows_) row = turns[row];
  for (const Node& node : nodes_) std::ranges::sort(part_of(rows_, node.column));
  seats_.clear();
  for (const auto [a, b] : edges_) {
    Seat& seat = seats_.emplace_back();
    if (a == count || b == count) continue;
    const auto [earlier, later] = std::minmax(turns[a], turns[b]);
    const std::span rows = part_of(rows_, nodes_[earlier].column);
    seat = {static_cast<std::uint32_t>(&*std::ranges::lower_bound(rows, later) - rows_.data()),
            later == turns[b]};
  }
}

void SparseMatrix::load() {
  for (Node& node : nodes_) node.block = of_node(node.index);
  std::ranges::fill(blocks_, Block{});
  for (std::uint32_t edge = 0; edge < seats_.size(); ++edge) {
    const auto [entry, is_transposed] = seats_[edge];
    if (entry == no_index) continue;
    const Block& from = of_edge(edge);
    Block& to = blocks_[entry];
    for (std::size_t i = 0; i < 3; ++i) {
      for (std::size_t j = 0; j < 3; ++j) to[i][j] += is_transposed ? from[j][i] : from[i][j];
    }
  }
}

template <std::size_t size>
void SparseMatrix::eliminate(Node& node) {
  Block& own = node.block;
  factor_block<size>(own, filled_.diagonal[node.index]);
  if (size == 2) own[2][2] = 1 / own[2][2];
  for (Block& block : part_of(blocks_, node.column)) {
    for (std::size_t i = 0; i < size; ++i) forward<size>(own, block[i]);
  }

  for (const std::uint32_t entry : node.column.indices()) {
    Block shares{};  // This entry's block of L, transposed.
    for (std::size_t k = 0; k < size; ++k) {
      for (std::size_t j = 0; j < size; ++j) shares[k][j] = blocks_[entry][j][k] * own[k][k];
    }
    Node& later = nodes_[rows_[entry]];
    subtract_product<size, true>(blocks_[entry], shares, later.block);
    std::uint32_t target = later.column.begin;
    for (std::uint32_t other = entry + 1; other < node.column.end; ++other, ++target) {
      while (rows_[target] != rows_[other]) ++target;
      subtract_product<size, false>(blocks_[other], shares, blocks_[target]);
    }
  }
}

void SparseMatrix::factor(bool turns) {
  if (std::exchange(turns_, turns) == turns && filled_ == factored_) return;
  load();
  for (Node& node : nodes_) turns ? eliminate<3>(node) : eliminate<2>(node);
  std::swap(filled_, factored_);
}

template <std::size_t size>
void SparseMatrix::substitute(std::span<Triple> values) {
  for (std::size_t turn = 0; turn < nodes_.size(); ++turn) {
    for (std::size_t i = 0; i < 3; ++i) unknowns_[turn][i] = values[nodes_[turn].index][i];
  }

  for (std::size_t turn = 0; turn < nodes_.size(); ++turn) {
    const Node& node = nodes_[turn];
    Triple x{unknowns_[turn][0], unknowns_[turn][1], unknowns_[turn][2]};
    forward<size>(node.block, x);
    for (std::size_t i = 0; i < 3; ++i) unknowns_[turn][i] = x[i] *= node.block[i][i];
    for (const std::uint32_t entry : node.column.indices()) {
      Triple& later = unknowns_[rows_[entry]];
      for (std::size_t i = 0; i < size; ++i) later[i] -= inner<size>(blocks_[entry][i], x);
    }
  }

  for (std::size_t turn = nodes_.size(); turn-- > 0;) {
    const Node& node = nodes_[turn];
    Triple sum{};
    for (std::uint32_t entry = node.column.end; entry-- > node.column.begin;) {
      const Block& block = blocks_[entry];
      const Triple& later = unknowns_[rows_[entry]];
      for (std::size_t j = 0; j < size; ++j) {
        sum[j] += inner<size>({block[0][j], block[1][j], block[2][j]}, later);
      }
    }
    Triple x{unknowns_[turn][0], unknowns_[turn][1], unknowns_[turn][2]};
    for (std::size_t i = size; i-- > 0;) {
      x[i] -= sum[i] * node.block[i][i];
      for (std::size_t j = i + 1; j < size; ++j) x[i] -= node.block[j][i] * x[j];
    }
    for (std::size_t i = 0; i < 3; ++i) values[node.index][i] = unknowns_[turn][i] = x[i];
  }
}

/// Adds a ladder: the columns of L⁻¹ for a node. They are zero but at the first later node that it
/// is joined to, at the first of that one, and so on, among which are all the others.
void SparseMatrix::climb(std::uint32_t from) {
  const std::uint32_t first = size32(rungs_);
  rungs_.push_back({from, {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}});
  while (!nodes_[from].column.empty()) rungs_.push_back({from = rows_[nodes_[from].column.begin]});
  ladders_.push_back({first, size32(rungs_)});

  for (std::uint32_t at = first; at < rungs_.size(); ++at) {
    const Node& node = nodes_[rungs_[at].node];
    Block shares = {};
    for (std::size_t j = 0; j < 3; ++j) {
      forward<3>(node.block, rungs_[at].columns[j]);
      for (std::size_t k = 0; k < 3; ++k) {
        shares[j][k] = rungs_[at].columns[j][k] * node.block[k][k];
      }
    }
    std::uint32_t later = at + 1;
    for (const std::uint32_t entry : node.column.indices()) {
      while (rungs_[later].node != rows_[entry]) ++later;
      for (std::size_t j = 0; j < 3; ++j) {
        for (std::size_t i = 0; i < 3; ++i) {
          rungs_[later].columns[j][i] -= inner<3>(blocks_[entry][i], shares[j]);
        }
      }
    }
  }
}

/// A⁻¹ = L⁻ᵀ D⁻¹ L⁻¹, so a block is a sum over the rungs that two ladders share, which are their
/// last.
std::span<const SparseMatrix::Block> SparseMatrix::inverse_among(
    std::span<const std::uint32_t> nodes) {
  rungs_.clear();
  ladders_.clear();
  inverse_.clear();
  for (const std::uint32_t node : nodes) climb(turns_of_[node]);
  for (const Range rows : ladders_) {
    for (const Range columns : ladders_) {
      Block& sum = inverse_.emplace_back();
      for (std::uint32_t back = 1; back <= std::min(rows.size(), columns.size()); ++back) {
        const Rung& left = rungs_[rows.end - back];
        const Rung& right = rungs_[columns.end - back];
        if (left.node != right.node) break;
        add_scaled_product(left.columns, nodes_[left.node].block, right.columns, sum);
      }
    }
  }
  return inverse_;
}

void SparseMatrix::solve(std::span<Triple> values) {
  turns_ ? substitute<3>(values) : substitute<2>(values);
}

}  // namespace cairn
