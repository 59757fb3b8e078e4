#include "commands.hpp"

#include <septet/bullet.hpp>

namespace septet::bullet {
namespace {

/// The options of a script's query. The query uses a ray or a point, unless a size or a radius is given.
struct Question : Filter {
    glm::vec3 size{};
    float radius = 0;

    std::optional<Volume> at(glm::vec3 center) const {
        if (radius > 0) return Volume{glm::vec3(2 * radius), Shape::sphere, center};
        return size.x > 0 ? std::optional(Volume{size, Shape::box, center}) : std::nullopt;
    }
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
    }
};

std::optional<ScriptHit> cast_asked(Scene& scene, glm::vec3 from, glm::vec3 to, const std::optional<Question>& given) {
    const Question asked = given.value_or(Question{});
    const std::optional<Volume> volume = asked.at(from);
    const std::optional<CastHit> hit =
        volume ? cast(scene, *volume, to - from, asked) : cast(scene, Ray3D{from, to}, asked);
    return hit ? std::optional(ScriptHit{*hit}) : std::nullopt;
}

std::vector<EntityId> overlapping_asked(Scene& scene, glm::vec3 center, const std::optional<Question>& given) {
    const Question asked = given.value_or(Question{});
    const Volume point{glm::vec3(0.01F), Shape::sphere, center};
    std::vector<EntityId> found;
    each_overlapping(scene, asked.at(center).value_or(point), asked,
                     [&](Entity& other) { found.push_back(other.id()); });
    return found;
}

} // namespace

void add_commands(Commands& commands) {
    /// (cast-3d FROM TO [OPTIONS]): Casts a ray among the 3D colliders. Gives the first hit's `fraction`, `point`,
    /// `normal` and `entity`, or nil. OPTIONS may have a `radius` to cast a sphere or a `size` to cast a box, a `mask`
    /// of layers, an entity to `ignore`, and `solids_only`.
    commands.add("cast-3d", cast_asked);
    /// (overlapping-3d CENTER [OPTIONS]): Gives the entities whose 3D colliders overlap a point, nearest first. OPTIONS
    /// are as for `cast-3d`, so a `radius` or a `size` tests a sphere or a box.
    commands.add("overlapping-3d", overlapping_asked);
    /// (touching-3d ENTITY): Gives the entities that touch ENTITY or are inside it. ENTITY must be a 3D trigger, or
    /// have a collider that `reports`.
    commands.add("touching-3d", [](const Entity& entity) {
        std::vector<EntityId> others;
        for (const Contact& contact : entity.scene().singleton<Contacts>().of(entity.id()))
            others.push_back(contact.other);
        return others;
    });
    commands.add_event<Jumped>("jumped-3d", "entity");
    commands.add_event<Landed>("landed-3d", "entity", "speed");
    commands.add_event<ContactBegan>("contact-began-3d", "entity", "other", "point", "normal", "impulse");
    commands.add_event<ContactEnded>("contact-ended-3d", "entity", "other");
    commands.add_event<TriggerEntered>("trigger-entered-3d", "trigger", "other", "arrived");
    commands.add_event<TriggerExited>("trigger-exited-3d", "trigger", "other");
    commands.add_event<JointBroke>("joint-broke-3d", "entity", "other");
}

} // namespace septet::bullet
