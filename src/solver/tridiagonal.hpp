// Linear equations of which each involves only its neighbours.
#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

namespace cairn {

/// coupling × the change before + diagonal × change + the next coupling × the next change = excess,
/// unless that would take the change below `least`.
struct Equation {
  double coupling = 0;
  double diagonal = 0;
  double excess = 0;
  double least = 0;  ///< Never above 0.
  double change = 0;
};

/// Thomas's algorithm, on the `equation` of each row. It uses up the diagonals and excesses.
///
/// It is exact unless a limit is reached. A row that is at its limit takes part only if the rows
/// before it draw it off, so calls in both directions by turns home in on the answer.
template <class Row>
void solve_tridiagonal(std::span<Row> rows, bool backwards) {
  const std::size_t count = rows.size();
  const auto at = [&](std::size_t turn) -> Equation& {
    return rows[backwards ? count - 1 - turn : turn].equation;
  };
  const auto coupling_before = [&](std::size_t turn) {
    return at(backwards ? turn - 1 : turn).coupling;
  };
  const auto takes_part = [](const Equation& row) { return row.least < 0 || row.excess > 0; };

  for (std::size_t turn = 1; turn < count; ++turn) {
    const Equation& before = at(turn - 1);
    if (!takes_part(before)) continue;
    const double factor = coupling_before(turn) / before.diagonal;
    at(turn).diagonal -= factor * coupling_before(turn);
    at(turn).excess -= factor * before.excess;
  }
  for (std::size_t turn = count; turn-- > 0;) {
    Equation& row = at(turn);
    const double from_next = turn + 1 < count ? coupling_before(turn + 1) * at(turn + 1).change : 0;
    row.change = takes_part(row) ? std::max((row.excess - from_next) / row.diagonal, row.least) : 0;
  }
}

}  // namespace cairn
