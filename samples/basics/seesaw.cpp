// Rigid bodies in 2D. Run and jump among them, click to drop another or to remove it, and hold R to turn back time.

#include <septet/app.hpp>
#include <septet/platformer.hpp>
#include <septet/rigid.hpp>
#include <septet/rollback.hpp>

using namespace septet;

namespace {

constexpr float floor_y = 160;

Entity& add_body(Scene& scene, glm::vec2 feet, rigid::Body body, std::uint32_t color) {
    Entity& entity = scene.spawn({feet, 0});
    entity.add(std::move(body));
    entity.add<rigid::Fill>({Color::rgb(color)});
    return entity;
}

void add_ledge(Scene& scene, const Rect& rect) {
    Entity& ledge = scene.spawn({rect.center().x, rect.bottom(), 0});
    ledge.add<motion::Collider>({.size = rect.size, .layer = motion::layer::walls});
    ledge.add<motion::Solid>();
}

void draw_ledges(const Scene& scene, RenderContext& context) {
    scene.each<const motion::Solid, const motion::Collider>(
        [&](const Entity& ledge, const motion::Solid&, const motion::Collider& collider) {
            context.fill(collider.bounds(ledge.position), Color::rgb(0x46506e), {layers::ground});
        });
}

void drop_something(Scene& scene) {
    if (!scene.input().pressed("attack")) return;
    if (Entity* hit = rigid::body_at(scene, pointer_in_world(scene)); hit != nullptr && hit->has<Lifetime>())
        return hit->terminate();
    const float side = scene.random().real(8, 16);
    add_body(scene, pointer_in_world(scene),
             {.size = {side, side},
              .shape = static_cast<rigid::Shape>(scene.count<rigid::Body>() % 3),
              .points = {{-side / 2, 0}, {side / 2, 0}, {side / 3, -side}, {-side / 2, -side / 2}},
              .mass = side * side / 16,
              .angular_damping = 0.6F},
             0x8fc77a)
        .add<Lifetime>({10});
}

void add_toys(Scene& scene) {
    Entity& plank = add_body(scene, {80, floor_y - 9}, {.size = {80, 4}}, 0xd9a066);
    plank.add<rigid::Joint>({.anchor = {0, -2}});
    add_body(
        scene, {80, floor_y},
        {.shape = rigid::Shape::polygon, .points = {{-6, 0}, {6, 0}, {0, -12}}, .blocked_by = motion::layer::walls},
        0x9aa4c4);
    add_body(scene, {50, floor_y - 14}, {.size = {10, 10}, .mass = 4}, 0xe8604c);

    scene.spawn({144, floor_y + 2, 0})
        .add<rigid::Rope>({.end = {88, 0}, .tied = true, .sag = 6, .link_size = {8, 4}, .walkable = true});
    Entity& lift =
        add_body(scene, {188, 112}, {.size = {36, 5}, .damping = 0.5F, .upright = true, .one_way = true}, 0x5ab4d6);
    lift.add<rigid::Joint>(
        {.kind = rigid::JointKind::spring, .anchor = {0, -5}, .other_anchor = {188, 0}, .stiffness = 1500});

    for (const glm::vec2 place : {glm::vec2(0, 0), {15, 0}, {30, 0}, {7, -14}, {23, -14}, {15, -28}})
        add_body(scene, glm::vec2(256, floor_y) + place, {.size = {14, 14}, .mass = 6}, 0xb9814f);
    const Entity& ball = add_body(
        scene, {270, 84}, {.size = {16, 16}, .shape = rigid::Shape::circle, .mass = 6, .velocity = {-90, 0}}, 0xf5b942);
    scene.spawn({270, 0, 0}).add<rigid::Rope>({.end = {0, 68}, .other = ball.id()});
}

} // namespace

int main(int argc, char** argv) {
    return run(argc, argv, {.title = "Seesaw"}, [](Scene& scene) {
        scene.add_bundle<platformer::PlatformerBundle>();
        scene.add_bundle<rigid::RigidBundle>();
        scene.add_bundle<rollback::RewindBundle>();
        scene.singleton<MapBounds>().map = {{0, 0}, {320, 180}};
        scene.input().bind("attack", {.mouse = {MouseButton::left}});
        scene.add_system("Drop", Pass::controller, drop_something);
        scene.add_system("Ledges", Pass::render, draw_ledges);
        for (const float x : {-14.0F, 318.0F}) add_ledge(scene, {{x, 0}, {16, 180}});
        add_ledge(scene, {{0, floor_y}, {144, 20}});
        add_ledge(scene, {{232, floor_y}, {88, 20}});
        add_toys(scene);
        scene.spawn_prefab("player", {20, floor_y, 0});
    });
}
