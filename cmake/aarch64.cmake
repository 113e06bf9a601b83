# A toolchain for 64-bit Arm Linux. Its programs are static, so qemu-aarch64 runs them as they are.

set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
set(hwy_DIR ${CMAKE_CURRENT_LIST_DIR}/hwy_headers CACHE PATH "Highway's package")
