#include "trial.hpp"

#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstddef>
#include <cstdio>
#include <exception>
#include <optional>
#include <stdexcept>
#include <system_error>

#include "timing.hpp"

namespace cairn::bench {
namespace {

double peak_resident_bytes() {
#ifdef __APPLE__
  constexpr double bytes_per_unit = 1;
#else
  constexpr double bytes_per_unit = 1024;
#endif
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return bytes_per_unit * static_cast<double>(usage.ru_maxrss);
}

Cost run_here(const Trial& trial, std::optional<int> steps) {
  const double bytes_before = peak_resident_bytes();
  Run run = trial();
  const double milliseconds = time_steps(run.world, steps.value_or(run.steps));
  return {milliseconds, peak_resident_bytes() - bytes_before};
}

/// The whole life of a child process, which must not return into its parent's code.
[[noreturn]] void run_and_report(const Trial& trial, std::optional<int> steps, int pipe_to_parent) {
  try {
    const Cost cost = run_here(trial, steps);
    _exit(write(pipe_to_parent, &cost, sizeof cost) == sizeof cost ? 0 : 1);
  } catch (const std::exception& error) {
    fmt::print(stderr, "cairn-bench: {}\n", error.what());
    _exit(1);
  }
}

Cost run_in_child(const Trial& trial, std::optional<int> steps) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw std::system_error(errno, std::generic_category(), "pipe");
  const auto [reader, writer] = ends;
  const pid_t child = fork();
  if (child < 0) throw std::system_error(errno, std::generic_category(), "fork");
  if (child == 0) run_and_report(trial, steps, writer);

  close(writer);
  Cost cost;
  const bool reported = read(reader, &cost, sizeof cost) == sizeof cost;
  close(reader);
  waitpid(child, nullptr, 0);
  if (!reported) throw std::runtime_error("a trial ended without a result");
  return cost;
}

}  // namespace

std::vector<Cost> measure(const std::vector<Trial>& trials, const Options& options) {
  std::vector<std::vector<Cost>> runs(trials.size());
  for (int round = 0; round < options.rounds; ++round) {
    for (std::size_t i = 0; i < trials.size(); ++i) {
      runs[i].push_back(run_in_child(trials[i], options.steps));
    }
  }
  std::vector<Cost> costs;
  for (const std::vector<Cost>& own : runs) {
    costs.push_back({median(own, &Cost::milliseconds), median(own, &Cost::bytes)});
  }
  return costs;
}

}  // namespace cairn::bench
