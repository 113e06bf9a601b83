# Highway for a cross build. With one instruction set, chosen at compile time, it needs only the
# host's headers. Their folder is linked into an empty one, away from the host's C library.

find_path(hwy_HOST_INCLUDE_DIR hwy/highway.h PATHS /usr/local/include /usr/include REQUIRED)
file(MAKE_DIRECTORY ${CMAKE_BINARY_DIR}/include)
file(CREATE_LINK ${hwy_HOST_INCLUDE_DIR}/hwy ${CMAKE_BINARY_DIR}/include/hwy SYMBOLIC)

add_library(hwy::hwy INTERFACE IMPORTED GLOBAL)
target_include_directories(hwy::hwy INTERFACE ${CMAKE_BINARY_DIR}/include)
target_compile_definitions(hwy::hwy INTERFACE HWY_COMPILE_ONLY_STATIC)
