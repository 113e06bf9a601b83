// Easing overlap apart. Only positions change, so it can throw nothing.
#if defined(CAIRN_EASE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CAIRN_EASE_INL
#undef CAIRN_EASE_INL
#else
#define CAIRN_EASE_INL
#endif

#include "slice-inl.hpp"
#include "tuning.hpp"

HWY_BEFORE_NAMESPACE();
namespace cairn::HWY_NAMESPACE {

// While easing runs, `rest` is the distance that a contact aims for, and `gap` is the depth that
// its load had made, which it keeps. A contact that is switched off stays so throughout.

inline void begin_easing(const Bodies& bodies, Contacts& contacts, const Group& group,
                         float radii) {
  for_each_slice(contacts, group, [&](const Slice& slice) HWY_ATTR {
    const Floats distance = line_between(slice, bodies.shift.data()).distance;
    const Floats rest = slice[&Batch::rest];
    const Floats depth = max(rest - distance, zeros());
    const Floats aim = min(slice[&BatchNotes::touch] - depth,
                           distance + slice[&BatchNotes::radius] * splat(radii));
    slice.set(&BatchNotes::gap, depth);
    slice.set(&Batch::rest, select(rest < zeros(), rest, max(aim, zeros())));
  });
}

inline void ease(Bodies& bodies, Contacts& contacts, const Group& group) {
  Shift* const shifts = bodies.shift.data();
  for_each_slice(contacts, group, [&](const Slice& slice) HWY_ATTR {
    Movement a(gather(shifts, slice.a()));
    Movement b(gather(shifts, slice.b()));
    const auto [normal, distance] = line_between(slice, a.linear, b.linear);
    const Vec2s push = normal * max(slice[&Batch::rest] - distance, zeros());
    a.linear = a.linear - push * slice[&Batch::share_a];
    b.linear = b.linear + push * slice[&Batch::share_b];
    scatter(a.quads(), shifts, slice.a());
    scatter(b.quads(), shifts, slice.b());
  });
}

inline void end_easing(const Bodies& bodies, Contacts& contacts, const Group& group) {
  for_each_slice(contacts, group, [&](const Slice& slice) HWY_ATTR {
    const Floats distance = line_between(slice, bodies.shift.data()).distance;
    const Floats touch = slice[&BatchNotes::touch];
    const Floats aim = slice[&Batch::rest];
    slice.set(&Batch::rest,
              select(aim < zeros(), aim, min(touch, distance + slice[&BatchNotes::gap])));
    slice.set(&BatchNotes::gap, distance - touch);
  });
}

}  // namespace cairn::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
