#include "yard.hpp"

namespace septet::bullet {
namespace {

EntityId under(const Scene& scene, float x, const Filter& filter = {}) {
    const auto hit = cast(scene, Ray3D{{x, 20, 0}, {x, -20, 0}}, filter);
    return hit ? hit->entity : EntityId{};
}

} // namespace

TEST_CASE("a ray hits a kinematic body at its entity's position, after creation and after each move") {
    Yard yard;
    Entity& mover =
        GENERATE(true, false) ? yard.body({0, 3, 0}, {.kinematic = true}) : yard.solid({0, 3, 0}, {1, 1, 1});
    int checks = 0;
    const auto look = [&](Scene& scene) {
        ++checks;
        CHECK(under(scene, mover.position.x) == mover.id());
        CHECK(under(scene, mover.position.x - 0.7F) == yard.floor.id());
    };
    yard.scene.add_system("Move", Pass::controller, [&](Scene& scene) {
        if (scene.frame() > 0) mover.position.x += 0.9F;
        look(scene);
    });
    yard.scene.add_system("Look", Pass::interact, look);
    for (int i = 0; i < 3; ++i) {
        yard.step();
        look(yard.scene);
        mover.position.x += 3;
        look(yard.scene);
        mover.teleport(mover.position + glm::vec3(3, 0, 0));
        look(yard.scene);
    }
    CHECK(checks == 15);
}

TEST_CASE("rays meet balls, boxes and meshes where geometry says") {
    Yard yard;
    yard.weightless();
    Entity& ball = yard.ball({0, 5, 0}, {}, 2);
    Entity& hill = yard.solid({20, 3, 0}, {});
    hill.set<Collider>({.size = {2, 2, 2}, .shape = Shape::mesh, .geometry = pyramid(yard.scene)});
    yard.step();
    Random& random = yard.scene.random();
    for (int i = 0; i < 200; ++i) {
        const glm::vec2 at = random.direction() * random.real(0.01F, 0.9F);
        const auto on_ball = cast(yard.scene, Ray3D{{at.x, 50, at.y}, {at.x, -50, at.y}});
        REQUIRE(on_ball);
        const glm::vec3 normal(at.x, std::sqrt(1 - glm::dot(at, at)), at.y);
        CHECK(on_ball->point == about(ball.position + normal, 0.004F));
        CHECK(on_ball->normal == about(normal));

        const glm::vec3 spot(random.real(-45.0F, -10.0F), 0, random.real(-45.0F, 45.0F));
        const glm::vec3 way(at.x, -1, at.y);
        const auto on_floor = cast(yard.scene, Ray3D{spot - way, spot + way * 3.0F});
        REQUIRE(on_floor);
        CHECK(on_floor->fraction == Approx(0.25).margin(0.001));
        CHECK(on_floor->normal == about({0, 1, 0}));
    }
    const auto on_hill = cast(yard.scene, Ray3D{{21, 9, 0}, {21, 0, 0}});
    REQUIRE(on_hill);
    CHECK(on_hill->point == about({21, 4, 0}));
    CHECK(on_hill->normal == about(glm::normalize(glm::vec3(1, 1, 0))));
    CHECK_FALSE(cast(yard.scene, Ray3D{ball.position, {0, 9, 0}}));
    CHECK_FALSE(cast(yard.scene, Ray3D{{0, 5.99F, 0}, {0.1F, 4, 0}}));
    CHECK_FALSE(cast(yard.scene, Ray3D{{0, 9, 0}, {0, 6.1F, 0}}));
}

TEST_CASE("a filter chooses by layer, and nothing disabled or terminated is found") {
    Yard yard;
    Entity& zone = yard.scene.spawn({0, 6, 0});
    zone.add<Trigger>();
    Entity& box = yard.body({0, 0.5F, 0});
    yard.step();
    CHECK(under(yard.scene, 0) == zone.id());
    CHECK(under(yard.scene, 0, {.solids_only = true}) == box.id());
    CHECK(under(yard.scene, 0, {.ignore = zone.id()}) == box.id());
    CHECK(under(yard.scene, 0, {.mask = layer::walls}) == yard.floor.id());
    zone.terminate();
    CHECK(under(yard.scene, 0) == box.id());
    box.disable<Collider>();
    CHECK(under(yard.scene, 0) == yard.floor.id());
    CHECK_FALSE(under(Scene(), 0));
}

TEST_CASE("a swept volume stops where it touches") {
    Yard yard;
    Entity& wall = yard.solid({10, 2, 0}, {2, 4, 4});
    yard.step();
    const Shape shape = GENERATE(Shape::box, Shape::sphere, Shape::capsule, Shape::cylinder);
    const Volume volume{.size = {1, 2, 1}, .shape = shape, .center = {0, 2, 0}};
    const auto hit = cast(yard.scene, volume, {17, 0, 0});
    REQUIRE(hit);
    CHECK(hit->entity == wall.id());
    CHECK(hit->fraction == Approx(0.5).margin(0.001));
    CHECK(hit->point == about({8.5F, 2, 0}));
    CHECK(hit->normal == about({-1, 0, 0}));
    CHECK_FALSE(cast(yard.scene, volume, {8, 0, 0}));

    const auto stuck = cast(yard.scene, {.shape = shape, .center = {9, 2, 0}}, {-5, 0, 0});
    REQUIRE(stuck);
    CHECK(stuck->fraction == 0);
    CHECK(stuck->normal == glm::vec3(0));
}

TEST_CASE("overlaps come nearest first, and the callback may change things and ask again") {
    Yard yard;
    yard.weightless();
    Entity& third = yard.ball({0, 5, 3.2F});
    Entity& first = yard.body({1, 5, 0}, {}, {.parts = {{}, {.center = {0, 0.2F, 0}}}});
    Entity& second = yard.ball({-2, 5, 0});
    yard.ball({2.8F, 5, 2.8F});
    yard.step();
    std::vector<EntityId> found;
    const Volume blast{.size = glm::vec3(6), .shape = Shape::sphere, .center = {0, 5, 0}};
    each_overlapping(yard.scene, blast, {}, [&](Entity& entity) {
        found.push_back(entity.id());
        each_overlapping(yard.scene, {.center = second.position}, {}, [](Entity& other) { other.terminate(); });
    });
    CHECK(found == std::vector{first.id(), third.id()});
}

} // namespace septet::bullet
