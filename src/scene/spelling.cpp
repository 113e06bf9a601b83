#include "scene/spelling.hpp"

#include <algorithm>
#include <cstddef>
#include <vector>

#include "scene/problem.hpp"

namespace cairn::scene {
namespace {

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

bool spells(std::string_view text, std::string_view keyword) {
  constexpr std::string_view blanks = " \t\r\n";
  text = text.substr(0, text.find_last_not_of(blanks) + 1);
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return std::ranges::equal(text, keyword, {}, lower);
}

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

}  // namespace cairn::scene
