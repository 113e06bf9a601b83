// From text to a document. Only this file uses the JSON library.
#include <nlohmann/json.hpp>
#include <optional>
#include <utility>

#include "scene/document.hpp"
#include "scene/encoding.hpp"
#include "scene/syntax.hpp"

namespace cairn::scene {
namespace {

/// Receives the parser's events. Returning false from one stops the parser.
struct Listener {
  std::string_view source;
  Document::Builder builder{};
  std::optional<Error> error{};

  bool null() { return builder.null(); }
  bool boolean(bool value) { return builder.boolean(value); }
  bool number_integer(std::int64_t value) { return builder.number(static_cast<double>(value)); }
  bool number_unsigned(std::uint64_t value) { return builder.number(static_cast<double>(value)); }
  bool number_float(double value, const std::string& /*spelling*/) { return builder.number(value); }
  bool string(const std::string& value) { return builder.string(value); }
  bool key(const std::string& name) { return builder.string(name); }
  bool start_object(std::size_t /*size*/) { return builder.start_object(); }
  bool start_array(std::size_t /*size*/) { return builder.start_array(); }
  bool end_object() { return builder.end_object(); }
  bool end_array() { return builder.end_array(); }
  static bool binary(const nlohmann::json::binary_t& /*never in text*/) { return false; }

  bool parse_error(std::size_t bytes_read, const std::string& /*token*/,
                   const nlohmann::json::exception& diagnosis) {
    error = syntax_error(source, bytes_read, diagnosis.what());
    return false;
  }
};

}  // namespace

Result<Document> Document::parse(std::string bytes) {
  Result<std::string> decoded = to_utf8(std::move(bytes));
  if (!decoded) return decoded.error();
  std::string& text = decoded.value();
  if (const Status tidied = tidy(text); !tidied) return tidied.error();

  Listener listener{.source = text};
  nlohmann::json::sax_parse(text, &listener, nlohmann::json::input_format_t::json, /*strict=*/true,
                            /*ignore_comments=*/true);
  if (listener.error) return *std::move(listener.error);
  return std::move(listener.builder).finish();
}

}  // namespace cairn::scene
