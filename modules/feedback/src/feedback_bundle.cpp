#include <septet/feedback.hpp>

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/assets/reload.hpp>
#include <septet/engine/data/json.hpp>
#include <septet/engine/scripting/commands.hpp>

#include "placeholders/placeholders.hpp"

namespace septet::feedback {
namespace {

constexpr std::string_view cues_file = "cues.json";

Cue sparks(std::uint32_t color, int count, float speed, float seconds, float shake = 0) {
    return {.count = count,
            .particles = {.color = Color::rgb(color), .end_scale = 0.3F, .seconds = seconds, .speed = speed, .drag = 4},
            .shake = shake};
}

Cue flashing(Cue cue) {
    cue.flash = colors::white;
    return cue;
}

void define_built_in_cues(Cues& cues) {
    const auto define = [&](std::string_view name, Cue cue) { cues.define(name, std::move(cue), DefinedBy::module); };
    define("hit", flashing(sparks(0xfff4d6, 6, 90, 0.25F, 1)));
    define("hurt", flashing(sparks(0xe8455a, 8, 80, 0.35F, 3)));
    define("death", flashing(sparks(0xe8455a, 20, 90, 0.7F, 4)));
    define("block", sparks(0xc9d6e8, 4, 70, 0.2F));
    define("defeat", sparks(0xe9e4f5, 14, 80, 0.45F));
    define("pickup", sparks(0xffcf5c, 5, 45, 0.3F));
    define("item", sparks(0xffcf5c, 12, 60, 0.6F));
    define("heal", sparks(0xff9aa8, 6, 40, 0.5F));
    define("door", {.shake = 1.5F});
    define("solved", {.placed = false});
    define("break", sparks(0xc8a078, 10, 80, 0.35F));
    define("splash", sparks(0xbfe6ff, 10, 55, 0.4F));
    define("explosion", sparks(0xffa040, 40, 150, 0.5F, 5));
    define("latch", sparks(0xfff4d6, 4, 60, 0.2F));
    define("checkpoint", sparks(0xffcf5c, 16, 50, 0.8F));
    define("appear", sparks(0xe9e4f5, 14, 60, 0.5F));
}

void load_cues(Scene& scene) {
    const ReloadOnChange live(scene, cues_file, load_cues);
    if (!scene.assets().files().exists(cues_file)) return;
    const Value file = parse_json(scene.assets().files().read(cues_file), cues_file);
    scene.singleton<Cues>().lay_over(file, cues_file, &scene.assets());
}

} // namespace

void FeedbackBundle::register_components(Scene& scene) {
    scene.register_component<Cues>("Cues", Storage::transient);
    scene.register_component<CueOverrides>("CueOverrides");
    auto& commands = scene.singleton<Commands>();
    commands.add_event<PlayCue>("play-cue", "name", "position", "entity");
    /// (cue NAME [AT]): Plays a cue at the point AT, or else at the entity that the script runs for.
    commands.add("cue", [](Scene& caller, Self self, const std::string& name, std::optional<glm::vec3> at) {
        const Entity* entity = caller.find(self.id);
        caller.emit(PlayCue{name, at.value_or(entity != nullptr ? entity->position : glm::vec3(0)), self.id});
    });
    /// (show-picture ENTITY NAME): Makes the entity show the game's picture of that name, or else the placeholder, and
    /// gives the entity.
    commands.add("show-picture", [](Entity& entity, std::string_view name) {
        show_picture(entity, require_picture(entity.scene(), name));
        return entity.id();
    });
    add_placeholder_makers(scene.assets());
}

void FeedbackBundle::add_systems(Scene& scene) {
    scene.add_bundle<props::ItemsBundle>();
    scene.add_bundle<SoundBundle>();
    scene.add_system<FeedbackSystem>();
    scene.add_system<CueSystem>();
    scene.add_system<MusicSystem>();
    scene.add_system<MarkSystem>();
}

void FeedbackBundle::add_prefabs(Scene& scene) {
    define_built_in_cues(scene.singleton<Cues>());
    load_cues(scene);
}

} // namespace septet::feedback
