#include "console.hpp"

#include <septet/engine/scene/scene.hpp>
#include <septet/engine/scene/tool_hooks.hpp>
#include <septet/lisp.hpp>

namespace septet::lisp {
namespace {

/// While it lives, what scripts print is gathered here.
class PrintedLines {
public:
    explicit PrintedLines(ScriptSettings& settings)
        : settings_(settings),
          outer_(std::exchange(settings.print, [this](std::string_view line) { text.append(line).append("\n"); })) {}
    PrintedLines(const PrintedLines&) = delete;
    PrintedLines& operator=(const PrintedLines&) = delete;
    ~PrintedLines() { settings_.print.swap(outer_); }

    std::string text;

private:
    ScriptSettings& settings_;
    std::function<void(std::string_view)> outer_;
};

} // namespace

void offer_console(Scene& scene) {
    const auto enter = [prompt = Prompt(scene)](Scene& in, std::string_view line) mutable {
        PrintedLines printed(in.singleton<ScriptSettings>());
        try {
            const std::string result = prompt.enter(line);
            printed.text += result;
        } catch (const Error& error) {
            throw Error(printed.text + error.what());
        }
        if (printed.text.ends_with('\n')) printed.text.pop_back();
        return Console::Reply{printed.text, prompt.needs_more()};
    };
    scene.singleton<ToolHooks>().console = {"Lisp", enter};
}

} // namespace septet::lisp
