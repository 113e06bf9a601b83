// How calls report failure, with no exceptions and in every build type.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

namespace cairn {

/// Why a call was refused. A refused call leaves the world as it was.
enum class ErrorCode : std::uint8_t {
  not_finite,       ///< A number is NaN or infinite.
  not_positive,     ///< A radius or density is zero or less.
  out_of_range,     ///< A finite number lies outside its supported range.
  inverted_bounds,  ///< A rectangle's `min` is not below its `max`, or limits are in reverse.
  stale_handle,     ///< What the handle named is gone, or never existed.
  unsupported,      ///< This processor or build lacks what was asked for.
  inside_step,      ///< A pair rule tried to change the world that called it.
  malformed,        ///< A file does not follow its format, or is damaged.
  bad_shape,        ///< An outline crosses itself, has no area, or has too many or few points.
  conflict,         ///< Each value is good, but they cannot hold together.
  too_new,          ///< A file is in a later version of its format than this release knows.
};

/// The code's name as it is spelled above.
std::string_view name(ErrorCode code);

/// A refusal, for programs and for people.
struct Error {
  ErrorCode code{};       ///< The kind of fault.
  std::string field{};    ///< The option or argument at fault, such as "material.friction".
  std::string message{};  ///< A sentence that starts with the field and says what was expected.
};

namespace detail {
/// Prints the error on standard error and aborts.
[[noreturn]] void abort_with(const Error& error);
}  // namespace detail

/// A value, or the reason why there is none.
template <class T>
class [[nodiscard]] Result {
 public:
  /// A success.
  Result(T value) : outcome_(std::move(value)) {}
  /// A failure.
  Result(Error error) : outcome_(std::move(error)) {}

  /// Whether the call succeeded.
  [[nodiscard]] bool ok() const { return outcome_.index() == 0; }
  /// The same as `ok`.
  explicit operator bool() const { return ok(); }

  /// The value. If there is none, prints the error and aborts.
  [[nodiscard]] const T& value() const& { return *checked(&outcome_); }
  [[nodiscard]] T& value() & { return *checked(&outcome_); }
  T value() && { return std::move(*checked(&outcome_)); }  // NOLINT(modernize-use-nodiscard)

  /// The reason for the failure. Only for a result that is not `ok()`.
  [[nodiscard]] const Error& error() const { return std::get<Error>(outcome_); }

 private:
  static auto* checked(auto* outcome) {
    if (const Error* error = std::get_if<Error>(outcome)) detail::abort_with(*error);
    return std::get_if<T>(outcome);
  }

  std::variant<T, Error> outcome_;
};

/// Success, or the reason for failure.
template <>
class [[nodiscard]] Result<void> {
 public:
  /// A success.
  Result() = default;
  /// A failure.
  Result(Error error) : error_(std::move(error)) {}

  /// Whether the call succeeded.
  [[nodiscard]] bool ok() const { return !error_.has_value(); }
  /// The same as `ok`.
  explicit operator bool() const { return ok(); }

  /// If the call failed, prints the error and aborts.
  void value() const {
    if (error_) detail::abort_with(*error_);
  }

  /// The reason for the failure. Only for a result that is not `ok()`.
  [[nodiscard]] const Error& error() const {
    return error_.value();  // NOLINT(bugprone-unchecked-optional-access)
  }

 private:
  std::optional<Error> error_;
};

/// The result of a call that has no value to return.
using Status = Result<void>;

}  // namespace cairn
