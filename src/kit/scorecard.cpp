#include "cairn/kit/scorecard.hpp"

#include "bytes.hpp"

namespace cairn::kit {
namespace {

constexpr FileFormat scorecard_format{.noun = "scorecard", .magic = "CAIRNTOP", .version = 1};

}  // namespace

std::vector<std::byte> write_scorecard(Scorecard scorecard) {
  Bytes contents;
  put(contents, static_cast<std::uint64_t>(scorecard.best), 8);
  put(contents, scorecard.muted ? 1 : 0, 1);
  return scorecard_format.seal(contents);
}

Result<Scorecard> read_scorecard(std::span<const std::byte> bytes) {
  Result<ByteReader> opened = scorecard_format.open(bytes);
  if (!opened) return opened.error();
  ByteReader& contents = opened.value();
  const auto best = static_cast<std::int64_t>(contents.take(8));
  const std::uint64_t muted = contents.take(1);
  if (!contents.ok() || !contents.finished() || muted > 1) {
    return scorecard_format.refuse("is damaged: its fields make no sense");
  }
  return Scorecard{.best = best, .muted = muted == 1};
}

}  // namespace cairn::kit
