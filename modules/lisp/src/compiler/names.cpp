// What each name in a script means.

#include "compiler/analyser.hpp"
#include "compiler/source_error.hpp"
#include "library/natives.hpp"
#include "machine/machine.hpp"

#include <algorithm>

namespace septet::lisp {
namespace {

std::vector<std::string> split_at_dots(std::string_view name) {
    std::vector<std::string> parts(1);
    for (const char c : name) {
        if (c == '.') {
            parts.emplace_back();
        } else {
            parts.back() += c;
        }
    }
    return parts;
}

} // namespace

void Analyser::fail(std::string_view cause) const {
    throw Error(fmt::format("{}: {}", place_in(program_.file, line_), cause));
}

void Analyser::move_to(const Value& form) {
    if (form.line() != 0) line_ = form.line();
}

Node Analyser::constant(Value value) const {
    Node made = node(Form::constant);
    made.constant = std::move(value);
    return made;
}

const std::string& Analyser::new_name(const Value& form) {
    move_to(form);
    if (!form.is_string()) fail(fmt::format("a name belongs here, not {}", form.describe()));
    const std::string& name = form.as_string();
    if (name.empty() || name.find_first_of(". \t\r\n") != std::string::npos) {
        fail(fmt::format("{} cannot be a name, which has no dots or spaces", form.describe()));
    }
    return name;
}

Variable* Analyser::make_variable() {
    if (++function_->variable_count > max_variables) {
        fail(fmt::format("a function has more than {} variables", max_variables));
    }
    return &program_.variables.emplace_back(Variable{function_});
}

Variable* Analyser::bind(std::string_view name) {
    return locals_.emplace_back(name, make_variable()).second;
}

Variable* Analyser::find_local(std::string_view name) const {
    const auto found = std::find_if(locals_.rbegin(), locals_.rend(), [&](auto& local) { return local.first == name; });
    return found == locals_.rend() ? nullptr : found->second;
}

Node Analyser::use(Variable* variable) {
    for (Function* user = function_; user != variable->owner; user = user->outer) {
        variable->captured = true;
        if (std::ranges::count(user->captures, variable) == 0) user->captures.push_back(variable);
    }
    Node local = node(Form::local);
    local.variables = {variable};
    return local;
}

Node Analyser::reference(std::string_view dotted) {
    std::vector<std::string> keys = split_at_dots(dotted);
    if (std::ranges::count(keys, "") > 0 || dotted.find_first_of(" \t\r\n") != std::string_view::npos) {
        fail(fmt::format(R"({} is not a name; in JSON, text is ["quote", "..."])", Value(dotted).describe()));
    }
    if (keys.size() > max_dots + 1) fail(fmt::format("a name has more than {} dots", max_dots));
    const std::string name = keys.front();
    keys.erase(keys.begin());

    Node base;
    if (Variable* local = find_local(name)) {
        base = use(local);
    } else if (auto field = system_reference(name, keys)) {
        base = std::move(*field);
    } else {
        base = outer_reference(name);
    }
    if (keys.empty()) return base;
    Node path = node(Form::path, std::move(base));
    path.keys = std::move(keys);
    return path;
}

/// Takes from `keys` what it uses, or adds to them.
std::optional<Node> Analyser::system_reference(std::string_view name, std::vector<std::string>& keys) {
    if (system_ == nullptr || system_->self == nullptr) return std::nullopt;
    const auto field = [&](std::string_view component, std::string_view key) {
        Node made = node(Form::field, use(system_->self));
        made.name = component;
        made.keys.emplace_back(key);
        return made;
    };
    if (name == "self") return use(system_->self);
    if (name == "position") return field("", name);

    const auto& components = system_->fields_by_component;
    if (const auto named = components.find(name); named != components.end()) {
        if (keys.empty() || named->second.empty()) {
            keys.emplace(keys.begin(), name);
            return use(system_->self);
        }
        const std::string key = keys.front();
        if (std::ranges::count(named->second, key) == 0) {
            fail(fmt::format("{} has no field \"{}\"{}", name, key, did_you_mean(key, named->second)));
        }
        keys.erase(keys.begin());
        return field(name, key);
    }

    std::string_view owner;
    for (const auto& [component, fields] : components) {
        if (std::ranges::count(fields, name) == 0) continue;
        if (!owner.empty()) fail(fmt::format("\"{0}\" could be {1}.{0} or {2}.{0}; write one", name, owner, component));
        owner = component;
    }
    if (owner.empty()) return std::nullopt;
    return field(owner, name);
}

Node Analyser::outer_reference(std::string_view name) {
    const auto named = [&](Form form, std::string_view as) {
        Node made = node(form);
        made.name = as;
        return made;
    };
    if (globals_.contains(name)) return named(Form::global, global_name(name));
    if (purpose_ != Purpose::prelude) {
        if (machine_.globals.is_declared(name) || trusted_.contains(name)) return named(Form::global, name);
        if (name == "self") return node(Form::self);
        if (machine_.hosts.contains(name)) return named(Form::host, name);
        if (machine_.commands().contains(name)) return named(Form::command, name);
        const std::string marked = prelude_mark + std::string(name);
        if (machine_.globals.is_declared(marked)) return named(Form::global, marked);
    }
    if (const Native* native = find_native(name)) {
        Node made = node(Form::native);
        made.native = native;
        return made;
    }
    if (system_ != nullptr && system_->has_unknown_component) return named(Form::global, name);
    fail_unknown(name);
}

void Analyser::fail_unknown(std::string_view name) const {
    std::vector<std::string> known = machine_.commands().names();
    for (const auto& local : locals_) known.emplace_back(local.first);
    if (system_ != nullptr) {
        known.emplace_back("position");
        for (const auto& entry : system_->fields_by_component) {
            known.insert(known.end(), entry.second.begin(), entry.second.end());
        }
    }
    known.insert(known.end(), globals_.begin(), globals_.end());
    for (const auto& global : machine_.globals.names()) known.push_back(global.substr(global[0] == prelude_mark));
    for (const auto& host : machine_.hosts) known.push_back(host.first);
    for (const auto& native : all_natives()) known.emplace_back(native.first);
    for (const Rule& rule : rules()) {
        if (rule.name == name) fail(fmt::format("{} is a form, not a value: {}", name, rule.shape));
        known.emplace_back(rule.name);
    }
    if (name == "include" || name == "add-bundle") fail(fmt::format("{} belongs at the top level", name));
    std::string hint = did_you_mean(name, known);
    if (hint.empty() && !machine_.settings.bundles.empty()) hint = "; if a bundle has it, add that with add-bundle";
    if (purpose_ == Purpose::check) {
        hint += fmt::format("{} the game or another script provides it, add (require {})",
                            hint.empty() ? "; if" : " If", name);
    }
    fail(fmt::format("nothing is named \"{}\"{}", name, hint));
}

} // namespace septet::lisp
