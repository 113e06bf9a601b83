// Timing steps, and summing up rounds.
#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <vector>

namespace cairn::bench {

/// Takes the steps, and returns their wall time in milliseconds divided by their number.
double time_steps(auto& simulation, int steps) {
  const auto start = std::chrono::steady_clock::now();
  for (int step = 0; step < steps; ++step) simulation.step();
  const std::chrono::duration<double, std::milli> total = std::chrono::steady_clock::now() - start;
  return total.count() / steps;
}

/// The median of one figure over at least one round.
template <class Round>
double median(const std::vector<Round>& rounds, auto figure_of) {
  std::vector<double> figures;
  for (const Round& round : rounds) {
    figures.push_back(static_cast<double>(std::invoke(figure_of, round)));
  }
  std::ranges::sort(figures);
  return (figures[(figures.size() - 1) / 2] + figures[figures.size() / 2]) / 2;
}

}  // namespace cairn::bench
