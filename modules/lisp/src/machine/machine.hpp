#pragma once

#include "machine/bytecode.hpp"
#include "world/fields.hpp"

#include <septet/lisp/scripts.hpp>

#include <set>

namespace septet::lisp {

class ScriptFile;
class ScriptSystem;

/// A call that has not returned.
struct Frame {
    const Code* code = nullptr;
    const Instruction* next = nullptr;
    std::size_t base = 0; ///< Its first register. Its closure is just below, where its result will go.
    /// The last call that this one took the place of, for traces.
    const Code* replaced = nullptr;
    const Instruction* replaced_next = nullptr;
};

/// One line of execution: a routine, or a run of a handler or a system.
struct Thread {
    std::vector<Datum> stack; ///< It starts with the function and its arguments, and ends with the result first.
    std::vector<Frame> frames;
    std::size_t first_arguments = 0;
    EntityId self;
    bool may_wait = true;
    std::optional<Task<Datum>> waiting;
    std::size_t waiting_register = 0; ///< Where the result of the wait goes.
    std::int64_t steps = 0;
    std::uint64_t steps_frame = UINT64_MAX; ///< The frame that `steps` are left for.
    std::shared_ptr<ScriptFile> file;       ///< If it runs the top level of one.
    std::shared_ptr<const void> census;     ///< Each living thread holds a share.
    const Function* failed_in = nullptr;    ///< Just after an error, the innermost of a script's functions.
};

/// What `start` and `on` give.
struct Handle final : Object {
    static constexpr Tag tag = Tag::handle;
    RoutineHandle routine;
    Subscription handler;
    std::shared_ptr<bool> stopped; ///< If set and true, the routine has failed, and only waits for a good save.

    bool running() const { return (routine.running() && !(stopped && *stopped)) || handler.active(); }
};

class Globals {
public:
    std::vector<Datum> values;

    /// Declares it if need be.
    std::size_t slot(std::string_view name);
    bool is_declared(std::string_view name) const { return slots_.contains(name); }
    const std::vector<std::string>& names() const { return names_; }

private:
    std::map<std::string, std::size_t, std::less<>> slots_;
    std::vector<std::string> names_;
};

/// Keeps handlers that emit events from doing so for ever.
struct Cascade {
    enum class Handling : std::uint8_t { no, quietly, emitting };

    Handling handling = Handling::no;
    int generation = 0;     ///< How many handlers led to the event that is being handled.
    std::size_t events = 0; ///< Emitted by scripts in `frame`.
    std::uint64_t frame = 0;
    Subscription listener;
};

/// All that a scene's scripts share.
class Machine {
public:
    /// Made on first use.
    static Machine& of(Scene& scene);
    explicit Machine(Scene& home);

    Commands& commands() const { return scene.singleton<Commands>(); }
    Root keep(const Datum& datum);

    /// A thread that will call `function`. Throws if there are too many, or it does not take so many arguments.
    std::shared_ptr<Thread> new_thread(const Datum& function, std::span<const Datum> args, EntityId self);
    /// Sets up a thread that has ended for another call.
    void prepare(Thread& thread, const Datum& function, std::span<const Datum> args, EntityId self);
    /// Runs it until it ends, and gives true, or until it waits. An error throws, with its place and a trace.
    bool resume(Thread& thread);
    /// Runs it through its waits, and gives its result. An error is reported, and gives nil.
    Task<Datum> finish(std::shared_ptr<Thread> thread);
    /// Runs `finish` as a routine of the scene, or of `owner` if there is one.
    RoutineHandle start(const std::shared_ptr<Thread>& thread, Entity* owner);
    /// Also puts it on the screen, until `forget_error`.
    void report(const std::string& error);
    bool has_error() const { return !last_error_.empty(); }
    void forget_error();
    /// Whether a script is running now, further up the C++ stack.
    bool is_running() const { return nesting_ > 0; }

    /// Counts work whose size a script chooses.
    void spend(std::size_t work) {
        steps -= static_cast<std::int64_t>(work);
        if (steps < 0) [[unlikely]]
            throw_out_of_steps();
    }
    /// Gives C++ steps to spend, unless a script is running and pays for it.
    void allow_work() {
        if (!is_running()) steps = settings.max_steps;
    }
    void collect_if_due() {
        if (heap.collection_due()) [[unlikely]]
            collect();
    }

    Scene& scene;
    const ScriptSettings& settings;
    std::int64_t steps = 0; ///< What the running thread has left.
    Heap heap;
    Globals globals;
    std::map<std::string, Host, std::less<>> hosts;
    Layouts layouts;
    std::vector<ComponentDefinition> components;
    std::set<std::string, std::less<>> events;
    std::map<std::string, std::shared_ptr<ScriptSystem>, std::less<>> systems;
    std::map<std::string, std::shared_ptr<ScriptFile>> files;
    std::uint64_t good_saves = 0; ///< How often one of them has been reloaded.
    Cascade cascade;
    std::shared_ptr<const void> handler_census = std::make_shared<char>();
    std::shared_ptr<const void> stopped_census = std::make_shared<char>();

private:
    [[noreturn]] void throw_out_of_steps() const;
    void collect();

    std::vector<std::weak_ptr<Datum>> roots_;
    std::vector<std::weak_ptr<Thread>> threads_;
    std::shared_ptr<const void> thread_census_ = std::make_shared<char>();
    int nesting_ = 0;
    std::string last_error_;
};

/// Runs a thread's bytecode until it ends, and gives true, or until it waits.
bool interpret(Machine& machine, Thread& thread);
/// Throws unless it is a function that takes so many arguments.
void check_callable(const Datum& function, std::size_t count);
/// `file:line: cause`, with the place where a function is defined.
std::string at_function(const Datum& function, std::string_view cause);
/// `file:line: cause (in f, called from g at file:line)`
std::string with_trace(const Thread& thread, std::string_view cause);

/// Adds only a script's components and events to the scene.
void install_types(Machine& machine, const Program& program);
/// Adds all that a script defines to the scene, and gives a thread that will run its top level.
std::shared_ptr<Thread> install(Machine& machine, const std::shared_ptr<const Program>& program);

} // namespace septet::lisp
