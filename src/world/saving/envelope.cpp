#include "saving/envelope.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "archive.hpp"
#include "cairn/snapshot.hpp"
#include "calls/validation.hpp"

namespace cairn {
namespace {

constexpr std::array magic{'C', 'A', 'I', 'R', 'N', 'S', 'A', 'V'};
constexpr std::uint32_t format_version = 1;
constexpr std::size_t header_size = 32;
constexpr std::size_t checksum_size = 4;

Error bad_file(std::string_view complaint) {
  return refusal(ErrorCode::malformed, "snapshot", complaint);
}

bool begins_with_magic(std::span<const std::byte> file) {
  const std::size_t size = std::min(file.size(), magic.size());
  return std::ranges::equal(file.first(size), std::as_bytes(std::span(magic)).first(size));
}

}  // namespace

std::vector<std::byte> seal(Parts<std::span<const std::byte>> parts) {
  std::vector<std::byte> file;
  const auto append = [&](std::span<const std::byte> bytes) {
    file.insert(file.end(), bytes.begin(), bytes.end());
  };
  Writer header(Writer::Keep::bytes);
  for (const char letter : magic) header(letter);
  header(format_version, rules_version(), std::uint64_t{parts.world.size()},
         std::uint64_t{parts.solver.size()});
  file.reserve(header_size + parts.world.size() + parts.solver.size() + checksum_size);
  for (const auto part : {header.bytes(), parts.world, parts.solver}) append(part);

  Writer trailer(Writer::Keep::bytes);
  trailer(checksum(file));
  append(trailer.bytes());
  return file;
}

Result<Parts<std::span<const std::byte>>> unseal(std::span<const std::byte> file) {
  using std::to_string;
  if (file.empty()) return bad_file("is empty");
  if (!begins_with_magic(file)) {
    return bad_file("is not a saved Cairn world: it does not begin with CAIRNSAV");
  }
  if (file.size() < header_size + checksum_size) {
    return bad_file("is truncated: it ends after " + to_string(file.size()) + " bytes");
  }

  Reader header(file.subspan(magic.size()));
  const auto format = header.next<std::uint32_t>();
  const auto rules = header.next<std::uint32_t>();
  const auto world_size = header.next<std::uint64_t>();
  const auto solver_size = header.next<std::uint64_t>();
  const bool intact = Reader(file.last(checksum_size)).next<std::uint32_t>() ==
                      checksum(file.first(file.size() - checksum_size));
  if (format > format_version) {
    return refusal(ErrorCode::too_new, "snapshot",
                   "has format version " + to_string(format) + ", which is newer than the " +
                       to_string(format_version) + " that this release reads" +
                       (intact ? "" : ", or it is damaged"));
  }

  const std::size_t held = file.size() - header_size - checksum_size;
  if (world_size > held || solver_size > held - world_size) {
    return bad_file("is truncated: it ends after " + to_string(file.size()) + " of " +
                    to_string(header_size + world_size + solver_size + checksum_size) + " bytes");
  }
  if (world_size + solver_size < held) return bad_file("is damaged: it is longer than it says");
  if (!intact) return bad_file("is damaged: its checksum is wrong");
  if (format == 0) return senseless("there is no format version 0");

  const auto parts = file.subspan(header_size, held);
  const auto cut = static_cast<std::size_t>(world_size);
  return Parts<std::span<const std::byte>>{parts.first(cut),
                                           parts.subspan(rules == rules_version() ? cut : held)};
}

Error senseless(std::string_view fault) {
  return bad_file(std::string("is damaged: ").append(fault));
}

}  // namespace cairn
