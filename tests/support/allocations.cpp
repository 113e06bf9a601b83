#include "support/allocations.hpp"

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

#else

// The array and non-throwing forms call these.

void* operator new(std::size_t size, std::align_val_t alignment) {
  ++allocations;
  const auto unit = static_cast<std::size_t>(alignment);
  if (void* block = std::aligned_alloc(unit, (size / unit + 1) * unit)) return block;
  throw std::bad_alloc();
}
void* operator new(std::size_t size) {
  return operator new(size, std::align_val_t{alignof(std::max_align_t)});
}
void operator delete(void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t /*size*/) noexcept { std::free(block); }
void operator delete(void* block, std::align_val_t /*alignment*/) noexcept { std::free(block); }
void operator delete(void* block, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
  std::free(block);
}

#endif

std::size_t cairn::test::allocation_count() { return allocations; }
