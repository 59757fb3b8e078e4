#include <engine/parts.hpp>

#include <glm/gtc/quaternion.hpp>

namespace septet::test {
namespace {

constexpr float right_angle = 1.5707964F;

bool stands_at(const Entity& entity, glm::vec3 position, float margin = 1e-3F) {
    UNSCOPED_INFO("it is at " << Catch::StringMaker<glm::vec3>::convert(entity.position));
    return glm::distance(entity.position, position) <= margin;
}

/// A body at (100, 50), an arm 10 to its right, and a hand 5 further on.
struct Limb {
    Limb() {
        hand.set_parent(&arm);
        arm.set_parent(&body);
    }

    CoreScene scene;
    Entity& hand = scene.spawn({115, 50, 0});
    Entity& arm = scene.spawn({110, 50, 0});
    Entity& body = scene.spawn({100, 50, 0});
};

TEST_CASE_METHOD(Limb, "children turn and scale with their parent, and get only the components that they need") {
    body.position.x = 0;
    body.add<Orientation>();
    scene.step();
    CHECK(hand.position == glm::vec3(15, 50, 0));
    CHECK_FALSE(hand.owns<Orientation>());

    body.set(Orientation::angled(right_angle));
    scene.step();
    CHECK(stands_at(hand, {0, 65, 0}));
    CHECK(angle_of(hand) == Approx(right_angle));
    CHECK_FALSE(hand.owns<Scale>());

    body.add<Scale>({glm::vec3(2)});
    scene.step();
    CHECK(stands_at(hand, {0, 80, 0}));
    CHECK(scale_of(hand) == glm::vec3(2));
    CHECK(hand.local_position() == glm::vec3(5, 0, 0));

    body.remove<Scale>();
    body.disable<Orientation>();
    scene.step();
    CHECK(hand.position == glm::vec3(15, 50, 0));
    CHECK(scale_of(hand) == glm::vec3(1));
    CHECK(angle_of(hand) == 0);
}

TEST_CASE_METHOD(Limb, "a change to a child is kept, also one made while its parent keeps still") {
    body.add(Orientation::angled(right_angle));
    scene.step();
    arm.position.y += 10;
    arm.set(Orientation::angled(0));
    arm.add<Scale>({glm::vec3(3)});
    step(scene, GENERATE(0, 3));
    CHECK(arm.local_position().x == Approx(20));
    body.remove<Orientation>();
    scene.step();
    CHECK(stands_at(arm, {120, 50, 0}));
    CHECK(angle_of(arm) == Approx(-right_angle));
    CHECK(stands_at(hand, {120, 35, 0}));
}

TEST_CASE_METHOD(Limb, "nothing drifts or is lost, however a parent has turned and scaled, to zero too") {
    arm.set_local_rotation(Orientation::angled(0.3F).rotation);
    scene.step();
    const glm::vec3 hand_at = hand.position;
    for (int i = 0; i < 500; ++i) {
        Random& random = scene.random();
        body.position = {random.direction() * 1e4F, 0};
        body.set(Orientation::turned(random.real(-4.0F, 4.0F), {random.direction(), 1}));
        body.set<Scale>({i % 7 == 0 ? glm::vec3(0) : glm::vec3(random.direction() * 9.0F, -2)});
        scene.step();
    }
    body.position = {100, 50, 0};
    body.set<Orientation>({});
    body.set<Scale>({});
    scene.step();
    CHECK(hand.position == hand_at);
    CHECK(scale_of(hand) == glm::vec3(1));
}

TEST_CASE_METHOD(Limb, "a scene file keeps the places and sizes of children whose parent is scaled to zero") {
    hand.set_name("hand");
    body.set_name("body");
    arm.set_local_scale(glm::vec3(2));
    body.add<Scale>({GENERATE(glm::vec3(0), glm::vec3(0, 1, 1))});
    scene.step();
    read_scene(scene, write_scene(scene), "limb.json");
    step(scene, 2);
    scene.find_named("body")->set<Scale>({});
    scene.step();
    CHECK(stands_at(*scene.find_named("hand"), {120, 50, 0}));
    CHECK(scale_of(*scene.find_named("hand")) == glm::vec3(2));
}

TEST_CASE_METHOD(Limb, "a negative scale mirrors a parent's children, and their turns") {
    arm.set_local_rotation(Orientation::angled(right_angle / 2).rotation);
    scene.step();
    const glm::vec3 reach = hand.position - body.position;
    body.add<Scale>({{-1, 1, 1}});
    scene.step();
    CHECK(stands_at(hand, body.position + reach * glm::vec3(-1, 1, 1)));
    CHECK(angle_of(arm) == Approx(-right_angle / 2));
    CHECK(scale_of(hand) == glm::vec3(-1, 1, 1));
}

TEST_CASE_METHOD(Limb, "a child opts out of each thing that it inherits, with no jump") {
    const Inherit inherit{GENERATE(true, false), GENERATE(true, false), GENERATE(true, false)};
    scene.step();
    arm.add(inherit);
    body.position = {0, 0, 0};
    body.add(Orientation::angled(right_angle));
    body.add<Scale>({glm::vec3(2)});
    scene.step();
    const float size = inherit.scale ? 2 : 1;
    const glm::vec3 along = (inherit.orientation ? glm::vec3(0, 1, 0) : glm::vec3(1, 0, 0)) * size;
    const glm::vec3 shoulder = inherit.position ? along * 10.0F : glm::vec3(110, 50, 0);
    CHECK(stands_at(arm, shoulder));
    CHECK(stands_at(hand, shoulder + along * 5.0F));
    CHECK(scale_of(arm) == glm::vec3(size));

    body.teleport({0, 0, 7});
    CHECK(hand.position.z == Approx(inherit.position ? 7 : 0));
    body.teleport({0, 0, 0});
    arm.remove<Inherit>();
    body.position.x += 1;
    scene.step();
    CHECK(stands_at(hand, shoulder + along * 5.0F + glm::vec3(1, 0, 0)));
}

TEST_CASE_METHOD(Limb, "local placements act at once, in the terms of the parent as it now is") {
    body.add(Orientation::angled(right_angle));
    body.add<Scale>({glm::vec3(2)});
    arm.set_local_position({0, 3, 0});
    arm.set_local_rotation(Orientation::angled(0.25F).rotation);
    arm.set_local_scale(glm::vec3(0.5F));
    for (int i = 0; i < 2; ++i, scene.step()) {
        CHECK(stands_at(arm, {94, 50, 0}));
        CHECK(angle_of(arm) == Approx(right_angle + 0.25F));
        CHECK(scale_of(arm) == glm::vec3(1));
        CHECK(arm.local_position() == glm::vec3(0, 3, 0));
    }
    body.set_local_position({1, 2, 3});
    CHECK(body.position == glm::vec3(1, 2, 3));
    CHECK(body.local_scale() == glm::vec3(2));
}

TEST_CASE_METHOD(Limb, "a new parent, a teleport, a clone and a scene file all keep a child where it is") {
    body.add(Orientation::angled(right_angle));
    body.add<Scale>({glm::vec3(2)});
    hand.set_name("hand");
    scene.step();
    Entity* last = &hand;
    SECTION("a new parent") {
        hand.set_parent(&body);
    }
    SECTION("a teleport") {
        body.teleport({0, 0, 0});
        CHECK(stands_at(hand, {0, 30, 0}));
        arm.teleport({5, 5, 0});
        body.teleport({100, 50, 0});
        CHECK(stands_at(arm, {105, 55, 0}));
        arm.teleport({100, 70, 0});
    }
    SECTION("a clone") {
        last = scene.clone(body).first_child()->first_child();
    }
    SECTION("a scene file") {
        read_scene(scene, write_scene(scene), "limb.json");
        last = scene.find_named("hand");
    }
    step(scene, 2);
    CHECK(stands_at(*last, {100, 80, 0}));
    CHECK(angle_of(*last) == Approx(right_angle));
    CHECK(scale_of(*last) == glm::vec3(2));

    Entity* root = last;
    while (root->parent() != nullptr) root = root->parent();
    root->remove<Orientation>();
    root->remove<Scale>();
    scene.step();
    CHECK(stands_at(*last, {115, 50, 0}));
}

TEST_CASE("random trees in 3D agree with a product of matrices, while links come and go") {
    CoreScene scene;
    Random random(GENERATE(1U, 2U, 3U));
    const auto vector = [&] { return glm::vec3{random.real(-2.0F, 2.0F), random.real(-2.0F, 2.0F), random.real()}; };
    const auto matrix = [](glm::vec3 position, glm::quat rotation, glm::vec3 scale) {
        glm::mat4 result = glm::mat4_cast(rotation);
        for (int axis = 0; axis < 3; ++axis) result[axis] *= scale[axis];
        result[3] = {position, 1};
        return result;
    };
    const auto local_matrix = [&](const Entity& e) {
        return matrix(e.local_position(), e.local_rotation(), e.local_scale());
    };
    std::vector<Entity*> entities(24);
    std::vector<glm::mat4> wanted(entities.size(), glm::mat4(1)); // in the parent's terms, by slot
    for (Entity*& entity : entities) entity = &scene.spawn();
    std::ranges::reverse(entities);
    const auto index_below = [&](std::size_t end) {
        return static_cast<std::size_t>(random.real() * static_cast<float>(end));
    };

    for (int round = 0; round < 60; ++round) {
        const std::size_t relinked = 1 + index_below(entities.size() - 1);
        entities[relinked]->set_parent(random.chance(0.9F) ? entities[index_below(relinked)] : nullptr);
        wanted[entities[relinked]->id().slot()] = local_matrix(*entities[relinked]);
        for (int change = 0; change < 3; ++change) {
            Entity& entity = *entities[index_below(entities.size())];
            const glm::vec3 position = vector();
            const glm::quat rotation = Orientation::turned(2, vector()).rotation;
            const glm::vec3 scale = glm::vec3(random.chance(0.3F) ? -1 : 1, 1, 1) * random.real(0.8F, 1.2F);
            entity.set_local_position(position);
            entity.set_local_rotation(rotation);
            entity.set_local_scale(scale);
            wanted[entity.id().slot()] = matrix(position, rotation, scale);
        }
        scene.step();
        for (const Entity* entity : entities) {
            glm::mat4 product(1);
            for (const Entity* at = entity; at != nullptr; at = at->parent())
                product = wanted[at->id().slot()] * product;
            const auto* orientation = entity->find<Orientation>();
            const glm::mat4 world = matrix(
                entity->position, (orientation != nullptr ? *orientation : Orientation{}).rotation, scale_of(*entity));
            for (int column = 0; column < 4; ++column) REQUIRE(glm::distance(world[column], product[column]) < 1e-3F);
        }
    }
}

TEST_CASE("an Orientation is read as an angle or a rotation, and only a turn about z has an angle") {
    CHECK(from_value<Orientation>(parse_json(R"({"angle": 1.5})", "")).angle() == Approx(1.5));
    CHECK(from_value<Orientation>(parse_json(R"({"rotation": [0, 1, 0, 0]})", "")).front() == glm::vec3(0, 0, -1));
    CHECK(Orientation::angled(4).angle() == Approx(4 - 4 * right_angle));
    for (const Orientation& one : {Orientation::turned(4), Orientation::facing({1, 1, -1}), Orientation::angled(4)}) {
        CHECK(from_value<Orientation>(to_value(one)).rotation == one.rotation);
        CHECK((one.angle() != 0) == (one.rotation.y == 0));
    }

    // Of the two fields of data that was written out, the one that has been changed counts.
    Orientation orientation = Orientation::angled(1);
    Value data = to_value(orientation);
    data.set("angle", 2);
    read_value(data, orientation);
    CHECK(orientation.angle() == Approx(2));
    data = to_value(orientation);
    data.set("rotation", to_value(Orientation::angled(-1).rotation));
    read_value(data, orientation);
    CHECK(orientation.angle() == Approx(-1));
}

TEST_CASE("an angle between two steps goes the shorter way, and not at all after a teleport") {
    CoreScene scene;
    Entity& entity = scene.spawn();
    entity.add(Orientation::angled(3));
    scene.add_system("Turn", Pass::controller, [&](Scene&) { entity.set(Orientation::angled(-3)); });
    scene.step();
    CHECK(std::abs(angle_of(entity, 0.5F)) == Approx(2 * right_angle));
    entity.teleport({});
    CHECK(angle_of(entity, 0.5F) == Approx(-3));
}

} // namespace
} // namespace septet::test
