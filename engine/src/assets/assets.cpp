#include <septet/engine/assets/assets.hpp>

#include <septet/engine/base/error.hpp>
#include <septet/engine/platform/snapshots.hpp>

#include "assets/asset_cache.hpp"

#include <fmt/format.h>

namespace septet {

Assets::Assets(std::shared_ptr<IFilesystem> files)
    : cache_(std::make_unique<detail::AssetCache>(*this, std::move(files))) {}
Assets::~Assets() = default;

std::shared_ptr<const detail::AssetSlot> Assets::slot(const detail::TypeInfo& type, std::string_view path,
                                                      Loader loader, detail::AssetCache::Make make) {
    // A game's assets are outside its arena. Assets that a step makes for itself are its state, with all that they
    // hold.
    const auto beside = ArenaScope::beside(cache_.get());
    for (const auto& [prefix, make_named] : cache_->makers) {
        if (loader != nullptr && path.starts_with(prefix) && cache_->find(type, path) == nullptr)
            make_named(*this, path.substr(prefix.size()));
    }
    std::shared_ptr<const detail::AssetSlot> found = cache_->get(type, path, loader, make);
    return serves_arena() ? detail::uncounted(found.get()) : found;
}

bool Assets::serves_arena() const {
    return cache_->serves_arena();
}

std::shared_ptr<const void> detail::share_with_arena(Assets& assets) {
    return AssetCache::of(assets).add_arena();
}

void Assets::add_maker(std::string_view prefix, void (*make_named)(Assets&, std::string_view)) {
    const auto beside = ArenaScope::beside(cache_.get());
    cache_->makers.insert_or_assign(std::string(prefix), make_named);
}

void Assets::set_remake(const detail::TypeInfo& type, std::string_view name,
                        std::function<std::shared_ptr<const void>(Assets&)> remake) {
    if (auto* entry = cache_->find(type, name)) entry->remake = std::move(remake);
}

void Assets::drop_unused() {
    if (!serves_arena()) cache_->drop_unused();
}

bool Assets::reload_changed() {
    const auto outside = ArenaScope::outside();
    return cache_->reload_changed();
}

std::span<const std::string> Assets::reload_problems() const {
    return cache_->problems;
}

IFilesystem& Assets::files() const {
    return cache_->files;
}

void detail::throw_empty_asset(const TypeInfo& type) {
    throw Error(fmt::format("an Asset<{}> is empty; get one from scene.assets()", type.short_name()));
}

} // namespace septet
