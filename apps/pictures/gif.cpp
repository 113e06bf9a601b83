#include "pictures/gif.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <span>
#include <string_view>
#include <utility>

#include "io/failure.hpp"

namespace cairn::app {
namespace {

/// With the one that means "unchanged", an index then has seven bits.
constexpr std::size_t most_colors = 127;
/// A colour is left out unless the square of its distance from the palette, times the root of how
/// many pixels have it, comes to this. Lower makes larger files; higher, rougher edges.
constexpr double least_merit = 8000;

// In hundredths of a second. Browsers slow down anything quicker than the least.
constexpr long least_delay = 2;
constexpr long most_delay = std::numeric_limits<std::uint16_t>::max();

int squared_distance(kit::Color a, kit::Color b) {
  const auto squared = [](int x) { return x * x; };
  return squared(a.red - b.red) + 2 * squared(a.green - b.green) + squared(a.blue - b.blue);
}

/// The output only gathers the bytes here, so no failure to write unwinds through the encoder.
int gather(GifFileType* encoder, const GifByteType* bytes, int count) noexcept {
  static_cast<Output*>(encoder->UserData)
      ->write(std::as_bytes(std::span(bytes, static_cast<std::size_t>(count))));
  return count;
}

void check_encoder(int result) {
  if (result != GIF_OK) throw Failure(ExitStatus::failed, "--gif: the encoder ran out of memory");
}

void close_encoder(GifFileType* encoder) { EGifCloseFile(encoder, nullptr); }

void write_screen(GifFileType* encoder, desktop::Resolution size,
                  std::span<const kit::Color> palette) {
  // A table's size is a power of two.
  std::vector<GifColorType> colors(std::bit_ceil(std::max<std::size_t>(palette.size() + 1, 2)));
  std::ranges::transform(palette, colors.begin(), [](kit::Color color) {
    return GifColorType{color.red, color.green, color.blue};
  });
  const auto count = static_cast<int>(colors.size());
  const ColorMapObject table{count, GifBitSize(count), false, colors.data()};
  EGifSetGifVersion(encoder, true);
  check_encoder(EGifPutScreenDesc(encoder, size.width, size.height, 8, 0, &table));
}

void write_endless_loop(GifFileType* encoder) {
  constexpr std::string_view application = "NETSCAPE2.0";
  constexpr std::array<GifByteType, 3> forever{1, 0, 0};
  check_encoder(EGifPutExtensionLeader(encoder, APPLICATION_EXT_FUNC_CODE));
  check_encoder(EGifPutExtensionBlock(encoder, application.size(), application.data()));
  check_encoder(EGifPutExtensionBlock(encoder, forever.size(), forever.data()));
  check_encoder(EGifPutExtensionTrailer(encoder));
}

/// Pixels, with both ends included.
struct Patch {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;
};

/// The least patch that holds every difference. A frame must have a pixel, even if there is none.
Patch patch_between(std::span<const std::uint8_t> one, std::span<const std::uint8_t> other,
                    desktop::Resolution size) {
  Patch patch{.left = size.width, .top = size.height};
  std::size_t at = 0;
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x, ++at) {
      if (one[at] == other[at]) continue;
      patch = {std::min(patch.left, x), std::min(patch.top, y), std::max(patch.right, x), y};
    }
  }
  return patch.left <= patch.right ? patch : Patch{};
}

}  // namespace

void ColorCensus::add(const desktop::Picture& picture) {
  for (auto run = picture.pixels.begin(); run != picture.pixels.end();) {
    const auto end =
        std::find_if(run, picture.pixels.end(), [&](kit::Color color) { return color != *run; });
    counts_[std::bit_cast<std::uint32_t>(*run)] += static_cast<double>(end - run);
    run = end;
  }
}

std::vector<kit::Color> ColorCensus::palette() const {
  struct Candidate {
    kit::Color color{};
    double weight = 0;
    int distance = std::numeric_limits<int>::max();  ///< From the palette so far, squared.

    [[nodiscard]] double merit() const { return weight * distance; }
  };
  std::vector<Candidate> candidates;
  for (const auto& [bits, count] : counts_) {
    candidates.push_back({std::bit_cast<kit::Color>(bits), std::sqrt(count)});
  }

  std::vector<kit::Color> palette;
  while (!candidates.empty() && palette.size() < most_colors) {
    const Candidate best = std::ranges::max(candidates, {}, &Candidate::merit);
    if (best.merit() < least_merit) break;
    palette.push_back(best.color);
    for (Candidate& other : candidates) {
      other.distance = std::min(other.distance, squared_distance(other.color, best.color));
    }
  }
  return palette;
}

GifWriter::GifWriter(Output& out, desktop::Resolution size, std::vector<kit::Color> palette)
    : out_(out),
      size_(size),
      palette_(std::move(palette)),
      unchanged_(static_cast<std::uint8_t>(palette_.size())),
      encoder_(EGifOpen(&out, gather, nullptr), close_encoder) {
  check_encoder(encoder_ ? GIF_OK : GIF_ERROR);
  write_screen(encoder_.get(), size_, palette_);
  write_endless_loop(encoder_.get());
}

std::uint8_t GifWriter::index_of(kit::Color color) {
  const auto [entry, is_new] = nearest_.try_emplace(std::bit_cast<std::uint32_t>(color));
  if (is_new) {
    const auto distance = [&](kit::Color other) { return squared_distance(color, other); };
    entry->second = static_cast<std::uint8_t>(std::ranges::min_element(palette_, {}, distance) -
                                              palette_.begin());
  }
  return entry->second;
}

void GifWriter::add(const desktop::Picture& picture, double time) {
  const std::vector<kit::Color>& pixels = picture.pixels;
  std::vector<std::uint8_t> indices(pixels.size());
  for (std::size_t i = 0; i < pixels.size(); ++i) {
    indices[i] = i > 0 && pixels[i] == pixels[i - 1] ? indices[i - 1] : index_of(pixels[i]);
  }
  if (indices == waiting_) return;
  if (!waiting_.empty()) flush(time);
  waiting_ = std::move(indices);
}

void GifWriter::finish(double time) {
  flush(time);
  encoder_.reset();
}

/// Rounding the time, and not each delay, keeps the animation from drifting.
void GifWriter::flush(double time) {
  const long delay = std::clamp(std::lround(100 * time) - written_, least_delay, most_delay);
  written_ += delay;
  const GraphicsControlBlock control{.DisposalMode = DISPOSE_DO_NOT,
                                     .UserInputFlag = false,
                                     .DelayTime = static_cast<int>(delay),
                                     .TransparentColor = unchanged_};
  std::array<GifByteType, 4> bytes{};
  EGifGCBToExtension(&control, bytes.data());
  check_encoder(
      EGifPutExtension(encoder_.get(), GRAPHICS_EXT_FUNC_CODE, bytes.size(), bytes.data()));
  write_changes();
  out_.drain();
}

void GifWriter::write_changes() {
  shown_.resize(waiting_.size(), unchanged_);
  const Patch patch = patch_between(shown_, waiting_, size_);
  const int width = patch.right - patch.left + 1;
  check_encoder(EGifPutImageDesc(encoder_.get(), patch.left, patch.top, width,
                                 patch.bottom - patch.top + 1, false, nullptr));
  std::vector<GifPixelType> line(static_cast<std::size_t>(width));
  for (int y = patch.top; y <= patch.bottom; ++y) {
    const int first = y * size_.width + patch.left;
    for (auto at = static_cast<std::size_t>(first); GifPixelType & pixel : line) {
      pixel = waiting_[at] == shown_[at] ? unchanged_ : waiting_[at];
      ++at;
    }
    check_encoder(EGifPutLine(encoder_.get(), line.data(), width));
  }
  shown_ = waiting_;
}

}  // namespace cairn::app
