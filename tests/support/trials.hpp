// How long the seeded tests go on.
#pragma once

#include <cstdint>
#include <cstdlib>

namespace cairn::test {

/// The usual number of seeds, times the environment's CAIRN_SOAK if that is set.
inline std::uint64_t trials(std::uint64_t usual) {
  const char* factor = std::getenv("CAIRN_SOAK");  // NOLINT(concurrency-mt-unsafe)
  return factor == nullptr ? usual : usual * std::strtoull(factor, nullptr, 10);
}

}  // namespace cairn::test
