#include "cairn/kit/scorecard.hpp"

#include "bytes.hpp"
#include "cairn/detail/envelope.hpp"

namespace cairn::kit {
namespace {

using cairn::detail::Envelope;

constexpr Envelope scorecard_envelope{.noun = "scorecard",
                                      .magic = "CAIRNTOP",
                                      .format_version = 1,
                                      .layout = Envelope::Layout::one_part};

}  // namespace

std::vector<std::byte> write_scorecard(Scorecard scorecard) {
  Bytes contents;
  put(contents, static_cast<std::uint64_t>(scorecard.best), 8);
  put(contents, scorecard.muted ? 1 : 0, 1);
  return scorecard_envelope.seal(contents);
}

Result<Scorecard> read_scorecard(std::span<const std::byte> bytes) {
  const auto opened = scorecard_envelope.open(bytes);
  if (!opened) return opened.error();
  ByteReader contents(opened.value().parts[0]);
  const auto best = static_cast<std::int64_t>(contents.take(8));
  const std::uint64_t muted = contents.take(1);
  if (!contents.ok() || !contents.finished() || muted > 1) {
    return scorecard_envelope.refuse("is damaged: its fields make no sense");
  }
  return Scorecard{.best = best, .muted = muted == 1};
}

}  // namespace cairn::kit
