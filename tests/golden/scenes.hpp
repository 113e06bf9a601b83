// The runs whose hashes are kept in hashes.txt. Add scenes freely, but change none that has been
// released: its line is the evidence that the rules are still the same.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "support/digest.hpp"
#include "workloads.hpp"

namespace cairn::test {

/// The calls that come before each step. It folds their answers into the digest.
using Script = std::function<void(World& world, Digest& answers)>;

struct GoldenScene {
  bench::Workload workload;
  /// Finishes the world that the workload describes.
  Script (*begin)(World& world) = nullptr;
};

std::vector<GoldenScene> golden_scenes();

}  // namespace cairn::test
