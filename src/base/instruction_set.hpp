// Choosing among the compiled copies of a vector kernel. Highway's own dispatch is one choice for
// the whole process; this one is for each world.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <vector>

namespace cairn {

struct InstructionSet {
  std::size_t index = 0;  ///< Into `CAIRN_EACH_TARGET`.
  std::string_view name;
};

/// Those that are both compiled in and present in this processor, fastest first. Never empty.
std::vector<InstructionSet> usable_instruction_sets();

}  // namespace cairn

/// An array with the address of `name` in each of Highway's target namespaces, or null where that
/// target is not compiled.
#define CAIRN_EACH_TARGET(name)                                                                 \
  std::array<decltype(HWY_CHOOSE_FALLBACK(name)), 6> {                                          \
    HWY_CHOOSE_AVX3(name), HWY_CHOOSE_AVX2(name), HWY_CHOOSE_SSE4(name), HWY_CHOOSE_NEON(name), \
        HWY_CHOOSE_WASM(name), HWY_CHOOSE_FALLBACK(name)                                        \
  }
