// What a game is: rules that take input and give state, drawing and sounds, with no I/O or clock.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cairn/kit/color.hpp"
#include "cairn/kit/draw_list.hpp"
#include "cairn/kit/input.hpp"
#include "cairn/kit/sound.hpp"
#include "cairn/math.hpp"

namespace cairn::kit {

/// Whether a game goes on, or how it has ended.
enum class Standing : std::uint8_t { playing, won, lost };

/// The standing's name as it is spelled above.
std::string_view name(Standing standing);

/// What a game is shown on.
struct Screen {
  Vec2 size{960, 640};  ///< In points, which are CSS pixels. A phone is about 390 by 780.
  bool touch = false;   ///< Whether the player's latest input came from a finger.
};

/// The height of a strip along the top of the screen, in points, whose right end holds the buttons
/// for pause and mute. The rest of it is a good place for a score.
inline constexpr float top_bar_height = 56;
/// How much of the strip's width those buttons take.
inline constexpr float top_bar_buttons_width = 104;

/// A picture of one frame in the making.
struct Canvas {
  DrawList& list;   ///< Begun, with no transform.
  Bounds view{};    ///< What the screen shows: `Game::view`, widened about its centre to fill it.
  Screen screen{};  ///< Its size, and how it is being played.
  /// Give this to `list.set_transform` to draw in points from the screen's bottom left corner,
  /// with y up in any game.
  Transform points{};
  float blend = 1;        ///< How much of the latest step to show, for `Motion`.
  std::int64_t best = 0;  ///< The best score so far.
};

/// A picture on a button. Later releases may add more.
enum class Icon : std::uint8_t { none, left, right, up, down, play, pause };

/// A button on the screen, which holds an action while a finger or the mouse holds it.
struct Pad {
  Action action;           ///< What it holds.
  Bounds area{};           ///< In points from the screen's bottom left corner.
  Icon icon = Icon::none;  ///< A finger may slide onto a pad that shows a direction.
  std::string label{};     ///< A word or two.
  bool lit = false;        ///< Shows a switch that is on.
  float reach = 0;         ///< A finger that lands within so many points takes the nearest pad.
};

/// Makes the controls for a game's next step.
using Bot = std::function<Controls()>;

/// One game, from its start to its end. All that it does follows from its seed and its input, and
/// only `step` changes it.
class Game {
 public:
  /// A game stays where it was made, so that its bot and its pair rule can point to it.
  Game() = default;
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  Game(Game&&) = delete;
  Game& operator=(Game&&) = delete;
  virtual ~Game() = default;

  /// Takes one step, and appends its sounds. Steps go on after the end, with no action held, so
  /// that effects can finish: they must leave the standing and the score alone.
  virtual void step(const Input& input, Sounds& sounds) = 0;

  /// The least that the screen must show, in the game's own units. A camera moves it.
  [[nodiscard]] virtual Bounds view(const Screen& screen, float blend) const = 0;
  /// Whether y points down the screen, for the view, the drawing, the pointer and the stick.
  [[nodiscard]] virtual bool y_down() const { return false; }
  /// Draws the game.
  virtual void draw(const Canvas& canvas) const = 0;
  /// The buttons to show now, if any.
  [[nodiscard]] virtual std::vector<Pad> pads(const Screen& /*screen*/) const { return {}; }

  /// Whether it goes on.
  [[nodiscard]] virtual Standing standing() const = 0;
  /// Higher is better.
  [[nodiscard]] virtual std::int64_t score() const = 0;
  /// A `Digest` of all state that the rules read. Leave out what is only for show.
  [[nodiscard]] virtual std::uint64_t hash() const = 0;

  /// A player that looks at this game and must not outlive it. Empty if the game has none.
  [[nodiscard]] virtual Bot bot() const { return {}; }
};

/// The controls that hold an action: any `KeyboardEvent.code`, such as "KeyA" or "Space";
/// "Pointer", "PointerMiddle" and "PointerRight"; "Pinch", which a second finger holds; and
/// "Gamepad" followed by "A", "B", "X", "Y", "Up", "Down", "Left", "Right", "LeftBumper",
/// "RightBumper", or "LeftStick" and a direction.
struct Binding {
  Action action;                        ///< What they hold.
  std::vector<std::string> controls{};  ///< Any one of them is enough.
};

/// A line of the start screen.
struct Hint {
  std::string what{};   ///< Such as "Jump".
  std::string keys{};   ///< How, with a keyboard and mouse.
  std::string touch{};  ///< How, with a finger. The line is left out there if this is empty.
};

/// The colours of a game's background, menus and buttons.
struct Theme {
  Color background = rgb(0x14182b);  ///< Behind everything.
  Color panel = rgb(0x222845);       ///< Menus and buttons.
  Color line = rgb(0x39416b);        ///< Edges and rules.
  Color text = rgb(0xf6f1e7);        ///< Headings and figures.
  Color quiet_text = rgb(0x9aa3c7);  ///< Captions.
  Color accent = rgb(0xffc15e);      ///< Whatever matters most.
};

/// All that a shell needs to know to run a game.
struct GameInfo {
  /// Names it in replays and in the files of best scores: 1 to 64 of a to z, 0 to 9, - and _.
  std::string name{};
  std::string title{};    ///< As players see it. The name, if empty.
  std::string summary{};  ///< A line or two of at most 40 letters, for the start screen.
  /// Raise this whenever the same seed and input would give another result.
  std::uint32_t rules_version = 1;
  float hz = 60;                    ///< Steps a second, 10 to 1000.
  std::vector<Binding> bindings{};  ///< Which controls hold which actions.
  bool pointer = false;  ///< Whether it reads the pointer and the zoom. If not, they stay zero.
  std::vector<Hint> hints{};  ///< How to play, for the start screen and the pause.
  Theme theme{};              ///< The games' own colours, if not given.
  /// PNG files, which `Sprite::image` counts from 0. They must outlive the shell.
  std::vector<std::span<const std::byte>> images{};
  /// Without menus it starts at once, has every key to itself, and keeps no score or replay.
  bool menus = true;
  /// Makes a new game from a seed.
  std::function<std::unique_ptr<Game>(std::uint64_t seed)> start{};
};

}  // namespace cairn::kit
