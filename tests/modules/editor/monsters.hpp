#pragma once

#include <septet/pixel.hpp>

#include "desk.hpp"

namespace septet::test {

enum class Temper : std::uint8_t { calm, angry };

struct Drop {
    std::string item = "coin";
    int count = 1;

    void visit(IVisitor& v) {
        v.field("item", item);
        v.field("count", count, {.min = 1});
    }
};

struct Monster {
    float speed = 40;
    std::uint8_t lives = 3;
    Temper temper = Temper::calm;
    Color skin = Color::rgb(0x33aa55);
    glm::vec2 home{8, 16};
    std::optional<Drop> prize{};
    std::vector<Drop> drops{};
    std::map<std::string, float> weak_to{};
    EntityId prey{};
    Asset<Image> portrait{};

    void visit(IVisitor& v) {
        v.field("speed", speed, {.min = 0, .max = 500, .tooltip = "Pixels a second"});
        v.field("lives", lives);
        v.field("temper", temper);
        v.field("skin", skin);
        v.field("home", home);
        v.field("prize", prize);
        v.field("drops", drops);
        v.field("weak_to", weak_to);
        v.field("prey", prey);
        v.field("portrait", portrait);
    }
};

struct Weather {
    float wind = 5;
    void visit(IVisitor& v) { v.field("wind", wind); }
};

/// "grub", a troll at (100, 100) with a picture 20 pixels square, and "ann" at (200, 60), who has no prefab.
inline void add_monsters(Scene& scene) {
    scene.add_bundle<pixel::PixelBundle>();
    scene.register_component<Monster>("Monster");
    scene.register_component<Weather>("Weather");
    scene.singleton<Weather>();
    scene.prefabs().add("troll", [](Entity& troll) {
        troll.add<Monster>();
        troll.add<pixel::Sprite>({.size = {20, 20}});
    });
    scene.spawn_prefab("troll", {100, 100, 0})->set_name("grub");
    scene.spawn({200, 60, 0}).set_name("ann");
}

/// Selects grub and opens its Monster.
inline Monster& open_grub(Desk& desk) {
    desk.click("grub (troll)");
    desk.click("Monster");
    return desk.scene().find_named("grub")->get<Monster>();
}

} // namespace septet::test
