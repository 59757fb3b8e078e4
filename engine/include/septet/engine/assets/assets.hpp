#pragma once

#include <septet/engine/assets/asset.hpp>
#include <septet/engine/base/function_ref.hpp>
#include <septet/engine/platform/arena.hpp>
#include <septet/engine/platform/filesystem.hpp>

#include <functional>
#include <memory>
#include <span>

namespace septet {
namespace detail {
class AssetCache;
}

/// Loads each file once and shares it among scenes. Any type can be an asset if it has
///
///     static T load(septet::Assets& assets, const std::string& path);
class Assets {
public:
    explicit Assets(std::shared_ptr<IFilesystem> files);
    Assets(const Assets&) = delete;
    Assets& operator=(const Assets&) = delete;
    ~Assets();

    /// Throws if the file is missing or corrupt, or if loading it needs the same file again.
    template <class T> Asset<T> load(std::string_view path) {
        const Loader loader = [](Assets& assets, const std::string& normal) -> std::shared_ptr<const void> {
            return std::make_shared<const T>(T::load(assets, normal));
        };
        return Asset<T>(
            slot(detail::type_info<T>, path, loader, [&](const std::string& normal) { return loader(*this, normal); }));
    }

    /// Gives the asset of that name, and calls `make()` for it if there is none yet. `load` then finds the name too, so
    /// a component that refers to the asset can be saved.
    template <class T, class Make> Asset<T> make(std::string_view name, Make make) {
        return Asset<T>(slot(detail::type_info<T>, name, nullptr, [&](const std::string&) {
            auto made = std::make_shared<const T>(make());
            // `make` may have moved memory of the game's arena into it.
            if constexpr (requires { requires T::copyable_asset; }) {
                if (serves_arena()) made = std::make_shared<const T>(*made);
            }
            return made;
        }));
    }

    /// Lets an asset from `make` reload by itself: `remake(assets)` gives its new value whenever a file that was read
    /// for it has changed. `remake` is kept for as long as these `Assets`.
    template <class T, class Remake> void remake_on_change(const Asset<T>& asset, const Remake& remake) {
        const auto beside = ArenaScope::beside(cache_.get());
        set_remake(detail::type_info<T>, asset.path(),
                   [remake](Assets& assets) { return std::make_shared<const T>(remake(assets)); });
    }

    /// Lets `load` find assets that are made on first use, such as built-in art that a scene file names. If a path
    /// starts with `prefix` and is not loaded yet, `load` first calls `make_named` with the rest of the path, and that
    /// function may `make` the asset.
    void add_maker(std::string_view prefix, void (*make_named)(Assets&, std::string_view name));

    /// Frees the loaded files that nothing refers to. In a game with snapshots it does nothing.
    void drop_unused();

    /// Reloads each asset whose files have changed, and calls each `ReloadOnChange` that is due. An asset that fails to
    /// load keeps its last good version. Gives true if anything was reloaded. Call it between steps; in a window, `run`
    /// does so. From the first call on, a `StateStack` waits for a broken file to be mended instead of throwing.
    bool reload_changed();
    /// As of the last `reload_changed`: a message for each file that is broken now.
    std::span<const std::string> reload_problems() const;

    /// The game's files. An asset is reloaded when a file changes that was read through this while the asset loaded.
    IFilesystem& files() const;

private:
    friend class detail::AssetCache;
    using Loader = std::shared_ptr<const void> (*)(Assets&, const std::string&);

    std::shared_ptr<const detail::AssetSlot> slot(const detail::TypeInfo& type, std::string_view path, Loader loader,
                                                  FunctionRef<std::shared_ptr<const void>(const std::string&)> make);

    bool serves_arena() const;
    void set_remake(const detail::TypeInfo& type, std::string_view name,
                    std::function<std::shared_ptr<const void>(Assets&)> remake);

    std::unique_ptr<detail::AssetCache> cache_;
};

} // namespace septet
