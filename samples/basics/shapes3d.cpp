// A 3D world with no files: shapes under the default sun and sky. Drag with the right button or use the right stick to
// look round, turn the wheel to come nearer, and click a shape to make it hop.

#include <septet/app.hpp>
#include <septet/polygon.hpp>

#include <cmath>

using namespace septet;
using namespace septet::polygon;

namespace {

struct Toy {
    float rising = 0; ///< Metres a second.

    void visit(IVisitor& v) { v.field("rising", rising); }
};

/// Outlines the toy under the pointer, and throws it up at a click.
void point_at_toys(Scene& scene) {
    const EntityId pointed = pick(scene, scene.input().pointer()).value_or(Picked{}).entity;
    scene.each<Toy>([&](Entity& entity, Toy& toy) {
        entity.enable<Outline>(entity.id() == pointed);
        if (entity.id() == pointed && scene.input().pressed("click")) toy.rising = 6;
    });
}

void hop(Scene& scene) {
    scene.each<Toy, Orientation, const Visual>([&](Entity& entity, Toy& toy, Orientation& turn, const Visual& visual) {
        const float rest = visual.size.y / 2;
        entity.position.y = std::max(rest, entity.position.y + toy.rising * scene.dt());
        toy.rising = entity.position.y > rest ? toy.rising - 16 * scene.dt() : 0;
        turn = Orientation::turned(static_cast<float>(scene.time()) * 0.6F);
    });
}

void add_toys(Scene& scene) {
    const std::array toys{Visual{.shape = Shape::box, .size = glm::vec3(1.3F), .color = Color::rgb(0xe8604c)},
                          Visual{.shape = Shape::sphere, .size = glm::vec3(1.5F), .color = Color::rgb(0xf5b942)},
                          Visual{.shape = Shape::capsule, .size = {1, 2.2F, 1}, .color = Color::rgb(0x4aa3df)},
                          Visual{.shape = Shape::cylinder, .size = {1.2F, 1.6F, 1.2F}, .color = Color::rgb(0x9b6bd1)},
                          Visual{.shape = Shape::cone, .size = {1.5F, 1.9F, 1.5F}, .color = Color::rgb(0x3fbf9f)}};
    float angle = 0.7F;
    for (const Visual& visual : toys) {
        Entity& toy = scene.spawn({3 * std::sin(angle), visual.size.y / 2, 3 * std::cos(angle)});
        toy.add(visual);
        toy.add<Orientation>();
        toy.add<Outline>();
        toy.add<Toy>();
        angle += 1.2566F;
    }
}

} // namespace

int main(int argc, char** argv) {
    return run(argc, argv, {.title = "Shapes in 3D"}, [](Scene& scene) {
        scene.add_bundle<PolygonBundle>();
        scene.register_component<Toy>("Toy");
        scene.add_system("PointAtToys", Pass::controller, point_at_toys);
        scene.add_system("Hop", Pass::physics, hop);

        scene.spawn().add<Visual>({.shape = Shape::plane, .size = {600, 0, 600}, .color = Color::rgb(0x8fb573)});
        scene.spawn({0, 1, 0}).add<OrbitCamera>({.distance = 9, .pitch = 0.3F});
        add_toys(scene);
    });
}
