# The desktop shell: a painter that needs no display, and a window for a game. It uses only the
# public API and the kit.

include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
include(${PROJECT_SOURCE_DIR}/cmake/systems.cmake)

find_package(SDL2 2.24 REQUIRED CONFIG)
find_package(SDL2_ttf 2.20 REQUIRED CONFIG)
find_package(Threads REQUIRED)
find_path(CAIRN_STB_INCLUDE_DIR stb_image_write.h PATH_SUFFIXES stb REQUIRED
  DOC "The folder of stb's headers")
foreach(weight IN ITEMS Medium Bold)
  string(TOUPPER CAIRN_FONT_${weight} variable)
  find_file(${variable} Quicksand-${weight}.ttf REQUIRED
    PATHS /usr/share/fonts /usr/local/share/fonts PATH_SUFFIXES truetype/quicksand quicksand TTF
    NO_CMAKE_FIND_ROOT_PATH DOC "The ${weight} font to compile in")
endforeach()

cairn_glob_sources(sources)
add_library(cairn_desktop ${sources})
cairn_embed(cairn_desktop cairn::desktop FILES ${CAIRN_FONT_MEDIUM} ${CAIRN_FONT_BOLD})
target_include_directories(cairn_desktop PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_include_directories(cairn_desktop SYSTEM PRIVATE ${CAIRN_STB_INCLUDE_DIR})
target_link_libraries(cairn_desktop
  PUBLIC cairn::kit
  PRIVATE SDL2::SDL2 SDL2_ttf::SDL2_ttf Threads::Threads)
cairn_strict(cairn_desktop)
add_library(cairn::desktop ALIAS cairn_desktop)
