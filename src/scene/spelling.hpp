// Guessing which word was meant.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace cairn::scene {

/// The lower-case candidate that has the most in common with `word`, in any case; the first of them
/// in a tie. There must be a candidate.
std::string_view nearest(std::string_view word, std::span<const std::string_view> candidates);

/// The words as a choice: "a", "b" or "c".
std::string alternatives(std::span<const std::string_view> words);

/// A clause to end an error with, if the text has a character that cannot be seen or that passes
/// for another, as text from a web page or a word processor may. Otherwise it is empty.
std::string note_on_lookalikes(std::string_view text);

}  // namespace cairn::scene
