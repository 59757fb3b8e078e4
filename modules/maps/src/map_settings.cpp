#include "map_settings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <septet/engine/base/text.hpp>

namespace septet::maps {

MapSettings settings_of(const Scene& scene, const Level& level) {
    MapSettings settings;
    for (const auto& [key, value] : level.properties.as_object()) {
        const std::size_t cut = key.find(level.names_are_identifiers ? '_' : '.');
        const ComponentType* type = scene.components().find(std::string_view(key).substr(0, cut));
        if (type == nullptr || value.is_null() || (cut == std::string::npos && !value.is_object())) continue;
        if (const std::vector<std::string> known = type->fields(); cut != std::string::npos) {
            // It may be a property of the game's own, such as `Player_start`.
            const std::string field = key.substr(cut + 1);
            if (std::ranges::none_of(known, [&](const std::string& name) { return same_name(name, field); })) {
                const std::string hint = did_you_mean(field, known);
                if (!hint.empty() || !level.names_are_identifiers)
                    scene.warn_once(
                        fmt::format("{}: {} has no field {}{}", level.place, type->name(), in_quotes(field), hint));
                continue;
            }
        }
        Value fields = cut == std::string::npos ? value : Value::Object{{key.substr(cut + 1), value}};
        type->check(fields, {.file = level.place, .typed_by_hand = true});
        settings.emplace_back(type->name(), std::move(fields));
    }
    return settings;
}

MapSettings apply_settings(Scene& scene, const MapSettings& settings) {
    MapSettings undo;
    for (const auto& [name, fields] : settings) {
        const ComponentType& type = scene.components().at(name);
        void* component = type.get_in(scene.singletons());
        Value before = type.write(component);
        std::erase_if(before.as_object(),
                      [&](const auto& field) { return fields.find_property(field.first) == nullptr; });
        type.read(fields, component, {.typed_by_hand = true});
        undo.emplace(undo.begin(), name, std::move(before));
    }
    return undo;
}

} // namespace septet::maps
