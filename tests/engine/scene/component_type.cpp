#include <engine/parts.hpp>

namespace septet::test {
namespace {

TEST_CASE("a component with no visit function must be registered as transient") {
    CoreScene scene;
    CHECK_THAT(error_of([&] { scene.register_component<Ping>("Ping"); }), mentions("Storage::transient"));
    scene.register_component<Ping>("Ping", Storage::transient);
    scene.spawn().add<Ping>();
    CHECK(dump(scene).at("entities").as_list()[0].at("components") == json("{}"));
}

TEST_CASE("a name belongs to one type, and a type has one name") {
    CoreScene scene;
    CHECK_NOTHROW(scene.register_component<Number>("Number"));
    CHECK_THAT(error_of([&] { scene.register_component<Number>("Count"); }), mentions("is registered as \"Number\""));
    CHECK_THAT(error_of([&] { scene.register_component<Rect>("Number"); }), mentions("is taken"));
}

TEST_CASE("a component defined at run time is added, visited, looped over and destroyed like any other") {
    CoreScene scene;
    const ComponentType& type = scene.components().define(
        "Motto", {.size = sizeof(Words),
                  .alignment = alignof(Words),
                  .construct = [](void* memory) { new (memory) Words{std::string(50, 'x')}; },
                  .visit = [](void* value, IVisitor& v) { static_cast<Words*>(value)->visit(v); },
                  .destroy = [](void* value) { static_cast<Words*>(value)->~Words(); },
                  .move = [](void* to, void* from) { new (to) Words(std::move(*static_cast<Words*>(from))); }});
    const auto entities = spawn_numbered(scene, 3);
    for (Entity* entity : entities) type.add(*entity);
    type.remove(*entities[1]);
    type.set(*entities[1], json(R"({"text": "hello"})"));
    type.enable(*entities[2], false);

    const std::array types{&type, &scene.components().at("Number")};
    Log seen;
    scene.components().each_block(types, [&](std::span<Entity> run) {
        seen.push_back(
            reinterpret_cast<Words*>(static_cast<std::byte*>(type.get(run[0])) + (run.size() - 1) * type.stride())
                ->text);
    });
    CHECK(seen == Log{"hello"});
}

TEST_CASE("a dump has the frame, scene components, session and entities, and equal states give equal bytes") {
    const auto played = [](std::uint64_t seed) {
        CoreScene scene({.seed = seed});
        scene.singleton<Number>().value = 3;
        scene.session<Flags>().set("won");
        Entity& entity = scene.spawn({8, 0.1F, 0});
        entity.set_name("hero");
        entity.add<Words>({"hi"});
        entity.add<Mark>();
        entity.disable<Mark>();
        scene.spawn().terminate();
        step(scene, 2);
        return to_json(dump(scene));
    };
    CHECK(json(played(1)) ==
          json(R"({"frame": 2, "random": 1, "singletons": {"Number": {"value": 3}}, "session": {"Flags": {"won": true}},
        "entities": [{"id": 4294967296, "name": "hero", "prefab": "", "position": [8, 0.1, 0],
                      "components": {"Mark": {}, "Words": {"text": "hi"}}, "disabled": ["Mark"]}]})"));
    CHECK(played(1) == played(1));
}

} // namespace
} // namespace septet::test
