// Typed reading of a document.
//
// No read returns an error. The first fault is kept, and a read that fails changes nothing, so the
// code that describes the format needs no checks between its lines.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cairn/math.hpp"
#include "cairn/result.hpp"
#include "scene/document.hpp"

namespace cairn::scene {

/// A document, and the first fault found in it.
struct Reading {
  const Document& document;
  std::optional<Error> fault{};
};

/// One value of a document.
class Value {
 public:
  Value(Reading& reading, Document::Index index) : reading_(&reading), index_(index) {}

  void read(bool& target) const;
  void read(float& target) const;
  void read(int& target) const;
  void read(std::uint64_t& target) const;
  void read(Vec2& target) const;
  void read(std::string& target) const;

  template <class T>
  void read(std::optional<T>& target) const {
    read(target.emplace());
  }

  template <class T>
  void read(std::vector<T>& target) const {
    target.reserve(size());
    for_each([&](Value item) { item.read(target.emplace_back()); });
  }

  /// A whole number up to `most`, which may be text: JSON's numbers hold only 53 bits exactly.
  [[nodiscard]] std::uint64_t bits(std::uint64_t most) const;

  [[nodiscard]] bool is_null() const { return get<std::nullptr_t>() != nullptr; }
  [[nodiscard]] bool is_number() const { return get<double>() != nullptr; }
  [[nodiscard]] bool is_text() const { return get<Document::Text>() != nullptr; }
  [[nodiscard]] bool is_object() const { return get<Document::Object>() != nullptr; }
  [[nodiscard]] bool is_list() const { return get<Document::List>() != nullptr; }

  /// Which of the lower-case words this value is, in any case and with any blanks around it.
  [[nodiscard]] std::optional<std::size_t> one_of(std::span<const std::string_view> words) const;

  /// How many items this list has.
  [[nodiscard]] std::size_t size() const;

  /// Visits the items of this list, until there is a fault.
  void for_each(std::invocable<Value> auto visit) const {
    Document::Index item = index_ + 1;
    for (std::size_t left = size(); left > 0 && !reading_->fault; --left) {
      visit(Value(*reading_, item));
      item = reading_->document.after(item);
    }
  }

  /// Records a fault here, unless there already is one.
  void refuse(std::string_view complaint, ErrorCode code = ErrorCode::malformed) const;

  /// Records that this value is not the thing described.
  void expected(std::string_view description) const;

 private:
  friend class Fields;

  template <class T>
  [[nodiscard]] const T* get() const {
    return reading_->document.get<T>(index_);
  }

  [[nodiscard]] std::optional<double> whole_number(double least, double most) const;

  Reading* reading_;
  Document::Index index_;
};

/// The members of an object. Its known keys are those that have been asked for.
class Fields {
 public:
  explicit Fields(Value object);

  /// The value of a key that may be absent.
  std::optional<Value> find(std::string_view key);

  /// The value of a key whose absence `finish` reports.
  std::optional<Value> require(std::string_view key);

  /// Whether a key is present. Asking this does not make it known.
  [[nodiscard]] bool has(std::string_view key) const { return look_up(key).has_value(); }

  /// Overwrites `target` if the key is present.
  void read(std::string_view key, auto& target) {
    if (const std::optional<Value> value = find(key)) value->read(target);
  }

  /// Overwrites `target` with the value of a key that must be present.
  void require(std::string_view key, auto& target) {
    if (const std::optional<Value> value = require(key)) value->read(target);
  }

  /// Reports a repeated or unknown key, and failing that a missing one: a misspelt key is both, and
  /// the suggestion is the more useful message.
  void finish() const;

 private:
  static constexpr std::size_t max_known_keys = 56;

  [[nodiscard]] const Document& document() const { return object_.reading_->document; }
  [[nodiscard]] std::optional<Value> look_up(std::string_view key) const;
  [[nodiscard]] Value value_of(Document::Index key) const { return {*object_.reading_, key + 1}; }

  Value object_;
  Document::Index end_;
  std::array<std::string_view, max_known_keys> known_{};
  std::size_t known_count_ = 0;
  std::string_view missing_;
};

}  // namespace cairn::scene
