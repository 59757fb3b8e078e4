#pragma once

#include "machine/collections.hpp"
#include "machine/machine.hpp"

namespace septet::lisp {

/// One use of a function that is written in C++. Each reader throws if its argument is of another kind.
struct Call {
    Machine& machine;
    Thread& thread;
    std::string_view name;
    std::span<const Datum> args;
    const Native* native = nullptr;

    double number(std::size_t index) const;
    /// A whole number from `low` to `high`.
    std::int64_t integer(std::size_t index, std::int64_t low, std::int64_t high) const;
    glm::vec3 vector(std::size_t index) const;
    const std::string& text(std::size_t index) const;
    List& list(std::size_t index) const;
    Map& map(std::size_t index) const;
    /// Also takes an entity's name, and throws if the entity is gone.
    Entity& entity(std::size_t index) const;
    [[noreturn]] void refuse(std::size_t index, std::string_view wanted) const;

    /// Once the function has returned, the script waits for `task`, and takes its result instead.
    Datum wait_for(Task<Datum> task) const;
};

/// A function of the language that is written in C++.
struct Native {
    static constexpr Tag tag = Tag::native;
    static constexpr std::size_t many = SIZE_MAX;

    std::string_view name;
    std::size_t least = 0;
    std::size_t most = 0;
    Datum (*run)(Call&) = nullptr;
    /// An instruction that does the same for two arguments.
    std::optional<Op> op{};
    /// What it does to plain numbers, so that blocks can do the same. More than two are taken from the left.
    double (*unary)(double) = nullptr;
    double (*binary)(double, double) = nullptr;

    bool compares() const { return op && *op >= Op::less && *op <= Op::equal; }
    void check_count(std::size_t count) const {
        if (count < least || count > most) Command{least, most}.check_count(name, count);
    }
};

std::span<const Native> math_natives();
std::span<const Native> data_natives();
std::span<const Native> scene_natives();
std::span<const Native> routine_natives();
std::span<const Native> game_natives();
/// What the forms of those names call.
extern const Native define_prefab_native;
extern const Native extend_prefab_native;
const std::map<std::string_view, const Native*>& all_natives();
/// Null if there is none.
const Native* find_native(std::string_view name);

/// The part of the library that is written in the language itself.
std::string_view prelude_source();

/// Calls the scene's command `call.name`.
Datum run_named_command(Call& call);
/// A script's event, as the engine's registry holds it.
NamedEvent script_event(Machine& machine, const std::string& name);

} // namespace septet::lisp
