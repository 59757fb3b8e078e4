#pragma once

#include "forms/controls.hpp"

namespace septet::editor {

struct FormLook {
    /// The value as its file has it. Fields that it leaves out are shown faint.
    const Value* stored = nullptr;
    float name_share = 0.42F; ///< Of the width, for the column of names.
};

/// Shows a row for each field, and gives what the user has changed, which is still to be applied.
/// What `visit` throws is shown in place of the rows.
std::optional<Change> show_form(Visit visit, Controls& controls, Scene& scene, Status& status,
                                const FormLook& look = {});

/// Makes calls of `IVisitor::field` into a value.
void visit_as_fields(Visit fields, IVisitor& visitor);

} // namespace septet::editor
