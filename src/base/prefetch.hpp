// Asking for memory before it is needed.
#pragma once

#include <hwy/cache_control.h>

#include <cstddef>
#include <cstdint>

#include "aligned.hpp"

namespace cairn {

/// Asks for memory that will soon be needed.
HWY_INLINE void prefetch_all(const auto*... addresses) {
  (hwy::Prefetch(addresses), ...);
#if HWY_COMPILER_GCC_ACTUAL
  __asm__ volatile("");  // Or GCC drops every call of a function that does nothing else.
#endif
}

/// The same for so many bytes. As a number, the address may run off the end of its array.
HWY_INLINE void prefetch_bytes(const void* base, std::size_t offset, std::size_t count) {
  // NOLINTBEGIN(*-reinterpret-cast, *-to-ptr)
  const std::uintptr_t first = reinterpret_cast<std::uintptr_t>(base) + offset;
  for (std::size_t done = 0; done < count; done += cache_line) {
    prefetch_all(reinterpret_cast<const char*>(first + done));
  }
  // NOLINTEND(*-reinterpret-cast, *-to-ptr)
}

HWY_INLINE void prefetch_lists(const auto&... lists) {
  (prefetch_bytes(lists.data(), 0, lists.size() * sizeof(lists[0])), ...);
}

/// Calls `visit` for each item, and `prepare` for it `lead` turns earlier.
template <std::size_t lead>
HWY_INLINE void for_each_prepared(const auto& items, const auto& prepare, const auto& visit) {
  const auto first = items.begin();
  const auto size = static_cast<std::ptrdiff_t>(items.size());
  constexpr auto ahead = static_cast<std::ptrdiff_t>(lead);
  for (std::ptrdiff_t at = 0; at < size && at < ahead; ++at) prepare(first[at]);
  for (std::ptrdiff_t at = 0; at < size; ++at) {
    if (at + ahead < size) prepare(first[at + ahead]);
    visit(first[at]);
  }
}

}  // namespace cairn
