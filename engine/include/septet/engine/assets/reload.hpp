#pragma once

#include <functional>
#include <memory>
#include <string_view>

namespace septet {

class Scene;
namespace detail {
struct FileWatch;
}

/// Gives live reload to a loader that copies files into a scene. While this object exists, it notes the files that are
/// read through `scene.assets().files()`. For as long as the scene lasts, a change to any of those files calls `reload`
/// between steps. If a file is bad, `reload` should throw and change nothing. An `Asset` reloads without this.
///
///     void load_waves(Scene& scene) {
///         const ReloadOnChange live(scene, "waves", load_waves);
///         scene.singleton<Waves>() = from_value<Waves>(parse_json(scene.assets().files().read("waves.json"), ...));
///     }
class ReloadOnChange {
public:
    /// Using a name again adds to the files that are watched under that name, and replaces its `reload`.
    ReloadOnChange(Scene& scene, std::string_view name, std::function<void(Scene&)> reload);
    ReloadOnChange(const ReloadOnChange&) = delete;
    ReloadOnChange& operator=(const ReloadOnChange&) = delete;
    ~ReloadOnChange();

private:
    std::shared_ptr<detail::FileWatch> watch_;
};

/// Shows an error on the screen, in the same way as a broken file's. It stays until the scene ends, or until this is
/// called again with the same `name` and an empty `problem`.
void show_problem(Scene& scene, std::string_view name, std::string_view problem);

} // namespace septet
