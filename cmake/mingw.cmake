# A toolchain for 64-bit Windows, from Debian's MinGW-w64. Its programs need no DLL of the compiler's.

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
# With Windows' own threading model, GCC 12 has no std::thread.
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
set(hwy_DIR ${CMAKE_CURRENT_LIST_DIR}/hwy_headers CACHE PATH "Highway's package")
