// The rest report as JSON.
#include <string_view>
#include <variant>

#include "io/wording.hpp"
#include "run/event_lines.hpp"
#include "run/rest_report.hpp"

namespace cairn::app {
namespace {

using inspect::Fault;
using inspect::Finding;

/// Writes the members of the rest object, and of the objects inside it.
class RestWriter {
 public:
  RestWriter(JsonWriter& json, const scene::Playback& playback)
      : json_(json), playback_(playback), roster_(playback) {}

  void write(const RestReport& report) {
    json_.member("at_rest", report.rest_step.has_value());
    if (const auto& step = report.rest_step) {
      json_.member("step", *step);
      json_.member("seconds", static_cast<float>(playback_.seconds_at(*step)));
    } else {
      json_.member("reason", reason_for_unrest(playback_, report));
    }
    json_.member("jammed", report.jammed || (playback_.world().at_rest() && !report.jams.empty()));
    if (const auto& overlap = report.overlap) {
      json_.object("overlap", [&] { write(*overlap); });
    } else {
      json_.member("overlap", nullptr);
    }
    if (const auto& pending = report.pending) json_.object("pending", [&] { write(*pending); });
    write_couplings("jams", report.jams);
    write_couplings("motors", report.motors);
    json_.member("unexamined", report.unexamined);
    json_.array("faults", [&] {
      for (const Finding& finding : report.findings) json_.object([&] { write(finding); });
    });
  }

 private:
  void write_couplings(std::string_view key, const auto& couplings) {
    if (couplings.empty()) return;
    json_.array(key, [&] {
      for (const Coupling coupling : couplings) {
        json_.object([&] { std::visit([this](auto id) { this->write(id); }, coupling); });
      }
    });
  }

  void write(JointId id) {
    json_.member("index", roster_.index_of(id));
    json_.member("joint", playback_.name_of(id));
  }

  void write(LinkId id) {
    json_.member("index", id.index);
    json_.member("link", playback_.name_of(id));
  }

  void write(CircleId id) {
    json_.member("index", roster_.index_of(id));
    json_.member("circle", playback_.name_of(id));
    if (!playback_.world().is_circle(id)) json_.member("is_body", true);
  }

  void write(const inspect::Overlap& overlap) {
    write(overlap.circle);
    write_party(json_, playback_, overlap.other);
    if (const auto* other = std::get_if<CircleId>(&overlap.other)) {
      json_.member("other_index", roster_.index_of(*other));
      if (!playback_.world().is_circle(*other)) json_.member("other_is_body", true);
    }
    json_.member("depth", overlap.depth);
    json_.member("share", overlap.share);
  }

  void write(const Pending& pending) {
    json_.member("step", pending.step);
    if (pending.obstacle) json_.member("obstacle", *pending.obstacle);
  }

  void write(const Finding& finding) {
    write(finding.circle);
    json_.member("fault", name(finding.fault));
    json_.member("position", finding.position);
    json_.member("speed", finding.speed);
    json_.member("spin", finding.spin);
    json_.member("in_place", finding.in_place);
    if (finding.fault == Fault::creeping || finding.fault == Fault::stuck) {
      json_.member("velocity", finding.velocity);
    }
    if (finding.period > 0) {
      json_.member("period", finding.period);
      json_.member("amplitude", finding.amplitude);
    }
    if (finding.half_life > 0) json_.member("half_life", finding.half_life);
    if (finding.driver) json_.member("obstacle", playback_.name_of(*finding.driver));
    if (finding.fault == Fault::left || finding.fault == Fault::driven) {
      json_.member("seconds", static_cast<float>(finding.time));
    }
  }

  JsonWriter& json_;
  const scene::Playback& playback_;
  Roster roster_;
};

}  // namespace

void write_rest_member(JsonWriter& json, const scene::Playback& playback,
                       const RestReport& report) {
  json.object("rest", [&] { RestWriter(json, playback).write(report); });
}

}  // namespace cairn::app
