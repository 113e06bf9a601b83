// Vector arithmetic that reads like scalar arithmetic and gives the same bits at every width.
// Highway includes this once for each instruction set, so the guard is a toggle.
#if defined(CAIRN_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CAIRN_LANES_INL
#undef CAIRN_LANES_INL
#else
#define CAIRN_LANES_INL
#endif

#include <hwy/highway.h>

#include <array>
#include <cstddef>
#include <cstdint>

#include "cairn/math.hpp"

HWY_BEFORE_NAMESPACE();
namespace cairn::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::CappedTag<float, 16>;
using IndexTag = hn::RebindToUnsigned<FloatTag>;
using Floats = hn::Vec<FloatTag>;
using Mask = hn::Mask<FloatTag>;

static_assert(hn::MaxLanes(FloatTag{}) >= 4, "A vector must hold a whole record");

inline constexpr FloatTag float_tag;
inline constexpr IndexTag index_tag;
inline constexpr std::uint32_t lane_count = hn::MaxLanes(float_tag);

HWY_INLINE Floats splat(float value) { return hn::Set(float_tag, value); }
HWY_INLINE Floats zeros() { return hn::Zero(float_tag); }
HWY_INLINE Floats load(const float* from) { return hn::LoadU(float_tag, from); }
HWY_INLINE void store(Floats values, float* to) { hn::StoreU(values, float_tag, to); }
HWY_INLINE Floats twice(Floats values) { return values + values; }
HWY_INLINE Floats select(Mask mask, Floats yes, Floats no) { return hn::IfThenElse(mask, yes, no); }
HWY_INLINE Floats only_where(Mask mask, Floats yes) { return hn::IfThenElseZero(mask, yes); }
HWY_INLINE bool any(Mask mask) { return !hn::AllFalse(float_tag, mask); }

/// Highway's `!=` is true of a NaN on some targets and false on others.
HWY_INLINE Mask differ(Floats a, Floats b) { return hn::Not(a == b); }

/// Lane i of the mask as bit i.
template <class Tag = FloatTag>
HWY_INLINE std::uint32_t bits_of(hn::Mask<Tag> mask, Tag tag = {}) {
  std::uint8_t bytes[8] = {};  // NOLINT(*-avoid-c-arrays): the size that Highway asks for
  hn::StoreMaskBits(tag, mask, bytes);
  return bytes[0] | std::uint32_t{bytes[1]} << 8U;
}

// The x86 instructions and WebAssembly's "pseudo" ones are defined as exactly the comparisons of
// the last case. Others order signed zeros.
#if HWY_ARCH_X86 && HWY_TARGET <= (1 << HWY_HIGHEST_TARGET_BIT_X86)
HWY_INLINE Floats min(Floats a, Floats b) { return hn::Min(a, b); }
HWY_INLINE Floats max(Floats a, Floats b) { return hn::Max(a, b); }
#elif HWY_TARGET == HWY_WASM
HWY_INLINE Floats min(Floats a, Floats b) { return {wasm_f32x4_pmin(b.raw, a.raw)}; }
HWY_INLINE Floats max(Floats a, Floats b) { return {wasm_f32x4_pmax(b.raw, a.raw)}; }
#else
HWY_INLINE Floats min(Floats a, Floats b) { return select(a < b, a, b); }
HWY_INLINE Floats max(Floats a, Floats b) { return select(a > b, a, b); }
#endif

/// `value`, held between `-limit` and `limit`.
HWY_INLINE Floats within(Floats value, Floats limit) {
  return max(min(value, limit), hn::Neg(limit));
}

// A vector can also hold whole records side by side, for work that treats their fields alike.

inline constexpr std::uint32_t records_per_vector = lane_count / 4;

/// The same record over and over.
HWY_INLINE Floats repeated(float x, float y, float z, float w) {
  alignas(16) const std::array record{x, y, z, w};
  return hn::LoadDup128(float_tag, record.data());
}

/// Each record's field number `field`, in all its four lanes.
template <int field>
HWY_INLINE Floats spread(Floats records) {
  return hn::Broadcast<field>(records);
}

/// x² + y² of each record, in its first two lanes.
HWY_INLINE Floats squared_lengths(Floats records) {
  const Floats squares = records * records;
  return squares + hn::Shuffle2301(squares);
}

/// A `Vec2` in each lane.
struct Vec2s {
  Floats x;
  Floats y;
};

HWY_INLINE Vec2s splat(Vec2 v) { return {splat(v.x), splat(v.y)}; }
HWY_INLINE Vec2s operator+(Vec2s a, Vec2s b) { return {a.x + b.x, a.y + b.y}; }
HWY_INLINE Vec2s operator-(Vec2s a, Vec2s b) { return {a.x - b.x, a.y - b.y}; }
HWY_INLINE Vec2s operator-(Vec2s v) { return {hn::Neg(v.x), hn::Neg(v.y)}; }
HWY_INLINE Vec2s operator*(Vec2s v, Floats scale) { return {v.x * scale, v.y * scale}; }
HWY_INLINE Floats dot(Vec2s a, Vec2s b) { return a.x * b.x + a.y * b.y; }
HWY_INLINE Floats cross(Vec2s a, Vec2s b) { return a.x * b.y - a.y * b.x; }
HWY_INLINE Vec2s perpendicular(Vec2s v) { return {hn::Neg(v.y), v.x}; }
HWY_INLINE Vec2s rotated(Vec2s v, Vec2s turn) { return turn * v.x + perpendicular(turn) * v.y; }
HWY_INLINE Floats length(Vec2s v) { return hn::Sqrt(dot(v, v)); }
HWY_INLINE Vec2s select(Mask mask, Vec2s yes, Vec2s no) {
  return {select(mask, yes.x, no.x), select(mask, yes.y, no.y)};
}

/// A record of four floats in each lane. Whole records move with one load each and are then
/// transposed, which is several times faster than hardware gathers of their fields.
struct Quads {
  Floats x;
  Floats y;
  Floats z;
  Floats w;
};

/// Two values in each lane.
struct Pair {
  Floats first;
  Floats second;
};

HWY_INLINE Pair front_of(const Quads& quads) { return {quads.x, quads.y}; }
HWY_INLINE Pair back_of(const Quads& quads) { return {quads.z, quads.w}; }
HWY_INLINE Quads joined(Pair front, Pair back) {
  return {front.first, front.second, back.first, back.second};
}

HWY_INLINE Pair operator+(Pair a, Pair b) { return {a.first + b.first, a.second + b.second}; }
HWY_INLINE Pair operator-(Pair a, Pair b) { return {a.first - b.first, a.second - b.second}; }
HWY_INLINE Pair operator*(Pair a, Floats scale) { return {a.first * scale, a.second * scale}; }
HWY_INLINE Floats dot(Pair a, Pair b) { return a.first * b.first + a.second * b.second; }

/// The results of a function for each of the two.
template <class Function, class... Pairs>
HWY_INLINE Pair each(Function function, Pairs... pairs) {
  return {function(pairs.first...), function(pairs.second...)};
}

/// Transposes the 4 × 4 matrix in each 128-bit block.
HWY_INLINE Quads transposed(const Quads& rows) {
  const hn::Repartition<double, FloatTag> pairs;
  const auto low_01 = hn::BitCast(pairs, hn::InterleaveLower(float_tag, rows.x, rows.y));
  const auto low_23 = hn::BitCast(pairs, hn::InterleaveLower(float_tag, rows.z, rows.w));
  const auto high_01 = hn::BitCast(pairs, hn::InterleaveUpper(float_tag, rows.x, rows.y));
  const auto high_23 = hn::BitCast(pairs, hn::InterleaveUpper(float_tag, rows.z, rows.w));
  return {hn::BitCast(float_tag, hn::InterleaveLower(pairs, low_01, low_23)),
          hn::BitCast(float_tag, hn::InterleaveUpper(pairs, low_01, low_23)),
          hn::BitCast(float_tag, hn::InterleaveLower(pairs, high_01, high_23)),
          hn::BitCast(float_tag, hn::InterleaveUpper(pairs, high_01, high_23))};
}

/// The records of `lane`, `lane + 4` and so on, each in a 128-bit block.
template <class Tag, class Address>
HWY_INLINE hn::Vec<Tag> load_row(Tag tag, Address address, std::uint32_t lane) {
  constexpr std::uint32_t width = hn::MaxLanes(Tag{});
  if constexpr (width == 4) {
    return hn::LoadU(tag, address(lane));
  } else {
    const hn::Half<Tag> half;
    return hn::Combine(tag, load_row(half, address, lane + width / 2),
                       load_row(half, address, lane));
  }
}

template <class Tag, class Address>
HWY_INLINE void store_row(Tag tag, hn::Vec<Tag> row, Address address, std::uint32_t lane) {
  constexpr std::uint32_t width = hn::MaxLanes(Tag{});
  if constexpr (width == 4) {
    hn::StoreU(row, tag, address(lane));
  } else {
    const hn::Half<Tag> half;
    store_row(half, hn::LowerHalf(half, row), address, lane);
    store_row(half, hn::UpperHalf(half, row), address, lane + width / 2);
  }
}

template <class Address>
HWY_INLINE Quads load_quads(Address address) {
  return transposed({load_row(float_tag, address, 0), load_row(float_tag, address, 1),
                     load_row(float_tag, address, 2), load_row(float_tag, address, 3)});
}

template <class Address>
HWY_INLINE void store_quads(const Quads& quads, Address address) {
  const Quads rows = transposed(quads);
  store_row(float_tag, rows.x, address, 0);
  store_row(float_tag, rows.y, address, 1);
  store_row(float_tag, rows.z, address, 2);
  store_row(float_tag, rows.w, address, 3);
}

template <class Record>
  requires(sizeof(Record) == 4 * sizeof(float))
HWY_INLINE auto* fields_of(Record* record) {
  using Field = std::conditional_t<std::is_const_v<Record>, const float, float>;
  return reinterpret_cast<Field*>(record);  // NOLINT(*-reinterpret-cast)
}

/// The fields of the record that lies `address` bytes after `records`.
template <class Record>
HWY_INLINE auto* fields_at(Record* records, std::uint32_t address) {
  using Byte = std::conditional_t<std::is_const_v<Record>, const char, char>;
  // NOLINTNEXTLINE(*-reinterpret-cast)
  return fields_of(reinterpret_cast<Record*>(reinterpret_cast<Byte*>(records) + address));
}

/// Lane i from the record at `addresses[i]`.
template <class Record>
HWY_INLINE Quads gather(const Record* records, const std::uint32_t* addresses) {
  return load_quads([=](std::uint32_t lane) { return fields_at(records, addresses[lane]); });
}

/// The records at `to` less those at `from`, for the price of one transposition.
template <class Record>
HWY_INLINE Quads gather_difference(const Record* records, const std::uint32_t* from,
                                   const std::uint32_t* to) {
  const auto row = [=](std::uint32_t lane) HWY_ATTR {
    return load_row(
               float_tag, [=](std::uint32_t i) { return fields_at(records, to[i]); }, lane) -
           load_row(float_tag, [=](std::uint32_t i) { return fields_at(records, from[i]); }, lane);
  };
  return transposed({row(0), row(1), row(2), row(3)});
}

/// Lane i to the record at `addresses[i]`.
template <class Record>
HWY_INLINE void scatter(const Quads& quads, Record* records, const std::uint32_t* addresses) {
  store_quads(quads, [=](std::uint32_t lane) { return fields_at(records, addresses[lane]); });
}

/// Lane i from `records[i]`.
template <class Record>
HWY_INLINE Quads load_run(const Record* records) {
  return load_quads([=](std::uint32_t lane) { return fields_of(records + lane); });
}

/// Lane i to `records[i]`.
template <class Record>
HWY_INLINE void store_run(const Quads& quads, Record* records) {
  store_quads(quads, [=](std::uint32_t lane) { return fields_of(records + lane); });
}

}  // namespace cairn::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
