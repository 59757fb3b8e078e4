// A script's top level: its globals, components, events and systems.

#include "compiler/analyser.hpp"
#include "compiler/source_error.hpp"
#include "library/natives.hpp"
#include "machine/machine.hpp"
#include "world/script_system.hpp"

#include <septet/lisp/parser.hpp>

#include <algorithm>

namespace septet::lisp {

std::shared_ptr<const Program> analyse(Machine& machine, const Value& forms, std::string_view file, Purpose purpose) {
    auto program = std::make_shared<Program>();
    program->file = file;
    program->is_prelude = purpose == Purpose::prelude;
    Analyser(machine, *program, purpose).script(forms);
    return program;
}

void Analyser::script(const Value& forms) {
    Function& top = open_function(top_level_name);
    std::vector<const Value*> flat;
    flatten(list_in(forms, "a list of forms"), flat, 0);
    for (const Value* form : flat) declare(*form);
    for (const Value* form : flat) {
        if (!starts_with(*form, "require")) continue;
        for (const Value& name : Forms(form->as_list()).subspan(1)) require(name);
    }

    // Functions are defined first, so that they are there even if the top level waits or fails.
    Node all = node(Form::sequence);
    std::vector<Node> others;
    std::set<std::string_view> seen;
    for (const Value* form : flat) {
        move_to(*form);
        if (starts_with(*form, "define")) {
            const std::string& name = defined_name(*form).as_string();
            Node definition = node(Form::define);
            definition.name = global_name(name);
            definition.parts.push_back(defined_value(*form));
            const bool is_function = definition.parts[0].form == Form::lambda;
            if (is_function && !program_.is_prelude) program_.commands.push_back(name);
            const bool is_first = seen.insert(name).second;
            (is_function && is_first ? all.parts : others).push_back(std::move(definition));
        } else if (starts_with(*form, "define-system")) {
            declare_system(Forms(form->as_list()).subspan(1));
        } else if (!starts_with(*form, "define-component") && !starts_with(*form, "define-event") &&
                   !starts_with(*form, "require")) {
            others.push_back(expression(*form));
        }
    }
    if (others.empty()) others.push_back(constant({}));
    std::ranges::move(others, std::back_inserter(all.parts));
    top.body = std::move(all);
    for (const std::string& name : globals_) program_.globals.push_back(global_name(name));
}

void Analyser::flatten(Forms forms, std::vector<const Value*>& into, int depth) {
    for (const Value& form : forms) {
        move_to(form);
        if (form.is_string() && depth == 0 && std::ranges::count(rules(), form.as_string(), &Rule::name) > 0) {
            fail(fmt::format("{0} belongs in brackets; in JSON, a script is a list of forms: [[\"{0}\", ...]]",
                             form.as_string()));
        }
        if (starts_with(form, "begin") && depth < max_nesting) {
            flatten(Forms(form.as_list()).subspan(1), into, depth + 1);
        } else {
            into.push_back(&form);
        }
    }
}

std::string Analyser::global_name(std::string_view name) const {
    return program_.is_prelude ? prelude_mark + std::string(name) : std::string(name);
}

void Analyser::declare(const Value& form) {
    move_to(form);
    if (starts_with(form, "define")) {
        const std::string& name = defined_name(form).as_string();
        if (name == "self" || std::ranges::count(rules(), name, &Rule::name) > 0) {
            fail(fmt::format("\"{}\" is part of the language, and cannot name a global", name));
        }
        globals_.insert(name);
    } else if (starts_with(form, "define-component")) {
        declare_component(Forms(form.as_list()).subspan(1));
    } else if (starts_with(form, "define-event")) {
        if (form.as_list().size() != 2) fail("write (define-event name)");
        const std::string& name = new_name(form.as_list()[1]);
        if (machine_.events.contains(name) || std::ranges::count(program_.events, name) > 0) return;
        if (machine_.commands().find_event(name) != nullptr && !machine_.commands().is_module_event(name))
            fail(fmt::format("there is already an event \"{}\"", name));
        program_.events.push_back(name);
    }
}

void Analyser::require(const Value& name) {
    const std::string& wanted = new_name(name);
    std::vector<std::string> known = machine_.commands().names();
    for (const std::string& event : machine_.commands().event_names()) known.push_back(event);
    for (const ComponentType* type : machine_.scene.components().all()) known.push_back(type->name());
    for (const auto& host : machine_.hosts) known.push_back(host.first);
    for (const auto& global : machine_.globals.names()) known.push_back(global.substr(global[0] == prelude_mark));
    if (std::ranges::count(known, wanted) > 0 || find_native(wanted) != nullptr) return;
    if (purpose_ != Purpose::check) {
        fail(fmt::format("the script requires \"{}\", which the game does not provide{}", wanted,
                         did_you_mean(wanted, known)));
    }
    trusted_.insert(wanted);
}

void Analyser::declare_component(Forms items) {
    if (items.empty()) fail("write (define-component Name (field default) ...)");
    ComponentDefinition component{new_name(items[0])};
    if (component.name[0] < 'A' || component.name[0] > 'Z') {
        fail(fmt::format("the name of the component \"{}\" must start with a capital letter", component.name));
    }
    if (items.size() > max_arguments) fail(fmt::format("a component has fewer than {} fields", max_arguments));
    for (const Value& form : items.subspan(1)) {
        FieldDefinition field = field_definition(form);
        if (std::ranges::count(component.fields, field.name, &FieldDefinition::name) > 0) {
            fail(fmt::format("{} has the field \"{}\" twice", component.name, field.name));
        }
        component.fields.push_back(std::move(field));
    }
    move_to(items[0]);
    if (std::ranges::count(machine_.components, component) > 0) return;
    const auto old = std::ranges::find(machine_.components, component.name, &ComponentDefinition::name);
    if (purpose_ == Purpose::reload && old != machine_.components.end()) {
        const auto alike = [](const auto& a, const auto& b) { return a.name == b.name && a.kind == b.kind; };
        if (!std::ranges::equal(old->fields, component.fields, alike)) {
            fail(fmt::format("only the defaults of {} can change while the game runs; start it again", component.name));
        }
        program_.components.push_back(std::move(component));
        return;
    }
    const ComponentType* taken = machine_.scene.components().find(component.name);
    if ((taken != nullptr && !taken->from_module()) ||
        std::ranges::count(program_.components, component.name, &ComponentDefinition::name) > 0) {
        fail(fmt::format("there is already a component \"{}\"", component.name));
    }
    program_.components.push_back(std::move(component));
}

FieldDefinition Analyser::field_definition(const Value& form) {
    const Forms pair = pair_in(form);
    FieldDefinition field{new_name(pair[0]), FieldKind::other, pair[1]};
    const Value& given = pair[1];
    if (given.is_number()) {
        field.kind = FieldKind::real64;
    } else if (given.kind() == Value::Kind::boolean) {
        field.kind = FieldKind::boolean;
    } else if (given.is_null()) {
        field.kind = FieldKind::entity;
    } else if (starts_with(given, "quote") && given.as_list().size() == 2) {
        field.initial = given.as_list()[1];
        if (field.initial.is_string()) field.kind = FieldKind::text;
    } else if (starts_with(given, "vec")) {
        Value::List& numbers = field.initial.as_list();
        numbers.erase(numbers.begin());
        if (numbers.size() < 2 || numbers.size() > 3 || !std::ranges::all_of(numbers, &Value::is_number)) {
            fail(fmt::format("the vector of the field \"{}\" needs two or three plain numbers", field.name));
        }
        field.kind = numbers.size() == 2 ? FieldKind::vec2 : FieldKind::vec3;
    } else if (!given.is_object() || !given.as_object().empty()) {
        fail(fmt::format("the default of the field \"{}\" must be a number, #t, #f, a text, (vec ...), nil for an "
                         "entity, {{}} or quoted data",
                         field.name));
    }
    return field;
}

std::vector<std::string> Analyser::fields_of(const Value& component, SystemScope& scope) {
    const std::string& name = new_name(component);
    std::vector<std::string> fields;
    const auto own = std::ranges::find(program_.components, name, &ComponentDefinition::name);
    if (own != program_.components.end()) {
        for (const FieldDefinition& field : own->fields) fields.push_back(field.name);
    } else if (const ComponentType* type = machine_.scene.components().find(name)) {
        for (const Field& field : machine_.layouts.fields_of(*type)) fields.push_back(field.name);
    } else if (trusted_.contains(name)) {
        scope.has_unknown_component = true;
    } else {
        std::vector<std::string> known;
        for (const ComponentType* other : machine_.scene.components().all()) known.push_back(other->name());
        for (const ComponentDefinition& other : program_.components) known.push_back(other.name);
        fail(fmt::format("no component \"{}\"{}", name, did_you_mean(name, known)));
    }
    return fields;
}

void Analyser::declare_system(Forms items) {
    if (items.size() < 4) fail("write (define-system name pass (Component ...) body ...)");
    SystemDefinition system{new_name(items[0])};
    const auto earlier = machine_.systems.find(system.name);
    const bool replaces = earlier != machine_.systems.end();
    const auto holds_name = [&](const SystemInfo& other) { return other.name == system.name && !other.from_module; };
    if (std::ranges::count(program_.systems, system.name, &SystemDefinition::name) > 0 ||
        (!replaces && std::ranges::any_of(machine_.scene.systems(), holds_name))) {
        fail(fmt::format("there is already a system \"{}\"", system.name));
    }
    const auto pass = enum_from_name<Pass>(new_name(items[1]));
    if (!pass || pass == Pass::render) {
        fail(fmt::format("a system's pass is gather, controller, physics, interact, lifespan or animate, not \"{}\"{}",
                         items[1].as_string(), pass ? "; a script draws in any of those" : ""));
    }
    system.pass = *pass;

    SystemScope scope;
    for (const Value& term : list_in(items[2], "a list of components")) {
        if (starts_with(term, "without") && term.as_list().size() == 2) {
            SystemScope unused;
            fields_of(term.as_list()[1], unused);
            system.without.push_back(term.as_list()[1].as_string());
        } else {
            auto fields = fields_of(term, scope);
            scope.fields_by_component[term.as_string()] = std::move(fields);
            system.with.push_back(term.as_string());
        }
    }
    if (system.with.size() > Components::max_query_types)
        fail(fmt::format("a system names at most {} components", Components::max_query_types));
    if (system.with.empty() && !system.without.empty()) fail("a system that leaves out a component must also name one");

    Function& each = open_function(system.name);
    if (!system.with.empty()) each.parameters = {scope.self = make_variable()};
    system_ = &scope;
    each.body = body(items.subspan(3));
    system_ = nullptr;
    function_ = each.outer;
    system.function = &each;
    program_.systems.push_back(std::move(system));
}

} // namespace septet::lisp
