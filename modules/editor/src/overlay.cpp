// What `septet::run` sees of the editor: it routes the devices, and shows the inspector, a tool, or only problems.

#include <septet/editor/inspector.hpp>
#include <septet/engine/states/state_stack.hpp>

#include "inspector/inspector_view.hpp"
#include "tool/tool_view.hpp"

namespace septet::editor {
namespace {

/// Along the top of `area`, where they take no clicks.
void show_problems(std::span<const std::string> problems, const Rect& area) {
    constexpr std::size_t most_shown = 5;
    if (problems.empty()) return;
    ImGui::SetNextWindowPos(to_gui(area.position + 6.0F));
    ImGui::SetNextWindowSize({std::max(area.size.x - 12, 1.0F), 0});
    ImGui::PushStyleColor(ImGuiCol_WindowBg, packed(Color::rgb(0x3d1418, 235)));
    ImGui::Begin("##problems", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PopStyleColor();
    for (const std::string& problem : problems.first(std::min(problems.size(), most_shown)))
        show_wrapped(problem, palette::text);
    if (problems.size() > most_shown) show_text("and " + std::to_string(problems.size() - most_shown) + " more");
    ImGui::End();
}

class EditorOverlay final : public IOverlay {
public:
    explicit EditorOverlay(bool open) : open_(open) {}

    bool is_open() const override { return open_ || tool_; }
    bool wants_debug_draw() const override { return inspector_ && inspector_->attached(); }
    std::optional<GameView> game_view() const override { return inspector_ ? inspector_->game_view() : std::nullopt; }

    bool handle(const DeviceEvent& event) override {
        if (const auto* moved = std::get_if<device::MouseMoved>(&event)) pointer_ = moved->position;
        const auto* key = std::get_if<device::KeyChanged>(&event);
        if (key != nullptr && key->key == Key::f1 && !tool_) {
            if (key->down) toggle();
            return true;
        }
        if (!is_open()) return false;
        gui().input().feed(event);
        if (std::holds_alternative<device::QuitAsked>(event)) return tool_ && tool_->defers_quit();
        if (key != nullptr) return keeps_key(*key);
        if (std::holds_alternative<device::TextTyped>(event) || std::holds_alternative<device::TextEdited>(event))
            return gui_->typing();
        if (std::holds_alternative<device::FocusLost>(event)) controls_held_ = {};
        const bool of_mouse = std::holds_alternative<device::MouseMoved>(event) ||
                              std::holds_alternative<device::MouseChanged>(event) ||
                              std::holds_alternative<device::WheelTurned>(event);
        return of_mouse && !(inspector_ && inspector_->gives_pointer_to_game());
    }

    void draw(IPlayback& playback, IRenderer& renderer, float seconds) override {
        Scene* scene = playback.states().top_scene();
        follow_document(scene);
        const bool inspecting = open_ && !tool_ && scene != nullptr;
        if (inspector_ && !inspecting) inspector_->close();
        if (!is_open() && playback.problems().empty()) return;

        const RenderStats now = renderer.stats();
        const RenderStats drawn{now.draw_calls - stats_.draw_calls, now.sprites - stats_.sprites,
                                now.triangles - stats_.triangles};
        const Services& services = playback.states().services();
        if (inspecting && !inspector_) inspector_ = std::make_unique<InspectorView>(gui(), services);
        gui().frame(renderer, *services.window, seconds, [&] {
            if (tool_) tool_->show(*scene);
            if (inspecting) inspector_->show(playback, *scene, renderer, drawn, seconds);
            const Rect area = game_view().value_or(GameView{.area = {glm::vec2(0), renderer.size()}}).area;
            show_problems(playback.problems(), {area.position / gui_->scale(), area.size / gui_->scale()});
        });
        stats_ = renderer.stats();
    }

private:
    Gui& gui() {
        if (!gui_) gui_ = std::make_unique<Gui>();
        return *gui_;
    }

    void toggle() {
        open_ = !open_;
        controls_held_ = {};
        if (!open_ && inspector_) inspector_->close();
        gui().input().feed(device::FocusLost{});
        if (pointer_) gui_->input().feed(device::MouseMoved{*pointer_});
    }

    void follow_document(const Scene* scene) {
        const Document* document = scene == nullptr ? nullptr : scene->singleton<OpenDocument>().document.get();
        if (document == (tool_ ? &tool_->document() : nullptr)) return;
        tool_.reset();
        if (document != nullptr)
            tool_ = std::make_unique<ToolView>(gui().input(), scene->singleton<OpenDocument>().document);
    }

    /// The game gets every key but the inspector's own, unless a text field has the keyboard.
    bool keeps_key(const device::KeyChanged& change) {
        const Key key = change.key;
        if (key == Key::left_control || key == Key::right_control)
            controls_held_[key == Key::left_control ? 0 : 1] = change.down;
        const bool shortcut =
            (controls_held_[0] || controls_held_[1]) && (key == Key::z || key == Key::y || key == Key::s);
        return gui_->typing() || shortcut || key == Key::f5 || key == Key::f6;
    }

    bool open_;
    std::optional<glm::vec2> pointer_;
    std::array<bool, 2> controls_held_{};
    RenderStats stats_; ///< When the last frame ended.
    std::unique_ptr<Gui> gui_;
    std::unique_ptr<InspectorView> inspector_;
    std::unique_ptr<ToolView> tool_;
};

} // namespace

std::unique_ptr<IOverlay> create_inspector(const InspectorOptions& options) {
    return std::make_unique<EditorOverlay>(options.open);
}

} // namespace septet::editor
