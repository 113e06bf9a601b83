#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <exception>
#include <string>

#include "arguments.hpp"
#include "commands.hpp"

namespace cairn::bench {
namespace {

void serve(const Options& options) {
  switch (options.command) {
    case Command::race:
      return run_race(options);
    case Command::profile:
      return run_profile(options);
    case Command::studies:
      return run_studies(options);
  }
}

}  // namespace
}  // namespace cairn::bench

int main(int argc, char** argv) {
  try {
    if (const auto options = cairn::bench::parse_arguments(argc, argv)) {
      cairn::bench::serve(*options);
    }
    return 0;
  } catch (const cairn::bench::UsageError& error) {
    // It may quote an argument, which may hold anything.
    std::string complaint = error.what();
    std::ranges::replace_if(complaint, [](char byte) { return byte < ' ' || byte > '~'; }, '?');
    fmt::print(stderr, "cairn-bench: {}\nTry \"cairn-bench --help\".\n", complaint);
    return 2;
  } catch (const std::exception& error) {
    fmt::print(stderr, "cairn-bench: {}\n", error.what());
    return 1;
  }
}
