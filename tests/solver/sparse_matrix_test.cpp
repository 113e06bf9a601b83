// The sparse solve agrees with plain elimination on the whole matrix.
#include "sparse_matrix.hpp"

#include <gtest/gtest.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "workloads.hpp"

namespace cairn::test {
namespace {

using Edges = std::vector<SparseMatrix::Ends>;

/// Each row ends in its right-hand side.
class DenseSystem {
 public:
  explicit DenseSystem(std::size_t size) : rows_(size, std::vector<double>(size + 1)) {}

  double& at(std::size_t row, std::size_t column) { return rows_[row][column]; }

  void add(double weight, const std::vector<double>& j) {
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      for (std::size_t column = 0; column < rows_.size(); ++column) {
        at(row, column) += weight * j[row] * j[column];
      }
    }
  }

  /// By Gauss and Jordan. A positive definite matrix needs no exchange of rows.
  std::vector<double> solve() {
    const std::size_t size = rows_.size();
    for (std::size_t pivot = 0; pivot < size; ++pivot) {
      for (std::size_t row = 0; row < size; ++row) {
        const double factor = row == pivot ? 0 : at(row, pivot) / at(pivot, pivot);
        for (std::size_t column = 0; column <= size; ++column) {
          at(row, column) -= factor * at(pivot, column);
        }
      }
    }
    std::vector<double> x(size);
    for (std::size_t row = 0; row < size; ++row) x[row] = at(row, size) / at(row, row);
    return x;
  }

 private:
  std::vector<std::vector<double>> rows_;
};

void expect_inverse_to_agree_with_solutions(SparseMatrix& sparse, std::uint32_t count) {
  const std::array<std::uint32_t, 3> nodes{count - 1, 0, count / 2};
  const std::span inverse = sparse.inverse_among(nodes);
  for (std::size_t column = 0; column < 9; ++column) {
    std::vector<Triple> values(count);
    values[nodes[column / 3]][column % 3] = 1;
    sparse.solve(values);
    for (std::size_t row = 0; row < 9; ++row) {
      ASSERT_NEAR(inverse[row / 3 * 3 + column / 3][row % 3][column % 3],
                  values[nodes[row / 3]][row % 3], 1e-9);
    }
  }
}

/// Fills both with the same random numbers on this graph.
void expect_dense_answer(SparseMatrix& sparse, std::uint32_t count, const Edges& edges, bool turns,
                         bench::Random& random) {
  const auto any = [&](float low, float high) {
    return Triple{random.uniform(low, high), random.uniform(low, high), random.uniform(low, high)};
  };
  const std::size_t size = std::size_t{3} * count;
  DenseSystem dense(size);
  std::vector<Triple> diagonal(count);
  std::vector<Triple> values(count);
  for (Triple& each : diagonal) each = any(0.1F, 10);
  for (Triple& each : values) each = any(-1, 1);
  for (Triple& each : values) each[2] = turns ? each[2] : 0;
  for (std::size_t i = 0; i < size; ++i) {
    dense.at(i, i) = diagonal[i / 3][i % 3];
    dense.at(i, size) = values[i / 3][i % 3];
  }
  sparse.arrange(count, edges);
  sparse.reset([&](std::uint32_t node) { return diagonal[node]; });

  std::vector<double> j;
  const auto any_part_at = [&](std::uint32_t node) {
    Triple part = any(-1, 1);
    if (!turns) part[2] = 0;
    for (std::size_t i = 0; i < 3 && node < count; ++i) j[std::size_t{3} * node + i] = part[i];
    return part;
  };
  for (std::uint32_t row = 0; row < 2 * edges.size(); ++row) {
    j.assign(size, 0);
    const double weight = random.uniform(0, 1e4F);
    const Triple at_a = any_part_at(edges[row / 2][0]);
    sparse.add(row / 2, weight, at_a, any_part_at(edges[row / 2][1]));
    dense.add(weight, j);
  }
  j.assign(size, 0);
  sparse.add(count - 1, 7, any_part_at(count - 1));
  dense.add(7, j);

  sparse.factor(turns);
  sparse.solve(values);
  const std::vector<double> expected = dense.solve();
  for (std::size_t i = 0; i < size; ++i) ASSERT_NEAR(values[i / 3][i % 3], expected[i], 1e-8) << i;
  expect_inverse_to_agree_with_solutions(sparse, count);
}

TEST(SparseSolve, AgreesOnALoneNodeAChainAStarAndARing) {
  bench::Random random(1);
  SparseMatrix sparse;
  expect_dense_answer(sparse, 1, {}, true, random);
  expect_dense_answer(sparse, 4, {{0, 1}, {1, 2}, {2, 3}, {3, 4}}, true, random);
  expect_dense_answer(sparse, 4, {{0, 1}, {0, 2}, {3, 0}, {4, 0}}, true, random);
  expect_dense_answer(sparse, 4, {{0, 1}, {1, 2}, {2, 3}, {3, 0}}, true, random);
}

TEST(SparseSolve, AgreesOnAnyGraphWhateverItSolvedBefore) {
  bench::Random random(2);
  SparseMatrix sparse;
  for (int trial = 0; trial < 60; ++trial) {
    SCOPED_TRACE(trial);
    const auto count = static_cast<std::uint32_t>(1 + random.below(24));
    // Some are repeated, and some end at no node.
    Edges edges(random.below(std::size_t{3} * count));
    for (auto& [a, b] : edges) {
      a = static_cast<std::uint32_t>(random.below(count));
      b = static_cast<std::uint32_t>(random.below(count + 1));
      if (b == a) b = count;
    }
    for (const bool turns : {true, false, true}) {
      expect_dense_answer(sparse, count, edges, turns, random);
    }
  }
}

}  // namespace
}  // namespace cairn::test
