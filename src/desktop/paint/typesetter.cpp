// SDL_ttf puts each letter on a whole pixel and takes only whole sizes, which spaces small text
// unevenly. So a line is set several times too large, and then averaged down.
#include "desktop/paint/typesetter.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <span>

#include "embedded_file.hpp"

namespace cairn::desktop {

/// The medium font and the bold one.
std::span<const EmbeddedFile> embedded_files();

namespace {

/// With less, letters are visibly out of place. More only takes longer.
constexpr double oversampling = 3;
/// The font sizes at which lines are set, in pixels. Text above the largest is stretched.
constexpr double smallest_master = 16;
constexpr double largest_master = 256;
/// About how many pixels a line may take to set. A longer one is set smaller.
constexpr double most_master_pixels = 1 << 22;
/// The rest of a line is left out, which is more than any screen can show legibly.
constexpr std::size_t most_line_bytes = 1 << 15;

/// A power of two, so that few fonts are opened and each reuses its letters.
int master_size(double size, std::size_t letters) {
  const double wanted = std::clamp(size * oversampling, smallest_master, largest_master);
  const double affordable = std::sqrt(most_master_pixels / static_cast<double>(letters + 1));
  return static_cast<int>(std::min(std::bit_ceil(static_cast<unsigned>(wanted)),
                                   std::bit_floor(static_cast<unsigned>(affordable))));
}

/// The mean of `value(i)` from `start` over `length`, where it is zero outside `[0, count)`.
float mean(double start, double length, int count, const auto& value) {
  const double end = std::min<double>(start + length, count);
  double sum = 0;
  for (int i = static_cast<int>(std::max(start, 0.0)); i < end; ++i) {
    sum += (std::min(i + 1.0, end) - std::max<double>(i, start)) * value(i);
  }
  return static_cast<float>(sum / length);
}

/// Averages a master's pixels, so many to a side, into each of a label's.
Label shrink(const SDL_Surface& master, int baseline, double factor) {
  const auto cells = [factor](int pixels) { return static_cast<int>(std::ceil(pixels / factor)); };
  Label label{.width = cells(master.w) + 2,
              .height = cells(baseline) + cells(master.h - baseline) + 2,
              .pen = {1, cells(baseline) + 1.0}};

  const auto* const pixels = static_cast<const std::uint8_t*>(master.pixels);
  std::vector<float> row(static_cast<std::size_t>(master.w));
  for (int y = 0; y < label.height; ++y) {
    const double top = baseline + (y - label.pen.y) * factor;
    for (std::size_t x = 0; x < row.size(); ++x) {
      row[x] = mean(top, factor, master.h,
                    [&](int i) { return (pixels + std::ptrdiff_t{i} * master.pitch)[x]; });
    }
    for (int x = 0; x < label.width; ++x) {
      const float covered = mean((x - label.pen.x) * factor, factor, master.w,
                                 [&](int i) { return row[static_cast<std::size_t>(i)]; });
      label.coverage.push_back(static_cast<std::uint8_t>(std::lround(covered)));
    }
  }
  return label;
}

}  // namespace

Typesetter::~Typesetter() {
  fonts_.clear();
  if (started_) TTF_Quit();
}

Result<const Label*> Typesetter::set(std::string_view text, bool bold, double size) {
  Request request{std::string(text.substr(0, most_line_bytes)), bold, size};
  std::ranges::replace(request.text, '\0', ' ');
  labels_.insert(earlier_labels_.extract(request));
  if (const auto found = labels_.find(request); found != labels_.end()) return &found->second;

  Result<Label> label = make(request);
  if (!label) return label.error();
  return &labels_.emplace(std::move(request), std::move(label).value()).first->second;
}

void Typesetter::begin_frame() {
  earlier_labels_.swap(labels_);
  labels_.clear();
}

Result<Label> Typesetter::make(const Request& request) {
  const int master_pixels = master_size(request.size, request.text.size());
  TTF_Font* const face = font(request.bold, master_pixels);
  int width = 0;
  if (face == nullptr || TTF_SizeUTF8(face, request.text.c_str(), &width, nullptr) != 0) {
    return sdl_error("text", "cannot be set");
  }
  if (width == 0) return Label{};

  // A shaded surface has one byte for each pixel, which goes from the background to the letters.
  const Owned<SDL_Surface, SDL_FreeSurface> master(
      TTF_RenderUTF8_Shaded(face, request.text.c_str(), {255, 255, 255, 255}, {0, 0, 0, 255}));
  if (!master) return sdl_error("text", "cannot be set");

  const double size = std::min<double>(request.size, master_pixels);
  Label label = shrink(*master, TTF_FontAscent(face), master_pixels / size);
  label.advance = width * size / master_pixels;
  label.size = size;
  return label;
}

TTF_Font* Typesetter::font(bool bold, int size) {
  auto& font = fonts_[{bold, size}];
  if (!font) {
    const std::string_view file = embedded_files()[bold ? 1 : 0].bytes;
    SDL_RWops* const source = SDL_RWFromConstMem(file.data(), static_cast<int>(file.size()));
    font.reset(TTF_OpenFontRW(source, SDL_TRUE, size));
    if (font) TTF_SetFontHinting(font.get(), TTF_HINTING_NONE);
  }
  return font.get();
}

}  // namespace cairn::desktop
