// Debug shapes, text and controls. Press F1, and open the Debug tab; or run it with --debug-draw.

#include <septet/app.hpp>

using namespace septet;

namespace {

struct Bee {
    float speed = 40; // pixels a second
    glm::vec2 flower{};

    void visit(IVisitor& v) {
        v.field("speed", speed, {.min = 0, .tooltip = "Pixels a second"});
        v.field("flower", flower);
    }
};

class BeeSystem final : public ISystem {
public:
    void init(Scene& scene) override {
        scene.register_component<Bee>("Bee");
        scene.prefabs().add("bee", [](Entity& bee) { bee.add<Bee>({.flower = bee.position}); });
        for (int i = 0; i < 3; ++i) add_bee(scene);
    }

    void physics(Scene& scene) override {
        scene.each<Bee>([&](Entity& entity, Bee& bee) {
            if (glm::distance(glm::vec2(entity.position), bee.flower) <= reach_) {
                scene.debug().text(bee.flower, "visited", Color::rgb(0xff9aa8), 1); // for a second
                bee.flower = scene.random().point_in(meadow_);
            }
            const glm::vec2 way = direction_of(bee.flower - glm::vec2(entity.position));
            entity.position += glm::vec3(way * bee.speed * scene.dt(), 0);
            scene.debug().line(entity.position, bee.flower);
        });
    }

    void render(const Scene& scene, RenderContext& context) override {
        scene.each<const Bee>([&](const Entity& entity, const Bee& bee) {
            context.fill(Circle{bee.flower, 3}, Color::rgb(0xff5d8f));
            context.fill(Circle{context.position(entity), 4}, Color::rgb(0xffd166));
        });
    }

    void debug_draw(const Scene& scene, RenderContext& /*context*/) override {
        if (scene.debug().shows("meadow")) scene.debug().outline(meadow_, Color::rgb(0x63e06b));
        if (!scene.debug().shows("reach")) return;
        scene.each<const Bee>(
            [&](const Entity&, const Bee& bee) { scene.debug().outline(Circle{bee.flower, reach_}); });
    }

    void debug_ui(Scene& scene) override {
        scene.debug().label(std::to_string(scene.count<Bee>()) + " bees");
        scene.debug().field("reach", reach_, {.min = 1});
        scene.debug().field("meadow", meadow_);
        if (scene.debug().button("Add a bee")) add_bee(scene);
    }

private:
    void add_bee(Scene& scene) const { scene.spawn_prefab("bee", {scene.random().point_in(meadow_), 0}); }

    Rect meadow_{{20, 20}, {280, 140}};
    float reach_ = 8; // pixels
};

} // namespace

int main(int argc, char** argv) {
    return run(argc, argv, {.title = "Bees"}, [](Scene& scene) { scene.add_system<BeeSystem>(); });
}
