#include "scene/fields.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bitset>
#include <cassert>
#include <charconv>
#include <cmath>
#include <limits>
#include <memory>

#include "scene/problem.hpp"
#include "scene/spelling.hpp"

namespace cairn::scene {
namespace {

/// The least double that rounds to an infinite float.
constexpr double float_overflow = 0x1.FFFFFFp127;

/// Beyond this, a double no longer tells neighbouring whole numbers apart.
constexpr double largest_exact_whole = 0x1p53 - 1;

std::size_t position_of(std::string_view word, std::span<const std::string_view> words) {
  return static_cast<std::size_t>(std::ranges::find(words, word) - words.begin());
}

/// Decimal digits, or hexadecimal ones after "0x".
std::optional<std::uint64_t> number_in(std::string_view text) {
  const bool hexadecimal = text.starts_with("0x") || text.starts_with("0X");
  if (hexadecimal) text.remove_prefix(2);
  const char* const begin = std::to_address(text.begin());
  const char* const end = begin + text.size();
  std::uint64_t number = 0;
  const auto [stop, error] = std::from_chars(begin, end, number, hexadecimal ? 16 : 10);
  return error == std::errc{} && stop == end ? std::optional(number) : std::nullopt;
}

}  // namespace

void Value::read(bool& target) const {
  if (const auto* flag = get<bool>()) {
    target = *flag;
  } else {
    expected("true or false");
  }
}

void Value::read(float& target) const {
  const auto* number = get<double>();
  if (number == nullptr) {
    expected("a number");
  } else if (std::abs(*number) >= float_overflow) {
    expected("a number between -3.4e38 and 3.4e38");
  } else {
    target = static_cast<float>(*number);
  }
}

void Value::read(int& target) const {
  using Limits = std::numeric_limits<int>;
  if (const auto number = whole_number(Limits::min(), Limits::max())) {
    target = static_cast<int>(*number);
  }
}

void Value::read(std::uint64_t& target) const {
  if (const auto number = whole_number(0, largest_exact_whole)) {
    target = static_cast<std::uint64_t>(*number);
  }
}

void Value::read(Vec2& target) const {
  const auto* list = get<Document::List>();
  if (list == nullptr || list->size != 2) {
    expected("two numbers, as in [0, 1]");
    return;
  }
  const Document::Index first = index_ + 1;
  Value(*reading_, first).read(target.x);
  Value(*reading_, reading_->document.after(first)).read(target.y);
}

void Value::read(std::string& target) const {
  if (get<Document::Text>() != nullptr) {
    target = reading_->document.text(index_);
  } else {
    expected("text in double quotes");
  }
}

std::uint64_t Value::bits(std::uint64_t most) const {
  std::optional<std::uint64_t> found;
  if (is_text()) {
    found = number_in(reading_->document.text(index_));
  } else if (const auto* number = get<double>()) {
    const bool exact = *number >= 0 && *number <= largest_exact_whole;
    if (exact && *number == std::floor(*number)) found = static_cast<std::uint64_t>(*number);
  }
  if (found && *found <= most) return *found;
  const bool needs_text = static_cast<double>(most) > largest_exact_whole;
  expected(fmt::format(R"(a whole number from 0 to {}, {} text such as "255" or "0xff")", most,
                       needs_text ? "which from 2^53 up must be" : "or"));
  return 0;
}

std::optional<double> Value::whole_number(double least, double most) const {
  const auto* number = get<double>();
  if (number == nullptr || *number != std::floor(*number)) {
    expected("a whole number");
  } else if (*number < least || *number > most) {
    expected(fmt::format("a whole number from {} to {}", least, most));
  } else {
    return *number;
  }
  return std::nullopt;
}

std::optional<std::size_t> Value::one_of(std::span<const std::string_view> words) const {
  if (get<Document::Text>() != nullptr) {
    for (std::size_t position = 0; position < words.size(); ++position) {
      if (spells(reading_->document.text(index_), words[position])) return position;
    }
  }
  expected(alternatives(words));
  return std::nullopt;
}

std::size_t Value::size() const {
  if (const auto* list = get<Document::List>()) return list->size;
  expected("a list");
  return 0;
}

void Value::refuse(std::string_view complaint, ErrorCode code) const {
  if (reading_->fault) return;
  reading_->fault = problem(reading_->document.path(index_), complaint, code);
}

void Value::expected(std::string_view description) const {
  const std::string found = reading_->document.describe(index_);
  refuse(fmt::format("expected {}, found {}{}", description, found, note_beyond_ascii(found)));
}

Fields::Fields(Value object) : object_(object), end_(object.index_) {
  if (const auto* members = object.get<Document::Object>()) {
    end_ = members->end;
  } else {
    object.expected("an object");
  }
}

std::optional<Value> Fields::find(std::string_view key) {
  assert(known_count_ < max_known_keys);
  known_[known_count_++] = key;
  return look_up(key);
}

std::optional<Value> Fields::look_up(std::string_view key) const {
  for (Document::Index at = object_.index_ + 1; at < end_; at = document().after(at + 1)) {
    if (document().text(at) == key) return value_of(at);
  }
  return std::nullopt;
}

std::optional<Value> Fields::require(std::string_view key) {
  const std::optional<Value> value = find(key);
  if (!value && missing_.empty()) missing_ = key;
  return value;
}

void Fields::finish() const {
  const auto known = std::span(known_).first(known_count_);
  std::bitset<max_known_keys> seen;
  for (Document::Index at = object_.index_ + 1; at < end_; at = document().after(at + 1)) {
    const std::string_view key = document().text(at);
    const std::size_t position = position_of(key, known);
    if (position == known.size()) {
      value_of(at).refuse(fmt::format("unknown key{}; did you mean \"{}\"?", note_beyond_ascii(key),
                                      nearest(key, known)));
      return;
    }
    if (seen[position]) value_of(at).refuse("expected this key once, found it twice");
    seen[position] = true;
  }
  if (!missing_.empty()) object_.refuse(fmt::format("expected the key \"{}\"", missing_));
}

}  // namespace cairn::scene
