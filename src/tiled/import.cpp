#include "tiled/import.hpp"

#include <algorithm>

namespace cairn::tiled {
namespace {

/// The start of some text, cut between two characters, with "?" for each control character.
std::string excerpt(std::string_view text, std::size_t longest) {
  const auto byte_at = [&](std::size_t at) { return static_cast<unsigned char>(text[at]); };
  std::string shown;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool starts_character = (byte_at(at) & 0xC0U) != 0x80;
    if (at >= longest && (starts_character || at > longest + 3)) return shown + "...";
    const bool wide_control = byte_at(at) == 0xC2 && at + 1 < text.size() && byte_at(at + 1) < 0xA0;
    shown += wide_control || byte_at(at) < 0x20 || byte_at(at) == 0x7F ? '?' : text[at];
    if (wide_control) ++at;
  }
  return shown;
}

}  // namespace

Place::Place(Import& import, std::string_view file) : import_(&import), words_(shown_path(file)) {}

Place Place::within(std::string_view label) const {
  Place inner = *this;
  inner.words_.append(": ").append(label);
  return inner;
}

void Place::refuse(std::string_view complaint, ErrorCode code) const {
  if (!failed()) import_->fault_ = Error{code, words_, within(complaint).words_};
}

bool Place::afford(std::uint64_t bytes) const {
  if (bytes > import_->bytes_left_) {
    refuse("the map unpacks to more than the limit of " +
               std::to_string(max_unpacked_bytes >> 20U) + " MiB",
           ErrorCode::out_of_range);
  }
  import_->bytes_left_ -= std::min(bytes, import_->bytes_left_);
  return !failed();
}

std::string in_quotes(std::string_view text) { return '"' + excerpt(text, 60) + '"'; }
std::string shown_path(std::string_view path) { return excerpt(path, 500); }

std::string label_of(const Layer& layer) { return "layer " + in_quotes(layer.path); }
std::string object_label(std::uint32_t id) { return "object " + std::to_string(id); }
std::string gid_label(std::uint32_t gid) { return "gid " + std::to_string(gid & gid_number); }

}  // namespace cairn::tiled
