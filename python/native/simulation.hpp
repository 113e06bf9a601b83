// What a World of Python stands for.
#pragma once

#include <cstdint>
#include <exception>
#include <utility>

#include "codec.hpp"
#include "guard.hpp"
#include "scene/playback.hpp"

namespace cairn::python {

/// A world, and the scene that it plays, which may be empty.
struct Simulation {
  static Result<Simulation> of(scene::Scene scene);
  static Simulation of(World world);

  [[nodiscard]] World& world() { return playback.world(); }
  /// Whether it is at rest, and no action of its scene can change that.
  [[nodiscard]] bool is_settled() const;
  /// For when the world has been asked to take a saved state.
  Status followed(Status loaded);

  scene::Playback playback;
  std::uint64_t end_of_actions = 0;  ///< The first step from which none applies.
  Guard guard{};
};

/// Lends a pair rule in Python to the steps that this thread takes while it lasts. The engine holds
/// only `ask`, so that Python's collector, copy and pickle see all references to the function.
class LentRule {
 public:
  LentRule(py::handle function, Simulation& simulation);
  LentRule(const LentRule&) = delete;
  LentRule& operator=(const LentRule&) = delete;
  ~LentRule();

  /// The rule for the engine. Once the function has thrown, pairs bounce.
  static PairOutcome ask(const Circle& first, const Circle& second);
  /// Throws whatever the function did.
  void finish() const;

 private:
  [[nodiscard]] PairOutcome answer(const Circle& first, const Circle& second) const;

  py::handle function_;
  Simulation& simulation_;
  LentRule* outer_;
  std::exception_ptr fault_;
};

}  // namespace cairn::python
