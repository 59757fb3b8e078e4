#include "bundled.hpp"
#include "commands.hpp"

#include <septet/app/run.hpp>
#include <septet/engine/data/json.hpp>
#include <septet/engine/platform/filesystem.hpp>
#include <septet/lisp.hpp>

#include <fmt/format.h>

#include <cstdio>
#include <iostream>

namespace septet::cli {
namespace {

void print_forms(const Value& forms) {
    if (!forms.is_list()) throw Error("a script is a list of forms");
    const char* gap = "";
    fmt::print("[");
    for (const Value& form : forms.as_list()) {
        fmt::print("{}\n  {}", std::exchange(gap, ","), to_json(form, JsonStyle::one_line));
    }
    fmt::print("\n]\n");
}

/// Only results go to standard output, so that it can be piped.
void run_prompt(Scene& scene, const std::function<void(std::string_view)>& report) {
    const auto frames_due = std::make_shared<std::uint64_t>();
    scene.singleton<Commands>().add(
        "step", [frames_due](std::optional<std::uint32_t> frames) { *frames_due += frames.value_or(1); });
    lisp::Prompt prompt(scene);
    std::string line;
    while (std::fputs(prompt.needs_more() ? ". " : "> ", stderr), std::getline(std::cin, line)) {
        try {
            if (const std::string result = prompt.enter(line); !result.empty()) fmt::print("{}\n", result);
            for (auto frames = std::exchange(*frames_due, 0); frames > 0; --frames) scene.step();
        } catch (const Error& error) {
            report(error.what());
        }
        std::fflush(stdout);
    }
    std::fputs("\n", stderr);
    if (prompt.needs_more()) report("prompt: the input ends inside a bracket or a text");
}

} // namespace

int script(int argc, char** argv) {
    std::string file;
    bool as_json = false;
    bool failed = false;
    const auto report = [&failed](std::string_view error) {
        failed = true;
        fmt::print(stderr, "{}\n", error);
    };
    const AppOptions options{
        .title = "Septet script",
        .description = "Runs a script with the bundled components, for no frames unless --frames asks for some.",
        .arguments = {{"FILE", &file, "A .lisp or .json script. With none, a prompt, where (step N) runs frames"},
                      {"--to-json", &as_json, "Print the script as JSON lists, and run nothing"}},
        .headless = true,
        .frames = 0,
    };
    const int status = run(argc, argv, options, [&](Scene& scene) {
        if (as_json && file.empty()) throw Error("--to-json needs a FILE");
        const Value forms = file.empty() ? Value() : lisp::parse(DiskFilesystem().read(file), file);
        if (as_json) return print_forms(forms);
        add_bundled_modules(scene);
        scene.singleton<lisp::ScriptSettings>().report = report;
        file.empty() ? run_prompt(scene, report) : lisp::load(scene, forms, file);
    });
    return failed ? 1 : status;
}

} // namespace septet::cli
