#pragma once

#include <septet/engine.hpp>

/// A circle. One with an Intent moves, and eats the others.
struct Dot {
    septet::Color color = septet::Color::rgb(0xffcf5c);
    float radius = 6;
    float speed = 90; ///< In pixels a second.

    void visit(septet::IVisitor& v) {
        v.field("color", color);
        v.field("radius", radius, {.min = 0});
        v.field("speed", speed, {.min = 0});
    }
};

/// Physics: moves dots. Interact: eating the last one wins the game. Render: draws them.
class DotSystem final : public septet::ISystem {
public:
    void init(septet::Scene& scene) override { scene.register_component<Dot>("Dot"); }

    void physics(septet::Scene& scene) override {
        for (auto [entity, dot, intent] : scene.query<const Dot, const septet::Intent>()) {
            entity.position += glm::vec3(intent.move, 0) * dot.speed * scene.dt();
        }
    }

    void interact(septet::Scene& scene) override {
        for (auto [eater, own, intent] : scene.query<const Dot, const septet::Intent>()) {
            for (auto [food, dot] : scene.query<const Dot, septet::Without<septet::Intent>>()) {
                if (glm::distance(eater.position, food.position) < own.radius + dot.radius) food.terminate();
            }
        }
        if (scene.count<Dot, septet::Without<septet::Intent>>() == 0) scene.session<septet::Flags>().set("won");
    }

    void render(const septet::Scene& scene, septet::RenderContext& context) override {
        for (auto [entity, dot] : scene.query<Dot>()) {
            context.fill(septet::Circle{context.position(entity), dot.radius}, dot.color);
        }
    }
};
