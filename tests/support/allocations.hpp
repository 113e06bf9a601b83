// Counting allocations. Linking cairn_test_allocations replaces the program's `operator new`.
#pragma once

#include <cstddef>

namespace cairn::test {

/// How many blocks all threads have allocated so far.
std::size_t allocation_count();

}  // namespace cairn::test
