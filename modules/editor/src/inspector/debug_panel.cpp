#include "inspector/debug_panel.hpp"

#include <septet/engine/assets/assets.hpp>

namespace septet::editor {
namespace {

using Switches = std::map<std::string, bool, std::less<>>;

bool switch_named(Switches& switches, std::string_view name, bool at_first) {
    const auto outside = ArenaScope::outside();
    const auto found = switches.find(name);
    return (found != switches.end() ? found : switches.emplace(name, at_first).first)->second;
}

void show_switches(const char* title, Switches& switches) {
    const IdScope column(title);
    ImGui::TableNextColumn();
    ImGui::AlignTextToFramePadding();
    show_text(title, palette::faint);
    for (auto& [name, on] : switches) ImGui::Checkbox(name.c_str(), &on);
}

} // namespace

bool DebugPanel::shows_topic(std::string_view topic) {
    return switch_named(topics_, topic, topics_start_on_);
}

bool DebugPanel::shows_system(std::string_view system) {
    return switch_named(systems_, system, true);
}

void DebugPanel::show(InspectorContext& context) {
    if (!ImGui::BeginTable("##debug", 3)) return;
    ImGui::TableSetupColumn("topics", ImGuiTableColumnFlags_WidthFixed, 130);
    ImGui::TableSetupColumn("systems", ImGuiTableColumnFlags_WidthFixed, 170);
    ImGui::TableSetupColumn("controls", ImGuiTableColumnFlags_WidthStretch);
    show_switches("Overlays", topics_);
    show_switches("Drawn by", systems_);
    ImGui::TableNextColumn();
    context_ = &context;
    section_.clear();
    context.status.attempt([&] { context.scene().debug_ui(); });
    context_ = nullptr;
    if (section_.empty()) show_wrapped("Controls from a system's debug_ui appear here.");
    ImGui::EndTable();
}

bool DebugPanel::enter_section(std::string_view system) {
    if (context_ == nullptr) return false;
    if (system != section_) {
        section_ = system;
        controls_ = 0;
        ImGui::PushStyleColor(ImGuiCol_Header, packed(palette::control));
        section_open_ = ImGui::CollapsingHeader(section_.c_str(), ImGuiTreeNodeFlags_DefaultOpen);
        ImGui::PopStyleColor();
    }
    return section_open_;
}

void DebugPanel::label(std::string_view system, std::string_view text) {
    const auto outside = ArenaScope::outside();
    if (enter_section(system)) show_wrapped(text, palette::text);
}

bool DebugPanel::button(std::string_view system, std::string_view text) {
    const auto outside = ArenaScope::outside();
    if (!enter_section(system)) return false;
    const IdScope section(system);
    const IdScope control(controls_++);
    const bool clicked = show_button(text);
    if (clicked) context_->playback().mark_edited();
    return clicked;
}

bool DebugPanel::fields(std::string_view system, FunctionRef<void(IVisitor&)> visit) {
    const auto outside = ArenaScope::outside();
    if (!enter_section(system)) return false;
    const IdScope section(system);
    const IdScope control(controls_++);
    InspectorContext& context = *context_;
    const auto whole = [&](IVisitor& v) { visit_as_fields(visit, v); };
    const std::optional<Change> change = show_form(whole, context.controls, context.scene(), context.status);
    if (!change) return false;
    const ReadOptions options{.assets = &context.scene().assets()};
    const auto read = [&](const Value& fields) { context.in_game([&] { read_visited(fields, whole, options); }); };
    if (context.status.attempt([&] { read(change->after); })) {
        context.playback().mark_edited();
        return true;
    }
    Status().attempt([&] { read(change->before); });
    return false;
}

} // namespace septet::editor
