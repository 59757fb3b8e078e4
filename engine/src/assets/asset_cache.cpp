#include "assets/asset_cache.hpp"

#include <septet/engine/base/error.hpp>

#include "base/out_of_memory.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace septet::detail {

std::shared_ptr<const AssetSlot> AssetCache::get(const TypeInfo& type, std::string_view path, Assets::Loader loader,
                                                 Make make) {
    auto& entries = by_type_[type.claim_row()];
    auto found = entries.find(path); // first as given, which allocates nothing
    if (found == entries.end()) {
        const std::string normal = normalize_path(path);
        if (normal.empty()) throw Error(fmt::format("the path of a {} is empty", type.short_name()));
        found = entries.try_emplace(normal, Entry{.loader = loader}).first;
    }
    auto& [name, entry] = *found;
    if (entry.loading) throw Error(name + ": it needs itself to load");
    if (!entry.slot) {
        try {
            entry.slot = std::make_shared<AssetSlot>(AssetSlot{name, make_value(entry, name, make)});
        } catch (...) {
            // Whoever asked for it should try again when its files are mended.
            if (!files.readers.empty()) files.readers.back().sources->add(entry.sources);
            entries.erase(found);
            throw;
        }
    } else if (entry.stale && (loader == nullptr) == (entry.loader == nullptr)) {
        refresh(entry, make);
    }
    pass_on_sources(entry);
    return entry.slot;
}

AssetCache::Entry* AssetCache::find(const TypeInfo& type, std::string_view path) {
    auto& entries = by_type_[type.claim_row()];
    const auto found = entries.find(path);
    return found != entries.end() && found->second.slot ? &found->second : nullptr;
}

std::shared_ptr<const void> AssetCache::make_value(Entry& entry, const std::string& path, Make make) {
    files.readers.push_back({&entry.sources, true});
    entry.loading = true;
    const auto finish = [&] {
        entry.loading = false;
        files.readers.pop_back();
    };
    try {
        std::shared_ptr<const void> value = reading_file(path, [&] { return make(path); });
        finish();
        return value;
    } catch (...) {
        finish();
        throw;
    }
}

void AssetCache::refresh(Entry& entry, Make make) {
    entry.stale = false;
    try {
        std::shared_ptr<const void> value = make_value(entry, entry.slot->path, make);
        entry.replaced.push_back(std::exchange(entry.slot->value, std::move(value)));
        entry.problem->clear();
        reloaded_ = true;
    } catch (const std::exception& error) {
        *entry.problem = error.what();
    }
}

/// An asset may have copied from another, so it is reloaded with it. A scene holds on to the `Asset`, and needs to load
/// again only for one that is not reloaded by itself.
void AssetCache::pass_on_sources(const Entry& entry) {
    if (files.readers.empty()) return;
    const NotingFiles::Reader& reader = files.readers.back();
    if (reader.is_asset || !entry.reloads_itself()) reader.sources->add(entry.sources);
}

void AssetCache::drop_unused() {
    // Again and again, since one asset may be all that holds another.
    for (std::size_t dropped = 1; dropped > 0;) {
        dropped = 0;
        for (auto& [type, entries] : by_type_) {
            dropped += std::erase_if(entries, [](const auto& entry) {
                return entry.second.loader != nullptr && entry.second.slot.use_count() == 1 && !entry.second.loading;
            });
        }
    }
}

bool AssetCache::reload_changed() {
    FileVersions now;
    std::vector<Entry*> due;
    for (auto& [type, entries] : by_type_) {
        for (auto& [path, entry] : entries) {
            if (!entry.sources.changed(files, now)) continue;
            entry.stale = true;
            entry.reloads_itself() ? due.push_back(&entry) : entry.problem->clear();
        }
    }
    reloaded_ = false;
    for (Entry* entry : due) {
        if (!entry->stale) continue;
        refresh(*entry, [&](const std::string& path) {
            return entry->remake ? entry->remake(assets_) : entry->loader(assets_, path);
        });
    }

    std::erase_if(watches, [](const auto& watch) { return watch.expired(); });
    for (const std::weak_ptr<FileWatch>& weak : std::vector(watches)) { // a reload may add to them
        const std::shared_ptr<FileWatch> watch = weak.lock();
        if (!watch || !watch->sources.changed(files, now)) continue;
        try {
            const auto reload = watch->reload; // it may replace itself
            reload(watch->scene);
            watch->problem.clear();
            reloaded_ = true;
        } catch (const std::exception& error) {
            watch->problem = error.what();
        }
    }
    collect_problems();
    return reloaded_;
}

void AssetCache::collect_problems() {
    problems.clear();
    const auto add = [this](const std::string& problem) {
        if (!problem.empty() && std::ranges::count(problems, problem) == 0) problems.push_back(problem);
    };
    for (const auto& [type, entries] : by_type_) {
        for (const auto& [path, entry] : entries) add(*entry.problem);
    }
    for (const std::weak_ptr<FileWatch>& weak : watches) {
        if (const std::shared_ptr<FileWatch> watch = weak.lock()) add(watch->problem);
    }
    std::ranges::sort(problems);
}

} // namespace septet::detail
