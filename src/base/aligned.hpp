// Arrays that begin on a cache line, so that no vector load straddles two.
#pragma once

#include <cstddef>
#include <new>
#include <vector>

namespace cairn {

inline constexpr std::size_t cache_line = 64;

template <class T>
struct LineAllocator {
  using value_type = T;  // NOLINT(readability-identifier-naming)

  LineAllocator() = default;
  template <class Other>
  explicit LineAllocator(LineAllocator<Other> /*other*/) {}

  T* allocate(std::size_t count) {
    return static_cast<T*>(::operator new(count * sizeof(T), std::align_val_t{cache_line}));
  }
  void deallocate(T* array, std::size_t /*count*/) {
    ::operator delete(array, std::align_val_t{cache_line});
  }

  friend bool operator==(LineAllocator, LineAllocator) = default;
};

template <class T>
using AlignedVector = std::vector<T, LineAllocator<T>>;

}  // namespace cairn
