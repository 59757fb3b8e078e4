#include "commands.hpp"

#include <septet/motion.hpp>
#include <septet/motion/route.hpp>

namespace septet::motion {
namespace {

/// What a script asks with: a ray or a point, unless it has a size or a radius.
struct Question : Filter {
    glm::vec2 size{};
    float radius = 0;

    void visit(IVisitor& v) {
        v.field("size", size, {.min = 0});
        v.field("radius", radius, {.min = 0});
        v.field("mask", mask);
        v.field("ignore", ignore);
        v.field("solids_only", solids_only);
    }
};

struct ScriptHit : CastHit {
    void visit(IVisitor& v) {
        v.field("fraction", fraction);
        v.field("point", point);
        v.field("normal", normal);
        v.field("entity", entity);
        v.field("cell", cell);
    }
};

struct PathRequest : PathOptions {
    void visit(IVisitor& v) {
        v.field("size", size, {.min = 0});
        v.field("blocked_by", blocked_by);
        v.field("diagonal", diagonal);
        v.field("range", range, {.min = 0});
    }
};

std::optional<ScriptHit> cast_asked(Scene& scene, glm::vec2 from, glm::vec2 to, const std::optional<Question>& given) {
    const Question asked = given.value_or(Question{});
    const std::optional<CastHit> hit = asked.radius > 0 ? cast(scene, Circle{from, asked.radius}, to - from, asked)
                                       : asked.size.x > 0
                                           ? cast(scene, Rect::centered(from, asked.size), to - from, asked)
                                           : cast(scene, Ray{from, to}, asked);
    return hit ? std::optional(ScriptHit{*hit}) : std::nullopt;
}

std::vector<EntityId> overlapping_asked(Scene& scene, glm::vec2 center, const std::optional<Question>& given) {
    constexpr float point_radius = 0.01F;
    const Question asked = given.value_or(Question{});
    std::vector<EntityId> found;
    const auto note = [&found](Entity& entity) { found.push_back(entity.id()); };
    if (asked.radius == 0 && asked.size.x > 0) {
        each_overlapping(scene, Rect::centered(center, asked.size), asked, note);
    } else {
        each_overlapping(scene, Circle{center, std::max(asked.radius, point_radius)}, asked, note);
    }
    return found;
}

} // namespace

void add_commands(Commands& commands) {
    /// (cast FROM TO [OPTIONS]): Casts a ray in 2D, and gives `nil` or the first hit, with its `fraction`, `point`,
    /// `normal`, `entity` and `cell`. OPTIONS may have `size` to cast a box or `radius` to cast a circle, and the
    /// filters `mask`, `ignore` and `solids_only`.
    commands.add("cast", cast_asked);
    /// (overlapping CENTER [OPTIONS]): Gives a list of the entities whose 2D colliders are at the point, nearest first.
    /// OPTIONS may have `size` to test a box or `radius` to test a circle, and the filters `mask`, `ignore` and
    /// `solids_only`.
    commands.add("overlapping", overlapping_asked);
    /// (nearest POINT RANGE [OPTIONS]): Gives the entity whose 2D collider is nearest to the point and within RANGE
    /// pixels, or `nil`. OPTIONS may have the filters `mask`, `ignore` and `solids_only`.
    commands.add("nearest", [](Scene& scene, glm::vec2 point, float range, const std::optional<Question>& asked) {
        const Entity* found = nearest(scene, point, range, asked.value_or(Question{}));
        return found != nullptr ? found->id() : EntityId{};
    });
    /// (touching ENTITY): Gives a list of the entities with which ENTITY has 2D contacts, as of the last Interact pass.
    commands.add("touching", [](const Entity& entity) {
        std::vector<EntityId> others;
        for (const Contact& contact : entity.scene().singleton<Contacts>().of(entity.id()))
            others.push_back(contact.other);
        return others;
    });
    /// (find-path FROM TO [OPTIONS]): Finds a path round walls in top-down view, and gives its turning points followed
    /// by TO, or `nil` if there is no path. OPTIONS may have `size`, `blocked_by`, `diagonal` and `range`.
    commands.add("find-path",
                 [](Scene& scene, glm::vec2 from, glm::vec2 to, const std::optional<PathRequest>& request) {
                     return find_path(scene, from, to, request.value_or(PathRequest{}));
                 });
    /// (cell-at POINT): Gives the column and row of the tile grid's cell at a point in the world.
    commands.add("cell-at",
                 [](Scene& scene, glm::vec2 point) { return glm::vec2(scene.singleton<TileGrid>().cell_at(point)); });
    /// (cell-center CELL): Gives the middle of a cell of the tile grid, as a point in the world.
    commands.add("cell-center",
                 [](Scene& scene, glm::ivec2 cell) { return scene.singleton<TileGrid>().rect_of(cell).center(); });
    /// (terrain-of CELL): Gives the terrain of a cell: `solid`, `one_way`, `ladder`, `slope`, `boxes`, `surface` and
    /// `damage`.
    commands.add("terrain-of", [](Scene& scene, glm::ivec2 cell) { return scene.singleton<TileGrid>().at(cell); });
    commands.add_event<Crushed>("crushed", "entity", "by");
    commands.add_event<RouteFinished>("route-finished", "entity");
    commands.add_event<HopLanded>("hop-landed", "entity");
    commands.add_event<TriggerEntered>("trigger-entered", "trigger", "other", "arrived");
    commands.add_event<TriggerExited>("trigger-exited", "trigger", "other");
}

} // namespace septet::motion
