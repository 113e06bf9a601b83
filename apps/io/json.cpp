#include "io/json.hpp"

#include <fmt/compile.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <string>
#include <utility>

#include "io/text.hpp"

namespace cairn::app {

/// The stream that RapidJSON writes to, which names `Ch`, `Put` and `Flush`.
class JsonStream {
 public:
  using Ch = char;
  static constexpr std::size_t longest_word = 64;  ///< In bytes.

  explicit JsonStream(Output& out) : out_(out) {}

  void Put(char byte) {  // NOLINT(readability-identifier-naming)
    if (end_ >= full_) Flush();
    char* const place = end_;
    place[0] = byte;
    place[1] = ' ';
    end_ = place + (spaced && (byte == ',' || byte == ':') ? 2 : 1);
  }

  /// Lets `write` put a key or a number at a place. It returns the end of that.
  void put_word(auto write) {
    if (end_ >= full_) Flush();
    end_ = write(end_);
  }

  void Flush() {  // NOLINT(readability-identifier-naming)
    out_.write(std::string_view(block_.data(), std::exchange(end_, block_.data())));
    out_.drain();
  }

  bool spaced = true;  ///< Whether a space follows each comma and colon, for people to read.

 private:
  Output& out_;
  std::array<char, 1024> block_{};
  char* end_ = block_.data();
  const char* full_ = &block_[block_.size() - longest_word];
};

/// RapidJSON's writer copies a byte at a time. Keys and digits are most of a trace and need no
/// escapes, so this one leaves it their punctuation and copies them whole.
struct JsonWriter::State : JsonStream, rapidjson::Writer<JsonStream> {
  explicit State(Output& out) : JsonStream(out), Writer(static_cast<JsonStream&>(*this)) {}

  void write_key(std::string_view name) {
    assert(name.size() + 2 <= longest_word);
    Prefix(rapidjson::kStringType);
    put_word([name](char* place) {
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
    Prefix(rapidjson::kNumberType);
    put_word([number](char* place) {
      if (number != 0) return fmt::format_to(place, FMT_COMPILE("{}"), number);
      // Most readers take "-0" for the integer 0.
      return std::signbit(number) ? std::copy_n("-0.0", 4, place) : std::copy_n("0", 1, place);
    });
  }

  void write_text(std::string_view text) {
    Prefix(rapidjson::kStringType);
    spaced = false;
    if (is_printable(text)) {
      WriteString(text.data(), static_cast<rapidjson::SizeType>(text.size()));
    } else {
      // JSON lets some characters stand that a terminal obeys. In ASCII they are escapes.
      const std::string valid = valid_utf8(text);
      rapidjson::StringBuffer escaped;
      rapidjson::Writer<rapidjson::StringBuffer, rapidjson::UTF8<>, rapidjson::ASCII<>> ascii(
          escaped);
      ascii.String(valid.data(), static_cast<rapidjson::SizeType>(valid.size()));
      WriteRawValue(escaped.GetString(), escaped.GetSize());
    }
    spaced = true;
  }
};

JsonWriter::JsonWriter(Output& out) : state_(std::make_unique<State>(out)) {}
JsonWriter::~JsonWriter() = default;

void JsonWriter::begin_object() { state_->StartObject(); }
void JsonWriter::end_object() { state_->EndObject(); }
void JsonWriter::begin_array() { state_->StartArray(); }
void JsonWriter::end_array() { state_->EndArray(); }

void JsonWriter::end_line() {
  state_->Put('\n');
  state_->JsonStream::Flush();
  state_->Reset(*state_);
}

void JsonWriter::key(std::string_view name) { state_->write_key(name); }
void JsonWriter::flag(bool truth) { state_->Bool(truth); }
void JsonWriter::whole(std::int64_t number) { state_->Int64(number); }
void JsonWriter::whole(std::uint64_t number) { state_->Uint64(number); }
void JsonWriter::value(std::nullptr_t) { state_->Null(); }
void JsonWriter::value(float number) { state_->write_number(number); }
void JsonWriter::value(double number) { state_->write_number(number); }
void JsonWriter::value(std::string_view text) { state_->write_text(text); }

void JsonWriter::value(Vec2 vector) {
  begin_array();
  value(vector.x);
  value(vector.y);
  end_array();
}

}  // namespace cairn::app
