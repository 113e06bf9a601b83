#include "scene/document.hpp"

#include <fmt/format.h>

#include <limits>
#include <utility>

#include "cairn/obstacle.hpp"
#include "scene/limits.hpp"
#include "scene/problem.hpp"

namespace cairn::scene {
namespace {

/// An open container reaches past every node, so `path` works on a half-built document.
constexpr Document::Index unfinished = std::numeric_limits<Document::Index>::max();

}  // namespace

// ---- Building

bool Document::Builder::admit_long_list(std::size_t size) {
  const Index list = open_.back();
  const bool is_member = open_.size() > 1 && document_.get<Object>(open_.end()[-2]) != nullptr;
  const std::string_view key = is_member ? document_.text(list - 1) : "";
  const bool points = key == "points";
  if (points && size <= max_chain_points) return true;

  static_assert(max_circles == 2'000'000 && max_chain_points == 10'000'000);
  error_ =
      problem(document_.path(list),
              fmt::format("holds more than the limit of {} {}", points ? "10,000,000" : "2,000,000",
                          points || key == "circles" || key == "bodies" ? key : "items"));
  return false;
}

bool Document::Builder::add(Node node) {
  List* list = open_.empty() ? nullptr : std::get_if<List>(&document_.nodes_[open_.back()]);
  if (list != nullptr && ++list->size > max_circles && !admit_long_list(list->size)) return false;
  document_.nodes_.push_back(node);
  return true;
}

bool Document::Builder::open(Node container) {
  if (!add(container)) return false;
  if (open_.size() == max_nesting) {
    error_ = problem(document_.path(node_count() - 1),
                     fmt::format("nesting is deeper than the limit of {}", max_nesting));
    return false;
  }
  open_.push_back(node_count() - 1);
  return true;
}

template <class Container>
bool Document::Builder::close() {
  std::get<Container>(document_.nodes_[open_.back()]).end = node_count();
  open_.pop_back();
  return true;
}

bool Document::Builder::string(std::string_view value) {
  const Text text{.offset = static_cast<std::uint32_t>(document_.characters_.size()),
                  .size = static_cast<std::uint32_t>(value.size())};
  document_.characters_ += value;
  return add(text);
}

bool Document::Builder::start_object() { return open(Object{.end = unfinished}); }
bool Document::Builder::start_array() { return open(List{.end = unfinished}); }
bool Document::Builder::end_object() { return close<Object>(); }
bool Document::Builder::end_array() { return close<List>(); }

Result<Document> Document::Builder::finish() && {
  if (error_) return *std::move(error_);
  if (document_.nodes_.empty()) return problem("", "expected an object, found nothing");
  return std::move(document_);
}

// ---- Reading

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
