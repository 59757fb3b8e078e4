#include "cavern.hpp"

#include <septet/feedback.hpp>

#include <cmath>

namespace cavern {
using namespace septet;
namespace {

constexpr glm::vec2 shoulder{0, -5};
constexpr Color spark_color = Color::rgb(0x52e0c4);

/// The picture of the gun: a child of its carrier.
struct Barrel {};

void build_spark(Entity& spark) {
    feedback::show_picture(spark, feedback::find_picture(spark.scene(), "spark"));
    spark.add<combat::Projectile>({.speed = 300, .range = 190});
    spark.add<combat::Hitbox>({.area = Rect::centered({}, {6, 6}), .kind = "spark", .knockback = 60});
    spark.add<combat::Chain>({.leaps = 3, .reach = 56, .share = 1});
    spark.add<pixel::Emitter>(
        {.style = {.color = spark_color, .end_scale = 0, .seconds = 0.2F, .speed = 12}, .rate = 90});
}

void arm(Entity& hero) {
    hero.add<combat::Shooter>(
        {.prefab = "spark", .interval = 0.28F, .pivot = shoulder, .muzzle = 11, .aims_at_pointer = true});
    Entity& barrel = hero.scene().spawn(hero.position + glm::vec3(shoulder, 0));
    barrel.set_parent(&hero);
    barrel.add<Barrel>();
    feedback::show_picture(barrel, feedback::find_picture(hero.scene(), "gun"));
    barrel.get<pixel::Sprite>().layer = layers::actors + 1;
}

void handle_guns(Scene& scene) {
    if (scene.session<Flags>().is_set("armed")) {
        scene.each<const Player, Without<combat::Shooter>>([](Entity& hero, const Player&) { arm(hero); });
    }
    scene.each<const Barrel, pixel::Sprite>([](Entity& barrel, const Barrel&, pixel::Sprite& sprite) {
        const glm::vec2 aim = combat::aim_of(*barrel.parent());
        sprite.rotation = std::atan2(aim.y, aim.x);
        sprite.flip_y = aim.x < 0;
        if (const auto* blink = barrel.parent()->find<pixel::Blink>()) barrel.set<pixel::Blink>(*blink);
        sprite.opacity = barrel.parent()->has<combat::Dying>() ? 0 : 1;
    });
}

} // namespace

void add_gun(Scene& scene) {
    scene.register_component<Barrel>("Barrel");
    scene.singleton<props::Items>().define(
        "gun", {.title = "Spark gun",
                .description = "Aim with the mouse, and click. Its sparks leap from one beast to the next.",
                .limit = 1,
                .flag = "armed"});
    scene.input().bind("attack", {.keys = {Key::x}, .pad = {PadButton::right_shoulder}, .mouse = {MouseButton::left}});
    scene.prefabs().add("spark", build_spark);
    scene.add_system("Guns", Pass::lifespan, handle_guns);
}

} // namespace cavern
