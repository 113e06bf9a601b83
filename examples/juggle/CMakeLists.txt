cmake_minimum_required(VERSION 3.25)
project(juggle LANGUAGES CXX)

find_package(cairn 0.1 REQUIRED COMPONENTS desktop)

add_executable(juggle juggle.cpp)
target_link_libraries(juggle PRIVATE cairn::desktop)
