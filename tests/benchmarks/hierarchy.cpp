// 100,000 children of 100 parents: against a plain loop over arrays, and keeping still.

#include <ratios.hpp>

#include <septet/engine.hpp>

namespace septet::bench {
namespace {

constexpr std::size_t parent_count = 100;
constexpr std::size_t child_count = 100'000;

std::size_t parent_of(std::size_t child) {
    return child / (child_count / parent_count);
}

glm::vec3 offset_of(std::size_t child) {
    return {child % 32, child % 7, 0};
}

struct Families {
    explicit Families(bool linked) {
        scene.add_bundle<CoreBundle>();
        for (Entity*& parent : parents) parent = &scene.spawn();
        for (std::size_t i = 0; i < child_count; ++i) {
            last_child = &scene.spawn(offset_of(i));
            if (linked) last_child->set_parent(parents[parent_of(i)]);
        }
        scene.step();
    }

    Scene scene;
    std::array<Entity*, parent_count> parents{};
    Entity* last_child = nullptr;
};

void move_children(benchmark::State& state) {
    Families ours(true);
    std::vector<glm::vec3> parents(parent_count, glm::vec3(0));
    std::vector<glm::vec3> positions(child_count);
    std::vector<glm::vec3> offsets(child_count);
    std::vector<std::uint32_t> indices(child_count);
    for (std::size_t i = 0; i < child_count; ++i) {
        offsets[i] = offset_of(i);
        indices[i] = static_cast<std::uint32_t>(parent_of(i));
    }
    by_turns(
        state,
        [&] {
            for (Entity* parent : ours.parents) parent->position.x += 1;
            update_hierarchy(ours.scene);
        },
        [&] {
            for (glm::vec3& parent : parents) parent.x += 1;
            for (std::size_t i = 0; i < child_count; ++i) positions[i] = parents[indices[i]] + offsets[i];
            benchmark::ClobberMemory();
        });
    if (ours.last_child->position != positions.back()) state.SkipWithError("the result is wrong");
}
BENCHMARK(move_children)->UseManualTime();

/// A whole frame, against that of as many entities with no parents.
void still_children(benchmark::State& state) {
    Families linked(true);
    Families loose(false);
    by_turns(state, [&] { linked.scene.step(); }, [&] { loose.scene.step(); });
    if (linked.last_child->position != loose.last_child->position) state.SkipWithError("the result is wrong");
}
BENCHMARK(still_children)->UseManualTime();

const std::array hierarchy_ratios{
    Ratio("move_children", "move_children/peer", 3),
    Ratio("still_children", "still_children/peer", 1.05),
};

} // namespace
} // namespace septet::bench
