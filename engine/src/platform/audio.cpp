#include <septet/engine/platform/audio.hpp>

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/base/error.hpp>
#include <septet/engine/data/visitor.hpp>

#include <fmt/format.h>

#include <cmath>

namespace septet {

void check_pitch(float pitch, std::string_view owner) {
    if (pitch >= 0 && std::isfinite(pitch)) return;
    throw Error(fmt::format("{}{}a sound's pitch cannot be {}; 1 is as it was recorded, and 2 an octave up", owner,
                            owner.empty() ? "" : ": ", pitch));
}

void SoundRequest::check() const {
    check_pitch(pitch, sound.path());
}

void MusicRequest::check() const {
    check_pitch(pitch, sound.path());
    if (!sound || (loop_start_seconds == 0 && loop_end_seconds == 0)) return;
    const bool ordered = loop_end_seconds == 0 || loop_end_seconds > loop_start_seconds;
    if (ordered && loop_start_seconds >= 0 && loop_start_seconds < sound->seconds()) return;
    throw Error(fmt::format("{}: music of {:g} seconds cannot loop from {:g} to {:g}", sound.path(), sound->seconds(),
                            loop_start_seconds, loop_end_seconds == 0 ? sound->seconds() : loop_end_seconds));
}

void Bus::check(std::string_view name) const {
    const auto need = [name](std::string_view field, float number) {
        if (number >= 0 && std::isfinite(number)) return;
        throw Error(fmt::format("the bus \"{}\": its {} cannot be {}", name, field, number));
    };
    need("volume", volume);
    need("low_pass", low_pass);
    need("ducked_volume", ducked_volume);
    need("duck_seconds", duck_seconds);
}

void SoundRequest::visit(IVisitor& v) {
    v.field("sound", sound);
    v.field("volume", volume, {.min = 0, .max = 1});
    v.field("pan", pan, {.min = -1, .max = 1});
    v.field("loop", loop);
    v.field("pitch", pitch, {.min = 0, .max = 16});
    v.field("bus", bus);
}

void MusicRequest::visit(IVisitor& v) {
    v.field("sound", sound);
    v.field("volume", volume, {.min = 0, .max = 1});
    v.field("fade_seconds", fade_seconds, {.min = 0});
    v.field("loop", loop);
    v.field("start_seconds", start_seconds, {.min = 0});
    v.field("loop_start_seconds", loop_start_seconds, {.min = 0});
    v.field("loop_end_seconds", loop_end_seconds, {.min = 0});
    v.field("pitch", pitch, {.min = 0, .max = 16});
}

void Bus::visit(IVisitor& v) {
    v.field("volume", volume, {.min = 0, .max = 1});
    v.field("low_pass", low_pass, {.min = 0});
    v.field("ducked_by", ducked_by);
    v.field("ducked_volume", ducked_volume, {.min = 0, .max = 1});
    v.field("duck_seconds", duck_seconds, {.min = 0});
}

void Volumes::visit(IVisitor& v) {
    v.field("master", master, {.min = 0, .max = 1});
    v.field("sounds", sounds, {.min = 0, .max = 1});
    v.field("music", music, {.min = 0, .max = 1});
}

} // namespace septet
