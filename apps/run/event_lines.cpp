#include "run/event_lines.hpp"

#include <span>
#include <string_view>
#include <variant>

#include "io/wording.hpp"

namespace cairn::app {
namespace {

class EventWriter {
 public:
  EventWriter(Output& out, const scene::Playback& playback) : json_(out), playback_(playback) {}

  template <class Event>
  void write_all(std::string_view type, std::span<const Event> events) {
    for (const Event& event : events) {
      json_.line([&] {
        json_.member("step", playback_.world().step_count());
        json_.member("event", type);
        write(event);
      });
    }
  }

 private:
  void write(CircleId circle) { json_.member("circle", playback_.name_of(circle)); }

  void write(const Touch& touch) {
    write(touch.circle);
    write_party(json_, playback_, touch.other);
  }

  void write(const Impact& impact) {
    write(Touch{impact.circle, impact.other});
    json_.member("speed", impact.speed);
    json_.member("point", impact.point);
  }

  void write(const Merge& merge) {
    write(Touch{merge.first.id, merge.second.id});
    json_.member("kind", merge.first.kind);
  }

  void write(const Visit& visit) {
    write(visit.circle);
    json_.member("sensor", playback_.name_of(visit.sensor));
  }

  void write(const Joint& joint) {
    json_.member("joint", playback_.name_of(joint.id));
    write(joint.a);
    if (joint.b) json_.member("other", playback_.name_of(*joint.b));
    json_.member("point", joint.point);
    json_.member("force", joint.force);
    json_.member("torque", joint.torque);
  }

  JsonWriter json_;
  const scene::Playback& playback_;
};

}  // namespace

void write_party(JsonWriter& json, const scene::Playback& playback, const Party& party) {
  if (const auto* circle = std::get_if<CircleId>(&party)) {
    json.member("other", playback.name_of(*circle));
  } else if (const auto* obstacle = std::get_if<ObstacleId>(&party)) {
    json.member("obstacle", playback.name_of(*obstacle));
  } else {
    json.member("wall", name_of(std::get<Side>(party)));
  }
}

void write_events(Output& out, const scene::Playback& playback) {
  const Events events = playback.world().events();
  EventWriter writer(out, playback);
  writer.write_all("impact", events.impacts);
  writer.write_all("began", events.began);
  writer.write_all("ended", events.ended);
  writer.write_all("entered", events.entered);
  writer.write_all("left", events.left);
  writer.write_all("merge", events.merges);
  writer.write_all("broke", events.broke);
  writer.write_all("lost", events.lost);
}

}  // namespace cairn::app
