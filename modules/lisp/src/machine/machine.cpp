#include "machine/machine.hpp"

#include "compiler/analyser.hpp"
#include "compiler/source_error.hpp"
#include "console.hpp"
#include "game/game_commands.hpp"
#include "library/natives.hpp"
#include "machine/collections.hpp"
#include "world/script_file.hpp"

#include <septet/engine/assets/reload.hpp>
#include <septet/lisp/parser.hpp>

#include <algorithm>

namespace septet::lisp {
namespace {

/// How often scripts and C++ may call into each other, which takes the real stack.
constexpr int max_reentries = 32;

struct MachineHolder {
    std::unique_ptr<Machine> machine;
};

template <class T> void remember(std::vector<std::weak_ptr<T>>& all, const std::shared_ptr<T>& item) {
    if (all.size() == all.capacity()) {
        std::erase_if(all, [](const auto& entry) { return entry.expired(); });
        all.reserve(all.size() * 2);
    }
    all.push_back(item);
}

constexpr std::string_view error_on_screen = "the error of a script";

/// Gives the message, with its place.
std::string note_failure(Thread& thread, const std::exception& error) {
    for (const Frame& frame : thread.frames) {
        if (!frame.code->program->is_prelude) thread.failed_in = frame.code->function;
    }
    if (thread.file) thread.file->note_failure(thread);
    return dynamic_cast<const PlacedError*>(&error) != nullptr ? error.what() : with_trace(thread, error.what());
}

Routine drop_result(Task<Datum> task) {
    co_await task;
}

} // namespace

std::size_t Globals::slot(std::string_view name) {
    const auto [entry, added] = slots_.try_emplace(std::string(name), values.size());
    if (added) {
        values.push_back({0, 0, Tag::undefined});
        names_.emplace_back(name);
    }
    return entry->second;
}

Machine& Machine::of(Scene& scene) {
    auto& holder = scene.singleton<MachineHolder>();
    if (!holder.machine) holder.machine = std::make_unique<Machine>(scene);
    return *holder.machine;
}

Machine::Machine(Scene& home)
    : scene(home), settings(home.singleton<ScriptSettings>()), heap(steps, settings.max_memory) {
    hosts["dt"] = [this] { return Datum::of(static_cast<double>(scene.dt())); };
    hosts["time"] = [this] { return Datum::of(scene.time()); };
    hosts["frame"] = [this] { return Datum::of(static_cast<double>(scene.frame())); };
    resume(*install(*this, analyse(*this, parse(prelude_source(), "prelude"), "prelude", Purpose::prelude)));
    scene.add_bundle<GameCommands>();
    offer_console(scene);
}

Root Machine::keep(const Datum& datum) {
    Root root = std::make_shared<Datum>(datum);
    if (datum.on_heap()) remember(roots_, root);
    return root;
}

std::shared_ptr<Thread> Machine::new_thread(const Datum& function, std::span<const Datum> args, EntityId self) {
    if (std::cmp_greater(thread_census_.use_count(), settings.max_routines)) {
        throw Error(fmt::format("scripts would have more than {} routines", settings.max_routines));
    }
    check_callable(function, args.size());
    auto thread = std::make_shared<Thread>();
    thread->census = thread_census_;
    prepare(*thread, function, args, self);
    remember(threads_, thread);
    return thread;
}

void Machine::prepare(Thread& thread, const Datum& function, std::span<const Datum> args, EntityId self) {
    if (function.tag != Tag::closure) {
        const std::array applied{function, Datum::of(List::make(heap, args))};
        prepare(thread, globals.values[globals.slot(prelude_mark + std::string("apply"))], applied, self);
        return;
    }
    if (thread.stack.size() <= args.size()) thread.stack.resize(args.size() + 1);
    thread.stack[0] = function;
    std::ranges::copy(args, thread.stack.begin() + 1);
    thread.first_arguments = args.size();
    thread.frames.clear();
    thread.self = self;
}

bool Machine::resume(Thread& thread) {
    if (nesting_ == max_reentries) {
        throw Error(fmt::format("scripts and commands call each other more than {} deep", max_reentries));
    }
    if (nesting_ == 0) {
        const bool is_new_frame = std::exchange(thread.steps_frame, scene.frame()) != scene.frame();
        steps = is_new_frame ? settings.max_steps : thread.steps;
    }
    ++nesting_;
    try {
        const bool ended = interpret(*this, thread);
        --nesting_;
        thread.steps = steps;
        return ended;
    } catch (const std::exception& error) {
        --nesting_;
        const std::string message = note_failure(thread, error);
        thread.frames = {};
        thread.stack.clear();
        throw Error(message);
    } catch (...) {
        --nesting_;
        throw;
    }
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the coroutine keeps the thread alive
Task<Datum> Machine::finish(std::shared_ptr<Thread> thread) {
    try {
        do {
            if (!thread->waiting) continue;
            Task<Datum> wait = std::move(*thread->waiting);
            thread->waiting.reset();
            try {
                const Datum result = co_await wait;
                thread->stack[thread->waiting_register] = result;
            } catch (const std::exception& error) {
                throw Error(note_failure(*thread, error));
            }
        } while (!resume(*thread));
        co_return thread->stack[0];
    } catch (const Error& error) {
        report(error.what());
    }
    co_return Datum{};
}

RoutineHandle Machine::start(const std::shared_ptr<Thread>& thread, Entity* owner) {
    // The routine alone keeps the thread, so that it goes when the routine ends.
    auto run = [this, kept = thread]() mutable { return drop_result(finish(std::move(kept))); };
    return owner != nullptr ? owner->start(std::move(run)) : scene.start(std::move(run));
}

void Machine::report(const std::string& error) {
    // A thousand entities may run the same faulty routine.
    if (std::exchange(last_error_, error) == error) return;
    show_problem(scene, error_on_screen, error);
    settings.report ? settings.report(error) : scene.warn(error);
}

void Machine::forget_error() {
    last_error_.clear();
    show_problem(scene, error_on_screen, {});
}

void Machine::throw_out_of_steps() const {
    throw Error(fmt::format("more than {} steps in one frame; is this an endless loop with no wait in it?",
                            settings.max_steps));
}

void Machine::collect() {
    for (const Datum& value : globals.values) heap.mark(value);
    for (const auto& entry : roots_) {
        if (const Root root = entry.lock()) heap.mark(*root);
    }
    std::size_t stack_bytes = 0;
    for (const auto& entry : threads_) {
        const auto thread = entry.lock();
        if (!thread) continue;
        std::size_t used = std::min(thread->first_arguments + 1, thread->stack.size());
        if (!thread->frames.empty()) used = thread->frames.back().base + thread->frames.back().code->registers;
        // What lies above is dead, and must not point to freed objects when a later call takes it in.
        const std::span<Datum> stack = thread->stack;
        for (const Datum& datum : stack.first(used)) heap.mark(datum);
        std::ranges::fill(stack.subspan(used), Datum{});
        for (const Frame& frame : thread->frames) heap.mark(frame.replaced);
        stack_bytes += stack.size_bytes() + thread->frames.size() * sizeof(Frame);
    }
    heap.sweep(stack_bytes);
}

std::string at_function(const Datum& function, std::string_view cause) {
    if (function.tag != Tag::closure) return std::string(cause);
    const Code& code = *function.as<Closure>().code;
    return fmt::format("{}: {}", place_in(code.program->file, code.function->body.line), cause);
}

std::string with_trace(const Thread& thread, std::string_view cause) {
    constexpr std::size_t most_shown = 8;
    if (thread.frames.empty()) return at_function(thread.stack[0], cause);
    std::string place;
    std::string trace;
    std::size_t shown = 0;
    std::size_t hidden = 0;
    std::string_view builtin; // the outermost function of the prelude that the script called last
    const auto add = [&](const Code* code, const Instruction* next) {
        if (code == nullptr) return;
        if (code->program->is_prelude) {
            if (shown == 0) builtin = code->function->name;
            return;
        }
        if (shown == most_shown) {
            ++hidden;
            return;
        }
        const auto at = static_cast<std::size_t>(std::max<std::ptrdiff_t>(next - code->instructions.data() - 1, 0));
        const std::string here = place_in(code->program->file, code->lines[at]);
        if (shown++ == 0) {
            place = here + ": ";
            trace = fmt::format(" ({} {}", code->function->name == top_level_name ? "at" : "in", code->function->name);
        } else {
            trace += fmt::format(", called from {} at {}", code->function->name, here);
        }
    };
    for (std::size_t i = thread.frames.size(); i-- > 0;) {
        add(thread.frames[i].code, thread.frames[i].next);
        add(thread.frames[i].replaced, thread.frames[i].replaced_next);
    }
    if (hidden > 0) trace += fmt::format(", and {} more", hidden);
    if (shown > 0) trace += ')';
    return fmt::format("{}{}{}{}{}", place, builtin, builtin.empty() ? "" : ": ", cause, trace);
}

} // namespace septet::lisp
