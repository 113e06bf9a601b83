#include "scene/document.hpp"

#include <fmt/core.h>

#include <limits>
#include <nlohmann/json.hpp>
#include <optional>
#include <utility>
#include <vector>

#include "scene/encoding.hpp"
#include "scene/limits.hpp"
#include "scene/problem.hpp"
#include "scene/syntax.hpp"

namespace cairn::scene {

/// Receives the parser's events. Returning false from one stops the parser.
class Document::Builder {
 public:
  explicit Builder(std::string_view source) : source_(source) {}

  bool null() { return add(nullptr); }
  bool boolean(bool value) { return add(value); }
  bool number_integer(std::int64_t value) { return add(static_cast<double>(value)); }
  bool number_unsigned(std::uint64_t value) { return add(static_cast<double>(value)); }
  bool number_float(double value, const std::string& /*spelling*/) { return add(value); }
  bool string(const std::string& value) { return add(store(value)); }
  bool key(const std::string& name) { return string(name); }
  bool start_object(std::size_t /*size*/) { return open(Object{.end = unfinished}); }
  bool start_array(std::size_t /*size*/) { return open(List{.end = unfinished}); }
  bool end_object() { return close<Object>(); }
  bool end_array() { return close<List>(); }
  static bool binary(const nlohmann::json::binary_t& /*never in text*/) { return false; }

  bool parse_error(std::size_t bytes_read, const std::string& /*token*/,
                   const nlohmann::json::exception& diagnosis) {
    error_ = syntax_error(source_, bytes_read, diagnosis.what());
    return false;
  }

  Result<Document> finish() && {
    if (error_) return *std::move(error_);
    return std::move(document_);
  }

 private:
  /// An open container reaches past every node, so `path` works on a half-built document.
  static constexpr Index unfinished = std::numeric_limits<Index>::max();

  [[nodiscard]] Index node_count() const { return static_cast<Index>(document_.nodes_.size()); }

  Text store(const std::string& value) {
    const Text text{.offset = static_cast<std::uint32_t>(document_.characters_.size()),
                    .size = static_cast<std::uint32_t>(value.size())};
    document_.characters_ += value;
    return text;
  }

  bool add(Node node) {
    List* list = open_.empty() ? nullptr : std::get_if<List>(&document_.nodes_[open_.back()]);
    if (list != nullptr && ++list->size > max_circles) {
      const std::string path = document_.path(open_.back());
      error_ = problem(path, fmt::format("holds more than the limit of 2,000,000 {}",
                                         path == "circles" ? "circles" : "items"));
      return false;
    }
    document_.nodes_.push_back(node);
    return true;
  }

  bool open(Node container) {
    if (!add(container)) return false;
    open_.push_back(node_count() - 1);
    return true;
  }

  template <class Container>
  bool close() {
    std::get<Container>(document_.nodes_[open_.back()]).end = node_count();
    open_.pop_back();
    return true;
  }

  std::string_view source_;
  Document document_;
  std::vector<Index> open_;
  std::optional<Error> error_;
};

Result<Document> Document::parse(std::string bytes) {
  Result<std::string> decoded = to_utf8(std::move(bytes));
  if (!decoded) return decoded.error();
  std::string& text = decoded.value();
  if (const Status tidied = tidy(text); !tidied) return tidied.error();

  Builder builder(text);
  nlohmann::json::sax_parse(text, &builder, nlohmann::json::input_format_t::json, /*strict=*/true,
                            /*ignore_comments=*/true);
  return std::move(builder).finish();
}

std::string_view Document::text(Index index) const {
  const Text text = std::get<Text>(nodes_[index]);
  return std::string_view(characters_).substr(text.offset, text.size);
}

Document::Index Document::after(Index index) const {
  const Node& node = nodes_[index];
  if (const auto* list = std::get_if<List>(&node)) return list->end;
  if (const auto* object = std::get_if<Object>(&node)) return object->end;
  return index + 1;
}

std::string Document::path(Index index) const {
  std::string path;
  for (Index parent = root; parent != index;) {
    Index child = parent + 1;
    std::size_t position = 0;
    for (; after(child) <= index; child = after(child)) ++position;
    path = get<List>(parent) != nullptr ? item_path(path, position)
                                        : member_path(path, excerpt(text(child - 1)));
    parent = child;
  }
  return path;
}

std::string Document::describe(Index index) const {
  if (const auto* flag = get<bool>(index)) return *flag ? "true" : "false";
  if (const auto* number = get<double>(index)) return fmt::format("{}", *number);
  if (const auto* list = get<List>(index)) return fmt::format("a list of {}", list->size);
  if (get<Text>(index) != nullptr) return "the text " + in_quotes(text(index));
  return get<Object>(index) != nullptr ? "an object" : "null";
}

}  // namespace cairn::scene
