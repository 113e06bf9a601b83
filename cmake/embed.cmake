# cairn_embed(<target> <namespace> FILES <file>...)
#
# Compiles files into a target, so that its program has nothing to look for when it runs. It defines
#
#   std::span<const cairn::EmbeddedFile> <namespace>::embedded_files();
#
# which the target declares for itself. The files come in the order given.

if(CMAKE_SCRIPT_MODE_FILE)
  set(arrays "")
  set(entries "")
  set(number 0)
  foreach(file IN LISTS FILES)
    file(READ "${file}" hex HEX)
    string(REGEX REPLACE "(................................)" "\\1\"\n\"" hex "${hex}")
    string(REGEX REPLACE "([0-9a-f][0-9a-f])" "\\\\x\\1" hex "${hex}")
    cmake_path(GET file FILENAME name)
    string(APPEND arrays "const char file_${number}[] =\n\"${hex}\";\n")
    string(APPEND entries "    {\"${name}\", {file_${number}, sizeof file_${number} - 1}},\n")
    math(EXPR number "${number} + 1")
  endforeach()
  file(WRITE "${OUTPUT}" "#include <span>\n#include \"embedded_file.hpp\"
namespace ${NAMESPACE} {\nnamespace {\n${arrays}
constexpr cairn::EmbeddedFile files[] = {\n${entries}};\n}
std::span<const cairn::EmbeddedFile> embedded_files() { return files; }\n}\n")
  return()
endif()

function(cairn_embed target namespace)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" FILES)
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${target}_files.cpp")
  add_custom_command(OUTPUT "${output}" VERBATIM
    DEPENDS ${arg_FILES} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${output}" "-DNAMESPACE=${namespace}" "-DFILES=${arg_FILES}"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}")
  target_sources(${target} PRIVATE "${output}")
  set_property(SOURCE "${output}" APPEND PROPERTY COMPILE_OPTIONS
    $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-Wno-overlength-strings>)
  target_include_directories(${target} PUBLIC
    "$<BUILD_INTERFACE:${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed>")
endfunction()
