// The answer to the impacts of one moment among bodies of any shape.
//
// Friction at an arm changes how a point closes, so the two cannot be taken in turn, as they are
// for circles. This follows Poisson. First the impulses are found that stop every closing point,
// with friction. Then each point gives back its restitution × its impulse, and friction and the
// points that would close again answer that. Without friction it is the reflection of
// reflection.hpp, and for two circles it is `strike`.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "reflection.hpp"
#include "sparse_matrix.hpp"

namespace cairn {

/// It keeps its memory from one problem to the next.
class Clash {
 public:
  /// One or two points that share a normal.
  struct Row {
    std::uint32_t a = 0;  ///< Into `strikers`.
    std::uint32_t b = 0;
    Precise2 normal{};  ///< From a to b.
    std::uint32_t count = 1;
    std::array<Precise2, 2> arms_a{};  ///< From the centre to each point, in radii.
    std::array<Precise2, 2> arms_b{};
    double restitution = 0;
    double friction = 0;
    double rolling_resistance = 0;  ///< As a length.
  };

  /// How a row's two points and its friction answer impulses on one another.
  struct Answers {
    std::array<Triple, 3> response{};
    Triple per_own{};            ///< The reciprocals of its diagonal.
    double per_determinant = 0;  ///< Of the two points. 0 unless they are distinct.
    bool has_two = false;
  };

  std::vector<Striker> strikers;
  std::vector<Row> rows;

  /// The change in one striker's motion for a unit of each way of impulse on another.
  using Mobility = std::array<Triple, 3>;

  /// Has so many of the first strikers answer by a `mobility`, and the others not at all. Each
  /// starts as its own mass says. With a count of 0 they are all free again.
  void couple(std::size_t count);
  Mobility& mobility(std::size_t of, std::size_t at) { return mobilities_[at * coupled_ + of]; }
  /// All that a coupled striker has been given.
  [[nodiscard]] const Triple& impulse_on(std::size_t striker) const { return impulses_[striker]; }

  /// Among coupled strikers, a point that answers as this much mass moves only as joints yield.
  double immovable = 0;

  std::uint32_t rows_solved = 0;  ///< A count of its work, for the caller to reset.

  /// Finds a jolt for each striker. Returns false if points still close, as when a driven surface
  /// closes on a fixed one, or on what joints hold fast.
  bool solve();
  [[nodiscard]] Jolt jolt(std::size_t striker) const;

 private:
  struct Speeds {
    Precise2 linear;
    double rim = 0;
  };

  /// One way in which an impulse can act: a row of the Jacobian.
  struct Line {
    Precise2 direction{};
    double lever_a = 0;
    double lever_b = 0;
    double before = 0;  ///< The closing speed along it.
    double own = 0;     ///< What a unit of impulse takes from that speed.
    double impulse = 0;
    double least = 0;
    bool is_free = false;  ///< Whether its impulse is at no limit.

    // For `leap`: as they were before the latest sweep, and the latest leap's way and its answer.
    double old_impulse = 0;
    double old_closing = 0;
    double way = 0;
    double answer = 0;
  };

  /// A row's two points, its friction and its rolling.
  using Lines = std::array<Line, 4>;

  [[nodiscard]] double closing(const Row& row, const Line& line) const;
  [[nodiscard]] double response(const Row& row, const Line& to, const Line& at) const;
  [[nodiscard]] Speeds change_of(std::size_t of, std::size_t at, const Triple& impulse) const;
  double set_impulse(const Row& row, Line& line, double impulse);
  [[nodiscard]] Answers answers_of(const Row& row, const Lines& lines) const;
  double solve_row(const Row& row, const Answers& answers, Lines& lines);
  double sweep();
  [[nodiscard]] bool is_passive() const;
  void leap();
  void relax(double tolerance);
  void for_each_line(auto visit);
  void forbid_gain();

  std::vector<Speeds> speeds_;
  std::vector<Lines> lines_;
  std::vector<Answers> answers_;
  std::size_t coupled_ = 0;
  std::vector<Mobility> mobilities_;
  std::vector<Triple> impulses_;
};

}  // namespace cairn
