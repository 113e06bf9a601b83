// Windows' own header, without its `min` and `max` macros.
#pragma once

#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
#include <io.h>
#include <windows.h>

#include <cstdio>

namespace cairn::desktop {

inline HANDLE handle_of(std::FILE* stream) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives a handle as an integer
  return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

}  // namespace cairn::desktop
