#pragma once

#include <septet/engine.hpp>
#include <septet/ui.hpp>

/// Lights up when a player comes near. In the map, it is an object of the class `beacon`.
struct Beacon {
    float reach = 14; ///< In pixels.
    bool lit = false;

    void visit(septet::IVisitor& v) {
        v.field("reach", reach, {.min = 0});
        v.field("lit", lit);
    }
};

/// Interact: lights beacons, and wins the game once all are lit. Render: draws them.
class BeaconSystem final : public septet::ISystem {
public:
    void init(septet::Scene& scene) override {
        scene.register_component<Beacon>("Beacon");
        scene.prefabs().add("beacon", [](septet::Entity& entity) { entity.add<Beacon>(); });
    }

    void interact(septet::Scene& scene) override {
        bool all_lit = scene.count<Beacon>() > 0;
        scene.each<Beacon>([&](septet::Entity& entity, Beacon& beacon) {
            for (const septet::Entity& player : scene.query<const septet::Player>()) {
                if (glm::distance(player.position, entity.position) < beacon.reach) beacon.lit = true;
            }
            all_lit = all_lit && beacon.lit;
        });
        if (all_lit) scene.session<septet::Flags>().set("won");
    }

    void render(const septet::Scene& scene, septet::RenderContext& context) override {
        scene.each<Beacon>([&](const septet::Entity& entity, const Beacon& beacon) {
            const glm::vec2 feet = entity.position;
            const auto flame = septet::Color::rgb(beacon.lit ? 0xffcf5c : 0x8c86a8);
            context.fill(septet::Rect{feet - glm::vec2(2, 8), {4, 8}}, septet::Color::rgb(0x8a6a4a), {.depth = feet.y});
            context.fill(septet::Circle{feet - glm::vec2(0, 11), 4}, flame, {.depth = feet.y});
        });
        septet::ui::Painter paint(scene, context);
        paint.text(scene.session<septet::Flags>().is_set("won") ? "You win!" : "Light the beacons",
                   paint.at(septet::ui::Anchor::bottom, {0, 4}), {.anchor = septet::ui::Anchor::bottom});
    }
};
