// Printing results as Markdown that also lines up in a terminal.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "arguments.hpp"

namespace cairn::bench {

/// A table that prints each row as soon as it is known.
class Table {
 public:
  enum class Align : std::uint8_t { left, right };

  struct Column {
    std::string heading;
    std::size_t width = 0;  ///< The heading's, if that is more.
    Align align = Align::right;
  };

  /// Prints the headings.
  explicit Table(std::vector<Column> columns);

  /// Takes one cell for each column, and ignores any more.
  void print_row(const std::vector<std::string>& cells) const;

 private:
  std::vector<Column> columns_;
};

/// Prints what a reader needs in order to repeat the run, as the first items of a list.
void print_conditions(const Options& options);

/// A positive number with at least three significant digits, and no exponent.
std::string figure(double value);

/// A share as a percentage.
std::string percent(double share);

/// A count with commas between its thousands.
std::string grouped(int count);

/// A count and its noun, such as "1 thread" or "2 threads".
std::string counted(int count, std::string_view noun);

}  // namespace cairn::bench
