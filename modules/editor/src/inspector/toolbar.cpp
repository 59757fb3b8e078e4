#include "inspector/toolbar.hpp"

#include <septet/engine/states/state_stack.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace septet::editor {
namespace {

void show_speeds(IPlayback& playback) {
    ImGui::SetNextItemWidth(64);
    if (ImGui::BeginCombo("##speed", fmt::format("{:g}x", playback.time_scale()).c_str())) {
        for (const float scale : {0.05F, 0.1F, 0.25F, 0.5F, 1.0F, 2.0F, 4.0F, 8.0F}) {
            if (show_choice(fmt::format("{:g}x", scale), scale == playback.time_scale()))
                playback.set_time_scale(scale);
        }
        ImGui::EndCombo();
    } else {
        show_tip("The speed of the game's time");
    }
}

} // namespace

void Toolbar::show(InspectorContext& context) {
    IPlayback& playback = context.playback();
    constexpr float gap = 12;
    if (show_button(playback.paused() ? "Play" : "Pause", true, 48) || context.input.pressed(Key::f5))
        playback.set_paused(!playback.paused());
    show_tip("F5");
    ImGui::SameLine();
    if (show_button("Step") || context.input.pressed(Key::f6)) playback.step_once();
    show_tip("One frame (F6)");
    ImGui::SameLine();
    show_speeds(playback);

    constexpr float right_part = 292;
    ImGui::SameLine(0, gap);
    show_timeline(context, std::max(ImGui::GetContentRegionAvail().x - right_part, 40.0F));
    ImGui::SameLine(0, gap);
    ImGui::Checkbox("Select", &selecting_);
    show_tip("Clicks on the picture select and move entities. Without this they go to the game.");
    ImGui::SameLine(0, gap);
    show_history_buttons(context.history, context.input, context.status);

    ImGui::SameLine(0, gap);
    const std::size_t tuned = context.tunings.all().size();
    const bool clicked =
        show_button(tuned == 0 ? "Write back" : fmt::format("Write back {}", tuned), tuned > 0, -FLT_MIN);
    show_tip("Put the fields under Tuned into their files (Ctrl+S)");
    if (clicked || (tuned > 0 && context.input.modifiers().control && context.input.pressed(Key::s)))
        context.write_back();
}

void Toolbar::show_timeline(InspectorContext& context, float width) {
    IPlayback& playback = context.playback();
    if (const std::optional<float> progress = playback.seek_progress(); progress && !scrubbed_) {
        return ImGui::ProgressBar(*progress, {width, 0}, fmt::format("Replaying: {:.0f}%", *progress * 100).c_str());
    }
    const std::uint64_t first = 0;
    const std::uint64_t last = playback.last_frame();
    std::uint64_t frame = scrubbed_.value_or(playback.states().frame());
    ImGui::SetNextItemWidth(width);
    // Dear ImGui leaves out the words when it is Ctrl+clicked to type a number.
    const std::string format = fmt::format("frame %llu of {}", last);
    const bool moved = ImGui::SliderScalar("##timeline", ImGuiDataType_U64, &frame, &first, &last, format.c_str());
    const bool held = ImGui::IsItemActive();
    show_tip(playback.edited() ? "Drag to go to a frame. It is reached by replay, which does not repeat your edits."
                               : "Drag to go to a frame, or Ctrl+click to type its number.");
    if (moved) scrubbed_ = std::min(frame, last);
    const auto seek = [&] { context.status.attempt([&] { playback.seek(*scrubbed_); }); };
    if (moved && held && playback.seeks_at_once() && !ImGui::GetIO().WantTextInput) {
        // The game stands still under the handle, and shows each frame that it passes.
        if (!paused_before_) paused_before_ = playback.paused();
        playback.set_paused(true);
        seek();
    }
    if (held || !scrubbed_) return;
    seek();
    scrubbed_.reset();
    if (const std::optional<bool> paused = std::exchange(paused_before_, std::nullopt)) playback.set_paused(*paused);
}

} // namespace septet::editor
