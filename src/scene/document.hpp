// A parsed JSON file, laid out flat.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "cairn/result.hpp"

namespace cairn::scene {

/// Every value of a file in reading order, each list or object followed by what it holds. An object
/// holds keys and values in turn, so it keeps their order and any duplicates.
///
/// A node takes 16 bytes and no allocation of its own, which is what lets millions of circles load.
class Document {
 public:
  using Index = std::uint32_t;

  struct Text {
    std::uint32_t offset = 0;
    std::uint32_t size = 0;
  };
  struct List {
    Index end = 0;  ///< One past the last node inside.
    std::uint32_t size = 0;
  };
  struct Object {
    Index end = 0;  ///< One past the last node inside.
  };
  using Node = std::variant<std::nullptr_t, bool, double, Text, List, Object>;

  class Builder;

  static constexpr Index root = 0;

  /// Reads JSON with comments and trailing commas, in any Unicode encoding.
  static Result<Document> parse(std::string bytes);

  /// The node, if it is a `T`.
  template <class T>
  [[nodiscard]] const T* get(Index index) const {
    return std::get_if<T>(&nodes_[index]);
  }

  /// The characters of a node that is a `Text`.
  [[nodiscard]] std::string_view text(Index index) const;

  /// The node that follows this one and all that it holds.
  [[nodiscard]] Index after(Index index) const;

  /// Where a value is, such as "circles[3].radius". This searches from the root.
  [[nodiscard]] std::string path(Index index) const;

  /// What a value is, as a message would put it.
  [[nodiscard]] std::string describe(Index index) const;

 private:
  std::deque<Node> nodes_;  // A vector would need three times the memory while it grows.
  std::string characters_;
};

/// Makes a document from one value, given in reading order. A call returns false if it passes a
/// limit, and then only `finish` may follow.
class Document::Builder {
 public:
  bool null() { return add(nullptr); }
  bool boolean(bool value) { return add(value); }
  bool number(double value) { return add(value); }
  /// For a key too.
  bool string(std::string_view value);
  bool start_object();
  bool start_array();
  bool end_object();
  bool end_array();

  Result<Document> finish() &&;

 private:
  [[nodiscard]] Index node_count() const { return static_cast<Index>(document_.nodes_.size()); }

  /// Whether the open list may grow to a size that is past the usual limit.
  bool admit_long_list(std::size_t size);
  bool add(Node node);
  bool open(Node container);
  template <class Container>
  bool close();

  Document document_;
  std::vector<Index> open_;
  std::optional<Error> error_;
};

}  // namespace cairn::scene
