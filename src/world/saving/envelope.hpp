// The outside of a saved file, which is the same in every version. docs/snapshots.md has its
// layout.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "cairn/result.hpp"

namespace cairn {

/// The two parts of a saved state.
template <class T>
struct Parts {
  /// What the public API can show. Every later release must read it.
  T world;
  /// The working state that makes a resumed run exact. It means nothing under other rules.
  T solver;
};

std::vector<std::byte> seal(Parts<std::span<const std::byte>> parts);

/// Refuses a file that is not whole. The solver's part is empty if other rules made it.
Result<Parts<std::span<const std::byte>>> unseal(std::span<const std::byte> file);

/// The refusal of a file that is whole, and yet makes no sense.
Error senseless(std::string_view fault);

}  // namespace cairn
