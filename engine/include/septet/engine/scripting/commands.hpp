#pragma once

#include <septet/engine/scene/scene.hpp>

#include <map>
#include <tuple>

namespace septet {

/// A command's parameter that gets the entity on whose behalf it runs, such as the person spoken to. It may be null.
struct Self {
    EntityId id{};
};

/// A command's last parameter, which takes all remaining arguments: `(choose "Yes" "No")`.
template <class T> struct Rest {
    std::vector<T> items{};
};

/// One use of a command, for code that provides or runs commands without knowing their types.
struct CommandCall {
    Scene* scene = nullptr;
    std::string name{};
    Value::List args{};
    EntityId self{};
    /// What a script has given for the `Command::Function` or `Command::Body`.
    std::function<void(const Value::List&)> function{};
};

/// A value of any type that `IVisitor` knows: it calls `IVisitor::value` once. Empty stands for none.
using Visited = std::function<void(IVisitor&)>;

/// A command with its types erased. It has `now`, `later` or both.
struct Command {
    /// A parameter that takes a script's function, or the name of a command. Call it only while the command runs.
    using Function = std::function<void(const Value::List&)>;
    /// As a last parameter, all remaining forms, which run when it is called: `(twice (print 1) (print 2))`.
    struct Body {
        Function function{};
        void operator()() const { function({}); }
    };

    std::size_t min_args = 0;
    std::size_t max_args = SIZE_MAX;
    /// Runs to the end at once. Empty if it always waits.
    std::function<Visited(const CommandCall&)> now{};
    /// Runs inside a routine. The command and the call must outlive the task. Empty if it never waits.
    std::function<Task<Visited>(const CommandCall&)> later{};
    std::size_t function_at = SIZE_MAX; ///< The argument that is its `Function` or its `Body`, if it has one.
    bool has_body = false;

    /// Throws unless it takes so many arguments.
    void check_count(std::string_view name, std::size_t count) const;
};

/// An event type with its types erased.
struct NamedEvent {
    /// As `Entity::on`, or with a null owner as `Scene::on`.
    std::function<Subscription(Scene&, Entity* owner, std::function<void(const Visited&)>)> on{};
    /// Emits a default event with `fields` laid over it.
    std::function<void(Scene&, const Value& fields)> emit{};
    /// For tools that describe it: the name of its C++ type and a default event. Both are empty for a script's event.
    std::string_view type_name{};
    Visited blank{};
};

/// Scene component: the registry of commands and named events, through which C++, maps and scripts call each other by
/// name.
///
///     auto& commands = scene.singleton<septet::Commands>();
///     commands.add("heal", [](septet::Entity& who, int hearts) { who.get<Health>().now += hearts; });
///     commands.add("ask", [](septet::Scene& scene, std::string text) -> septet::Task<bool> { ... });
class Commands {
public:
    /// `fn` is a function, or a callable with one signature. Throws if the name is taken, other than by a module.
    ///
    /// A parameter may be of any type that `IVisitor` knows, a `std::string_view`, an `Entity&` or a `Rest`, and
    /// one may be a `Command::Function` or `Command::Body`. An entity may be given by name, and optionals at the end
    /// may be left out. `Scene&` and `Self` are filled in and take no argument. The result is void, of a type that
    /// `IVisitor` knows, or a `Routine` or `Task` that the caller waits for; then the arguments live until it ends, and
    /// `EntityId` must stand in for `Entity&`.
    template <class Fn> void add(std::string_view name, Fn fn);
    void add(std::string_view name, Command command);
    /// Calls that have already begun run to their end. Does nothing if there is no such command.
    void remove(std::string_view name);

    bool contains(std::string_view name) const;
    /// Throws if there is none: `no command "eldr"; did you mean "elder"?`
    std::shared_ptr<const Command> at(std::string_view name) const;
    /// Sorted.
    std::vector<std::string> names() const;

    /// Lets scripts handle, wait for and emit an `E`. Naming it so again does nothing. If it has members and no
    /// `visit`, name up to five in their order, as literals: `add_event<Shot>("shot", "shooter", "bullet")`.
    template <class E, std::same_as<const char*>... Names> void add_event(std::string_view name, Names... members);
    /// An event that has no C++ type, as a script defines. Throws if the name is taken, other than by a module.
    void add_event(std::string_view name, NamedEvent event);
    /// Null if there is none. It lives as long as the scene.
    const NamedEvent* find_event(std::string_view name) const;
    /// Sorted.
    std::vector<std::string> event_names() const;
    /// Whether a module's bundle has named that event, so that a game may take the name.
    bool is_module_event(std::string_view name) const;

private:
    friend class Scene;

    struct Listed {
        std::shared_ptr<const Command> command;
        bool from_module;
    };
    struct ListedEvent {
        const detail::TypeInfo* type;
        NamedEvent event;
        bool from_module;
    };

    void add_event(std::string_view name, const detail::TypeInfo* type, NamedEvent event);

    std::map<std::string, Listed, std::less<>> commands_;
    std::map<std::string, ListedEvent, std::less<>> events_;
    bool for_module_ = false; ///< What is added now comes from a module's bundle.
};

/// Runs a command or a script's function to its end, and gives its result: `co_await run_command(scene, "elder", id)`.
/// An unknown name or a wrong argument throws when it is awaited.
Task<Value> run_command(Scene& scene, std::string_view name, EntityId self = {});
Task<Value> run_command(Scene& scene, std::string_view name, EntityId self, const Value::List& args);
/// The same at once. Also throws if the command has to wait.
Value call_command(Scene& scene, std::string_view name, EntityId self = {}, const Value::List& args = {});

namespace detail {

/// Reads argument `index`, or null if there are not so many.
void read_argument(const CommandCall& call, std::size_t index, FunctionRef<void(IVisitor&)> visit);
Entity& entity_argument(const CommandCall& call, std::size_t index);
Command::Function function_argument(const CommandCall& call, std::size_t index);
void read_event(Scene& scene, const Value& fields, FunctionRef<void(IVisitor&)> visit);

/// Visits a plain struct by the names of its members.
template <class E, std::size_t Count> struct NamedMembers {
    E& event;
    const std::array<const char*, Count>& names;

    void visit(IVisitor& v) {
        const auto fields = [&](auto&... members) {
            std::size_t next = 0;
            (v.field(names[next++], members), ...);
        };
        if constexpr (Count == 1) {
            auto& [a] = event;
            fields(a);
        } else if constexpr (Count == 2) {
            auto& [a, b] = event;
            fields(a, b);
        } else if constexpr (Count == 3) {
            auto& [a, b, c] = event;
            fields(a, b, c);
        } else if constexpr (Count == 4) {
            auto& [a, b, c, d] = event;
            fields(a, b, c, d);
        } else {
            auto& [a, b, c, d, e] = event;
            fields(a, b, c, d, e);
        }
    }
};

template <class E, std::size_t Count>
void visit_event(IVisitor& v, E& event, const std::array<const char*, Count>& names) {
    if constexpr (Count == 0) {
        v.value(event);
    } else {
        NamedMembers<E, Count> members{event, names};
        v.value(members);
    }
}

/// How a parameter of type `T` is filled and kept, and how many arguments it takes at least and at most.
template <class T> struct Parameter {
    using Kept = T;
    static constexpr bool needed = !is_optional<T>;
    static constexpr std::size_t takes = 1;
    static T read(const CommandCall& call, std::size_t& next) {
        T item{};
        read_argument(call, next++, [&](IVisitor& v) { v.value(item); });
        return item;
    }
};
template <> struct Parameter<std::string_view> : Parameter<std::string> {};
template <> struct Parameter<Entity> {
    using Kept = Entity&;
    static constexpr bool needed = true;
    static constexpr std::size_t takes = 1;
    static Entity& read(const CommandCall& call, std::size_t& next) { return entity_argument(call, next++); }
};
template <> struct Parameter<Scene> {
    using Kept = Scene&;
    static constexpr bool needed = false;
    static constexpr std::size_t takes = 0;
    static Scene& read(const CommandCall& call, std::size_t& /*next*/) { return *call.scene; }
};
template <> struct Parameter<Self> {
    using Kept = Self;
    static constexpr bool needed = false;
    static constexpr std::size_t takes = 0;
    static Self read(const CommandCall& call, std::size_t& /*next*/) { return {call.self}; }
};
template <class T>
    requires std::same_as<T, Command::Function> || std::same_as<T, Command::Body>
struct Parameter<T> {
    using Kept = T;
    static constexpr bool needed = true;
    static constexpr std::size_t takes = 1;
    static T read(const CommandCall& call, std::size_t& next) { return T{function_argument(call, next++)}; }
};
template <class T> struct Parameter<Rest<T>> {
    using Kept = Rest<T>;
    static constexpr bool needed = false;
    static constexpr std::size_t takes = INT32_MAX;
    static Rest<T> read(const CommandCall& call, std::size_t& next) {
        Rest<T> rest;
        while (next < call.args.size()) rest.items.push_back(Parameter<T>::read(call, next));
        return rest;
    }
};

template <class T> Visited visited(T item) {
    return [item = std::move(item)](IVisitor& v) mutable { v.value(item); };
}

template <class Result> struct TaskResult {
    static constexpr bool waits = false;
};
template <class T> struct TaskResult<Task<T>> {
    static constexpr bool waits = true;
    using Type = T;
};

template <class T> void count_parameter(Command& command) {
    command.has_body = std::is_same_v<T, Command::Body>;
    if (command.has_body || std::is_same_v<T, Command::Function>) command.function_at = command.max_args;
    command.max_args += Parameter<T>::takes;
    if (Parameter<T>::needed) command.min_args = command.max_args;
}

template <class Signature> struct CommandBinding;
template <class Result, class... Params> struct CommandBinding<std::function<Result(Params...)>> {
    using Arguments = std::tuple<typename Parameter<std::remove_cvref_t<Params>>::Kept...>;

    static Arguments read([[maybe_unused]] const CommandCall& call) {
        [[maybe_unused]] std::size_t next = 0;
        return Arguments{Parameter<std::remove_cvref_t<Params>>::read(call, next)...}; // braces keep the order
    }

    template <class Fn> static Visited now(Fn& fn, const CommandCall& call) {
        Arguments arguments = read(call);
        if constexpr (std::is_void_v<Result>) {
            std::apply(fn, arguments);
            return {};
        } else {
            return visited(std::apply(fn, arguments));
        }
    }

    template <class Fn> static Task<Visited> later(Fn& fn, const CommandCall& call) {
        static_assert((!std::is_same_v<std::remove_cvref_t<Params>, Entity> && ...),
                      "a command that waits may outlive an Entity&: take an EntityId");
        Arguments arguments = read(call);
        Result task = std::apply(fn, arguments);
        if constexpr (std::is_void_v<typename TaskResult<Result>::Type>) {
            co_await task;
            co_return Visited{};
        } else {
            auto result = co_await task;
            co_return visited(std::move(result));
        }
    }

    template <class Fn> static Command bind(Fn fn) {
        Command command{0, 0};
        (count_parameter<std::remove_cvref_t<Params>>(command), ...);
        auto kept = std::make_shared<Fn>(std::move(fn));
        if constexpr (TaskResult<Result>::waits) {
            command.later = [kept](const CommandCall& call) { return later(*kept, call); };
        } else {
            command.now = [kept](const CommandCall& call) { return now(*kept, call); };
        }
        return command;
    }
};

} // namespace detail

template <class Fn> void Commands::add(std::string_view name, Fn fn) {
    add(name, detail::CommandBinding<decltype(std::function(std::declval<Fn>()))>::bind(std::move(fn)));
}

template <class E, std::same_as<const char*>... Names>
void Commands::add_event(std::string_view name, Names... members) {
    const std::array<const char*, sizeof...(Names)> names{members...};
    NamedEvent named;
    named.on = [names](Scene& scene, Entity* owner, std::function<void(const Visited&)> handler) {
        auto hear = [names, handler = std::move(handler)](const E& event) {
            handler([&](IVisitor& v) { detail::visit_event(v, const_cast<E&>(event), names); });
        };
        return owner != nullptr ? owner->on<E>(std::move(hear)) : scene.on<E>(std::move(hear));
    };
    named.emit = [names](Scene& scene, const Value& fields) {
        E event{};
        detail::read_event(scene, fields, [&](IVisitor& v) { detail::visit_event(v, event, names); });
        scene.emit(std::move(event));
    };
    named.type_name = detail::type_info<E>.name();
    named.blank = [names](IVisitor& v) {
        E event{};
        detail::visit_event(v, event, names);
    };
    add_event(name, &detail::type_info<E>, std::move(named));
}

} // namespace septet
