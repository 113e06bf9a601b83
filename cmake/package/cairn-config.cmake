# find_package(cairn [COMPONENTS engine kit inspect desktop])
#
# cairn::cairn, cairn::kit and cairn::inspect come in any case, and need only Highway.
# cairn::desktop needs SDL2 and SDL2_ttf, so it comes only to those who ask for it.

include(CMakeFindDependencyMacro)
find_dependency(hwy 1.0.3 CONFIG)
find_dependency(Threads)

foreach(_cairn_component IN ITEMS engine kit inspect)
  include("${CMAKE_CURRENT_LIST_DIR}/cairn-${_cairn_component}.cmake")
  set(cairn_${_cairn_component}_FOUND TRUE)
endforeach()

function(_cairn_do_without component reason)
  set(cairn_${component}_FOUND FALSE PARENT_SCOPE)
  if(cairn_FIND_REQUIRED_${component})
    set(cairn_FOUND FALSE PARENT_SCOPE)
    set(cairn_NOT_FOUND_MESSAGE "The component ${component} ${reason}." PARENT_SCOPE)
  endif()
endfunction()

foreach(_cairn_component IN LISTS cairn_FIND_COMPONENTS)
  if(_cairn_component STREQUAL "desktop")
    find_package(SDL2 2.24 CONFIG QUIET)
    find_package(SDL2_ttf 2.20 CONFIG QUIET)
    if(NOT EXISTS "${CMAKE_CURRENT_LIST_DIR}/cairn-desktop.cmake")
      _cairn_do_without(desktop "was not built for this copy of Cairn")
    elseif(NOT SDL2_FOUND OR NOT SDL2_ttf_FOUND)
      _cairn_do_without(desktop "needs the development files of SDL2 2.24 and SDL2_ttf 2.20")
    else()
      include("${CMAKE_CURRENT_LIST_DIR}/cairn-desktop.cmake")
      set(cairn_desktop_FOUND TRUE)
    endif()
  elseif(NOT cairn_${_cairn_component}_FOUND)
    _cairn_do_without(${_cairn_component} "is none of engine, kit, inspect and desktop")
  endif()
endforeach()
