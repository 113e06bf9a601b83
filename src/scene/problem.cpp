#include "scene/problem.hpp"

#include <fmt/core.h>

#include <utility>

namespace cairn::scene {
namespace {

bool starts_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; }

bool is_control(char byte) { return static_cast<unsigned char>(byte) < 0x20U || byte == 0x7F; }

std::string_view without_prefix(std::string_view text, std::string_view prefix) {
  return text.starts_with(prefix) ? text.substr(prefix.size()) : text;
}

/// The engine nests a thing's shape and material, which a file spells among the thing's own keys.
/// An action's gravity is its whole value, and has no key.
std::string_view key_for(std::string_view field) {
  if (field == "shape" || field == "gravity") return {};
  return without_prefix(without_prefix(field, "shape."), "material.");
}

}  // namespace

Error problem(std::string place, std::string_view complaint, ErrorCode code) {
  std::string message = fmt::format("{}{}{}", place, place.empty() ? "" : ": ", complaint);
  return {.code = code, .field = std::move(place), .message = std::move(message)};
}

Error problem_at(std::string_view text, std::size_t offset, std::string_view complaint) {
  std::size_t line = 1;
  std::size_t column = 1;
  char previous = 0;
  for (const char byte : text.substr(0, offset)) {
    if (byte == '\r' || byte == '\n') {
      if (byte == '\r' || previous != '\r') ++line;
      column = 1;
    } else if (starts_character(byte)) {
      ++column;
    }
    previous = byte;
  }
  return problem(fmt::format("line {}, column {}", line, column), complaint);
}

Error fault_of(std::string_view key, std::string_view complaint) {
  return {.code = ErrorCode::malformed,
          .field = std::string(key),
          .message = fmt::format("{} {}", key, complaint)};
}

Error placed_at(std::string_view path, const Error& refusal) {
  const std::string_view key = path.empty() ? refusal.field : key_for(refusal.field);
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
  constexpr std::size_t longest_character = 4;
  std::string shown;
  for (const char byte : text) {
    const std::size_t room = starts_character(byte) ? longest : longest + longest_character;
    if (shown.size() >= room) return shown + "...";
    if (is_control(byte)) {
      shown += fmt::format("\\u{:04x}", static_cast<int>(byte));
    } else {
      shown += byte;
    }
  }
  return shown;
}

std::string in_quotes(std::string_view text) { return '"' + excerpt(text) + '"'; }

}  // namespace cairn::scene
