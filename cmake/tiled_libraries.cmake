# pugixml, libb64, libdeflate and zstd, as the target cairn::tiled_libraries.
#
# They are the system's own. For a platform that has no packages of them, their decoders are
# compiled from the sources that fetch_tiled_sources in scripts/common.sh unpacks.

set(CAIRN_TILED_SOURCES "" CACHE PATH "A folder with the sources of the libraries of cairn::tiled")

if(NOT CAIRN_TILED_SOURCES)
  include(${CMAKE_CURRENT_LIST_DIR}/package/cairn-tiled-libraries.cmake)
  if(NOT TARGET cairn::tiled_libraries)
    message(FATAL_ERROR "cairn::tiled needs the development files of pugixml, libb64, libdeflate and zstd.")
  endif()
  return()
endif()

block()
  foreach(name IN ITEMS pugixml libb64 libdeflate libzstd)
    file(GLOB ${name} "${CAIRN_TILED_SOURCES}/${name}-*")
  endforeach()
  file(GLOB sources
    "${pugixml}/src/pugixml.cpp"
    "${libb64}/src/cdecode.c"
    "${libdeflate}/lib/*_decompress.c" "${libdeflate}/lib/*32.c" "${libdeflate}/lib/utils.c"
    "${libdeflate}/lib/*/cpu_features.c"
    "${libzstd}/lib/common/*.c" "${libzstd}/lib/decompress/*.c")

  add_library(cairn_tiled_libraries STATIC ${sources})
  set_target_properties(cairn_tiled_libraries PROPERTIES UNITY_BUILD OFF)
  target_include_directories(cairn_tiled_libraries SYSTEM PUBLIC
    "$<BUILD_INTERFACE:${pugixml}/src;${libb64}/include;${libdeflate};${libzstd}/lib>")
  # Only what reads is wanted, in its smallest form, which is also the quickest to compile.
  target_compile_definitions(cairn_tiled_libraries
    PUBLIC PUGIXML_NO_EXCEPTIONS PUGIXML_NO_STL PUGIXML_NO_XPATH
    PRIVATE DYNAMIC_BMI2=0 HUF_FORCE_DECOMPRESS_X1 ZSTD_DISABLE_ASM ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT
      ZSTD_NO_INLINE ZSTD_TRACE=0)
  add_library(cairn::tiled_libraries ALIAS cairn_tiled_libraries)
endblock()
