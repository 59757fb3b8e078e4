// Waits, routines, events and the scene's commands.

#include "compiler/source_error.hpp"
#include "library/natives.hpp"
#include "machine/conversion.hpp"
#include "world/script_file.hpp"

#include <septet/engine/routines/waits.hpp>

#include <fmt/format.h>

namespace septet::lisp {
namespace {

// Both lie below the scene's own limits, so that an endless cascade stops a script and not the game.
constexpr int max_generations = 32;
constexpr std::size_t max_events_a_frame = 100'000;

struct ScriptEvent {
    std::string name;
    Root payload;
};

/// Queued round what a handler emits, so that the handlers of those events know how far down a cascade they are.
struct Generation {
    int number = 0;
};

/// Call before anything that may emit an event.
void mark_generation(Machine& machine) {
    if (machine.cascade.handling != Cascade::Handling::quietly) return;
    machine.cascade.handling = Cascade::Handling::emitting;
    machine.scene.emit(Generation{machine.cascade.generation + 1});
}

void count_event(Machine& machine) {
    Cascade& cascade = machine.cascade;
    if (std::exchange(cascade.frame, machine.scene.frame()) != machine.scene.frame()) cascade.events = 0;
    if (++cascade.events > max_events_a_frame) {
        throw Error(fmt::format("scripts emit more than {} events in one frame", max_events_a_frame));
    }
}

const NamedEvent& event_named(const Machine& machine, const std::string& name) {
    const NamedEvent* event = machine.commands().find_event(name);
    if (event == nullptr) {
        throw Error(fmt::format("no event \"{}\"{}", name, did_you_mean(name, machine.commands().event_names())));
    }
    return *event;
}

using DatumHandler = std::function<void(const Datum&)>;

Subscription on_script_event(Scene& scene, Entity* owner, const std::string& name, DatumHandler handler) {
    auto hear = [name, handler = std::move(handler)](const ScriptEvent& event) {
        if (event.name == name) handler(*event.payload);
    };
    return owner != nullptr ? owner->on<ScriptEvent>(std::move(hear)) : scene.on<ScriptEvent>(std::move(hear));
}

Subscription listen(Machine& machine, Entity* owner, const std::string& name, DatumHandler handler) {
    if (machine.events.contains(name)) return on_script_event(machine.scene, owner, name, std::move(handler));
    auto hear = [&machine, handler = std::move(handler)](const Visited& event) {
        handler(from_visited(machine, event));
    };
    return event_named(machine, name).on(machine.scene, owner, std::move(hear));
}

Datum emit_event(Call& call) {
    Machine& machine = call.machine;
    const std::string& name = call.text(0);
    const NamedEvent& event = event_named(machine, name);
    count_event(machine);
    mark_generation(machine);
    const Datum payload = call.args.size() > 1 ? call.args[1] : Datum::of(machine.heap.make<Map>());
    if (machine.events.contains(name)) {
        machine.scene.emit(ScriptEvent{name, machine.keep(payload)});
    } else {
        event.emit(machine.scene, to_data(machine, payload));
    }
    return {};
}

/// Cancels its subscription when it goes.
struct Listener {
    Listener() = default;
    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;
    ~Listener() { subscription.cancel(); }

    Subscription subscription;
    Root event;
};

struct Handler {
    Root function;
    EntityId owner;
    EntityId self;
    std::shared_ptr<const void> census;
    Subscription subscription{};

    bool takes_event() const { return function->tag != Tag::closure || function->as<Closure>().code->parameters > 0; }

    void run(Machine& machine, const Datum& event) const {
        Scene& scene = machine.scene;
        const int generation = machine.cascade.generation;
        machine.cascade.handling = Cascade::Handling::quietly;
        try {
            const auto thread = machine.new_thread(*function, {&event, takes_event() ? 1U : 0U}, self);
            if (generation > max_generations) {
                throw Error(at_function(*function, fmt::format("handlers answer each other's events more than {} "
                                                               "times in a row",
                                                               max_generations)));
            }
            if (!machine.resume(*thread)) machine.start(thread, scene.find(owner));
        } catch (const Error& error) {
            machine.report(error.what());
            subscription.cancel();
        }
        if (std::exchange(machine.cascade.handling, {}) == Cascade::Handling::emitting) scene.emit(Generation{});
    }
};

Datum add_handler(Call& call) {
    Machine& machine = call.machine;
    if (std::cmp_greater(machine.handler_census.use_count(), machine.settings.max_routines)) {
        throw Error(fmt::format("scripts would have more than {} handlers", machine.settings.max_routines));
    }
    machine.spend(100);
    Entity* owner = call.args.size() == 3 ? &call.entity(0) : nullptr;
    const EntityId id = owner != nullptr ? owner->id() : EntityId{};
    const auto handler = std::make_shared<Handler>(
        Handler{machine.keep(call.args.back()), id, id ? id : call.thread.self, machine.handler_census});
    check_callable(*handler->function, handler->takes_event() ? 1 : 0);
    if (!machine.cascade.listener.active()) {
        machine.cascade.listener = machine.scene.on<Generation>(
            [&machine](const Generation& generation) { machine.cascade.generation = generation.number; });
    }
    handler->subscription = listen(machine, owner, call.text(call.args.size() - 2),
                                   [&machine, handler](const Datum& event) { handler->run(machine, event); });
    auto* handle = machine.heap.make<Handle>();
    handle->handler = handler->subscription;
    if (call.thread.file) call.thread.file->note_started(call.thread, *handle);
    return Datum::of(handle);
}

Task<Datum> await_event(std::unique_ptr<Listener> listener) {
    while (!listener->event) co_await next_frame();
    co_return *listener->event;
}

/// Listens from when the script asks, which may be before its routine first runs.
Datum wait_event(Call& call) {
    auto listener = std::make_unique<Listener>();
    listener->subscription =
        listen(call.machine, nullptr, call.text(0), [&machine = call.machine, &to = *listener](const Datum& event) {
            if (!to.event) to.event = machine.keep(event);
        });
    return call.wait_for(await_event(std::move(listener)));
}

Task<Datum> await_frames(const Scene& scene, std::uint64_t asked, std::uint64_t frames) {
    // A handler's wait only begins when its routine first runs, which may be a frame after it asked.
    if (scene.frame() > asked) --frames;
    if (frames > 0) co_await delay(static_cast<float>(frames) * scene.services().dt);
    co_return Datum{};
}

Datum wait_frames(const Call& call, std::uint64_t frames) {
    const Scene& scene = call.machine.scene;
    return call.wait_for(await_frames(scene, scene.frame(), std::max<std::uint64_t>(frames, 1)));
}

Datum wait_seconds(Call& call) {
    const double seconds = call.number(0);
    if (!(seconds >= 0 && seconds < 1e9)) call.refuse(0, "a number of seconds");
    return wait_frames(call, call.machine.scene.frames_in(static_cast<float>(seconds)));
}

/// What to start again in the place of a routine that has failed: the newest function of that name; or the same lambda,
/// unless the mistake is in that. Null if there is nothing.
const Datum* mended_entry(Machine& machine, const Datum& entry, const Function* failed_in) {
    if (entry.tag != Tag::closure) return nullptr;
    const Function& function = *entry.as<Closure>().code->function;
    if (function.outer->outer == nullptr && machine.globals.is_declared(function.name)) {
        return &machine.globals.values[machine.globals.slot(function.name)];
    }
    while (failed_in != nullptr && failed_in != &function) failed_in = failed_in->outer;
    return failed_in == nullptr ? &entry : nullptr;
}

/// After an error it waits for the next good save of a script, and starts again.
// NOLINTNEXTLINE(performance-unnecessary-value-param): the coroutine keeps them
Routine run_routine(Machine& machine, std::shared_ptr<Thread> thread, Root entry, std::shared_ptr<bool> stopped) {
    constexpr long max_stopped = 1000;
    const EntityId self = thread->self;
    for (;;) {
        Task<Datum> task = machine.finish(thread);
        co_await task;
        const Function* failed_in = std::exchange(thread, nullptr)->failed_in;
        if (failed_in == nullptr || machine.files.empty() || machine.stopped_census.use_count() > max_stopped ||
            mended_entry(machine, *entry, failed_in) == nullptr) {
            co_return;
        }
        const std::shared_ptr<const void> counted = machine.stopped_census;
        *stopped = true;
        for (const std::uint64_t seen = machine.good_saves; machine.good_saves == seen;) co_await next_frame();
        *stopped = false;
        try {
            thread = machine.new_thread(*mended_entry(machine, *entry, nullptr), {}, self);
        } catch (const Error& error) {
            machine.report(at_function(*entry, error.what()));
            co_return;
        }
    }
}

Datum start_routine(Call& call) {
    Machine& machine = call.machine;
    machine.spend(100);
    Entity* owner = call.args.size() == 2 ? &call.entity(0) : nullptr;
    auto thread = machine.new_thread(call.args.back(), {}, owner != nullptr ? owner->id() : call.thread.self);
    auto* handle = machine.heap.make<Handle>();
    handle->stopped = std::make_shared<bool>();
    auto run = [&machine, thread = std::move(thread), entry = machine.keep(call.args.back()),
                stopped = handle->stopped]() mutable {
        return run_routine(machine, std::move(thread), entry, stopped);
    };
    handle->routine = owner != nullptr ? owner->start(std::move(run)) : machine.scene.start(std::move(run));
    if (call.thread.file) call.thread.file->note_started(call.thread, *handle);
    return Datum::of(handle);
}

Handle& handle_in(const Call& call) {
    if (call.args[0].tag != Tag::handle) call.refuse(0, "what start, on or tween gave");
    return call.args[0].as<Handle>();
}

Datum cancel_handle(Call& call) {
    handle_in(call).routine.cancel();
    handle_in(call).handler.cancel();
    return {};
}

Datum is_running(Call& call) {
    return Datum::of(handle_in(call).running());
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the coroutine keeps it
Task<Datum> await_end(Root handle) {
    while (handle->as<Handle>().running()) co_await next_frame();
    co_return Datum{};
}

Datum wait_for_end(Call& call) {
    return handle_in(call).running() ? call.wait_for(await_end(call.machine.keep(call.args[0]))) : Datum{};
}

/// It runs to its end inside the command, so it cannot wait.
Command::Function as_parameter(Machine& machine, const Datum& function, EntityId self) {
    return [&machine, kept = machine.keep(function), self](const Value::List& args) {
        const auto thread = machine.new_thread(*kept, from_data(machine, args).as<List>().items(), self);
        thread->may_wait = false;
        try {
            machine.resume(*thread);
        } catch (const Error& error) {
            if (thread->failed_in == nullptr) throw;
            throw PlacedError(error.what());
        }
    };
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the coroutine keeps them
Task<Datum> await_command(Machine& machine, std::shared_ptr<const Command> command, CommandCall use) {
    Task<Visited> task = command->later(use);
    const Visited result = co_await task;
    co_return result ? from_visited(machine, result) : Datum{};
}

} // namespace

std::span<const Native> routine_natives() {
    static constexpr auto table = std::to_array<Native>({
        {"wait", 1, 1, wait_seconds},
        {"next-frame", 0, 0, [](Call& call) { return wait_frames(call, 1); }},
        {"wait-event", 1, 1, wait_event},
        {"wait-for", 1, 1, wait_for_end},
        {"start", 1, 2, start_routine},
        {"cancel", 1, 1, cancel_handle},
        {"running?", 1, 1, is_running},
        {"on", 2, 3, add_handler},
        {"emit", 1, 2, emit_event},
    });
    return table;
}

Datum run_named_command(Call& call) {
    Machine& machine = call.machine;
    machine.spend(200);
    mark_generation(machine);
    const auto command = machine.commands().at(call.name);
    command->check_count(call.name, call.args.size());
    CommandCall use{&machine.scene, std::string(call.name), {}, call.thread.self};
    use.args.reserve(call.args.size());
    for (const Datum& arg : call.args) {
        const bool is_function = use.args.size() == command->function_at && arg.is_function();
        if (is_function) use.function = as_parameter(machine, arg, call.thread.self);
        use.args.push_back(is_function ? Value() : to_data(machine, arg));
    }
    if (command->later && (call.thread.may_wait || !command->now)) {
        return call.wait_for(await_command(machine, command, std::move(use)));
    }
    const Visited result = command->now(use);
    return result ? from_visited(machine, result) : Datum{};
}

NamedEvent script_event(Machine& machine, const std::string& name) {
    NamedEvent named;
    named.on = [&machine, name](Scene& scene, Entity* owner, std::function<void(const Visited&)> handler) {
        return on_script_event(scene, owner, name, [&machine, handler = std::move(handler)](const Datum& payload) {
            handler(septet::detail::visited(to_data(machine, payload)));
        });
    };
    named.emit = [&machine, name](Scene& scene, const Value& fields) {
        scene.emit(ScriptEvent{name, machine.keep(from_data(machine, fields))});
    };
    return named;
}

} // namespace septet::lisp
