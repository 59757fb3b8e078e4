#include "world/block_program.hpp"

#include "library/natives.hpp"
#include "machine/arithmetic.hpp"

namespace septet::lisp {
namespace {

template <std::size_t Width> using Floats = std::array<float, Width>;

double* numbers_in(const Column& column) {
    return reinterpret_cast<double*>(column.data);
}

std::byte* lane(const Column& column, std::size_t index) {
    return column.data + index * column.stride;
}

template <class Fn> bool fill_numbers(const Column& column, std::size_t count, Fn fn) {
    double* __restrict to = numbers_in(column);
    for (std::size_t i = 0; i < count; ++i) to[i] = fn(i);
    return true;
}

/// `fn` has read its lane before that is written, so a step may write to a field that it reads.
template <class Fn> bool fill_vectors(Column to, std::size_t count, Fn fn) {
    for (std::size_t i = 0; i < count; ++i) store_at(lane(to, i), fn(i));
    return true;
}

template <Op Operation> bool on_numbers(const Step& step, const Column* columns, std::size_t count) {
    const double* a = numbers_in(columns[step.from[0]]);
    const double* b = numbers_in(columns[step.from[1]]);
    return fill_numbers(columns[step.to], count, [=](std::size_t i) {
        if constexpr (Operation >= Op::less) return holds(Operation, a[i], b[i]) ? 1.0 : 0.0;
        return calculate(Operation, a[i], b[i]);
    });
}

template <Op Operation, std::size_t Width> void combine(std::byte* to, const std::byte* a, const std::byte* b) {
    Floats<Width> result;
    for (std::size_t n = 0; n < Width; ++n) {
        result[n] = calculate(Operation, load_at<float>(a + n * sizeof(float)), load_at<float>(b + n * sizeof(float)));
    }
    for (std::size_t n = 0; n < Width; ++n) store_at(to + n * sizeof(float), result[n]);
}

template <Op Operation, std::size_t Width> bool on_vectors(const Step& step, const Column* columns, std::size_t count) {
    const Column to = columns[step.to];
    const Column a = columns[step.from[0]];
    const Column b = columns[step.from[1]];
    constexpr std::size_t packed = sizeof(Floats<Width>);
    std::size_t i = 0;
    if (to.stride == packed && a.stride == packed && b.stride == packed) {
        // With no gaps, four vectors are a whole number of the processor's own.
        for (; i + 4 <= count; i += 4) {
            combine<Operation, Width * 4>(to.data + i * packed, a.data + i * packed, b.data + i * packed);
        }
    }
    for (; i < count; ++i) combine<Operation, Width>(lane(to, i), lane(a, i), lane(b, i));
    return true;
}

template <Op Operation> Kernel on_either(Tag tag) {
    if (tag == Tag::number) return on_numbers<Operation>;
    return tag == Tag::vec2 ? on_vectors<Operation, 2> : on_vectors<Operation, 3>;
}

bool select_numbers(const Step& step, const Column* columns, std::size_t count) {
    const double* mask = numbers_in(columns[step.from[0]]);
    const double* a = numbers_in(columns[step.from[1]]);
    const double* b = numbers_in(columns[step.from[2]]);
    return fill_numbers(columns[step.to], count, [=](std::size_t i) {
        const double if_true = a[i];
        const double if_false = b[i];
        return mask[i] != 0 ? if_true : if_false;
    });
}

template <std::size_t Width> bool select_vectors(const Step& step, const Column* columns, std::size_t count) {
    const double* mask = numbers_in(columns[step.from[0]]);
    const std::array sides{columns[step.from[2]], columns[step.from[1]]};
    return fill_vectors(columns[step.to], count,
                        [=](std::size_t i) { return load_at<Floats<Width>>(lane(sides[mask[i] > 0], i)); });
}

template <std::size_t Width> bool copy_vectors(const Step& step, const Column* columns, std::size_t count) {
    const Column from = columns[step.from[0]];
    return fill_vectors(columns[step.to], count, [=](std::size_t i) { return load_at<Floats<Width>>(lane(from, i)); });
}

template <std::size_t Width> bool make_vectors(const Step& step, const Column* columns, std::size_t count) {
    const Column to = columns[step.to];
    std::array<const double*, Width> parts{};
    for (std::size_t n = 0; n < Width; ++n) parts[n] = numbers_in(columns[step.from[n]]);
    for (std::size_t i = 0; i < count; ++i) {
        for (std::size_t n = 0; n < Width; ++n)
            store_at(lane(to, i) + n * sizeof(float), static_cast<float>(parts[n][i]));
    }
    return true;
}

template <std::size_t Width> bool set_axes(const Step& step, const Column* columns, std::size_t count) {
    if (step.to != step.from[0]) copy_vectors<Width>(step, columns, count);
    const Column axis{columns[step.to].data + step.axis * sizeof(float), columns[step.to].stride};
    const double* parts = numbers_in(columns[step.from[1]]);
    return fill_vectors(axis, count, [=](std::size_t i) { return static_cast<float>(parts[i]); });
}

bool same_kind(const Datum& a, const Datum& b) {
    const auto is_truth = [](const Datum& d) { return d.tag == Tag::yes || d.tag == Tag::no; };
    if (is_truth(a) && is_truth(b)) return true;
    return a.tag == b.tag && (!a.is_function() || a.bits == b.bits);
}

} // namespace

Kernel kernels::binary(Op op, Tag tag) {
    switch (op) {
    case Op::add: return on_either<Op::add>(tag);
    case Op::subtract: return on_either<Op::subtract>(tag);
    case Op::multiply: return on_either<Op::multiply>(tag);
    case Op::divide: return on_either<Op::divide>(tag);
    case Op::modulo: return on_numbers<Op::modulo>;
    case Op::less: return on_numbers<Op::less>;
    case Op::less_equal: return on_numbers<Op::less_equal>;
    case Op::greater: return on_numbers<Op::greater>;
    case Op::greater_equal: return on_numbers<Op::greater_equal>;
    default: return on_numbers<Op::equal>;
    }
}

Kernel kernels::select(Tag tag) {
    if (tag == Tag::vec2) return select_vectors<2>;
    return tag == Tag::vec3 ? select_vectors<3> : select_numbers;
}

Kernel kernels::copy_vector(Tag tag) {
    return tag == Tag::vec2 ? copy_vectors<2> : copy_vectors<3>;
}

Kernel kernels::make_vector(Tag tag) {
    return tag == Tag::vec2 ? make_vectors<2> : make_vectors<3>;
}

Kernel kernels::set_axis(Tag tag) {
    return tag == Tag::vec2 ? set_axes<2> : set_axes<3>;
}

bool kernels::get_axis(const Step& step, const Column* columns, std::size_t count) {
    const Column axis{columns[step.from[0]].data + step.axis * sizeof(float), columns[step.from[0]].stride};
    return fill_numbers(columns[step.to], count, [=](std::size_t i) { return load_at<float>(lane(axis, i)); });
}

bool kernels::call_unary(const Step& step, const Column* columns, std::size_t count) {
    const double* a = numbers_in(columns[step.from[0]]);
    return fill_numbers(columns[step.to], count, [a, fn = step.native->unary](std::size_t i) { return fn(a[i]); });
}

bool kernels::call_binary(const Step& step, const Column* columns, std::size_t count) {
    const double* a = numbers_in(columns[step.from[0]]);
    const double* b = numbers_in(columns[step.from[1]]);
    return fill_numbers(columns[step.to], count,
                        [a, b, fn = step.native->binary](std::size_t i) { return fn(a[i], b[i]); });
}

bool kernels::round_to_float(const Step& step, const Column* columns, std::size_t count) {
    const double* a = numbers_in(columns[step.from[0]]);
    return fill_numbers(columns[step.to], count, [=](std::size_t i) { return static_cast<float>(a[i]); });
}

bool kernels::load(const Step& step, const Column* columns, std::size_t count) {
    const Column from = columns[step.from[0]];
    const Column& to = columns[step.to];
    switch (step.field->kind) {
    case FieldKind::real32:
        return fill_numbers(to, count, [=](std::size_t i) { return load_at<float>(lane(from, i)); });
    case FieldKind::real64:
        return fill_numbers(to, count, [=](std::size_t i) { return load_at<double>(lane(from, i)); });
    default: return fill_numbers(to, count, [&](std::size_t i) { return step.field->load_scalar(lane(from, i)); });
    }
}

bool kernels::store(const Step& step, const Column* columns, std::size_t count) {
    const double* from = numbers_in(columns[step.from[0]]);
    const Column to = columns[step.to];
    switch (step.field->kind) {
    case FieldKind::real32: return fill_vectors(to, count, [=](std::size_t i) { return static_cast<float>(from[i]); });
    case FieldKind::real64: return fill_vectors(to, count, [=](std::size_t i) { return from[i]; });
    default:
        for (std::size_t i = 0; i < count; ++i) step.field->store_scalar(lane(to, i), from[i]);
        return true;
    }
}

bool kernels::check(const Step& step, const Column* columns, std::size_t count) {
    const double* mask = numbers_in(columns[step.from[0]]);
    const double* values = numbers_in(columns[step.from[1]]);
    for (std::size_t i = 0; i < count; ++i) {
        if (mask[i] != 0 && !step.field->accepts(values[i])) return false;
    }
    return true;
}

bool BlockProgram::read_inputs(const Machine& machine) {
    for (const Input& input : inputs) {
        Datum value = *input.value;
        if (input.global) value = machine.globals.values[*input.global];
        if (input.host != nullptr) value = (*input.host)();
        if (!same_kind(value, *input.value)) return false;
        if (!is_numeric || input.column == 0) continue;
        const Column& column = columns[input.column];
        if (value.is_vector()) {
            const glm::vec3 v = value.vector();
            for (std::size_t i = 0; i < block_lanes; ++i) std::memcpy(lane(column, i), &v, column.stride);
        } else {
            const double number = value.is_number() ? value.number() : static_cast<double>(value.is_true());
            std::fill_n(numbers_in(column), block_lanes, number);
        }
    }
    for (const Step& step : once) step.kernel(step, columns.data(), block_lanes);
    return true;
}

bool BlockProgram::run(std::span<Entity> entities) {
    for (const View& view : views) columns[view.column].data = view.field->address_in(entities.front());
    for (const Step& step : steps) {
        if (!step.kernel(step, columns.data(), entities.size())) return false;
    }
    return true;
}

} // namespace septet::lisp
