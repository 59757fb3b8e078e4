#include <septet/engine/platform/audio.hpp>

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/data/visitor.hpp>

namespace septet {

void SoundRequest::visit(IVisitor& v) {
    v.field("sound", sound);
    v.field("volume", volume, {.min = 0, .max = 1});
    v.field("pan", pan, {.min = -1, .max = 1});
    v.field("loop", loop);
}

void MusicRequest::visit(IVisitor& v) {
    v.field("sound", sound);
    v.field("volume", volume, {.min = 0, .max = 1});
    v.field("fade_seconds", fade_seconds, {.min = 0});
    v.field("loop", loop);
    v.field("start_seconds", start_seconds, {.min = 0});
}

void Volumes::visit(IVisitor& v) {
    v.field("master", master, {.min = 0, .max = 1});
    v.field("sounds", sounds, {.min = 0, .max = 1});
    v.field("music", music, {.min = 0, .max = 1});
}

} // namespace septet
