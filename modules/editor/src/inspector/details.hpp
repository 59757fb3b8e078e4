#pragma once

#include "inspector/workbench.hpp"

namespace septet::editor {

/// The panel with the fields of the selected entity, of the scene's components and of the session's.
class Details {
public:
    void show(Workbench& bench);

private:
    void show_singletons(Workbench& bench, Place place);
    void show_entity(Workbench& bench, Entity& entity);
    void show_component_adder(Workbench& bench, const Entity& entity);

    std::uint64_t selections_ = 0;
    std::string filter_;
    std::string type_search_;
};

} // namespace septet::editor
