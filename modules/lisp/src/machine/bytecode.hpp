#pragma once

#include "compiler/syntax.hpp"
#include "machine/heap.hpp"

#include <functional>

namespace septet::lisp {

struct Field;
/// A global of the game's.
using Host = std::function<Datum()>;

/// `a`, `b` and `c` are registers, but for `K[n]`, a constant. A jump goes `c` instructions on from the next.
enum class Op : std::uint8_t {
    move,        ///< a = b
    constant,    ///< a = K[b]
    get_global,  ///< a = globals[b]
    set_global,  ///< globals[b] = a
    get_host,    ///< a = hosts[b]
    get_self,    ///< a = self
    get_capture, ///< a = captures[b]
    box,         ///< a = a new box with a in it
    unbox,       ///< a = what is in b
    set_box,     ///< b gets a put in it
    get_field,   ///< a = fields[c] of the entity b
    set_field,   ///< fields[c] of the entity b = a
    get_path,    ///< a = b followed by the keys K[c]
    set_path,    ///< b followed by the keys K[c] = a

    add, ///< a = b + c, and likewise for the next four
    subtract,
    multiply,
    divide,
    modulo,
    add_k, ///< a = b + K[c], a number, and likewise for the next four
    subtract_k,
    multiply_k,
    divide_k,
    modulo_k,

    jump,
    loop,    ///< A jump back, which takes a step.
    jump_if, ///< Jumps if a's truth is `sense`.
    less,    ///< Jumps if a < b is `sense`, and likewise for the next four.
    less_equal,
    greater,
    greater_equal,
    equal,
    less_k, ///< Jumps if a < K[b], a number, is `sense`, and likewise for the next four.
    less_equal_k,
    greater_k,
    greater_equal_k,
    equal_k,
    count_first, ///< Unless a < a+1, jumps; a+2 = a.
    count_next,  ///< Adds 1 to a. If a < a+1, jumps with a+2 = a.
    each_next,   ///< If the list a has an item at a+1, jumps with a+2 = that item, and adds 1 to a+1.

    closure,     ///< a = children[b], capturing the c registers after a
    call,        ///< a = a called with the b registers after it
    tail_call,   ///< The same in place of this call, if a is a closure.
    spread,      ///< A tail call of a with the items of a+1.
    call_native, ///< a = K[c] called with the b registers after a
    give,        ///< Returns a.

    new_list, ///< a = an empty list with room for b
    new_map,  ///< a = an empty map
    push,     ///< The list a gets b.
    get_item, ///< a = b[c]
    put_item, ///< a[b] = c
};

struct Instruction {
    Op op = Op::jump;
    bool sense = false;
    std::uint16_t a = 0;
    std::int32_t b = 0;
    std::int32_t c = 0;
};

/// A compiled function.
struct Code final : Object {
    std::vector<Instruction> instructions;
    std::vector<Datum> constants;
    std::size_t registers = 0;
    std::size_t parameters = 0; ///< Not counting one that takes the rest.
    bool has_rest = false;
    std::vector<std::uint32_t> lines; ///< Of each instruction.
    std::vector<const Code*> children;
    std::vector<const Field*> fields;
    std::vector<const Host*> hosts;
    std::shared_ptr<const Program> program;
    const Function* function = nullptr;

    void trace(Heap& heap) const override {
        for (const Datum& constant : constants) heap.mark(constant);
        for (const Code* child : children) heap.mark(child);
    }
};

struct Closure final : Object {
    static constexpr Tag tag = Tag::closure;
    const Code* code = nullptr;

    Datum* captures() { return reinterpret_cast<Datum*>(this + 1); }
    void trace(Heap& heap) const override {
        heap.mark(code);
        for (std::size_t i = 0; i < code->function->captures.size(); ++i) {
            heap.mark(const_cast<Closure*>(this)->captures()[i]);
        }
    }
};

struct Box final : Object {
    static constexpr Tag tag = Tag::box;
    Datum content;

    void trace(Heap& heap) const override { heap.mark(content); }
};

} // namespace septet::lisp
