#include "io/json.hpp"

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <string>

#include "io/text.hpp"

namespace cairn::app {
namespace {

rapidjson::SizeType json_size(std::string_view text) {
  return static_cast<rapidjson::SizeType>(text.size());
}

}  // namespace

JsonWriter::JsonWriter(Output& out) : stream_{out}, writer_(stream_) { writer_.SetIndent(' ', 0); }

void JsonWriter::key(std::string_view name) { writer_.Key(name.data(), json_size(name)); }

void JsonWriter::digits(std::string_view text) {
  writer_.RawValue(text.data(), text.size(), rapidjson::kNumberType);
}

void JsonWriter::value(std::string_view text) {
  if (is_printable(text)) {
    writer_.String(text.empty() ? "" : text.data(), json_size(text));
    return;
  }
  // JSON lets some characters stand that a terminal obeys. In ASCII they are escapes.
  const std::string valid = valid_utf8(text);
  rapidjson::StringBuffer escaped;
  rapidjson::Writer<rapidjson::StringBuffer, rapidjson::UTF8<>, rapidjson::ASCII<>>(escaped).String(
      valid.data(), json_size(valid));
  writer_.RawValue(escaped.GetString(), escaped.GetSize(), rapidjson::kStringType);
}

void JsonWriter::value(Vec2 vector) {
  writer_.StartArray();
  value(vector.x);
  value(vector.y);
  writer_.EndArray();
}

}  // namespace cairn::app
