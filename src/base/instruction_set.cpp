#include "instruction_set.hpp"

#include <hwy/targets.h>

#include "dispatch.hpp"

namespace cairn {
namespace {

std::string_view name_of_target(std::int64_t target) {
  if (target == HWY_AVX3) return "AVX-512";
  if (target == HWY_EMU128) return "scalar";
  return hwy::TargetName(target);
}

}  // namespace

std::vector<InstructionSet> usable_instruction_sets() {
  // The whole program is compiled for the static target, so a processor that runs it has that.
  std::int64_t targets = (HWY_SUPPORTED_TARGETS & HWY_TARGETS) | HWY_STATIC_TARGET;
  std::vector<InstructionSet> sets;
  for (; targets != 0; targets -= fastest_of(targets)) {
    sets.push_back({fastest_of(targets), name_of_target(fastest_of(targets))});
  }
  return sets;
}

}  // namespace cairn
