#include "looks.hpp"

#include "parts.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/pixel/animation.hpp>
#include <septet/pixel/sprite.hpp>

#include <fmt/format.h>

namespace septet::survivors {
namespace {

using pixel::Sheet;

/// An asset that remembers where each name led, so that the disk is asked once. An empty look is none.
struct SpriteCache {
    mutable std::map<std::string, Look, std::less<>> looks;
};

Asset<Sheet> sheet_file(Assets& assets, std::string_view name) {
    for (const char* extension : {".aseprite", ".ase", ".json", ".png"}) {
        const std::string path = fmt::format("sprites/{}{}", name, extension);
        if (assets.files().exists(path)) return assets.load<Sheet>(path);
    }
    return {};
}

Asset<Sheet> bundled_atlas(Assets& assets) {
    return assets.make<Sheet>("survivors/atlas", built_in_atlas);
}

std::array<Asset<Sheet>, 2> atlases(Assets& assets) {
    return {sheet_file(assets, "atlas"), bundled_atlas(assets)};
}

Look search(Assets& assets, std::string_view name) {
    if (Asset<Sheet> own = sheet_file(assets, name)) {
        // A survivor asks for `walk` as it goes, and a hunter never stands.
        return {std::move(own), name == "player" ? "idle" : "walk"};
    }
    for (Asset<Sheet>& atlas : atlases(assets)) {
        if (atlas && atlas->choose_clip(name, {1, 0}).clip != nullptr) return {std::move(atlas), std::string(name)};
    }
    return {};
}

[[noreturn]] void throw_no_look(Assets& assets, std::string_view name) {
    std::vector<std::string> known;
    for (const Asset<Sheet>& atlas : atlases(assets)) {
        if (!atlas) continue;
        for (const pixel::Clip& clip : atlas->clips()) known.push_back(clip.name);
    }
    throw Error(fmt::format("no sprite \"{0}\": there is no sprites/{0}.aseprite, .json or .png, and no such clip in "
                            "sprites/atlas{1}",
                            name, did_you_mean(name, known)));
}

const Look& given_or_named(const Scene& scene, std::string_view given, std::string_view name, std::string_view spare) {
    return given.empty() ? find_look(scene, name, spare) : find_look(scene, given);
}

const pixel::Clip& clip_of(const Look& look) {
    const pixel::Clip* clip = look.sheet->choose_clip(look.clip, {1, 0}).clip;
    return clip != nullptr ? *clip : look.sheet->clips().front();
}

} // namespace

void add_built_in_art(Assets& assets) {
    assets.add_maker("survivors/atlas", [](Assets& all, std::string_view) { bundled_atlas(all); });
}

const Look& find_look(const Scene& scene, std::string_view name, std::string_view spare) {
    Assets& assets = scene.assets();
    auto& looks = assets.make<SpriteCache>("survivors/looks", [] { return SpriteCache{}; })->looks;
    auto found = looks.find(name);
    if (found == looks.end()) found = looks.emplace(name, search(assets, name)).first;
    if (found->second.sheet) return found->second;
    if (spare.empty()) throw_no_look(assets, name);
    return find_look(scene, spare);
}

const Look& look_of(const Scene& scene, std::string_view name, const EnemyKind& kind) {
    return given_or_named(scene, kind.sprite, name, kind.flies ? "flier" : "enemy");
}

const Look& look_of(const Scene& scene, std::string_view name, const Weapon& weapon) {
    const bool blasts = weapon.form == WeaponForm::pulse || weapon.form == WeaponForm::strike;
    return given_or_named(scene, weapon.sprite, name, blasts ? "ring" : "shot");
}

const Look& look_of(const Scene& scene, std::string_view name, const Upgrade& upgrade) {
    const std::string& weapon = upgrade.grants.empty() ? upgrade.weapon : upgrade.grants;
    if (upgrade.sprite.empty() && !weapon.empty()) return look_of(scene, weapon, weapon_named(scene, weapon));
    return given_or_named(scene, upgrade.sprite, name, "might");
}

void set_sprite(Entity& entity, const Look& look) {
    auto& sprite = entity.owns<pixel::Sprite>() ? entity.get<pixel::Sprite>() : entity.add<pixel::Sprite>();
    sprite.sheet = look.sheet;
    sprite.frame = clip_of(look).frames.front();
    (entity.owns<pixel::Animator>() ? entity.get<pixel::Animator>() : entity.add<pixel::Animator>()).clip = look.clip;
}

void draw_icon(RenderContext& context, const Look& look, glm::vec2 center, float scale, int layer) {
    const IntRect source = look.sheet->frames()[static_cast<std::size_t>(clip_of(look).frames.front())].source;
    if (source.empty()) return;
    const glm::vec2 size = glm::vec2(source.size) * scale;
    context.draw({.texture = &look.sheet->texture(),
                  .source = source,
                  .position = glm::floor(center - size / 2.0F),
                  .size = size},
                 {.layer = layer, .space = Space::screen});
}

} // namespace septet::survivors
