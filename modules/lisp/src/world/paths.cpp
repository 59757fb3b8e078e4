#include "world/paths.hpp"

#include "machine/collections.hpp"
#include "machine/conversion.hpp"
#include "machine/machine.hpp"

#include <fmt/format.h>

#include <cmath>

namespace septet::lisp {
namespace {

std::size_t index_in(const List& list, const Datum& key) {
    if (key.is_number() && key.number() >= 0 && key.number() < static_cast<double>(list.size) &&
        key.number() == std::floor(key.number())) {
        return static_cast<std::size_t>(key.number());
    }
    throw Error(fmt::format("{} is no index in a list of {}; indices start at 0", describe(key), list.size));
}

const std::string& key_name(const Datum& whole, const Datum& key) {
    if (key.tag != Tag::text) throw Error(fmt::format("{} has nothing at {}", describe(whole), describe(key)));
    return key.as<Text>().text;
}

[[noreturn]] void throw_no_part(const Datum& whole, const Datum& key) {
    throw Error(fmt::format("{} has no \"{}\"", describe(whole), key_name(whole, key)));
}

glm::length_t axis_of(const Datum& vector, const Datum& key) {
    const std::string& name = key_name(vector, key);
    if (name != "x" && name != "y" && name != "z") throw_no_part(vector, key);
    return name[0] - 'x';
}

Datum with_axis(const Datum& vector, const Datum& key, const Datum& item) {
    glm::vec3 changed = vector.vector();
    if (key_name(vector, key) == "xy") {
        if (!item.is_vector()) throw Error(fmt::format("xy takes a vector, not {}", describe(item)));
        changed = {item.vector().x, item.vector().y, changed.z};
    } else {
        const glm::length_t axis = axis_of(vector, key);
        if (axis == 2 && vector.tag == Tag::vec2) throw_no_part(vector, key);
        if (!item.is_number())
            throw Error(fmt::format("{} takes a number, not {}", key_name(vector, key), describe(item)));
        changed[axis] = static_cast<float>(item.number());
    }
    return vector.tag == Tag::vec2 ? Datum::of(glm::vec2(changed)) : Datum::of(changed);
}

const ComponentType& component_named(const Machine& machine, const std::string& name) {
    if (const ComponentType* type = machine.scene.components().find(name)) return *type;
    std::vector<std::string> known{"position", "name", "prefab", "parent", "children"};
    for (const ComponentType* type : machine.scene.components().all()) known.push_back(type->name());
    throw Error(fmt::format("an entity has no \"{}\"{}", name, did_you_mean(name, known)));
}

Datum part_of_entity(Machine& machine, Entity& entity, const std::string& name) {
    if (name == "position") return Datum::of(entity.position);
    if (name == "name") return entity.name().empty() ? Datum{} : machine.heap.text(entity.name());
    if (name == "prefab") return entity.prefab().empty() ? Datum{} : machine.heap.text(entity.prefab());
    if (name == "parent") return entity.parent() == nullptr ? Datum{} : Datum::of(entity.parent()->id());
    if (name == "children") {
        List* children = List::make(machine.heap, {});
        for (Entity* child = entity.first_child(); child != nullptr; child = child->next_sibling()) {
            children->push(machine.heap, Datum::of(child->id()));
        }
        return Datum::of(children);
    }
    const ComponentType& type = component_named(machine, name);
    if (!type.has(entity)) return {};
    machine.spend(20);
    return from_visited(machine, [&](IVisitor& v) { type.visit(type.get(entity), v); });
}

void set_part_of_entity(Machine& machine, Entity& entity, const std::string& name, const Datum& item) {
    if (name == "position") return machine.layouts.position().set(machine, entity, item);
    machine.spend(200);
    if (name == "parent") return entity.set_parent(item.tag == Tag::nil ? nullptr : &entity_of(machine, item));
    if (name == "name") {
        if (item.tag != Tag::text) throw Error(fmt::format("name takes a text, not {}", describe(item)));
        machine.spend(item.as<Text>().text.size());
        return entity.set_name(item.as<Text>().text);
    }
    if (name == "prefab" || name == "children") throw Error(fmt::format("an entity's {} cannot be set", name));
    component_named(machine, name).set(entity, to_data(machine, item));
}

} // namespace

const Field* field_at(Machine& machine, const Datum& whole, std::span<const Datum> keys) {
    if (whole.tag != Tag::entity || keys.size() < 2) return nullptr;
    const ComponentType* type = machine.scene.components().find(keys[0].as<Text>().text);
    if (type == nullptr || machine.layouts.fields_of(*type).empty()) return nullptr;
    const std::string& name = keys[1].as<Text>().text;
    if (const Field* field = machine.layouts.find(*type, name)) return field;
    std::vector<std::string> known;
    for (const Field& field : machine.layouts.fields_of(*type)) known.push_back(field.name);
    throw Error(fmt::format("{} has no field \"{}\"{}", type->name(), name, did_you_mean(name, known)));
}

Entity& entity_of(Machine& machine, const Datum& datum) {
    if (datum.tag != Tag::entity) throw Error(fmt::format("{} is not an entity", describe(datum)));
    Entity* entity = machine.scene.find(datum.entity());
    if (entity == nullptr) throw Error("the entity is gone; ask alive? first");
    return *entity;
}

Datum get_item(Machine& machine, const Datum& whole, const Datum& key) {
    switch (whole.tag) {
    case Tag::list: return whole.as<List>().first[index_in(whole.as<List>(), key)];
    case Tag::map: {
        const Datum* item = whole.as<Map>().find(key);
        return item == nullptr ? Datum{} : *item;
    }
    case Tag::vec2:
    case Tag::vec3:
        if (key_name(whole, key) == "xy") return Datum::of(glm::vec2(whole.vector()));
        return Datum::of(static_cast<double>(whole.vector()[axis_of(whole, key)]));
    case Tag::entity: return part_of_entity(machine, entity_of(machine, whole), key_name(whole, key));
    default: throw_no_part(whole, key);
    }
}

void put_item(Machine& machine, const Datum& whole, const Datum& key, const Datum& item) {
    switch (whole.tag) {
    case Tag::list: {
        const std::size_t index = index_in(whole.as<List>(), key);
        whole.as<List>().change(machine.heap)[index] = item;
        return;
    }
    case Tag::map: return whole.as<Map>().put(machine.heap, key, item);
    case Tag::entity: return set_part_of_entity(machine, entity_of(machine, whole), key_name(whole, key), item);
    default: throw Error(fmt::format("only a list, a map or an entity can be changed, not {}", describe(whole)));
    }
}

Datum get_path(Machine& machine, Datum whole, std::span<const Datum> keys) {
    while (!keys.empty()) {
        const Field* field = field_at(machine, whole, keys);
        whole = field != nullptr ? field->get(machine, entity_of(machine, whole)) : get_item(machine, whole, keys[0]);
        keys = keys.subspan(field != nullptr ? 2 : 1);
    }
    return whole;
}

Datum set_path(Machine& machine, const Datum& whole, std::span<const Datum> keys, const Datum& item) {
    const Field* field = field_at(machine, whole, keys);
    const std::span<const Datum> rest = keys.subspan(field != nullptr ? 2 : 1);
    Datum part = item;
    if (!rest.empty()) {
        part = set_path(machine, get_path(machine, whole, keys.first(keys.size() - rest.size())), rest, item);
        if (part.tag == Tag::entity) return whole;
    }
    if (field != nullptr) {
        field->set(machine, entity_of(machine, whole), part);
    } else if (whole.is_vector()) {
        return with_axis(whole, keys[0], part);
    } else {
        put_item(machine, whole, keys[0], part);
    }
    return whole;
}

} // namespace septet::lisp
