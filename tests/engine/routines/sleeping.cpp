// A routine in a long `delay` is put aside. No game may be able to tell.

#include <engine/parts.hpp>

namespace septet::test {
namespace {

using Turns = std::vector<std::pair<std::uint64_t, int>>; ///< A frame, and the routine that went on in it.

const std::array<std::string, 3> groups{"", "a", "b"};

Routine wait_at_random(Scene& scene, Turns& turns, int number, bool may_sleep) {
    Random random(static_cast<std::uint64_t>(number));
    std::optional<Unscaled> unscaled;
    if (random.chance(0.2F)) unscaled.emplace(scene);
    while (true) {
        const float seconds = static_cast<float>(random.integer(0, 90)) / 60;
        // A branch of `all` is asked in every frame.
        if (may_sleep) {
            co_await delay(seconds);
        } else {
            co_await all(delay(seconds));
        }
        turns.emplace_back(scene.frame(), number);
        if (random.chance(0.1F)) scene.pause(groups.at(1 + random.bits() % 2), random.chance(0.4F));
    }
}

Turns play_with_waits(std::uint64_t seed, bool may_sleep) {
    CoreScene scene;
    Random random(seed);
    Turns turns;
    std::vector<RoutineHandle> handles;
    std::vector<EntityId> owners;
    for (int frame = 0; frame < 600; ++frame) {
        if (random.chance(0.15F)) {
            const auto routine = [&, frame] { return wait_at_random(scene, turns, frame, may_sleep); };
            const std::string& group = groups.at(random.bits() % groups.size());
            if (owners.empty() || random.chance(0.5F)) owners.push_back(scene.spawn().id());
            Entity* owner = scene.find(owners[random.bits() % owners.size()]);
            handles.push_back(owner != nullptr ? owner->start(routine, group) : scene.start(routine, group));
        }
        if (!handles.empty() && random.chance(0.02F)) handles[random.bits() % handles.size()].cancel();
        if (!owners.empty() && random.chance(0.02F)) {
            if (Entity* owner = scene.find(owners[random.bits() % owners.size()])) owner->terminate();
        }
        if (random.chance(0.03F)) scene.singleton<TimeScale>().factor = static_cast<float>(random.integer(0, 8)) / 4;
        if (random.chance(0.03F)) scene.pause(groups.at(1 + random.bits() % 2), random.chance(0.4F));
        scene.step();
    }
    return turns;
}

} // namespace

TEST_CASE("sleeping routines go on in the same frames and order as routines that are asked in every frame") {
    const auto seed = GENERATE(range(std::uint64_t{1}, std::uint64_t{13}));
    const Turns asleep = play_with_waits(seed, true);
    CHECK(asleep.size() > 20);
    CHECK(asleep == play_with_waits(seed, false));
}

TEST_CASE("a sleeping routine is unwound in the frame in which its owner goes") {
    CoreScene scene;
    Log log;
    Entity& owner = scene.spawn();
    owner.start([&log]() -> Routine {
        const Farewell local(log, "unwound");
        co_await delay(100);
    });
    for (int i = 0; i < 5; ++i) scene.step();
    CHECK(log.empty());
    owner.terminate();
    scene.step();
    CHECK(log == Log{"unwound"});
}

} // namespace septet::test
