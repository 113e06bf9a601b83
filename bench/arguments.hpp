// The command line.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "workloads.hpp"

namespace cairn::bench {

/// The arguments make no sense.
struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

enum class Command : std::uint8_t { race, profile, studies };

/// Names that were asked for. Without a list, all are.
using Choice = std::optional<std::vector<std::string>>;

struct Options {
  Command command = Command::race;
  Choice only;
  Choice peers;
  bool bodies = false;  ///< The scenes with bodies, in place of those with circles.
  int rounds = 3;
  int threads = 1;
  std::optional<int> steps;  ///< In place of each scene's own count.
};

/// What the arguments ask for, or nothing if that was the help, which this prints. Throws a
/// `UsageError`.
std::optional<Options> parse_arguments(int argc, const char* const* argv);

/// Throws the `UsageError` for a name that is not among those known.
[[noreturn]] void reject(std::string_view option, std::string_view name,
                         std::span<const std::string_view> known);

/// The items that `option` chose, in the order in which it named them.
template <class Item>
std::vector<Item> choose(std::span<const Item> items, std::string_view Item::* name_of,
                         std::string_view option, const Choice& choice) {
  if (!choice) return {items.begin(), items.end()};
  std::vector<std::string_view> known;
  for (const Item& item : items) known.push_back(item.*name_of);

  std::vector<Item> chosen;
  for (const std::string_view name : *choice) {
    const auto found = std::ranges::find(items, name, name_of);
    if (found == items.end()) reject(option, name, known);
    chosen.push_back(*found);
  }
  return chosen;
}

/// The scenes that the options ask for, with their thread and step counts.
std::vector<Workload> chosen_scenes(const Options& options);

}  // namespace cairn::bench
