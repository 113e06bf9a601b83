// A parsed file. XML is given the shape of Tiled's JSON, so that one reader serves both.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "tiled/import.hpp"

namespace cairn::tiled {

/// Whether a file's lists, objects or elements may be this deep in one another. That bounds all
/// recursion.
bool admit_depth(std::size_t depth, const Place& file);

/// Whether a record may have so many members. They are searched one by one, and Tiled writes few.
bool admit_members(std::size_t count, const Place& place);

struct Tree {
  struct Record {};
  struct List {};
  /// A list of cells, of which there can be far more than of anything else.
  using Gids = std::vector<std::uint32_t>;
  using Content = std::variant<Record, List, Gids, std::nullptr_t, bool, double, std::string>;

  std::string key{};             ///< Its name in a record.
  Content content{};             ///< XML has text where JSON has numbers and flags.
  std::vector<Tree> children{};  ///< Those of a record or a list.

  template <class T>
  [[nodiscard]] const T* as() const {
    return std::get_if<T>(&content);
  }

  /// The member of a record that has this key, or null.
  [[nodiscard]] const Tree* find(std::string_view name) const;
};

/// Reads XML or JSON, in any Unicode encoding. The result's "type" says what kind of file it is.
Tree parse(std::string_view bytes, const Place& file);
Tree parse_json(std::string_view bytes, const Place& file);
Tree parse_xml(std::string_view bytes, const Place& file);

/// The place of a byte in a file, by its line.
Place line_of(std::string_view bytes, std::size_t offset, const Place& file);

/// Reads a number as JSON writes it, whatever the locale.
std::optional<double> number_in(std::string_view text);

bool is_utf8(std::string_view text);

inline constexpr std::string_view blanks = " \t\r\n";

}  // namespace cairn::tiled
