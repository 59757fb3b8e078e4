#include "battlefield.hpp"

namespace septet::combat {

TEST_CASE("raising the maximum of full health in a file leaves it full") {
    CHECK(from_value<Health>(Value::Object{{"max", 9}}).current == 9);
    Health hurt{.max = 5, .current = 2};
    read_value(Value::Object{{"max", 9}}, hurt);
    CHECK(hurt.current == 2);
    CHECK(from_value<Health>(to_value(hurt)).current == 2);
}

TEST_CASE_METHOD(Battlefield, "one swing hits one enemy once") {
    const Entity& near = fighter({0, 0});
    const Entity& beside = fighter({4, 0});
    const Entity& far = fighter({40, 0});
    Entity& blade = scene.spawn();
    blade.add<Hitbox>({.knockback = 0});
    step(scene, 60);
    CHECK(health_of(near) == 9);
    CHECK(health_of(beside) == 9);
    CHECK(health_of(far) == 10);

    blade.disable<Hitbox>();
    blade.enable<Hitbox>();
    step(scene, 5);
    CHECK(health_of(near) == 8);
}

TEST_CASE_METHOD(Battlefield, "a hitbox repeats at its interval, and spares its team and its owner") {
    const Entity& ally = fighter({0, 0}, teams::players);
    const Entity& owner = fighter({0, 0}, teams::none);
    const Entity& foe = fighter({0, 0});
    Entity& fire = scene.spawn();
    fire.add<Team>({teams::players});
    fire.add<Hitbox>({.knockback = 0, .owner = owner.id(), .repeat = 0.5F});
    step(scene, 61);
    CHECK(health_of(foe) == 7);
    CHECK(health_of(ally) == 10);
    CHECK(health_of(owner) == 10);
}

TEST_CASE_METHOD(Battlefield, "hitboxes find exactly the hurtboxes that they overlap") {
    Random random(7);
    const auto box = [&] { return Rect{random.point_in({{0, 0}, {200, 60}}), random.point_in({{1, 1}, {40, 40}})}; };
    std::vector<Rect> hurt;
    std::ptrdiff_t expected = 0;
    hurt.reserve(60);
    for (int i = 0; i < 60; ++i) hurt.push_back(scene.spawn().add<Hurtbox>({box()}).area);
    for (int i = 0; i < 60; ++i) {
        const Rect area = scene.spawn().add<Hitbox>({.area = box()}).area;
        expected += std::ranges::count_if(hurt, [&](const Rect& other) { return overlaps(area, other); });
    }
    const auto& struck = record<Struck>();
    scene.step();
    CHECK(expected > 50);
    CHECK(std::ssize(struck) == expected);
}

TEST_CASE_METHOD(Battlefield, "an IncomingDamage that a handler keeps is not overwritten by later hits") {
    const auto& kept = record<IncomingDamage>();
    const Entity& target = fighter({0, 0});
    for (const float amount : {1.0F, 2.0F}) {
        scene.emit(Damage{.target = target.id(), .amount = amount});
        step(scene, 2);
    }
    REQUIRE(kept.size() == 2);
    CHECK(kept[0].damage().amount == 1);
    CHECK(kept[1].damage().amount == 2);
}

TEST_CASE_METHOD(Battlefield, "a game changes or vetoes damage before it lands") {
    Entity& target = fighter({0, 0});
    target.add<Defense>({.immune = {"ice"}});
    scene.on<IncomingDamage>([](const IncomingDamage& hit) {
        if (hit.damage().kind == "fire") hit.damage().amount *= 3;
        if (hit.damage().kind == "feather") hit.veto();
    });
    const auto& blocked = record<Blocked>();
    const auto& damaged = record<Damaged>();
    for (const char* kind : {"fire", "feather", "ice"}) scene.emit(Damage{.target = target.id(), .kind = kind});
    scene.step();
    CHECK(health_of(target) == 7);
    CHECK(blocked.size() == 2);
    REQUIRE(damaged.size() == 1);
    CHECK(damaged[0].damage.amount == 3);
}

TEST_CASE_METHOD(Battlefield, "of two hits in one step, grace lets one land, and lasts its time") {
    Entity& target = fighter({0, 0});
    target.add<Defense>({.grace = 1});
    scene.emit(Damage{target.id()});
    scene.emit(Damage{target.id()});
    step(scene, 59);
    CHECK(health_of(target) == 9);
    CHECK(target.has<Invulnerable>());
    scene.emit(Damage{.target = target.id(), .unavoidable = true});
    scene.step();
    CHECK(health_of(target) == 8);
    CHECK_FALSE(target.has<Invulnerable>());
}

TEST_CASE_METHOD(Battlefield, "a hit pause holds both sides, and then knockback runs until a wall") {
    wall(2, -2, 2);
    Entity& attacker = fighter({0, 0}, teams::players);
    Entity& target = fighter({8, 0});
    attacker.add<Hitbox>({.knockback = 400, .hit_pause = 0.1F});
    scene.step();
    attacker.get<Intent>().move = target.get<Intent>().move = {-1, 0};
    step(scene, 6);
    CHECK(attacker.position.x == 0);
    CHECK(target.position.x == 8);
    step(scene, 11);
    CHECK(target.position.x == 28);
    CHECK(attacker.position.x < 0);
    step(scene, 5);
    CHECK(target.position.x < 28);
}

TEST_CASE_METHOD(Battlefield, "a status ticks, slows and ends, and does not stack") {
    Entity& target = fighter({0, 0});
    const auto& ended = record<StatusEnded>();
    const Status poison{.name = "poison", .seconds = 3, .speed = 0.5F, .damage = 1};
    scene.emit(Damage{.target = target.id(), .amount = 0, .status = poison});
    afflict(target, poison);
    target.get<Intent>().move = {1, 0};
    step(scene, 180);
    CHECK(health_of(target) == 7);
    CHECK(target.position.x == Approx(90));
    CHECK(ended.size() == 1);
    CHECK(speed_factor(target) == 1);

    afflict(target, {.name = "frozen", .stuns = true});
    CHECK_FALSE(can_act(target));
    cure(target, "frozen");
    CHECK(can_act(target));
}

TEST_CASE_METHOD(Battlefield, "scripts hurt and heal, never past the maximum") {
    Entity& target = fighter({0, 0});
    target.set_name("ogre");
    call_command(scene, "hurt", {}, {"ogre", 4});
    scene.step();
    CHECK(call_command(scene, "health", {}, {"ogre"}) == Value(6));
    call_command(scene, "heal", {}, {"ogre", 100});
    scene.step();
    CHECK(health_of(target) == 10);
}

TEST_CASE_METHOD(Battlefield, "an entity dies once, is harmless meanwhile, and leaves its drops") {
    Entity& target = fighter({0, 0}, teams::enemies, 1);
    const EntityId id = target.id();
    target.add<Mortal>({.seconds = 0.5F, .flag = "slain"});
    target.add<Drops>({{{.prefab = "loot", .count = 2}, {.prefab = "loot", .chance = 0}}});
    const auto& died = record<Died>();
    scene.emit(Damage{id});
    scene.emit(Damage{id});
    scene.emit(Heal{id});
    scene.step();
    target.add<Hitbox>();
    const Entity& bystander = fighter({0, 0}, teams::players);
    step(scene, 29);
    CHECK(scene.find(id) != nullptr);
    step(scene, 2);
    CHECK(scene.find(id) == nullptr);
    CHECK(died.size() == 1);
    CHECK(health_of(bystander) == 10);
    CHECK(scene.count<Scale>() == 2);
    CHECK(scene.session<Flags>().is_set("slain"));
}

TEST_CASE_METHOD(Battlefield, "the dead may respawn, or remain until they are revived") {
    Entity& phoenix = fighter({0, 0});
    Entity& statue = fighter({50, 0});
    phoenix.add<Mortal>({.then = AfterDeath::respawn, .respawn_at = {90, 90, 0}});
    statue.add<Mortal>({.then = AfterDeath::remain});
    const auto& ended = record<DeathEnded>();
    phoenix.get<Health>().current = statue.get<Health>().current = 0;
    step(scene, 90);
    CHECK(phoenix.position == glm::vec3(90, 90, 0));
    CHECK(health_of(phoenix) == 10);
    CHECK(statue.get<Dying>().over);
    CHECK(ended.size() == 2);
    revive(statue);
    CHECK(can_act(statue));
}

} // namespace septet::combat
