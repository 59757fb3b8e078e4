#include <septet/engine/assets/assets.hpp>

#include <septet/engine/assets/texture.hpp>
#include <septet/engine/base/error.hpp>

#include <fmt/core.h>

namespace septet {

struct Assets::Cache {
    struct Entry {
        std::shared_ptr<const detail::AssetSlot> slot; ///< Null while it is loading.
        Origin origin;
    };
    std::map<std::uint32_t, std::map<std::string, Entry, std::less<>>> by_type;
};

Assets::Assets(std::shared_ptr<IFilesystem> files) : files_(std::move(files)), cache_(std::make_unique<Cache>()) {}
Assets::~Assets() = default;

std::shared_ptr<const detail::AssetSlot>
Assets::slot(const detail::TypeInfo& type, std::string_view path, Origin origin,
             FunctionRef<std::shared_ptr<const void>(const std::string&)> make) {
    auto& entries = cache_->by_type[type.claim_row()];
    auto found = entries.find(path); // first as given, which allocates nothing
    if (found != entries.end() && found->second.slot) return found->second.slot;

    const std::string normal = normalize_path(path);
    if (normal.empty()) throw Error(fmt::format("the path of a {} is empty", type.short_name()));
    const auto [entry, is_new] = entries.try_emplace(normal, Cache::Entry{nullptr, origin});
    if (!is_new && !entry->second.slot) throw Error(normal + ": it needs itself to load");
    if (!is_new) return entry->second.slot;
    try {
        entry->second.slot = std::make_shared<const detail::AssetSlot>(detail::AssetSlot{normal, make(normal)});
    } catch (...) {
        entries.erase(entry);
        throw;
    }
    return entry->second.slot;
}

void Assets::drop_unused() {
    // Again and again, since one asset may be all that holds another.
    for (std::size_t dropped = 1; dropped > 0;) {
        dropped = 0;
        for (auto& [type, entries] : cache_->by_type) {
            dropped += std::erase_if(entries, [](const auto& entry) {
                return entry.second.origin == Origin::file && entry.second.slot.use_count() == 1;
            });
        }
    }
}

void detail::throw_empty_asset(const TypeInfo& type) {
    throw Error(fmt::format("an Asset<{}> is empty; get one from scene.assets()", type.short_name()));
}

const ITexture& Texture::on(IRenderer& renderer) const {
    if (uploaded_to_ != renderer.identity()) {
        uploaded_ = renderer.create_texture(image_, options_);
        uploaded_to_ = renderer.identity();
    }
    return *uploaded_;
}

} // namespace septet
