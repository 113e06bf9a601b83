#include "scene/encoding.hpp"

#include <rapidjson/encodedstream.h>
#include <rapidjson/encodings.h>
#include <rapidjson/memorystream.h>

#include <cstddef>
#include <utility>

#include "scene/problem.hpp"

namespace cairn::scene {
namespace {

/// RapidJSON's output stream, over a string.
struct Appender {
  std::string& text;

  void Put(char byte) { text += byte; }  // NOLINT(readability-identifier-naming)
};

/// Tools that each add a mark can leave several.
std::string without_byte_order_marks(std::string text) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  std::string_view rest = text;
  while (rest.starts_with(mark)) rest.remove_prefix(mark.size());
  text.erase(0, text.size() - rest.size());
  return text;
}

}  // namespace

Result<std::string> to_utf8(std::string bytes) {
  rapidjson::MemoryStream source(bytes.data(), bytes.size());
  rapidjson::AutoUTFInputStream<unsigned, rapidjson::MemoryStream> units(source);
  if (units.GetType() == rapidjson::kUTF8) return without_byte_order_marks(std::move(bytes));

  using Transcoder = rapidjson::Transcoder<rapidjson::AutoUTF<unsigned>, rapidjson::UTF8<>>;
  std::string text;
  Appender out{text};
  while (units.Peek() != 0 || source.Tell() < bytes.size()) {
    if (!Transcoder::Transcode(units, out)) {
      return problem_at(text, text.size(), "expected a whole UTF-16 or UTF-32 character");
    }
  }
  return without_byte_order_marks(std::move(text));
}

std::optional<char32_t> take_character(std::string_view& text) {
  rapidjson::MemoryStream source(text.data(), text.size());
  unsigned character = 0;
  const bool valid = rapidjson::UTF8<>::Decode(source, &character);
  text.remove_prefix(valid ? source.Tell() : 1);
  return valid ? std::optional<char32_t>(character) : std::nullopt;
}

bool is_shown(char32_t character) {
  const auto within = [character](char32_t first, char32_t last) {
    return character >= first && character <= last;
  };
  const bool control = character < 0x20 || within(0x7F, 0x9F);
  // Line and paragraph separators, and the marks that reverse the text after them.
  const bool rearranges = within(0x2028, 0x202E) || within(0x2066, 0x2069);
  return !control && !rearranges && !within(0xFFFE, 0xFFFF);
}

}  // namespace cairn::scene
