// A step and a picture of an interface, up to the graphics driver.

#include <ratios.hpp>

#include <septet/ui.hpp>

#ifdef SEPTET_HAS_IMGUI
#include <imgui.h>
#endif

namespace septet::bench {
namespace {

constexpr glm::ivec2 desk_size{2560, 1440};

void play_gui(benchmark::State& state, const Screen& screen, std::uint64_t least_quads,
              const std::function<void(ui::Gui&)>& build) {
    Scene scene;
    scene.singleton<Screen>() = screen;
    if (screen.scaling == Scaling::smooth)
        scene.session<ui::Theme>().font = scene.assets().load<ui::Font>("built-in@13");
    scene.add_system("Show", Pass::controller, [&](Scene& now) { ui::show(now, "Widgets", build); });
    NullRenderer renderer(desk_size);
    for (int frame = 0; frame < 3; ++frame) scene.step(renderer);
    while (state.KeepRunning()) scene.step(renderer);
    if (renderer.stats().sprites < least_quads * static_cast<std::uint64_t>(state.iterations()))
        state.SkipWithError("too little was drawn");
}

void gui_list(benchmark::State& state) {
    std::vector<std::string> names(static_cast<std::size_t>(state.range(0)));
    for (std::size_t i = 0; i < names.size(); ++i) names[i] = "Row " + std::to_string(i);
    play_gui(state, {}, 50, [&](ui::Gui& gui) {
        gui.list(static_cast<int>(names.size()), {}, [&](int row) { gui.item(names[static_cast<std::size_t>(row)]); });
    });
}

/// A hundred of these make 500 widgets, all in sight.
struct WidgetLine {
    std::string name;
    bool on = true;
    float level = 0.4F;
};

std::vector<WidgetLine> widget_lines() {
    std::vector<WidgetLine> lines(100);
    for (std::size_t i = 0; i < lines.size(); ++i) lines[i].name = "Thing " + std::to_string(i);
    return lines;
}

void gui_500_widgets(benchmark::State& state, Scaling scaling) {
    std::vector<WidgetLine> lines = widget_lines();
    play_gui(state, {.size = desk_size, .scaling = scaling}, 2500, [&](ui::Gui& gui) {
        // On a background, as in the peer's window, its texts have no shadows.
        gui.grid(3, {.background = colors::black}, [&] {
            for (WidgetLine& line : lines) {
                gui.row({.gap = 4}, [&] {
                    gui.label(line.name);
                    gui.button("Choose", {.padding = {{4, 2}}});
                    gui.toggle("On", line.on, {.padding = {{0, 0}}});
                    gui.slider("Level", line.level, {}, {.padding = {{0, 0}}});
                    gui.bar(line.level, {.width = 60});
                });
            }
        });
    });
}

#ifdef SEPTET_HAS_IMGUI
void imgui_500_widgets(benchmark::State& state) {
    std::vector<WidgetLine> lines = widget_lines();
    ImGuiContext* const outer = ImGui::GetCurrentContext();
    ImGui::SetCurrentContext(ImGui::CreateContext());
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.DisplaySize = {desk_size.x, desk_size.y};
    io.Fonts->Build();
    const auto frame = [&] {
        ImGui::NewFrame();
        ImGui::SetNextWindowPos({});
        ImGui::SetNextWindowSize(io.DisplaySize);
        ImGui::Begin("Widgets", nullptr, ImGuiWindowFlags_NoDecoration);
        for (int index = 0; WidgetLine & line : lines) {
            if (index++ % 3 != 0) ImGui::SameLine();
            ImGui::PushID(index);
            ImGui::TextUnformatted(line.name.c_str());
            ImGui::SameLine();
            ImGui::Button("Choose");
            ImGui::SameLine();
            ImGui::Checkbox("On", &line.on);
            ImGui::SameLine();
            ImGui::SetNextItemWidth(72);
            ImGui::SliderFloat("Level", &line.level, 0, 1, "");
            ImGui::SameLine();
            ImGui::ProgressBar(line.level, {60, 0}, "");
            ImGui::PopID();
        }
        ImGui::End();
        ImGui::Render();
    };
    for (int i = 0; i < 3; ++i) frame();
    while (state.KeepRunning()) frame();
    if (ImGui::GetDrawData()->TotalVtxCount < 4 * 2500) state.SkipWithError("too little was drawn");
    ImGui::DestroyContext();
    ImGui::SetCurrentContext(outer);
}

BENCHMARK(imgui_500_widgets);
#endif

BENCHMARK(gui_list)->Arg(100)->Arg(10'000);
BENCHMARK_CAPTURE(gui_500_widgets, pixel, Scaling::whole);
BENCHMARK_CAPTURE(gui_500_widgets, smooth, Scaling::smooth);

const std::array widget_ratios{
    Ratio("gui_list/10000", "gui_list/100", 1.5),
    Ratio("gui_500_widgets/pixel", "imgui_500_widgets", 2),
    Ratio("gui_500_widgets/smooth", "imgui_500_widgets", 2),
};

} // namespace
} // namespace septet::bench
