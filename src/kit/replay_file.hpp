// The outside of a replay's file, by which the command knows one before it has read it all.
#pragma once

#include "cairn/detail/envelope.hpp"

namespace cairn::kit {

inline constexpr cairn::detail::Envelope replay_envelope{
    .noun = "replay",
    .magic = "CAIRNREP",
    .format_version = 1,
    .layout = cairn::detail::Envelope::Layout::one_part};

}  // namespace cairn::kit
