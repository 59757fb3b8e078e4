#pragma once

#include <support/process.hpp>
#include <support/test.hpp>

#include <septet/level3d.hpp>

namespace septet::level3d::test {
using namespace septet::test;

/// On the levels that Blender made by `levels/generate.py`. Its north is -z here.
struct Game {
    std::shared_ptr<MemoryFilesystem> files = levels();
    std::vector<std::string> warnings;
    StateStack states{{.files = files, .warn = [this](std::string_view text) { warnings.emplace_back(text); }}};
    Scene* scene = nullptr;

    static std::shared_ptr<MemoryFilesystem> levels() {
        auto files = std::make_shared<MemoryFilesystem>();
        DiskFilesystem disk;
        const std::string folder = project_file("tests/modules/level3d/levels/");
        for (const std::string name : {"shapes", "house", "house-edited", "yard", "lit", "mistakes", "floorless"})
            files->write(name + ".glb", disk.read(folder + name + ".glb"));
        return files;
    }

    template <class Bundle = FirstPersonBundle>
    void open(const std::string& level, const maps::Entrance& entrance = {}) {
        states.push([&](Scene& made) {
            scene = &made;
            made.add_bundle<Bundle>();
            made.prefabs().add("pointer", [](Entity& entity, const PrefabArgs& args) {
                entity.add<combat::Chase>({.target = args.get<EntityId>("at")});
                entity.add<Attentive>({.user = args.get<EntityId>("named")});
            });
            maps::load(made, level, entrance);
        });
        wait(3);
    }
    void wait(int frames) {
        for (int i = 0; i < frames; ++i) states.step();
    }
    void hold(const char* action, int frames) {
        scene->input().press(action);
        wait(frames);
        scene->input().release(action);
        wait(2);
    }
    Entity& named(std::string_view name) const {
        Entity* entity = scene->find_named(name);
        INFO(name);
        REQUIRE(entity != nullptr);
        return *entity;
    }
    Entity& player() const { return *scene->first<Player>(); }
    /// From just south of it.
    void use(std::string_view name) {
        player().teleport(named(name).position + glm::vec3(0, 0, 1.2F));
        wait(3);
        hold("interact", 2);
    }
    int count(std::string_view item) const { return scene->session<props::Inventory>().count(item); }
    bool is_set(std::string_view flag) const { return scene->session<Flags>().is_set(flag); }
    std::string all_warnings() const {
        std::string text;
        for (const std::string& warning : warnings) text += warning + '\n';
        return text;
    }
};

} // namespace septet::level3d::test
