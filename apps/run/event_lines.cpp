#include "run/event_lines.hpp"

#include <span>
#include <string_view>

#include "io/json.hpp"

namespace cairn::app {
namespace {

class EventWriter {
 public:
  EventWriter(Output& out, const scene::Playback& playback) : out_(out), playback_(playback) {}

  template <class Event>
  void write_all(std::string_view type, std::span<const Event> events) {
    for (const Event& event : events) {
      fmt::format_to(out_.appender(), R"({{"step": {}, "event": "{}")",
                     playback_.world().step_count(), type);
      write(event);
      out_.write("}\n");
      out_.drain();
    }
  }

 private:
  void write_name(std::string_view lead, scene::Handle handle) {
    write_member(out_, lead, playback_.name_of(handle));
  }

  void write(CircleId circle) { write_name(R"(, "circle": )", circle); }

  void write(const Touch& touch) {
    write(touch.circle);
    write_party(out_, playback_, touch.other);
  }

  void write(const Impact& impact) {
    write(Touch{impact.circle, impact.other});
    write_member(out_, R"(, "speed": )", impact.speed);
    write_member(out_, R"(, "point": )", impact.point);
  }

  void write(const Merge& merge) {
    write(Touch{merge.first.id, merge.second.id});
    write_member(out_, R"(, "kind": )", merge.first.kind);
  }

  void write(const Visit& visit) {
    write(visit.circle);
    write_name(R"(, "sensor": )", visit.sensor);
  }

  Output& out_;
  const scene::Playback& playback_;
};

}  // namespace

void write_events(Output& out, const scene::Playback& playback) {
  const Events events = playback.world().events();
  EventWriter writer(out, playback);
  writer.write_all("impact", events.impacts);
  writer.write_all("began", events.began);
  writer.write_all("ended", events.ended);
  writer.write_all("entered", events.entered);
  writer.write_all("left", events.left);
  writer.write_all("merge", events.merges);
  writer.write_all("lost", events.lost);
}

}  // namespace cairn::app
