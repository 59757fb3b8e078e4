#pragma once

#include <septet/engine/data/visitor.hpp>

namespace septet::editor {

/// Calls `IVisitor::value` once.
using Visit = FunctionRef<void(IVisitor&)>;

/// What `visit` says of a value: all that is needed to draw its controls.
struct FormNode {
    enum class Kind : std::uint8_t { fields, list, map, flag, integer, real, choice, text, color, entity, asset, any };
    /// A list or map shows only so many of its elements.
    static constexpr std::size_t max_elements = 500;

    Kind kind = Kind::fields;
    std::string name{}; ///< Of the field, or the key. Empty in a list.
    std::string tooltip{};
    double min = 0;
    double max = 0;
    Value value{}; ///< As `to_value` gives it. For `fields`, their version.
    std::vector<FormNode> children{};
    std::size_t size = 0; ///< Of a list or map, with the elements that are not shown.
    bool grows = false;   ///< Whether elements can be added and removed.
    bool optional = false;
    bool absent = false;
    std::span<const std::string_view> choices{};
};

/// From the root to a node, by index in `children`.
using FormPath = std::vector<std::size_t>;

FormNode describe(Visit visit);

/// What the user has done to one node.
struct FormRequest {
    enum class Action : std::uint8_t {
        set,    ///< To `value`.
        fill,   ///< An optional, with a default.
        add,    ///< A default element to a list, or to a map under the key in `value`.
        remove, ///< From its list or map.
    };
    Action action = Action::set;
    FormPath path{};
    Value value{};
};

/// A request as two values for `read_value` to lay over the whole: one does it, and one undoes it. Each holds a single
/// field, inside the fields round it. A list or map is one value, as reading replaces it whole.
struct Change {
    std::vector<std::string> fields{}; ///< The names that lead to it.
    Value before{};
    Value after{};
    bool links_entities = false;

    Change reversed() const { return {fields, after, before, links_entities}; }
    /// `Health.max`, for the root `Health`.
    std::string label(std::string_view root) const;
};

/// `root` is `describe(visit)`. Changes nothing. Throws if a map has the key already.
Change resolve(Visit visit, const FormNode& root, const FormRequest& request);

/// The member that holds what `IVisitor::version` gives.
inline constexpr std::string_view version_member = "$version";

} // namespace septet::editor
