#include "support/allocations.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <new>

#ifdef __has_feature
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define CAIRN_SANITIZER_OWNS_THE_HEAP
#endif
#endif

namespace {

std::atomic<std::size_t> allocations{0};

}  // namespace

#ifdef CAIRN_SANITIZER_OWNS_THE_HEAP

#include <sanitizer/allocator_interface.h>

void __sanitizer_malloc_hook(const volatile void* /*block*/, std::size_t /*size*/) {
  ++allocations;
}

std::size_t cairn::test::live_bytes() { return __sanitizer_get_current_allocated_bytes(); }

#else

namespace {

std::atomic<std::size_t> bytes{0};

constexpr std::align_val_t usual_alignment{alignof(std::max_align_t)};

/// Each block has this much before it, which begins with its size.
std::size_t margin_for(std::align_val_t alignment) {
  return static_cast<std::size_t>(std::max(alignment, usual_alignment));
}

}  // namespace

// The array and non-throwing forms call these.

void* operator new(std::size_t size, std::align_val_t alignment) {
  const std::size_t margin = margin_for(alignment);
  void* const start = std::aligned_alloc(margin, (size / margin + 2) * margin);
  if (start == nullptr) throw std::bad_alloc();
  ++allocations;
  bytes += *static_cast<std::size_t*>(start) = size;
  return static_cast<std::byte*>(start) + margin;
}
void* operator new(std::size_t size) { return operator new(size, usual_alignment); }

void operator delete(void* block, std::align_val_t alignment) noexcept {
  if (block == nullptr) return;
  void* const start = static_cast<std::byte*>(block) - margin_for(alignment);
  bytes -= *static_cast<std::size_t*>(start);
  std::free(start);
}
void operator delete(void* block, std::size_t /*size*/, std::align_val_t alignment) noexcept {
  operator delete(block, alignment);
}
void operator delete(void* block) noexcept { operator delete(block, usual_alignment); }
void operator delete(void* block, std::size_t /*size*/) noexcept { operator delete(block); }

std::size_t cairn::test::live_bytes() { return bytes; }

#endif

std::size_t cairn::test::allocation_count() { return allocations; }
