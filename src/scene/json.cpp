// From text to a document.
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include <cstddef>
#include <cstdlib>
#include <string_view>
#include <utility>

#include "scene/document.hpp"
#include "scene/encoding.hpp"
#include "scene/syntax_error.hpp"

namespace cairn::scene {
namespace {

// Numbers come as text, because RapidJSON 1.1.0 rounds some wrongly even in full precision, and
// reads outside a table for the smallest.
constexpr unsigned parse_flags =
    rapidjson::kParseCommentsFlag | rapidjson::kParseTrailingCommasFlag |
    rapidjson::kParseValidateEncodingFlag | rapidjson::kParseNumbersAsStringsFlag;

/// Receives the parser's events. Returning false from one stops the parser, so the builder's limit
/// on nesting bounds its recursion.
// NOLINTBEGIN(readability-identifier-naming)
struct Listener : rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Listener> {
  using Size = rapidjson::SizeType;

  Document::Builder builder;
  bool broken_text = false;

  bool Null() { return builder.null(); }
  bool Bool(bool value) { return builder.boolean(value); }
  bool StartObject() { return builder.start_object(); }
  bool StartArray() { return builder.start_array(); }
  bool EndObject(Size /*members*/) { return builder.end_object(); }
  bool EndArray(Size /*items*/) { return builder.end_array(); }

  /// A whole number has no sign at zero. `strtod` follows the locale, which Cairn never changes.
  bool RawNumber(const char* digits, Size size, bool /*copy*/) {
    return builder.number(std::string_view(digits, size) == "-0" ? 0
                                                                 : std::strtod(digits, nullptr));
  }

  /// For a key too. The parser lets the escape of half a surrogate pair through.
  bool String(const char* characters, Size size, bool /*copy*/) {
    const std::string_view text(characters, size);
    for (std::string_view rest = text; !rest.empty() && !broken_text;) {
      broken_text = !take_character(rest);
    }
    return !broken_text && builder.string(text);
  }
};
// NOLINTEND(readability-identifier-naming)

/// Only a line feed ends a comment for the parser.
void end_lines_with_feeds(std::string& text) {
  for (auto at = text.find('\r'); at != std::string::npos; at = text.find('\r', at + 1)) {
    if (text[at + 1] != '\n') text[at] = '\n';
  }
}

}  // namespace

Result<Document> Document::parse(std::string bytes) {
  Result<std::string> decoded = to_utf8(std::move(bytes));
  if (!decoded) return decoded.error();
  std::string& text = decoded.value();
  end_lines_with_feeds(text);

  rapidjson::MemoryStream source(text.data(), text.size());
  Listener listener;
  rapidjson::ParseResult result = rapidjson::Reader().Parse<parse_flags>(source, listener);
  if (listener.broken_text) {
    result.Set(rapidjson::kParseErrorStringUnicodeSurrogateInvalid, result.Offset() - 1);
  } else if (!result.IsError() && source.Tell() < text.size()) {
    // The parser takes a zero byte for the end.
    result.Set(rapidjson::kParseErrorDocumentRootNotSingular, source.Tell());
  }
  if (result.IsError() && result.Code() != rapidjson::kParseErrorTermination) {
    return syntax_error(text, result);
  }
  return std::move(listener.builder).finish();
}

}  // namespace cairn::scene
