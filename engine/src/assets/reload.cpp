#include <septet/engine/assets/reload.hpp>

#include <septet/engine/scene/scene.hpp>

#include "assets/asset_cache.hpp"

#include <algorithm>

namespace septet {
namespace {

/// Scene component.
struct FileWatches {
    std::map<std::string, std::shared_ptr<detail::FileWatch>, std::less<>> by_name;
};

const std::shared_ptr<detail::FileWatch>& watch_named(Scene& scene, std::string_view name) {
    detail::AssetCache& cache = detail::AssetCache::of(scene.assets());
    auto& kept = scene.singleton<FileWatches>().by_name[std::string(name)];
    if (!kept) {
        kept = std::make_shared<detail::FileWatch>(detail::FileWatch{scene, cache.reloads});
        auto& watches = cache.watchers().watches;
        std::erase_if(watches, [](const auto& watch) { return watch.expired(); });
        watches.emplace_back(kept);
    }
    return kept;
}

} // namespace

void show_problem(Scene& scene, std::string_view name, std::string_view problem) {
    watch_named(scene, name)->problem = problem;
}

ReloadOnChange::ReloadOnChange(Scene& scene, std::string_view name, std::function<void(Scene&)> reload)
    : watch_(watch_named(scene, name)) {
    watch_->reload = std::move(reload);
    const auto outside = ArenaScope::outside();
    detail::AssetCache::of(scene.assets()).files.readers.push_back({&watch_->sources, false});
}

ReloadOnChange::~ReloadOnChange() {
    auto& readers = detail::AssetCache::of(watch_->scene.assets()).files.readers;
    const auto own =
        std::ranges::find(readers.rbegin(), readers.rend(), &watch_->sources, &detail::NotingFiles::Reader::sources);
    readers.erase(std::next(own).base());
}

} // namespace septet
