#include "sparse_matrix.hpp"

#include <hwy/base.h>

#include <algorithm>
#include <functional>
#include <iterator>

namespace cairn {
namespace {

/// A graph from which the node with the fewest neighbours is taken, again and again.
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
  };

  [[nodiscard]] bool is_taken(std::uint32_t node) const { return nodes_[node].degree == no_index; }

  void queue(std::uint32_t node, std::uint32_t degree) {
    nodes_[node].degree = degree;
    heap_.push_back(std::uint64_t{degree} << 32U | node);
    std::ranges::push_heap(heap_, std::greater{});
  }

  std::uint32_t pop() {
    while (true) {
      std::ranges::pop_heap(heap_, std::greater{});
      const std::uint64_t key = heap_.back();
      heap_.pop_back();
      const auto node = static_cast<std::uint32_t>(key);
      if (nodes_[node].degree == key >> 32U) return node;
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
  std::vector<std::uint64_t> heap_;  ///< A degree and a node. Those that are out of date stay.
  std::vector<std::uint32_t> merged_;
};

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

template <std::size_t size>
HWY_INLINE void subtract_product(const std::array<Triple, 3>& left,
                                 const std::array<Triple, 3>& right,
                                 std::array<Triple, 3>& target) {
  for (std::size_t i = 0; i < size; ++i) {
    Triple row = target[i];
    for (std::size_t k = 0; k < size; ++k) {
      for (std::size_t j = 0; j < size; ++j) row[j] -= left[i][k] * right[k][j];
    }
    target[i] = row;
  }
}

/// x becomes L⁻¹ x, for the L below the diagonal of a block.
template <std::size_t size>
void forward(const std::array<Triple, 3>& block, Triple& x) {
  for (std::size_t i = 1; i < size; ++i) {
    for (std::size_t j = 0; j < i; ++j) x[i] -= block[i][j] * x[j];
  }
}

template <std::size_t size>
double inner(const Triple& a, const Triple& b) {
  double sum = a[0] * b[0];
  for (std::size_t i = 1; i < size; ++i) sum += a[i] * b[i];
  return sum;
}

}  // namespace

void SparseMatrix::arrange(std::uint32_t count, std::span<const Ends> edges) {
  if (count == nodes_.size() && std::ranges::equal(edges, edges_)) return;
  edges_.assign(edges.begin(), edges.end());
  nodes_.assign(count, {});
  choose_order();
  blocks_.resize(rows_.size());
}

void SparseMatrix::choose_order() {
  const std::uint32_t count = size32(nodes_);
  Dwindling graph(count, edges_);
  std::vector<std::uint32_t> turns(count);
  order_.clear();
  rows_.clear();
  for (std::uint32_t turn = 0; turn < count; ++turn) {
    const std::uint32_t first = size32(rows_);
    const std::uint32_t node = order_.emplace_back(graph.take(rows_));
    nodes_[node].column = {first, size32(rows_)};
    turns[node] = turn;
  }

  const auto turn_of = [&](std::uint32_t node) { return turns[node]; };
  for (const Node& node : nodes_) std::ranges::sort(part_of(rows_, node.column), {}, turn_of);
  entries_.clear();
  for (const auto [a, b] : edges_) {
    std::uint32_t& entry = entries_.emplace_back();
    if (a >= count || b >= count) continue;
    const auto [earlier, later] = std::minmax(turns[a], turns[b]);
    const std::span rows = part_of(rows_, nodes_[order_[earlier]].column);
    entry = static_cast<std::uint32_t>(&*std::ranges::lower_bound(rows, later, {}, turn_of) -
                                       rows_.data());
  }
}

void SparseMatrix::reset(std::span<const Triple> diagonal) {
  std::ranges::fill(blocks_, Block{});
  for (std::size_t at = 0; at < nodes_.size(); ++at) {
    const auto [x, y, turn] = nodes_[at].least = diagonal[at];
    nodes_[at].block = {{{x, 0, 0}, {0, y, 0}, {0, 0, turn}}};
  }
}

template <std::size_t size>
void SparseMatrix::eliminate(Node& node) {
  Block& own = node.block;
  factor_block<size>(own, node.least);
  for (Block& block : part_of(blocks_, node.column)) {
    for (std::size_t i = 0; i < size; ++i) forward<size>(own, block[i]);
  }

  for (const std::uint32_t entry : node.column.indices()) {
    Block shares;  // This entry's block of L, transposed.
    for (std::size_t k = 0; k < size; ++k) {
      for (std::size_t j = 0; j < size; ++j) shares[k][j] = blocks_[entry][j][k] * own[k][k];
    }
    Node& later = nodes_[rows_[entry]];
    subtract_product<size>(blocks_[entry], shares, later.block);
    std::uint32_t target = later.column.begin;
    for (std::uint32_t other = entry + 1; other < node.column.end; ++other, ++target) {
      while (rows_[target] != rows_[other]) ++target;
      subtract_product<size>(blocks_[other], shares, blocks_[target]);
    }
  }
}

void SparseMatrix::factor(bool turns) {
  turns_ = turns;
  for (const std::uint32_t node : order_) {
    turns ? eliminate<3>(nodes_[node]) : eliminate<2>(nodes_[node]);
  }
}

template <std::size_t size>
void SparseMatrix::substitute(std::span<Triple> values) const {
  for (const std::uint32_t at : order_) {
    const Node& node = nodes_[at];
    Triple x = values[at];
    forward<size>(node.block, x);
    for (std::size_t i = 0; i < size; ++i) x[i] *= node.block[i][i];
    values[at] = x;
    for (const std::uint32_t entry : node.column.indices()) {
      Triple& later = values[rows_[entry]];
      for (std::size_t i = 0; i < size; ++i) later[i] -= inner<size>(blocks_[entry][i], x);
    }
  }

  for (std::size_t turn = order_.size(); turn-- > 0;) {
    const Node& node = nodes_[order_[turn]];
    Triple sum{};
    for (const std::uint32_t entry : node.column.indices()) {
      const Block& block = blocks_[entry];
      const Triple& later = values[rows_[entry]];
      for (std::size_t j = 0; j < size; ++j) {
        sum[j] += inner<size>({block[0][j], block[1][j], block[2][j]}, later);
      }
    }
    Triple& x = values[order_[turn]];
    for (std::size_t i = size; i-- > 0;) {
      x[i] -= sum[i] * node.block[i][i];
      for (std::size_t j = i + 1; j < size; ++j) x[i] -= node.block[j][i] * x[j];
    }
    if (size == 2) x[2] /= node.least[2];
  }
}

void SparseMatrix::solve(std::span<Triple> values) const {
  turns_ ? substitute<3>(values) : substitute<2>(values);
}

}  // namespace cairn
