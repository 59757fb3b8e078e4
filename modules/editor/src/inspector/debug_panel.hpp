#pragma once

#include <septet/engine/scene/inspection.hpp>

#include "inspector/inspector_context.hpp"

#include <map>

namespace septet::editor {

/// The switches for what `debug_draw` shows, and the controls of each system's `debug_ui`.
class DebugPanel final : public septet::detail::IDebugTool {
public:
    /// With `--debug-draw` topics start on, and otherwise off.
    explicit DebugPanel(bool topics_start_on) : topics_start_on_(topics_start_on) {}

    void show(InspectorContext& context);

    bool shows_topic(std::string_view topic) override;
    bool shows_system(std::string_view system) override;
    void label(std::string_view system, std::string_view text) override;
    bool button(std::string_view system, std::string_view text) override;
    bool fields(std::string_view system, FunctionRef<void(IVisitor&)> visit) override;

private:
    /// Whether the system's section is open, which it begins if need be.
    bool enter_section(std::string_view system);

    std::map<std::string, bool, std::less<>> topics_;
    std::map<std::string, bool, std::less<>> systems_;
    bool topics_start_on_;
    InspectorContext* context_ = nullptr; ///< Only while `debug_ui` runs.
    std::string section_;
    bool section_open_ = false;
    std::size_t controls_ = 0; ///< So far in the section.
};

} // namespace septet::editor
