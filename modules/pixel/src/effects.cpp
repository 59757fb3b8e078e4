#include <septet/pixel/effects.hpp>

#include "drawing.hpp"

#include <septet/engine/scene/scene.hpp>
#include <septet/pixel/animation.hpp>

#include <fmt/format.h>

namespace septet::pixel {

const Clip& required_clip(const Asset<Sheet>& sheet, std::string_view name) {
    if (name.empty()) return sheet->clips().front();
    if (const Clip* clip = sheet->choose_clip(name, {0, 1}).clip) return *clip;
    std::vector<std::string> names;
    for (const Clip& clip : sheet->clips()) names.push_back(clip.name);
    throw Error(fmt::format("{}: no clip \"{}\"{}", sheet.path(), name, did_you_mean(name, names)));
}

Entity& play_effect(Scene& scene, glm::vec3 position, Sprite sprite, std::string_view clip) {
    if (!sprite.sheet) throw Error("play_effect: the Sprite needs a sheet");
    const Clip& found = required_clip(sprite.sheet, clip);
    sprite.frame = found.frames.front();

    Entity& effect = scene.spawn(position);
    effect.add<Animator>().play_once(clip.empty() ? found.name : clip);
    effect.add<Sprite>(std::move(sprite));
    effect.add<OneShot>();
    return effect;
}

void OneShotSystem::init(Scene& scene) {
    scene.on<ClipEnded>([&scene](const ClipEnded& ended) {
        if (scene.find<OneShot>(ended.entity)) scene.find(ended.entity)->terminate();
    });
}

} // namespace septet::pixel
