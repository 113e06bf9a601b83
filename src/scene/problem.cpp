#include "scene/problem.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

#include "scene/encoding.hpp"

namespace cairn::scene {
namespace {

std::string_view without_prefix(std::string_view text, std::string_view prefix) {
  return text.starts_with(prefix) ? text.substr(prefix.size()) : text;
}

/// The engine nests the shape and material of a thing or a part, which a file spells among its own
/// keys. An action's gravity is its whole value, and has no key.
std::string key_for(std::string_view field) {
  if (const std::size_t dot = field.find('.');
      field.starts_with("parts[") && dot != std::string_view::npos) {
    return member_path(field.substr(0, dot), key_for(field.substr(dot + 1)));
  }
  if (field == "shape" || field == "gravity") return {};
  return std::string(without_prefix(without_prefix(field, "shape."), "material."));
}

}  // namespace

Error problem(std::string place, std::string_view complaint, ErrorCode code) {
  std::string message = fmt::format("{}{}{}", place, place.empty() ? "" : ": ", complaint);
  return {.code = code, .field = std::move(place), .message = std::move(message)};
}

Error problem_at(std::string_view text, std::size_t offset, std::string_view complaint) {
  const std::string_view before = text.substr(0, offset);
  const auto line = std::ranges::count(before, '\n') + 1;
  std::size_t column = 1;
  for (auto rest = before.substr(before.rfind('\n') + 1); !rest.empty(); take_character(rest)) {
    ++column;
  }
  return problem(fmt::format("line {}, column {}", line, column), complaint);
}

Error fault_of(std::string_view key, std::string_view complaint) {
  return {.code = ErrorCode::malformed,
          .field = std::string(key),
          .message = fmt::format("{} {}", key, complaint)};
}

Error placed_at(std::string_view path, const Error& refusal) {
  const std::string key = path.empty() ? refusal.field : key_for(refusal.field);
  const std::string_view rest = without_prefix(refusal.message, refusal.field);
  return problem(member_path(path, key), without_prefix(rest, " "), refusal.code);
}

std::string member_path(std::string_view object, std::string_view key) {
  return fmt::format("{}{}{}", object, object.empty() || key.empty() ? "" : ".", key);
}

std::string item_path(std::string_view list, std::size_t index) {
  return fmt::format("{}[{}]", list, index);
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t longest = 40;
  std::string shown;
  while (!text.empty()) {
    if (shown.size() >= longest) return shown + "...";
    const std::string_view before = text;
    const std::optional<char32_t> character = take_character(text);
    if (!character) {
      shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(before.front()));
    } else if (!is_shown(*character)) {
      shown += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(*character));
    } else {
      shown += before.substr(0, before.size() - text.size());
    }
  }
  return shown;
}

std::string in_quotes(std::string_view text) { return '"' + excerpt(text) + '"'; }

std::string note_beyond_ascii(std::string_view text) {
  while (!text.empty()) {
    const std::uint32_t character = take_character(text).value_or(0);
    if (character >= 0x80) return fmt::format(", which has the character U+{:04X}", character);
  }
  return {};
}

}  // namespace cairn::scene
