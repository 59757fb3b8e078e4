// Adding what a script defines to its scene.

#include "compiler/generator.hpp"
#include "library/natives.hpp"
#include "machine/conversion.hpp"
#include "world/script_system.hpp"

namespace septet::lisp {
namespace {

/// A script's function as a command. Its errors are reported and give no result, so the caller goes on.
class FunctionCommand {
public:
    FunctionCommand(Machine& machine, std::size_t global) : machine_(&machine), global_(global) {}

    Visited now(const CommandCall& call) const {
        return guarded([&] {
            const auto thread = thread_for(call);
            thread->may_wait = false;
            machine_->resume(*thread);
            return result_of(thread->stack[0]);
        });
    }

    Task<Visited> later(const CommandCall& call) const {
        std::shared_ptr<Thread> thread;
        guarded([&] {
            thread = thread_for(call);
            return Visited{};
        });
        if (!thread) co_return Visited{};
        Task<Datum> task = machine_->finish(std::move(thread));
        const Datum result = co_await task;
        co_return guarded([&] { return result_of(result); });
    }

private:
    Datum function() const { return machine_->globals.values[global_]; }

    /// Where the game's own work fails, the message gets the function's place.
    template <class Fn> auto placed(Fn fn) const {
        try {
            return fn();
        } catch (const Error& error) {
            throw Error(at_function(function(), error.what()));
        }
    }

    std::shared_ptr<Thread> thread_for(const CommandCall& call) const {
        return placed([&] {
            const Datum args = from_data(*machine_, call.args);
            return machine_->new_thread(function(), args.as<List>().items(), call.self);
        });
    }

    Visited result_of(const Datum& result) const {
        if (result.is_function() || result.tag == Tag::handle) return {};
        return placed([&] { return septet::detail::visited(to_data(*machine_, result)); });
    }

    Visited guarded(FunctionRef<Visited()> run) const {
        try {
            return run();
        } catch (const Error& error) {
            if (machine_->is_running()) throw; // it stops the script that led here
            machine_->report(error.what());
            return {};
        }
    }

    Machine* machine_;
    std::size_t global_;
};

} // namespace

void install_types(Machine& machine, const Program& program) {
    for (const ComponentDefinition& component : program.components) {
        machine.layouts.define(machine.scene, component);
        std::erase_if(machine.components, [&](const ComponentDefinition& old) { return old.name == component.name; });
        machine.components.push_back(component);
    }
    for (const std::string& name : program.events) {
        machine.commands().add_event(name, script_event(machine, name));
        machine.events.insert(name);
    }
}

std::shared_ptr<Thread> install(Machine& machine, const std::shared_ptr<const Program>& program) {
    install_types(machine, *program);
    for (const std::string& name : program->globals) machine.globals.slot(name);
    for (const std::string& name : program->commands) {
        const FunctionCommand function(machine, machine.globals.slot(name));
        machine.commands().remove(name);
        machine.commands().add(name,
                               Command{.now = [function](const CommandCall& call) { return function.now(call); },
                                       .later = [function](const CommandCall& call) { return function.later(call); }});
    }
    for (const SystemDefinition& system : program->systems) {
        ScriptSystem::install(machine, system, generate(machine, program, *system.function));
    }
    return machine.new_thread(generate(machine, program, program->functions.front()), {}, {});
}

} // namespace septet::lisp
