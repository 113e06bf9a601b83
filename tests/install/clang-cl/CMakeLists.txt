# Compiles arithmetic with clang-cl and the flags that Cairn hands to its users. It takes no header
# and links nothing, so it needs none of Microsoft's files.
cmake_minimum_required(VERSION 3.25)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
project(clang_cl LANGUAGES CXX)

add_library(hwy::hwy INTERFACE IMPORTED)
add_subdirectory(../../.. cairn EXCLUDE_FROM_ALL)

file(CONFIGURE OUTPUT arithmetic.cpp CONTENT "float f(float a, float b, float c) { return a * b + c; }")
add_library(arithmetic OBJECT ${PROJECT_BINARY_DIR}/arithmetic.cpp)
target_compile_options(arithmetic PRIVATE /arch:AVX2)
target_link_libraries(arithmetic PRIVATE cairn_api)
