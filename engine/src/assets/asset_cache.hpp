#pragma once

#include <septet/engine/assets/assets.hpp>

#include "assets/noting_files.hpp"

#include <functional>

namespace septet {
class Scene;
}

namespace septet::detail {

/// What lies behind the `ReloadOnChange`s of one name. Its scene owns it.
struct FileWatch {
    Scene& scene;
    std::function<void(Scene&)> reload{};
    Sources sources{};
    std::string problem{};
};

/// The inside of `Assets`.
class AssetCache {
public:
    using Make = FunctionRef<std::shared_ptr<const void>(const std::string&)>;

    struct Entry {
        std::shared_ptr<AssetSlot> slot{}; ///< Null until it has loaded.
        Assets::Loader loader = nullptr;   ///< Null if it is made in code; then it is made again when next asked for.
        std::function<std::shared_ptr<const void>(Assets&)>
            remake{}; ///< Of one made in code that need not be asked for.
        Sources sources{};
        std::vector<std::shared_ptr<const void>> replaced{}; ///< Kept, so that no pointer into one dangles.
        std::shared_ptr<std::string> problem = std::make_shared<std::string>();
        bool loading = false;
        bool stale = false;

        bool reloads_itself() const { return loader != nullptr || remake != nullptr; }
    };

    AssetCache(Assets& assets, std::shared_ptr<IFilesystem> source) : files(std::move(source)), assets_(assets) {}
    static AssetCache& of(const Assets& assets) { return *assets.cache_; }

    std::shared_ptr<const AssetSlot> get(const TypeInfo& type, std::string_view path, Assets::Loader loader, Make make);
    /// Null unless it has loaded.
    Entry* find(const TypeInfo& type, std::string_view path);
    void drop_unused();
    bool reload_changed();

    NotingFiles files;
    std::vector<std::weak_ptr<FileWatch>> watches;
    std::vector<std::string> problems;

private:
    std::shared_ptr<const void> make_value(Entry& entry, const std::string& path, Make make);
    void refresh(Entry& entry, Make make);
    void pass_on_sources(const Entry& entry);
    void collect_problems();

    Assets& assets_;
    std::map<std::uint32_t, std::map<std::string, Entry, std::less<>>> by_type_;
    bool reloaded_ = false;
};

} // namespace septet::detail
