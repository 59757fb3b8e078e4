#pragma once

#include <septet/bullet.hpp>
#include <support/test.hpp>

#include <glm/gtc/quaternion.hpp>

namespace septet::bullet {

using test::error_of;
using test::mentions;

inline constexpr float g = 9.81F;
inline constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();

/// A scene with a wide floor, whose top is at a height of zero.
struct Yard {
    Scene scene;
    Entity& floor = solid({0, -0.5F, 0}, {100, 1, 100});

    explicit Yard(void (*add_first)(Scene&) = nullptr) {
        if (add_first != nullptr) add_first(scene);
        scene.add_bundle<BulletBundle>();
    }

    Entity& solid(glm::vec3 at, glm::vec3 size, Orientation orientation = {}) {
        Entity& entity = scene.spawn(at);
        entity.add<Collider>({.size = size, .layer = layer::walls});
        entity.add<Solid>();
        entity.add(orientation);
        return entity;
    }
    Entity& body(glm::vec3 at, const Body& body = {}, const Collider& collider = {}) {
        Entity& entity = scene.spawn(at);
        entity.add(collider);
        entity.add(body);
        return entity;
    }
    Entity& ball(glm::vec3 at, const Body& its = {}, float across = 1) {
        return body(at, its, {.size = glm::vec3(across), .shape = Shape::sphere});
    }
    Entity& walker(glm::vec3 at, const Character& character = {}) {
        Entity& entity = scene.spawn(at);
        entity.add(character);
        entity.add<Intent>();
        return entity;
    }
    /// Boxes on top of each other, fast asleep.
    std::vector<Entity*> sleeping_stack(int count) {
        std::vector<Entity*> stack;
        stack.reserve(static_cast<std::size_t>(count));
        for (int i = 0; i < count; ++i) stack.push_back(&body({0, 0.5F + static_cast<float>(i), 0}));
        step(200);
        for (const Entity* box : stack) REQUIRE(box->get<Body>().asleep);
        return stack;
    }

    void weightless() { scene.singleton<BulletSettings>().gravity = {}; }
    void step(int frames = 1) { test::step(scene, frames); }

    /// Each such event from now on.
    template <class Event> const std::vector<Event>& log() {
        auto events = std::make_shared<std::vector<Event>>();
        scene.on<Event>([events](const Event& event) { events->push_back(event); });
        return *events;
    }
};

/// `CHECK(position == about({1, 2, 3}))`.
struct About {
    glm::vec3 value;
    float margin;

    friend bool operator==(glm::vec3 v, const About& about) { return glm::distance(v, about.value) <= about.margin; }
    friend std::ostream& operator<<(std::ostream& out, const About& about) {
        return out << Catch::StringMaker<glm::vec3>::convert(about.value) << " +- " << about.margin;
    }
};
inline About about(glm::vec3 value, float margin = 0.01F) {
    return {value, margin};
}

inline MeshData mesh_of(const std::vector<glm::vec3>& points, std::vector<std::uint32_t> indices = {}) {
    MeshData mesh{.indices = std::move(indices)};
    for (const glm::vec3 point : points) mesh.vertices.push_back({.position = point});
    return mesh;
}

/// Two metres square and one high, standing on its origin.
inline Asset<Geometry> pyramid(Scene& scene) {
    return Geometry::make(scene.assets(), "pyramid",
                          mesh_of({{-1, 0, -1}, {1, 0, -1}, {1, 0, 1}, {-1, 0, 1}, {0, 1, 0}},
                                  {0, 1, 2, 0, 2, 3, 0, 4, 1, 1, 4, 2, 2, 4, 3, 3, 4, 0}));
}

/// A level square of 40 metres about its origin, in cells of one.
inline Asset<Geometry> paving(Scene& scene) {
    std::vector<glm::vec3> points;
    for (int x = -20; x < 20; ++x) {
        for (int z = -20; z < 20; ++z) {
            points.insert(points.end(),
                          {{x, 0, z}, {x, 0, z + 1}, {x + 1, 0, z}, {x + 1, 0, z}, {x, 0, z + 1}, {x + 1, 0, z + 1}});
        }
    }
    return Geometry::make(scene.assets(), "paving", mesh_of(points));
}

} // namespace septet::bullet
