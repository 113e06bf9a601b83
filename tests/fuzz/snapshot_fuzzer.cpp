// Any bytes as a saved world: as they are, and with the sizes and checksum put right. One that is
// taken is queried, stepped, woken and saved again.
#include "fuzz/promises.hpp"
#include "support/digest.hpp"
#include "world/saving/forgery.hpp"
#include "world/saving/player.hpp"

namespace cairn::fuzz {
namespace {

/// The solver's part is made to end where the file does, so that bytes can come and go in it.
test::Bytes made_whole(test::Bytes file) {
  const std::size_t held = file.size() - test::header_size - test::checksum_size;
  const std::size_t world_size = test::word_at(file, test::world_size_offset);
  test::put_word(file, test::solver_size_offset, static_cast<std::uint32_t>(held - world_size));
  return test::resealed(std::move(file));
}

void look_around(const World& world) {
  check_numbers(world);
  check_joints(world);
  const QueryFilter everything{.sensors = true};
  require(test::Digest()(world.find(Disc{{6, 6}, 9}, everything).value(),
                         world.cast({{-1, 13}, {13, -1}, 0.5F}, everything).value())
              .is_finite(),
          "an answer is finite");
}

void play(World& world, const PairRule& rule) {
  look_around(world);
  World twin = reopened(world, rule);
  Effort effort;
  for (int step = 0; step < 2 && !effort.is_spent(); ++step) step_both(world, twin, effort);
  look_around(world);

  // A file may have a body asleep beyond a wall. New walls wake everything.
  for (World* each : {&world, &twin}) {
    if (each->circle_count() > 0) each->remove(each->ids().back()).value();
    if (each->body_count() > 1) each->remove(each->body_ids().front()).value();
    each->set_bounds(Bounds{{-1, -1}, {13, 13.5F}}).value();
  }
  step_both(world, twin, effort);
  require(is_inside_its_walls(world), "nothing is past a closed wall");
  look_around(reopened(world, rule));
}

void try_file(const test::Bytes& file) {
  World world = World::create({.profile = true}).value();
  world.add({}).value();
  PairRule rule;
  std::uint64_t before = world.hash();
  Status status = world.deserialize(file);
  if (!status && status.error().code == ErrorCode::conflict) {
    rule = test::numbered_rule(4);
    world.set_pair_rule(rule).value();
    before = world.hash();
    status = world.deserialize(file);
  }
  if (status) return play(world, rule);
  check_refusal(status.error());
  require(world.hash() == before, "a refused file changes nothing");
}

}  // namespace

void try_input(std::span<const std::uint8_t> bytes) {
  const std::span raw = std::as_bytes(bytes);
  const test::Bytes file(raw.begin(), raw.end());
  try_file(file);
  if (file.size() < test::header_size + test::checksum_size) return;
  if (const test::Bytes whole = made_whole(file); whole != file) try_file(whole);
}

}  // namespace cairn::fuzz
