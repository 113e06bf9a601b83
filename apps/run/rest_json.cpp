// The rest report as JSON.
#include <fmt/format.h>

#include <string_view>
#include <variant>

#include "io/json.hpp"
#include "io/wording.hpp"
#include "run/rest_report.hpp"

namespace cairn::app {
namespace {

using inspect::Fault;
using inspect::Finding;

void write_json_circle(Output& out, const scene::Playback& playback, const Roster& roster,
                       CircleId id) {
  fmt::format_to(out.appender(), R"({{"index": {})", roster.index_of(id));
  write_member(out, R"(, "circle": )", playback.name_of(id));
}

void write_json_overlap(Output& out, const scene::Playback& playback, const Roster& roster,
                        const inspect::Overlap& overlap) {
  write_json_circle(out, playback, roster, overlap.circle);
  write_party(out, playback, overlap.other);
  if (const auto* other = std::get_if<CircleId>(&overlap.other)) {
    fmt::format_to(out.appender(), R"(, "other_index": {})", roster.index_of(*other));
  }
  write_member(out, R"(, "depth": )", overlap.depth);
  write_member(out, R"(, "share": )", overlap.share);
  out.write("}");
}

void write_json_finding(Output& out, const scene::Playback& playback, const Roster& roster,
                        const Finding& finding) {
  write_json_circle(out, playback, roster, finding.circle);
  write_member(out, R"(, "fault": )", name(finding.fault));
  write_member(out, R"(, "position": )", finding.position);
  write_member(out, R"(, "speed": )", finding.speed);
  write_member(out, R"(, "spin": )", finding.spin);
  write_member(out, R"(, "in_place": )", finding.in_place);
  if (finding.fault == Fault::creeping || finding.fault == Fault::stuck) {
    write_member(out, R"(, "velocity": )", finding.velocity);
  }
  if (finding.period > 0) {
    write_member(out, R"(, "period": )", finding.period);
    write_member(out, R"(, "amplitude": )", finding.amplitude);
  }
  if (finding.half_life > 0) write_member(out, R"(, "half_life": )", finding.half_life);
  if (finding.driver) write_member(out, R"(, "obstacle": )", playback.name_of(*finding.driver));
  if (finding.fault == Fault::left || finding.fault == Fault::driven) {
    write_member(out, R"(, "seconds": )", static_cast<float>(finding.time));
  }
  out.write("}");
}

}  // namespace

void write_rest_member(Output& out, const scene::Playback& playback, const RestReport& report) {
  const Roster roster(playback);
  write_member(out, R"("rest": {"at_rest": )", report.rest_step.has_value());
  if (report.rest_step) {
    fmt::format_to(out.appender(), R"(, "step": {})", *report.rest_step);
    write_member(out, R"(, "seconds": )",
                 static_cast<float>(seconds_at(playback.world(), *report.rest_step)));
  }
  out.write(R"(, "overlap": )");
  if (report.overlap) {
    write_json_overlap(out, playback, roster, *report.overlap);
  } else {
    out.write("null");
  }
  if (const auto& pending = report.pending) {
    fmt::format_to(out.appender(), R"(, "pending": {{"step": {})", pending->step);
    if (pending->obstacle) {
      write_member(out, R"(, "obstacle": )", std::string_view(*pending->obstacle));
    }
    out.write("}");
  }
  fmt::format_to(out.appender(), R"(, "unexamined": {}, "faults": [)", report.unexamined);
  std::string_view separator;
  for (const Finding& finding : report.findings) {
    out.write(separator);
    write_json_finding(out, playback, roster, finding);
    separator = ", ";
  }
  out.write("]}, ");
}

}  // namespace cairn::app
