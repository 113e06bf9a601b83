#include "pictures/gif.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <span>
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
int gather(void* output, const std::uint8_t* bytes, std::size_t count) noexcept {
  static_cast<Output*>(output)->write(std::as_bytes(std::span(bytes, count)));
  return 0;
}

void check_encoder(bool encoded) {
  if (!encoded) throw Failure(ExitStatus::failed, "--gif: the encoder ran out of memory");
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
    : out_(out), palette_(std::move(palette)) {
  std::vector<std::uint8_t> table;
  for (const kit::Color color : palette_) {
    table.insert(table.end(), {color.red, color.green, color.blue});
  }
  CGIF_Config config{};
  config.pGlobalPalette = table.data();
  config.numGlobalPaletteEntries = static_cast<std::uint16_t>(palette_.size());
  config.attrFlags = CGIF_ATTR_IS_ANIMATED;
  config.numLoops = CGIF_INFINITE_LOOP;
  config.width = static_cast<std::uint16_t>(size.width);
  config.height = static_cast<std::uint16_t>(size.height);
  config.pWriteFn = gather;
  config.pContext = &out;
  encoder_.reset(cgif_newgif(&config));
  check_encoder(encoder_ != nullptr);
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
  check_encoder(cgif_close(encoder_.release()) == CGIF_OK);
}

/// Rounding the time, and not each delay, keeps the animation from drifting.
void GifWriter::flush(double time) {
  const long delay = std::clamp(std::lround(100 * time) - written_, least_delay, most_delay);
  written_ += delay;
  CGIF_FrameConfig frame{};
  frame.pImageData = waiting_.data();
  frame.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
  frame.delay = static_cast<std::uint16_t>(delay);
  check_encoder(cgif_addframe(encoder_.get(), &frame) == CGIF_OK);
  out_.drain();
}

}  // namespace cairn::app
