#include "assets/asset_cache.hpp"

#include <septet/engine/base/error.hpp>

#include "base/out_of_memory.hpp"
#include "scene/scene_parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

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
        const std::uint64_t from = entry.replaced.empty() ? 0 : entry.replaced.back().until;
        entry.replaced.push_back({std::exchange(entry.slot->value, std::move(value)), from, ++reloads});
        free_old_versions(entry);
        entry.problem->clear();
        reloaded_ = true;
    } catch (const std::exception& error) {
        *entry.problem = error.what();
    }
}

/// The latest few stay for whatever is under way. So does the one that a living scene's setup saw: every scene of a
/// game watches its tuning file from the start.
void AssetCache::free_old_versions(Entry& entry) {
    constexpr std::size_t latest_kept = 3;
    for (OldVersion& old :
         std::span(entry.replaced).first(std::max(entry.replaced.size(), latest_kept) - latest_kept)) {
        const auto began_with_it = [&old](const std::weak_ptr<FileWatch>& weak) {
            const std::shared_ptr<FileWatch> watch = weak.lock();
            return watch && old.from <= watch->since && watch->since < old.until;
        };
        const bool wanted = std::ranges::any_of(
            watchers_, [&](const auto& each) { return std::ranges::any_of(each.second->watches, began_with_it); });
        if (!wanted) entry.freed.emplace_back(std::exchange(old.value, nullptr));
    }
    std::erase_if(entry.replaced, [](const OldVersion& old) { return !old.value; });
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

std::shared_ptr<const FileWait> AssetCache::attempt(FunctionRef<void()> action, FunctionRef<bool()> can_wait) {
    if (!live_) {
        action();
        return nullptr;
    }
    Sources sources;
    const ScopedValue noting(files.attempt, &sources);
    try {
        action();
        return nullptr;
    } catch (const Error& error) {
        if (!sources.any_named_in(error.what(), files.read_in_attempts) || !can_wait()) throw;
        const auto wait = std::make_shared<FileWait>(FileWait{sources, error.what()});
        watchers().waits.emplace_back(wait);
        collect_problems();
        return wait;
    }
}

bool AssetCache::reload_changed() {
    live_ = true;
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

    for (const auto& [arena, watchers] : watchers_) reload_watched(*watchers, now);
    collect_problems();
    return reloaded_;
}

void AssetCache::reload_watched(Watchers& watchers, FileVersions& now) {
    const auto beside = ArenaScope::beside(&watchers);
    std::erase_if(watchers.watches, [](const auto& watch) { return watch.expired(); });
    for (const std::weak_ptr<FileWatch>& weak : std::vector(watchers.watches)) { // a reload may add to them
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
    std::erase_if(watchers.waits, [&](const std::weak_ptr<FileWait>& weak) {
        const std::shared_ptr<FileWait> wait = weak.lock();
        if (wait && wait->sources.changed(files, now)) {
            wait->problem.clear();
            reloaded_ = true;
        }
        return !wait || wait->problem.empty();
    });
}

std::shared_ptr<const void> AssetCache::add_arena() {
    IArena* const arena = current_arena();
    const std::shared_ptr<Watchers> added(new Watchers, [this, arena](const Watchers* ending) {
        watchers_.erase(arena);
        delete ending;
    });
    const auto outside = ArenaScope::outside();
    watchers_[arena] = added.get();
    serves_arena_ = true;
    return added;
}

void AssetCache::collect_problems() {
    const auto outside = ArenaScope::outside();
    problems.clear();
    const auto add = [this](const std::string& problem) {
        if (!problem.empty() && std::ranges::count(problems, problem) == 0) problems.push_back(problem);
    };
    for (const auto& [type, entries] : by_type_) {
        for (const auto& [path, entry] : entries) add(*entry.problem);
    }
    for (const auto& [arena, watchers] : watchers_) {
        for (const std::weak_ptr<FileWatch>& weak : watchers->watches) {
            if (const std::shared_ptr<FileWatch> watch = weak.lock()) add(watch->problem);
        }
        for (const std::weak_ptr<FileWait>& weak : watchers->waits) {
            if (const std::shared_ptr<FileWait> wait = weak.lock()) add(wait->problem);
        }
    }
    std::ranges::sort(problems);
}

} // namespace septet::detail
