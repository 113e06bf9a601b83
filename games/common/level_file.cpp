#include "common/level_file.hpp"

#include <rapidjson/encodings.h>
#include <rapidjson/memorystream.h>

#include <algorithm>
#include <optional>
#include <string>

namespace cairn::games {
namespace {

constexpr std::string_view blanks = " \t";
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// Takes the first word off a text, and the blanks on both sides of it.
std::string_view take_word(std::string_view& text) {
  const auto skip_blanks = [&] {
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  };
  skip_blanks();
  const std::string_view word = text.substr(0, text.find_first_of(blanks));
  text.remove_prefix(word.size());
  skip_blanks();
  return word;
}

/// Takes the first line off a text, and returns it without its ending or the blanks before that.
std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(line.size());
  if (!text.empty()) text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
  return line.substr(0, line.find_last_not_of(blanks) + 1);
}

bool is_utf8(std::string_view text) {
  rapidjson::MemoryStream source(text.data(), text.size());
  for (unsigned character = 0; source.Tell() < text.size();) {
    if (!rapidjson::UTF8<>::Decode(source, &character)) return false;
  }
  return true;
}

/// `strtof` depends on the locale, and not every standard library has `from_chars` for floats.
std::optional<float> decimal(std::string_view word) {
  constexpr int most_digits = 15;  // A double holds so many exactly.
  const bool negative = word.starts_with('-');
  double value = 0;
  double scale = 1;
  int digits = 0;
  bool in_fraction = false;
  for (const char letter : word.substr(negative ? 1 : 0)) {
    if (letter == '.' && !in_fraction) {
      in_fraction = true;
      continue;
    }
    if (letter < '0' || letter > '9' || ++digits > most_digits) return std::nullopt;
    value = value * 10 + (letter - '0');
    if (in_fraction) scale *= 10;
  }
  if (digits == 0) return std::nullopt;
  return static_cast<float>((negative ? -value : value) / scale);
}

Status check_version(const Line& first, std::string_view game, int newest) {
  std::string_view words = first.text;
  const bool named =
      lower_case(take_word(words)) == "cairn" && lower_case(take_word(words)) == game;
  const float version = named ? decimal(words).value_or(0) : 0;
  if (version > static_cast<float>(newest)) {
    return first.fault("version " + std::string(words) + " needs a later release of Cairn",
                       ErrorCode::too_new);
  }
  if (version >= 1) return {};
  return first.fault("the first line must be \"cairn " + std::string(game) + " " +
                     std::to_string(newest) + "\", not " + in_quotes(first.text));
}

}  // namespace

std::vector<std::string_view> Line::words() const {
  std::vector<std::string_view> all;
  for (std::string_view left = text; !left.empty();) all.push_back(take_word(left));
  return all;
}

std::string Line::keyword() const {
  std::string_view left = text;
  return lower_case(take_word(left));
}

std::string_view Line::rest() const {
  std::string_view left = text;
  take_word(left);
  return left;
}

Result<std::vector<float>> Line::numbers() const {
  std::vector<float> values;
  for (std::string_view left = rest(); !left.empty();) {
    const std::string_view word = take_word(left);
    const std::optional<float> value = decimal(word);
    if (!value) return fault(in_quotes(word) + " is not a number such as 3 or -0.25");
    values.push_back(*value);
  }
  return values;
}

Error Line::fault(std::string_view cause, ErrorCode code) const {
  const std::string place = std::string(file) + ":" + std::to_string(number);
  return {code, place, place + ": " + std::string(cause)};
}

Result<std::vector<Line>> read_lines(std::string_view file, std::string_view text,
                                     std::string_view game, int newest_version) {
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  if (text.find('\0') != std::string_view::npos) {
    return Line{file, 1}.fault("the file is not UTF-8 text; it may have been saved as UTF-16");
  }
  std::vector<Line> lines;
  for (int number = 1; !text.empty(); ++number) {
    const Line line{file, number, take_line(text)};
    if (line.text.empty() || line.keyword().starts_with('#')) continue;
    if (!is_utf8(line.text)) return line.fault("the file is not UTF-8 text; save it as that");
    lines.push_back(line);
  }
  const Line first = lines.empty() ? Line{file, 1} : lines.front();
  if (const Status status = check_version(first, game, newest_version); !status) {
    return status.error();
  }
  lines.erase(lines.begin());
  return lines;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 40;
  constexpr std::string_view hex = "0123456789ABCDEF";
  std::string shown = "\"";
  for (const char letter : text.substr(0, longest)) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte >= ' ' && byte <= '~') {
      shown += letter;
    } else {
      shown += {'\\', 'x', hex[byte / 16U], hex[byte % 16U]};
    }
  }
  return shown + (text.size() > longest ? "...\"" : "\"");
}

}  // namespace cairn::games
