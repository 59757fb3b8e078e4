#include "cavern.hpp"

#include <septet/flow.hpp>

#include <cmath>
#include <numbers>

namespace cavern {
using namespace septet;
namespace {

constexpr int arm_count = 3;
constexpr float calm_spin = 0.8F;     // radians a second, and twice that when it is nearly dead
constexpr glm::vec2 sway{96, 26};     // pixels from where it sleeps
constexpr glm::vec2 bar_size{120, 6}; // pixels

struct Warden {
    glm::vec3 home{};
    float seconds_awake = 0;

    void visit(IVisitor& v) {
        v.field("home", home);
        v.field("seconds_awake", seconds_awake);
    }
};

struct Elbow {};

Entity& add_part(Entity& parent, std::string_view picture, glm::vec2 at, float angle) {
    Entity& part = parent.scene().spawn();
    part.set_parent(&parent);
    part.set_local_position({at, 0});
    part.set_local_rotation(Orientation::angled(angle).rotation);
    feedback::show_picture(part, feedback::find_picture(parent.scene(), picture));
    part.add<Shading>({.glow = 0.85F});
    return part;
}

/// It starts at a point of its parent and reaches along its own x, so its picture and its hitbox turn with the parent.
Entity& add_limb(Entity& parent, std::string_view picture, glm::vec2 at, float angle) {
    Entity& limb = add_part(parent, picture, at, angle);
    limb.get<pixel::Sprite>().layer = layers::actors - 1;
    limb.add<combat::Hitbox>({.area = {{-3, -3}, {24, 6}}, .knockback = 200, .repeat = 0.5F});
    limb.add<combat::Team>({combat::teams::enemies});
    return limb;
}

bool build_warden(Entity& warden) {
    feedback::show_picture(warden, feedback::find_picture(warden.scene(), "warden"));
    warden.add<Warden>({warden.position});
    warden.add<Orientation>();
    warden.add<combat::Health>({40});
    warden.add<combat::Team>({combat::teams::enemies});
    warden.add<combat::Hurtbox>({Rect::centered({}, {32, 32})});
    warden.add<combat::Defense>({.knockback = 0});
    warden.add<combat::Mortal>({.seconds = 1.2F, .flag = "warden"});
    warden.add<combat::Drops>({.entries = {{"topdown/coin", 1, 8}}, .scatter = 24});
    warden.add<combat::Spawner>({.prefab = "bat", .interval = 4, .max_alive = 2});
    warden.add<feedback::CueOverrides>({{{"hit", "chip"}}}); // see cues.json
    warden.add<feedback::SoundEmitter>({.sound = feedback::find_sound(warden.scene(), "hum"), .range = 400});
    warden.disable<combat::Hurtbox>();
    warden.disable<combat::Spawner>();

    Entity& eye = add_part(warden, "eye", {}, 0);
    eye.add<Inherit>({.orientation = false});
    eye.get<pixel::Sprite>().depth = 1;
    for (int i = 0; i < arm_count; ++i) {
        const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(i) / arm_count;
        Entity& upper = add_limb(warden, "arm", rotated({20, 0}, angle), angle);
        add_limb(upper, "claw", {22, 0}, 1.8F).add<Elbow>();
    }
    return !warden.scene().session<Flags>().is_set("warden");
}

void move_warden(Scene& scene) {
    if (!scene.session<Flags>().is_set("awake")) return;
    scene.each<Warden, const combat::Health, Without<combat::Dying>>([&](Entity& entity, Warden& warden,
                                                                         const combat::Health& health) {
        entity.enable<combat::Hurtbox>();
        entity.enable<combat::Spawner>();
        entity.first_child()->get<pixel::Animator>().clip = "open";
        const float time = warden.seconds_awake += scene.dt();
        entity.position = warden.home + glm::vec3(sway.x * std::sin(time / 2), sway.y * std::abs(std::sin(time)), 0);
        const float spin = calm_spin * (2 - health.current / health.max);
        entity.get<feedback::SoundEmitter>().pitch = 1.25F * spin / calm_spin;
        entity.get<Orientation>() = Orientation::angled(angle_of(entity) + spin * scene.dt());
        scene.each<const Elbow>([&](Entity& elbow, const Elbow&) {
            elbow.set_local_rotation(Orientation::angled(0.9F + 0.9F * std::cos(time * 1.5F)).rotation);
        });
    });
}

Routine slow_down(Scene& scene) {
    const Unscaled real_time(scene);
    scene.singleton<TimeScale>().factor = 0.25F;
    co_await delay(1.5F);
    scene.singleton<TimeScale>().factor = 1;
}

void break_up(Scene& scene, const combat::Died& died) {
    if (scene.find<Warden>(died.entity) == nullptr) return;
    scene.singleton<TimeScale>().stop_for(0.25F);
    scene.start([&scene] { return slow_down(scene); });
    for (Entity* part = scene.find(died.entity)->first_child(); part != nullptr; part = part->next_sibling()) {
        feedback::play_cue(scene, "explosion", part->id());
        part->terminate();
    }
}

void draw_health(const Scene& scene, RenderContext& context) {
    scene.each<const Warden, const combat::Health>([&](const Entity&, const Warden& warden,
                                                       const combat::Health& health) {
        if (warden.seconds_awake <= 0) return;
        ui::Painter paint(scene, context);
        paint.bar(flow::hud_box(scene, ui::Anchor::top, bar_size), health.current / health.max, paint.theme().health);
    });
}

} // namespace

void add_warden(Scene& scene) {
    scene.register_component<Warden>("Warden");
    scene.register_component<Elbow>("Elbow");
    scene.prefabs().add("warden", build_warden);
    scene.add_system("MoveWarden", Pass::controller, move_warden).group("enemies");
    scene.add_system("WardenHealth", Pass::render, draw_health);
    scene.on<combat::Died>([&scene](const combat::Died& died) { break_up(scene, died); });
}

} // namespace cavern
