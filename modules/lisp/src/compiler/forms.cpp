// Expressions, and the special forms among them.

#include "compiler/analyser.hpp"
#include "compiler/source_error.hpp"
#include "library/natives.hpp"
#include "machine/machine.hpp"

#include <septet/engine/data/json.hpp>

#include <algorithm>

namespace septet::lisp {

std::span<const Analyser::Rule> Analyser::rules() {
    constexpr std::size_t many = SIZE_MAX;
    static constexpr auto table = std::to_array<Rule>({
        {"quote", 1, 1, "(quote data)", &Analyser::quote_form},
        {"if", 2, 3, "(if test then else)", &Analyser::if_form},
        {"cond", 1, many, "(cond (test body ...) ... (else body ...))", &Analyser::cond_form},
        {"case", 2, many, "(case value ((option ...) body ...) ... (else body ...))", &Analyser::case_form},
        {"when", 2, many, "(when test body ...)", &Analyser::when_form},
        {"unless", 2, many, "(unless test body ...)", &Analyser::unless_form},
        {"and", 0, many, "(and test ...)", &Analyser::and_form},
        {"or", 0, many, "(or test ...)", &Analyser::or_form},
        {"begin", 0, many, "(begin body ...)", &Analyser::body},
        {"let", 2, many, "(let ((name value) ...) body ...)", &Analyser::let_form},
        {"let*", 2, many, "(let* ((name value) ...) body ...)", &Analyser::let_star_form},
        {"letrec", 2, many, "(letrec ((name value) ...) body ...)", &Analyser::letrec_form},
        {"lambda", 2, many, "(lambda (parameter ...) body ...)", &Analyser::lambda_form},
        {"set!", 2, 2, "(set! name value)", &Analyser::set_form},
        {"while", 1, many, "(while test body ...)", &Analyser::while_form},
        {"for", 1, many, "(for (name from to) body ...) or (for (name list) body ...)", &Analyser::for_form},
        {"wait-until", 1, 1, "(wait-until test)", &Analyser::wait_until_form},
        {"define-prefab", 2, many, "(define-prefab name ([base [arguments]]) body ...)", &Analyser::define_prefab_form},
        {"extend-prefab", 2, many, "(extend-prefab name body ...)", &Analyser::extend_prefab_form},
        {"define", 0, many, "(define name value)", &Analyser::misplaced_definition},
        {"define-component", 0, many, "(define-component Name (field default) ...)", &Analyser::misplaced_declaration},
        {"define-system", 0, many, "(define-system name pass (Name ...) body ...)", &Analyser::misplaced_declaration},
        {"define-event", 0, many, "(define-event name)", &Analyser::misplaced_declaration},
        {"require", 0, many, "(require name ...)", &Analyser::misplaced_declaration},
    });
    return table;
}

void Analyser::check_depth(int depth) const {
    if (depth > max_json_depth) fail(fmt::format("forms nest more than {} deep", max_json_depth));
}

Node Analyser::expression(const Value& form) {
    const std::uint32_t outer_line = line_;
    move_to(form);
    check_depth(++depth_);
    Node result;
    if (form.is_string()) {
        result = reference(form.as_string());
    } else if (form.is_list()) {
        result = compound(form.as_list());
    } else if (form.is_object()) {
        result = node(Form::map);
        for (const auto& [key, member] : form.as_object()) {
            result.keys.push_back(key);
            result.parts.push_back(expression(member));
        }
    } else {
        result = constant(form);
    }
    --depth_;
    line_ = outer_line;
    return result;
}

Node Analyser::compound(Forms items) {
    if (items.empty()) fail("() calls nothing; the empty list is '()");
    if (items[0].is_string() && (items[0] == "quote" || find_local(items[0].as_string()) == nullptr)) {
        const auto rule = std::ranges::find(rules(), items[0].as_string(), &Rule::name);
        if (rule != rules().end()) {
            if (items.size() - 1 < rule->least || items.size() - 1 > rule->most) {
                fail(fmt::format("write {}", rule->shape));
            }
            const std::size_t scope = locals_.size();
            Node result = (this->*rule->analyse)(items.subspan(1));
            locals_.resize(scope);
            return result;
        }
        if (program_.is_prelude && items[0] == "spread") {
            return node(Form::spread, expression(items[1]), expression(items[2]));
        }
    }
    return call(items);
}

Node Analyser::call(Forms items) {
    Node result = node(Form::call);
    result.parts.reserve(items.size() + 1);
    const Node& callee = result.parts.emplace_back(expression(items[0]));
    const auto command = callee.form == Form::command ? machine_.commands().at(callee.name) : nullptr;
    const Forms args = items.subspan(1);
    const bool has_body = command && command->has_body && args.size() >= command->function_at;
    for (const Value& arg : has_body ? args.first(command->function_at) : args) result.parts.push_back(expression(arg));
    if (has_body) result.parts.push_back(body_as_function(args.subspan(command->function_at)));
    const std::size_t count = result.parts.size() - 1;
    if (callee.form == Form::native && callee.native->name == "list") {
        result.form = Form::list;
        result.parts.erase(result.parts.begin());
        return result;
    }
    if (count > max_arguments) fail(fmt::format("a call has more than {} arguments", max_arguments));
    if (callee.form == Form::constant) fail(fmt::format("{} is not a function", callee.constant.describe()));
    try {
        if (callee.form == Form::native) callee.native->check_count(count);
        if (command) command->check_count(callee.name, count);
    } catch (const Error& error) {
        fail(error.what());
    }
    return result;
}

/// To its writer it is part of the function round it, so traces call it by that name.
Node Analyser::body_as_function(Forms forms) {
    return function(function_->name, {}, forms);
}

Node Analyser::data(const Value& form, int depth) {
    check_depth(depth);
    if (form.is_object()) {
        Node map = node(Form::map);
        for (const auto& [key, member] : form.as_object()) {
            map.keys.push_back(key);
            map.parts.push_back(data(member, depth + 1));
        }
        return map;
    }
    if (!form.is_list()) return constant(form);
    const Value::List& items = form.as_list();
    if (items.size() == 2 && items[0] == "quote" && items[1].is_string()) return constant(items[1]);
    Node list = node(Form::list);
    for (const Value& item : items) list.parts.push_back(data(item, depth + 1));
    return list;
}

bool Analyser::starts_with(const Value& form, std::string_view keyword) const {
    if (!form.is_list() || form.as_list().empty() || !form.as_list()[0].is_string()) return false;
    return form.as_list()[0].as_string() == keyword && find_local(keyword) == nullptr;
}

Analyser::Forms Analyser::list_in(const Value& form, std::string_view what) {
    move_to(form);
    if (!form.is_list()) fail(fmt::format("{} belongs here, not {}", what, form.describe()));
    return form.as_list();
}

Analyser::Forms Analyser::pair_in(const Value& form) {
    const Forms pair = list_in(form, "(name value)");
    if (pair.size() != 2) fail("write (name value)");
    return pair;
}

const Value& Analyser::defined_name(const Value& definition) {
    move_to(definition);
    const Value::List& items = definition.as_list();
    const bool is_function = items.size() >= 3 && items[1].is_list() && !items[1].as_list().empty();
    if (!is_function && items.size() != 3) fail("write (define name value) or (define (name parameter ...) body ...)");
    const Value& name = is_function ? items[1].as_list()[0] : items[1];
    new_name(name);
    return name;
}

Node Analyser::defined_value(const Value& definition) {
    const std::string& name = defined_name(definition).as_string();
    const Forms items = definition.as_list();
    if (items[1].is_list()) {
        check_depth(++depth_);
        Node lambda = function(name, Forms(items[1].as_list()).subspan(1), items.subspan(2));
        --depth_;
        return lambda;
    }
    const std::size_t next_function = program_.functions.size();
    Node value = expression(items[2]);
    if (value.form == Form::lambda) program_.functions[next_function].name = name;
    return value;
}

/// Forms in order, whose definitions are local and can all see each other.
Node Analyser::body(Forms forms) {
    if (forms.empty()) return constant({});
    const std::size_t scope = locals_.size();
    Node let = node(Form::let);
    Node sequence = node(Form::sequence);
    for (const Value& form : forms) {
        if (!starts_with(form, "define")) continue;
        let.variables.push_back(bind(defined_name(form).as_string()));
        let.parts.push_back(constant({}));
    }
    for (const Value& form : forms) {
        if (starts_with(form, "define")) {
            Node target = use(find_local(defined_name(form).as_string()));
            sequence.parts.push_back(assignment(std::move(target), defined_value(form)));
        } else {
            sequence.parts.push_back(expression(form));
        }
    }
    locals_.resize(scope);
    if (let.variables.empty()) return sequence;
    let.parts.push_back(std::move(sequence));
    return let;
}

Function& Analyser::open_function(std::string_view name) {
    function_ = &program_.functions.emplace_back(Function{std::string(name), function_});
    return *function_;
}

Node Analyser::function(std::string_view name, Forms parameters, Forms forms) {
    Node lambda = node(Form::lambda);
    Function& made = open_function(name);
    const std::size_t scope = locals_.size();
    if (parameters.size() > max_arguments) fail(fmt::format("a function has more than {} parameters", max_arguments));
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        if (parameters[i] == "." && i + 2 == parameters.size()) {
            made.has_rest = true;
            continue;
        }
        const std::string& parameter = new_name(parameters[i]);
        const Variable* same = find_local(parameter);
        if (same != nullptr && same->owner == &made) fail(fmt::format("there are two parameters \"{}\"", parameter));
        made.parameters.push_back(bind(parameter));
    }
    made.body = body(forms);
    locals_.resize(scope);
    function_ = made.outer;
    lambda.function = &made;
    return lambda;
}

Node Analyser::lambda_form(Forms items) {
    if (!items[0].is_string()) return function("a lambda", list_in(items[0], "a list of parameters"), items.subspan(1));
    const Value::List all{".", items[0]};
    return function("a lambda", all, items.subspan(1));
}

Node Analyser::assignment(Node target, Node value) {
    const Node& base = target.form == Form::path ? target.parts[0] : target;
    if (base.form == Form::local) base.variables[0]->assigned = true;
    return node(Form::assign, std::move(target), std::move(value));
}

Node Analyser::set_form(Forms items) {
    if (!items[0].is_string()) fail("set! takes a name, as in (set! hero.position.x 8); for an item use put!");
    Node target = reference(items[0].as_string());
    const Node& base = target.form == Form::path ? target.parts[0] : target;
    const bool is_entity = base.form == Form::self || base.form == Form::host;
    const bool is_own = base.form == Form::local || base.form == Form::field ||
                        (base.form == Form::global && base.name[0] != prelude_mark);
    if (items[0] == "self" || (!is_own && !(is_entity && target.form == Form::path))) {
        fail(fmt::format("set! cannot change \"{}\", which no script defined", items[0].as_string()));
    }
    return assignment(std::move(target), expression(items[1]));
}

Node Analyser::quote_form(Forms items) {
    return data(items[0], depth_);
}

Node Analyser::if_form(Forms items) {
    Node branch = node(Form::branch);
    for (const Value& item : items) branch.parts.push_back(expression(item));
    if (items.size() == 2) branch.parts.push_back(constant({}));
    return branch;
}

Node Analyser::when_form(Forms items) {
    Node test = expression(items[0]);
    return node(Form::branch, std::move(test), body(items.subspan(1)), constant({}));
}

Node Analyser::unless_form(Forms items) {
    Node test = expression(items[0]);
    return node(Form::branch, std::move(test), constant({}), body(items.subspan(1)));
}

Node Analyser::cond_form(Forms items) {
    Node branch = node(Form::branch);
    for (const Value& item : items) {
        const Forms clause = list_in(item, "(test body ...)");
        if (clause.size() < 2) fail("a clause of cond is (test body ...)");
        if (clause[0] != "else") {
            branch.parts.push_back(expression(clause[0]));
        } else if (&item != &items.back()) {
            fail("else must be the last clause");
        }
        branch.parts.push_back(body(clause.subspan(1)));
    }
    if (branch.parts.size() % 2 == 0) branch.parts.push_back(constant({}));
    return branch;
}

Node Analyser::case_form(Forms items) {
    Node let = node(Form::let, expression(items[0]));
    let.variables = {make_variable()};
    Node equal = node(Form::native);
    equal.native = find_native("=");
    Node branch = node(Form::branch);
    for (const Value& item : items.subspan(1)) {
        const Forms clause = list_in(item, "((option ...) body ...)");
        if (clause.size() < 2) fail("a clause of case is ((option ...) body ...)");
        if (clause[0] != "else") {
            const bool is_one = !clause[0].is_list() || starts_with(clause[0], "quote");
            Node any = node(Form::any);
            for (const Value& option : is_one ? clause.first(1) : Forms(clause[0].as_list())) {
                any.parts.push_back(node(Form::call, equal, use(let.variables[0]), data(option, depth_)));
            }
            branch.parts.push_back(any.parts.empty() ? constant(false) : std::move(any));
        } else if (&item != &items.back()) {
            fail("else must be the last clause");
        }
        branch.parts.push_back(body(clause.subspan(1)));
    }
    if (branch.parts.size() % 2 == 0) branch.parts.push_back(constant({}));
    let.parts.push_back(std::move(branch));
    return let;
}

Node Analyser::and_form(Forms items) {
    Node all = node(Form::all);
    for (const Value& item : items) all.parts.push_back(expression(item));
    return items.empty() ? constant(true) : std::move(all);
}

Node Analyser::or_form(Forms items) {
    Node any = node(Form::any);
    for (const Value& item : items) any.parts.push_back(expression(item));
    return items.empty() ? constant(false) : std::move(any);
}

Node Analyser::bindings(Forms items, bool one_by_one) {
    Node let = node(Form::let);
    const Forms pairs = list_in(items[0], "a list of (name value)");
    for (const Value& pair : pairs) {
        let.parts.push_back(expression(pair_in(pair)[1]));
        if (one_by_one) let.variables.push_back(bind(new_name(pair.as_list()[0])));
    }
    if (!one_by_one) {
        for (const Value& pair : pairs) let.variables.push_back(bind(new_name(pair.as_list()[0])));
    }
    let.parts.push_back(body(items.subspan(1)));
    return let;
}

Node Analyser::let_form(Forms items) {
    return items[0].is_string() ? named_let(items) : bindings(items, false);
}

Node Analyser::let_star_form(Forms items) {
    return bindings(items, true);
}

Node Analyser::letrec_form(Forms items) {
    Node let = node(Form::let);
    const Forms pairs = list_in(items[0], "a list of (name value)");
    for (const Value& pair : pairs) {
        let.variables.push_back(bind(new_name(pair_in(pair)[0])));
        let.parts.push_back(constant({}));
    }
    Node sequence = node(Form::sequence);
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        sequence.parts.push_back(assignment(use(let.variables[i]), expression(pairs[i].as_list()[1])));
    }
    sequence.parts.push_back(body(items.subspan(1)));
    let.parts.push_back(std::move(sequence));
    return let;
}

Node Analyser::named_let(Forms items) {
    if (items.size() < 3) fail("write (let name ((name value) ...) body ...)");
    Node first_call = node(Form::call, Node{});
    Value::List parameters;
    for (const Value& pair : list_in(items[1], "a list of (name value)")) {
        parameters.push_back(pair_in(pair)[0]);
        new_name(parameters.back());
        first_call.parts.push_back(expression(pair.as_list()[1]));
    }
    const std::string& name = new_name(items[0]);
    Variable* loop = bind(name);
    first_call.parts[0] = use(loop);
    Node definition = assignment(use(loop), function(name, parameters, items.subspan(2)));
    Node let = node(Form::let, constant({}), node(Form::sequence, std::move(definition), std::move(first_call)));
    let.variables = {loop};
    return let;
}

Node Analyser::while_form(Forms items) {
    Node loop = node(Form::loop, expression(items[0]));
    loop.parts.push_back(body(items.subspan(1)));
    return loop;
}

Node Analyser::for_form(Forms items) {
    const Forms head = list_in(items[0], "(name from to) or (name list)");
    if (head.size() != 2 && head.size() != 3) fail("write (for (name from to) body ...) or (for (name list) body ...)");
    Node loop = node(head.size() == 3 ? Form::count : Form::each);
    for (const Value& bound : head.subspan(1)) loop.parts.push_back(expression(bound));
    loop.variables = {bind(new_name(head[0]))};
    loop.parts.push_back(body(items.subspan(1)));
    return loop;
}

Node Analyser::wait_until_form(Forms items) {
    const auto native = [&](std::string_view name) {
        Node made = node(Form::native);
        made.native = find_native(name);
        return made;
    };
    return node(Form::loop, node(Form::call, native("not"), expression(items[0])),
                node(Form::call, native("next-frame")));
}

Node Analyser::define_prefab_form(Forms items) {
    const std::string& name = new_name(items[0]);
    const Forms base = list_in(items[1], "() or (base [arguments])");
    if (base.size() > 2) fail("after a prefab's name write () or (base [arguments])");
    Node define = node(Form::native);
    define.native = &define_prefab_native;
    Node base_name = constant(base.empty() ? "" : new_name(base[0]));
    Node arguments = base.size() == 2 ? expression(base[1]) : node(Form::map);
    return node(Form::call, define, constant(name), std::move(base_name), std::move(arguments),
                function(name, {}, items.subspan(2)));
}

Node Analyser::extend_prefab_form(Forms items) {
    const std::string& name = new_name(items[0]);
    Node extend = node(Form::native);
    extend.native = &extend_prefab_native;
    const std::string key = fmt::format("{} {} {}", name, ++extensions_[name], program_.file);
    return node(Form::call, extend, constant(name), constant(key), function(name, {}, items.subspan(1)));
}

Node Analyser::misplaced_definition(Forms /*items*/) {
    fail("define belongs at the top level or directly in a body");
}

Node Analyser::misplaced_declaration(Forms /*items*/) {
    fail("components, systems, events and requirements are declared only at the top level");
}

} // namespace septet::lisp
