# Cuts the linked module in two and optimises each part, so that a program downloads the scene
# reader only if it calls World.fromScene. The parts share one memory and one table.
#
# A function goes to scenes.wasm if its full name mentions scenes, {fmt} or hash tables, which the
# engine does not use. So the linker must not merge identical functions, and code that runs without
# a scene must not mention a scene's types.

cmake_minimum_required(VERSION 3.25)

find_program(wasm_opt wasm-opt REQUIRED)
find_program(wasm_split wasm-split REQUIRED)
set(features --enable-simd --enable-bulk-memory --enable-sign-ext --enable-nontrapping-float-to-int
  --enable-mutable-globals)

execute_process(COMMAND_ERROR_IS_FATAL ANY OUTPUT_VARIABLE functions
  COMMAND "${wasm_opt}" ${features} whole.wasm --quiet --print-function-map)
string(REPLACE "\n" ";" functions "${functions}")
list(FILTER functions INCLUDE REGEX "::scene::|Scene[A-Z]|_scene|fmt::|__next_prime|__hash_|cityhash")
list(TRANSFORM functions REPLACE "^[0-9]+:(.*)$" "\\1")
list(JOIN functions "\n" functions)
file(WRITE scene_functions.txt "${functions}")

execute_process(COMMAND_ERROR_IS_FATAL ANY
  COMMAND "${wasm_split}" ${features} whole.wasm --split-funcs=@scene_functions.txt
    --export-prefix=% -o1 cairn.wasm -o2 scenes.wasm)

foreach(part cairn.wasm scenes.wasm)
  # Inlining makes a module smaller, but its gzipped form larger.
  execute_process(COMMAND_ERROR_IS_FATAL ANY
    COMMAND "${wasm_opt}" ${features} ${part} -o ${part} -Oz -Oz --low-memory-unused
      --strip-producers --strip-target-features --one-caller-inline-max-function-size 0)
endforeach()
