#pragma once

#include <engine/parts.hpp>

namespace septet::test {

struct Cave {
    Entity* chest;
    Entity* coin;
    Entity* ghost;
};

/// Spawns as a map loader does.
inline Cave enter_cave(Scene& scene) {
    const auto spawn = [&](const char* object, Persistent persistent) {
        Entity& entity = scene.spawn();
        entity.add<Origin>({"cave.tmx", object});
        entity.add(std::move(persistent));
        entity.add<Number>();
        entity.add<Link>();
        return &entity;
    };
    const Cave cave{spawn("chest", {.components = {"Number", "Link"}, .position = true}), spawn("coin", {}),
                    spawn("ghost", {.components = {"Number", "Link"}})};
    enter_map(scene, "cave.tmx");
    return cave;
}

/// What a new process with the same save folder has.
inline Services restarted(const std::shared_ptr<IFilesystem>& saves, Log* warnings = nullptr) {
    return {.saves = saves, .warn = [warnings](std::string_view text) {
                if (warnings != nullptr) warnings->emplace_back(text);
            }};
}

} // namespace septet::test
