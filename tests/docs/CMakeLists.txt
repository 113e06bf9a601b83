# The C++ examples of the manual, as tests. extract.cmake has the convention.

file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)
set(examples ${CMAKE_CURRENT_BINARY_DIR}/examples.cpp)
add_custom_command(
  OUTPUT ${examples}
  COMMAND ${CMAKE_COMMAND} "-DPAGES=${pages}" -DOUTPUT=${examples}
          -P ${CMAKE_CURRENT_SOURCE_DIR}/extract.cmake
  DEPENDS extract.cmake ${pages}
  COMMENT "Extracting the manual's examples"
  VERBATIM)

cairn_add_test(docs_test SOURCES ${examples} LIBRARIES cairn::cairn cairn::kit cairn::desktop cairn::inspect)
# An example may stop short of using a value, and one that continues another may reuse a name.
target_compile_options(docs_test PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:
  -Wno-unused-variable -Wno-unused-but-set-variable -Wno-shadow>)
