#include "reading/sources.hpp"

#include <septet/engine/base/error.hpp>
#include <septet/engine/base/hash.hpp>

#include <fmt/format.h>

namespace septet::maps {
namespace {

Texture keyed_texture(Image image, std::optional<Color> key) {
    if (key) {
        for (Color& pixel : image.pixels()) {
            if (pixel == *key) pixel = colors::transparent;
        }
    }
    return Texture(std::move(image));
}

std::string keyed_name(std::string_view name, std::optional<Color> key) {
    return fmt::format("{}{}", name, key ? key->to_string() : "#whole");
}

} // namespace

std::string Sources::existing(const Node& reference, std::string_view what) const {
    std::string path = path_beside(reference.file(), reference.text());
    std::string hint;
    try {
        if (assets.files().exists(path)) return path;
        assets.files().read(path); // its error knows what may have been meant
    } catch (const Error& error) {
        const std::string_view message = error.what();
        hint = message.substr(std::min(message.find("; ", path.size()), message.size()));
    }
    reference.fail(fmt::format("the {} {} is missing{}", what, in_quotes(path), hint));
}

Asset<Texture> Sources::texture(const Node& reference, std::optional<Color> key) const {
    const std::string path = existing(reference, "image");
    const std::string extension = path_extension(path);
    const auto decoder = formats.decoders.find(extension);
    const bool special = decoder != formats.decoders.end();
    if (!special && (extension == ".aseprite" || extension == ".ase")) return {};
    try {
        if (!special && !key) return assets.load<Texture>(path);
        return assets.make<Texture>(keyed_name(path, key), [&] {
            const std::string bytes = assets.files().read(path);
            return keyed_texture(special ? decoder->second(bytes, path) : Image::decode(bytes, path), key);
        });
    } catch (const Error& error) {
        reference.fail(error.what());
    }
}

Asset<Texture> Sources::embedded(const Node& place, std::string_view bytes, std::optional<Color> key) const {
    const std::string name = fmt::format("{}#{}", place.file(), stable_hash(bytes));
    return assets.make<Texture>(keyed_name(name, key),
                                [&] { return keyed_texture(Image::decode(bytes, place.where()), key); });
}

} // namespace septet::maps
