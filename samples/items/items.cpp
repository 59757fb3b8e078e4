// A whole tool: it edits lantern's items, with open, save and undo. A lantern that is running shows each save.

#include <septet/app.hpp>
#include <septet/editor.hpp>
#include <septet/props/inventory.hpp>

int main(int argc, char** argv) {
    std::string file = "items.json";
    const septet::AppOptions options{.title = "Items",
                                     .description = "Edit a game's items.",
                                     .arguments = {{"FILE", &file, "By default, lantern's items.json"}}};
    return septet::run(argc, argv, options, [&](septet::Scene& scene) {
        septet::editor::edit_file<std::map<std::string, septet::props::Item>>(scene, file);
    });
}
