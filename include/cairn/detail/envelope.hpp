// The outside of a snapshot, a replay and a scorecard, which is the same in every version. The
// engine and the kit share it, and it is no part of the public API.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "cairn/result.hpp"

namespace cairn::detail {

/// A kind of file: eight letters, the format's version, the sizes of the parts, the parts, and a
/// CRC-32 of all that. docs/snapshots.md and docs/replays.md have the offsets.
struct Envelope {
  using Bytes = std::span<const std::byte>;

  enum class Layout : std::uint8_t {
    one_part,   ///< Its size takes 32 bits.
    two_parts,  ///< Their sizes take 64 bits each, and follow the version of the rules.
  };

  /// What a whole file holds. The parts point into it.
  struct Opened {
    std::uint32_t format_version = 0;  ///< From 1 to the envelope's own.
    std::uint32_t rules_version = 0;   ///< That wrote it, or 0 in the layout that has none.
    std::array<Bytes, 2> parts{};
  };

  /// So much of a file's start is enough for `size_of`.
  static constexpr std::size_t start_size = 36;

  std::string_view noun;  ///< What an error calls such a file.
  std::string_view magic;
  std::uint32_t format_version;  ///< The one that is written, and the newest that is read.
  Layout layout;

  [[nodiscard]] std::vector<std::byte> seal(Bytes first, Bytes second = {}) const;

  /// Refuses a file that is of another kind, is not whole, or has a later format.
  [[nodiscard]] Result<Opened> open(Bytes file) const;

  /// The size that a file says it has, for whoever has yet to read the rest. Refuses one that is of
  /// another kind, or that is known to have another size.
  [[nodiscard]] Result<std::uint64_t> size_of(Bytes start,
                                              std::optional<std::uint64_t> known) const;

  /// An error whose message is the noun and then the complaint.
  [[nodiscard]] Error refuse(std::string_view complaint,
                             ErrorCode code = ErrorCode::malformed) const;
};

/// For the bytes of `World::serialize`.
inline constexpr Envelope snapshot_envelope{.noun = "snapshot",
                                            .magic = "CAIRNSAV",
                                            .format_version = 2,
                                            .layout = Envelope::Layout::two_parts};

}  // namespace cairn::detail
