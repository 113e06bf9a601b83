#include "io/json.hpp"

#include <fmt/compile.h>

#include <array>
#include <cmath>
#include <string>

#include "io/text.hpp"

namespace cairn::app {
namespace {

/// RapidJSON itself would give a float the digits of a double.
void write_number(auto& writer, std::floating_point auto number) {
  if (!std::isfinite(number)) {
    writer.Null();
  } else if (number == 0 && std::signbit(number)) {
    writer.Double(number);  // As "-0.0", since most readers take "-0" for the integer 0.
  } else {
    std::array<char, 32> digits{};
    const char* const end = fmt::format_to(digits.data(), FMT_COMPILE("{}"), number);
    writer.RawValue(digits.data(), static_cast<std::size_t>(end - digits.data()),
                    rapidjson::kNumberType);
  }
}

}  // namespace

void JsonWriter::value(std::string_view text) {
  const std::string valid = valid_utf8(text);
  writer_.String(valid.data(), static_cast<rapidjson::SizeType>(valid.size()));
}

void JsonWriter::value(float number) { write_number(writer_, number); }
void JsonWriter::value(double number) { write_number(writer_, number); }

void JsonWriter::value(Vec2 vector) {
  writer_.StartArray();
  value(vector.x);
  value(vector.y);
  writer_.EndArray();
}

void JsonWriter::pass_on() {
  out_.write(std::string_view(text_.GetString(), text_.GetSize()));
  out_.drain();
  text_.Clear();
}

}  // namespace cairn::app
