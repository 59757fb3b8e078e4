// Runs a system's body once, on columns in place of values. Both sides of each branch are worked out and a mask chooses
// between them, calls are taken in whole, and fields are stored at the very end. Each operation rounds exactly as the
// interpreter does. Anything that could fail or have an effect makes the system not numeric.

#include "library/natives.hpp"
#include "machine/arithmetic.hpp"
#include "machine/conversion.hpp"
#include "world/block_program.hpp"

#include <algorithm>

namespace septet::lisp {
namespace {

constexpr std::size_t max_block_work = 4000;
constexpr int max_block_depth = 200;

struct NotNumeric {};

/// What an expression comes to.
struct Lanes {
    Tag tag = Tag::nil; ///< `yes` for any truth, and `nil` for anything that cannot be used.
    std::size_t column = 0;

    bool is_vector() const { return tag == Tag::vec2 || tag == Tag::vec3; }
};

void need(bool condition) {
    if (!condition) throw NotNumeric{};
}

class BlockCompiler {
public:
    BlockCompiler(Machine& machine, BlockProgram& program) : machine_(machine), program_(program) {}

    void compile(const Function& function) {
        mask_ = constant(Datum::of(true));
        evaluate(function.body);
        store_fields();
        lay_out();
    }

private:
    struct ColumnInfo {
        Tag tag = Tag::nil;
        bool uniform = true;
        const Field* view = nullptr;
    };
    /// A field that the system uses.
    struct Used {
        const Field* field;
        std::size_t view;
        Lanes at_start;
    };
    /// What has been assigned so far.
    struct State {
        std::map<const Variable*, Lanes> variables;
        std::map<std::size_t, Lanes> fields; ///< By place in `used_`.
    };

    Lanes new_column(const ColumnInfo& info) {
        need(++work_ < max_block_work);
        infos_.push_back(info);
        return {info.tag, infos_.size() - 1};
    }

    Lanes add_step(Tag tag, Step step) {
        const bool uniform = std::ranges::all_of(step.from, [&](std::size_t from) { return infos_[from].uniform; });
        const Lanes result = new_column({tag, uniform});
        step.to = result.column;
        steps_.push_back(step);
        return result;
    }

    Lanes input(const Datum& value, std::optional<std::size_t> global, const Host* host) {
        const Tag tag = value.tag == Tag::no ? Tag::yes : value.tag;
        const Lanes lanes = tag >= Tag::yes && tag <= Tag::vec3 ? new_column({tag}) : Lanes{};
        // Only the kind of a list or a map counts, so none is kept alive.
        const Datum kept = value.on_heap() && !value.is_function() ? Datum{0, 0, value.tag} : value;
        program_.inputs.push_back(
            {lanes.column, value.is_function() ? machine_.keep(kept) : std::make_shared<Datum>(kept), global, host});
        return lanes;
    }
    Lanes constant(const Datum& value) { return input(value, {}, nullptr); }
    Lanes constant(double number) { return constant(Datum::of(number)); }

    /// A global that is not defined yet would be an error to read.
    Datum global(const Node& node, Lanes& lanes) {
        const std::size_t slot = machine_.globals.slot(node.name);
        const Datum value = machine_.globals.values[slot];
        lanes = input(value, slot, nullptr);
        need(value.tag != Tag::undefined);
        return value;
    }

    std::size_t use_field(const Node& node) {
        const Field& field = machine_.layouts.field(machine_.scene, node.name, node.keys[0]);
        const auto known = std::ranges::find(used_, &field, &Used::field);
        if (known != used_.end()) return static_cast<std::size_t>(known - used_.begin());
        need((field.is_scalar() || field.is_vector()) && (field.type == nullptr || field.type->stride() > 0));
        for (const Used& other : used_) {
            // `visit` may show one member twice, as a vector and as one of its parts.
            need(other.field->type != field.type || other.field->offset + size_of(*other.field) <= field.offset ||
                 field.offset + size_of(field) <= other.field->offset);
        }
        const Lanes view = new_column({tag_of(field), false, &field});
        const Lanes value = field.is_vector()
                                ? view
                                : add_step(view.tag, {.kernel = kernels::load, .from = {view.column}, .field = &field});
        used_.push_back({&field, view.column, value});
        return used_.size() - 1;
    }
    static Tag tag_of(const Field& field) {
        if (field.is_vector()) return field.kind == FieldKind::vec2 ? Tag::vec2 : Tag::vec3;
        return field.kind == FieldKind::boolean ? Tag::yes : Tag::number;
    }
    static std::size_t size_of(const Field& field) {
        switch (field.kind) {
        case FieldKind::real32: return sizeof(float);
        case FieldKind::integer: return field.integer_bytes;
        case FieldKind::boolean: return sizeof(bool);
        case FieldKind::vec3: return sizeof(glm::vec3);
        default: return sizeof(double);
        }
    }
    Lanes field_in(const State& state, std::size_t index) const {
        const auto assigned = state.fields.find(index);
        return assigned == state.fields.end() ? used_[index].at_start : assigned->second;
    }

    Lanes evaluate(const Node& node) {
        need(++work_ < max_block_work && ++depth_ < max_block_depth);
        const Lanes result = evaluate_form(node);
        --depth_;
        return result;
    }

    Lanes evaluate_form(const Node& node) {
        Lanes result;
        switch (node.form) {
        case Form::constant: return constant(from_data(machine_, node.constant));
        case Form::local:
            need(state_.variables.contains(node.variables[0]));
            return state_.variables[node.variables[0]];
        case Form::global: global(node, result); return result;
        case Form::host: return input(machine_.hosts.at(node.name)(), {}, &machine_.hosts.at(node.name));
        case Form::field: return field_in(state_, use_field(node));
        case Form::path:
            result = evaluate(node.parts[0]);
            for (const std::string& key : node.keys) result = part_of(result, key);
            return result;
        case Form::assign: assign(node.parts[0], evaluate(node.parts[1])); return {};
        case Form::branch: return branch(node.parts);
        case Form::all:
        case Form::any: return logic(node.parts, node.form == Form::all);
        case Form::sequence:
            for (const Node& part : node.parts) result = evaluate(part);
            return result;
        case Form::let:
            for (std::size_t i = 0; i < node.variables.size(); ++i) {
                result = evaluate(node.parts[i]);
                state_.variables[node.variables[i]] = result;
            }
            return evaluate(node.parts.back());
        case Form::call: return call(node);
        default: throw NotNumeric{};
        }
    }

    Lanes axis_of(Lanes vector, std::size_t axis) {
        need(vector.is_vector());
        if (axis == 2 && vector.tag == Tag::vec2) return constant(0);
        return add_step(Tag::number, {.kernel = kernels::get_axis, .from = {vector.column}, .axis = axis});
    }
    static std::size_t axis_named(std::string_view key) {
        need(key == "x" || key == "y" || key == "z");
        return static_cast<std::size_t>(key[0] - 'x');
    }
    Lanes part_of(Lanes vector, std::string_view key) {
        need(vector.is_vector());
        return key == "xy" ? as_vector(Tag::vec2, vector) : axis_of(vector, axis_named(key));
    }
    Lanes with_axis(Lanes vector, std::size_t axis, Lanes number) {
        need(number.tag == Tag::number && (vector.tag == Tag::vec3 || (vector.tag == Tag::vec2 && axis < 2)));
        return add_step(
            vector.tag,
            {.kernel = kernels::set_axis(vector.tag), .from = {vector.column, number.column}, .axis = axis});
    }
    Lanes make_vector(Tag tag, Lanes x, Lanes y, Lanes z) {
        need(x.tag == Tag::number && y.tag == Tag::number && z.tag == Tag::number);
        return add_step(tag, {kernels::make_vector(tag), 0, {x.column, y.column, tag == Tag::vec3 ? z.column : 0}});
    }
    /// A number fills every axis.
    Lanes as_vector(Tag tag, Lanes value) {
        if (value.tag == tag) return value;
        if (value.tag == Tag::number) return make_vector(tag, value, value, value);
        return make_vector(tag, axis_of(value, 0), axis_of(value, 1), axis_of(value, 2));
    }

    void assign(const Node& place, Lanes value) {
        if (place.form == Form::path) {
            need(place.keys.size() == 1);
            const Lanes whole = evaluate(place.parts[0]);
            assign(place.parts[0], place.keys[0] == "xy"
                                       ? with_axis(with_axis(whole, 0, axis_of(value, 0)), 1, axis_of(value, 1))
                                       : with_axis(whole, axis_named(place.keys[0]), value));
        } else if (place.form == Form::local) {
            need(state_.variables.contains(place.variables[0]));
            state_.variables[place.variables[0]] = value;
        } else {
            need(place.form == Form::field);
            const std::size_t index = use_field(place);
            state_.fields[index] = as_stored(*used_[index].field, value);
        }
    }

    /// What the field would give back.
    Lanes as_stored(const Field& field, Lanes value) {
        // A 64-bit integer that is left alone would not survive the way through a double.
        need(field.writes_in_place && field.integer_bytes < sizeof(double));
        if (field.is_vector()) {
            need(value.is_vector());
            return as_vector(tag_of(field), value);
        }
        need(value.tag == tag_of(field));
        if (field.is_limited() && value.tag == Tag::number) {
            steps_.push_back({.kernel = kernels::check, .from = {mask_.column, value.column}, .field = &field});
        }
        if (field.kind == FieldKind::real32) return add_step(Tag::number, {kernels::round_to_float, 0, {value.column}});
        return field.kind == FieldKind::integer ? binary(Op::add, value, constant(0)) : value; // no integer is -0
    }

    Lanes select(Lanes test, Lanes a, Lanes b) {
        if (a.tag != b.tag || a.tag == Tag::nil) return {};
        if (a.column == b.column) return a;
        return add_step(a.tag, {kernels::select(a.tag), 0, {test.column, a.column, b.column}});
    }
    Lanes truth(Lanes value) {
        need(value.tag != Tag::nil);
        return value.tag == Tag::yes ? value : constant(Datum::of(true));
    }
    Lanes negation(Lanes value) {
        return add_step(Tag::yes,
                        {kernels::binary(Op::equal, Tag::number), 0, {truth(value).column, constant(0).column}});
    }
    Lanes both(Lanes a, Lanes b) {
        return add_step(Tag::yes, {kernels::binary(Op::multiply, Tag::number), 0, {a.column, b.column}});
    }

    Lanes either(Lanes test, FunctionRef<Lanes()> if_true, FunctionRef<Lanes()> if_false) {
        need(++depth_ < max_block_depth);
        const Lanes outer_mask = mask_;
        State first = state_;
        mask_ = both(outer_mask, test);
        const Lanes a = if_true();
        std::swap(first, state_);
        mask_ = both(outer_mask, negation(test));
        const Lanes b = if_false();
        mask_ = outer_mask;
        for (auto& [variable, lanes] : state_.variables) {
            if (first.variables.contains(variable)) lanes = select(test, first.variables[variable], lanes);
        }
        for (std::size_t i = 0; i < used_.size(); ++i) {
            if (!first.fields.contains(i) && !state_.fields.contains(i)) continue;
            const Lanes merged = select(test, field_in(first, i), field_in(state_, i));
            state_.fields[i] = merged;
        }
        --depth_;
        return select(test, a, b);
    }

    Lanes branch(std::span<const Node> parts) {
        if (parts.size() == 1) return evaluate(parts[0]);
        return either(
            truth(evaluate(parts[0])), [&] { return evaluate(parts[1]); }, [&] { return branch(parts.subspan(2)); });
    }

    Lanes logic(std::span<const Node> parts, bool is_all) {
        const Lanes first = evaluate(parts[0]);
        if (parts.size() == 1) return first;
        const Lanes goes_on = is_all ? truth(first) : negation(first);
        return either(goes_on, [&] { return logic(parts.subspan(1), is_all); }, [&] { return first; });
    }

    Lanes binary(Op op, Lanes a, Lanes b) {
        if (op >= Op::less) {
            need(a.tag == Tag::number && b.tag == Tag::number);
            return add_step(Tag::yes, {kernels::binary(op, Tag::number), 0, {a.column, b.column}});
        }
        const Tag tag = result_tag(op, a.tag, b.tag);
        need(tag != Tag::nil);
        return add_step(tag, {kernels::binary(op, tag), 0, {as_vector(tag, a).column, as_vector(tag, b).column}});
    }

    Lanes call(const Node& node) {
        const Node& callee = node.parts[0];
        Lanes unused;
        need(callee.form == Form::native || callee.form == Form::global);
        const Datum function = callee.form == Form::native ? Datum::of(callee.native) : global(callee, unused);
        std::vector<Lanes> args;
        args.reserve(node.parts.size());
        for (const Node& arg : std::span(node.parts).subspan(1)) args.push_back(evaluate(arg));
        if (function.tag == Tag::native) return call_native(function.as<Native>(), args);

        need(function.tag == Tag::closure);
        const Function& taken_in = *function.as<Closure>().code->function;
        need(taken_in.captures.empty() && !taken_in.has_rest && taken_in.parameters.size() == args.size());
        for (std::size_t i = 0; i < args.size(); ++i) state_.variables[taken_in.parameters[i]] = args[i];
        return evaluate(taken_in.body);
    }

    Lanes call_native(const Native& native, std::span<const Lanes> args) {
        need(!args.empty() && args.size() >= native.least && args.size() <= native.most);
        Lanes result = args[0];
        if (native.name == "not") return negation(result);
        if (native.name == "vec")
            return make_vector(args.size() == 2 ? Tag::vec2 : Tag::vec3, args[0], args[1], args.back());
        if (native.name == "dot") {
            for (std::size_t axis = 0; axis < 3; ++axis) {
                const Lanes product = binary(Op::multiply, axis_of(args[0], axis), axis_of(args[1], axis));
                result = axis == 0 ? product : binary(Op::add, result, product);
            }
            return result;
        }
        if (native.compares()) {
            result = binary(*native.op, args[0], args[1]);
            for (std::size_t i = 2; i < args.size(); ++i)
                result = both(result, binary(*native.op, args[i - 1], args[i]));
            return result;
        }
        if (native.op && *native.op <= Op::modulo) {
            if (args.size() == 1 && native.op == Op::divide) return binary(Op::divide, constant(1), result);
            if (args.size() == 1) return binary(Op::multiply, result, constant(native.op == Op::subtract ? -1 : 1));
            for (const Lanes& next : args.subspan(1)) result = binary(*native.op, result, next);
            return result;
        }
        need(native.unary != nullptr || native.binary != nullptr);
        need(std::ranges::all_of(args, [](const Lanes& arg) { return arg.tag == Tag::number; }));
        if (args.size() == 1 && native.unary != nullptr) {
            return add_step(Tag::number, {.kernel = kernels::call_unary, .from = {result.column}, .native = &native});
        }
        for (const Lanes& next : args.subspan(1)) {
            result = add_step(
                Tag::number, {.kernel = kernels::call_binary, .from = {result.column, next.column}, .native = &native});
        }
        return result;
    }

    void store_fields() {
        std::vector<Step> stores;
        for (auto [index, value] : state_.fields) {
            const Used& used = used_[index];
            if (value.column == used.at_start.column) continue;
            // A column that looks at another field must be copied before that field is stored.
            if (infos_[value.column].view != nullptr)
                value = add_step(value.tag, {kernels::copy_vector(value.tag), 0, {value.column}});
            const Kernel kernel = value.is_vector() ? kernels::copy_vector(value.tag) : kernels::store;
            stores.push_back({.kernel = kernel, .to = used.view, .from = {value.column}, .field = used.field});
        }

        needed_.assign(infos_.size(), false);
        for (const Step& store : stores) needed_[store.to] = needed_[store.from[0]] = true;
        std::ranges::reverse(steps_);
        for (const Step& step : steps_) {
            if (step.kernel != kernels::check && !needed_[step.to]) continue;
            for (const std::size_t from : step.from) needed_[from] = true;
            const bool once = step.kernel != kernels::check && infos_[step.to].uniform;
            (once ? program_.once : program_.steps).push_back(step);
        }
        std::ranges::reverse(program_.once);
        std::ranges::reverse(program_.steps);

        // The last operation can write straight to its field, since nothing reads that afterwards.
        const auto takes_last = [&](const Step& store) { return store.from[0] == program_.steps.back().to; };
        if (!program_.steps.empty() && std::ranges::count_if(stores, takes_last) == 1) {
            const auto store = std::ranges::find_if(stores, takes_last);
            if (store->field->is_vector()) {
                program_.steps.back().to = store->to;
                stores.erase(store);
            }
        }
        program_.steps.insert(program_.steps.end(), stores.begin(), stores.end());
    }

    void lay_out() {
        constexpr std::size_t doubles_a_column = block_lanes * sizeof(glm::vec3) / sizeof(double);
        program_.memory.resize(doubles_a_column *
                               static_cast<std::size_t>(std::count(needed_.begin(), needed_.end(), true)));
        program_.columns.resize(infos_.size());
        double* next = program_.memory.data();
        for (std::size_t i = 1; i < infos_.size(); ++i) {
            if (!needed_[i]) continue;
            if (const Field* field = infos_[i].view) {
                program_.columns[i].stride = field->type == nullptr ? sizeof(Entity) : field->type->stride();
                program_.views.push_back({i, field});
            } else {
                program_.columns[i] = {reinterpret_cast<std::byte*>(next),
                                       infos_[i].tag == Tag::vec3 ? sizeof(glm::vec3) : sizeof(double)};
                next += doubles_a_column;
            }
        }
        for (BlockProgram::Input& input : program_.inputs) {
            if (!needed_[input.column]) input.column = 0;
        }
    }

    Machine& machine_;
    BlockProgram& program_;
    std::vector<ColumnInfo> infos_{1}; ///< Column 0 stands for none.
    std::vector<bool> needed_;
    std::vector<Step> steps_;
    std::vector<Used> used_;
    State state_;
    Lanes mask_; ///< Which entities reach the expression being compiled.
    std::size_t work_ = 0;
    int depth_ = 0;
};

} // namespace

BlockProgram compile_blocks(Machine& machine, const Function& function) {
    BlockProgram program;
    try {
        BlockCompiler(machine, program).compile(function);
        program.is_numeric = true;
    } catch (const NotNumeric&) {
        program.is_numeric = false;
    }
    return program;
}

} // namespace septet::lisp
