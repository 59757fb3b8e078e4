#include <septet/engine/scene/scene.hpp>

#include "scene/family.hpp"

namespace septet {
namespace {

Entity* entity_or_null(const detail::Store& store, std::uint32_t slot) {
    return slot == detail::Family::nobody ? nullptr : &store.entity(slot);
}

} // namespace

static_assert(sizeof(Entity) == 16 && std::is_trivially_destructible_v<Entity>);

void Entity::teleport(glm::vec3 to) {
    detail::Store& home = store();
    home.check_not_frozen();
    const auto arrive = [&home](std::uint32_t slot) {
        home.previous(slot) = home.entity(slot).position;
        home.scene().emit(Teleported{home.id(slot)});
    };
    position = to;
    home.family().anchor(slot());
    arrive(slot());
    home.family().each_descendant(slot(), [&](std::uint32_t child) {
        home.family().follow_parent(child);
        arrive(child);
        return true;
    });
}

std::string_view Entity::name() const {
    return store().family().of(slot()).name;
}

void Entity::set_name(std::string_view name) {
    store().check_not_frozen();
    if (name != this->name()) store().family().set_name(slot(), name);
}

std::string_view Entity::prefab() const {
    return scene().prefabs().name_of_group(store().group_of(slot()));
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
