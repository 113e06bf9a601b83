// Turning lines of text into pixels.
#pragma once

#include <SDL_ttf.h>

#include <compare>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cairn/result.hpp"
#include "desktop/paint/surface.hpp"
#include "desktop/sdl.hpp"

namespace cairn::desktop {

/// A line of text, as how much of each pixel its letters cover. Its outermost pixels are blank.
struct Label {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> coverage{};
  Point pen{};         ///< Where its baseline starts, at the corner of a pixel.
  double advance = 0;  ///< The length of its baseline.
  double size = 1;     ///< Its font size, which is less than was asked for if that was vast.
};

/// Makes labels in the font that is compiled in, and keeps those that are still in use.
class Typesetter {
 public:
  Typesetter() = default;
  Typesetter(const Typesetter&) = delete;
  Typesetter& operator=(const Typesetter&) = delete;
  Typesetter(Typesetter&&) = delete;
  Typesetter& operator=(Typesetter&&) = delete;
  ~Typesetter();

  /// The size is in pixels. The label lasts until the second `begin_frame` from now.
  Result<const Label*> set(std::string_view text, bool bold, double size);

  /// Forgets the labels that the last frame did not use.
  void begin_frame();

 private:
  struct Request {
    std::string text;
    bool bold = false;
    double size = 0;

    friend std::partial_ordering operator<=>(const Request&, const Request&) = default;
  };

  Result<Label> make(const Request& request);
  TTF_Font* font(bool bold, int size);

  bool started_ = TTF_Init() == 0;
  std::map<std::pair<bool, int>, Owned<TTF_Font, TTF_CloseFont>> fonts_;
  std::map<Request, Label> labels_;
  std::map<Request, Label> earlier_labels_;
};

}  // namespace cairn::desktop
