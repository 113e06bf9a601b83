# cmake -DPAGES=<file.md;...> -DOUTPUT=<file.cpp> -P extract.cmake
#
# Makes a test of each ```cpp block. A block is the body of a function, apart from its #include
# lines, and states what the text claims with `assert`. Comments that start a line add to it:
#
#   <!-- continues -->      above a block: it has the variables of the one before
#   <!-- setup: CODE -->    above a block: runs first, unseen by the reader
#   <!-- check: CODE -->    below a block: runs last, likewise
#
# Compilers and failed assertions name the line of the page.
cmake_minimum_required(VERSION 3.25)

# Moves the text before the first `end` from `text` into `taken`, and counts the lines passed.
function(take_until end)
  string(FIND "${text}" "${end}" length)
  if(length EQUAL -1)
    message(FATAL_ERROR "${page}:${line}: this block or comment never ends")
  endif()
  string(SUBSTRING "${text}" 0 ${length} taken)
  string(SUBSTRING "${text}" ${length} -1 text)
  string(REGEX REPLACE "[^\n]" "" breaks "${taken}")
  string(LENGTH "${breaks}" count)
  math(EXPR line "${line} + ${count}")
  return(PROPAGATE text taken line)
endfunction()

# Takes the code that follows `opening`, as far as `end`, and marks where it came from.
function(take_code opening end)
  string(LENGTH "${opening}" length)
  string(SUBSTRING "${text}" ${length} -1 text)
  set(code "#line ${line} \"${page}\"\n")
  take_until("${end}")
  string(REGEX MATCHALL "#include [^\n]*\n?" found "${taken}")
  list(APPEND includes ${found})
  string(REGEX REPLACE "#include [^\n]*" "" taken "${taken}")
  string(APPEND code "${taken}\n")
  return(PROPAGATE text line code includes)
endfunction()

function(extract page)
  cmake_path(GET page STEM title)
  string(MAKE_C_IDENTIFIER "${title}" title)
  file(READ ${page} text)
  string(PREPEND text "\n")
  set(line 0)
  while(text MATCHES "\n *(```(cpp|c\\+\\+)|<!-- (continues|setup:|check:))")
    set(opening "${CMAKE_MATCH_1}")
    take_until("${CMAKE_MATCH_0}")
    take_until("${opening}")
    if(opening MATCHES "continues")
      take_code("${opening}" "-->")
      set(continues TRUE)
    elseif(opening MATCHES "setup")
      take_code("${opening}" "-->")
      string(APPEND setup "${code}")
    elseif(opening MATCHES "check")
      take_code("${opening}" "-->")
      string(APPEND tests "${code}")
    else()
      if(continues)
        string(APPEND tests "{\n")
        string(APPEND braces "}")
      else()
        string(APPEND tests "${braces}\nTEST_F(Example, In_${title}_line_${line}) {\n")
        set(braces "}")
      endif()
      take_code("${opening}" "```")
      string(APPEND tests "${setup}${code}")
      set(setup "")
      set(continues FALSE)
    endif()
  endwhile()
  string(APPEND tests "${braces}\n")
  return(PROPAGATE tests includes)
endfunction()

foreach(page IN LISTS PAGES)
  extract(${page})
endforeach()
list(REMOVE_DUPLICATES includes)
list(JOIN includes "\n" includes)
file(WRITE ${OUTPUT} "${includes}\n#include \"docs/example.hpp\"\n${tests}")
