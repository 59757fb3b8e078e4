#pragma once

#include "inspector/inspector_context.hpp"

namespace septet::editor {

/// The panel with the fields of the selected entity, of the scene's components and of the session's.
class Details {
public:
    void show(InspectorContext& context);

private:
    void show_singletons(InspectorContext& context, Place place);
    void show_entity(InspectorContext& context, Entity& entity);
    void show_component_adder(InspectorContext& context, const Entity& entity);

    std::uint64_t selections_ = 0;
    std::string filter_;
    std::string type_search_;
};

} // namespace septet::editor
