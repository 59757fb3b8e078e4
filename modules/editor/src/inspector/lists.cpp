#include "inspector/lists.hpp"

#include <septet/engine/base/text.hpp>
#include <septet/engine/data/json.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace septet::editor {
namespace {

void text_cell(std::string_view text, Color color = palette::text) {
    ImGui::TableNextColumn();
    show_text(text, color);
}

void count_cell(std::uint64_t count) {
    ImGui::TableNextColumn();
    show_figure(std::to_string(count));
}

/// From the name of the type that a routine awaits.
std::string wait_in_words(std::string_view type) {
    if (type.empty()) return "its first turn";
    const auto last_name = [](std::string_view name) { return name.substr(name.rfind(':') + 1); };
    const std::size_t bracket = type.find('<');
    const std::string_view kind = last_name(type.substr(0, bracket));
    if (kind == "NextEvent") {
        return "event " +
               std::string(last_name(type.substr(bracket + 1, type.find_first_of(",<", bracket + 1) - bracket - 1)));
    }
    constexpr std::array<std::pair<std::string_view, std::string_view>, 5> known{{{"Delay", "a delay"},
                                                                                  {"Until", "a condition"},
                                                                                  {"Join", "several things"},
                                                                                  {"RoutineEnd", "a routine"},
                                                                                  {"StateHandle", "a state's end"}}};
    const auto found = std::find_if(known.begin(), known.end(), [&](const auto& pair) { return pair.first == kind; });
    return std::string(found != known.end() ? found->second : kind);
}

void show_routine_row(InspectorContext& context, const septet::detail::RoutineInfo& routine) {
    const Scene& scene = context.scene();
    const std::string_view file = routine.start.file_name();
    text_cell(routine.tween ? "tween"
                            : fmt::format("{}:{}", file.substr(file.find_last_of("/\\") + 1), routine.start.line()));
    show_tip(routine.start.function_name());
    ImGui::TableNextColumn();
    if (const Entity* owner = scene.find(routine.owner)) {
        if (show_choice(entity_label(*owner))) context.select(routine.owner);
    } else {
        show_text("the scene", palette::faint);
    }
    text_cell(wait_in_words(routine.waits_for));
    text_cell(routine.group + (scene.paused(routine.group) ? " (paused)" : ""), palette::faint);
    const std::uint64_t frames = scene.frame() - std::min(scene.frame(), routine.first_frame);
    ImGui::TableNextColumn();
    show_figure(fmt::format("{:.1f}", static_cast<float>(frames) * scene.services().dt));
}

} // namespace

void show_pools(const Scene& scene) {
    std::vector<septet::detail::PoolInfo> pools = septet::detail::list_pools(scene);
    const auto name = [&](const auto& info) { return septet::detail::pool_label(scene, *info.pool); };
    std::sort(pools.begin(), pools.end(),
              [&](const auto& a, const auto& b) { return a.owned != b.owned ? a.owned > b.owned : name(a) < name(b); });
    show_table(
        "##pools",
        {{"component"}, {"owned", 70, true}, {"enabled", 70, true}, {"bytes each", 80, true}, {"pages", 60, true}},
        pools.size(), [&](std::size_t first, std::size_t end) {
            for (const auto& info : std::span(pools).subspan(first, end - first)) {
                text_cell(name(info));
                for (const std::size_t count : {info.owned, info.enabled, info.pool->layout().size, info.pages})
                    count_cell(count);
            }
        });
}

void show_routines(InspectorContext& context) {
    show_table("##routines", {{"started at"}, {"owner"}, {"waits for"}, {"group", 110}, {"seconds", 60, true}},
               septet::detail::count_routines(context.scene()), [&](std::size_t first, std::size_t end) {
                   for (const auto& routine : septet::detail::list_routines(context.scene(), first, end)) {
                       const IdScope scope(first++);
                       show_routine_row(context, routine);
                   }
               });
}

void show_events(std::span<const septet::detail::EventRecord> events, std::string& search) {
    show_input("##search", "Find an event", search);
    const std::string word = to_lower(search);
    std::vector<const septet::detail::EventRecord*> found;
    for (std::size_t i = events.size(); i-- > 0;) {
        if (contains_word(events[i].type->name(), word)) found.push_back(&events[i]);
    }
    show_table("##events", {{"scene's frame", 96, true}, {"event"}, {"times", 60, true}, {"handlers", 70, true}},
               found.size(), [&](std::size_t first, std::size_t end) {
                   for (const auto* event : std::span(found).subspan(first, end - first)) {
                       count_cell(event->frame);
                       text_cell(event->type->short_name());
                       show_tip(event->type->name());
                       count_cell(event->count);
                       count_cell(event->handlers);
                   }
               });
}

void show_tunings(InspectorContext& context) {
    const auto tunings = context.tunings.all();
    if (tunings.empty()) {
        return show_wrapped(
            "Fields that you change in a scene component, or in an entity made from a prefab, gather here "
            "until you write them back to their files.");
    }
    std::optional<std::size_t> forgotten;
    show_table("##tunings", {{"field"}, {"value", 150}, {"goes to", 130}, {"", 50}}, tunings.size(),
               [&](std::size_t first, std::size_t end) {
                   for (std::size_t i = first; i < end; ++i) {
                       const IdScope scope(i);
                       text_cell(tunings[i].label());
                       text_cell(to_json(tunings[i].value(), JsonStyle::one_line));
                       text_cell(tunings[i].file, palette::faint);
                       ImGui::TableNextColumn();
                       if (show_choice("Forget")) forgotten = i;
                       show_tip("Leave it as it is in the game, but do not write it");
                   }
               });
    if (forgotten) context.tunings.forget(*forgotten);
}

} // namespace septet::editor
