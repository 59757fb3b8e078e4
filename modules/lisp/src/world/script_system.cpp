#include "world/script_system.hpp"

#include <algorithm>

namespace septet::lisp {

void ScriptSystem::install(Machine& machine, const SystemDefinition& definition, const Datum& function) {
    Scene& scene = machine.scene;
    auto fresh = std::make_shared<ScriptSystem>(machine, definition, function);
    std::shared_ptr<ScriptSystem>& place = machine.systems[definition.name];
    const auto old = std::exchange(place, std::move(fresh));
    if (old && std::ranges::count(scene.systems(), definition.name, &SystemInfo::name) > 0) {
        if (old->definition_.pass == definition.pass) {
            if (old->failed_) scene.enable_system(definition.name);
            return;
        }
        scene.remove_system(definition.name);
    }
    scene.add_system(definition.name, definition.pass, [&place](Scene& /*scene*/) {
        const auto running = place; // it may be replaced meanwhile
        running->run();
    });
}

ScriptSystem::ScriptSystem(Machine& machine, const SystemDefinition& definition, const Datum& function)
    : machine_(machine), definition_(definition), function_(machine.keep(function)) {
    for (const std::string& name : definition.with) with_.push_back(&machine.scene.components().at(name));
    for (const std::string& name : definition.without) without_.push_back(&machine.scene.components().at(name));
    const Datum no_entity;
    thread_ = machine.new_thread(function, {&no_entity, with_.empty() ? 0U : 1U}, {});
    thread_->may_wait = false;
}

void ScriptSystem::run() {
    try {
        if (with_.empty()) {
            machine_.prepare(*thread_, *function_, {}, {});
            machine_.resume(*thread_);
            return;
        }
        const bool by_block = machine_.settings.blocks && prepare_blocks();
        machine_.scene.components().each_block(
            with_, [&](std::span<Entity> entities) { by_block ? run_blocks(entities) : run_singly(entities); });
    } catch (const Error& error) {
        machine_.report(error.what());
        machine_.scene.enable_system(definition_.name, false);
        failed_ = true;
    }
}

bool ScriptSystem::prepare_blocks() {
    if (with_.empty()) return false;
    if (blocks_ && blocks_->read_inputs(machine_)) return blocks_->is_numeric;
    blocks_ = compile_blocks(machine_, *definition_.function);
    return blocks_->read_inputs(machine_) && blocks_->is_numeric;
}

bool ScriptSystem::is_left_out(const Entity& entity) const {
    return std::ranges::any_of(without_, [&](const ComponentType* type) { return type->has(entity); });
}

void ScriptSystem::run_blocks(std::span<Entity> entities) {
    while (!entities.empty()) {
        std::size_t count = without_.empty() ? entities.size() : 0;
        while (count < entities.size() && !is_left_out(entities[count])) ++count;
        if (count > 0 && !blocks_->run(entities.first(count))) run_singly(entities.first(count));
        entities = entities.subspan(std::min(count + 1, entities.size()));
    }
}

void ScriptSystem::run_singly(std::span<Entity> entities) {
    for (Entity& entity : entities) {
        // An earlier one's turn may have changed this one.
        const auto is_there = [&](const ComponentType* type) { return type->has(entity); };
        if (!std::ranges::all_of(with_, is_there) || is_left_out(entity)) continue;
        const Datum self = Datum::of(entity.id());
        machine_.prepare(*thread_, *function_, {&self, 1}, entity.id());
        machine_.resume(*thread_);
    }
}

} // namespace septet::lisp
