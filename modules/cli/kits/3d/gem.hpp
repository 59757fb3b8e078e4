#pragma once

#include <septet/engine.hpp>
#include <septet/ui.hpp>

/// Spins until a player takes it. In the level, it is a node whose custom property `class` is `gem`.
struct Gem {
    float reach = 1.3F; ///< In metres.

    void visit(septet::IVisitor& v) { v.field("reach", reach, {.min = 0}); }
};

/// Interact: takes gems, and wins the game with the last. Animate: spins them. Render: counts them.
class GemSystem final : public septet::ISystem {
public:
    void init(septet::Scene& scene) override {
        scene.register_component<Gem>("Gem");
        scene.prefabs().add("gem", [](septet::Entity& entity) { entity.add<Gem>(); });
    }

    void interact(septet::Scene& scene) override {
        scene.each<const Gem>([&](septet::Entity& entity, const Gem& gem) {
            for (const septet::Entity& player : scene.query<const septet::Player>()) {
                if (glm::distance(player.position, entity.position) < gem.reach) entity.terminate();
            }
        });
        if (scene.count<Gem>() == 0) scene.session<septet::Flags>().set("won");
    }

    void animate(septet::Scene& scene) override {
        scene.each<const Gem, septet::Orientation>([&](septet::Entity&, const Gem&, septet::Orientation& orientation) {
            orientation.rotation = septet::Orientation::turned(2 * scene.dt()).rotation * orientation.rotation;
        });
    }

    void render(const septet::Scene& scene, septet::RenderContext& context) override {
        const std::size_t left = scene.count<Gem>();
        septet::ui::Painter paint(scene, context);
        paint.text(left == 0 ? "You win!" : "Gems left: " + std::to_string(left),
                   paint.at(septet::ui::Anchor::top, {0, 12}), {.anchor = septet::ui::Anchor::top});
    }
};
