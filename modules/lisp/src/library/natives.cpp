#include "library/natives.hpp"

#include "machine/conversion.hpp"
#include "world/paths.hpp"

#include <fmt/format.h>

#include <cmath>

namespace septet::lisp {

void Call::refuse(std::size_t index, std::string_view wanted) const {
    const std::string which = args.size() > 1 ? fmt::format(" as argument {}", index + 1) : "";
    throw Error(fmt::format("{} takes {}{}, not {}", name, wanted, which, describe(args[index])));
}

double Call::number(std::size_t index) const {
    if (!args[index].is_number()) refuse(index, "a number");
    return args[index].number();
}

std::int64_t Call::integer(std::size_t index, std::int64_t low, std::int64_t high) const {
    const double given = number(index);
    if (given != std::floor(given) || given < static_cast<double>(low) || given > static_cast<double>(high)) {
        refuse(index, fmt::format("a whole number from {} to {}", low, high));
    }
    return static_cast<std::int64_t>(given);
}

glm::vec3 Call::vector(std::size_t index) const {
    if (!args[index].is_vector()) refuse(index, "a vector");
    return args[index].vector();
}

const std::string& Call::text(std::size_t index) const {
    if (args[index].tag != Tag::text) refuse(index, "a text");
    return args[index].as<Text>().text;
}

List& Call::list(std::size_t index) const {
    if (args[index].tag != Tag::list) refuse(index, "a list");
    return args[index].as<List>();
}

Map& Call::map(std::size_t index) const {
    if (args[index].tag != Tag::map) refuse(index, "a map");
    return args[index].as<Map>();
}

Entity& Call::entity(std::size_t index) const {
    if (args[index].tag == Tag::text) {
        machine.spend(100);
        Entity* named = machine.scene.find_named(text(index));
        if (named == nullptr) throw Error(fmt::format("{}: no entity is named \"{}\"", name, text(index)));
        return *named;
    }
    if (args[index].tag != Tag::entity) refuse(index, "an entity");
    return entity_of(machine, args[index]);
}

Datum Call::wait_for(Task<Datum> task) const {
    if (!thread.may_wait) {
        throw Error(fmt::format("{} waits, which only a routine can; use (start (lambda () ...))", name));
    }
    machine.spend(100); // a wait may be over at once
    thread.waiting.emplace(std::move(task));
    return {};
}

const std::map<std::string_view, const Native*>& all_natives() {
    static const auto table = [] {
        std::map<std::string_view, const Native*> all;
        for (const auto part : {math_natives(), data_natives(), scene_natives(), routine_natives(), game_natives()}) {
            for (const Native& native : part) all.emplace(native.name, &native);
        }
        return all;
    }();
    return table;
}

const Native* find_native(std::string_view name) {
    const auto found = all_natives().find(name);
    return found == all_natives().end() ? nullptr : found->second;
}

} // namespace septet::lisp
