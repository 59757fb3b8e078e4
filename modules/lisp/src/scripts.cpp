#include <septet/lisp.hpp>

#include "compiler/analyser.hpp"
#include "compiler/source_error.hpp"
#include "machine/conversion.hpp"
#include "world/preamble.hpp"
#include "world/script_file.hpp"
#include "world/script_system.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/core/core_bundle.hpp>

namespace septet::lisp {
namespace {

std::shared_ptr<Thread> add_to_scene(Scene& scene, const Value& forms, std::string_view file) {
    scene.add_bundle<CoreBundle>();
    Machine& machine = Machine::of(scene);
    const auto include = [&scene](const std::string& path) { load(scene, path); };
    return install(machine, analyse(machine, run_preamble(machine, forms, file, include), file, Purpose::load));
}

std::shared_ptr<const Program> check_forms(Machine& machine, Value forms, std::string_view file,
                                           std::set<std::string>& seen) {
    const auto include = [&](const std::string& path) {
        if (!seen.insert(path).second) return;
        install_types(machine,
                      *check_forms(machine, parse(machine.scene.assets().files().read(path), path), path, seen));
    };
    return analyse(machine, run_preamble(machine, std::move(forms), file, include), file, Purpose::check);
}

/// Gives its result, or nil if it waits.
Datum run_top_level(Machine& machine, const std::shared_ptr<Thread>& thread) {
    if (machine.resume(*thread)) return thread->stack[0];
    machine.start(thread, nullptr);
    return {};
}

} // namespace

void load(Scene& scene, std::string_view path) {
    ScriptFile::load(scene, std::string(path), ScriptFile::Errors::reported);
}

void set_up(Scene& scene, std::string_view path) {
    ScriptFile::load(scene, std::string(path), ScriptFile::Errors::thrown);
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
    std::set<std::string> seen{normalize_path(file)};
    check_forms(Machine::of(scene), parse(text, file), file, seen);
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
