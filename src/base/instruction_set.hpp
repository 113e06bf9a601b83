// The instruction sets that the vector kernels can run on.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace cairn {

struct InstructionSet {
  std::int64_t target = 0;  ///< Highway's bit for it.
  std::string_view name;
};

/// Those that are both compiled in and present in this processor, fastest first. Never empty.
std::vector<InstructionSet> usable_instruction_sets();

}  // namespace cairn
