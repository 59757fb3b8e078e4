#include "probes.hpp"

#include <support/test.hpp>

namespace septet::test {
namespace {

/// Each asker with each box that the search has offered it, sorted.
template <class Search> std::vector<std::pair<std::uint32_t, std::uint32_t>> offered_by(Search search) {
    std::vector<std::pair<std::uint32_t, std::uint32_t>> offered;
    search([](std::uint32_t, motion::GridRun run, std::uint32_t) { return run; },
           [&](std::span<const motion::Probe> probes) {
               for (const motion::Probe& probe : probes) {
                   for (std::uint32_t lane = 0; lane < std::min<std::uint32_t>(probe.left(), 4); ++lane) {
                       offered.emplace_back(probe.asker(), probe.at + lane);
                   }
               }
               return true;
           });
    std::ranges::sort(offered);
    return offered;
}

} // namespace

TEST_CASE("the vector search offers each asker the same boxes as the plain search") {
    const auto seed = GENERATE(range(std::uint64_t{1}, std::uint64_t{40}));
    Random random(seed);
    const float side = random.real(20, 4000);
    const float largest = random.real(2, 300);
    const auto any_area = [&] {
        const glm::vec2 corner = random.point_in({{-side, -side}, {2 * side, 2 * side}});
        const glm::vec2 size = random.chance(0.8F) ? glm::vec2(8) : random.point_in({{0, 0}, {largest, largest}});
        return motion::lanes::join(corner, corner + size);
    };
    const auto any_layers = [&] { return static_cast<motion::Layers>(random.integer(1, 3)); };

    constexpr std::uint32_t chunks = 3;
    constexpr std::uint32_t in_chunk = 200;
    motion::Grid grid;
    grid.begin(chunks);
    for (std::uint32_t chunk = 0; chunk < chunks; ++chunk) {
        grid.fill(chunk, [&](auto add) {
            for (std::uint32_t i = 0; i < in_chunk; ++i) add(any_area(), any_layers(), chunk * in_chunk + i);
        });
    }
    Scene scene;
    grid.build(*scene.services().executor);
    motion::Askers askers;
    for (std::uint32_t i = 0; i < in_chunk; ++i) askers.set(i, any_area(), any_layers());
    askers.resize(in_chunk - 1);

    const auto plain = offered_by([&](auto clip, auto test) { motion::probe_plainly(grid, askers, clip, test); });
    CHECK(!plain.empty());
    CHECK(plain == offered_by([&](auto clip, auto test) { motion::probe(grid, askers, clip, test); }));
}

} // namespace septet::test
