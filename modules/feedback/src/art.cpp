#include <septet/feedback/art.hpp>

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/base/text.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/pixel/animation.hpp>
#include <septet/pixel/sprite.hpp>
#include <septet/props/inventory.hpp>

#include "placeholders/placeholders.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace septet::feedback {
namespace {

using pixel::Sheet;

constexpr std::array<std::string_view, 3> placeholder_folders{"topdown/", "platformer/", "survivors/"};

// Assets that remember where a name led, so that the disk is asked again only when it has changed.
struct OwnPicture : Picture {};
struct PlaceholderPicture : Picture {};
struct ItemPicture : Picture {};
struct FoundSound {
    Asset<Sound> sound;
};

/// Scene component.
struct AddedPlaceholders {
    std::map<std::string, Picture, std::less<>> by_full_name;
};

std::string_view short_name_of(std::string_view name) {
    return name.substr(name.rfind('/') + 1);
}

template <class T> Asset<T> keep(Assets& assets, std::string_view path, std::optional<T> made) {
    return made ? assets.make<T>(path, [&] { return std::move(*made); }) : Asset<T>{};
}

template <class T>
Asset<T> first_file(Assets& assets, const std::string& stem, std::initializer_list<const char*> extensions) {
    for (const char* extension : extensions) {
        if (assets.files().exists(stem + extension)) return assets.load<T>(stem + extension);
    }
    return {};
}

Asset<Sheet> sheet_file(Assets& assets, std::string_view name) {
    return first_file<Sheet>(assets, fmt::format("sprites/{}", name), {".aseprite", ".ase", ".json", ".png"});
}

Asset<Sheet> kept_placeholder(Assets& assets, std::string_view full_name) {
    return assets.make<Sheet>(full_name, [&] { return *placeholder_sheet(full_name); });
}

Picture clip_in(const Asset<Sheet>& sheet, std::string_view clip) {
    if (!sheet || sheet->choose_clip(clip, {1, 0}).clip == nullptr) return {};
    return {sheet, std::string(clip)};
}

/// That of the genre which the name gives, or else of any.
Picture search_placeholders(Assets& assets, std::string_view name) {
    const std::string_view short_name = short_name_of(name);
    const std::vector<std::string> names = placeholder_sheet_names();
    if (std::ranges::find(names, name) != names.end()) return {kept_placeholder(assets, name)};
    Picture in_atlas = clip_in(kept_placeholder(assets, placeholder_atlas), short_name);
    if (in_atlas && name.starts_with("survivors/")) return in_atlas;
    for (const std::string& full_name : names) {
        if (short_name_of(full_name) == short_name) return {kept_placeholder(assets, full_name)};
    }
    return in_atlas ? in_atlas : clip_in(kept_placeholder(assets, placeholder_items), short_name);
}

/// Otherwise what stands before its `/` is only a folder.
bool is_full_name(const Scene& scene, std::string_view name) {
    const auto starts_name = [&](std::string_view folder) { return name.starts_with(folder); };
    return std::ranges::any_of(placeholder_folders, starts_name) ||
           scene.singleton<AddedPlaceholders>().by_full_name.contains(name) ||
           (scene.prefabs().contains(name) && scene.prefabs().full_name(name) == name);
}

/// Of the preset's prefab that has this short name, or empty.
std::string_view owner_of(const Scene& scene, std::string_view short_name) {
    return scene.prefabs().contains(short_name) ? scene.prefabs().full_name(short_name) : std::string_view();
}

const Picture& own_picture(Assets& assets, std::string_view name) {
    return *assets.make<OwnPicture>(name, [&]() -> OwnPicture {
        if (Asset<Sheet> sheet = sheet_file(assets, name)) return {{std::move(sheet)}};
        if (!path_extension(name).empty()) return {{assets.load<Sheet>(name)}};
        return {clip_in(sheet_file(assets, "atlas"), name)};
    });
}

} // namespace

int Picture::first_frame() const {
    const pixel::Clip* chosen = sheet->choose_clip(clip.empty() ? "idle" : std::string_view(clip), {1, 0}).clip;
    return (chosen != nullptr ? *chosen : sheet->clips().front()).frames.front();
}

void add_placeholder_makers(Assets& assets) {
    assets.add_maker("topdown/", [](Assets& all, std::string_view name) {
        const std::string path = fmt::format("topdown/{}", name);
        keep(all, path, placeholder_sheet(path));
        keep(all, path, placeholder_sound(name));
    });
    assets.add_maker("platformer/", [](Assets& all, std::string_view name) {
        const std::string path = fmt::format("platformer/{}", name);
        keep(all, path, placeholder_sheet(path));
    });
    assets.add_maker(placeholder_atlas,
                     [](Assets& all, std::string_view) { kept_placeholder(all, placeholder_atlas); });
    assets.add_maker("feedback/", [](Assets& all, std::string_view name) {
        keep(all, fmt::format("feedback/{}", name), placeholder_sound(name));
    });
    // Scene files of format 1 have `platformer:player:1` for `platformer/player2`.
    assets.add_maker("platformer:", [](Assets& all, std::string_view rest) {
        const std::size_t colon = rest.rfind(':');
        const int variant = parse_number<int>(rest.substr(colon + 1)).value_or(0) % 4;
        const std::string name = fmt::format("platformer/{}", rest.substr(0, colon));
        keep(all, fmt::format("platformer:{}", rest),
             placeholder_sheet(variant > 0 ? fmt::format("{}{}", name, variant + 1) : name));
    });
}

void add_placeholder(Scene& scene, std::string_view full_name, Sheet (*make)()) {
    scene.singleton<AddedPlaceholders>().by_full_name[std::string(full_name)] = {
        scene.assets().make<Sheet>(full_name, make)};
}

const Picture& find_own_picture(const Scene& scene, std::string_view name) {
    if (name.empty()) return *scene.assets().make<Picture>("none", [] { return Picture{}; });
    const Picture& own = own_picture(scene.assets(), name);
    if (own || name.ends_with('/') || !is_full_name(scene, name)) return own;
    const std::string_view owner = owner_of(scene, short_name_of(name));
    return owner.empty() || owner == name ? own_picture(scene.assets(), short_name_of(name)) : own;
}

const Picture& find_picture(const Scene& scene, std::string_view name) {
    const Picture& own = find_own_picture(scene, name);
    if (own || name.empty() || (short_name_of(name) != name && !is_full_name(scene, name))) return own;
    if (const std::string_view owner = owner_of(scene, name); !owner.empty()) name = owner;
    const auto& added = scene.singleton<AddedPlaceholders>().by_full_name;
    if (const auto found = added.find(name); found != added.end()) return found->second;
    return *scene.assets().make<PlaceholderPicture>(
        name, [&] { return PlaceholderPicture{search_placeholders(scene.assets(), name)}; });
}

const Picture& require_picture(const Scene& scene, std::string_view name) {
    if (const Picture& found = find_picture(scene, name)) return found;
    std::vector<std::string> known;
    for (const std::string& file : scene.assets().files().list("sprites"))
        known.push_back(file.substr(0, file.rfind('.')));
    for (const std::string& full_name : placeholder_sheet_names()) known.emplace_back(short_name_of(full_name));
    for (const auto& atlas :
         {sheet_file(scene.assets(), "atlas"), kept_placeholder(scene.assets(), placeholder_atlas)}) {
        if (!atlas) continue;
        for (const pixel::Clip& clip : atlas->clips()) known.push_back(clip.name);
    }
    throw Error(fmt::format("no sprite \"{0}\": there is no sprites/{0}.aseprite, .json or .png, and no such clip in "
                            "sprites/atlas{1}",
                            name, did_you_mean(name, known)));
}

const Picture& icon_of(const Scene& scene, std::string_view item) {
    Assets& assets = scene.assets();
    const auto in_item_sheets = [&](std::string_view clip) -> const Picture& {
        return *assets.make<ItemPicture>(clip, [&]() -> ItemPicture {
            if (Picture own = clip_in(sheet_file(assets, "items"), clip)) return {std::move(own)};
            if (Picture own = clip_in(sheet_file(assets, "atlas"), clip)) return {std::move(own)};
            return {clip_in(kept_placeholder(assets, placeholder_items), clip)};
        });
    };
    const std::string& icon = scene.singleton<props::Items>().at(item).icon;
    if (const Picture& found = in_item_sheets(icon.empty() ? item : icon)) return found;
    if (icon.empty()) return in_item_sheets("parcel");
    if (const Picture& found = find_picture(scene, icon)) return found;
    throw Error(fmt::format(R"(item "{}": no clip "{}" in sprites/items, and no picture of that name)", item, icon));
}

void show_picture(Entity& entity, const Picture& picture) {
    auto& sprite = entity.get_or_add<pixel::Sprite>();
    sprite.sheet = picture.sheet;
    sprite.frame = picture ? picture.first_frame() : 0;
    auto& animator = entity.get_or_add<pixel::Animator>();
    animator.clip = picture.clip.empty() ? "idle" : std::string_view(picture.clip);
}

Asset<Sound> find_sound(const Scene& scene, std::string_view name) {
    if (name.empty()) return {};
    Assets& assets = scene.assets();
    const auto search = [&]() -> FoundSound {
        if (auto own = first_file<Sound>(assets, fmt::format("sounds/{}", name), {".wav", ".ogg", ".mp3", ".flac"}))
            return {std::move(own)};
        return {keep(assets, fmt::format("feedback/{}", name), placeholder_sound(name))};
    };
    return assets.make<FoundSound>(name, search)->sound;
}

} // namespace septet::feedback
