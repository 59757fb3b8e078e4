#include "scene/system_list.hpp"

#include <septet/engine/base/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace septet::detail {

SystemEntry* SystemList::find(const TypeInfo& type) const {
    const auto found =
        std::find_if(entries_.begin(), entries_.end(), [&](const auto& entry) { return entry->type == &type; });
    return found == entries_.end() ? nullptr : found->get();
}

SystemEntry* SystemList::find(std::string_view name) const {
    const auto found =
        std::find_if(entries_.begin(), entries_.end(), [&](const auto& entry) { return entry->name == name; });
    return found == entries_.end() ? nullptr : found->get();
}

SystemEntry& SystemList::at(const TypeInfo& type) const {
    if (SystemEntry* found = find(type)) return *found;
    throw Error(fmt::format("the scene has no system {}", type.name()));
}

SystemEntry& SystemList::at(std::string_view name) const {
    if (SystemEntry* found = find(name)) return *found;
    std::vector<std::string> known;
    known.reserve(entries_.size());
    for (const auto& entry : entries_) known.push_back(entry->name);
    throw Error(fmt::format("the scene has no system \"{}\"{}", name, did_you_mean(name, known)));
}

std::vector<std::unique_ptr<SystemEntry>>::iterator SystemList::place_of(const SystemEntry& entry) {
    return std::find_if(entries_.begin(), entries_.end(), [&](const auto& each) { return each.get() == &entry; });
}

SystemEntry& SystemList::append(SystemEntry entry) {
    changed_ = true;
    return *entries_.emplace_back(std::make_unique<SystemEntry>(std::move(entry)));
}

void SystemList::move_beside(const SystemEntry& moved, const SystemEntry& other, bool after) {
    if (&moved == &other) throw Error(fmt::format("the system {} cannot be put beside itself", moved.name));
    changed_ = true;
    const auto from = place_of(moved);
    std::unique_ptr<SystemEntry> held = std::move(*from);
    entries_.erase(from);
    entries_.insert(place_of(other) + (after ? 1 : 0), std::move(held));
}

void SystemList::retire(SystemEntry& entry) {
    const auto place = place_of(entry);
    if (place == entries_.end()) return;
    changed_ = true;
    entry.enabled = false;
    retired_.push_back(std::move(*place));
    entries_.erase(place);
}

void SystemList::refresh() {
    if (!std::exchange(changed_, false)) return;
    for (std::size_t pass = 0; pass < pass_count; ++pass) {
        by_pass_[pass].clear();
        for (const auto& entry : entries_) {
            if (entry->passes[pass]) by_pass_[pass].push_back(entry.get());
        }
    }
    for (auto& entry : std::exchange(retired_, {})) entry.reset();
}

} // namespace septet::detail
