#include <septet/rigid/rope.hpp>

#include "checks.hpp"

#include <algorithm>

namespace septet::rigid {
namespace {

/// Without this a rope would swing for minutes.
constexpr float link_damping = 0.6F;

Entity& spawn_link(Entity& owner, const Rope& rope, glm::vec2 from, glm::vec2 to) {
    Scene& scene = owner.scene();
    const glm::vec3 middle{(from + to) / 2.0F, 0};
    Entity* link = rope.prefab.empty() ? &scene.spawn(middle) : scene.spawn_prefab(rope.prefab, middle);
    if (link == nullptr) link = &scene.spawn(middle);
    if (rope.prefab.empty()) link->add<Fill>({rope.color, layers::actors - 1});
    link->set<RopeLink>({owner.id()});
    link->set(Orientation::angled(std::atan2(to.y - from.y, to.x - from.x)));
    link->set<Body>({.size = {std::max(glm::distance(from, to), 1.0F), rope.link_size.y},
                     .offset = {0, rope.link_size.y / 2},
                     .mass = rope.link_mass,
                     .damping = link_damping,
                     .angular_damping = link_damping,
                     .one_way = true,
                     .blocked_by = rope.walkable ? motion::layer::any & ~motion::layer::walls : motion::layer::walls});
    return *link;
}

void lay_out(Entity& owner, Rope& rope) {
    check(owner, rope);
    const float length = glm::length(rope.end) + std::abs(rope.sag) / 2;
    const int count = std::clamp(static_cast<int>(std::round(length / rope.link_size.x)), 1, Rope::max_links);
    const auto point = [&](int index) {
        const float share = static_cast<float>(index) / static_cast<float>(count);
        return glm::vec2(owner.position) + rope.end * share + glm::vec2(0, 4 * rope.sag * share * (1 - share));
    };
    std::vector<EntityId> links;
    Entity* last = &owner;
    for (int i = 0; i < count; ++i) {
        Entity& link = spawn_link(owner, rope, point(i), point(i + 1));
        link.set<Joint>({.other = last->id(), .anchor = {-link.get<Body>().size.x / 2, 0}});
        links.push_back(link.id());
        last = &link;
    }
    rope.links = std::move(links);
    if (!rope.tied && !rope.other) return;
    Entity& knot = owner.scene().spawn(last->position);
    knot.set_parent(last);
    knot.add<Joint>({.other = rope.other, .entity = last->id(), .anchor = {last->get<Body>().size.x / 2, 0}});
}

} // namespace

void RopeSystem::gather(Scene& scene) {
    scene.each<Rope>([&](Entity& owner, Rope& rope) {
        // A clone has its original's list.
        const auto is_anothers = [&](EntityId id) {
            const auto* link = scene.find<RopeLink>(id);
            return link != nullptr && link->rope != owner.id();
        };
        if (rope.links.empty() || std::ranges::any_of(rope.links, is_anothers)) lay_out(owner, rope);
    });
    scene.each<const RopeLink>([&](Entity& entity, const RopeLink& link) {
        Entity* owner = scene.find(link.rope);
        if (owner == nullptr || !owner->owns<Rope>()) return entity.terminate();
        std::vector<EntityId>& links = owner->get<Rope>().links;
        if (!owner->has<Rope>()) links.clear();
        if (std::ranges::find(links, entity.id()) == links.end()) entity.terminate();
    });
}

} // namespace septet::rigid
