#include "pieces.hpp"

namespace tumble {
using namespace septet;
using bullet::Body;
using bullet::Collider;
using bullet::Shape;
using polygon::Visual;

Entity& decor(Scene& scene, glm::vec3 at, const Look& look) {
    const polygon::Shape shape = look.shape == Shape::box      ? polygon::Shape::box
                                 : look.shape == Shape::sphere ? polygon::Shape::sphere
                                                               : polygon::Shape::cylinder;
    Entity& entity = scene.spawn(at);
    entity.add<Visual>({.shape = shape, .size = look.size, .color = look.color});
    if (!look.texture.empty()) {
        const auto texture = scene.assets().load<Texture>("textures/" + std::string(look.texture) + ".png");
        entity.add<polygon::Material>({.texture = texture, .tile = look.tile});
    }
    return entity;
}

Entity& block(Scene& scene, glm::vec3 at, const Look& look) {
    Entity& entity = decor(scene, at, look);
    entity.add<Collider>({.size = look.size, .shape = look.shape, .layer = bullet::layer::walls});
    entity.add<bullet::Solid>();
    return entity;
}

Entity& prop(Scene& scene, glm::vec3 at, const Look& look, float mass) {
    Entity& entity = decor(scene, at, look);
    entity.add<Collider>({.size = look.size, .shape = look.shape, .reports = true});
    entity.add<Body>({.mass = mass, .angular_damping = 0.2F});
    entity.add<Noisy>({scene.assets().load<Sound>("sounds/knock.wav")});
    return entity;
}

Entity& crate(Scene& scene, glm::vec3 feet, float side) {
    Entity& entity = prop(scene, feet + glm::vec3(0, side / 2, 0), {.size = glm::vec3(side), .texture = "crate"}, 4);
    entity.add<Liftable>();
    return entity;
}

Entity& ball(Scene& scene, glm::vec3 feet) {
    const Look look{.size = glm::vec3(0.7F), .shape = Shape::sphere, .texture = "ball"};
    Entity& entity = prop(scene, feet + glm::vec3(0, 0.35F, 0), look, 6);
    entity.get<Collider>().bounce = 0.55F;
    entity.get<Body>().angular_damping = 0.85F;
    entity.set<Noisy>({scene.assets().load<Sound>("sounds/bounce.wav")});
    entity.add<Liftable>();
    entity.add<Home>({feet + glm::vec3(0, 4, 0)});
    return entity;
}

void tree(Scene& scene, glm::vec3 feet, float scale) {
    Entity& entity = scene.spawn(feet);
    entity.add<Visual>({.model = scene.assets().load<polygon::Model>("models/tree.glb"), .size = glm::vec3(scale)});
    entity.add<polygon::Animator3D>({.speed = scene.random().real(0.5F, 0.9F)});
    entity.add<Collider>({.size = glm::vec3(0.7F, 2.4F, 0.7F) * scale,
                          .shape = Shape::capsule,
                          .offset = {0, scale, 0},
                          .layer = bullet::layer::walls});
    entity.add<bullet::Solid>();
}

void boulder(Scene& scene, glm::vec3 feet, float scale) {
    const auto model = scene.assets().load<polygon::Model>("models/boulder.glb");
    Entity& entity = scene.spawn(feet);
    entity.add(Orientation::turned(feet.x + feet.z));
    entity.add<Visual>({.model = model, .size = glm::vec3(scale)});
    entity.add<Collider>({.size = glm::vec3(scale),
                          .shape = Shape::hull,
                          .geometry = geometry_of(scene, model),
                          .layer = bullet::layer::walls});
    entity.add<bullet::Solid>();
}

void lamp(Scene& scene, glm::vec3 feet) {
    block(scene, feet + glm::vec3(0, 0.7F, 0), {{0.22F, 1.4F, 0.22F}, Shape::cylinder, palette::wood});
    Entity& globe = decor(scene, feet + glm::vec3(0, 1.55F, 0), {glm::vec3(0.38F), Shape::sphere, palette::cream});
    globe.add<polygon::Material>({.emissive = Color::rgb(0xffc870)});
    globe.add<polygon::PointLight>({.intensity = 0.9F, .range = 4});
}

Entity& gem(Scene& scene, glm::vec3 at) {
    Entity& entity = scene.spawn(at);
    entity.add<Visual>({.model = built_model(scene, "gem")});
    entity.add<polygon::Material>({.roughness = 0.3F, .emissive = Color::rgb(0x701850)});
    entity.add<Collider>({.shape = Shape::sphere, .layer = bullet::layer::pickups, .mask = bullet::layer::players});
    entity.add<bullet::Trigger>({.once = true});
    entity.add<Gem>();
    entity.add<Twirl>();
    scene.singleton<Score>().all_gems += 1;
    return entity;
}

Asset<bullet::Geometry> geometry_of(Scene& scene, const Asset<polygon::Model>& model) {
    return bullet::Geometry::make(scene.assets(), model.path(), model->triangles());
}

} // namespace tumble
