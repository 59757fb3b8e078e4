#include "world.hpp"

namespace septet::motion {

namespace {

Entity& crowd_member(World& world, glm::vec2 at, float width = 10) {
    Entity& entity = world.body(at, {}, {.size = {width, width}, .mask = layer::none});
    entity.add<Crowd>();
    return entity;
}

} // namespace

TEST_CASE("each member of a mixed crowd is pushed by just those that it overlaps") {
    Random random(GENERATE(range(0U, 4U)));
    World world;
    std::vector<Entity*> members;
    std::vector<Circle> circles;
    for (int i = 0; i < 600; ++i) {
        const glm::vec2 at = random.point_in({{i % 2 == 0 ? -200 : 3000, -200}, {400, 400}});
        members.push_back(&crowd_member(world, at, i % 40 == 0 ? random.real(20, 70) : random.real(3, 14)));
        members.back()->get<Crowd>().speed = 10'000;
        circles.push_back({center_of(*members.back()), box_of(*members.back()).size.x / 2});
    }
    world.step();
    int pushed = 0;
    for (std::size_t i = 0; i < members.size(); ++i) {
        glm::vec2 expected{};
        for (std::size_t j = i % 2; j < members.size(); j += 2) {
            const glm::vec2 apart = circles[i].center - circles[j].center;
            const float overlap = circles[i].radius + circles[j].radius - glm::length(apart);
            if (j != i && overlap > 0) expected += direction_of(apart) * overlap / 5.0F;
        }
        pushed += expected != glm::vec2(0) ? 1 : 0;
        REQUIRE(close(center_of(*members[i]) - circles[i].center, expected));
    }
    CHECK(pushed > 200);
}

TEST_CASE("a horde that presses on one point comes to rest there, and is neither crushed nor shaken") {
    World world;
    Random random(3);
    std::vector<Entity*> members(1000);
    for (Entity*& member : members) member = &crowd_member(world, random.point_in({{-150, -150}, {300, 300}}));
    world.scene.add_system("Chase", Pass::controller, [](Scene& scene) {
        scene.each<Body>([](Entity& entity, Body& body) { body.velocity = direction_of(-feet(entity)) * 30.0F; });
    });
    world.step(900);
    int in_the_middle = 0;
    float moved = 0;
    float most = 0;
    for (const Entity* member : members) {
        in_the_middle += glm::length(feet(*member)) < 40 ? 1 : 0;
        const float way = glm::distance(member->position, member->previous_position());
        moved += way;
        most = std::max(most, way);
    }
    // Some 58 would fit side by side. Each walks half a pixel a step when it is free.
    CHECK(in_the_middle < 170);
    CHECK(moved / 1000 < 0.02F);
    CHECK(most < 0.5F);
}

TEST_CASE("a pile on one point spreads out evenly, and then lies still") {
    World world;
    std::vector<Entity*> members(1000);
    for (Entity*& member : members) member = &crowd_member(world, {0, 0});
    world.step(1200);
    glm::vec2 sum{};
    float moved = 0;
    int in_the_middle = 0;
    for (const Entity* member : members) {
        sum += feet(*member);
        moved += glm::distance(member->position, member->previous_position());
        in_the_middle += glm::length(feet(*member)) < 40 ? 1 : 0;
    }
    CHECK(glm::length(sum) / 1000 < 10);
    CHECK(moved / 1000 < 0.02F);
    CHECK(in_the_middle < 75);
}

} // namespace septet::motion
