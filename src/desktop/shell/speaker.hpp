// Making cues heard.
#pragma once

#include <SDL_audio.h>

#include <optional>

#include "cairn/kit/sound.hpp"
#include "desktop/shell/mixer.hpp"
#include "desktop/shell/subsystem.hpp"

namespace cairn::desktop {

/// The default audio device. Where there is none, this does nothing and says nothing.
class Speaker {
 public:
  Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;
  Speaker(Speaker&&) = delete;
  Speaker& operator=(Speaker&&) = delete;
  ~Speaker();

  void play(const kit::Sounds& sounds);

 private:
  std::optional<Subsystem> audio_;
  Mixer mixer_;  ///< Shared with SDL's audio thread, under the device's lock.
  SDL_AudioDeviceID device_ = 0;
};

}  // namespace cairn::desktop
