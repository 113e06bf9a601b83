#include "clash.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

namespace cairn {
namespace {

/// What is still closing after these is another hit.
constexpr int most_sweeps = 16;

/// Bodies of like mass need no more than these.
constexpr int plain_sweeps = 3;

/// The two points of a row and its friction, with no more than their least impulses.
struct Block {
  const Clash::Answers& answers;
  std::array<double, 3> closing{};
  double friction = 0;
  double least_load = 0;

  /// The further impulses that stop the points, under an impulse of friction.
  [[nodiscard]] std::array<double, 2> pushes(double along) const {
    const auto& [response, per_own, per_determinant, has_two] = answers;
    const double first = closing[0] - response[0][2] * along;
    const double second = has_two ? closing[1] - response[1][2] * along : 0;
    const std::array both{(response[1][1] * first - response[0][1] * second) * per_determinant,
                          (response[0][0] * second - response[0][1] * first) * per_determinant};
    if (both[0] > 0 && both[1] > 0) return both;
    std::array alone{std::max(first, 0.0) * per_own[0], std::max(second, 0.0) * per_own[1]};
    alone[alone[0] * first >= alone[1] * second ? 1 : 0] = 0;
    return alone;
  }

  /// The impulse that would stop the slip that is left, and Coulomb's limit.
  [[nodiscard]] std::pair<double, double> slip_and_limit(double along) const {
    const auto [first, second] = pushes(along);
    const Triple& response = answers.response[2];
    return {(closing[2] - response[0] * first - response[1] * second) * answers.per_own[2] - along,
            friction * (least_load + first + second)};
  }

  /// It grows against the slip until that stops or it reaches its limit. What is left to either is
  /// made of a few straight lines, so false position finds the place in a few tries.
  [[nodiscard]] double friction_impulse() const {
    const auto [first_slip, first_limit] = slip_and_limit(0);
    const double sign = first_slip < 0 ? -1 : 1;
    const auto room_at = [&](double size) {
      const auto [slip, limit] = slip_and_limit(sign * size);
      return std::min(sign * slip, limit - size);
    };
    std::pair low{0.0, std::min(sign * first_slip, first_limit)};
    if (!(low.second > 0)) return 0;
    const double tolerance = 1e-9 * low.second;
    std::pair high{low.second, room_at(low.second)};
    for (int tries = 0; tries < 64 && std::abs(high.second) > tolerance; ++tries) {
      const bool is_bracketed = (low.second > 0) != (high.second > 0);
      const double size = is_bracketed ? high.first + (low.first - high.first) *
                                                          (high.second / (high.second - low.second))
                                       : 2 * high.first;
      const double room = room_at(size);
      // Halving the end that stays is the Illinois method.
      low = is_bracketed && (room > 0) == (high.second > 0) ? std::pair(low.first, low.second / 2)
                                                            : high;
      high = {size, room};
    }
    return sign * high.first;
  }
};

}  // namespace

void Clash::couple(std::size_t count) {
  coupled_ = count;
  mobilities_.assign(count * count, {});
  for (std::size_t at = 0; at < count; ++at) {
    const double own = strikers[at].inverse_mass;
    mobility(at, at) = {{{own, 0, 0}, {0, own, 0}, {0, 0, own * strikers[at].turning}}};
  }
}

bool Clash::solve() {
  impulses_.assign(coupled_, {});
  speeds_.clear();
  for (const Striker& striker : strikers) {
    speeds_.push_back({precise(striker.velocity), striker.rim_speed});
  }
  lines_.clear();
  answers_.clear();
  double fastest = 0;
  for (const Row& row : rows) {
    const auto along = [&](Precise2 direction, std::size_t point) {
      return Line{direction, cross(row.arms_a[point], direction),
                  cross(row.arms_b[point], direction)};
    };
    Lines& lines = lines_.emplace_back(Lines{
        along(row.normal, 0), along(row.normal, row.count - 1), along(perpendicular(row.normal), 0),
        Line{{}, 1.0 / strikers[row.a].radius, 1.0 / strikers[row.b].radius}});
    for (Line& line : lines) {
      line.before = closing(row, line);
      line.own = response(row, line, line);
    }
    answers_.push_back(answers_of(row, lines));
    fastest = std::max({fastest, lines[0].before, lines[1].before});
  }

  const double tolerance = 1e-6f * fastest;
  relax(tolerance);
  bool rebounds = false;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    for (Line& point : std::span(lines_[i]).first(rows[i].count)) {
      point.least = point.impulse * (1 + rows[i].restitution);
      rebounds = set_impulse(rows[i], point, point.least) > 0 || rebounds;
    }
  }
  if (rebounds) relax(tolerance);

  bool holds = true;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    holds = holds && std::max(closing(rows[i], lines_[i][0]), closing(rows[i], lines_[i][1])) <=
                         0.01 * fastest;
    holds = holds &&
            (coupled_ == 0 || lines_[i][0].impulse + lines_[i][1].impulse <= immovable * fastest);
  }
  forbid_gain();
  return holds;
}

Jolt Clash::jolt(std::size_t striker) const {
  return {rounded(speeds_[striker].linear - precise(strikers[striker].velocity)),
          static_cast<float>(speeds_[striker].rim - strikers[striker].rim_speed)};
}

double Clash::closing(const Row& row, const Line& line) const {
  const Speeds& a = speeds_[row.a];
  const Speeds& b = speeds_[row.b];
  return dot(a.linear - b.linear, line.direction) + a.rim * line.lever_a - b.rim * line.lever_b;
}

Clash::Speeds Clash::change_of(std::size_t of, std::size_t at, const Triple& impulse) const {
  if (of >= coupled_ || at >= coupled_) return {};
  const auto& [x, y, turn] = mobilities_[at * coupled_ + of];
  const auto part = [&](std::size_t i) {
    return x[i] * impulse[0] + y[i] * impulse[1] + turn[i] * impulse[2];
  };
  return {{part(0), part(1)}, part(2)};
}

/// An entry of J M⁻¹ Jᵀ.
double Clash::response(const Row& row, const Line& to, const Line& at) const {
  if (coupled_ != 0) {
    const auto along = [&](std::size_t of, double lever) {
      const Speeds one = change_of(of, row.a, {at.direction.x, at.direction.y, at.lever_a});
      const Speeds other = change_of(of, row.b, {at.direction.x, at.direction.y, at.lever_b});
      return dot(one.linear - other.linear, to.direction) + (one.rim - other.rim) * lever;
    };
    return along(row.a, to.lever_a) - along(row.b, to.lever_b);
  }
  const Striker& a = strikers[row.a];
  const Striker& b = strikers[row.b];
  const double alike = dot(to.direction, at.direction);
  return a.inverse_mass * (alike + a.turning * to.lever_a * at.lever_a) +
         b.inverse_mass * (alike + b.turning * to.lever_b * at.lever_b);
}

Clash::Answers Clash::answers_of(const Row& row, const Lines& lines) const {
  Answers answers{.has_two = row.count == 2};
  std::array<Triple, 3>& entries = answers.response;
  for (std::size_t i = 0; i < 3; ++i) {
    entries[i][i] = lines[i].own;
    answers.per_own[i] = 1 / lines[i].own;
    for (std::size_t j = i + 1; j < 3; ++j) {
      entries[j][i] = entries[i][j] = response(row, lines[i], lines[j]);
    }
  }
  const double product = entries[0][0] * entries[1][1];
  const double determinant = product - entries[0][1] * entries[0][1];
  if (answers.has_two && determinant > 1e-9 * product) answers.per_determinant = 1 / determinant;
  return answers;
}

/// Returns how much that changes the speed along the line.
double Clash::set_impulse(const Row& row, Line& line, double impulse) {
  const double change = impulse - std::exchange(line.impulse, impulse);
  if (change == 0) return 0;
  const auto give = [&](std::uint32_t body, double lever, double amount) {
    if (body < coupled_) {
      const Triple given{line.direction.x * amount, line.direction.y * amount, lever * amount};
      for (std::size_t i = 0; i < 3; ++i) impulses_[body][i] += given[i];
      for (std::size_t of = 0; of < coupled_; ++of) {
        const auto [linear, rim] = change_of(of, body, given);
        speeds_[of] = {speeds_[of].linear + linear, speeds_[of].rim + rim};
      }
      return;
    }
    const double gained = amount * strikers[body].inverse_mass;
    speeds_[body].linear = speeds_[body].linear + line.direction * gained;
    speeds_[body].rim += gained * strikers[body].turning * lever;
  };
  give(row.a, line.lever_a, -change);
  give(row.b, line.lever_b, change);
  return std::abs(change) * line.own;
}

/// Solves a row's points and its friction together. In turn they can go round in circles, and two
/// points would favour one side.
double Clash::solve_row(const Row& row, const Answers& answers, Lines& lines) {
  Line& one = lines[0];
  Line& two = lines[1];
  Line& friction = lines[2];
  Block block{.answers = answers, .friction = row.friction, .least_load = one.least + two.least};
  for (std::size_t i = 0; i < 3; ++i) {
    block.closing[i] = closing(row, lines[i]);
    for (std::size_t j = 0; j < 3; ++j) {
      block.closing[i] += answers.response[i][j] * (lines[j].impulse - lines[j].least);
    }
  }
  const double along = block.friction_impulse();
  const auto [first, second] = block.pushes(along);
  double change = set_impulse(row, friction, along);
  change += set_impulse(row, one, one.least + first);
  return change + set_impulse(row, two, two.least + second);
}

/// Gauss and Seidel's method, within the limits. Returns how much it has changed the speeds.
double Clash::sweep() {
  double change = 0;
  rows_solved += size32(rows);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const Row& row = rows[i];
    const double own = solve_row(row, answers_[i], lines_[i]);
    if (rows.size() > 1) change += own;  // A lone row is exact at once.

    auto& [one, two, friction, rolling] = lines_[i];
    const double load = one.impulse + two.impulse;
    one.is_free = one.impulse > one.least;
    two.is_free = two.impulse > two.least;
    friction.is_free = std::abs(friction.impulse) < (1 - 1e-6) * row.friction * load;
    const double most = row.rolling_resistance * load;
    if (rolling.own == 0 || (most == 0 && rolling.impulse == 0)) continue;
    const double wanted = rolling.impulse + closing(row, rolling) / rolling.own;
    rolling.is_free = std::abs(wanted) < most;
    change += set_impulse(row, rolling, std::clamp(wanted, -most, most)) * strikers[row.a].radius;
  }
  return change;
}

void Clash::for_each_line(auto visit) {
  for (std::size_t i = 0; i < rows.size(); ++i) {
    std::ranges::for_each(lines_[i], [&](auto& line) { visit(rows[i], line); });
  }
}

/// A sweep passes on only as much momentum as the lightest body in the way can hold, so a heavy
/// box on a plank would take a sweep for each time that it is heavier. This goes on in the way that
/// the latest sweep went, made conjugate to that of the latest leap, for as long as energy falls.
void Clash::leap() {
  double shared = 0;
  double earlier = 0;
  for_each_line([&](const Row& /*row*/, const Line& line) {
    if (!line.is_free) return;
    shared += (line.impulse - line.old_impulse) * line.answer;
    earlier += line.way * line.answer;
  });
  const double kept = earlier > 0 ? -shared / earlier : 0;

  double slope = 0;
  double curvature = 0;
  double unopposed = 0;
  for_each_line([&](const Row& row, Line& line) {
    const double now = closing(row, line);
    line.way = line.impulse - line.old_impulse + kept * line.way;
    line.answer = line.old_closing - now + kept * line.answer;
    if (!line.is_free) return;
    slope += line.way * now;
    curvature += line.way * line.answer;
    unopposed += line.way * line.way * line.own;
  });

  // Impulses that only cancel one another, as in a jam, would grow without end.
  const double best = curvature > 1e-6 * unopposed ? std::max(slope / curvature, 0.0) : 0;
  double length = best;
  for (const Lines& lines : lines_) {
    for (const Line& point : std::span(lines).first<2>()) {
      if (point.way < 0) length = std::min(length, (point.least - point.impulse) / point.way);
    }
  }
  for_each_line([&](const Row& row, Line& line) {
    set_impulse(row, line, line.impulse + length * line.way);
    if (length == 0 || length < best) line.way = line.answer = 0;
  });
}

/// If so, nothing is being crushed, and no impulse can add energy.
bool Clash::is_passive() const {
  std::optional<Vec2> frame = coupled_ != 0 ? std::optional(Vec2{}) : std::nullopt;
  return std::ranges::all_of(strikers, [&](const Striker& striker) {
    if (striker.inverse_mass != 0) return true;
    frame = frame.value_or(striker.velocity);
    return striker.velocity == frame && striker.rim_speed == 0;
  });
}

void Clash::relax(double tolerance) {
  const bool may_leap = is_passive();
  for (int count = 1; count <= most_sweeps; ++count) {
    const bool leaps = may_leap && count > plain_sweeps && count < most_sweeps;
    if (leaps) {
      for_each_line([&](const Row& row, Line& line) {
        line.old_impulse = line.impulse;
        line.old_closing = closing(row, line);
        if (count == plain_sweeps + 1) line.way = line.answer = 0;
      });
    }
    if (!(sweep() > tolerance)) return;
    if (leaps) leap();
  }
}

/// Rows with different restitutions can add energy. Scaling all impulses down takes it back.
void Clash::forbid_gain() {
  double taken = 0;
  double given = 0;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    for (const Line& line : lines_[i]) {
      taken += line.impulse * line.before;
      given += line.impulse * (line.before - closing(rows[i], line)) / 2;
    }
  }
  if (given <= taken) return;
  const double scale = std::max(0.0, taken / given);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    for (Line& line : lines_[i]) set_impulse(rows[i], line, line.impulse * scale);
  }
}

}  // namespace cairn
