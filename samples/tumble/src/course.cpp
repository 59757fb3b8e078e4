// The four islands, and the ways between them. The way to the star is along -z.

#include "pieces.hpp"

#include <septet/ui.hpp>

namespace tumble {
using namespace septet;
using bullet::Body;
using bullet::Collider;
using bullet::Joint;
using bullet::Shape;
using polygon::Visual;
namespace {

constexpr float quarter_turn = glm::radians(90.0F);

Look masonry(glm::vec3 size) {
    return {.size = size, .texture = "stone", .tile = 2};
}

void light_and_sea(Scene& scene) {
    scene.singleton<Screen>() = {.size = {480, 270}, .scaling = Scaling::fit};
    scene.singleton<polygon::Sun>().direction = {-0.55F, -0.75F, -0.4F};
    scene.singleton<polygon::Ambient>().intensity = 0.5F;
    scene.singleton<polygon::Shadows>().resolution = 2048;
    scene.singleton<polygon::Fog>() = {.start = 45, .end = 220};
    Entity& sea = scene.spawn({0, sea_level, -30});
    sea.add<Visual>(
        {.shape = polygon::Shape::plane, .size = {900, 1, 900}, .color = Color::rgb(0x2f9fd0), .casts_shadow = false});
    sea.add<polygon::Material>({.roughness = 0.4F, .shader = scene.assets().load<Shader>("shaders/sea.glsl")});
}

/// `top` is the middle of its lawn. Gives its trigger.
Entity& island(Scene& scene, glm::vec3 top, glm::vec2 size, Island about) {
    const float depth = top.y - sea_level + 1;
    block(scene, top - glm::vec3(0, 0.2F, 0), {.size = {size.x, 0.4F, size.y}, .texture = "grass", .tile = 4});
    block(scene, top - glm::vec3(0, depth / 2 + 0.4F, 0),
          {.size = {size.x - 0.4F, depth, size.y - 0.4F}, .texture = "cliff", .tile = 3});
    decor(scene, {top.x, sea_level, top.z}, {{size.x + 0.3F, 0.06F, size.y + 0.3F}, Shape::box, Color::rgb(0xd8f2fa)});

    Entity& air = scene.spawn(top + glm::vec3(0, 2, 0));
    air.add<Collider>(
        {.size = {size.x - 1, 3, size.y - 1}, .layer = bullet::layer::areas, .mask = bullet::layer::players});
    air.add<bullet::Trigger>();
    air.add(std::move(about));
    return air;
}

void path(Scene& scene, glm::vec3 middle, glm::vec2 size) {
    decor(scene, middle, {.size = {size.x, 0.02F, size.y}, .texture = "sand", .tile = 2}).get<Visual>().casts_shadow =
        false;
}

/// It stands upright on its hinge, until something hits the target that is welded to it.
void drawbridge(Scene& scene, glm::vec3 hinge) {
    Entity& deck = prop(scene, hinge + glm::vec3(0, 2.98F, 0), {{3, 5.9F, 0.3F}, Shape::box, {}, "planks", 2}, 300);
    deck.set_name("drawbridge");
    deck.get<Body>().blocked_by = ~bullet::layer::walls;
    deck.add<Joint>({.anchor = {0, -2.98F, 0}, .axis = {1, 0, 0}, .limits = glm::vec2(0)});

    Entity& target = scene.spawn(hinge + glm::vec3(0, 2.8F, 0.25F));
    target.add(Orientation::turned(quarter_turn, {1, 0, 0}));
    target.add<Visual>({.model = built_model(scene, "target")});
    target.add<Collider>({.size = {2.6F, 0.2F, 2.6F}, .shape = Shape::cylinder, .reports = true});
    target.add<Body>({.mass = 60});
    target.add<Joint>({.kind = bullet::JointKind::fixed, .other = deck.id()});

    deck.start([&scene, &deck, target = target.id()]() -> Routine {
        const auto on_target = [target](const bullet::ContactBegan& contact) { return contact.entity == target; };
        co_await next_event<bullet::ContactBegan>(on_target);
        play_sound(scene, "gong");
        play_sound(scene, "winch");
        auto& winch = deck.get<Joint>();
        winch.limits = {0, quarter_turn};
        winch.motor_speed = 0.9F;
        winch.motor_torque = 30'000;
        scene.singleton<Score>().hint = scene.find_named("meadow")->get<Island>().hint = "Cross the drawbridge";
        co_await until([&winch] { return winch.angle > quarter_turn - 0.01F; });
        winch.motor_torque = 0;
    });

    for (const float side : {-2.4F, 2.4F}) {
        block(scene, hinge + glm::vec3(side, 1.4F, -0.9F), masonry({1.5F, 2.5F, 1.5F}));
        scene.spawn(hinge + glm::vec3(side, 3.35F, -0.9F))
            .add<Visual>({.shape = polygon::Shape::cone, .size = {2.3F, 1.4F, 2.3F}, .color = palette::red});
    }
}

/// Eight steps, up to a terrace whose near edge has `top` in its middle.
void stairs(Scene& scene, glm::vec3 top) {
    for (int i = 1; i < 8; ++i) {
        const float height = top.y - 0.25F * static_cast<float>(i);
        block(scene, {top.x, height / 2, top.z + 0.4F * static_cast<float>(i) - 0.2F}, masonry({4, height, 0.4F}));
    }
    block(scene, {top.x, top.y / 2, top.z - 1.25F}, masonry({8, top.y, 2.5F}));
}

/// Planks, each hinged to the one before.
void rope_bridge(Scene& scene, glm::vec3 from, glm::vec3 to) {
    constexpr int planks = 10;
    const auto knot = [&](int i) {
        const float along = static_cast<float>(i) / planks;
        return glm::mix(from, to, along) - glm::vec3(0, 0.08F + 2 * along * (1 - along), 0);
    };
    EntityId last;
    float half = 0;
    for (int i = 0; i < planks; ++i) {
        half = glm::distance(knot(i), knot(i + 1)) / 2;
        const Look look{{2.4F, 0.14F, 2 * half - 0.1F}, Shape::box, Color::rgb(i % 2 == 0 ? 0xd09a5e : 0xbf8850)};
        Entity& plank = prop(scene, (knot(i) + knot(i + 1)) / 2.0F, look, 20);
        plank.add(Orientation::facing(knot(i + 1) - knot(i)));
        plank.get<Body>().damping = plank.get<Body>().angular_damping = 0.8F;
        plank.remove<Noisy>();
        plank.add<Joint>({.other = last, .anchor = {0, 0, -half}, .axis = {1, 0, 0}});
        last = plank.id();
    }
    scene.spawn(to).add<Joint>({.entity = last, .anchor = {0, 0, half}, .axis = {1, 0, 0}});
    for (const float side : {-1.5F, 1.5F}) {
        lamp(scene, from + glm::vec3(side, 0, 0.4F));
        lamp(scene, to + glm::vec3(side, 0, -0.4F));
    }
}

/// A solid that a tween moves is all that a platform is.
void ferry(Scene& scene, glm::vec3 from, glm::vec3 to) {
    Entity& raft = block(scene, from, {.size = {3.2F, 0.4F, 3.2F}, .texture = "stripes", .tile = 1.6F});
    raft.set_name("ferry");
    raft.start([&raft, from, to]() -> Routine {
        for (bool out = true;; out = !out) {
            co_await delay(1.5F);
            co_await tween(raft, &Entity::position, out ? to : from, 3, Ease::in_out_sine);
        }
    });
}

void summit(Scene& scene, glm::vec3 feet) {
    for (int tier = 0; tier < 3; ++tier) {
        const auto up = static_cast<float>(tier);
        const float across = 8 - 2.8F * up;
        const Color color = palette::toys[static_cast<std::size_t>(tier) + 2];
        block(scene, feet + glm::vec3(0, 0.4F + 0.8F * up, 0), {{across, 0.8F, across}, Shape::cylinder, color});
    }
    Entity& star = scene.spawn(feet + glm::vec3(0, 3.7F, 0));
    star.set_name("star");
    star.add<Visual>({.model = built_model(scene, "star")});
    star.add<polygon::Material>({.roughness = 0.3F, .emissive = Color::rgb(0x906000)});
    star.add<polygon::PointLight>({.color = palette::gold, .intensity = 1.2F, .range = 7});
    star.add<Collider>({.shape = Shape::sphere, .layer = bullet::layer::pickups, .mask = bullet::layer::players});
    star.add<bullet::Trigger>({.once = true});
    star.add<Twirl>();
}

void scenery(Scene& scene) {
    // x, y and z, and the scale.
    constexpr std::array<glm::vec4, 13> trees{{{-11.5F, 0, -8.5F, 1.7F},
                                               {-11.7F, 0, -5.5F, 1.3F},
                                               {-11.5F, 0, 8.6F, 1.4F},
                                               {11.8F, 0, 8.5F, 1.5F},
                                               {11.9F, 0, -0.8F, 1.2F},
                                               {4.2F, 0, -8.8F, 1.2F},
                                               {7.9F, 0, -17.2F, 1.1F},
                                               {-7.8F, 0, -30.6F, 1.8F},
                                               {5.8F, 0, -30.9F, 1.4F},
                                               {-2.7F, 2, -44.6F, 1.2F},
                                               {-5, 4, -68, 1.7F},
                                               {5, 4, -67.8F, 1.4F},
                                               {-5, 4, -58.4F, 1.1F}}};
    for (const glm::vec4 at : trees) tree(scene, at, at.w);
    constexpr std::array<glm::vec4, 7> boulders{{{-4, 0, 8.4F, 1.5F},
                                                 {-8, 0, -17.4F, 1.6F},
                                                 {2.5F, 2, -44.5F, 1.2F},
                                                 {-11, -3.6F, -14, 4},
                                                 {10, -4.4F, -38, 7},
                                                 {-10, -4.7F, -50, 8},
                                                 {17, -4.2F, -12, 6}}};
    for (const glm::vec4 at : boulders) boulder(scene, at, at.w);
}

} // namespace

void build_playground(Scene& scene) {
    scene.add_bundle<bullet::BulletBundle>();
    scene.add_bundle<polygon::PolygonBundle>();
    scene.add_bundle<ui::UiBundle>();
    scene.singleton<bullet::BulletSettings>() = {.substeps = 2, .iterations = 20}; // for the rope bridge
    add_rules(scene);
    light_and_sea(scene);

    island(scene, {0, 0, 0}, {26, 20}, {{0, 0, 6}, "Throw something at the target"}).set_name("meadow");
    path(scene, {0, 0, -1}, {4, 18});
    for (const glm::vec3 feet : {glm::vec3(0, 0, -1), glm::vec3(-2.8F, 0, -2.5F), glm::vec3(-3.5F, 0, -1.6F)})
        ball(scene, feet);
    drawbridge(scene, {0, -0.15F, -15.98F});

    island(scene, {0, 0, -24}, {18, 16}, {{0, 0, -17.5F}, "Climb the stairs, and cross the planks"});
    stairs(scene, {0, 2, -29.5F});
    rope_bridge(scene, {0, 2, -32}, {0, 2, -40});

    island(scene, {0, 2, -43}, {7, 6}, {{0, 2, -43}, "Ride the ferry"});
    path(scene, {0, 2, -43}, {2, 6});
    ferry(scene, {0, 1.8F, -47.7F}, {0, 3.8F, -55.3F});

    island(scene, {0, 4, -63}, {12, 12}, {{0, 4, -58.2F}, "Jump up to the star"});
    summit(scene, {0, 4, -64});

    for (const glm::vec3 at : {glm::vec3(0, 0.9F, 2), glm::vec3(0, 0.9F, -13), glm::vec3(0, 2.5F, -36),
                               glm::vec3(0, 3.9F, -51.5F), glm::vec3(0, 4.9F, -68.4F)})
        gem(scene, at);
    scenery(scene);
    add_toys(scene);
}

} // namespace tumble
