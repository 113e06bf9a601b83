// Compiles the kernels once for each instruction set.
#include "kernels.hpp"

#include <bit>

#include "dispatch.hpp"
#include "tuning.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels.cpp"
#include <hwy/foreach_target.h>  // IWYU pragma: keep

#include "advance-inl.hpp"
#include "manifold_review-inl.hpp"
#include "manifold_solve-inl.hpp"
#include "prepare-inl.hpp"
#include "review-inl.hpp"
#include "slack-inl.hpp"
#include "solve-inl.hpp"

namespace cairn::HWY_NAMESPACE {

constexpr Kernels kernels{.remember = remember,
                          .prepare = prepare,
                          .warm_start = warm_start,
                          .launch = launch,
                          .solve = solve,
                          .advance = advance,
                          .review = review,
                          .begin_easing = begin_easing,
                          .ease = ease,
                          .end_easing = end_easing,
                          .inspect = inspect,
                          .manifolds = {.pack = pack,
                                        .unpack = unpack,
                                        .survey = survey,
                                        .warm_start = warm_start_manifolds,
                                        .solve = solve_manifolds,
                                        .review = review_manifolds,
                                        .begin_easing = begin_easing_manifolds,
                                        .ease = ease_manifolds,
                                        .end_easing = end_easing_manifolds}};

}  // namespace cairn::HWY_NAMESPACE

namespace cairn {
namespace {

const Kernels* kernels_of(Target<HWY_TARGET> /*target*/) { return &HWY_NAMESPACE::kernels; }

}  // namespace

#if HWY_ONCE
const Kernels& kernels_for(InstructionSet set) {
  return *dispatch(set, [](auto target) { return kernels_of(target); });
}
#endif

}  // namespace cairn
