# What `cmake --install` gives. No installed file names the prefix, so the whole can be moved.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/cairn)
set(pkg_config_folder ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
file(RELATIVE_PATH headers_from_libraries
  "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")

# cairn_install_library(<component> <target> DESCRIPTION <text> REQUIRES <modules>
#                       [FLAGS <flags>] [LIBS <flags for the linker alone>])
#
# Installs a library with its part of the CMake package, and a pkg-config module made from the rest
# of the arguments. cairn_kit becomes cairn::kit, libcairn-kit.a and cairn-kit.pc.
function(cairn_install_library component target)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "DESCRIPTION;REQUIRES;FLAGS;LIBS" "")
  string(REPLACE "cairn_" "cairn-" module ${target})
  string(REPLACE "cairn_" "" export_name ${target})
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME ${module} EXPORT_NAME ${export_name} EXCLUDE_FROM_ALL OFF)
  install(TARGETS ${target} EXPORT cairn-${component} INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(EXPORT cairn-${component} NAMESPACE cairn:: DESTINATION ${package_folder})

  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/module.pc.in ${module}.pc @ONLY)
  install(FILES "${PROJECT_BINARY_DIR}/${module}.pc" DESTINATION ${pkg_config_folder})
endfunction()

# cairn_install_licence(<name> <package>...)
#
# Installs the licence of something that is compiled in, from where the system's package keeps it.
function(cairn_install_licence name)
  string(TOUPPER CAIRN_LICENCE_OF_${name} licence)
  find_file(${licence} NAMES copyright LICENSE LICENSE.txt OFL.txt
    PATHS /usr/share/doc /usr/share/licenses PATH_SUFFIXES ${ARGN}
    NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH DOC "The licence to install for ${name}")
  if(${licence})
    file(REAL_PATH "${${licence}}" file)
    install(FILES "${file}" DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences RENAME ${name}.txt)
  else()
    install(CODE "message(WARNING \"No licence of ${name} was found to install. Set ${licence}.\")")
  endif()
endfunction()

# Installed, the engine itself carries what cairn_api gives it here.
foreach(property IN ITEMS INTERFACE_COMPILE_FEATURES INTERFACE_COMPILE_OPTIONS)
  get_target_property(value cairn_api ${property})
  set_property(TARGET cairn APPEND PROPERTY ${property} "$<INSTALL_INTERFACE:${value}>")
endforeach()
if(NOT MSVC)
  set(engine_flags "-ffp-contract=off -pthread")
endif()

cairn_install_library(engine cairn
  DESCRIPTION "${PROJECT_DESCRIPTION}" REQUIRES "libhwy >= 1.0.3" FLAGS "${engine_flags}")
cairn_install_library(kit cairn_kit
  DESCRIPTION "What games on Cairn need beyond physics" REQUIRES "cairn = ${PROJECT_VERSION}")
cairn_install_library(inspect cairn_inspect
  DESCRIPTION "Looking at what a Cairn world does" REQUIRES "cairn-kit = ${PROJECT_VERSION}")
install(DIRECTORY include/cairn TYPE INCLUDE REGEX "/cairn/(desktop|tiled)([.]hpp)?$" EXCLUDE)
install(FILES LICENSE TYPE DOC)
cairn_install_licence(Highway libhwy-dev highway)

if(TARGET cairn_desktop)
  cairn_install_library(desktop cairn_desktop
    DESCRIPTION "A window and a painter for games on Cairn"
    REQUIRES "cairn-kit = ${PROJECT_VERSION}, sdl2 >= 2.24, SDL2_ttf >= 2.20")
  install(DIRECTORY include/cairn TYPE INCLUDE REGEX "/cairn/tiled([.]hpp)?$" EXCLUDE)
  cairn_install_licence(Quicksand fonts-quicksand)
  cairn_install_licence(stb libstb-dev stb)
endif()

if(TARGET cairn_tiled)
  if(TARGET cairn_tiled_libraries)
    install(TARGETS cairn_tiled_libraries EXPORT cairn-tiled)
    set(needs REQUIRES "cairn = ${PROJECT_VERSION}" LIBS -lcairn_tiled_libraries)
  else()
    install(FILES cmake/package/cairn-tiled-libraries.cmake DESTINATION ${package_folder})
    set(needs REQUIRES "cairn = ${PROJECT_VERSION}, pugixml, libdeflate, libzstd" LIBS -lb64)
  endif()
  cairn_install_library(tiled cairn_tiled DESCRIPTION "Levels for Cairn from the Tiled editor" ${needs})
  install(DIRECTORY include/cairn TYPE INCLUDE REGEX "/cairn/desktop([.]hpp)?$" EXCLUDE)
  cairn_install_licence(RapidJSON rapidjson-dev rapidjson)
endif()

write_basic_package_version_file(cairn-config-version.cmake COMPATIBILITY SameMajorVersion)
install(
  FILES cmake/package/cairn-config.cmake "${PROJECT_BINARY_DIR}/cairn-config-version.cmake"
  DESTINATION ${package_folder})

# The levels and the font are part of the command.
if(TARGET cairn_command)
  install(TARGETS cairn_command)
  if(WIN32)
    install(FILES $<TARGET_RUNTIME_DLLS:cairn_command> TYPE BIN)
  endif()
  install(DIRECTORY scenes DESTINATION ${CMAKE_INSTALL_DATADIR}/cairn)
  install(FILES CHANGELOG.md README.md TYPE DOC)
  install(DIRECTORY docs examples TYPE DOC PATTERN build EXCLUDE)
  cairn_install_licence(CLI11 libcli11-dev cli11)
  cairn_install_licence(fmt libfmt-dev fmt)
endif()
