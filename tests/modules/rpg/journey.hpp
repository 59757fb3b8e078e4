#pragma once

#include "arena.hpp"

#include <septet/topdown.hpp>

namespace septet::rpg::test {

/// An object of a Tiled map, 40 pixels down. With no `size` it is a point.
inline std::string map_object(int id, const std::string& type, int x,
                              const std::map<std::string, std::string>& properties = {}, const std::string& size = {}) {
    std::string text = "<object id='" + std::to_string(id) + "' name='" + type + "' type='" + type + "' x='" +
                       std::to_string(x) + "' y='40' " + size + "><properties>";
    for (const auto& [name, value] : properties)
        text.append("<property name='").append(name).append("' value='").append(value).append("'/>");
    return text + "</properties>" + (size.empty() ? "<point/>" : "") + "</object>";
}

/// An adventure with the arena's rules and a party of a hero and a witch. Its player starts at x = 20.
struct Journey {
    explicit Journey(const std::string& objects = {}, const std::string& rules = plain_rules)
        : states(services(objects, rules)) {
        enter();
        map().session<Party>().members = {{"hero"}, {"witch"}};
        wait(2);
    }
    Journey(const Journey&) = delete;
    Journey& operator=(const Journey&) = delete;
    ~Journey() { CHECK(warnings.empty()); }

    Services services(const std::string& objects, const std::string& rules) {
        std::string no_walls = "0";
        for (int cell = 1; cell < 60 * 9; ++cell) no_walls += ",0";
        Services made = septet::test::with_files(
            {{"rules.json", rules},
             {"items.json",
              R"({"axe": {"slot": "weapon", "limit": 1, "price": 9, "stats": {"attack": 7, "health": 20}}})"},
             {"map.tmx", "<map orientation='orthogonal' width='60' height='9' tilewidth='16' tileheight='16'>"
                         "<layer name='walls' width='60' height='9'><data encoding='csv'>" +
                             no_walls + "</data></layer><objectgroup>" + map_object(1, "player", 20) + objects +
                             "</objectgroup></map>"}});
        made.saves = std::make_shared<MemoryFilesystem>();
        made.warn = [this](std::string_view text) { warnings.emplace_back(text); };
        return made;
    }
    void enter() {
        states.push([this](Scene& scene) {
            map_scene = &scene;
            scene.add_bundle<topdown::TopDownBundle>();
            scene.add_bundle<RpgBundle>("rules.json");
            scene.singleton<Presentation>().beat = 0;
            scene.singleton<EncounterSettings>().fade_seconds = 0.1F;
            scene.on<EncounterEnded>([this](const EncounterEnded& ended) { outcomes.push_back(ended.outcome); });
            flow::start_or_continue(scene, "map.tmx");
        });
    }
    void save_and_continue() {
        save_game(map(), "slot");
        states.pop();
        new_game(map());
        REQUIRE(load_game(map(), "slot"));
        enter();
        wait(3);
    }

    Scene& map() const { return *map_scene; }
    Scene& top() const { return *states.top_scene(); }
    Entity& hero() const { return *map().first<Player>(); }
    float& hearts() const { return hero().get<combat::Health>().current; }
    Member& member(std::size_t place = 0) const { return map().session<Party>().members.at(place); }
    int held(std::string_view item) const { return party_inventory(map()).count(item); }
    bool in_battle() const { return &top() != map_scene; }

    void wait(int frames) {
        for (int i = 0; i < frames; ++i) states.step();
    }
    void tap(std::initializer_list<const char*> actions) {
        for (const char* action : actions) {
            map().input().press(action);
            wait(1);
            map().input().release(action);
            wait(4);
        }
    }
    /// Whether a battle has begun within so many frames.
    bool walk(const char* way, int frames) {
        map().input().press(way);
        for (int i = 0; i < frames && !in_battle(); ++i) wait(1);
        map().input().release(way);
        wait(10);
        return in_battle();
    }
    void come_back() {
        for (int i = 0; i < 1000 && in_battle(); ++i) wait(1);
        REQUIRE_FALSE(in_battle());
        wait(2);
    }
    void fell(Side side) {
        top().each<const Fighter>([&](Entity& entity, const Fighter& fighter) {
            if (fighter.side == side) affect(top(), {.target = entity.id(), .health = -999});
        });
        come_back();
    }
    void flee() {
        top().singleton<Battle>().outcome = Outcome::fled;
        come_back();
    }

    std::vector<std::string> warnings;
    std::vector<Outcome> outcomes;
    Scene* map_scene = nullptr;
    StateStack states;
};

} // namespace septet::rpg::test
