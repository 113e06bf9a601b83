# Answers the project's find_package calls in a WebAssembly build, with headers alone.
#
# The host's include folder also holds the host's C library, so each library's own folder is linked
# into one that holds nothing else.

function(cairn_provide package target)
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  set(config "${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}Config")
  file(WRITE "${config}.cmake" "")
  file(WRITE "${config}Version.cmake" "set(PACKAGE_VERSION_COMPATIBLE TRUE)")
endfunction()

function(cairn_provide_headers package target header)
  cairn_provide(${package} ${target})
  find_path(${package}_HOST_INCLUDE_DIR ${header} PATHS /usr/local/include /usr/include REQUIRED)
  cmake_path(GET header PARENT_PATH folder)
  set(include "${CMAKE_BINARY_DIR}/include")
  file(MAKE_DIRECTORY "${include}")
  file(CREATE_LINK "${${package}_HOST_INCLUDE_DIR}/${folder}" "${include}/${folder}" SYMBOLIC)
  target_include_directories(${target} INTERFACE "${include}")
endfunction()

cairn_provide(Threads Threads::Threads)

cairn_provide_headers(hwy hwy::hwy hwy/highway.h)
target_compile_definitions(hwy::hwy INTERFACE HWY_COMPILE_ONLY_STATIC)

cairn_provide_headers(fmt fmt::fmt fmt/format.h)
# A locale would bring the C++ library's streams, and those an operating system.
target_compile_definitions(fmt::fmt INTERFACE
  FMT_HEADER_ONLY FMT_USE_LOCALE=0 "FMT_STATIC_THOUSANDS_SEPARATOR=','"
  FMT_USE_INT128=0 FMT_USE_LONG_DOUBLE=0)
# fmt links all of printf for the one format {:a}. See web/native/bridge/runtime.cpp.
target_compile_definitions(fmt::fmt INTERFACE snprintf=cairn_snprintf_for_fmt)
