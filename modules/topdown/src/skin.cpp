#include <septet/topdown/skin.hpp>

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/props/inventory.hpp>

#include "built_in.hpp"

#include <fmt/format.h>

namespace septet::topdown {
namespace {

/// An asset that remembers where a name led, so that the disk is asked once.
template <class T> struct Found {
    Asset<T> asset{};
    bool own = false;
};

template <class T>
Asset<T> built_in(Assets& assets, std::string_view name, std::optional<T> (*make)(std::string_view)) {
    const std::string path = fmt::format("topdown/{}", name);
    const auto found = assets.make<Found<T>>(path, [&] {
        std::optional<T> made = make(name);
        return Found<T>{made ? assets.make<T>(path, [&] { return std::move(*made); }) : Asset<T>{}};
    });
    return found->asset;
}

template <class T>
Found<T> look_up(Assets& assets, std::string_view folder, std::string_view name,
                 std::initializer_list<const char*> extensions, std::optional<T> (*make)(std::string_view)) {
    const std::string stem = fmt::format("{}/{}", folder, name);
    return *assets.make<Found<T>>(stem, [&] {
        for (const char* extension : extensions) {
            if (assets.files().exists(stem + extension)) return Found<T>{assets.load<T>(stem + extension), true};
        }
        return Found<T>{built_in(assets, name, make)};
    });
}

Found<pixel::Sheet> look_up_sheet(const Scene& scene, std::string_view name) {
    if (!path_extension(name).empty()) return {scene.assets().load<pixel::Sheet>(name), true};
    return look_up<pixel::Sheet>(scene.assets(), "sprites", name, {".aseprite", ".ase", ".json", ".png"},
                                 built_in_sheet);
}

} // namespace

void add_built_in_assets(Assets& assets) {
    assets.add_maker("topdown/", [](Assets& all, std::string_view name) {
        built_in<pixel::Sheet>(all, name, built_in_sheet);
        built_in<Sound>(all, name, built_in_sound);
    });
}

Asset<pixel::Sheet> find_sheet(const Scene& scene, std::string_view name) {
    return look_up_sheet(scene, name).asset;
}

bool has_own_sheet(const Scene& scene, std::string_view name) {
    return path_extension(name).empty() && look_up_sheet(scene, name).own;
}

Asset<Sound> find_sound(const Scene& scene, std::string_view name) {
    return look_up<Sound>(scene.assets(), "sounds", name, {".wav", ".ogg"}, built_in_sound).asset;
}

Icon icon_of(const Scene& scene, std::string_view item) {
    const std::string& icon = scene.singleton<props::Items>().at(item).icon;
    const std::string clip(icon.empty() ? item : icon);
    const auto own = find_sheet(scene, "items");
    if (own->find_clip(clip) != nullptr) return {own, clip};
    const auto spare = built_in<pixel::Sheet>(scene.assets(), "items", built_in_sheet);
    if (spare->find_clip(clip) != nullptr) return {spare, clip};
    if (!icon.empty()) throw Error(fmt::format(R"(item "{}": no clip "{}" in {})", item, icon, own.path()));
    return {spare, "parcel"};
}

} // namespace septet::topdown
