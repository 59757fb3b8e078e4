#include <septet/engine/core/pose.hpp>
#include <septet/engine/scene/scene.hpp>

#include "scene/family.hpp"

namespace septet {
namespace {

Entity* entity_or_null(const detail::Store& store, std::uint32_t slot) {
    return slot == detail::Family::nobody ? nullptr : &store.entity(slot);
}

template <class T> void change_local(detail::Store& store, std::uint32_t slot, T detail::Placement::* part, T value) {
    store.check_not_frozen();
    detail::Transforms& transforms = store.family().transforms();
    detail::Placement local = transforms.local(slot);
    local.*part = value;
    transforms.set_local(slot, local);
}

} // namespace

static_assert(sizeof(Entity) == 16 && std::is_trivially_destructible_v<Entity>);

void Entity::teleport(glm::vec3 to) {
    detail::Store& home = store();
    home.check_not_frozen();
    detail::Transforms& transforms = home.family().transforms();
    const auto arrive = [&](std::uint32_t slot) {
        home.previous(slot) = home.entity(slot).position;
        transforms.forget_rotation(slot);
        transforms.follow(slot);
        home.scene().emit(Teleported{home.id(slot)});
    };
    transforms.set_world_position(slot(), to);
    arrive(slot());
    home.family().each_descendant(slot(), [&](std::uint32_t child) {
        const auto* inherit = home.entity(child).find<Inherit>();
        const bool comes_along = inherit == nullptr || inherit->position;
        if (comes_along) arrive(child);
        return comes_along;
    });
}

glm::quat Entity::previous_rotation() const {
    const auto* orientation = find<Orientation>();
    if (orientation == nullptr) return Orientation{}.rotation;
    const glm::quat* noted = store().family().transforms().noted_rotation(slot());
    return noted != nullptr ? *noted : orientation->rotation;
}

glm::vec3 Entity::local_position() const {
    return store().family().transforms().local(slot()).position;
}

glm::quat Entity::local_rotation() const {
    return store().family().transforms().local(slot()).rotation;
}

glm::vec3 Entity::local_scale() const {
    return store().family().transforms().local(slot()).scale;
}

void Entity::set_local_position(glm::vec3 local) {
    change_local(store(), slot(), &detail::Placement::position, local);
}

void Entity::set_local_rotation(glm::quat local) {
    change_local(store(), slot(), &detail::Placement::rotation, local);
}

void Entity::set_local_scale(glm::vec3 local) {
    change_local(store(), slot(), &detail::Placement::scale, local);
}

std::string_view Entity::name() const {
    return store().family().of(slot()).name;
}

void Entity::set_name(std::string_view name) {
    store().check_not_frozen();
    if (name != this->name()) store().family().set_name(slot(), name);
}

std::string_view Entity::prefab() const {
    return scene().prefabs().name_of(store().prefab_of(slot()));
}

Entity* Entity::parent() {
    return entity_or_null(store(), store().family().of(slot()).parent);
}

Entity* Entity::first_child() {
    return entity_or_null(store(), store().family().of(slot()).first_child);
}

Entity* Entity::next_sibling() {
    return entity_or_null(store(), store().family().of(slot()).next_sibling);
}

void Entity::set_parent(Entity* parent) {
    store().check_not_frozen();
    if (parent != nullptr && &parent->store() != &store()) {
        throw Error(store().describe(slot()) + " cannot be a child of an entity of another scene");
    }
    store().family().set_parent(slot(), parent == nullptr ? detail::Family::nobody : parent->slot());
    if (parent != nullptr && parent->terminated()) terminate();
}

Entity* Scene::find_named(std::string_view name) {
    return entity_or_null(store_, store_.family().find_named(name));
}

} // namespace septet
