// A 2D scene whose sprites were ray-traced from 3D models, by baked/bake.sh. Each sheet has eight directions, and
// `Facing` picks among them. Walk about, and attack the monsters.

#include <septet/app.hpp>
#include <septet/pixel.hpp>

using namespace septet;

namespace {

constexpr Rect glade{{30, 62}, {260, 104}};
constexpr float sword_reach = 20;       // pixels
constexpr float swing_seconds = 0.35F;  // from the start of the clip `attack` to its blow
constexpr float recover_seconds = 0.3F; // and from the blow until it can move
constexpr float fallen_seconds = 4;

/// Disabled while it swings or lies on the ground.
struct Walker {
    float speed = 0; ///< In pixels a second.

    void visit(IVisitor& v) { v.field("speed", speed); }
};

Routine fall(Entity& victim) {
    victim.set<pixel::Flash>({});
    victim.get<pixel::Animator>().clip = "die";
    co_await delay(fallen_seconds);
    victim.set<pixel::Blink>({});
    victim.get<pixel::Animator>().clip = "idle";
    victim.enable<Walker>();
}

Routine swing(Entity& fighter) {
    fighter.get<pixel::Animator>().play_once("attack");
    co_await delay(swing_seconds);
    const glm::vec3 blade = fighter.position + glm::vec3(fighter.get<Facing>().direction * sword_reach * 0.7F, 0);
    fighter.scene().each<Walker>([&](Entity& victim, Walker&) {
        if (glm::distance(victim.position, blade) > sword_reach) return;
        victim.disable<Walker>();
        victim.start([&victim] { return fall(victim); });
    });
    co_await delay(recover_seconds);
    fighter.enable<Walker>();
}

Routine wander(Entity& monster) {
    Random& random = monster.scene().random();
    while (true) {
        const glm::vec2 goal = random.point_in(glade);
        monster.get<Intent>().move = direction_of(goal - glm::vec2(monster.position));
        co_await delay(random.real(1, 3));
        monster.get<Intent>().move = {};
        co_await delay(random.real(0.5F, 2));
    }
}

void walk(Scene& scene) {
    scene.each<const Walker, const Intent>([&](Entity& entity, const Walker& walker, const Intent& intent) {
        if (intent.move != glm::vec2(0)) {
            const glm::vec2 next = glm::vec2(entity.position) + intent.move * walker.speed * scene.dt();
            entity.position = {glade.nearest_to(next), 0};
            entity.get<Facing>().direction = direction_of(intent.move);
            entity.get<AnimationRequest>().ask("walk");
        }
        if (intent.attack.pressed) {
            entity.disable<Walker>();
            entity.start([&entity] { return swing(entity); });
        }
    });
}

Entity& place(Scene& scene, const std::string& name, glm::vec2 at, float shadow) {
    Entity& entity = scene.spawn({at, 0});
    entity.set_name(name);
    entity.add<pixel::Sprite>({.sheet = scene.assets().load<pixel::Sheet>(name + ".json"), .shadow = shadow});
    entity.add<pixel::Animator>();
    return entity;
}

Entity& place_walker(Scene& scene, const std::string& name, glm::vec2 at, float speed) {
    Entity& entity = place(scene, name, at, 20);
    entity.add<Walker>({speed});
    entity.add<Intent>();
    entity.add<Facing>();
    entity.add<AnimationRequest>();
    return entity;
}

void plant_glade(Scene& scene) {
    scene.singleton<Screen>().background = Color::rgb(0x7dbb5e);
    Random random(3);
    const Asset<pixel::Sheet> tufts = scene.assets().make<pixel::Sheet>("tufts", [] {
        return pixel::Sheet::from_text(R"(..g..  g...g  .w...
                                          g.g.g  .g.g.  wyw..
                                          .ggg.  .g.g.  .w.g.)",
                                       {{'g', Color::rgb(0x5fa050)}, {'w', {}}, {'y', Color::rgb(0xf2b93b)}});
    });
    for (int i = 0; i < 70; ++i) {
        scene.spawn({glm::round(random.point_in({{0, 0}, {320, 180}})), 0})
            .add<pixel::Sprite>({.sheet = tufts, .frame = i % 5 % 3, .layer = layers::ground});
    }
    const auto plant = [&](float x, float y) {
        place(scene, "tree", {x, y + static_cast<float>(random.integer(-5, 5))}, 36).get<pixel::Animator>().speed =
            random.real(0.7F, 1.1F);
    };
    for (int i = 0; i < 17; ++i) plant(static_cast<float>(i * 20), i % 2 == 0 ? 22 : 47);
    for (const float y : {95.0F, 140.0F, 190.0F}) {
        plant(4, y);
        plant(318, y - 12);
    }
    for (const glm::vec2 at : {glm::vec2(84, 58), glm::vec2(246, 174)}) place(scene, "boulder", at, 26);
}

} // namespace

int main(int argc, char** argv) {
    return run(argc, argv, {.title = "Glade"}, [](Scene& scene) {
        scene.add_bundle<pixel::PixelBundle>();
        scene.register_component<Walker>("Walker");
        scene.add_system("Walk", Pass::controller, walk);

        place_walker(scene, "knight", glade.center(), 50).add<Player>();
        for (const char* name : {"skeleton", "slime", "skeleton", "slime", "slime"}) {
            Entity& monster = place_walker(scene, name, scene.random().point_in(glade), 22);
            monster.start([&monster] { return wander(monster); });
        }
        plant_glade(scene);
    });
}
