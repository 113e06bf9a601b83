# Reading Tiled's maps. It uses only the public API.

include(${PROJECT_SOURCE_DIR}/cmake/rapidjson.cmake)
include(${PROJECT_SOURCE_DIR}/cmake/tiled_libraries.cmake)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(cairn_tiled ${sources})
target_include_directories(cairn_tiled PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(cairn_tiled
  PUBLIC cairn::cairn
  PRIVATE cairn::tiled_libraries $<BUILD_INTERFACE:RapidJSON::headers>)
cairn_strict(cairn_tiled)
add_library(cairn::tiled ALIAS cairn_tiled)
