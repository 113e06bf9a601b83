// Stand-ins for the few parts of the C and C++ libraries that would reach for an operating system.
// They keep files and streams out of the module, and leave it with no WASI imports.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <new>
#include <utility>

#include "host.hpp"

namespace {

[[noreturn]] void stop(const char* reason) {
  cairn::web::host::last_words(reason, std::strlen(reason));
  __builtin_trap();
}

void* checked(void* memory) {
  if (memory == nullptr) stop("it is out of memory");
  return memory;
}

}  // namespace

void* operator new(std::size_t size) { return checked(std::malloc(size)); }

void* operator new(std::size_t size, std::align_val_t alignment) {
  return checked(std::aligned_alloc(static_cast<std::size_t>(alignment), size));
}

// NOLINTBEGIN(readability-*, misc-unused-parameters): the libraries chose these names.

void std::__libcpp_verbose_abort(const char* format, ...) { stop(format); }

extern "C" {

void abort_message(const char* format, ...) { stop(format); }

// The engine prints only just before it aborts. With both names of the stream defined, the linker
// leaves out the real one.
char __stderr_FILE = 0;
FILE* const stderr = nullptr;
int fputs(const char* text, FILE* /*stream*/) { stop(text); }

// cmake/wasm_dependencies.cmake gives this to fmt, which wants it only for hexadecimal floats.
int cairn_snprintf_for_fmt(char* /*text*/, std::size_t /*size*/, const char* /*format*/, ...) {
  stop("this module has no snprintf");
}

// V8 collects all of JavaScript's garbage each time that a large memory grows. So memory grows by
// an eighth at least, and not by the page or two that malloc asks for.
void* sbrk(std::intptr_t increment) {
  constexpr std::size_t page = 1 << 16;
  constexpr auto failed = static_cast<std::size_t>(-1);
  static std::size_t pages_given = 0;
  const std::size_t pages = __builtin_wasm_memory_size(0);
  if (pages_given == 0) pages_given = pages;
  const std::size_t wanted = pages_given + static_cast<std::size_t>(increment) / page;
  if (wanted > pages &&
      __builtin_wasm_memory_grow(0, std::max(wanted - pages, pages / 8)) == failed &&
      __builtin_wasm_memory_grow(0, wanted - pages) == failed) {
    return reinterpret_cast<void*>(failed);
  }
  return reinterpret_cast<void*>(std::exchange(pages_given, wanted) * page);
}

int clock_gettime(clockid_t /*clock*/, timespec* time) {
  constexpr std::int64_t second = 1'000'000'000;
  const auto nanoseconds = static_cast<std::int64_t>(cairn::web::host::milliseconds() * 1e6);
  *time = {.tv_sec = nanoseconds / second, .tv_nsec = static_cast<long>(nanoseconds % second)};
  return 0;
}
}

// NOLINTEND(readability-*, misc-unused-parameters)
