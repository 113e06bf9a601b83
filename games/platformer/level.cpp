#include "platformer/level.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "common/level_file.hpp"
#include "embedded_file.hpp"

namespace cairn::games::platformer {

std::span<const EmbeddedFile> embedded_files();

namespace {

constexpr int format_version = 1;

/// With these two, all lies within 2,000 of the smallest radius, where the engine's promises hold.
constexpr float farthest = 500;
constexpr float least_size = 0.25F;

using Numbers = std::span<const float>;
/// What is wrong with a line, or nothing.
using Complaint = std::string_view;

Vec2 point(Numbers numbers, std::size_t at = 0) { return {numbers[at], numbers[at + 1]}; }

Complaint add_ground(Level& level, Numbers numbers) {
  std::vector<Vec2>& top = level.grounds.emplace_back();
  for (std::size_t at = 0; at < numbers.size(); at += 2) {
    const Vec2 next = point(numbers, at);
    if (next.y <= 0) return "ground must lie above y = 0";
    if (at > 0 && (next.x < top.back().x || next == top.back())) {
      return "ground must go from left to right, or straight up or down";
    }
    top.push_back(next);
  }
  level.width = std::max(level.width, top.back().x);
  return top.back().x - top.front().x >= least_size ? "" : "ground must be at least 0.25 wide";
}

Complaint add_rock(Level& level, Numbers numbers) {
  level.rocks.push_back({point(numbers), point(numbers, 2)});
  const Vec2 size = point(numbers, 2) - point(numbers);
  return std::min(size.x, size.y) >= least_size ? "" : "a rock must be at least 0.25 each way";
}

Complaint add_ledge(Level& level, Numbers numbers) {
  level.platforms.push_back({.middle = point(numbers), .width = numbers[2]});
  return numbers[2] >= 1 ? "" : "a platform must be at least 1 wide";
}

Complaint add_lift(Level& level, Numbers numbers) {
  const Complaint complaint = add_ledge(level, numbers);
  level.platforms.back().travel = point(numbers, 3);
  level.platforms.back().period = numbers[5];
  return numbers[5] >= 1 ? complaint : "a lift's round trip must take at least 1 second";
}

Complaint add_ball(Level& level, Numbers numbers) {
  level.balls.push_back({point(numbers), numbers[2]});
  return numbers[2] >= least_size ? "" : "a ball's radius must be at least 0.25";
}

Complaint add_gate(Level& level, Numbers numbers) {
  level.gates.push_back({point(numbers), numbers[2], point(numbers, 3)});
  return numbers[2] >= 1 ? "" : "a gate must be at least 1 high";
}

Complaint set_night(Level& level, Numbers numbers) {
  level.night = numbers[0];
  return level.night >= 0 && level.night <= 1 ? "" : "night must be from 0 to 1";
}

template <Vec2 Level::* place>
Complaint set_place(Level& level, Numbers numbers) {
  level.*place = point(numbers);
  return {};
}

template <std::vector<Vec2> Level::* places>
Complaint add_places(Level& level, Numbers numbers) {
  for (std::size_t at = 0; at < numbers.size(); at += 2) {
    (level.*places).push_back(point(numbers, at));
  }
  return {};
}

template <Leg::Move move>
Complaint add_leg(Level& level, Numbers numbers) {
  level.route.push_back({move, point(numbers)});
  return {};
}

/// A kind of line that has only numbers after its keyword.
struct Form {
  std::string_view keyword;
  std::string_view usage;  ///< A word for each number, or `points`.
  Complaint (*read)(Level&, Numbers);
};

constexpr std::string_view points = "X Y X Y ...";

constexpr auto forms = std::to_array<Form>({
    {"night", "SHARE", set_night},
    {"start", "X Y", set_place<&Level::start>},
    {"goal", "X Y", set_place<&Level::goal>},
    {"ground", points, add_ground},
    {"rock", "LEFT BOTTOM RIGHT TOP", add_rock},
    {"ledge", "X Y WIDTH", add_ledge},
    {"lift", "X Y WIDTH ACROSS UP SECONDS", add_lift},
    {"ball", "X Y RADIUS", add_ball},
    {"gate", "X Y HEIGHT SOCKET_X SOCKET_Y", add_gate},
    {"gems", points, add_places<&Level::gems>},
    {"springs", points, add_places<&Level::springs>},
    {"lanterns", points, add_places<&Level::lanterns>},
    {"walk", "X Y", add_leg<Leg::Move::walk>},
    {"jump", "X Y", add_leg<Leg::Move::jump>},
    {"drop", "X Y", add_leg<Leg::Move::drop>},
    {"board", "X Y", add_leg<Leg::Move::board>},
    {"mount", "X Y", add_leg<Leg::Move::mount>},
});

Result<std::vector<float>> numbers_of(const Line& line, std::string_view usage) {
  Result<std::vector<float>> numbers = line.numbers();
  if (!numbers) return numbers;
  const auto count = std::ssize(numbers.value());
  if (usage == points ? count == 0 || count % 2 != 0
                      : count != std::ranges::count(usage, ' ') + 1) {
    return line.fault(line.keyword() + " takes " + std::string(usage));
  }
  if (std::ranges::any_of(numbers.value(), [](float n) { return std::abs(n) > farthest; })) {
    return line.fault("numbers must be from -500 to 500", ErrorCode::out_of_range);
  }
  return numbers;
}

Status read_tip(Level& level, const Line& line) {
  const std::size_t colon = line.text.find(':');
  if (colon == std::string_view::npos) return line.fault("tip takes X Y: WORDS");
  const auto numbers = numbers_of({line.file, line.number, line.text.substr(0, colon)}, "X Y");
  if (!numbers) return numbers.error();
  const std::string_view words = line.text.substr(colon + 1);
  level.tips.push_back(
      {point(numbers.value()), std::string(words.substr(words.starts_with(' ') ? 1 : 0))});
  return {};
}

Status read_line(Level& level, const Line& line) {
  if (line.keyword() == "tip") return read_tip(level, line);
  if (line.keyword() == "name") {
    level.name = line.rest();
    return {};
  }
  const auto form = std::ranges::find(forms, line.keyword(), &Form::keyword);
  if (form == forms.end()) {
    return line.fault(in_quotes(line.keyword()) + " is not a keyword of this format");
  }
  const auto numbers = numbers_of(line, form->usage);
  if (!numbers) return numbers.error();
  const Complaint complaint = form->read(level, numbers.value());
  return complaint.empty() ? Status() : line.fault(complaint);
}

/// The one line that has this keyword.
Result<Line> only_line(std::span<const Line> lines, std::string_view file,
                       const std::string& keyword) {
  const auto first = std::ranges::find(lines, keyword, &Line::keyword);
  if (first == lines.end()) return Line{file, 1}.fault("the level has no " + keyword);
  const auto second = std::ranges::find(first + 1, lines.end(), keyword, &Line::keyword);
  if (second != lines.end()) return second->fault("the level already has a " + keyword);
  return *first;
}

Status check_whole(const Level& level, std::span<const Line> lines, std::string_view file) {
  if (const auto line = only_line(lines, file, "name"); !line) return line.error();
  if (level.width < 2) return Line{file, 1}.fault("the level has no ground beyond x = 2");
  for (const auto& [keyword, place] : {std::pair("start", level.start), {"goal", level.goal}}) {
    const Result<Line> line = only_line(lines, file, keyword);
    if (!line) return line.error();
    if (place.x < 0 || place.x > level.width || place.y <= 0) {
      return line.value().fault("this must lie above y = 0, between x = 0 and the ground's end");
    }
  }
  return {};
}

}  // namespace

Result<Level> read_level(std::string_view file, std::string_view text) {
  const Result<std::vector<Line>> lines = read_lines(file, text, "platformer", format_version);
  if (!lines) return lines.error();
  Level level;
  for (const Line& line : lines.value()) {
    if (const Status status = read_line(level, line); !status) return status.error();
  }
  if (const Status status = check_whole(level, lines.value(), file); !status) return status.error();
  return level;
}

std::vector<Level> shipped_levels() {
  std::vector<Level> levels;
  for (const EmbeddedFile& file : embedded_files()) {
    levels.push_back(read_level(file.name, file.bytes).value());
  }
  return levels;
}

}  // namespace cairn::games::platformer
