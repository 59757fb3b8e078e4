// Game logic is a subclass of ISystem, and its data are plain structs. Space or a pad's south button fires a rocket.

#include <septet/app.hpp>

using namespace septet;

namespace {

struct Spark {
    glm::vec2 velocity{};
    Color color{};
};

struct Rocket {};

struct Burst {
    glm::vec3 position{};
    Color color{};
};

struct Show {
    int bursts = 0;

    void visit(IVisitor& v) { v.field("bursts", bursts); }
};

class FireworksSystem final : public ISystem {
public:
    void init(Scene& scene) override {
        scene.register_component<Show>("Show"); // Now --dump shows it.
        scene.on<Burst>([&scene](const Burst& burst) {
            scene.singleton<Show>().bursts += 1;
            for (int i = 0; i < 120; ++i) {
                const glm::vec2 direction = scene.random().direction();
                Entity& spark = scene.spawn(burst.position);
                spark.add<Spark>({direction * scene.random().real(8, 46), burst.color});
                spark.add<Lifetime>({scene.random().real(1, 2)});
            }
        });
    }

    void controller(Scene& scene) override {
        if (!scene.input().pressed("jump") && scene.frame() % scene.frames_in(seconds_between_rockets) != 0) return;
        Entity& rocket = scene.spawn({scene.random().real(50, 270), 180, 0});
        const glm::vec2 velocity = scene.random().point_in(Rect::between({-15, -102}, {15, -82}));
        rocket.add<Spark>({velocity, scene.random().pick(palette)});
        rocket.add<Rocket>();
    }

    void physics(Scene& scene) override {
        scene.each<Spark>([&](Entity& entity, Spark& spark) {
            spark.velocity.y += gravity * scene.dt();
            entity.position += glm::vec3(spark.velocity * scene.dt(), 0);
        });
    }

    void lifespan(Scene& scene) override {
        scene.each<const Spark, const Rocket>([&](Entity& entity, const Spark& spark, const Rocket&) {
            if (spark.velocity.y < -bursting_speed) return;
            scene.emit(Burst{entity.position, spark.color});
            entity.terminate();
        });
    }

    void render(const Scene& scene, RenderContext& context) override {
        scene.each<const Spark>([&](const Entity& entity, const Spark& spark) {
            const auto* life = entity.find<Lifetime>();
            const Color color = spark.color.faded(life != nullptr ? life->seconds * 1.5F : 1);
            const glm::vec2 tip(context.position(entity));
            context.line(tip - spark.velocity * 0.15F, tip, color.faded(0.4F), 0.7F, {.space = Space::screen});
            context.fill(Rect::centered(tip, {1, 1}), color, {.space = Space::screen});
        });
    }

private:
    static constexpr float gravity = 36;        // pixels a second, each second
    static constexpr float bursting_speed = 25; // pixels a second, upwards
    static constexpr float seconds_between_rockets = 0.5F;
    static constexpr std::array palette{Color::rgb(0xffd166), Color::rgb(0xff5d8f), Color::rgb(0x5ef2c2),
                                        Color::rgb(0x7fb7ff)};
};

} // namespace

int main(int argc, char** argv) {
    return run(argc, argv, {.title = "Fireworks"}, [](Scene& scene) {
        scene.add_bundle<CoreBundle>(); // Its LifetimeSystem ends the sparks.
        scene.add_system<FireworksSystem>();
    });
}
