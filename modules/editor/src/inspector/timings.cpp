#include "inspector/timings.hpp"

#include <septet/engine/base/text.hpp>
#include <septet/engine/scene/inspection.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace septet::editor {
namespace {

constexpr std::array<Color, pass_count> pass_colors{Color::rgb(0xb0aec4), Color::rgb(0x6fb7ff), Color::rgb(0x6fdc8c),
                                                    Color::rgb(0xffc857), Color::rgb(0xff8577), Color::rgb(0xd59bff),
                                                    Color::rgb(0x5cd6d6)};

struct SystemRow {
    const SystemInfo* system;
    std::size_t pass; ///< `pass_count` for a system that only handles events.
    float microseconds;
};

void show_system_row(InspectorContext& context, const SystemRow& row, float longest) {
    const SystemInfo& system = *row.system;
    const bool in_pass = row.pass < pass_count;
    const IdScope name(system.name);
    const IdScope pass(row.pass);
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
    show_text(in_pass ? enum_name(static_cast<Pass>(row.pass)) : "no pass",
              in_pass ? pass_colors[row.pass] : palette::faint);
    ImGui::TableNextColumn();
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
    if (bool on = system.enabled; ImGui::Checkbox("##on", &on))
        context.change_without_undo([&] { context.scene().enable_system(system.name, on); });
    ImGui::PopStyleVar();
    ImGui::SameLine();
    show_text(system.name, system.enabled ? palette::text : palette::faint);
    ImGui::TableNextColumn();
    show_text(system.group + (context.scene().paused(system.group) ? " (paused)" : ""), palette::faint);
    ImGui::TableNextColumn();
    if (!in_pass || !system.enabled) return;
    show_figure(fmt::format("{:.1f}", row.microseconds));
    ImGui::TableNextColumn();
    const glm::vec2 corner = from_gui(ImGui::GetCursorScreenPos()) + glm::vec2(0, 3);
    const glm::vec2 bar(std::ceil(ImGui::GetContentRegionAvail().x * row.microseconds / longest), 8);
    ImGui::GetWindowDrawList()->AddRectFilled(to_gui(corner), to_gui(corner + bar),
                                              packed(pass_colors[row.pass].faded(0.7F)));
}

} // namespace

void Timings::sample(Profiler& profiler, const RenderStats& drawn, float seconds) {
    profiler.start();
    const auto entries = profiler.entries();
    const bool first = totals_.empty();
    totals_.resize(entries.size());
    averaged_.resize(entries.size());
    microseconds_.resize(entries.size());
    constexpr float average_over = 0.5F;
    const bool average = (since_average_ += seconds) >= average_over || first;
    if (average) since_average_ = 0;

    FrameTimes frame{.interval = seconds * 1000};
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const Total now{entries[i].calls, entries[i].total_nanoseconds};
        // A rewind may bring a new profiler, whose totals are lower.
        if (now.calls < totals_[i].calls) totals_[i] = averaged_[i] = now;
        const auto spent = static_cast<float>(now.nanoseconds - std::exchange(totals_[i], now).nanoseconds);
        frame.milliseconds[static_cast<std::size_t>(entries[i].pass)] += std::max(spent, 0.0F) / 1e6F;
        if (!average || now.calls <= averaged_[i].calls) continue;
        const Total before = std::exchange(averaged_[i], now);
        microseconds_[i] = static_cast<float>(now.nanoseconds - before.nanoseconds) / 1e3F /
                           static_cast<float>(now.calls - before.calls);
    }
    if (first) return;
    drawn_ = drawn;
    if (frames_.size() == kept_frames) frames_.pop_front();
    frames_.push_back(frame);
}

void Timings::show_systems(InspectorContext& context) {
    ImGui::Checkbox("Slowest first", &slowest_first_);
    ImGui::SameLine(0, 12);
    show_input("##search", "Find a system", search_);

    const std::string word = to_lower(search_);
    const std::vector<SystemInfo> systems = context.scene().systems();
    std::vector<SystemRow> rows;
    float longest = 1;
    for (const SystemInfo& system : systems) {
        if (!contains_word(system.name, word)) continue;
        const std::size_t entry = context.scene().services().profiler->entry(system.name, Pass::gather);
        for (std::size_t pass = 0; pass < pass_count; ++pass) {
            if (!system.passes[pass]) continue;
            const bool timed = system.enabled && entry + pass < microseconds_.size();
            rows.push_back({&system, pass, timed ? microseconds_[entry + pass] : 0});
            longest = std::max(longest, rows.back().microseconds);
        }
        if (system.passes == PassSet{}) rows.push_back({&system, pass_count, 0});
    }
    std::stable_sort(rows.begin(), rows.end(), [this](const SystemRow& a, const SystemRow& b) {
        return slowest_first_ ? a.microseconds > b.microseconds : a.pass < b.pass;
    });
    show_table("##systems", {{"pass", 76}, {"system"}, {"group", 110}, {"us a call", 70, true}, {"", 130}}, rows.size(),
               [&](std::size_t first, std::size_t end) {
                   for (std::size_t i = first; i < end; ++i) show_system_row(context, rows[i], longest);
               });
}

void Timings::show_graph(const InspectorContext& context) const {
    constexpr std::size_t recent = 30;
    FrameTimes mean;
    const std::size_t count = std::min(frames_.size(), recent);
    for (std::size_t i = frames_.size() - count; i < frames_.size(); ++i) {
        mean.interval += frames_[i].interval / static_cast<float>(count);
        for (std::size_t pass = 0; pass < pass_count; ++pass)
            mean.milliseconds[pass] += frames_[i].milliseconds[pass] / static_cast<float>(count);
    }
    show_text(fmt::format("{:.0f} frames a second   {} entities   {} draw calls   {} sprites   {} triangles",
                          mean.interval > 0 ? 1000 / mean.interval : 0, septet::detail::count_entities(context.scene()),
                          drawn_.draw_calls, drawn_.sprites, drawn_.triangles));
    ImGui::Spacing();
    ImGui::BeginGroup();
    for (std::size_t pass = pass_count; pass-- > 0;)
        show_text(fmt::format("{:<10} {:6.3f} ms", enum_name(static_cast<Pass>(pass)), mean.milliseconds[pass]),
                  pass_colors[pass]);
    ImGui::EndGroup();
    ImGui::SameLine(0, 10);
    const Rect plot{from_gui(ImGui::GetCursorScreenPos()), glm::max(from_gui(ImGui::GetContentRegionAvail()), 1.0F)};
    ImGui::Dummy(to_gui(plot.size));
    draw_bars(plot);
}

void Timings::draw_bars(const Rect& plot) const {
    constexpr float bar_width = 2;
    const std::size_t count = std::min(frames_.size(), static_cast<std::size_t>(plot.size.x / bar_width));
    const std::size_t first = frames_.size() - count;
    // Room for all but the few slowest, so that one stall does not flatten the rest.
    std::vector<float> sums{0};
    for (std::size_t i = first; i < frames_.size(); ++i) {
        const auto& times = frames_[i].milliseconds;
        sums.push_back(std::accumulate(times.begin(), times.end(), 0.0F));
    }
    std::sort(sums.begin(), sums.end());
    float top = 0.125F;
    while (sums[sums.size() * 9 / 10] * 1.5F > top) top *= 2;

    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(to_gui(plot.position), to_gui(plot.end()), packed(palette::window));
    for (std::size_t i = first; i < frames_.size(); ++i) {
        const float left = plot.right() - static_cast<float>(frames_.size() - i) * bar_width;
        float bottom = plot.bottom();
        for (std::size_t pass = 0; pass < pass_count; ++pass) {
            const float height = std::min(frames_[i].milliseconds[pass] / top * plot.size.y, bottom - plot.top());
            list.AddRectFilled({left, bottom - height}, {left + bar_width, bottom}, packed(pass_colors[pass]));
            bottom -= height;
        }
    }
    list.AddText(to_gui(plot.position + 3.0F), packed(palette::faint), fmt::format("{:g} ms", top).c_str());
}

} // namespace septet::editor
