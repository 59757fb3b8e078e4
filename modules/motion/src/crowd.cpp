#include <septet/motion/crowd.hpp>

#include "collider_index.hpp"

#include <septet/motion/body.hpp>

namespace septet::motion {
namespace {

/// More than can lie round one body without a pile, and a bound on the work in one.
constexpr int most_neighbours = 24;
/// The share of an overlap that each side gives up in a step. Much more, and a packed crowd overshoots and shakes.
constexpr float give = 0.2F;
/// Pushes are summed as whole numbers of this part of a pixel, so that their order cannot change the sum.
constexpr float grain = 4096;

/// Scene component: memory that each step reuses.
struct CrowdScratch {
    struct Member {
        Circle circle;
        float speed;
        std::uint32_t slot;
        Body* body;
    };

    BroadPhase grid;
    std::vector<Member> members;
};

/// For two on the very same point: opposite ways, and another pair of ways for each pair.
glm::vec2 parting_way(std::uint32_t slot, std::uint32_t other) {
    const std::uint32_t mixed = (std::min(slot, other) * 7919U + std::max(slot, other)) * 2654435761U;
    const glm::vec2 way = glm::vec2(mixed >> 24U, (mixed >> 16U) & 255U) - 127.5F;
    return direction_of(slot < other ? way : -way);
}

} // namespace

void CrowdSystem::physics(Scene& scene) {
    auto& scratch = scene.singleton<CrowdScratch>();
    scratch.members.clear();
    scratch.grid.clear();
    scene.each<const Crowd, const Collider, Body>(
        [&](Entity& entity, const Crowd& crowd, const Collider& collider, Body& body) {
            const Circle circle = place(entity, collider).circle();
            scratch.members.push_back({circle, crowd.speed, entity.id().slot(), &body});
            scratch.grid.add(circle.bounds(), layer::any);
        });
    scratch.grid.build();

    for (const CrowdScratch::Member& self : scratch.members) {
        glm::dvec2 sum{};
        int neighbours = 0;
        scratch.grid.each(self.circle.bounds(), layer::any, [&](std::uint32_t number) {
            const CrowdScratch::Member& other = scratch.members[number];
            const glm::vec2 apart = self.circle.center - other.circle.center;
            const float reach = self.circle.radius + other.circle.radius;
            if (&other == &self || glm::dot(apart, apart) >= reach * reach) return true;
            const float distance = glm::length(apart);
            const glm::vec2 way = distance > 0 ? apart / distance : parting_way(self.slot, other.slot);
            sum += glm::dvec2(glm::trunc(way * ((reach - distance) * grain)));
            return ++neighbours < most_neighbours;
        });
        self.body->drift += clamp_length(glm::vec2(sum) * (give / grain / scene.dt()), self.speed);
    }
}

} // namespace septet::motion
