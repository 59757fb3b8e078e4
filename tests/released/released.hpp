#pragma once

// Users' files must open whole in every later release. Those in files/ were written by release 0.1.0, or typed for it
// and passed by its `septet check`. Never change one: add a migration.

#include <support/test.hpp>

#include <support/process.hpp>

namespace septet::test {

inline std::string released(const std::string& file) {
    return DiskFilesystem().read(project_file("tests/released/files/" + file));
}

inline Services with_save(const std::string& file, std::vector<std::string>& warnings) {
    Services services{.saves = std::make_shared<MemoryFilesystem>(),
                      .warn = [&warnings](std::string_view text) { warnings.emplace_back(text); }};
    services.saves->write(file, released(file));
    return services;
}

/// A scene of a genre, with its prefab file and its tuning.
template <class Bundle> struct Genre {
    explicit Genre(const std::string& name) : states(services(name)) {
        states.push([](Scene& scene) {
            scene.add_bundle<Bundle>();
            load_prefabs(scene, "prefabs.json");
        });
    }
    Genre(const Genre&) = delete;
    Genre& operator=(const Genre&) = delete;
    ~Genre() { CHECK(warnings.empty()); }

    Services services(const std::string& name) {
        Services all = with_files(
            {{"prefabs.json", released(name + ".prefabs.json")}, {"tuning.json", released(name + ".tuning.json")}});
        all.warn = [this](std::string_view text) { warnings.emplace_back(text); };
        return all;
    }
    Scene& scene() { return fresh ? *fresh : *states.top_scene(); }
    Entity& spawn(std::string_view prefab) { return *scene().spawn_prefab(prefab); }
    Entity& named(std::string_view name) { return *scene().find_named(name); }
    /// Into a game that has only just started, and has not used its art yet.
    void read(const std::string& file) {
        fresh.emplace();
        fresh->template add_bundle<Bundle>();
        read_scene(*fresh, parse_json(released(file), file), file);
    }

    std::vector<std::string> warnings;
    StateStack states;
    std::optional<Scene> fresh;
};

} // namespace septet::test
