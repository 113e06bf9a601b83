#include "scene/spelling.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

#include "scene/problem.hpp"

namespace cairn::scene {
namespace {

struct Lookalike {
  std::string_view utf8;
  std::string_view description;
};

constexpr std::array<Lookalike, 13> lookalikes{{
    {"\xC2\xA0", "a no-break space (U+00A0)"},
    {"\xC2\xAD", "a soft hyphen (U+00AD)"},
    {"\xE2\x80\x89", "a thin space (U+2009)"},
    {"\xE2\x80\x8B", "a zero-width space (U+200B)"},
    {"\xE2\x80\x8E", "a left-to-right mark (U+200E)"},
    {"\xE2\x80\x93", "a dash (U+2013) in place of -"},
    {"\xE2\x80\x9C", "a curly quote (U+201C) in place of \""},
    {"\xE2\x80\x9D", "a curly quote (U+201D) in place of \""},
    {"\xE2\x80\xA8", "a line separator (U+2028)"},
    {"\xE2\x80\xAF", "a narrow no-break space (U+202F)"},
    {"\xE2\x88\x92", "a minus sign (U+2212) in place of -"},
    {"\xE3\x80\x80", "a wide space (U+3000)"},
    {"\xEF\xBB\xBF", "a byte-order mark (U+FEFF)"},
}};

char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

/// How many letters must be dropped from the two words to make them equal. Edit distance would
/// take "pos" to be nearer to "spin" than to "position".
std::size_t unshared_letters(std::string_view a, std::string_view b) {
  std::vector<std::size_t> shared(b.size() + 1);  // With each prefix of b, for a so far.
  for (const char letter : a) {
    std::size_t diagonal = 0;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t above = shared[j];
      shared[j] = lower(letter) == b[j - 1] ? diagonal + 1 : std::max(above, shared[j - 1]);
      diagonal = above;
    }
  }
  return a.size() + b.size() - 2 * shared.back();
}

}  // namespace

std::string_view nearest(std::string_view word, std::span<const std::string_view> candidates) {
  constexpr std::size_t longest_useful = 64;
  word = word.substr(0, longest_useful);
  return std::ranges::min(candidates, {}, [word](std::string_view candidate) {
    return static_cast<double>(unshared_letters(word, candidate)) /
           static_cast<double>(word.size() + candidate.size());
  });
}

std::string alternatives(std::span<const std::string_view> words) {
  std::string text;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (i > 0) text += i + 1 < words.size() ? ", " : " or ";
    text += in_quotes(words[i]);
  }
  return text;
}

std::string note_on_lookalikes(std::string_view text) {
  for (const auto [utf8, description] : lookalikes) {
    if (text.find(utf8) == std::string_view::npos) continue;
    return std::string(", which has ").append(description);
  }
  return {};
}

}  // namespace cairn::scene
