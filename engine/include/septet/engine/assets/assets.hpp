#pragma once

#include <septet/engine/assets/asset.hpp>
#include <septet/engine/base/function_ref.hpp>
#include <septet/engine/platform/filesystem.hpp>

namespace septet {

/// Loads each file once and shares it among scenes. Any type can be an asset if it has
///
///     static T load(septet::Assets& assets, const std::string& path);
class Assets {
public:
    explicit Assets(std::shared_ptr<IFilesystem> files);
    Assets(const Assets&) = delete;
    Assets& operator=(const Assets&) = delete;
    ~Assets();

    /// Throws if the file is missing or corrupt, or needs itself.
    template <class T> Asset<T> load(std::string_view path) {
        return Asset<T>(slot(detail::type_info<T>, path, Origin::file, [this](const std::string& normal) {
            return std::make_shared<const T>(T::load(*this, normal));
        }));
    }

    /// The asset of that name, made by `make()` if there is none yet. `load` then finds it too, so it can be saved.
    template <class T, class Make> Asset<T> make(std::string_view name, Make make) {
        return Asset<T>(slot(detail::type_info<T>, name, Origin::code,
                             [&](const std::string&) { return std::make_shared<const T>(make()); }));
    }

    /// Frees the loaded files that nothing refers to.
    void drop_unused();

    IFilesystem& files() const { return *files_; }

private:
    enum class Origin : std::uint8_t { file, code };
    struct Cache;

    std::shared_ptr<const detail::AssetSlot> slot(const detail::TypeInfo& type, std::string_view path, Origin origin,
                                                  FunctionRef<std::shared_ptr<const void>(const std::string&)> make);

    std::shared_ptr<IFilesystem> files_;
    std::unique_ptr<Cache> cache_;
};

} // namespace septet
