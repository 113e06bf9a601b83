// Telling which word was meant.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace cairn::scene {

/// Whether the text is the lower-case keyword, in any case and with any blanks around it.
bool spells(std::string_view text, std::string_view keyword);

/// The lower-case candidate that has the most in common with `word`, in any case; the first of them
/// in a tie. There must be a candidate.
std::string_view nearest(std::string_view word, std::span<const std::string_view> candidates);

/// The words as a choice: "a", "b" or "c".
std::string alternatives(std::span<const std::string_view> words);

}  // namespace cairn::scene
