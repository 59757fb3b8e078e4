#pragma once

#include "gui/tree.hpp"

namespace septet::ui::detail {

/// A row with a label, and after it a control that `add_control` adds. All of the row takes the focus.
Node& add_labelled(Tree& tree, Role role, std::string_view label, const Style& style,
                   FunctionRef<void(Node& row)> add_control);
/// The box of a drop-down or a text field.
Node& add_field_box(Tree& tree);
/// A panel beside a node that takes all input. True if it has been dismissed.
bool add_popup(Tree& tree, const Node& beside, FunctionRef<void(Node& panel)> content);

} // namespace septet::ui::detail
