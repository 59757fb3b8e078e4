#include "objects.hpp"

#include "scenery.hpp"

#include <septet/engine/scene/scene.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace septet::maps {
namespace {

bool is_in_absent_folder(const IFilesystem& files, const std::string& from, const std::string& map) {
    const std::string folder = path_beside(map, ".");
    return !folder.empty() && !path_extension(map).empty() && files.list(folder).empty() &&
           files.list(path_beside(from, folder)).empty();
}

/// Only a prefab sets the fields that properties name.
void doubt_classless(const Scene& scene, const Object& object, std::vector<std::string>& doubts) {
    for (const auto& [name, value] : object.args.as_object()) {
        const std::size_t dot = name.find('.');
        if ((dot == std::string::npos && !value.is_object()) || scene.components().find(name.substr(0, dot)) == nullptr)
            continue;
        doubts.push_back(fmt::format("{}: {} has no effect on an object with no class", object.place, in_quotes(name)));
    }
}

} // namespace

std::string prefab_for(const Scene& scene, std::string_view type) {
    if (type.empty()) return {};
    const Prefabs& prefabs = scene.prefabs();
    if (prefabs.contains(type)) return std::string(prefabs.usual_name(type));
    const std::string plain = snake_case(type);
    return std::string(prefabs.contains(plain) ? prefabs.usual_name(plain) : "");
}

std::vector<std::string> doubts_about(const Scene& scene, const Level& level) {
    std::vector<std::string> doubts;
    for (const auto& kind : level.kinds) {
        if (kind) doubts.insert(doubts.end(), kind->doubts.begin(), kind->doubts.end());
    }
    for (const auto& doubt : level.doubts) doubts.push_back(doubt.second);
    if (const auto doubt = doubt_about_walls(level)) doubts.push_back(*doubt);
    std::set<std::string_view> ids;
    std::map<std::string_view, int> counts; // of the classes that have not been spoken of
    for (const Object& object : level.objects) {
        ids.insert(object.id);
        if (!object.type.empty() && object.footprint == Object::Footprint::none) ++counts[object.type];
    }
    std::set<std::string_view> walled;
    bool labels_work = label_type(scene) != nullptr;
    for (const Object& object : level.objects) {
        if (const auto type = counts.extract(object.type); type && prefab_for(scene, object.type).empty()) {
            const int others = type.mapped() - 1;
            doubts.push_back(fmt::format("{}: no prefab {}{}{}", object.place, in_quotes(object.type),
                                         others > 0 ? fmt::format(" (nor for {} more of that class)", others) : "",
                                         did_you_mean(snake_case(object.type), scene.prefabs().names())));
        }
        if (object.footprint == Object::Footprint::wall && walled.insert(object.type).second &&
            !prefab_for(scene, object.type).empty()) {
            doubts.push_back(fmt::format("{}: this {} lies on a layer of walls, so its place is a wall for good; move "
                                         "it to another layer, or give it `solid`, true or false",
                                         object.place, in_quotes(object.type)));
        }
        if (!object.label.is_null() && !std::exchange(labels_work, true))
            doubts.push_back(fmt::format("{}: texts are not drawn in a scene without ui::UiBundle", object.place));
        if (object.type.empty() && !object.scenery) doubt_classless(scene, object, doubts);
        Value args = object.args;
        each_reference(args, [&](Value& reference) {
            const std::string& id = reference.at("@object").as_string();
            if (!reference.at("@map").as_string().empty() || ids.contains(id)) return;
            doubts.push_back(fmt::format("{}: it refers to object {}, which is not there", object.place, id));
        });
    }
    if (level.layout.projection != TileProjection::orthogonal && std::ranges::any_of(level.roles, &LayerRole::walls)) {
        doubts.push_back(
            fmt::format("{}: its walls stop nothing, since only orthogonal maps have collision", level.place));
    }
    return doubts;
}

Value arguments_for(const Scene& scene, const Level& level, const Object& object) {
    Value args = object.args;
    if (!level.names_are_identifiers) return args;
    for (auto& member : args.as_object()) {
        std::string& name = member.first;
        const std::size_t cut = name.find('_');
        if (cut != std::string::npos && scene.components().find(name.substr(0, cut)) != nullptr) name[cut] = '.';
    }
    return args;
}

void build_object(Entity& reserved, const Object& object, const Value& args) {
    static constexpr auto automatic = std::to_array<std::string_view>(
        {"shape", "size", "points", "rotation", "unturned_size", "flip_x", "flip_y", "text"});
    // While a level is built, the scene still has the old one's entities, perhaps by the same names.
    const auto find_named = [&loaded = reserved.scene().singleton<LoadedMap>()](std::string_view name) {
        const MapObject* named = loaded.find(name);
        return named != nullptr ? named->entity : EntityId{};
    };
    reserved.scene().prefabs().build(reserved, args.as_object(), {object.place, automatic, find_named});
}

Exit exit_from(const PrefabArgs& args, const LoadedMap& loaded) {
    const auto text = [](const Value* value, std::string_view name) {
        return value == nullptr || value->is_null() ? std::string() : from_value<std::string>(*value, {.name = name});
    };
    Exit exit{.map = text(args.find("map"), "map")};
    const Value* spawn = args.find("spawn");
    if (spawn != nullptr && spawn->is_object()) {
        exit = {text(spawn->find("@map"), "spawn"), text(spawn->find("@object"), "spawn")};
    } else if (spawn != nullptr && spawn->is_number()) {
        const MapObject* target = loaded.find(EntityId::from_bits(spawn->as_unsigned()));
        exit.spawn = target != nullptr ? target->id : std::to_string(spawn->as_unsigned());
    } else {
        exit.spawn = text(spawn, "spawn");
    }
    return exit;
}

bool check_exit(const Scene& scene, Library& library, const Destination& from, const Object& object, const Exit& exit) {
    if (exit.map.empty() && exit.spawn.empty()) {
        scene.warn(fmt::format("{}: the exit leads nowhere; give it a `map`, a `spawn` or both", object.place));
        return false;
    }
    try {
        library.follow(scene, from, exit);
        return true;
    } catch (const Error& error) {
        const std::string message = fmt::format("{}: {}", object.place, error.what());
        const auto& report = scene.singleton<LenientLoading>().report;
        if (is_in_absent_folder(scene.assets().files(), from.level().file, exit.map)) {
            scene.warn(message);
        } else if (report) {
            report(message);
        } else {
            throw Error(message);
        }
        return false;
    }
}

} // namespace septet::maps
