#include <septet/feedback/music.hpp>

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/maps/areas.hpp>
#include <septet/maps/load.hpp>

#include <fmt/format.h>

namespace septet::feedback {
namespace {

constexpr float music_fade_seconds = 0.5F;

/// Event.
struct ResumeMusic {};

/// A room's empty property is silence, also in a map that has music.
std::string_view sound_file(Scene& scene, std::string_view property) {
    const auto* room = scene.find<maps::Room>(scene.singleton<maps::CurrentRoom>().room);
    const Value* file = room != nullptr ? room->properties.find_property(property) : nullptr;
    if (file == nullptr) file = scene.singleton<maps::LoadedMap>().properties.find_property(property);
    return file != nullptr && file->is_string() ? std::string_view(file->as_string()) : std::string_view();
}

Asset<Sound> load_or_silence(const Scene& scene, std::string_view property, const Value& file) {
    try {
        return file.is_null() || file.as_string().empty() ? Asset<Sound>{}
                                                          : scene.assets().load<Sound>(file.as_string());
    } catch (const Error& error) {
        scene.warn_once(fmt::format("{}: {}: {}", scene.singleton<maps::LoadedMap>().name, property, error.what()));
        return {};
    }
}

} // namespace

void check_map_music(const Scene& scene) {
    const auto& map = scene.singleton<maps::LoadedMap>();
    const std::vector<std::string> properties{"music", "ambience"};
    for (const std::string& doubt : misspelt_properties(map.properties, properties))
        scene.warn_once(fmt::format("{}: {}", map.name, doubt));
    for (const std::string& property : properties) {
        if (const Value* file = map.properties.find_property(property)) load_or_silence(scene, property, *file);
    }
}

void resume_music(Scene& scene) {
    scene.emit(ResumeMusic{});
}

void MusicSystem::init(Scene& scene) {
    scene.on<ResumeMusic>([this](const ResumeMusic&) { resuming_ = true; });
    scene.on<maps::MapLoaded>([this, &scene](const maps::MapLoaded&) {
        reloaded_ = true;
        check_map_music(scene);
    });
}

void MusicSystem::shutdown(Scene& scene) {
    scene.audio().stop(ambience_playing_);
}

void MusicSystem::animate(Scene& scene) {
    const std::string& map = scene.singleton<maps::LoadedMap>().name;
    if (map != map_ && !reloaded_) return; // its rooms are not known until the step after it is loaded
    map_ = map;
    const bool reloaded = std::exchange(reloaded_, false);
    const bool resuming = std::exchange(resuming_, false);
    if (const std::string_view music = sound_file(scene, "music"); music != music_ || reloaded || resuming) {
        const bool had_none = music_.empty();
        music_ = music;
        if (!had_none || !music_.empty() || resuming) {
            scene.audio().play_music(
                {.sound = load_or_silence(scene, "music", music_), .fade_seconds = music_fade_seconds});
        }
    }
    if (const std::string_view ambience = sound_file(scene, "ambience"); ambience != ambience_) {
        ambience_ = ambience;
        scene.audio().stop(std::exchange(ambience_playing_, SoundId::none));
        const Asset<Sound> sound = load_or_silence(scene, "ambience", ambience_);
        if (sound) ambience_playing_ = scene.audio().play({.sound = sound, .loop = true});
    }
}

} // namespace septet::feedback
