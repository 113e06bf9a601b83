// What the games' level files have in common: lines of text, of which the first gives the version.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cairn/result.hpp"

namespace cairn::games {

/// One line of a level's file. It points into the file's name and text.
struct Line {
  std::string_view file{};
  int number = 0;           ///< Counted from 1.
  std::string_view text{};  ///< Not empty, and with no blanks at its end.

  /// All that blanks separate.
  [[nodiscard]] std::vector<std::string_view> words() const;
  /// The first word, in lower case.
  [[nodiscard]] std::string keyword() const;
  /// All that follows the first word.
  [[nodiscard]] std::string_view rest() const;
  /// The words after the first, which must all be numbers such as 3 or -0.25.
  [[nodiscard]] Result<std::vector<float>> numbers() const;

  /// An error whose message is "FILE:NUMBER: CAUSE".
  [[nodiscard]] Error fault(std::string_view cause, ErrorCode code = ErrorCode::malformed) const;
};

/// The lines of a file that starts "cairn GAME VERSION", but for that one, blank ones, and
/// comments, which start with '#'. Any line ending will do, and so will a byte order mark.
Result<std::vector<Line>> read_lines(std::string_view file, std::string_view text,
                                     std::string_view game, int newest_version);

/// With A to Z as a to z.
std::string lower_case(std::string_view text);

/// In quotes, for an error. Bytes that may not show, such as a no-break space's, are in hex.
std::string in_quotes(std::string_view text);

}  // namespace cairn::games
