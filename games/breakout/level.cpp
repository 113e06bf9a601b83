#include "breakout/level.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include "breakout/field.hpp"
#include "common/level_file.hpp"
#include "common/look.hpp"
#include "embedded_file.hpp"

namespace cairn::games::breakout {

std::span<const EmbeddedFile> embedded_files();

namespace {

constexpr int format_version = 1;
constexpr int least_speed = 60;
constexpr int most_speed = 300;

constexpr std::string_view color_letters = "roylgtbivpw";
constexpr std::array colors{hue::coral,  hue::tangerine, hue::amber, hue::lime,
                            hue::mint,   hue::teal,      hue::sky,   hue::iris,
                            hue::orchid, hue::rose,      theme.text};

/// Reads a word such as "r2": a colour, then a strength or a prize.
std::optional<Brick> read_brick(std::string_view word, Box box) {
  if (word == "[]") return Brick{.box = box, .color = stone_color, .strength = 0};
  const std::size_t letter = color_letters.find(word.front());
  if (word.size() != 2 || letter == std::string_view::npos) return std::nullopt;

  const kit::Color color = colors[letter];
  const char mark = word.back();
  if (mark == '*') return Brick{.box = box, .color = color, .prize = Prize::multi_ball};
  if (mark == '=') return Brick{.box = box, .color = color, .prize = Prize::wide_paddle};
  if (mark < '1' || mark > '3') return std::nullopt;
  return Brick{.box = box, .color = color, .strength = mark - '0'};
}

Status read_row(const Line& line, int row, std::vector<Brick>& bricks) {
  if (row >= max_rows) {
    return line.fault("a level has at most " + std::to_string(max_rows) + " rows");
  }
  int column = 0;
  for (const std::string_view word : line.words()) {
    const Box box = cell(column++, row);
    if (word == "..") continue;
    const std::optional<Brick> brick = read_brick(lower_case(word), box);
    if (!brick) {
      return line.fault("expected .. or [] or one of the letters " + std::string(color_letters) +
                        " and one of the marks 123*=, not " + in_quotes(word));
    }
    bricks.push_back(*brick);
  }
  if (column == columns) return {};
  return line.fault("expected " + std::to_string(columns) + " cells in a row, not " +
                    std::to_string(column));
}

Status read_name(const Line& line, std::string& name) {
  if (!name.empty()) return line.fault("the level already has a name");
  name = line.rest();
  return name.empty() ? line.fault("expected the level's name") : Status();
}

Status read_speed(const Line& line, float& speed) {
  if (speed > 0) return line.fault("the level already has a speed");
  const Result<std::vector<float>> numbers = line.numbers();
  if (!numbers) return numbers.error();
  speed = numbers.value().size() == 1 ? numbers.value().front() : 0;
  if (speed >= least_speed && speed <= most_speed) return {};
  return line.fault("expected a speed from " + std::to_string(least_speed) + " to " +
                    std::to_string(most_speed) + ", not " + in_quotes(line.rest()));
}

}  // namespace

Result<Level> read_level(std::string_view file, std::string_view text) {
  const Result<std::vector<Line>> lines = read_lines(file, text, "breakout", format_version);
  if (!lines) return lines.error();

  Level level;
  int rows = 0;
  const auto read = [&](const Line& line) {
    if (line.keyword() == "name") return read_name(line, level.name);
    if (line.keyword() == "speed") return read_speed(line, level.speed);
    return read_row(line, rows++, level.bricks);
  };
  for (const Line& line : lines.value()) {
    if (const Status status = read(line); !status) return status.error();
  }

  const Line top{file, 1};
  if (level.name.empty()) return top.fault("the level has no name");
  if (level.speed == 0) return top.fault("the level has no speed");
  if (std::ranges::all_of(level.bricks, &Brick::is_stone)) {
    return top.fault("the level has no brick to break");
  }
  return level;
}

std::vector<Level> shipped_levels() {
  std::vector<Level> levels;
  for (const EmbeddedFile& file : embedded_files()) {
    levels.push_back(read_level(file.name, file.bytes).value());
  }
  return levels;
}

}  // namespace cairn::games::breakout
