#pragma once

#include "machine/bytecode.hpp"
#include "world/fields.hpp"

// A numeric system as a straight list of operations, each of which runs over up to 64 neighbouring entities.
namespace septet::lisp {

inline constexpr std::size_t block_lanes = 64;

/// One value for each entity. Numbers and truths, as 0 or 1, are packed doubles. Vectors are floats, which are packed
/// too unless the column looks straight at a component's field.
struct Column {
    std::byte* data = nullptr;
    std::size_t stride = 0;
};

struct Step;
/// Gives false if this block must run an entity at a time instead.
using Kernel = bool (*)(const Step&, const Column* columns, std::size_t count);

struct Step {
    Kernel kernel = nullptr;
    std::size_t to = 0;
    std::array<std::size_t, 3> from{};
    std::size_t axis = 0;
    const Native* native = nullptr;
    const Field* field = nullptr;
};

namespace kernels {

/// `op` is an operation or a comparison, and `tag` the kind of both sides.
Kernel binary(Op op, Tag tag);
/// from[0] ? from[1] : from[2]
Kernel select(Tag tag);
Kernel copy_vector(Tag tag);
/// From two or three numbers.
Kernel make_vector(Tag tag);
/// The vector from[0] with the number from[1] at `axis`.
Kernel set_axis(Tag tag);
bool get_axis(const Step& step, const Column* columns, std::size_t count);
bool call_unary(const Step& step, const Column* columns, std::size_t count);
bool call_binary(const Step& step, const Column* columns, std::size_t count);
bool round_to_float(const Step& step, const Column* columns, std::size_t count);
/// Between a number's column and a column that looks at the scalar `field`.
bool load(const Step& step, const Column* columns, std::size_t count);
bool store(const Step& step, const Column* columns, std::size_t count);
/// Whether `field` accepts from[1] wherever from[0] is true.
bool check(const Step& step, const Column* columns, std::size_t count);

} // namespace kernels

struct BlockProgram {
    /// A value that is the same for all entities: a constant, a script's global or a host's.
    struct Input {
        std::size_t column = 0; ///< None for what cannot go in one, such as a function.
        Root value;             ///< What it was when this was compiled.
        std::optional<std::size_t> global{};
        const Host* host = nullptr;
    };
    struct View {
        std::size_t column = 0;
        const Field* field = nullptr;
    };

    /// If not, only `inputs` count, which tell when to try again.
    bool is_numeric = false;
    std::vector<Input> inputs;
    std::vector<View> views;
    std::vector<Step> once;  ///< Those that read only inputs.
    std::vector<Step> steps; ///< Nothing is stored until all checks have passed.
    std::vector<Column> columns;
    std::vector<double> memory;

    /// Call before each run over the blocks. Gives false if an input is no longer of its kind, so this is out of date.
    bool read_inputs(const Machine& machine);
    /// Gives false, with nothing changed, if these must run one at a time.
    bool run(std::span<Entity> entities);
};

/// `function` is a system's.
BlockProgram compile_blocks(Machine& machine, const Function& function);

} // namespace septet::lisp
