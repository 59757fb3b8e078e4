#include <septet/motion/contacts.hpp>

#include "arrivals.hpp"
#include "walls.hpp"

#include <septet/engine/draw/render_context.hpp>

#include <fmt/core.h>

namespace septet::motion {
namespace {

/// Scene component: memory that each step reuses.
struct ContactScratch {
    struct Noticer {
        Rank rank;
        std::uint32_t first;
        std::uint32_t count;
    };

    std::vector<Contact> bumps; ///< By `entity`.
    std::vector<Rank> found;    ///< Those of one entity.
    std::vector<EntityId> others;
    std::vector<Noticer> noticers;
};

bool by_entity(const Contact& a, const Contact& b) {
    return a.entity < b.entity;
}

/// A body and the solid that stopped it are flush, so the search for overlaps would miss them.
void find_bumps(Scene& scene, std::vector<Contact>& bumps) {
    bumps.clear();
    if (scene.first<Solid>() == nullptr) return;
    scene.each<const Body>([&](Entity& entity, const Body& body) {
        for (const EntityId solid : {body.bumped, body.ground}) {
            if (!solid) continue;
            bumps.push_back({entity.id(), solid});
            bumps.push_back({solid, entity.id()});
        }
    });
    std::sort(bumps.begin(), bumps.end(), by_entity);
}

void find_contacts_of(Scene& scene, const ColliderIndex& index, const Placed& self, ContactScratch& scratch) {
    const auto note = [&](const Placed& other) {
        const glm::vec2 apart = other.bounds.center() - self.bounds.center();
        scratch.found.push_back({glm::dot(apart, apart), other.bounds.position, other.id});
    };
    scratch.found.clear();
    index.each(self.bounds, self.mask, [&](const Placed& other) {
        if (other.id != self.id && self.meets(other)) note(other);
    });

    const auto bumps = std::equal_range(scratch.bumps.begin(), scratch.bumps.end(), Contact{self.id, {}}, by_entity);
    for (auto bump = bumps.first; bump != bumps.second; ++bump) {
        Entity* other = scene.find(bump->other);
        const Collider* collider = other != nullptr && !other->terminated() ? other->find<Collider>() : nullptr;
        if (collider != nullptr && (collider->layer & self.mask) != 0) note(place(*other, *collider));
    }
    if (scratch.found.size() < 2) return;
    std::sort(scratch.found.begin(), scratch.found.end());
    const auto same = [](const Rank& a, const Rank& b) { return a.id == b.id; };
    scratch.found.erase(std::unique(scratch.found.begin(), scratch.found.end(), same), scratch.found.end());
}

void outline_terrain(const TileGrid& grid, RenderContext& context, const DrawOrder& order) {
    constexpr Color color = Color::rgb(0x4fa4ff, 160);
    const IntRect cells = cells_under(grid, context.view());
    for (int y = cells.position.y; y < cells.end().y; ++y) {
        for (int x = cells.position.x; x < cells.end().x; ++x) {
            const Terrain& terrain = grid.at({x, y});
            const Rect rect = grid.rect_of({x, y});
            if (is_whole_wall(terrain)) {
                context.outline(rect, color, 1, order);
            } else if (terrain.slope || (terrain.one_way && terrain.boxes.empty())) {
                const Slope top = terrain.slope.value_or(Slope{1, 1});
                context.line({rect.left(), rect.bottom() - top.left * rect.size.y},
                             {rect.right(), rect.bottom() - top.right * rect.size.y}, color, 1, order);
            } else {
                for (const Rect& box : terrain.boxes) context.outline(box.moved(rect.position), color, 1, order);
            }
        }
    }
}

} // namespace

std::span<const Contact> Contacts::of(EntityId entity) const {
    if (entity.slot() >= runs_.size()) return {};
    // The run may be left from an earlier step, or from an earlier entity in that slot.
    const Run run = runs_[entity.slot()];
    if (run.first >= records_.size() || records_[run.first].entity != entity) return {};
    return all().subspan(run.first, run.count);
}

void ContactSystem::init(Scene& scene) {
    scene.on<Teleported>([&scene](const Teleported& event) {
        scene.singleton<Arrivals>().teleported(event.entity);
        scene.singleton<SceneColliders>().invalidate();
    });
}

void ContactSystem::gather(Scene& scene) {
    scene.singleton<SceneColliders>().invalidate();
}

void ContactSystem::interact(Scene& scene) {
    auto& contacts = scene.singleton<Contacts>();
    auto& scratch = scene.singleton<ContactScratch>();
    auto& arrivals = scene.singleton<Arrivals>();
    contacts.records_.clear();
    scratch.others.clear();
    scratch.noticers.clear();
    find_bumps(scene, scratch.bumps);

    scene.singleton<SceneColliders>().invalidate();
    const ColliderIndex& index = SceneColliders::of(scene);
    arrivals.next_round();
    index.each([&](const Placed& self) {
        arrivals.seen(self.id);
        if (self.mask == layer::none) return;
        find_contacts_of(scene, index, self, scratch);
        if (scratch.found.empty()) return;
        if (scratch.others.size() + scratch.found.size() > Contacts::limit) {
            throw Error(fmt::format("{}: more than {} contacts in one step, {} of them its own; spread the colliders "
                                    "out, or take their own layer out of their masks",
                                    describe(*self.entity), Contacts::limit, scratch.found.size()));
        }
        scratch.noticers.push_back({{0, self.bounds.position, self.id},
                                    static_cast<std::uint32_t>(scratch.others.size()),
                                    static_cast<std::uint32_t>(scratch.found.size())});
        for (const Rank& other : scratch.found) scratch.others.push_back(other.id);
    });

    std::sort(scratch.noticers.begin(), scratch.noticers.end(),
              [](const auto& a, const auto& b) { return a.rank < b.rank; });
    for (const ContactScratch::Noticer& noticer : scratch.noticers) {
        const EntityId id = noticer.rank.id;
        if (id.slot() >= contacts.runs_.size()) contacts.runs_.resize(std::size_t{id.slot()} + 1);
        contacts.runs_[id.slot()] = {static_cast<std::uint32_t>(contacts.records_.size()), noticer.count};
        for (const EntityId other : std::span(scratch.others).subspan(noticer.first, noticer.count)) {
            contacts.records_.push_back({id, other});
        }
    }
}

void ContactSystem::lifespan(Scene& scene) {
    scene.singleton<SceneColliders>().invalidate();
}

void ContactSystem::debug_draw(const Scene& scene, RenderContext& context) {
    const DrawOrder order{.layer = layers::debug};
    outline_terrain(scene.singleton<TileGrid>(), context, order);
    const auto& contacts = scene.singleton<Contacts>();
    scene.each<Collider>([&](const Entity& entity, const Collider& collider) {
        const Rect bounds = collider.bounds(context.position(entity));
        if (!overlaps(bounds, context.view())) return;
        const Color idle = Color::rgb(entity.has<Solid>() ? 0x4fa4ff : 0x63e06b);
        const Color color = contacts.of(entity.id()).empty() ? idle : Color::rgb(0xff5a4f);
        if (collider.shape == Shape::circle) {
            context.outline(Circle{bounds.center(), bounds.size.x / 2}, color, 1, order);
        } else {
            context.outline(bounds, color, 1, order);
        }
    });
}

} // namespace septet::motion
