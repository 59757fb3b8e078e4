#pragma once

#include <septet/engine/scene/inspection.hpp>

#include "inspector/inspector_context.hpp"

// The inspector's plain tables.
namespace septet::editor {

void show_pools(const Scene& scene);
void show_routines(InspectorContext& context);
/// The latest first. `search` is what the user has typed to narrow them.
void show_events(std::span<const septet::detail::EventRecord> events, std::string& search);
void show_tunings(InspectorContext& context);

} // namespace septet::editor
