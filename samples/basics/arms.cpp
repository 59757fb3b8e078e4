// A boss whose jointed arms turn with it, and hit. Each joint is a child of the one before, with a sprite and a hitbox;
// only the body and the elbows are ever turned. Walk with the arrows, and keep out of its reach.

#include <septet/app.hpp>
#include <septet/combat.hpp>
#include <septet/motion.hpp>
#include <septet/pixel.hpp>

#include <cmath>
#include <numbers>

using namespace septet;

namespace {

constexpr int arm_count = 3;
constexpr float spin_speed = 0.9F; // radians a second
constexpr float walk_speed = 80;   // pixels a second
constexpr Color shell = Color::rgb(0x7a4fd0);
constexpr Color limb = Color::rgb(0xa98bf0);
constexpr Color blade = Color::rgb(0xff6b5e);

struct Boss {};
struct Elbow {};

/// A bar that starts at a point of its parent, and points along its own x.
Entity& add_bar(Entity& parent, glm::vec2 at, float angle, glm::vec2 size, Color color) {
    Entity& bar = parent.scene().spawn();
    bar.set_parent(&parent);
    bar.set_local_position({at, 0});
    bar.set_local_rotation(Orientation::angled(angle).rotation);
    bar.add<pixel::Sprite>({.size = size, .pivot = glm::vec2(0, 0.5F), .tint = color, .layer = -1});
    bar.add<combat::Hitbox>({.area = {{0, -size.y / 2}, size}, .knockback = 220, .repeat = 0.5F});
    bar.add<combat::Team>({combat::teams::enemies});
    return bar;
}

void add_boss(Scene& scene) {
    Entity& boss = scene.spawn({190, 90, 0});
    boss.add<Boss>();
    boss.add<Orientation>();
    boss.add<pixel::Sprite>({.size = {26, 26}, .pivot = glm::vec2(0.5F), .tint = shell});
    for (int i = 0; i < arm_count; ++i) {
        const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(i) / arm_count;
        Entity& upper = add_bar(boss, rotated({10, 0}, angle), angle, {28, 8}, limb);
        Entity& fore = add_bar(upper, {26, 0}, 0, {24, 6}, limb);
        fore.add<Elbow>();
        Entity& claw = add_bar(fore, {23, 0}, 0.6F, {16, 3}, blade);
        claw.add<pixel::Emitter>(
            {.style = {.color = blade, .end_scale = 0, .direction = {1, 0}, .spread = 0.6F}, .offset = {16, 0}});
    }

    // It moves with the body, but stays upright.
    Entity& eye = scene.spawn(boss.position);
    eye.add<pixel::Sprite>({.size = {12, 4}, .pivot = glm::vec2(0.5F), .tint = Color::rgb(0xffe066), .layer = 1});
    eye.add<Inherit>({.orientation = false});
    eye.set_parent(&boss);
}

void add_hero(Scene& scene) {
    Entity& hero = scene.spawn({50, 96, 0});
    hero.add<Player>();
    hero.add<Intent>();
    hero.add<motion::Body>();
    hero.add<combat::Health>({.max = 10});
    hero.add<combat::Hurtbox>({{{-4, -12}, {8, 12}}});
    hero.add<pixel::Sprite>({.size = {8, 12}, .tint = Color::rgb(0x5ec8f2), .shadow = 10});
    scene.on<combat::Struck>([&scene](const combat::Struck& hit) {
        if (Entity* target = scene.find(hit.target)) target->set<pixel::Flash>({});
    });
    scene.on<combat::Died>([&scene](const combat::Died&) { scene.states().quit({.seconds = 1}); });
}

void move_all(Scene& scene) {
    const auto time = static_cast<float>(scene.time());
    scene.each<const Boss, Orientation>([&](Entity& boss, const Boss&, Orientation& orientation) {
        boss.position.x = 190 + 30 * std::sin(time / 2);
        orientation = Orientation::angled(time * spin_speed);
    });
    scene.each<const Elbow>([&](Entity& elbow, const Elbow&) {
        elbow.set_local_rotation(Orientation::angled(0.7F + 0.7F * std::sin(time * 2)).rotation);
    });
    scene.each<const Intent, motion::Body>(
        [](Entity&, const Intent& intent, motion::Body& body) { body.velocity = intent.move * walk_speed; });
}

} // namespace

int main(int argc, char** argv) {
    return run(argc, argv, {.title = "Arms"}, [](Scene& scene) {
        scene.add_bundle<pixel::PixelBundle>();
        scene.add_bundle<combat::CombatBundle>();
        scene.add_system("Move", Pass::controller, &move_all);
        add_boss(scene);
        add_hero(scene);
    });
}
