#include <septet/engine/scripting/commands.hpp>

#include <fmt/format.h>

namespace septet {
namespace {

template <class Map> std::vector<std::string> keys_in(const Map& map) {
    std::vector<std::string> keys;
    keys.reserve(map.size());
    for (const auto& entry : map) keys.push_back(entry.first);
    return keys;
}

ReadOptions command_read_options(Scene& scene, std::string_view name) {
    const auto entity = [&scene](const Value& given) {
        if (!given.is_string()) return EntityId::from_bits(given.as_unsigned());
        const Entity* named = scene.find_named(given.as_string());
        if (named == nullptr) throw Error(fmt::format("no entity is named \"{}\"", given.as_string()));
        return named->id();
    };
    return {.name = name, .assets = &scene.assets(), .entity = entity};
}

/// Lets an entity's position stand for a 2D point. Gives false if that is not what is given and wanted.
bool read_without_height(const Value& given, FunctionRef<void(IVisitor&)> visit, const ReadOptions& options) {
    if (!given.is_list() || given.as_list().size() != 3 || !given.as_list()[2].is_number()) return false;
    try {
        read_visited(Value::List{given.as_list()[0], given.as_list()[1]}, visit, options);
        return true;
    } catch (const Error&) {
        return false;
    }
}

Value result_as_value(const Visited& result) {
    return result ? write_visited(result) : Value();
}

Task<Value> run_call(CommandCall call) { // NOLINT(performance-unnecessary-value-param): the coroutine keeps it
    const auto command = call.scene->singleton<Commands>().at(call.name);
    command->check_count(call.name, call.args.size());
    if (!command->later) co_return result_as_value(command->now(call));
    Task<Visited> task = command->later(call);
    const Visited result = co_await task;
    co_return result_as_value(result);
}

} // namespace

void Command::check_count(std::string_view name, std::size_t count) const {
    if (count >= min_args && count <= max_args) return;
    const std::size_t limit = count < min_args ? min_args : max_args;
    const char* bound = count < min_args ? "at least " : "at most ";
    throw Error(fmt::format("{} takes {}{} argument{}, not {}", name, min_args == max_args ? "" : bound, limit,
                            limit == 1 ? "" : "s", count));
}

void Commands::add(std::string_view name, Command command) {
    const auto taken = commands_.find(name);
    if (taken != commands_.end() && taken->second.from_module == for_module_)
        throw Error(fmt::format("there is already a command \"{}\"", name));
    if (!command.now && !command.later) throw Error(fmt::format("the command \"{}\" has no way to run", name));
    if (taken != commands_.end() && for_module_) return;
    commands_[std::string(name)] = {std::make_shared<const Command>(std::move(command)), for_module_};
}

void Commands::remove(std::string_view name) {
    if (const auto found = commands_.find(name); found != commands_.end()) commands_.erase(found);
}

std::shared_ptr<const Command> Commands::at(std::string_view name) const {
    const auto found = commands_.find(name);
    if (found == commands_.end()) throw Error(fmt::format("no command \"{}\"{}", name, did_you_mean(name, names())));
    return found->second.command;
}

std::vector<std::string> Commands::names() const {
    return keys_in(commands_);
}

void Commands::add_event(std::string_view name, const detail::TypeInfo* type, NamedEvent event) {
    const auto taken = events_.find(name);
    if (taken != events_.end()) {
        if (type != nullptr && taken->second.type == type) return;
        if (taken->second.from_module == for_module_)
            throw Error(fmt::format("there is already an event \"{}\"", name));
        if (for_module_) return;
    }
    events_[std::string(name)] = {type, std::move(event), for_module_};
}

bool Commands::is_module_event(std::string_view name) const {
    const auto found = events_.find(name);
    return found != events_.end() && found->second.from_module;
}

const NamedEvent* Commands::find_event(std::string_view name) const {
    const auto found = events_.find(name);
    return found == events_.end() ? nullptr : &found->second.event;
}

std::vector<std::string> Commands::event_names() const {
    return keys_in(events_);
}

Task<Value> run_command(Scene& scene, std::string_view name, EntityId self) {
    return run_command(scene, name, self, {});
}

Task<Value> run_command(Scene& scene, std::string_view name, EntityId self, const Value::List& args) {
    return run_call({&scene, std::string(name), args, self});
}

Value call_command(Scene& scene, std::string_view name, EntityId self, const Value::List& args) {
    const auto command = scene.singleton<Commands>().at(name);
    command->check_count(name, args.size());
    if (!command->now) throw Error(fmt::format("the command \"{}\" waits: co_await run_command in a routine", name));
    return result_as_value(command->now({&scene, std::string(name), args, self}));
}

void detail::read_argument(const CommandCall& call, std::size_t index, FunctionRef<void(IVisitor&)> visit) {
    const std::string name = fmt::format("{}: argument {}", call.name, index + 1);
    const Value none;
    const Value& given = index < call.args.size() ? call.args[index] : none;
    ReadOptions options = command_read_options(*call.scene, name);
    options.enums_by_name = true;
    try {
        read_visited(given, visit, options);
    } catch (const Error&) {
        if (!read_without_height(given, visit, options)) throw;
    }
}

Entity& detail::entity_argument(const CommandCall& call, std::size_t index) {
    EntityId id;
    read_argument(call, index, [&](IVisitor& v) { v.value(id); });
    Entity* entity = call.scene->find(id);
    if (entity == nullptr) throw Error(fmt::format("{}: argument {}: there is no such entity", call.name, index + 1));
    return *entity;
}

Command::Function detail::function_argument(const CommandCall& call, std::size_t index) {
    if (call.function) return call.function;
    const Value& given = call.args[index];
    if (!given.is_string() || !call.scene->singleton<Commands>().contains(given.as_string())) {
        throw Error(
            fmt::format("{}: argument {}: it takes a function, not {}", call.name, index + 1, given.describe()));
    }
    return [&call, &given](const Value::List& args) { call_command(*call.scene, given.as_string(), call.self, args); };
}

void detail::read_event(Scene& scene, const Value& fields, FunctionRef<void(IVisitor&)> visit) {
    read_visited(fields, visit, command_read_options(scene, "event"));
}

bool Commands::contains(std::string_view name) const {
    return commands_.contains(name);
}

void Commands::add_event(std::string_view name, NamedEvent event) {
    add_event(name, nullptr, std::move(event));
}

} // namespace septet
