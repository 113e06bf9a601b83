#include "document.hpp"

#include <cstdint>
#include <string_view>
#include <utility>

#include "scene/document.hpp"

namespace cairn::web {
namespace {

using scene::Document;

enum class Token : std::uint8_t {
  null,
  boolean,
  number,
  text,
  start_list,
  start_object,
  end_list,
  end_object,
  end,
};

/// Hands the next token to the builder. False at the end, or if the builder has met a limit.
bool pass_token(Reader& in, Document::Builder& builder) {
  switch (static_cast<Token>(read<std::uint8_t>(in))) {
    case Token::null:
      return builder.null();
    case Token::boolean:
      return builder.boolean(read<bool>(in));
    case Token::number:
      return builder.number(read<double>(in));
    case Token::text:
      return builder.string(read<std::string_view>(in));
    case Token::start_list:
      return builder.start_array();
    case Token::start_object:
      return builder.start_object();
    case Token::end_list:
      return builder.end_array();
    case Token::end_object:
      return builder.end_object();
    case Token::end:
      break;
  }
  return false;
}

}  // namespace

Result<scene::Scene> read_scene(SceneTokens tokens) {
  Document::Builder builder;
  while (pass_token(tokens.reader, builder)) {
  }
  const Result<Document> document = std::move(builder).finish();
  if (!document) return document.error();
  return scene::read(document.value());
}

}  // namespace cairn::web
