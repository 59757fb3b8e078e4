#include "world/preamble.hpp"

#include "compiler/source_error.hpp"
#include "world/script_file.hpp"

#include <septet/engine/assets/assets.hpp>

#include <algorithm>

namespace septet::lisp {
namespace {

/// The names that its top level defines.
std::vector<std::string> globals_of(const Value::List& forms) {
    std::vector<std::string> names;
    for (const Value& form : forms) {
        if (!has_head(form, "define")) continue;
        const Value& second = form.as_list()[1];
        const Value& name = second.is_list() && !second.as_list().empty() ? second.as_list()[0] : second;
        if (name.is_string() && !name.as_string().starts_with(prelude_mark) && name != "self")
            names.push_back(name.as_string());
    }
    return names;
}

const std::string* text_in(const Value& form) {
    const bool is_text = has_head(form, "quote") && form.as_list()[1].is_string();
    return is_text ? &form.as_list()[1].as_string() : nullptr;
}

class Preamble {
public:
    Preamble(Machine& machine, const Value::List& forms, std::string_view file)
        : machine_(machine), forms_(forms), file_(file), globals_(globals_of(forms)) {}

    /// A game may have a function of its own by that name.
    bool is(const Value& form, std::string_view head) const {
        return has_head(form, head) && std::ranges::count(globals_, head) == 0 && !machine_.globals.is_declared(head) &&
               !machine_.commands().contains(head);
    }

    std::string included_path(const Value& form) const {
        const std::string* name = form.as_list().size() == 2 ? text_in(form.as_list()[1]) : nullptr;
        if (name == nullptr) fail(form, "write (include \"file.lisp\")");
        std::string path = path_beside(file_, *name);
        if (!path_stays_inside(path) && !path_stays_inside(*name))
            fail(form, *name + ": it is outside the game's folder; copy it in");
        return path;
    }

    void add_bundle(const Value& form) const {
        const Value::List& items = form.as_list();
        const std::string* name = items[1].is_string() ? &items[1].as_string() : text_in(items[1]);
        const std::string* argument = items.size() == 3 ? text_in(items[2]) : nullptr;
        if (name == nullptr || items.size() != (argument != nullptr ? 3 : 2))
            fail(form, "write (add-bundle name), once for each");
        const auto& bundles = machine_.settings.bundles;
        const auto found = bundles.find(*name);
        if (found == bundles.end()) {
            std::vector<std::string> known;
            known.reserve(bundles.size());
            for (const auto& bundle : bundles) known.push_back(bundle.first);
            fail(form, fmt::format("no bundle \"{}\"{}", *name,
                                   known.empty() ? "; this game offers none" : did_you_mean(*name, known)));
        }
        placing(form, [&] { found->second(machine_.scene, argument != nullptr ? *argument : ""); });
    }

    /// Gathers its own, and those of all that it includes.
    void gather_globals(std::set<std::string>& seen, std::vector<std::string>& all) const {
        constexpr std::size_t max_files = 1000;
        all.insert(all.end(), globals_.begin(), globals_.end());
        for (const Value& form : forms_) {
            if (!is(form, "include")) continue;
            const std::string path = included_path(form);
            if (machine_.files.contains(path) || !seen.insert(path).second) continue;
            if (seen.size() > max_files) fail(form, fmt::format("more than {} files are included", max_files));
            Value other;
            const auto read = [&] { other = ScriptFile::read(machine_.scene, path); };
            machine_.scene.assets().files().exists(path) ? read() : placing(form, read);
            if (other.is_list()) Preamble(machine_, other.as_list(), path).gather_globals(seen, all);
        }
    }

private:
    [[noreturn]] void fail(const Value& form, std::string_view cause) const {
        throw Error(fmt::format("{}: {}", place_in(file_, form.line()), cause));
    }
    void placing(const Value& form, FunctionRef<void()> action) const {
        try {
            action();
        } catch (const Error& error) {
            fail(form, error.what());
        }
    }

    Machine& machine_;
    const Value::List& forms_;
    std::string_view file_;
    std::vector<std::string> globals_;
};

} // namespace

Value run_preamble(Machine& machine, Value forms, std::string_view file,
                   FunctionRef<void(const std::string& path)> include) {
    if (!forms.is_list()) return forms;
    const Preamble preamble(machine, forms.as_list(), file);
    if (std::ranges::any_of(forms.as_list(), [&](const Value& form) { return preamble.is(form, "include"); })) {
        std::set<std::string> seen{normalize_path(file)};
        std::vector<std::string> globals;
        preamble.gather_globals(seen, globals);
        for (const std::string& name : globals) machine.globals.slot(name);
    }
    Value::List others;
    for (Value& form : forms.as_list()) {
        if (preamble.is(form, "add-bundle")) {
            preamble.add_bundle(form);
        } else if (!preamble.is(form, "include")) {
            others.push_back(std::move(form));
        } else if (const std::string path = preamble.included_path(form); !machine.files.contains(path)) {
            include(path);
        }
    }
    return others;
}

} // namespace septet::lisp
