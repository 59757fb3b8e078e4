#include "compiler/generator.hpp"

#include "library/natives.hpp"
#include "machine/collections.hpp"
#include "machine/conversion.hpp"
#include "machine/machine.hpp"

#include <algorithm>

namespace septet::lisp {
namespace {

using Register = std::int32_t;
/// Instructions whose targets are still to be filled in.
using Jumps = std::vector<std::size_t>;

/// What becomes of an expression's value.
struct Target {
    enum class Kind : std::uint8_t {
        dropped,
        returned,
        scratch,  ///< A register that holds nothing yet.
        variable, ///< A register that the expression may read, so it is written last.
    };
    Kind kind = Kind::dropped;
    Register at = 0;
};

bool assigns(const Node& node, const Variable* variable) {
    if (node.form == Form::assign) {
        const Node& base = node.parts[0].form == Form::path ? node.parts[0].parts[0] : node.parts[0];
        if (base.form == Form::local && base.variables[0] == variable) return true;
    }
    return std::ranges::any_of(node.parts, [&](const Node& part) { return assigns(part, variable); });
}

bool is_number_constant(const Node& node) {
    return node.form == Form::constant && node.constant.is_number();
}

/// The form of an operation or comparison whose right side is a constant.
Op with_constant(Op op) {
    return static_cast<Op>(static_cast<int>(op) + static_cast<int>(Op::add_k) - static_cast<int>(Op::add));
}

template <class T> std::int32_t append(std::vector<T>& items, const T& item) {
    items.push_back(item);
    return static_cast<std::int32_t>(items.size() - 1);
}

class Generator {
public:
    Generator(Machine& machine, const std::shared_ptr<const Program>& program, const Function& function)
        : machine_(machine), function_(function), code_(*machine.heap.make<Code>()), line_(function.body.line) {
        code_.program = program;
        code_.function = &function;
        code_.has_rest = function.has_rest;
        code_.parameters = function.parameters.size() - (function.has_rest ? 1 : 0);
    }

    const Code* run() {
        for (const Variable* parameter : function_.parameters) settle(parameter, reserve());
        if (function_.outer == nullptr) {
            add(Op::give, operand(function_.body)); // no tail call, so that traces reach the top level
        } else {
            emit(function_.body, {Target::Kind::returned});
        }
        return &code_;
    }

private:
    std::size_t add(Op op, Register a = 0, std::int32_t b = 0, std::int32_t c = 0, bool sense = false) {
        code_.instructions.push_back({op, sense, static_cast<std::uint16_t>(a), b, c});
        code_.lines.push_back(line_);
        return code_.instructions.size() - 1;
    }
    std::size_t here() const { return code_.instructions.size(); }
    void aim(std::size_t jump, std::size_t to) {
        code_.instructions[jump].c = static_cast<std::int32_t>(to) - static_cast<std::int32_t>(jump) - 1;
    }
    void land(const Jumps& jumps) {
        for (const std::size_t jump : jumps) aim(jump, here());
    }
    Register reserve() {
        code_.registers = std::max(code_.registers, static_cast<std::size_t>(top_) + 1);
        return top_++;
    }
    std::int32_t constant(const Datum& datum) { return append(code_.constants, datum); }
    std::int32_t constant(const Node& node) { return constant(from_data(machine_, node.constant)); }
    std::int32_t slot(const Node& node) { return static_cast<std::int32_t>(machine_.globals.slot(node.name)); }
    std::int32_t field(const Node& node) {
        return append(code_.fields, &machine_.layouts.field(machine_.scene, node.name, node.keys[0]));
    }
    std::int32_t keys(const Node& path) {
        return constant(from_data(machine_, Value::List(path.keys.begin(), path.keys.end())));
    }

    void settle(const Variable* variable, Register at) {
        homes_[variable] = at;
        if (variable->boxed()) add(Op::box, at);
    }
    /// The register of a variable that needs no instruction to be read.
    std::optional<Register> plain(const Node& node) const {
        if (node.form != Form::local || node.variables[0]->owner != &function_ || node.variables[0]->boxed()) return {};
        return homes_.at(node.variables[0]);
    }
    /// Copies the variable, or its box if it has one.
    void fetch(const Variable* variable, Register to) {
        if (variable->owner == &function_) {
            add(Op::move, to, homes_.at(variable));
        } else {
            const auto index = std::ranges::find(function_.captures, variable) - function_.captures.begin();
            add(Op::get_capture, to, static_cast<std::int32_t>(index));
        }
    }
    Register box_of(const Variable* variable) {
        if (variable->owner == &function_) return homes_.at(variable);
        fetch(variable, reserve());
        return top_ - 1;
    }

    Register push(const Node& node) {
        const Register at = reserve();
        emit(node, {Target::Kind::scratch, at});
        return at;
    }
    /// A register that has the node's value, and keeps it while `later` are worked out.
    Register operand(const Node& node, std::span<const Node> later = {}) {
        const auto at = plain(node);
        const auto changes = [&](const Node& other) { return assigns(other, node.variables[0]); };
        return at && !(node.variables[0]->assigned && std::ranges::any_of(later, changes)) ? *at : push(node);
    }
    /// Where an expression's last instruction writes.
    Register place(Target target) { return target.kind >= Target::Kind::scratch ? target.at : reserve(); }
    /// The same for an expression that writes early, and may use the registers that follow.
    Register workspace(Target target) {
        return target.kind == Target::Kind::scratch && target.at == top_ - 1 ? target.at : reserve();
    }
    void deliver(Register from, Target target) {
        if (target.kind == Target::Kind::returned) add(Op::give, from);
        if (target.kind >= Target::Kind::scratch && target.at != from) add(Op::move, target.at, from);
    }
    void produce(Target target, Op op, std::int32_t b = 0, std::int32_t c = 0) {
        const Register to = place(target);
        add(op, to, b, c);
        deliver(to, target);
    }
    void produce(Target target, const Datum& datum) {
        if (target.kind != Target::Kind::dropped) produce(target, Op::constant, constant(datum));
    }

    void emit(const Node& node, Target target) {
        const Register top = top_;
        const std::uint32_t line = std::exchange(line_, node.line);
        emit_form(node, target);
        line_ = line;
        top_ = top;
    }

    void emit_form(const Node& node, Target target) {
        const std::span<const Node> parts = node.parts;
        switch (node.form) {
        case Form::constant: return produce(target, from_data(machine_, node.constant));
        case Form::native: return produce(target, Datum::of(node.native));
        case Form::command: return produce(target, Datum{machine_.heap.text(node.name).bits, 0, Tag::command});
        case Form::local: return emit_local(node, target);
        case Form::global: return produce(target, Op::get_global, slot(node));
        case Form::host:
            return produce(target, Op::get_host, append<const Host*>(code_.hosts, &machine_.hosts.at(node.name)));
        case Form::self: return produce(target, Op::get_self);
        case Form::field: return produce(target, Op::get_field, operand(parts[0]), field(node));
        case Form::path: return produce(target, Op::get_path, operand(parts[0]), keys(node));
        case Form::assign:
            if (const auto at = plain(parts[0])) {
                emit(parts[1], {Target::Kind::variable, *at});
            } else {
                store(parts[0], operand(parts[1]));
            }
            return produce(target, Datum{});
        case Form::define: add(Op::set_global, operand(parts[0]), slot(node)); return produce(target, Datum{});
        case Form::branch: return emit_branch(parts, target);
        case Form::all:
        case Form::any: return emit_logic(node, target);
        case Form::sequence:
            for (const Node& part : parts.first(parts.size() - 1)) emit(part, {});
            return emit(parts.back(), target);
        case Form::let:
            for (std::size_t i = 0; i < node.variables.size(); ++i) settle(node.variables[i], push(parts[i]));
            return emit(parts.back(), target);
        case Form::loop:
        case Form::count:
        case Form::each: emit_loop(node); return produce(target, Datum{});
        case Form::lambda: return emit_lambda(*node.function, target);
        case Form::call: return emit_call(node, target);
        case Form::spread: {
            const Register base = push(parts[0]);
            push(parts[1]);
            add(Op::spread, base);
            return deliver(base, target);
        }
        case Form::list:
        case Form::map: return emit_collection(node, target);
        }
    }

    void emit_local(const Node& node, Target target) {
        const Variable* variable = node.variables[0];
        if (const auto at = plain(node)) return deliver(*at, target);
        if (variable->boxed()) return produce(target, Op::unbox, box_of(variable));
        const Register to = place(target);
        fetch(variable, to);
        deliver(to, target);
    }

    void store(const Node& place, Register value) {
        if (place.form == Form::path) {
            const Node& base = place.parts[0];
            const Register whole = operand(base);
            add(Op::set_path, value, whole, keys(place));
            if (!plain(base)) store(base, whole); // a vector is a value, so the changed one must be put back
        } else if (place.form == Form::field) {
            add(Op::set_field, value, operand(place.parts[0]), field(place));
        } else if (place.form == Form::global) {
            add(Op::set_global, value, slot(place));
        } else if (place.form == Form::local) {
            add(Op::set_box, value, box_of(place.variables[0]));
        }
    }

    /// Jumps if the node's truth is `sense`.
    void emit_test(const Node& node, bool sense, Jumps& jumps) {
        const Register top = top_;
        const std::uint32_t line = std::exchange(line_, node.line);
        const std::span<const Node> parts = node.parts;
        const Native* native = node.form == Form::call ? parts[0].native : nullptr;
        if (node.form == Form::all || node.form == Form::any) {
            const bool decisive = node.form == Form::any;
            Jumps past;
            for (const Node& part : parts.first(parts.size() - 1)) {
                emit_test(part, decisive, decisive == sense ? jumps : past);
            }
            emit_test(parts.back(), sense, jumps);
            land(past);
        } else if (native != nullptr && native->name == "not") {
            emit_test(parts[1], !sense, jumps);
        } else if (native != nullptr && native->compares() && parts.size() == 3) {
            const Register left = operand(parts[1], parts.subspan(2));
            jumps.push_back(is_number_constant(parts[2])
                                ? add(with_constant(*native->op), left, constant(parts[2]), 0, sense)
                                : add(*native->op, left, operand(parts[2]), 0, sense));
        } else {
            jumps.push_back(add(Op::jump_if, operand(node), 0, 0, sense));
        }
        line_ = line;
        top_ = top;
    }

    void emit_branch(std::span<const Node> parts, Target target) {
        const bool ends_in_nothing = target.kind == Target::Kind::dropped && parts.back().form == Form::constant;
        Jumps to_end;
        for (std::size_t i = 0; i + 1 < parts.size(); i += 2) {
            Jumps to_next;
            emit_test(parts[i], false, to_next);
            emit(parts[i + 1], target);
            const bool falls_out = ends_in_nothing && i + 3 == parts.size();
            if (target.kind != Target::Kind::returned && !falls_out) to_end.push_back(add(Op::jump));
            land(to_next);
        }
        emit(parts.back(), target);
        land(to_end);
    }

    void emit_logic(const Node& node, Target target) {
        const Register result = workspace(target);
        Jumps decided;
        for (const Node& part : std::span(node.parts).first(node.parts.size() - 1)) {
            emit(part, {Target::Kind::scratch, result});
            decided.push_back(add(Op::jump_if, result, 0, 0, node.form == Form::any));
        }
        emit(node.parts.back(), target.kind == Target::Kind::returned ? target : Target{Target::Kind::scratch, result});
        land(decided);
        deliver(result, target);
    }

    void emit_loop(const Node& node) {
        Jumps to_end;
        if (node.form == Form::loop) {
            const std::size_t start = here();
            emit_test(node.parts[0], false, to_end);
            emit(node.parts[1], {});
            aim(add(Op::loop), start);
            return land(to_end);
        }
        const bool counts = node.form == Form::count;
        const Register state = push(node.parts[0]);
        if (counts) {
            push(node.parts[1]);
        } else {
            add(Op::constant, reserve(), constant(Datum{}));
        }
        const std::size_t entry = add(counts ? Op::count_first : Op::jump, state);
        settle(node.variables[0], reserve());
        emit(node.parts.back(), {});
        const std::size_t turn = add(counts ? Op::count_next : Op::each_next, state);
        aim(turn, entry + 1);
        aim(entry, counts ? here() : turn);
    }

    void emit_lambda(const Function& function, Target target) {
        const Register base = workspace(target);
        for (const Variable* variable : function.captures) fetch(variable, reserve());
        add(Op::closure, base, append(code_.children, Generator(machine_, code_.program, function).run()),
            static_cast<std::int32_t>(function.captures.size()));
        deliver(base, target);
    }

    void emit_collection(const Node& node, Target target) {
        const Register result = workspace(target);
        add(node.form == Form::list ? Op::new_list : Op::new_map, result, static_cast<std::int32_t>(node.parts.size()));
        for (std::size_t i = 0; i < node.parts.size(); ++i) {
            const Register item = operand(node.parts[i]);
            if (node.form == Form::list) {
                add(Op::push, result, item);
            } else {
                const Register key = reserve();
                add(Op::constant, key, constant(machine_.heap.text(node.keys[i])));
                add(Op::put_item, result, key, item);
            }
            top_ = result + 1;
        }
        deliver(result, target);
    }

    void emit_call(const Node& node, Target target) {
        const Node& callee = node.parts[0];
        const std::span<const Node> args = std::span(node.parts).subspan(1);
        if (callee.native != nullptr && emit_instruction(*callee.native, args, target)) return;
        const Register base = workspace(target);
        if (callee.native == nullptr) emit(callee, {Target::Kind::scratch, base});
        for (const Node& arg : args) push(arg);
        const auto count = static_cast<std::int32_t>(args.size());
        if (callee.native != nullptr) {
            add(Op::call_native, base, count, constant(Datum::of(callee.native)));
        } else {
            // The script's line must stay in the trace of an error in the prelude.
            const bool keeps_frame = callee.name.starts_with(prelude_mark) && callee.name.substr(1) != "apply";
            add(target.kind == Target::Kind::returned && !keeps_frame ? Op::tail_call : Op::call, base, count);
        }
        deliver(base, target);
    }

    /// Whether the call has an instruction of its own.
    bool emit_instruction(const Native& native, std::span<const Node> args, Target target) {
        if (!native.op || native.compares() || args.size() < 2) return false;
        const Op op = *native.op;
        if (op == Op::get_item && args.size() > 2) return false;
        Register left = operand(args[0], args.subspan(1));
        if (op == Op::push || op == Op::put_item) {
            const Register second = operand(args[1], args.subspan(2));
            add(op, left, second, op == Op::put_item ? operand(args[2]) : 0);
            produce(target, Datum{});
            return true;
        }
        const Register so_far = args.size() > 2 ? reserve() : left;
        for (const Node& arg : args.subspan(1)) {
            const Register top = top_;
            const Target to = &arg == &args.back() ? target : Target{Target::Kind::variable, so_far};
            if (op != Op::get_item && is_number_constant(arg)) {
                produce(to, with_constant(op), left, constant(arg));
            } else {
                produce(to, op, left, operand(arg));
            }
            left = so_far;
            top_ = top;
        }
        return true;
    }

    Machine& machine_;
    const Function& function_;
    Code& code_;
    std::uint32_t line_;
    Register top_ = 0;
    std::unordered_map<const Variable*, Register> homes_;
};

} // namespace

Datum generate(Machine& machine, const std::shared_ptr<const Program>& program, const Function& function) {
    const Code* code = Generator(machine, program, function).run();
    auto* closure = machine.heap.make<Closure>();
    closure->code = code;
    return Datum::of(closure);
}

} // namespace septet::lisp
