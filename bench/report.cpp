#include "report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <fstream>
#include <thread>
#include <utility>

#include "cairn/world.hpp"

namespace cairn::bench {
namespace {

#ifdef __clang__
constexpr std::string_view compiler = "Clang " __clang_version__;
#else
constexpr std::string_view compiler = "GCC " __VERSION__;
#endif

std::string processor_name() {
  std::ifstream facts("/proc/cpuinfo");
  for (std::string line; std::getline(facts, line);) {
    const std::size_t colon = line.find(": ");
    if (line.starts_with("model name") && colon != std::string::npos) return line.substr(colon + 2);
  }
  return "unnamed";
}

}  // namespace

Table::Table(std::vector<Column> columns) : columns_(std::move(columns)) {
  std::vector<std::string> headings;
  std::vector<std::string> rules;
  for (Column& column : columns_) {
    column.width = std::max(column.width, column.heading.size());
    headings.push_back(column.heading);
    rules.push_back(fmt::format("{:->{}}", column.align == Align::right ? ":" : "", column.width));
  }
  fmt::print("\n");
  print_row(headings);
  print_row(rules);
}

void Table::print_row(const std::vector<std::string>& cells) const {
  for (std::size_t i = 0; i < columns_.size(); ++i) {
    if (columns_[i].align == Align::right) {
      fmt::print("| {:>{}} ", cells.at(i), columns_[i].width);
    } else {
      fmt::print("| {:<{}} ", cells.at(i), columns_[i].width);
    }
  }
  fmt::print("|\n");
  std::fflush(stdout);
}

void print_conditions(const Options& options) {
  const auto hardware_threads = static_cast<int>(std::thread::hardware_concurrency());
  fmt::print("- Processor: {}, {}\n", processor_name(),
             counted(hardware_threads, "hardware thread"));
  fmt::print("- Build: Cairn {} by {}, running {}\n", version(), compiler,
             instruction_sets().front());
  fmt::print("- Times: the median of {}{}\n", counted(options.rounds, "round"),
             options.steps ? " of " + counted(*options.steps, "step") : "");
}

std::string figure(double value) {
  const int whole_digits = value > 0 ? static_cast<int>(std::floor(std::log10(value))) + 1 : 3;
  return fmt::format("{:.{}f}", value, std::max(0, 3 - whole_digits));
}

std::string percent(double share) { return fmt::format("{:.1f}%", 100 * share); }

std::string grouped(int count) {
  if (count < 1000) return std::to_string(count);
  return fmt::format("{},{:03}", grouped(count / 1000), count % 1000);
}

std::string counted(int count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace cairn::bench
