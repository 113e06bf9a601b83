// Telling that a file is as it was written.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace cairn {

/// The CRC-32 of zip and PNG files. zlib has it too, but the engine depends on Highway alone.
std::uint32_t checksum(std::span<const std::byte> bytes);

}  // namespace cairn
