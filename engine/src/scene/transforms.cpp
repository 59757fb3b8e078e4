#include "scene/transforms.hpp"

#include <septet/engine/core/pose.hpp>
#include <septet/engine/scene/scene.hpp>

#include <glm/gtc/quaternion.hpp>

namespace septet::detail {
namespace {

/// As much of a parent's turn and size as a child takes. Converts between the parent's terms and the world's.
class ParentAxes {
public:
    ParentAxes(const Placement& parent, const Inherit& inherit)
        : rotation_(inherit.orientation ? glm::normalize(parent.rotation) : Placement{}.rotation),
          scale_(inherit.scale ? parent.scale : Placement{}.scale) {}

    glm::vec3 offset_to_world(glm::vec3 local) const { return rotation_ * (local * scale_); }
    glm::vec3 offset_to_local(glm::vec3 world) const { return scale_to_local(glm::conjugate(rotation_) * world); }
    glm::quat rotation_to_world(glm::quat local) const { return rotation_ * mirrored(local); }
    glm::quat rotation_to_local(glm::quat world) const { return mirrored(glm::conjugate(rotation_) * world); }
    glm::vec3 scale_to_world(glm::vec3 local) const { return local * scale_; }
    /// A scale of zero cannot be undone, so it counts as one.
    glm::vec3 scale_to_local(glm::vec3 world) const {
        return world / glm::mix(scale_, glm::vec3(1), collapsed_axes(scale_));
    }

private:
    /// In a mirror a turn goes the other way, except about the mirror's normal.
    glm::quat mirrored(glm::quat turn) const {
        const bool x = scale_.x < 0;
        const bool y = scale_.y < 0;
        const bool z = scale_.z < 0;
        return {turn.w, y != z ? -turn.x : turn.x, x != z ? -turn.y : turn.y, x != y ? -turn.z : turn.z};
    }

    glm::quat rotation_;
    glm::vec3 scale_;
};

Inherit inherit_of(const Entity& child) {
    const auto* inherit = child.find<Inherit>();
    return inherit != nullptr ? *inherit : Inherit{};
}

bool same_axes(const Placement& a, const Placement& b) {
    return a.rotation == b.rotation && a.scale == b.scale;
}

/// Adds the component only for a value that is not its default, and leaves a disabled one alone.
template <class Part, class T> void write_field(Entity& entity, T Part::* field, const T& value) {
    if (Part* part = entity.find<Part>()) {
        part->*field = value;
    } else if (value != Part{}.*field && !entity.owns<Part>()) {
        entity.add<Part>().*field = value;
    }
}

/// The field, or `last` if the component is disabled, since that is no change to its value.
template <class Part, class T> T read_field(const Entity& entity, T Part::* field, const T& last) {
    if (const Part* part = entity.find<Part>()) return part->*field;
    return entity.owns<Part>() ? last : Part{}.*field;
}

} // namespace

Placement Placement::of(const Entity& entity) {
    Placement placement{entity.position};
    if (const auto* orientation = entity.find<Orientation>()) placement.rotation = orientation->rotation;
    if (const auto* scale = entity.find<Scale>()) placement.scale = scale->factor;
    return placement;
}

// Links

void Transforms::link(std::uint32_t child, std::uint32_t parent) {
    if (const std::uint32_t last = std::max(child, parent); last >= links_.size())
        links_.resize(std::size_t{block_of(last) + 1} * block_slots);
    if (links_[parent].below == none) {
        if (spare_.empty()) {
            spare_.push_back(static_cast<std::uint32_t>(siblings_.size()));
            siblings_.emplace_back();
        }
        links_[parent].below = spare_.back();
        spare_.pop_back();
        siblings_[links_[parent].below].parent = parent;
        siblings_[links_[parent].below].seen = Placement::of(store_.entity(parent));
    }
    Siblings& siblings = siblings_[links_[parent].below];
    const Placement above = catch_up(siblings);

    Entity& entity = store_.entity(child);
    const Placement world = Placement::of(entity);
    const Inherit inherit = inherit_of(entity);
    any_opted_out_ = any_opted_out_ || inherit != Inherit{};
    const ParentAxes axes(above, inherit);
    const glm::vec3 offset = world.position - above.position;
    const Placement local{axes.offset_to_local(offset), axes.rotation_to_local(world.rotation),
                          axes.scale_to_local(world.scale)};
    links_[child].among = links_[parent].below;
    links_[child].index = static_cast<std::uint32_t>(siblings.children.size());
    siblings.children.push_back({&entity, offset, world.position});
    siblings.details.push_back({child, inherit, local, world.rotation, world.scale});
}

void Transforms::unlink(std::uint32_t child) {
    const std::uint32_t among = std::exchange(links_[child].among, none);
    const std::uint32_t index = links_[child].index;
    Siblings& siblings = siblings_[among];
    links_[siblings.details.back().slot].index = index;
    siblings.children[index] = siblings.children.back();
    siblings.details[index] = siblings.details.back();
    siblings.children.pop_back();
    siblings.details.pop_back();
    if (!siblings.children.empty()) return;
    links_[std::exchange(siblings.parent, none)].below = none;
    siblings.stale = false;
    spare_.push_back(among);
}

// One child

Placement Transforms::local_of(const Siblings& siblings, std::size_t index) {
    const Child& child = siblings.children[index];
    const Details& details = siblings.details[index];
    const Entity& entity = *child.entity;
    const Inherit inherit = inherit_of(entity);
    const glm::vec3 moved = entity.position - child.placed;
    const glm::quat rotation = read_field(entity, &Orientation::rotation, details.placed_rotation);
    const glm::vec3 scale = read_field(entity, &Scale::factor, details.placed_scale);
    Placement local = details.local;
    const bool anew = inherit != details.inherit;
    if (!anew && moved == glm::vec3(0) && rotation == details.placed_rotation && scale == details.placed_scale)
        return local;

    const ParentAxes axes(siblings.seen, inherit);
    local.position = anew ? axes.offset_to_local(child.offset + moved) : local.position + axes.offset_to_local(moved);
    if (anew || rotation != details.placed_rotation) local.rotation = axes.rotation_to_local(rotation);
    const glm::bvec3 resized = anew ? glm::bvec3(true) : glm::notEqual(scale, details.placed_scale);
    local.scale = glm::mix(local.scale, axes.scale_to_local(scale), resized);
    return local;
}

void Transforms::place(Siblings& siblings, std::size_t index, const Placement& local, const Placement& parent,
                       bool turn) {
    Child& child = siblings.children[index];
    Details& details = siblings.details[index];
    Entity& entity = *child.entity;
    details.inherit = inherit_of(entity);
    details.local = local;
    any_opted_out_ = any_opted_out_ || details.inherit != Inherit{};

    const ParentAxes axes(parent, details.inherit);
    if (details.inherit.position) {
        child.offset = axes.offset_to_world(local.position);
        entity.position = parent.position + child.offset;
    } else {
        child.offset = entity.position - parent.position;
    }
    child.placed = entity.position;
    if (turn) {
        write_field(entity, &Orientation::rotation, axes.rotation_to_world(local.rotation));
        write_field(entity, &Scale::factor, axes.scale_to_world(local.scale));
    }
    details.placed_rotation = read_field(entity, &Orientation::rotation, details.placed_rotation);
    details.placed_scale = read_field(entity, &Scale::factor, details.placed_scale);
}

Placement Transforms::catch_up(Siblings& siblings) {
    const Placement now = Placement::of(store_.entity(siblings.parent));
    // The game's next change to the child will be taken along the axes in `seen`, so those must be these.
    if (!same_axes(now, siblings.seen)) follow(siblings, true);
    siblings.stale = siblings.stale || now.position != siblings.seen.position;
    return now;
}

Placement Transforms::local(std::uint32_t slot) const {
    const Entity& entity = store_.entity(slot);
    const Links links = links_of(slot);
    if (links.among == none) return Placement::of(entity);
    Placement local = local_of(siblings_[links.among], links.index);
    if (!inherit_of(entity).position) local.position = entity.position;
    return local;
}

void Transforms::set_local(std::uint32_t slot, const Placement& local) {
    Entity& entity = store_.entity(slot);
    const Links links = links_of(slot);
    if (links.among == none) {
        entity.position = local.position;
        write_field(entity, &Orientation::rotation, local.rotation);
        write_field(entity, &Scale::factor, local.scale);
        return;
    }
    Siblings& siblings = siblings_[links.among];
    const Placement parent = catch_up(siblings);
    if (!inherit_of(entity).position) entity.position = local.position;
    place(siblings, links.index, local, parent, true);
}

void Transforms::set_world_position(std::uint32_t slot, glm::vec3 position) {
    Entity& entity = store_.entity(slot);
    if (const Links links = links_of(slot); links.among != none) {
        Siblings& siblings = siblings_[links.among];
        const Placement parent = catch_up(siblings);
        Placement local = local_of(siblings, links.index);
        local.position = ParentAxes(parent, inherit_of(entity)).offset_to_local(position - parent.position);
        place(siblings, links.index, local, parent, false);
        siblings.children[links.index].offset = position - parent.position;
        siblings.children[links.index].placed = position;
    }
    entity.position = position;
}

// All children

void Transforms::follow(Siblings& siblings, bool check_inherit) {
    const Placement now = Placement::of(store_.entity(siblings.parent));
    const bool turn = !same_axes(now, siblings.seen);
    if (!turn && !siblings.stale && now.position == siblings.seen.position) return;

    const glm::vec3 origin = now.position;
    const bool may_be_special = turn || check_inherit;
    Child* const first = siblings.children.data();
    for (Child& child : siblings.children) {
        const auto index = static_cast<std::size_t>(&child - first);
        const bool special =
            may_be_special && (turn || child.entity->has<Inherit>() || siblings.details[index].inherit != Inherit{});
        if (special || child.entity->position != child.placed) [[unlikely]] {
            place(siblings, index, local_of(siblings, index), now, turn);
        } else {
            const glm::vec3 position = origin + child.offset;
            child.placed = position;
            child.entity->position = position;
        }
    }
    siblings.seen = now;
    siblings.stale = false;
}

void Transforms::follow(std::uint32_t parent) {
    if (const std::uint32_t below = links_of(parent).below; below != none) follow(siblings_[below], true);
}

bool Transforms::may_opt_out() const {
    const Pool& pool = store_.find_pool(type_info<Inherit>);
    for (std::uint32_t block = 0; block < store_.block_count(); block += block_slots) {
        if (pool.summary(block) != 0) return true;
    }
    return any_opted_out_;
}

void Transforms::follow_parents() {
    if (siblings_.size() == spare_.size()) return;
    const bool check_inherit = may_opt_out();
    ++round_;
    for (std::uint32_t first = 0; first < siblings_.size(); ++first) {
        if (siblings_[first].parent == none) continue;
        for (std::uint32_t at = first; at != none && std::exchange(siblings_[at].round, round_) != round_;
             at = links_[siblings_[at].parent].among)
            climb_.push_back(at);
        for (; !climb_.empty(); climb_.pop_back()) follow(siblings_[climb_.back()], check_inherit);
    }
}

// The rotations with which a step began

void Transforms::note_rotations() {
    ++step_;
    store_.scene().each<const Orientation>([this](const Entity& entity, const Orientation& orientation) {
        const EntityId id = entity.id();
        if (id.slot() >= rotations_.size()) rotations_.resize(std::size_t{store_.block_count()} * block_slots);
        rotations_[id.slot()] = {id, step_, orientation.rotation};
    });
}

const glm::quat* Transforms::noted_rotation(std::uint32_t slot) const {
    if (slot >= rotations_.size()) return nullptr;
    const NotedRotation& noted = rotations_[slot];
    return noted.step == step_ && noted.entity == store_.id(slot) ? &noted.rotation : nullptr;
}

void Transforms::forget_rotation(std::uint32_t slot) {
    if (slot < rotations_.size()) rotations_[slot].entity = {};
}

} // namespace septet::detail
