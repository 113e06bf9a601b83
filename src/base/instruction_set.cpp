#include "instruction_set.hpp"

#include <hwy/targets.h>

#include <cstdint>

namespace cairn {

std::vector<InstructionSet> usable_instruction_sets() {
  struct Target {
    std::int64_t bits;
    std::string_view name;
  };
  // In the order of CAIRN_EACH_TARGET.
  constexpr std::array<Target, 6> targets{{{HWY_AVX3, "AVX-512"},
                                           {HWY_AVX2, "AVX2"},
                                           {HWY_SSE4, "SSE4"},
                                           {HWY_NEON, "NEON"},
                                           {HWY_WASM, "WASM"},
                                           {HWY_EMU128, "scalar"}}};
  const std::int64_t usable = (HWY_SUPPORTED_TARGETS | HWY_EMU128) & HWY_TARGETS;
  std::vector<InstructionSet> sets;
  for (std::size_t index = 0; index < targets.size(); ++index) {
    if ((usable & targets[index].bits) != 0) sets.push_back({index, targets[index].name});
  }
  return sets;
}

}  // namespace cairn
