#include <septet/lisp.hpp>

#include "compiler/analyser.hpp"
#include "compiler/source_error.hpp"
#include "machine/conversion.hpp"
#include "world/script_file.hpp"
#include "world/script_system.hpp"

#include <septet/engine/core/core_bundle.hpp>

namespace septet::lisp {
namespace {

std::shared_ptr<Thread> add_to_scene(Scene& scene, const Value& forms, std::string_view file) {
    scene.add_bundle<CoreBundle>();
    Machine& machine = Machine::of(scene);
    return install(machine, analyse(machine, forms, file, Purpose::load));
}

/// Gives its result, or nil if it waits.
Datum run_top_level(Machine& machine, const std::shared_ptr<Thread>& thread) {
    if (machine.resume(*thread)) return thread->stack[0];
    machine.start(thread, nullptr);
    return {};
}

} // namespace

void load(Scene& scene, std::string_view path) {
    ScriptFile::load(scene, std::string(path));
}

void load(Scene& scene, const Value& forms, std::string_view file) {
    const auto thread = add_to_scene(scene, forms, file);
    Machine& machine = Machine::of(scene);
    try {
        run_top_level(machine, thread);
    } catch (const Error& error) {
        machine.report(error.what());
    }
}

Value evaluate(Scene& scene, std::string_view text, std::string_view file) {
    const auto thread = add_to_scene(scene, parse(text, file), file);
    Machine& machine = Machine::of(scene);
    const Datum result = run_top_level(machine, thread);
    return result.is_function() || result.tag == Tag::handle ? Value() : to_data(machine, result);
}

void check(Scene& scene, std::string_view text, std::string_view file) {
    analyse(Machine::of(scene), parse(text, file), file, Purpose::check);
}

bool runs_by_block(Scene& scene, std::string_view system) {
    const auto& systems = Machine::of(scene).systems;
    const auto found = systems.find(system);
    if (found == systems.end()) throw Error(fmt::format("no script has defined a system \"{}\"", system));
    return found->second->prepare_blocks();
}

void detail::provide(Scene& scene, std::string_view name, Visited read) {
    Machine& machine = Machine::of(scene);
    if (machine.hosts.contains(name)) throw Error(fmt::format("scripts already have a global \"{}\"", name));
    machine.hosts.emplace(name, [&machine, read = std::move(read)] { return from_visited(machine, read); });
}

std::string Prompt::enter(std::string_view line) {
    constexpr std::string_view file = "prompt";
    std::string text = std::exchange(typed_, {}).append(line).append("\n");
    Value forms;
    try {
        forms = parse(text, file);
    } catch (const UnfinishedText&) {
        typed_ = std::move(text);
        return {};
    }
    const auto thread = add_to_scene(*scene_, forms, file);
    Machine& machine = Machine::of(*scene_);
    const Datum result = run_top_level(machine, thread);
    return result.tag == Tag::nil ? std::string() : show(machine, result, true);
}

} // namespace septet::lisp
