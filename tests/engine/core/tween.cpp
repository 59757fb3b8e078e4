#include <engine/parts.hpp>

namespace septet::test {
namespace {

struct Look {
    float opacity = 1;
    Color tint = colors::black;
};

TEST_CASE("a lifetime lasts exactly as many frames as its seconds") {
    const int seconds = GENERATE(1, 7, 100);
    CoreScene scene;
    scene.spawn().add<Lifetime>({static_cast<float>(seconds)});
    step(scene, 60 * seconds - 1);
    CHECK(scene.count<Lifetime>() == 1);
    scene.step();
    CHECK(scene.count<>() == 0);
}

TEST_CASE("a tween eases a field to exactly its target, and can be awaited") {
    CoreScene scene;
    Entity& entity = scene.spawn();
    const Look& look = entity.add<Look>();
    std::uint64_t resumed = 0;
    entity.start([&]() -> Routine {
        tween(entity, &Look::tint, colors::white, 1);
        co_await tween(entity, &Look::opacity, 0.1F, 1, Ease::in_quad);
        resumed = scene.frame();
    });
    step(scene, 30);
    CHECK(look.opacity == Approx(1 - 0.9 * 0.25));
    CHECK(look.tint == Color{128, 128, 128});
    step(scene, 31);
    CHECK(look.opacity == 0.1F);
    CHECK(resumed == 60);
}

TEST_CASE("a tween ends with its component, and cancelling a finished one does nothing") {
    CoreScene scene;
    Entity& entity = scene.spawn();
    CHECK_THAT(error_of([&] { tween(entity, &Look::opacity, 0, 1); }), mentions("Look"));
    entity.add<Look>();
    const RoutineHandle old = tween(entity, &Look::opacity, 0, 1);
    entity.remove<Look>();
    scene.step();
    CHECK_FALSE(old.running());

    tween(entity, &Entity::position, {6, 0, 0}, 0.1F);
    old.cancel();
    step(scene, 6);
    CHECK(entity.position.x == 6);
}

TEST_CASE("a newer tween on a field ends the older one, and what awaits that goes on") {
    CoreScene scene;
    Entity& entity = scene.spawn();
    Entity& other = scene.spawn();
    const Look& look = entity.add<Look>();
    other.add<Look>();
    std::optional<bool> finished;
    entity.start([&]() -> Routine { finished = co_await tween(entity, &Look::opacity, 0, 2); });
    const std::array unrelated{tween(entity, &Look::tint, colors::white, 2), tween(other, &Look::opacity, 0, 2)};
    step(scene, 60);

    const RoutineHandle newer = tween(entity, &Look::opacity, 0.9F, 0.1F);
    scene.step();
    CHECK(finished == false);
    CHECK(look.opacity == Approx(0.5 + 0.4 / 6));
    step(scene, 90);
    CHECK(look.opacity == 0.9F);
    CHECK(newer.status() == RoutineStatus::finished);
    for (const RoutineHandle& handle : unrelated) CHECK(handle.status() == RoutineStatus::finished);
}

TEST_CASE("tweens and claims on a field end each other, and a claim may outlive its scene") {
    std::optional<TweenClaim> last;
    CoreScene scene;
    Entity& entity = scene.spawn();
    const RoutineHandle first = tween(entity, &Entity::position, {6, 0, 0}, 1);
    std::optional<TweenClaim> claim(std::in_place, scene, &entity.position);
    CHECK(first.status() == RoutineStatus::cancelled);
    CHECK(claim->held());

    const RoutineHandle second = tween(entity, &Entity::position, {0, 6, 0}, 1);
    CHECK_FALSE(claim->held());
    claim.reset();
    CHECK(second.running());
    last.emplace(scene, &entity.position);
    CHECK_FALSE(second.running());
}

TEST_CASE("each player's input becomes the Intent of their entity") {
    CoreScene scene;
    Entity& second = scene.spawn();
    second.add<Player>({1});
    const Intent& intent = second.add<Intent>();
    scene.input().press("left");
    scene.input().press("right", 1);
    scene.input().press("jump", 1);
    scene.step();
    CHECK(intent.move == glm::vec2(1, 0));
    CHECK(intent.jump.pressed);
    scene.step();
    CHECK((intent.jump.held && !intent.jump.pressed));
}

} // namespace
} // namespace septet::test
