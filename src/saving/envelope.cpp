#include "cairn/detail/envelope.hpp"

#include <algorithm>
#include <limits>
#include <string>

#include "archive.hpp"
#include "cairn/snapshot.hpp"
#include "checksum.hpp"

namespace cairn::detail {
namespace {

using Layout = Envelope::Layout;

constexpr std::size_t checksum_size = 4;

constexpr std::size_t header_size(Layout layout) { return layout == Layout::one_part ? 16 : 32; }

static_assert(Envelope::start_size == header_size(Layout::two_parts) + checksum_size);

/// What lies between the letters and the parts.
struct Header {
  std::uint32_t format_version = 0;
  std::uint32_t rules_version = 0;
  std::array<std::uint64_t, 2> sizes{};
};

Header header_of(const Envelope& envelope, Envelope::Bytes start) {
  Reader in(start.subspan(envelope.magic.size()));
  Header header{.format_version = in.next<std::uint32_t>()};
  if (envelope.layout == Layout::one_part) {
    header.sizes[0] = in.next<std::uint32_t>();
  } else {
    in(header.rules_version, header.sizes[0], header.sizes[1]);
  }
  return header;
}

/// A sum that damaged sizes cannot wrap round.
std::uint64_t saturated_sum(std::uint64_t a, std::uint64_t b) {
  return a + std::min(b, std::numeric_limits<std::uint64_t>::max() - a);
}

std::string ends_after(std::uint64_t size) {
  return "is truncated: it ends after " + std::to_string(size);
}

std::string is_newer(const Envelope& envelope, const Header& header) {
  return "has format version " + std::to_string(header.format_version) +
         ", which is newer than the " + std::to_string(envelope.format_version) +
         " that this release reads";
}

/// The refusal of a file that is not whole. Its version may be the very thing that is damaged.
Error not_whole(const Envelope& envelope, const Header& header, std::string_view complaint) {
  if (header.format_version <= envelope.format_version) return envelope.refuse(complaint);
  return envelope.refuse(is_newer(envelope, header) + ", or it is damaged");
}

}  // namespace

std::vector<std::byte> Envelope::seal(Bytes first, Bytes second) const {
  Writer header(Writer::Keep::bytes);
  for (const char letter : magic) header(letter);
  header(format_version);
  if (layout == Layout::one_part) {
    header(static_cast<std::uint32_t>(first.size()));
  } else {
    header(rules_version(), std::uint64_t{first.size()}, std::uint64_t{second.size()});
  }

  std::vector<std::byte> file;
  file.reserve(header_size(layout) + first.size() + second.size() + checksum_size);
  const auto append = [&](Bytes bytes) { file.insert(file.end(), bytes.begin(), bytes.end()); };
  for (const Bytes bytes : {header.bytes(), first, second}) append(bytes);

  Writer trailer(Writer::Keep::bytes);
  trailer(checksum(file));
  append(trailer.bytes());
  return file;
}

Result<std::uint64_t> Envelope::size_of(Bytes start, std::optional<std::uint64_t> known) const {
  if (start.empty()) return refuse("is empty");
  const std::size_t compared = std::min(start.size(), magic.size());
  if (!std::ranges::equal(start.first(compared), std::as_bytes(std::span(magic)).first(compared))) {
    return refuse("is not in Cairn's format: it does not begin with " + std::string(magic));
  }
  const std::size_t frame_size = header_size(layout) + checksum_size;
  if (start.size() < frame_size) return refuse(ends_after(start.size()) + " bytes");

  const Header header = header_of(*this, start);
  const std::uint64_t size =
      saturated_sum(frame_size, saturated_sum(header.sizes[0], header.sizes[1]));
  if (!known || *known == size) return size;
  return not_whole(*this, header,
                   *known < size ? ends_after(*known) + " of " + std::to_string(size) + " bytes"
                                 : "is damaged: it is longer than it says");
}

Result<Envelope::Opened> Envelope::open(Bytes file) const {
  if (const Result<std::uint64_t> size = size_of(file, file.size()); !size) return size.error();
  const Header header = header_of(*this, file);
  const Bytes checked = file.first(file.size() - checksum_size);
  if (Reader(file.last(checksum_size)).next<std::uint32_t>() != checksum(checked)) {
    return not_whole(*this, header, "is damaged: its checksum is wrong");
  }
  if (header.format_version == 0) return refuse("is damaged: there is no format version 0");
  if (header.format_version > format_version) {
    return refuse(is_newer(*this, header), ErrorCode::too_new);
  }

  const Bytes parts = checked.subspan(header_size(layout));
  const auto cut = static_cast<std::size_t>(header.sizes[0]);
  return Opened{.format_version = header.format_version,
                .rules_version = header.rules_version,
                .parts = {parts.first(cut), parts.subspan(cut)}};
}

Error Envelope::refuse(std::string_view complaint, ErrorCode code) const {
  return {code, std::string(noun), std::string(noun).append(" ").append(complaint)};
}

}  // namespace cairn::detail
