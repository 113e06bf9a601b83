// A replay as a file. docs/replays.md has the layout.

#include "replay_file.hpp"

#include <array>
#include <bit>
#include <string>

#include "bytes.hpp"
#include "cairn/kit/replay.hpp"
#include "checks.hpp"

namespace cairn::kit {
namespace {

/// Controls as their fields' bytes, in order. A change stores only those that differ.
using Packed = std::array<std::byte, 28>;
static_assert(sizeof(Controls) == sizeof(Packed) && std::endian::native == std::endian::little);

void put_change(Bytes& bytes, const ControlChange& before, const ControlChange& change) {
  const auto old = std::bit_cast<Packed>(before.controls);
  const auto packed = std::bit_cast<Packed>(change.controls);
  std::uint32_t differing = 0;
  for (std::size_t i = 0; i < packed.size(); ++i) differing |= packed[i] != old[i] ? 1U << i : 0;

  put_varint(bytes, change.step - before.step);
  put_varint(bytes, differing);
  for (std::size_t i = 0; i < packed.size(); ++i) {
    if (packed[i] != old[i]) bytes.push_back(packed[i]);
  }
}

ControlChange take_change(ByteReader& bytes, const ControlChange& before) {
  const std::uint32_t step = before.step + bytes.take_varint();
  const std::uint32_t differing = bytes.take_varint();
  auto packed = std::bit_cast<Packed>(before.controls);
  for (std::size_t i = 0; i < packed.size(); ++i) {
    if (((differing >> i) & 1U) != 0) packed[i] = static_cast<std::byte>(bytes.take(1));
  }
  return {.step = step, .controls = std::bit_cast<Controls>(packed)};
}

Replay take_heading(ByteReader& bytes) {
  Replay replay;
  replay.game.resize(static_cast<std::size_t>(bytes.take(1)));
  for (char& letter : replay.game) letter = static_cast<char>(bytes.take(1));
  replay.game_rules = static_cast<std::uint32_t>(bytes.take(4));
  replay.engine_rules = static_cast<std::uint32_t>(bytes.take(4));
  replay.seed = bytes.take(8);
  replay.outcome.standing = static_cast<Standing>(bytes.take(1));
  replay.outcome.score = static_cast<std::int64_t>(bytes.take(8));
  replay.outcome.steps = static_cast<std::uint32_t>(bytes.take(4));
  replay.outcome.hash = bytes.take(8);
  return replay;
}

}  // namespace

Result<std::vector<std::byte>> write_replay(const Replay& replay) {
  if (const Status status = check_replay(replay); !status) return status.error();
  Bytes bytes;
  put(bytes, replay.game.size(), 1);
  for (const char letter : replay.game) bytes.push_back(static_cast<std::byte>(letter));
  put(bytes, replay.game_rules, 4);
  put(bytes, replay.engine_rules, 4);
  put(bytes, replay.seed, 8);
  put(bytes, static_cast<std::uint64_t>(replay.outcome.standing), 1);
  put(bytes, static_cast<std::uint64_t>(replay.outcome.score), 8);
  put(bytes, replay.outcome.steps, 4);
  put(bytes, replay.outcome.hash, 8);

  ControlChange before;
  for (const ControlChange& change : replay.changes) {
    put_change(bytes, before, change);
    before = change;
  }
  return replay_envelope.seal(bytes);
}

Result<Replay> read_replay(std::span<const std::byte> bytes) {
  if (bytes.size() > max_replay_bytes) {
    return replay_envelope.refuse(
        "is too long: no replay is over " + std::to_string(max_replay_bytes >> 20U) + " MiB",
        ErrorCode::out_of_range);
  }
  const auto opened = replay_envelope.open(bytes);
  if (!opened) return opened.error();
  ByteReader contents(opened.value().parts[0]);

  Replay replay = take_heading(contents);
  ControlChange change;
  // One change too many is enough for the check to refuse, and bounds the memory.
  while (contents.ok() && !contents.finished() && replay.changes.size() <= max_replay_steps) {
    change = take_change(contents, change);
    replay.changes.push_back(change);
  }
  if (!contents.ok()) {
    return replay_envelope.refuse("makes no sense: one of its fields is not whole");
  }
  if (const Status status = check_replay(replay); !status) return status.error();
  return replay;
}

}  // namespace cairn::kit
