// What must hold of a world whatever it has been given. A broken promise aborts, as a crash would.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "cairn/cairn.hpp"

namespace cairn::fuzz {

/// Each fuzzer defines this.
void try_input(std::span<const std::uint8_t> bytes);

void require(bool condition, std::string_view promise);

/// A refusal must say what is wrong.
void check_refusal(const Error& error);

/// No number that a world shows is NaN or infinite.
void check_numbers(const World& world);

/// Joints and links hold things that are there, and nothing to itself. Axes are of unit length.
void check_joints(const World& world);

/// Whether no circle's or body's edge is past a closed side, as `World::step` puts it.
bool is_inside_its_walls(const World& world);

/// An empty world with a rule, which works on the narrowest vectors that there are.
World other_machine(const PairRule& rule);

/// The world, by way of a file, on another machine.
World reopened(const World& world, const PairRule& rule);

/// Ends an input once its steps have done so much work. Counting, unlike timing, ends it at the
/// same step on every run.
class Effort {
 public:
  /// Takes a step in a world that has a profile, and checks its events.
  void step(World& world);
  [[nodiscard]] bool is_spent() const { return spent_ > allowance; }

 private:
  static constexpr std::uint64_t allowance = 3000;  ///< In contacts solved, roughly.
  std::uint64_t spent_ = 0;
};

/// Steps a world and its reopened twin, which must stay alike.
void step_both(World& world, World& twin, Effort& effort);

}  // namespace cairn::fuzz
