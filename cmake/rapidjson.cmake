# RapidJSON as the target RapidJSON::headers. The CMake package of its release, 1.1.0, has no target.
include_guard(GLOBAL)

find_path(RapidJSON_INCLUDE_DIR rapidjson/reader.h PATHS /usr/local/include /usr/include
  NO_CMAKE_FIND_ROOT_PATH REQUIRED DOC "The folder that holds rapidjson/")
add_library(RapidJSON::headers INTERFACE IMPORTED GLOBAL)

if(CMAKE_CROSSCOMPILING)
  # The host's headers serve any target, once they are away from the host's C library.
  file(MAKE_DIRECTORY "${CMAKE_BINARY_DIR}/include")
  file(CREATE_LINK "${RapidJSON_INCLUDE_DIR}/rapidjson" "${CMAKE_BINARY_DIR}/include/rapidjson" SYMBOLIC)
  target_include_directories(RapidJSON::headers INTERFACE "${CMAKE_BINARY_DIR}/include")
else()
  target_include_directories(RapidJSON::headers INTERFACE "${RapidJSON_INCLUDE_DIR}")
endif()

# Its empty stack adds to a null pointer, only to compare the sum.
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_FLAGS MATCHES "-fsanitize=[a-z,]*undefined")
  set(ignored "${CMAKE_BINARY_DIR}/rapidjson_ignorelist.txt")
  file(CONFIGURE OUTPUT "${ignored}" CONTENT "[pointer-overflow]\nsrc:*/rapidjson/internal/stack.h\n")
  target_compile_options(RapidJSON::headers INTERFACE "-fsanitize-ignorelist=${ignored}")
endif()
