#include "scene/syntax_error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <string>

#include "scene/problem.hpp"

namespace cairn::scene {
namespace {

constexpr std::string_view word_ends = " \t\r\n,:[]{}";

std::string_view expectation(rapidjson::ParseErrorCode code) {
  switch (code) {
    case rapidjson::kParseErrorDocumentEmpty:
      return "a JSON object";
    case rapidjson::kParseErrorDocumentRootNotSingular:
      return "the end of the file";
    case rapidjson::kParseErrorObjectMissName:
      return "a key in double quotes";
    case rapidjson::kParseErrorObjectMissColon:
      return "':'";
    case rapidjson::kParseErrorObjectMissCommaOrCurlyBracket:
      return "',' or '}'";
    case rapidjson::kParseErrorArrayMissCommaOrSquareBracket:
      return "',' or ']'";
    case rapidjson::kParseErrorStringUnicodeEscapeInvalidHex:
      return "four hexadecimal digits after \\u";
    case rapidjson::kParseErrorStringUnicodeSurrogateInvalid:
      return "both halves of each surrogate pair in this text";
    case rapidjson::kParseErrorStringEscapeInvalid:
      return R"(a closing quote, or one of JSON's escapes such as \t or \\)";
    case rapidjson::kParseErrorStringMissQuotationMark:
      return "a closing quote";
    case rapidjson::kParseErrorStringInvalidEncoding:
      return "text in UTF-8, UTF-16 or UTF-32";
    case rapidjson::kParseErrorNumberTooBig:
      return "a number between -3.4e38 and 3.4e38";
    case rapidjson::kParseErrorNumberMissFraction:
    case rapidjson::kParseErrorNumberMissExponent:
      return "a number as JSON spells them, such as 0.5 or -2e3";
    case rapidjson::kParseErrorUnspecificSyntaxError:
      return "a comment that starts with //, or one that */ closes";
    default:
      return "a JSON value: a number such as 0.5, text in double quotes, true, false, a list or an "
             "object";
  }
}

/// The parser takes 007 for a whole 0, and then misses a comma.
bool splits_digits(std::string_view text, std::size_t offset) {
  return offset > 0 && offset < text.size() && text[offset - 1] == '0' && text[offset] >= '0' &&
         text[offset] <= '9';
}

/// The parser stops at the first wrong byte of a word such as `tru` or `1.`, and people see words.
std::size_t start_of_fault(std::string_view text, rapidjson::ParseResult failure) {
  const bool in_word = failure.Code() == rapidjson::kParseErrorValueInvalid ||
                       failure.Code() == rapidjson::kParseErrorNumberMissFraction ||
                       failure.Code() == rapidjson::kParseErrorNumberMissExponent;
  const std::string_view before = text.substr(0, failure.Offset());
  return in_word ? before.find_last_not_of("0123456789+-.Eaeflnrstu") + 1 : before.size();
}

std::string describe_start(std::string_view rest) {
  if (rest.empty()) return "the end of the file";
  if (rest.starts_with('\r') || rest.starts_with('\n')) return "the end of the line";
  if (rest.starts_with(' ')) return "a space";
  const std::string word =
      excerpt(rest.substr(0, std::max<std::size_t>(rest.find_first_of(word_ends), 1)));
  return word + note_beyond_ascii(word);
}

}  // namespace

Error syntax_error(std::string_view text, rapidjson::ParseResult failure) {
  if (splits_digits(text, failure.Offset())) {
    failure.Set(rapidjson::kParseErrorNumberMissFraction, failure.Offset());
  }
  const std::size_t start = start_of_fault(text, failure);
  if (failure.Code() == rapidjson::kParseErrorDocumentEmpty && start == text.size()) {
    return problem("", "expected a JSON object, found an empty file");
  }
  return problem_at(text, start,
                    fmt::format("expected {}, found {}", expectation(failure.Code()),
                                describe_start(text.substr(start))));
}

}  // namespace cairn::scene
