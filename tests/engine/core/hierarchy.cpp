#include <engine/parts.hpp>

namespace septet::test {
namespace {

TEST_CASE("a child moves as its parent does, can also move itself, and never drifts") {
    CoreScene scene;
    Entity& parent = scene.spawn({10, 0, 0});
    Entity& child = scene.spawn({12, 0, 0});
    Entity& grandchild = scene.spawn({12, 1, 0});
    grandchild.set_parent(&child);
    child.set_parent(&parent);
    for (int i = 0; i < 1000; ++i) {
        parent.position.x = scene.random().real(-1e4F, 1e4F);
        scene.step();
    }
    parent.position.x = 100;
    child.position.y += 5;
    scene.step();
    CHECK(child.position == glm::vec3(102, 5, 0));
    CHECK(grandchild.position == glm::vec3(102, 6, 0));

    child.set_parent(nullptr);
    parent.position.x = 0;
    scene.step();
    CHECK(child.position.x == 102);
}

TEST_CASE("a teleport takes the children along at once, and tells of each") {
    CoreScene scene;
    Entity& parent = scene.spawn();
    Entity& child = scene.spawn({1, 0, 0});
    child.set_parent(&parent);
    std::vector<EntityId> told;
    scene.on<Teleported>([&](const Teleported& event) { told.push_back(event.entity); });
    parent.teleport({50, 0, 0});
    CHECK(child.position.x == 51);
    CHECK(child.previous_position().x == 51);
    scene.step();
    CHECK(told == std::vector{parent.id(), child.id()});
}

TEST_CASE("parent and child terminated in any order, or twice, are each removed once") {
    const std::string order = GENERATE("p", "pc", "cp", "ppcc");
    Log log;
    Scene scene;
    const auto entities = spawn_numbered(scene, 2);
    entities[0]->add(Farewell(log, "parent"));
    entities[1]->add(Farewell(log, "child"));
    entities[1]->set_parent(entities[0]);
    for (const char who : order) entities[who == 'p' ? 0 : 1]->terminate();
    step(scene, 2);
    std::sort(log.begin(), log.end());
    CHECK(log == Log{"child", "parent"});
}

TEST_CASE("a queued child of a terminated parent never appears") {
    Scene scene;
    Entity& parent = *spawn_numbered(scene, 1)[0];
    std::size_t seen = 0;
    scene.add_system("Spawn", Pass::interact, [&](Scene& s) {
        seen += s.count<Mark>();
        if (s.frame() > 1) return;
        for (int i = 0; i < 2; ++i) { // one before the termination, and one after
            Entity& child = s.spawn();
            child.add<Mark>();
            child.set_parent(&parent);
            parent.terminate();
        }
    });
    step(scene, 3);
    CHECK(seen == 0);
    CHECK(scene.count<>() == 0);
}

TEST_CASE("a parent link that would close a cycle, or cross scenes, is refused") {
    Scene scene;
    const auto entities = spawn_numbered(scene, 3);
    entities[1]->set_parent(entities[0]);
    entities[2]->set_parent(entities[1]);
    CHECK_THAT(error_of([&] { entities[0]->set_parent(entities[2]); }), mentions("cycle"));
    CHECK_THAT(error_of([&] { entities[2]->set_parent(entities[2]); }), mentions("cycle"));
    CHECK(entities[2]->parent() == entities[1]);
    Scene other;
    CHECK_THAT(error_of([&] { other.spawn().set_parent(entities[0]); }), mentions("another scene"));
}

TEST_CASE("a chain 100,000 deep moves and is removed without overflowing the stack") {
    CoreScene scene;
    const auto entities = spawn_numbered(scene, 100'000);
    for (std::size_t i = 1; i < entities.size(); ++i) entities[i]->set_parent(entities[i - 1]);
    entities.front()->position.x = 3;
    scene.step();
    CHECK(entities.back()->position.x == 3);
    entities.front()->terminate();
    scene.step();
    CHECK(scene.count<>() == 0);
}

} // namespace
} // namespace septet::test
