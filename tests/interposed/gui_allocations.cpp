#ifdef SEPTET_HAS_UI

#include "counting_new.hpp"

#include <support/test.hpp>

#include <septet/ui.hpp>

namespace septet::test {

TEST_CASE("a steady interface allocates nothing, also with a tooltip and a tween") {
    Scene scene;
    if (GENERATE(false, true)) scene.singleton<Screen>() = Screen::smooth();
    bool on = false;
    float level = 0;
    int choice = 0;
    std::string name = "A name that is too long to be stored in place";
    scene.add_system("Show", Pass::controller, [&](Scene& now) {
        ui::show(now, "An interface with a long name", [&](ui::Gui& gui) {
            gui.panel({.width = 200, .rotation = 0.1F, .tween = 1}, [&] {
                gui.button("A button with a rather long label", {.tooltip = "And a tooltip that is longer still"});
                gui.label("A label that is so long that it has to be wrapped to fit");
                gui.toggle("On", on);
                gui.slider("Level", level);
                gui.tabs(choice, {"Same", "Same"});
                gui.drop_down("Choice", choice, {"One", "Two"});
                gui.text_field("Name", name);
                gui.list(1000, {}, [&](int) { gui.item("Row"); });
            });
        });
    });
    NullRenderer renderer;
    for (int frame = 0; frame < 60; ++frame) scene.step(renderer);
    const std::size_t warmed_up = allocations();
    for (int frame = 0; frame < 60; ++frame) scene.step(renderer);
    const std::size_t at_end = allocations();
    CHECK(at_end == warmed_up);
    CHECK(renderer.stats().sprites > std::uint64_t{120} * 100);
}

} // namespace septet::test

#endif
