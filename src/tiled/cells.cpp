#include "tiled/cells.hpp"

#include <libdeflate.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cstring>
#include <memory>
#include <span>

extern "C" {
#include <b64/cdecode.h>
}

namespace cairn::tiled {
namespace {

static_assert(std::endian::native == std::endian::little, "Gids are unpacked straight into place");

/// How many bytes some data holds, or none if it is damaged. It fills no more than `room`, and
/// any count beyond that says only that there is more.
using Unpacker = std::optional<std::size_t> (*)(std::string_view data, std::span<std::byte> room);

std::optional<std::size_t> unpack_plain(std::string_view data, std::span<std::byte> room) {
  std::ranges::copy(std::as_bytes(std::span(data.substr(0, room.size()))), room.begin());
  return data.size();
}

template <auto decompress>
std::optional<std::size_t> unpack_deflated(std::string_view data, std::span<std::byte> room) {
  const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> state(
      libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
  if (!state) return std::nullopt;
  std::size_t size = 0;
  const libdeflate_result result =
      decompress(state.get(), data.data(), data.size(), room.data(), room.size(), &size);
  if (result == LIBDEFLATE_INSUFFICIENT_SPACE) return room.size() + 1;
  return result == LIBDEFLATE_SUCCESS ? std::optional(size) : std::nullopt;
}

std::optional<std::size_t> unpack_zstd(std::string_view data, std::span<std::byte> room) {
  const std::size_t size = ZSTD_decompress(room.data(), room.size(), data.data(), data.size());
  if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) return room.size() + 1;
  return ZSTD_isError(size) == 0 ? std::optional(size) : std::nullopt;
}

constexpr std::array<std::string_view, 4> compressions{"", "zlib", "gzip", "zstd"};
constexpr std::array<Unpacker, 4> unpackers{
    unpack_plain, unpack_deflated<libdeflate_zlib_decompress>,
    unpack_deflated<libdeflate_gzip_decompress>, unpack_zstd};

std::string from_base64(std::string_view text, const Place& place) {
  // The decoder would pass over these in silence.
  const auto stray = std::ranges::find_if(text, [](char character) {
    return base64_decode_value(character) < 0 && character != '=' &&
           blanks.find(character) == std::string_view::npos;
  });
  if (stray != text.end()) {
    place.refuse("expected base64, found " + in_quotes({stray, text.end()}));
    return {};
  }
  std::string bytes(text.size() / 4 * 3 + 4, '\0');
  base64_decodestate state;
  base64_init_decodestate(&state);
  bytes.resize(static_cast<std::size_t>(
      base64_decode_block(text.data(), static_cast<int>(text.size()), bytes.data(), &state)));
  return bytes;
}

std::string cells_of(const Chunk& chunk) {
  return std::to_string(chunk.columns) + " by " + std::to_string(chunk.rows) + " cells";
}

void read_base64(std::string_view text, std::size_t compression, Chunk& chunk, const Place& place) {
  const std::string data = from_base64(text, place);
  if (place.failed()) return;
  chunk.gids.resize(std::size_t{chunk.columns} * chunk.rows);
  const std::span room = std::as_writable_bytes(std::span(chunk.gids));
  const std::optional<std::size_t> size = unpackers[compression](data, room);
  if (!size) {
    place.refuse("the data is damaged, or is not " + std::string(compressions[compression]));
  } else if (*size != room.size()) {
    place.refuse(
        "the data unpacks to " +
        (*size > room.size() ? "more than the limit of" : std::to_string(*size) + " of the") + " " +
        std::to_string(room.size()) + " bytes that " + cells_of(chunk) + " take");
  }
}

void read_csv(std::string_view text, Chunk& chunk, const Place& place) {
  chunk.gids.reserve(std::min(std::size_t{chunk.columns} * chunk.rows, text.size()));
  while (text.find_first_not_of(blanks) != std::string_view::npos) {
    const std::string_view item = text.substr(0, text.find(','));
    const std::optional<std::uint32_t> gid = gid_in(item);
    if (!gid) {
      return place.within("cell " + std::to_string(chunk.gids.size() + 1))
          .refuse("expected a gid and then a comma, found " + in_quotes(item));
    }
    chunk.gids.push_back(*gid);
    text.remove_prefix(std::min(item.size() + 1, text.size()));
  }
}

/// `holder` has the data: it is the layer itself, or one of its chunks.
void read_gids(const Node& layer, const Node& holder, Chunk& chunk) {
  constexpr std::array<std::string_view, 2> encodings{"csv", "base64"};
  const Place& place = holder.place();
  const std::uint64_t cells = std::uint64_t{chunk.columns} * chunk.rows;
  const bool is_base64 = layer.one_of("encoding", encodings) == 1;
  const std::size_t compression = layer.one_of("compression", compressions);
  holder.require({"data"});
  if (!place.afford(std::min<std::uint64_t>(cells, max_unpacked_bytes) * sizeof(std::uint32_t))) {
    return;
  }

  const Tree& data = *holder.find("data");
  if (const auto* text = data.as<std::string>()) {
    is_base64 ? read_base64(*text, compression, chunk, place) : read_csv(*text, chunk, place);
  } else if (!data.children.empty()) {
    place.refuse("expected only gids in the data, which are whole numbers from 0 to 4294967295");
  } else if (const auto* gids = data.as<Tree::Gids>()) {
    chunk.gids = *gids;
  }
  if (chunk.gids.size() != cells) {
    place.refuse("expected " + std::to_string(cells) + " gids for " + cells_of(chunk) + ", found " +
                 std::to_string(chunk.gids.size()));
  }
}

}  // namespace

std::vector<Chunk> read_chunks(const Node& layer, const Node& map) {
  std::vector<Chunk> chunks;
  if (!layer.has("chunks")) {
    // An infinite layer with no tiles has no chunks.
    const Tree* data = layer.find("data");
    const std::string* text = data != nullptr ? data->as<std::string>() : nullptr;
    const bool is_blank = data == nullptr ||
                          (text != nullptr && text->find_first_not_of(blanks) == std::string::npos);
    if (is_blank && map.flag("infinite")) return chunks;
    chunks.push_back({layer.integer("x"), layer.integer("y"),
                      layer.count("width", map.count("width")),
                      layer.count("height", map.count("height"))});
    read_gids(layer, layer, chunks.back());
  }
  for (const Tree& tree : layer.list("chunks")) {
    const Node node = layer.at(tree);
    Chunk& chunk = chunks.emplace_back(
        Chunk{node.integer("x"), node.integer("y"), node.count("width"), node.count("height")});
    const std::string label =
        "chunk at " + std::to_string(chunk.column) + ", " + std::to_string(chunk.row);
    read_gids(layer, node.called(label), chunk);
  }
  return chunks;
}

std::optional<std::uint32_t> gid_in(std::string_view text) {
  text = text.substr(0, text.find_last_not_of(blanks) + 1);
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  const char* const begin = std::to_address(text.begin());
  const char* const end = begin + text.size();
  std::uint32_t gid = 0;
  const auto [stop, error] = std::from_chars(begin, end, gid);
  return error == std::errc{} && stop == end ? std::optional(gid) : std::nullopt;
}

}  // namespace cairn::tiled
