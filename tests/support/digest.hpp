// Digests of all that a world shows its caller, so that runs can be compared bit for bit. They are
// the same on every platform, and the golden hashes are made of them.
#pragma once

#include <cstdint>
#include <optional>
#include <ranges>
#include <variant>

#include "cairn/cairn.hpp"

namespace cairn::test {

class Digest {
 public:
  /// Folds in each value, field by field.
  Digest& operator()(const auto&... values) {
    (add(values), ...);
    return *this;
  }
  [[nodiscard]] std::uint64_t value() const { return bits_; }
  /// False if any number has been NaN or infinite.
  [[nodiscard]] bool is_finite() const { return finite_; }

 private:
  void add_word(std::uint64_t word);

  template <class T>
    requires std::is_integral_v<T> || std::is_enum_v<T>
  void add(T value) {
    add_word(static_cast<std::uint64_t>(value));
  }
  void add(const std::ranges::sized_range auto& values) {
    add(std::ranges::size(values));
    for (const auto& value : values) add(value);
  }
  template <class T>
  void add(const std::optional<T>& value) {
    add(value.has_value());
    if (value) add(*value);
  }
  template <class... Ts>
  void add(const std::variant<Ts...>& value) {
    add(value.index());
    std::visit([this](const auto& held) { this->add(held); }, value);
  }
  template <class T>
  void add(const Result<T>& result) {
    add(result.ok());
    if (!result) return add(result.error());
    if constexpr (!std::is_void_v<T>) add(result.value());
  }

  void add(float value);
  void add(double value);
  void add(Vec2 v);
  void add(Bounds bounds);
  void add(Walls walls);
  void add(const Error& error);
  void add(CircleId id);
  void add(ObstacleId id);
  void add(JointId id);
  void add(LinkId id);
  void add(Material material);
  void add(Filter filter);
  void add(const Circle& circle);
  void add(Box box);
  void add(Segment segment);
  void add(Disc disc);
  void add(const Polygon& polygon);
  void add(const Chain& chain);
  void add(Arc arc);
  void add(const Field& field);
  void add(const Part& part);
  void add(const Body& body);
  void add(const Obstacle& obstacle);
  void add(JointLimits limits);
  void add(const Motor& motor);
  void add(Spring spring);
  void add(const Joint& joint);
  void add(const Link& link);
  void add(const Impact& impact);
  void add(const Contact& contact);
  void add(const Touch& touch);
  void add(Visit visit);
  void add(const Merge& merge);
  void add(const Refusal& refusal);
  void add(const Events& events);
  void add(const CastHit& hit);
  void add(const Ground& ground);
  void add(const ShotImpact& impact);
  void add(const ShotMerge& merge);
  void add(const ShotVisit& visit);
  void add(const Trajectory& trajectory);

  std::uint64_t bits_ = 0;
  bool finite_ = true;
};

/// The digest of some values.
std::uint64_t digest(const auto&... values) { return Digest()(values...).value(); }

/// The digest of the latest step's events.
std::uint64_t digest_events(const World& world);

/// The digest of the circles, bodies, obstacles, joints, links and settings.
std::uint64_t digest_contents(const World& world);

/// The digest of the contacts of every circle and body, or from 100 of a sort on of an even sample.
std::uint64_t digest_contacts(const World& world);

}  // namespace cairn::test
