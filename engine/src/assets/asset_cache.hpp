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
    std::uint64_t since = 0; ///< `AssetCache::reloads` when it was made.
    std::function<void(Scene&)> reload{};
    Sources sources{};
    std::string problem{};
};

/// A failure that a change to one of these files may mend. Whoever waits owns it.
struct FileWait {
    Sources sources{};
    std::string problem{}; ///< Emptied when one has changed.
};

/// The scenes' side of live reload. Each arena has its own, so that a restore takes the lists back with the scenes.
struct Watchers {
    std::vector<std::weak_ptr<FileWatch>> watches;
    std::vector<std::weak_ptr<FileWait>> waits;
};

/// The inside of `Assets`.
class AssetCache {
public:
    using Make = FunctionRef<std::shared_ptr<const void>(const std::string&)>;

    /// A replaced value, and between which counts of `reloads` it was the current one.
    struct OldVersion {
        std::shared_ptr<const void> value;
        std::uint64_t from = 0;
        std::uint64_t until = 0;
    };
    struct Entry {
        std::shared_ptr<AssetSlot> slot{}; ///< Null until it has loaded.
        Assets::Loader loader = nullptr;   ///< Null if it is made in code; then it is made again when next asked for.
        std::function<std::shared_ptr<const void>(Assets&)>
            remake{}; ///< Of one made in code that need not be asked for.
        Sources sources{};
        std::vector<OldVersion> replaced{}; ///< Those that a pointer may still lead into.
        /// Each holds the few bytes of a freed version, so that caches can go on telling versions apart by address.
        std::vector<std::weak_ptr<const void>> freed{};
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
    /// Runs `action`, and gives null. Under live reload, if it throws about a file that it read, this gives what to
    /// wait on instead. A file that has never been there is not waited for, nor any while `can_wait` says no.
    std::shared_ptr<const FileWait> attempt(FunctionRef<void()> action, FunctionRef<bool()> can_wait);

    /// Gives this thread's arena its own `Watchers`, for as long as the result lives.
    std::shared_ptr<const void> add_arena();
    bool serves_arena() const { return serves_arena_; }
    /// Those of this thread's arena.
    Watchers& watchers() { return *watchers_.at(current_arena()); }

    NotingFiles files;
    std::vector<std::string> problems;
    std::map<std::string, void (*)(Assets&, std::string_view)> makers; ///< By prefix.
    std::uint64_t reloads = 0;                                         ///< How many values have been replaced.

private:
    std::shared_ptr<const void> make_value(Entry& entry, const std::string& path, Make make);
    void refresh(Entry& entry, Make make);
    void free_old_versions(Entry& entry);
    void pass_on_sources(const Entry& entry);
    void reload_watched(Watchers& watchers, FileVersions& now);
    void collect_problems();

    Assets& assets_;
    std::map<std::uint32_t, std::map<std::string, Entry, std::less<>>> by_type_;
    Watchers own_watchers_;
    std::map<IArena*, Watchers*> watchers_{{current_arena(), &own_watchers_}};
    bool serves_arena_ = false;
    bool live_ = false;
    bool reloaded_ = false;
};

} // namespace septet::detail
