// Entities, components, flags, input and systems.

#include "library/natives.hpp"
#include "machine/conversion.hpp"
#include "world/paths.hpp"

#include <septet/engine/input/input.hpp>
#include <septet/engine/saves/flags.hpp>

#include <fmt/format.h>

namespace septet::lisp {
namespace {

/// What it costs to make the scene keep something, which the limit on scripts' memory does not count.
constexpr std::size_t steps_to_keep = 200;

const ComponentType& component_at(const Call& call, std::size_t index) {
    return call.machine.scene.components().at(call.text(index));
}

Value optional_fields(const Call& call, std::size_t index) {
    if (index >= call.args.size()) return Value::Object{};
    return to_data(call.machine, Datum::of(&call.map(index)));
}

Datum spawn_entity(Call& call) {
    call.machine.spend(steps_to_keep);
    Scene& scene = call.machine.scene;
    if (call.args.empty()) return Datum::of(scene.spawn().id());
    if (call.args.size() == 1 && call.args[0].is_vector()) return Datum::of(scene.spawn(call.vector(0)).id());
    if (call.args[0].tag != Tag::text)
        throw Error(R"(write (spawn position) or (spawn "prefab" position {argument value}))");
    const glm::vec3 position = call.args.size() > 1 ? call.vector(1) : glm::vec3{};
    const Entity* made = scene.spawn_prefab(call.text(0), position, optional_fields(call, 2).as_object());
    return made == nullptr ? Datum{} : Datum::of(made->id());
}

Datum clone_entity(Call& call) {
    call.machine.spend(steps_to_keep);
    Entity& copy = call.machine.scene.clone(call.entity(0));
    std::vector<Entity*> family{&copy};
    while (!family.empty()) {
        Entity* member = family.back();
        family.pop_back();
        for (Entity* child = member->first_child(); child != nullptr; child = child->next_sibling()) {
            call.machine.spend(steps_to_keep);
            family.push_back(child);
        }
    }
    return Datum::of(copy.id());
}

Datum terminate_entity(Call& call) {
    if (call.args[0].tag != Tag::entity || call.machine.scene.find(call.args[0].entity()) != nullptr) {
        call.entity(0).terminate();
    }
    return {};
}

Datum is_alive(Call& call) {
    if (call.args[0].tag == Tag::nil) return Datum::of(false);
    if (call.args[0].tag != Tag::entity) call.refuse(0, "an entity");
    const Entity* entity = call.machine.scene.find(call.args[0].entity());
    return Datum::of(entity != nullptr && !entity->terminated());
}

Datum named_entity(Call& call) {
    call.machine.spend(100);
    Scene& scene = call.machine.scene;
    const auto id = [&] { return EntityId::from_bits(static_cast<std::uint64_t>(call.integer(0, 0, INT64_MAX / 2))); };
    const Entity* entity = call.args[0].is_number() ? scene.find(id()) : scene.find_named(call.text(0));
    return entity == nullptr ? Datum{} : Datum::of(entity->id());
}

Datum teleport_entity(Call& call) {
    call.machine.spend(steps_to_keep);
    Entity& entity = call.entity(0);
    const glm::vec3 to = call.vector(1);
    call.args[1].tag == Tag::vec2 ? entity.teleport(glm::vec2(to)) : entity.teleport(to);
    return {};
}

Datum query_entities(Call& call) {
    call.machine.spend(100);
    std::vector<const ComponentType*> types;
    types.reserve(call.args.size());
    for (std::size_t i = 0; i < call.args.size(); ++i) types.push_back(&component_at(call, i));
    List* found = List::make(call.machine.heap, {});
    call.machine.scene.components().each_block(types, [&](std::span<Entity> entities) {
        for (const Entity& entity : entities) found->push(call.machine.heap, Datum::of(entity.id()));
    });
    return Datum::of(found);
}

Datum add_component(Call& call) {
    call.machine.spend(steps_to_keep);
    Entity& entity = call.entity(0);
    const Value fields = call.args.size() > 2 ? to_data(call.machine, call.args[2]) : Value::Object{};
    component_at(call, 1).set(entity, fields);
    return Datum::of(entity.id());
}

Datum enable_component(Call& call) {
    component_at(call, 1).enable(call.entity(0), call.args.size() < 3 || call.args[2].is_true());
    return {};
}

template <bool Session> void* shared_component(const Call& call) {
    call.machine.spend(20);
    Scene& scene = call.machine.scene;
    return component_at(call, 0).get_in(Session ? *scene.services().session : scene.singletons());
}

template <bool Session> Datum read_shared(Call& call) {
    void* value = shared_component<Session>(call);
    return from_visited(call.machine, [&](IVisitor& v) { component_at(call, 0).visit(value, v); });
}

template <bool Session> Datum write_shared(Call& call) {
    component_at(call, 0).read(to_data(call.machine, call.args[1]), shared_component<Session>(call));
    return {};
}

Flags& flags_of(const Call& call) {
    return call.machine.scene.session<Flags>();
}

Datum set_flag(Call& call) {
    call.machine.spend(steps_to_keep + call.text(0).size());
    if (call.args.size() > 1 && call.args[1].tag == Tag::nil) {
        flags_of(call).clear(call.text(0));
    } else {
        flags_of(call).set(call.text(0), call.args.size() > 1 ? to_data(call.machine, call.args[1]) : true);
    }
    return {};
}

template <auto Read> Datum read_input(Call& call) {
    const int player = call.args.size() > 1 ? static_cast<int>(call.integer(1, 0, INT16_MAX)) : 0;
    return Datum::of((call.machine.scene.input().*Read)(call.text(0), player));
}

Datum switch_system(Call& call) {
    call.machine.scene.enable_system(call.text(0), call.args.size() < 2 || call.args[1].is_true());
    return {};
}

Datum schedule_system(Call& call) {
    call.machine.spend(steps_to_keep);
    Schedule schedule = call.machine.scene.schedule(call.text(0));
    const Value options = optional_fields(call, 1);
    for (const auto& [option, value] : options.as_object()) {
        if (option == "before") {
            schedule.before(value.as_string());
        } else if (option == "after") {
            schedule.after(value.as_string());
        } else if (option == "every") {
            schedule.every(static_cast<float>(value.as_real()));
        } else if (option == "group") {
            schedule.group(value.as_string());
        } else {
            throw Error(fmt::format("schedule! knows before, after, every and group, but not \"{}\"", option));
        }
    }
    return {};
}

} // namespace

std::span<const Native> scene_natives() {
    static constexpr auto table = std::to_array<Native>({
        {"spawn", 0, 3, spawn_entity},
        {"clone", 1, 1, clone_entity},
        {"terminate", 1, 1, terminate_entity},
        {"alive?", 1, 1, is_alive},
        {"entity", 1, 1, named_entity},
        {"teleport", 2, 2, teleport_entity},
        {"query", 1, Native::many, query_entities},
        {"add!", 2, 3, add_component},
        {"enable!", 2, 3, enable_component},
        {"singleton", 1, 1, read_shared<false>},
        {"set-singleton!", 2, 2, write_shared<false>},
        {"session", 1, 1, read_shared<true>},
        {"set-session!", 2, 2, write_shared<true>},
        {"flag", 1, 1, [](Call& call) { return from_data(call.machine, flags_of(call).get(call.text(0))); }},
        {"flag?", 1, 1, [](Call& call) { return Datum::of(flags_of(call).is_set(call.text(0))); }},
        {"set-flag!", 1, 2, set_flag},
        {"held?", 1, 2, read_input<&Input::held>},
        {"pressed?", 1, 2, read_input<&Input::pressed>},
        {"released?", 1, 2, read_input<&Input::released>},
        {"axis", 1, 2, read_input<&Input::axis>},
        {"enable-system!", 1, 2, switch_system},
        {"schedule!", 2, 2, schedule_system},
    });
    return table;
}

} // namespace septet::lisp
