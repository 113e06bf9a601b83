// Islands: their bodies' motion, and the contacts among them.
//
// An island is a group of bodies that can reach one another: their fat discs overlap, or a joint
// holds them. All of its contents and their order follow from its own bodies alone, which is why
// nothing outside it can change its bits.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "bodies.hpp"
#include "contacts.hpp"
#include "lists.hpp"
#include "pace.hpp"
#include "patience.hpp"
#include "row_grid.hpp"
#include "scenery.hpp"
#include "shaped.hpp"
#include "tuning.hpp"

namespace cairn {

/// What sets a body apart from the plain run, so that stages can pass over the others unread.
struct Marks {
  /// Not a byte, since storing one of those makes the compiler forget every pointer that it holds.
  using Bits = std::uint16_t;

  static constexpr Bits influenced = 1;  ///< As its `Traits` say.
  static constexpr Bits filtered = 2;    ///< Its filter is not the default.
  static constexpr Bits reporting = 4;   ///< It has `report_contacts`.
  /// By hand since its contacts were found, or consumed.
  static constexpr Bits placed = 8;
  /// A sleeper is within its reach: it is swept as a stray is.
  static constexpr Bits watchful = 16;
  static constexpr Bits entering = 32;  ///< Its `Entry` may be other than `as_before`.
  /// It is known to be passing through no one-way obstacle.
  static constexpr Bits outside = 64;
  static constexpr Bits shaped = 128;  ///< It is no circle.

  Bits bits = 0;

  [[nodiscard]] bool has(Bits some) const { return (bits & some) != 0; }
  void add(Bits some) { bits |= some; }
  void drop(Bits some) { bits &= static_cast<Bits>(~some); }
};

/// A body, as its island sees it.
struct Member {
  std::uint32_t row = no_index;  ///< None once the body has gone, which expires the set.
  std::uint32_t island = 0;
  std::uint32_t birth = 0;  ///< The low bits of its record's.
  Range pairs{};            ///< Its contacts with later members.
  Range slots{};            ///< Walls first, and then either pegs or tracking slots.
  Marks marks{};
};

/// The pieces of an obstacle that a member may touch.
struct Patch {
  Surface surface{};
  Range run{};
};

/// A contact between a member and the scenery. Its other body is a stand-in, which nothing can
/// move. With that, the one kernel for pairs of circles serves the scenery too.
///
/// A peg stands in for itself. For any other surface the stand-in is the circle's twin, mirrored in
/// the tangent. A tracking slot goes in each substep to the face or corner that is most like the
/// one which it held, so a load passes from tile to tile and from segment to segment as if they
/// were one.
struct SurfaceSlot {
  enum class Kind : std::uint8_t { wall, peg, tracking };

  Kind kind = Kind::tracking;
  Surface surface{};  ///< None while a tracking slot holds nothing.
  Range patches{};    ///< All that the member's tracking slots choose from.
  Vec2 normal{};      ///< Out of the surface. None for a peg.
  /// Of the centre: from a wall at its anchor, and otherwise when last tracked.
  float distance = 0;
};

inline constexpr std::uint32_t most_tracking_slots = 6;

/// What an island's bodies came to when its contacts were found.
struct Census {
  float mass = 0;
  float smallest_radius = 0;
  float top_speed = 0;    ///< Of a centre or a rim.
  float stirring = 0;     ///< The speed of the fastest obstacle within reach.
  float rate = 0;         ///< The substeps a second that travel and turning obstacles need.
  float useful_rate = 0;  ///< The most that its load is given while it is stirred.
  bool flies = false;     ///< Whether it is one body that is near nothing.
  bool has_joints = false;
};

struct Island {
  Range members{};
  std::uint32_t contact_count = 0;
  Census census{};
  Pace pace{};
  Patience patience{};
  float need = 0;          ///< The substeps that its load asked for in the latest step.
  bool notable = false;    ///< Whether a contact has a load, slack or a memory of an impact.
  bool has_slack = false;  ///< Whether one needs easing.
  bool capped = false;     ///< Whether the cap on pairs in a heap left some out.
};

/// Islands of fewer bodies than this are small.
inline constexpr std::uint32_t large_island = 32;

/// Smaller bands waste lanes at the ends of their colours; larger ones leave threads idle.
inline constexpr std::uint32_t least_band = 768;

enum class SetState : std::uint8_t {
  unused,
  awake,    ///< One large island, whose contacts will serve in the next step.
  expired,  ///< One island that is awake, and whose contacts are to be found anew.
  loose,    ///< Small islands of one pace, or newcomers. Their contacts are found in every step.
  asleep,   ///< One island.
};

/// Islands that are stored together, and that take their substeps together.
///
/// A large island keeps its contacts from step to step for as long as its members stay within their
/// margins. Finding those of small ones anew costs less than keeping track of them would.
struct IslandSet {
  SetState state = SetState::unused;
  std::vector<Island> islands;
  std::vector<Member> members;

  /// The members. Once it is laid out there follow inert padding, an inert body for each band's
  /// unused lanes, and the stand-ins.
  SolverBodies bodies;

  /// Until it is laid out, this has only its edges, whose lanes are the numbers of `states`.
  Contacts contacts;
  std::vector<ContactState> states;
  std::vector<SurfaceSlot> slots;
  std::vector<Patch> patches;
  Shaped shaped;
  std::vector<std::uint32_t> band_ends;  ///< Cut the members into tasks for threads.

  std::vector<std::uint64_t> touch_digests;  ///< Of what each member was near at the latest report.
  std::uint32_t leaving = 0;                 ///< How many are on course to stray in the next step.

  // These follow from the rest.
  Marks marks{};                          ///< All that any member has had.
  std::vector<std::uint32_t> first_as_b;  ///< Lists of the pairs in which each member is `b`.
  std::vector<std::uint32_t> next_as_b;
  RowGrid grid;  ///< Unless it is loose.

  [[nodiscard]] bool is_laid_out() const { return contacts.band_count != 0; }

  [[nodiscard]] std::uint32_t first_stand_in() const {
    return whole_bundles(size32(members)) + size32(band_ends);
  }

  [[nodiscard]] bool is_shaped(std::uint32_t member) const {
    return members[member].marks.has(Marks::shaped);
  }

  /// The unit of a member's tolerances.
  [[nodiscard]] float size_of(std::uint32_t member) const {
    return is_shaped(member) ? shaped.postures[member].solid->size : bodies.form[member].radius;
  }

  /// Whether a member has moved or turned so far that unlisted things may be within reach.
  [[nodiscard]] bool is_astray(std::uint32_t member) const {
    const Shift& shift = bodies.shift[member];
    return shift.is_astray() ||
           (is_shaped(member) && std::abs(shift.rim_turn) > shaped.postures[member].turn_margin);
  }

  /// How far a member's outline can go before it is astray, and a little for touching.
  [[nodiscard]] float leeway_of(std::uint32_t member) const {
    const float own = bodies.shift[member].margin + tuning::touching_gap * size_of(member);
    if (!is_shaped(member)) return own;
    const Posture& posture = shaped.postures[member];
    return own + posture.solid->arm * std::min(posture.turn_margin / posture.solid->reach, 2.0F);
  }

  /// Of a shaped member, when its `Shift::rim_turn` is this.
  [[nodiscard]] Precise2 heading(std::uint32_t member, double rim_turn) const {
    return turned(shaped.postures[member].heading, rim_turn / bodies.form[member].radius);
  }

  /// Whether two members, of this set and of another, are in the order of a `ShapeContact`.
  [[nodiscard]] bool precedes(std::uint32_t member, const IslandSet& set,
                              std::uint32_t other) const {
    return std::pair(bodies.form[member].radius, members[member].birth) <
           std::pair(set.bodies.form[other].radius, set.members[other].birth);
  }

  [[nodiscard]] const Island& island_of(std::uint32_t member) const {
    return islands[members[member].island];
  }

  [[nodiscard]] FatDisc disc_of(std::uint32_t member) const {
    const Form& form = bodies.form[member];
    return {form.anchor, reach_of(form.radius, bodies.shift[member].margin), members[member].birth};
  }

  [[nodiscard]] static float reach_of(float radius, float margin) {
    return radius * (1 + tuning::touching_gap) + margin;
  }

  [[nodiscard]] ContactState state_at(std::uint32_t lane) const {
    return is_laid_out() ? contacts.state(lane) : states[lane];
  }

  /// The lane of the pair that two members make, in either order, or `no_index`.
  [[nodiscard]] std::uint32_t find_pair(std::uint32_t one, std::uint32_t other) const {
    const std::uint32_t a = std::min(one, other);
    const std::uint32_t b = one ^ other ^ a;
    const std::span own = pairs_of(a);
    const auto found = std::ranges::find(own, b, &Edge::b);
    return found == own.end() ? no_index : found->lane;
  }

  [[nodiscard]] std::span<const Edge> pairs_of(std::uint32_t member) const {
    return part_of(contacts.pairs, members[member].pairs);
  }

  /// Visits the pairs in which a member is either end. The set must be laid out.
  template <class Visit>
  void for_each_pair_of(std::uint32_t member, Visit visit) const {
    for (const Edge& edge : pairs_of(member)) visit(edge);
    for (auto at = first_as_b[member]; at != no_index; at = next_as_b[at]) {
      visit(contacts.pairs[at]);
    }
  }

  [[nodiscard]] std::span<const SurfaceSlot> slots_of(std::uint32_t member) const {
    return part_of(slots, members[member].slots);
  }

  [[nodiscard]] std::span<const Patch> patches_of(std::uint32_t member) const {
    const Range own = members[member].slots;
    return part_of(patches, own.empty() ? Range{} : slots[own.end - 1].patches);
  }

  void mark(std::uint32_t member, Marks::Bits some) {
    members[member].marks.add(some);
    marks.add(some);
  }

  /// Makes room for as many contacts as a dense pile of so many members has.
  void reserve(std::size_t count);
  [[nodiscard]] std::size_t capacity() const { return members.capacity(); }

  /// Keeps the memory, and leaves `members`, `bodies` and the pairs to be overwritten.
  void clear();
};

}  // namespace cairn
