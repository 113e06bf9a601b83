# A project that uses the installed importer. scripts/test-install builds it.
cmake_minimum_required(VERSION 3.25)
project(level LANGUAGES CXX)

find_package(cairn REQUIRED COMPONENTS tiled)
add_executable(level level.cpp)
target_link_libraries(level PRIVATE cairn::tiled)
