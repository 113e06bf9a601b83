#include "io/json.hpp"

#include <fmt/compile.h>
#include <rapidjson/prettywriter.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <utility>

#include "io/text.hpp"

namespace cairn::app {
namespace {

constexpr std::size_t longest_number = 32;  ///< In bytes.

rapidjson::SizeType json_size(std::string_view text) {
  return static_cast<rapidjson::SizeType>(text.size());
}

}  // namespace

/// The stream that RapidJSON writes to, which names `Ch`, `Put` and `Flush`. It joins the lines of
/// the layout for people, and so leaves a space after each comma and colon.
class OneLine {
 public:
  using Ch = char;

  explicit OneLine(Output& out) : out_(out) {}

  void Put(char byte) {  // NOLINT(readability-identifier-naming)
    const bool after_comma = std::exchange(after_comma_, byte == ',');
    if (byte == '\n' && !after_comma) return;
    if (end_ == std::to_address(block_.end())) Flush();
    *end_++ = byte == '\n' ? ' ' : byte;
  }

  /// Lets `write` put at most so many bytes at a place. It returns their end.
  void put_short(std::size_t most, auto write) {
    if (most > static_cast<std::size_t>(std::to_address(block_.end()) - end_)) Flush();
    end_ = write(end_);
  }

  void Flush() {  // NOLINT(readability-identifier-naming)
    out_.write(std::string_view(block_.data(), std::exchange(end_, block_.data())));
    out_.drain();
  }

  void end_line() { out_.write("\n"); }

 private:
  Output& out_;
  std::array<char, 1024> block_{};
  char* end_ = block_.data();
  bool after_comma_ = false;
};

/// RapidJSON's writer copies a byte at a time. Keys and digits are most of a trace and need no
/// escapes, so this one leaves it their punctuation and copies them whole.
struct JsonWriter::State : OneLine, rapidjson::PrettyWriter<OneLine> {
  explicit State(Output& out) : OneLine(out), PrettyWriter(static_cast<OneLine&>(*this)) {
    SetIndent(' ', 0);
  }

  void write_key(std::string_view name) {
    PrettyPrefix(rapidjson::kStringType);
    put_short(name.size() + 2, [name](char* place) {
      *place++ = '"';
      place = std::copy(name.begin(), name.end(), place);
      *place++ = '"';
      return place;
    });
  }

  /// RapidJSON itself would give a float the digits of a double.
  void write_number(std::floating_point auto number) {
    if (!std::isfinite(number)) {
      Null();
      return;
    }
    PrettyPrefix(rapidjson::kNumberType);
    put_short(longest_number, [number](char* place) {
      if (number != 0) return fmt::format_to(place, FMT_COMPILE("{}"), number);
      // Most readers take "-0" for the integer 0.
      return std::signbit(number) ? std::copy_n("-0.0", 4, place) : std::copy_n("0", 1, place);
    });
  }
};

JsonWriter::JsonWriter(Output& out) : state_(std::make_unique<State>(out)) {}
JsonWriter::~JsonWriter() = default;

void JsonWriter::begin_object() { state_->StartObject(); }
void JsonWriter::begin_array() { state_->StartArray(); }
void JsonWriter::end_array() { state_->EndArray(); }

void JsonWriter::end_object() { state_->EndObject(); }

void JsonWriter::end_line() {
  state_->end_line();
  state_->Reset(*state_);
}

void JsonWriter::key(std::string_view name) { state_->write_key(name); }
void JsonWriter::flag(bool truth) { state_->Bool(truth); }
void JsonWriter::whole(std::int64_t number) { state_->Int64(number); }
void JsonWriter::whole(std::uint64_t number) { state_->Uint64(number); }
void JsonWriter::value(std::nullptr_t) { state_->Null(); }
void JsonWriter::value(float number) { state_->write_number(number); }
void JsonWriter::value(double number) { state_->write_number(number); }

void JsonWriter::value(Vec2 vector) {
  begin_array();
  value(vector.x);
  value(vector.y);
  end_array();
}

void JsonWriter::value(std::string_view text) {
  if (is_printable(text)) {
    state_->String(text.empty() ? "" : text.data(), json_size(text));
    return;
  }
  // JSON lets some characters stand that a terminal obeys. In ASCII they are escapes.
  const std::string valid = valid_utf8(text);
  rapidjson::StringBuffer escaped;
  rapidjson::Writer<rapidjson::StringBuffer, rapidjson::UTF8<>, rapidjson::ASCII<>> ascii(escaped);
  ascii.String(valid.data(), json_size(valid));
  state_->RawValue(escaped.GetString(), escaped.GetSize(), rapidjson::kStringType);
}

}  // namespace cairn::app
