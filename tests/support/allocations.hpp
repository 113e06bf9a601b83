// Counting allocations. Linking cairn_test_allocations replaces the program's `operator new`.
#pragma once

#include <cstddef>

namespace cairn::test {

/// How many blocks all threads have allocated so far.
std::size_t allocation_count();

/// How many bytes are in the blocks that have not been freed.
std::size_t live_bytes();

}  // namespace cairn::test
