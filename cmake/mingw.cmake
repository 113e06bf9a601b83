# A toolchain for 64-bit Windows, from Debian's MinGW-w64. Its programs need no DLL of the compiler's.

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
# With Windows' own threading model, GCC 12 has no std::thread.
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
set(CMAKE_SHARED_LINKER_FLAGS_INIT -static-libgcc)

if(CMAKE_FIND_ROOT_PATH)
  # That is where the libraries for Windows are, and the host's must not be taken for them.
  set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
  set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
  set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
  list(APPEND CMAKE_PREFIX_PATH /)
else()
  set(hwy_DIR ${CMAKE_CURRENT_LIST_DIR}/hwy_headers CACHE PATH "Highway's package")
endif()
