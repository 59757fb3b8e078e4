#pragma once

#include <septet/engine/data/value.hpp>
#include <septet/engine/scene/system.hpp>

#include <deque>

// A script with its shorthands expanded and its names resolved: what both the bytecode and block compilers read.
namespace septet::lisp {

struct Function;
struct Native;

struct Variable {
    const Function* owner = nullptr;
    bool assigned = false;
    bool captured = false;

    /// Closures copy what they capture, so a variable that they share lives in a box.
    bool boxed() const { return assigned && captured; }
};

/// Each comment says which members of `Node` count.
enum class Form : std::uint8_t {
    constant, ///< constant
    local,    ///< variables[0]
    global,   ///< name
    host,     ///< name
    command,  ///< name
    native,   ///< native
    self,
    field,    ///< The field keys[0] of the component `name`, or with no name the position, of the entity parts[0].
    path,     ///< parts[0] followed by keys
    assign,   ///< parts[0], which is a local, global, field or path, takes parts[1].
    define,   ///< The global `name` takes parts[0].
    branch,   ///< Pairs of a test and a result, and last the result otherwise.
    all,      ///< `and` of parts
    any,      ///< `or` of parts
    sequence, ///< parts, at least one
    let,      ///< Each of variables takes the part of its index; the last part is the body.
    loop,     ///< While parts[0], parts[1].
    count,    ///< variables[0] goes from parts[0] up to parts[1]; the body is parts[2].
    each,     ///< variables[0] goes through the list parts[0]; the body is parts[1].
    lambda,   ///< function
    call,     ///< parts[0] with the other parts
    spread,   ///< parts[0] with the items of parts[1], as a tail call
    list,     ///< parts
    map,      ///< keys, parts
};

struct Node {
    Form form = Form::constant;
    std::uint32_t line = 0;
    std::vector<Node> parts{};
    std::vector<Variable*> variables{};
    std::vector<std::string> keys{};
    std::string name{};
    Value constant{};
    const Function* function = nullptr;
    const Native* native = nullptr;
};

struct Function {
    std::string name{};
    Function* outer = nullptr;
    std::vector<Variable*> parameters{};
    bool has_rest = false; ///< The last parameter takes a list of the remaining arguments.
    std::vector<const Variable*> captures{};
    std::size_t variable_count = 0;
    Node body{};
};

enum class FieldKind : std::uint8_t { real32, real64, integer, boolean, vec2, vec3, entity, text, other };

struct FieldDefinition {
    std::string name{};
    FieldKind kind = FieldKind::other;
    Value initial{};

    bool operator==(const FieldDefinition&) const = default;
};

struct ComponentDefinition {
    std::string name{};
    std::vector<FieldDefinition> fields{};

    bool operator==(const ComponentDefinition&) const = default;
};

struct SystemDefinition {
    std::string name{};
    Pass pass = Pass::controller;
    std::vector<std::string> with{};
    std::vector<std::string> without{};
    /// Takes the entity, unless the system names no component.
    const Function* function = nullptr;
};

/// One file.
struct Program {
    std::string file{};
    bool is_prelude = false;
    std::deque<Variable> variables{};
    std::deque<Function> functions{}; ///< The first is the top level.
    std::vector<std::string> globals{};
    std::vector<std::string> commands{};
    std::vector<std::string> events{};
    std::vector<ComponentDefinition> components{};
    std::vector<SystemDefinition> systems{};
};

inline constexpr std::string_view top_level_name = "the top level";

/// The prelude's globals start with this, which no script's name can, so that scripts may reuse their names.
inline constexpr char prelude_mark = '.';

} // namespace septet::lisp
