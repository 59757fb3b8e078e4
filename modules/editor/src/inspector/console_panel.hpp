#pragma once

#include "inspector/inspector_context.hpp"

#include <deque>

namespace septet::editor {

/// A prompt for the scene's script language, from `ToolHooks::console`.
class ConsolePanel {
public:
    static constexpr std::size_t max_lines = 1000;

    void show(InspectorContext& context);

private:
    struct Line {
        std::string text;
        Color color;
    };

    void run(InspectorContext& context, const std::string& line);
    void print(std::string text, Color color);
    /// Up and Down go through what was typed before.
    static int recall(ImGuiInputTextCallbackData* data);

    std::deque<Line> lines_;
    std::vector<std::string> entered_;
    std::size_t recalled_ = 0;
    std::string typed_;
    bool needs_more_ = false;
    bool printed_ = false;
};

} // namespace septet::editor
