#include <modules/motion/horde.hpp>
#include <modules/motion/jumble.hpp>
#include <septet/parallel.hpp>

namespace septet::motion {

namespace {

Services on_threads(int threads) {
    return {.executor = parallel::create_executor(threads)};
}

/// Enough for every stage to be shared out, the sorts too.
constexpr int many_colliders = 13'000;

/// The bits of every position and body, and every contact in order.
void note_state(Scene& scene, std::vector<std::uint64_t>& log) {
    scene.each<const Body>([&](Entity& entity, const Body& body) {
        log.insert(log.end(), {entity.id().bits(), std::bit_cast<std::uint64_t>(feet(entity)),
                               std::bit_cast<std::uint64_t>(body.velocity), std::bit_cast<std::uint64_t>(body.blocked),
                               body.bumped.bits()});
    });
    for (const Contact& contact : scene.singleton<Contacts>().all()) {
        log.insert(log.end(), {contact.entity.bits(), contact.other.bits()});
    }
}

} // namespace

TEST_CASE("on any number of threads the broad phase finds just what testing all pairs finds, in one order") {
    const auto seed = GENERATE(0U, 1U, 5U);
    const auto history = [&](int threads) {
        Jumble jumble(seed, many_colliders, on_threads(threads));
        std::vector<std::uint64_t> log;
        for (int frame = 0; frame < 3; ++frame) {
            jumble.stir();
            jumble.step();
        }
        jumble.require_right_contacts(100);
        note_state(jumble.scene, log);
        return log;
    };
    const bool equal = history(1) == history(seed == 0 ? 2 : 5);
    CHECK(equal);
}

TEST_CASE("a horde among walls, solids and shots is the same to the bit on any number of threads") {
    const auto history = [](int threads) {
        Horde horde(many_colliders, on_threads(threads));
        std::vector<std::uint64_t> log;
        int crushed = 0;
        horde.scene.on<Crushed>([&](const Crushed& event) {
            log.push_back(event.entity.bits());
            ++crushed;
        });
        horde.step(40);
        note_state(horde.scene, log);
        CHECK(horde.hits > 100);
        CHECK(crushed > 0);
        return log;
    };
    const std::vector<std::uint64_t> alone = history(1);
    for (const int threads : {2, 7}) {
        const bool equal = history(threads) == alone;
        CHECK(equal);
    }
}

TEST_CASE("an error in motion names the same entity on any number of threads") {
    const bool pile = GENERATE(true, false);
    const auto error = [&](int threads) {
        World world(View::top_down, {}, on_threads(threads));
        for (int i = 0; i < 4000; ++i)
            world.body({pile ? 0 : i * 20, 0}, {.velocity = {!pile && i % 700 == 699 ? NAN : 0, 0}});
        return error_of([&] { world.step(); });
    };
    const std::string alone = error(1);
    CHECK_THAT(alone, mentions(pile ? "contacts in one step" : "(13980, 0)"));
    CHECK(error(4) == alone);
}

} // namespace septet::motion
