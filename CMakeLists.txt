cmake_minimum_required(VERSION 3.25)
project(cairn VERSION 0.1.0 DESCRIPTION "A 2D physics and game engine for circles" LANGUAGES CXX)

add_subdirectory(src)
