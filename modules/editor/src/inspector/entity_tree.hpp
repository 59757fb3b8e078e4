#pragma once

#include "inspector/entity_rows.hpp"
#include "inspector/inspector_context.hpp"

namespace septet::editor {

/// The panel that lists entities.
class EntityTree {
public:
    void show(InspectorContext& context);

private:
    void refresh(InspectorContext& context, bool searched);
    void show_row(InspectorContext& context, const EntityRows::Row& row);

    EntityRows rows_;
    std::string search_;
    double next_build_ = 0; ///< By Dear ImGui's clock.
    std::uint64_t changes_ = 0;
    std::uint64_t selections_ = 0;
    bool toggled_ = false;
    std::optional<std::size_t> scroll_to_;
};

} // namespace septet::editor
