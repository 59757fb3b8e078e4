#include "library/natives.hpp"
#include "machine/arithmetic.hpp"
#include "machine/collections.hpp"
#include "machine/conversion.hpp"
#include "machine/machine.hpp"
#include "world/paths.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace septet::lisp {
namespace {

void grow_stack(Machine& machine, Thread& thread, std::size_t size) {
    size += size / 2;
    machine.heap.check_room(size * sizeof(Datum));
    thread.stack.resize(size);
}

[[gnu::noinline]] void fit_arguments(Machine& machine, Thread& thread, std::size_t base, std::size_t count) {
    check_callable(thread.stack[base - 1], count);
    const Code& code = *thread.stack[base - 1].as<Closure>().code;
    if (base + code.registers > thread.stack.size()) grow_stack(machine, thread, base + code.registers);
    if (!code.has_rest) return;
    const std::span<Datum> rest = std::span(thread.stack).subspan(base + code.parameters, count - code.parameters);
    thread.stack[base + code.parameters] = Datum::of(List::make(machine.heap, rest));
}

/// Makes ready to run the closure just below `base`, whose arguments follow it.
[[gnu::always_inline]] inline const Code* open_call(Machine& machine, Thread& thread, std::size_t base,
                                                    std::size_t count) {
    const Code* code = thread.stack[base - 1].as<Closure>().code;
    machine.spend(1);
    if (count != code->parameters || code->has_rest || base + code->registers > thread.stack.size()) [[unlikely]] {
        fit_arguments(machine, thread, base, count);
    }
    return code;
}

void call_outside(Machine& machine, Thread& thread, const Datum& function, Datum* result, std::size_t count) {
    const std::span<const Datum> args(result + 1, count);
    if (function.tag == Tag::native) {
        const Native& native = function.as<Native>();
        Call call{machine, thread, native.name, args, &native};
        result->set(native.run(call));
    } else {
        Call call{machine, thread, function.as<Text>().text, args};
        result->set(run_named_command(call));
    }
    thread.waiting_register = static_cast<std::size_t>(result - thread.stack.data());
}

/// Puts a list's items in the registers from `first` on, and gives their number.
[[gnu::noinline]] std::size_t spread_list(Machine& machine, Thread& thread, std::size_t first) {
    const Datum list = thread.stack[first];
    if (list.tag != Tag::list) throw Error(fmt::format("the arguments must be a list, not {}", describe(list)));
    const std::span<const Datum> items = list.as<List>().items();
    machine.spend(items.size());
    if (first + items.size() > thread.stack.size()) grow_stack(machine, thread, first + items.size());
    std::ranges::copy(items, &thread.stack[first]);
    return items.size();
}

template <Op Operation> [[gnu::always_inline]] inline void operate(Datum& to, const Datum& a, const Datum& b) {
    if (a.is_number() && b.is_number()) [[likely]] {
        to.set_number(calculate(Operation, a.number(), b.number()));
    } else {
        to.set(arithmetic(Operation, a, b));
    }
}

template <Op Operation> [[gnu::always_inline]] inline bool compare(Machine& machine, const Datum& a, const Datum& b) {
    if (a.is_number() && b.is_number()) [[likely]]
        return holds(Operation, a.number(), b.number());
    return Operation == Op::equal ? equal(machine, a, b) : in_order(Operation, a, b);
}

/// The list's item, if `key` is the index of one.
[[gnu::always_inline]] inline Datum* item_in_list(const Datum& list, const Datum& key) {
    if (list.tag != Tag::list || !key.is_number() || !(key.number() >= 0 && key.number() < 0x1p53)) return nullptr;
    const auto index = static_cast<std::int64_t>(key.number());
    const bool is_there = static_cast<double>(index) == key.number() && std::cmp_less(index, list.as<List>().size);
    return is_there ? list.as<List>().first + index : nullptr;
}

[[noreturn, gnu::noinline]] void throw_wanted(std::string_view what, const Datum& given) {
    throw Error(fmt::format("{}, not {}", what, describe(given)));
}

[[noreturn, gnu::noinline]] void throw_undefined(std::string_view name) {
    throw Error(fmt::format("\"{}\" is used before its definition has run", name));
}

[[noreturn, gnu::noinline]] void throw_too_deep(std::size_t limit) {
    throw Error(fmt::format("calls nest more than {} deep; is this an endless recursion?", limit));
}

} // namespace

void check_callable(const Datum& function, std::size_t count) {
    if (function.tag == Tag::native) return function.as<Native>().check_count(count);
    if (function.tag == Tag::command) return;
    if (function.tag != Tag::closure) throw Error(fmt::format("{} is not a function", describe(function)));
    const Code& code = *function.as<Closure>().code;
    if (count == code.parameters || (code.has_rest && count > code.parameters)) return;
    Command{code.parameters, code.has_rest ? SIZE_MAX : code.parameters}.check_count(code.function->name, count);
}

bool interpret(Machine& machine, Thread& thread) {
    Heap& heap = machine.heap;
    if (thread.frames.empty()) {
        const Code* first = open_call(machine, thread, 1, thread.first_arguments);
        thread.frames.push_back({first, first->instructions.data(), 1});
    }
    Frame* frame = &thread.frames.back();
    const Instruction* next = frame->next;
    const Datum* k = frame->code->constants.data();
    Datum* r = thread.stack.data() + frame->base;
    const auto switch_to = [&](Frame& other) {
        frame = &other;
        next = other.next;
        k = other.code->constants.data();
        r = thread.stack.data() + other.base;
    };

    try {
        machine.collect_if_due();
        for (;;) {
            const Instruction& i = *next++;
            Datum& a = r[i.a];
            const auto jump_if = [&](bool truth) {
                if (truth == i.sense) next += i.c;
            };
            switch (i.op) {
            case Op::move: a.set(r[i.b]); break;
            case Op::constant: a.set(k[i.b]); break;
            case Op::get_global: {
                const auto slot = static_cast<std::size_t>(i.b);
                if (machine.globals.values[slot].tag == Tag::undefined) throw_undefined(machine.globals.names()[slot]);
                a.set(machine.globals.values[slot]);
                break;
            }
            case Op::set_global: machine.globals.values[static_cast<std::size_t>(i.b)].set(a); break;
            case Op::get_host:
                a.set((*frame->code->hosts[static_cast<std::size_t>(i.b)])());
                machine.collect_if_due();
                break;
            case Op::get_self: a.set(Datum::of(thread.self)); break;
            case Op::get_capture: a.set(r[-1].as<Closure>().captures()[i.b]); break;
            case Op::box: {
                Box* box = heap.make<Box>();
                box->content.set(a);
                a.set(Datum::of(box));
                machine.collect_if_due();
                break;
            }
            case Op::unbox: a.set(r[i.b].as<Box>().content); break;
            case Op::set_box: r[i.b].as<Box>().content.set(a); break;
            case Op::get_field:
                a.set(frame->code->fields[static_cast<std::size_t>(i.c)]->get(machine, entity_of(machine, r[i.b])));
                machine.collect_if_due();
                break;
            case Op::set_field:
                frame->code->fields[static_cast<std::size_t>(i.c)]->set(machine, entity_of(machine, r[i.b]), a);
                break;
            case Op::get_path:
                a.set(get_path(machine, r[i.b], k[i.c].as<List>().items()));
                machine.collect_if_due();
                break;
            case Op::set_path:
                r[i.b].set(set_path(machine, r[i.b], k[i.c].as<List>().items(), a));
                machine.collect_if_due();
                break;

            case Op::add: operate<Op::add>(a, r[i.b], r[i.c]); break;
            case Op::subtract: operate<Op::subtract>(a, r[i.b], r[i.c]); break;
            case Op::multiply: operate<Op::multiply>(a, r[i.b], r[i.c]); break;
            case Op::divide: operate<Op::divide>(a, r[i.b], r[i.c]); break;
            case Op::modulo: operate<Op::modulo>(a, r[i.b], r[i.c]); break;
            case Op::add_k: operate<Op::add>(a, r[i.b], k[i.c]); break;
            case Op::subtract_k: operate<Op::subtract>(a, r[i.b], k[i.c]); break;
            case Op::multiply_k: operate<Op::multiply>(a, r[i.b], k[i.c]); break;
            case Op::divide_k: operate<Op::divide>(a, r[i.b], k[i.c]); break;
            case Op::modulo_k: operate<Op::modulo>(a, r[i.b], k[i.c]); break;

            case Op::jump: next += i.c; break;
            case Op::loop:
                machine.spend(1);
                next += i.c;
                break;
            case Op::jump_if: jump_if(a.is_true()); break;
            case Op::less: jump_if(compare<Op::less>(machine, a, r[i.b])); break;
            case Op::less_equal: jump_if(compare<Op::less_equal>(machine, a, r[i.b])); break;
            case Op::greater: jump_if(compare<Op::greater>(machine, a, r[i.b])); break;
            case Op::greater_equal: jump_if(compare<Op::greater_equal>(machine, a, r[i.b])); break;
            case Op::equal: jump_if(compare<Op::equal>(machine, a, r[i.b])); break;
            case Op::less_k: jump_if(compare<Op::less>(machine, a, k[i.b])); break;
            case Op::less_equal_k: jump_if(compare<Op::less_equal>(machine, a, k[i.b])); break;
            case Op::greater_k: jump_if(compare<Op::greater>(machine, a, k[i.b])); break;
            case Op::greater_equal_k: jump_if(compare<Op::greater_equal>(machine, a, k[i.b])); break;
            case Op::equal_k: jump_if(compare<Op::equal>(machine, a, k[i.b])); break;
            case Op::count_first: {
                const Datum& end = r[i.a + 1];
                if (!a.is_number() || !end.is_number())
                    throw_wanted("for counts with numbers", a.is_number() ? end : a);
                r[i.a + 2].set_number(a.number());
                jump_if(a.number() < end.number());
                break;
            }
            case Op::count_next: {
                const double count = a.number() + 1;
                if (count < r[i.a + 1].number()) {
                    machine.spend(1);
                    a.set_number(count);
                    r[i.a + 2].set_number(count);
                    next += i.c;
                }
                break;
            }
            case Op::each_next: {
                if (a.tag != Tag::list) throw_wanted("for goes through a list", a);
                // The register holds the index as an integer, and no script sees it.
                std::uint64_t& index = r[i.a + 1].bits;
                if (index < a.as<List>().size) {
                    machine.spend(1);
                    r[i.a + 2].set(a.as<List>().first[index++]);
                    next += i.c;
                }
                break;
            }

            case Op::closure: {
                auto* closure = heap.make<Closure>(static_cast<std::size_t>(i.c));
                closure->code = frame->code->children[static_cast<std::size_t>(i.b)];
                for (int n = 0; n < i.c; ++n) closure->captures()[n].set(r[i.a + 1 + n]);
                a.set(Datum::of(closure));
                machine.collect_if_due();
                break;
            }
            case Op::call:
                if (a.tag == Tag::closure) [[likely]] {
                    if (thread.frames.size() >= machine.settings.max_depth) throw_too_deep(machine.settings.max_depth);
                    const std::size_t base = frame->base + i.a + 1;
                    const Code* code = open_call(machine, thread, base, static_cast<std::size_t>(i.b));
                    frame->next = next;
                    switch_to(thread.frames.emplace_back(Frame{code, code->instructions.data(), base}));
                    if (code->has_rest) machine.collect_if_due();
                    break;
                }
                [[fallthrough]];
            case Op::tail_call:
            case Op::spread: {
                const std::size_t base = frame->base + i.a + 1;
                auto count = static_cast<std::size_t>(i.b);
                if (i.op == Op::spread) count = spread_list(machine, thread, base);
                if (thread.stack[base - 1].tag == Tag::closure) {
                    const Code* code = open_call(machine, thread, base, count);
                    Datum* to = thread.stack.data() + frame->base - 1;
                    const Datum* from = thread.stack.data() + base - 1;
                    for (std::size_t n = 0; n <= code->parameters + code->has_rest; ++n) to[n].set(from[n]);
                    if (code != frame->code) *frame = {code, nullptr, frame->base, frame->code, next};
                    frame->next = code->instructions.data();
                    switch_to(*frame);
                    if (code->has_rest) machine.collect_if_due();
                    break;
                }
                r = thread.stack.data() + frame->base;
                check_callable(r[i.a], count);
                // Spread arguments may lie past this call's registers, where a collection would clear them. One only
                // starts here if the scene runs another script, and functions read their arguments before they call it.
                frame->next = next;
                call_outside(machine, thread, r[i.a], r + i.a, count);
                machine.collect_if_due();
                if (!thread.waiting) break;
                return false;
            }
            case Op::call_native:
                frame->next = next;
                call_outside(machine, thread, k[i.c], &a, static_cast<std::size_t>(i.b));
                machine.collect_if_due();
                if (!thread.waiting) break;
                return false;
            case Op::give:
                r[-1].set(a);
                thread.frames.pop_back();
                if (thread.frames.empty()) return true;
                switch_to(frame[-1]);
                break;

            case Op::new_list:
                a.set(Datum::of(List::make(heap, {}, static_cast<std::size_t>(i.b))));
                machine.collect_if_due();
                break;
            case Op::new_map:
                a.set(Datum::of(heap.make<Map>()));
                machine.collect_if_due();
                break;
            case Op::push:
                if (a.tag != Tag::list) throw_wanted("push! takes a list", a);
                a.as<List>().push(heap, r[i.b]);
                machine.collect_if_due();
                break;
            case Op::get_item:
                if (const Datum* item = item_in_list(r[i.b], r[i.c])) {
                    a.set(*item);
                } else {
                    a.set(get_item(machine, r[i.b], r[i.c]));
                    machine.collect_if_due();
                }
                break;
            case Op::put_item:
                if (Datum* item = item_in_list(a, r[i.b]); item != nullptr && !a.as<List>().buffer->shared) {
                    item->set(r[i.c]);
                } else {
                    put_item(machine, a, r[i.b], r[i.c]);
                    machine.collect_if_due();
                }
                break;
            }
        }
    } catch (...) {
        thread.frames.back().next = next;
        throw;
    }
}

} // namespace septet::lisp
