#include "desktop/shell/speaker.hpp"

#include <cstddef>
#include <vector>

#include "desktop/sdl.hpp"

namespace cairn::desktop {
namespace {

constexpr int sample_rate = 48'000;
/// A cue's longest delay and its longest duration, in seconds.
constexpr std::size_t longest_cue = 10;
/// About 11 ms. With fewer a busy machine crackles, and with more the sound lags the picture.
constexpr Uint16 buffer_samples = 512;

/// While this lives, ALSA does not fill standard error with its search for a sound card.
class QuietAlsa {
 public:
  QuietAlsa() { set_handler(ignore); }
  QuietAlsa(const QuietAlsa&) = delete;
  QuietAlsa& operator=(const QuietAlsa&) = delete;
  QuietAlsa(QuietAlsa&&) = delete;
  QuietAlsa& operator=(QuietAlsa&&) = delete;
  ~QuietAlsa() { set_handler(nullptr); }

 private:
  using Handler = void (*)(const char*, int, const char*, int, const char*, ...);

  static void ignore(const char*, int, const char*, int, const char*, ...) {}

  void set_handler(Handler handler) const {
    if (!library_) return;
    void* const function = SDL_LoadFunction(library_.get(), "snd_lib_error_set_handler");
    if (function != nullptr) reinterpret_cast<int (*)(Handler)>(function)(handler);
  }

  Owned<void, SDL_UnloadObject> library_{SDL_LoadObject("libasound.so.2")};
};

void fill(void* mixer, Uint8* bytes, int size) {
  static_cast<Mixer*>(mixer)->take(
      {reinterpret_cast<float*>(bytes), static_cast<std::size_t>(size) / sizeof(float)});
}

}  // namespace

Speaker::Speaker() : mixer_(longest_cue * sample_rate) {
  const QuietAlsa quiet;
  if (!audio_.emplace(SDL_INIT_AUDIO).started()) return;
  SDL_AudioSpec wanted{};
  wanted.freq = sample_rate;
  wanted.format = AUDIO_F32SYS;
  wanted.channels = 1;
  wanted.samples = buffer_samples;
  wanted.callback = fill;
  wanted.userdata = &mixer_;
  device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
}

Speaker::~Speaker() {
  if (device_ != 0) SDL_CloseAudioDevice(device_);
}

void Speaker::play(const kit::Sounds& sounds) {
  if (device_ == 0) return;
  // All start under one lock, so that the notes of a tune keep their time.
  std::vector<std::vector<float>> voices;
  for (const kit::Cue& cue : sounds) voices.push_back(kit::synthesize(cue, sample_rate));
  SDL_LockAudioDevice(device_);
  for (const std::vector<float>& voice : voices) mixer_.add(voice);
  SDL_UnlockAudioDevice(device_);
}

}  // namespace cairn::desktop
