# A toolchain for WebAssembly with SIMD, from Debian's Clang, wasi-libc and libc++.

set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_CXX_COMPILER_TARGET wasm32-wasi)
set(CMAKE_C_FLAGS_INIT "-msimd128 -mbulk-memory -mnontrapping-fptoint")
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT} -fno-exceptions -fno-rtti")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-mexec-model=reactor")
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

# Objects hold LLVM's bitcode, which the tools of an older LLVM cannot read. Left to itself, CMake
# takes whichever version has the plain name. Clang finds its own wasm-ld.
find_program(CMAKE_CXX_COMPILER clang++-19 REQUIRED DOC "A Clang that can target wasm32-wasi")
find_program(CMAKE_C_COMPILER clang-19 REQUIRED DOC "The same Clang, for the libraries in C")
foreach(tool IN ITEMS ar nm ranlib strip)
  string(TOUPPER ${tool} TOOL)
  find_program(CMAKE_${TOOL} llvm-${tool}-19 REQUIRED DOC "The llvm-${tool} of the same version")
endforeach()
foreach(language IN ITEMS C CXX)
  set(CMAKE_${language}_COMPILER_AR ${CMAKE_AR})
  set(CMAKE_${language}_COMPILER_RANLIB ${CMAKE_RANLIB})
endforeach()
