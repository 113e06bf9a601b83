#include "scene/syntax.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "scene/limits.hpp"
#include "scene/problem.hpp"
#include "scene/spelling.hpp"

namespace cairn::scene {
namespace {

/// A string, a punctuation mark, or a run of anything else. Empty at the end of the text.
struct Token {
  std::size_t start = 0;
  std::size_t end = 0;

  [[nodiscard]] bool empty() const { return start == end; }
};

bool is_space(char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; }

bool opens(char c) { return c == '[' || c == '{'; }

bool closes(char c) { return c == ']' || c == '}'; }

bool is_punctuation(char c) { return c == ',' || c == ':' || opens(c) || closes(c); }

bool ends_word(char c) { return is_space(c) || is_punctuation(c) || c == '"' || c == '/'; }

/// The length of the comment that `rest` starts with. One that is never closed does not count.
std::size_t comment_length(std::string_view rest) {
  if (rest.starts_with("//")) return std::min(rest.find_first_of("\r\n"), rest.size());
  if (!rest.starts_with("/*")) return 0;
  const std::size_t close = rest.find("*/", 2);
  return close == std::string_view::npos ? 0 : close + 2;
}

std::size_t skip_blanks(std::string_view text, std::size_t at) {
  while (at < text.size()) {
    const std::size_t blank = is_space(text[at]) ? 1 : comment_length(text.substr(at));
    if (blank == 0) break;
    at += blank;
  }
  return at;
}

Token next_token(std::string_view text, std::size_t from) {
  const std::size_t start = skip_blanks(text, from);
  if (start == text.size()) return {start, start};
  if (text[start] == '/' && text.substr(start).starts_with("/*")) return {start, text.size()};

  std::size_t end = start + 1;
  if (text[start] == '"') {
    while (end < text.size() && text[end] != '"') end += text[end] == '\\' ? 2U : 1U;
    ++end;
  } else if (!is_punctuation(text[start])) {
    while (end < text.size() && !ends_word(text[end])) ++end;
  }
  return {start, std::min(end, text.size())};
}

/// A phrase in the parser's diagnosis, and what it means that the file should have had.
struct Expectation {
  std::string_view phrase;
  std::string_view expected;
};

// The first that matches applies.
constexpr std::array<Expectation, 11> expectations{{
    {"number overflow", "a number between -3.4e38 and 3.4e38"},
    {"- invalid string: ill-formed UTF-8", "text in UTF-8 or UTF-16"},
    {"- invalid string: missing closing", "a closing quote"},
    {"- invalid string: control character", "a closing quote, with no line break or tab before it"},
    {"- invalid string", "only JSON's escapes in text, such as \\\\ for a backslash"},
    {"- invalid comment; missing closing", "*/ to close this comment"},
    {"; expected end of input", "the end of the file"},
    {"while parsing object key", "a key in double quotes"},
    {"while parsing object separator", "':'"},
    {"while parsing object", "',' or '}'"},
    {"while parsing array", "',' or ']'"},
}};

bool mentions(std::string_view diagnosis, std::string_view phrase) {
  return diagnosis.find(phrase) != std::string_view::npos;
}

std::string_view expected_by(std::string_view diagnosis) {
  for (const auto [phrase, expected] : expectations) {
    if (mentions(diagnosis, phrase)) return expected;
  }
  return "a number, text in double quotes, true, false, a list or an object";
}

/// Whether the token is a word, or was interrupted by the end of the text.
bool may_be_cut_short(std::string_view text, Token token) {
  const char first = text[token.start];
  return token.end == text.size() || (first != '"' && !is_punctuation(first));
}

/// The token at which the parser gave up.
Token culprit(std::string_view text, std::size_t bytes_read, std::string_view diagnosis) {
  // To learn that a token ends too soon, the parser has to read the byte after it.
  const bool malformed = mentions(diagnosis, "- invalid");
  Token token = next_token(text, 0);
  for (; !token.empty() && token.end < bytes_read; token = next_token(text, token.end)) {
    if (malformed && token.end + 1 == bytes_read && may_be_cut_short(text, token)) break;
  }
  return token;
}

/// Whether the word is a number as people write them and JSON does not, such as .5, +1 or 007.
bool is_misspelt_number(std::string_view word, std::string_view diagnosis) {
  if (word.find_first_of("0123456789+-.") != 0) return false;
  if (word.starts_with('-')) word.remove_prefix(1);
  const bool padded = word.starts_with('0') && word.find_first_of("0123456789", 1) == 1;
  return padded || mentions(diagnosis, "- invalid");
}

bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// The comma of a number such as 2,5 or 1,000 passes for the end of a value, so the parser gives up
/// only at the digits after it. This is the whole number, or else the token as it was.
Token with_digits_before_comma(std::string_view text, Token token) {
  const std::size_t start = token.start;
  const bool split = !token.empty() && start >= 2 && is_digit(text[start]) &&
                     text[start - 1] == ',' && is_digit(text[start - 2]);
  if (split) token.start = text.find_last_not_of("0123456789+-.", start - 2) + 1;
  return token;
}

/// In UTF-8 no character starts so. In Windows-1252 the curly quotes and no-break space do.
bool starts_in_old_encoding(std::string_view word) {
  return !word.empty() && (static_cast<unsigned char>(word.front()) & 0xC0U) == 0x80U;
}

/// How a file starts when it has been saved as something other than plain text.
struct Wrapping {
  std::string_view start;
  std::string_view name;
};

constexpr std::array<Wrapping, 7> wrappings{{
    {"{\\rtf", "rich text (RTF); save it as plain text"},
    {"<", "HTML or XML; if it is a web page, download the raw file"},
    {"```", "a Markdown code block; remove the lines of ``` around it"},
    {"PK\x03\x04", "a zip archive or a word processor's document"},
    {"\x1F\x8B", "a gzip archive; unpack it"},
    {"CAIRNSAV", "a snapshot"},
    {"CAIRNREP", "a replay"},
}};

}  // namespace

Status tidy(std::string& text) {
  for (const auto [start, name] : wrappings) {
    if (!text.starts_with(start)) continue;
    return problem("", fmt::format("expected a JSON object, found {}", name));
  }
  if (const std::size_t zero = text.find('\0'); zero != std::string::npos) {
    return problem_at(text, zero, "expected text, found a zero byte");
  }
  if (next_token(text, 0).empty()) {
    return problem("", "expected a JSON object, found an empty file");
  }

  int depth = 0;
  char previous = ',';
  char* trailing_comma = nullptr;
  for (Token token = next_token(text, 0); !token.empty(); token = next_token(text, token.end)) {
    char& first = text[token.start];
    if (opens(first) && ++depth > max_nesting) {
      return problem_at(text, token.start,
                        fmt::format("nesting is deeper than the limit of {}", max_nesting));
    }
    if (closes(first)) {
      --depth;
      if (trailing_comma != nullptr) *trailing_comma = ' ';
    }
    const bool follows_value = closes(previous) || !is_punctuation(previous);
    trailing_comma = first == ',' && follows_value ? &first : nullptr;
    previous = first;
  }
  return {};
}

Error syntax_error(std::string_view text, std::size_t bytes_read, std::string_view diagnosis) {
  const Token stop = culprit(text, bytes_read, diagnosis);
  const Token token = with_digits_before_comma(text, stop);
  const std::string_view word = text.substr(token.start, token.end - token.start);
  if (starts_in_old_encoding(word)) {
    return problem_at(text, token.start,
                      "expected text in UTF-8 or UTF-16, found an older encoding");
  }

  const std::string_view expected = token.start != stop.start || is_misspelt_number(word, diagnosis)
                                        ? "a number as JSON spells them, such as 0.5 or -2e3"
                                        : expected_by(diagnosis);
  const std::string found = token.empty() ? "the end of the file" : excerpt(word);
  return problem_at(
      text, token.start,
      fmt::format("expected {}, found {}{}", expected, found, note_on_lookalikes(found)));
}

}  // namespace cairn::scene
