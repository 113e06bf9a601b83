// All that RapidJSON does for the importer.

// A game may link another release of RapidJSON, whose templates must not be taken for these.
#define RAPIDJSON_NAMESPACE cairn_rapidjson

#include <rapidjson/encodedstream.h>
#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include <cmath>
#include <utility>

#include "tiled/tree.hpp"

namespace cairn::tiled {
namespace {

namespace json = cairn_rapidjson;

// NOLINTBEGIN(readability-identifier-naming): the parser chose these names.

/// Hears every kind of number as `Self::Double`.
template <class Self>
struct Listener : json::BaseReaderHandler<json::UTF8<>, Self> {
  bool Int(int value) { return Int64(value); }
  bool Uint(unsigned value) { return Int64(value); }
  bool Int64(std::int64_t value) { return self().Double(static_cast<double>(value)); }
  bool Uint64(std::uint64_t value) { return self().Double(static_cast<double>(value)); }

  Self& self() { return static_cast<Self&>(*this); }
};

struct NumberListener : Listener<NumberListener> {
  double number = 0;

  static bool Default() { return false; }
  bool Double(double value) {
    number = value;
    return std::isfinite(value);
  }
};

/// Returning false stops the parser, so the limit on depth bounds its recursion.
class TreeBuilder : public Listener<TreeBuilder> {
 public:
  explicit TreeBuilder(const Place& file) : file_(&file) {}

  bool Null() { return add(nullptr); }
  bool Bool(bool value) { return add(value); }
  bool String(const char* text, json::SizeType size, bool /*copy*/) {
    return add(std::string(text, size));
  }
  bool Key(const char* text, json::SizeType size, bool /*copy*/) {
    key_.assign(text, size);
    return true;
  }
  bool StartObject() { return open(Tree::Record{}); }
  bool StartArray() { return open(Tree::List{}); }
  bool EndObject(json::SizeType /*members*/) { return close(); }
  bool EndArray(json::SizeType /*items*/) { return close(); }

  bool Double(double value) {
    Tree& list = open_.back();
    const bool is_gid = value >= 0 && value <= UINT32_MAX && value == std::floor(value);
    if (!is_gid || list.key != "data" || list.as<Tree::Record>() != nullptr) return add(value);
    if (list.as<Tree::List>() != nullptr) list.content = Tree::Gids{};
    std::get<Tree::Gids>(list.content).push_back(static_cast<std::uint32_t>(value));
    return true;
  }

  Tree finish() && { return std::move(open_.front().children.front()); }

 private:
  bool add(Tree::Content content) {
    open_.back().children.push_back({std::exchange(key_, {}), std::move(content)});
    return file_->afford(sizeof(Tree));
  }
  bool open(Tree::Content content) {
    open_.push_back({std::exchange(key_, {}), std::move(content)});
    return admit_depth(open_.size(), *file_) && file_->afford(sizeof(Tree));
  }
  bool close() {
    open_.end()[-2].children.push_back(std::move(open_.back()));
    open_.pop_back();
    return true;
  }

  const Place* file_;
  std::vector<Tree> open_{1};  ///< The first receives the root.
  std::string key_;
};

// NOLINTEND(readability-identifier-naming)

}  // namespace

Tree parse_json(std::string_view bytes, const Place& file) {
  constexpr unsigned flags =
      json::kParseCommentsFlag | json::kParseTrailingCommasFlag | json::kParseValidateEncodingFlag;
  json::MemoryStream source(bytes.data(), bytes.size());
  json::AutoUTFInputStream<unsigned, json::MemoryStream> text(source);
  TreeBuilder builder(file);
  const json::ParseResult result =
      json::GenericReader<json::AutoUTF<unsigned>, json::UTF8<>>().Parse<flags>(text, builder);
  if (!result.IsError()) return std::move(builder).finish();
  line_of(bytes, result.Offset(), file)
      .refuse(std::string("bad JSON: ") + json::GetParseError_En(result.Code()));
  return {};
}

std::optional<double> number_in(std::string_view text) {
  json::MemoryStream source(text.data(), text.size());
  NumberListener listener;
  if (json::Reader().Parse(source, listener).IsError()) return std::nullopt;
  return listener.number;
}

bool is_utf8(std::string_view text) {
  json::MemoryStream source(text.data(), text.size());
  unsigned character = 0;
  while (source.Tell() < text.size()) {
    if (!json::UTF8<>::Decode(source, &character)) return false;
  }
  return true;
}

}  // namespace cairn::tiled
