#pragma once

#include "compiler/syntax.hpp"

#include <map>
#include <memory>
#include <set>
#include <span>

namespace septet::lisp {

class Machine;

/// With the nesting limit, these keep a function's registers within 16 bits.
inline constexpr std::size_t max_arguments = 250;
inline constexpr std::size_t max_variables = 10'000;
inline constexpr std::size_t max_dots = 32;

enum class Purpose : std::uint8_t { load, reload, check, prelude };

/// Checks a script's forms and resolves its names. It changes nothing in the machine or the scene.
std::shared_ptr<const Program> analyse(Machine& machine, const Value& forms, std::string_view file, Purpose purpose);

class Analyser {
public:
    Analyser(Machine& machine, Program& program, Purpose purpose)
        : machine_(machine), program_(program), purpose_(purpose) {}

    void script(const Value& forms);

private:
    using Forms = std::span<const Value>;
    /// A special form: what follows its name has from `least` to `most` items.
    struct Rule {
        std::string_view name;
        std::size_t least;
        std::size_t most;
        std::string_view shape;
        Node (Analyser::*analyse)(Forms);
    };
    /// What is in scope in a system's body.
    struct SystemScope {
        Variable* self = nullptr;
        std::map<std::string, std::vector<std::string>, std::less<>> fields_by_component{};
        bool has_unknown_component = false;
    };

    // declarations.cpp
    void flatten(Forms forms, std::vector<const Value*>& into, int depth);
    void declare(const Value& form);
    void require(const Value& name);
    void declare_component(Forms items);
    FieldDefinition field_definition(const Value& form);
    void declare_system(Forms items);
    std::vector<std::string> fields_of(const Value& component, SystemScope& scope);
    std::string global_name(std::string_view name) const;

    // names.cpp
    [[noreturn]] void fail(std::string_view cause) const;
    void move_to(const Value& form);
    Node node(Form form) const { return {form, line_}; }
    Node constant(Value value) const;
    template <class... Parts> Node node(Form form, Parts... parts) const {
        Node made = node(form);
        (made.parts.push_back(std::move(parts)), ...);
        return made;
    }
    const std::string& new_name(const Value& form);
    Variable* make_variable();
    Variable* bind(std::string_view name);
    Variable* find_local(std::string_view name) const;
    Node use(Variable* variable);
    Node reference(std::string_view dotted);
    std::optional<Node> system_reference(std::string_view name, std::vector<std::string>& keys);
    Node outer_reference(std::string_view name);
    [[noreturn]] void fail_unknown(std::string_view name) const;

    // forms.cpp
    static std::span<const Rule> rules();
    void check_depth(int depth) const;
    Node expression(const Value& form);
    Node compound(Forms items);
    Node call(Forms items);
    Node body_as_function(Forms forms);
    Node data(const Value& form, int depth);
    Node body(Forms forms);
    bool starts_with(const Value& form, std::string_view keyword) const;
    Forms list_in(const Value& form, std::string_view what);
    Forms pair_in(const Value& form);
    const Value& defined_name(const Value& definition);
    Node defined_value(const Value& definition);
    Function& open_function(std::string_view name);
    Node function(std::string_view name, Forms parameters, Forms forms);
    Node assignment(Node target, Node value);
    Node bindings(Forms items, bool one_by_one);
    Node named_let(Forms items);

    Node quote_form(Forms items);
    Node if_form(Forms items);
    Node cond_form(Forms items);
    Node case_form(Forms items);
    Node when_form(Forms items);
    Node unless_form(Forms items);
    Node and_form(Forms items);
    Node or_form(Forms items);
    Node let_form(Forms items);
    Node let_star_form(Forms items);
    Node letrec_form(Forms items);
    Node lambda_form(Forms items);
    Node set_form(Forms items);
    Node while_form(Forms items);
    Node for_form(Forms items);
    Node wait_until_form(Forms items);
    Node define_prefab_form(Forms items);
    Node extend_prefab_form(Forms items);
    Node misplaced_definition(Forms items);
    Node misplaced_declaration(Forms items);

    Machine& machine_;
    Program& program_;
    Purpose purpose_;
    std::uint32_t line_ = 0;
    int depth_ = 0;
    Function* function_ = nullptr;
    std::vector<std::pair<std::string_view, Variable*>> locals_;
    std::set<std::string, std::less<>> globals_;
    std::set<std::string, std::less<>> trusted_; ///< Required, not there, and not needed for a check.
    const SystemScope* system_ = nullptr;
    std::map<std::string, int> extensions_; ///< How many there have been of each prefab.
};

} // namespace septet::lisp
