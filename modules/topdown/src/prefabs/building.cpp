#include "prefabs/building.hpp"

#include <septet/combat/dying.hpp>
#include <septet/engine/base/text.hpp>
#include <septet/engine/core/pose.hpp>
#include <septet/engine/scripting/commands.hpp>
#include <septet/feedback/art.hpp>
#include <septet/motion/body.hpp>
#include <septet/pixel/animation.hpp>
#include <septet/props/inventory.hpp>
#include <septet/tiles/tilemap.hpp>
#include <septet/topdown/rooms.hpp>

#include <fmt/format.h>

namespace septet::topdown {
namespace {

void check_clip(const Asset<pixel::Sheet>& sheet, const std::string& clip) {
    for (const char* direction : {"", "_down", "_up", "_side", "_left", "_right"}) {
        if (sheet->find_clip(clip + direction) != nullptr) return;
    }
    std::vector<std::string> names;
    for (const pixel::Clip& known : sheet->clips()) names.push_back(known.name);
    throw Error(fmt::format("no clip \"{}\" in {}{}", clip, sheet.path(), did_you_mean(clip, names)));
}

/// The picture that the object asks for, or else the game's own for its prefab or for `kind`; or none.
feedback::Picture own_picture(const Entity& entity, const PrefabArgs& args, std::string_view kind) {
    const Scene& scene = entity.scene();
    if (const auto given = args.get<std::string>("sprite", {}); !given.empty()) {
        return feedback::require_picture(scene, given);
    }
    const feedback::Picture& for_prefab = feedback::find_own_picture(scene, entity.prefab());
    return for_prefab ? for_prefab : feedback::find_own_picture(scene, fmt::format("topdown/{}", kind));
}

} // namespace

bool in_side_view(const Scene& scene) {
    return scene.singleton<motion::MotionSettings>().view == motion::View::side;
}

void add_prefab(Scene& scene, std::string_view name, std::function<bool(Entity&, const PrefabArgs&)> build) {
    scene.prefabs().add_bundled(fmt::format("topdown/{}", name),
                                [build = std::move(build)](Entity& entity, const PrefabArgs& args) {
                                    if (auto when = args.get<std::string>("when", {}); !when.empty())
                                        entity.add<Appears>({std::move(when)});
                                    return build(entity, args);
                                });
}

void add_prefab(Scene& scene, std::string_view name, void (*build)(Entity&, const PrefabArgs&)) {
    add_prefab(scene, name, [build](Entity& entity, const PrefabArgs& args) {
        build(entity, args);
        return true;
    });
}

pixel::Sprite& add_sprite(Entity& entity, const PrefabArgs& args, std::string_view kind) {
    feedback::Picture picture = own_picture(entity, args, kind);
    if (!picture) picture = feedback::require_picture(entity.scene(), fmt::format("topdown/{}", kind));
    if (picture.clip.empty()) entity.add<AnimationRequest>(); // in an atlas, the other clips are other things
    if (auto clip = args.get<std::string>("clip", {}); !clip.empty()) {
        check_clip(picture.sheet, clip);
        picture.clip = std::move(clip);
    }
    auto& animator = entity.add<pixel::Animator>();
    if (!picture.clip.empty()) animator.clip = picture.clip;
    entity.remove<TileSprite>();
    return entity.add<pixel::Sprite>({.sheet = picture.sheet});
}

void add_sprite_or_keep_tile(Entity& entity, const PrefabArgs& args, std::string_view kind) {
    if (own_picture(entity, args, kind) || !entity.has<TileSprite>()) add_sprite(entity, args, kind);
}

glm::vec2 size_of(const PrefabArgs& args, glm::vec2 fallback) {
    const auto size = args.has("points") ? fallback : args.get("size", fallback);
    return size.x > 0 && size.y > 0 ? size : fallback;
}

void make_solid(Entity& entity, glm::vec2 size, motion::Layers layer) {
    entity.add<motion::Collider>({.size = size, .layer = layer, .mask = motion::layer::none});
    entity.add<motion::Solid>();
}

void make_fixture(Entity& entity, glm::vec2 size) {
    make_solid(entity, size);
    if (!in_side_view(entity.scene())) return;
    entity.remove<motion::Solid>();
    if (auto* sprite = entity.find<pixel::Sprite>()) sprite->layer = layers::actors - 1;
}

void make_local(Entity& entity, motion::Layers layer) {
    entity.add<motion::Collider>({.size = {8, 8}, .layer = layer, .mask = motion::layer::none});
}

} // namespace septet::topdown
