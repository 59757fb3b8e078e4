#include "lantern.hpp"

#include <septet/topdown.hpp>

#include <numbers>

namespace lantern {
using namespace septet;
namespace {

constexpr float full_turn = 2 * std::numbers::pi_v<float>;

/// `count` motes of dust, fanned over `arc` radians about `aim`.
void shed_dust(Entity& moth, glm::vec2 aim, int count, float arc) {
    for (int i = 0; i < count; ++i) {
        const float share = (static_cast<float>(i) + 0.5F) / static_cast<float>(count) - 0.5F;
        const float angle = std::atan2(aim.y, aim.x) + arc * share;
        combat::shoot(moth, "dust", {std::cos(angle), std::sin(angle)}, moth.position - glm::vec3(0, 12, 0));
    }
}

/// The whole fight. The sword hurts the Moth only while it lies dazed after a dive.
Routine fight(Entity& moth) {
    Scene& scene = moth.scene();
    const glm::vec3 perch = moth.position;
    const Rect floor = Rect::centered(glm::vec2(perch) + glm::vec2(0, 16), {240, 104});
    const auto hero = [&] { return glm::vec2(scene.first<Player>()->position); };
    const auto beaten = [&] { return moth.has<combat::Dying>(); };
    std::string& clip = moth.get<pixel::Animator>().clip;
    const combat::Health& health = moth.get<combat::Health>();

    co_await until([&] { return scene.first<Player>() != nullptr && floor.contains(hero()); });
    scene.session<Flags>().set("moth-awake");
    co_await run_command(scene, "moth-wakes", moth.id());
    play_music(scene, "boss");
    moth.add<ui::Bar>({.screen = ui::Anchor::bottom, .offset = {0, 4}, .size = {120, 6}});

    while (!beaten()) {
        const bool furious = health.current <= health.max / 2;
        clip = "idle";
        moth.get<combat::Defense>().immune = {"sword"};
        for (int volley = 0; volley < 3 && !beaten(); ++volley) {
            const glm::vec3 to = perch + glm::vec3(scene.random().real(-90, 90), volley % 2 * 14 - 8, 0);
            co_await tween(moth, &Entity::position, to, furious ? 0.7F : 1, Ease::in_out_sine);
            shed_dust(moth, hero() - glm::vec2(moth.position), furious ? 5 : 3, furious ? 2.4F : 1.5F);
            co_await delay(0.4F);
        }
        if (beaten()) break; // by a thrown pot

        clip = "attack";
        scene.emit(feedback::PlayCue{"screech", moth.position});
        const glm::vec3 target(floor.nearest_to(hero()), 0);
        co_await delay(0.6F);
        moth.enable<combat::Hitbox>();
        co_await tween(moth, &Entity::position, target, 0.5F, Ease::in_quad);
        moth.disable<combat::Hitbox>();
        scene.emit(feedback::PlayCue{"crash", moth.position});
        if (furious) shed_dust(moth, scene.random().direction(), 8, full_turn);

        clip = "rest";
        moth.get<combat::Defense>().immune.clear();
        co_await any(delay(2.2F), until(beaten));
    }

    scene.audio().play_music({.fade_seconds = 1});
    scene.each<combat::Projectile>([](Entity& dust, combat::Projectile&) { dust.terminate(); });
    for (int i = 0; i < 12; ++i) {
        const glm::vec2 spot = scene.random().point_in({{-30, -40}, {60, 40}});
        scene.emit(feedback::PlayCue{"defeat", moth.position + glm::vec3(spot, 0)});
        moth.set<pixel::Flash>({});
        co_await delay(0.16F);
    }
    scene.emit(feedback::PlayCue{"crash", moth.position});
    scene.session<Flags>().clear("moth-awake");
    scene.session<Flags>().set("moth-beaten");
    moth.terminate();
}

bool make_moth(Entity& moth) {
    Scene& scene = moth.scene();
    scene.session<Flags>().clear("moth-awake"); // After a lost fight the gate stands open again.
    moth.add<pixel::Sprite>({.sheet = feedback::require_picture(scene, "moth").sheet});
    moth.add<pixel::Animator>({.clip = "rest"});
    moth.add<Shading>({.glow = 0.6F});
    moth.add<combat::Health>({.max = 16});
    moth.add<combat::Team>({combat::teams::enemies});
    moth.add<combat::Defense>({.grace = 0.45F, .knockback = 0, .immune = {"sword"}});
    moth.add<combat::Mortal>({.then = combat::AfterDeath::remain});
    moth.add<combat::Hurtbox>({{{-22, -32}, {44, 32}}});
    moth.add<combat::Hitbox>({.area = {{-16, -22}, {32, 22}}, .damage = 1});
    moth.disable<combat::Hitbox>();
    moth.on<combat::Damaged>([&moth](const combat::Damaged&) {
        const auto& health = moth.get<combat::Health>();
        if (auto* bar = moth.find<ui::Bar>()) bar->fraction = health.current / health.max;
    });
    moth.start([&moth] { return fight(moth); }, "enemies");
    return !scene.session<Flags>().is_set("moth-beaten");
}

} // namespace

void add_moth(Scene& scene) {
    scene.prefabs().add("moth", make_moth);
    scene.prefabs().add("dust", "shot", [](Entity& dust) {
        dust.get<combat::Projectile>().speed = 70;
        dust.add<Shading>({.unlit = true});
    });
}

} // namespace lantern
