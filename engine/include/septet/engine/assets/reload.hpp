#pragma once

#include <functional>
#include <memory>
#include <string_view>

namespace septet {

class Scene;
namespace detail {
struct FileWatch;
}

/// Makes a loader that copies files into a scene reload live. While this object exists, the files that are read through
/// `scene.assets().files()` are noted; whenever one of them changes, for as long as the scene lasts, `reload` is called
/// between steps. It should throw, having changed nothing, if a file is bad. An `Asset` needs none of this.
///
///     void load_waves(Scene& scene) {
///         const ReloadOnChange live(scene, "waves", load_waves);
///         scene.singleton<Waves>() = from_value<Waves>(parse_json(scene.assets().files().read("waves.json"), ...));
///     }
class ReloadOnChange {
public:
    /// Using a name again adds to its files, and replaces its `reload`.
    ReloadOnChange(Scene& scene, std::string_view name, std::function<void(Scene&)> reload);
    ReloadOnChange(const ReloadOnChange&) = delete;
    ReloadOnChange& operator=(const ReloadOnChange&) = delete;
    ~ReloadOnChange();

private:
    std::shared_ptr<detail::FileWatch> watch_;
};

/// Puts a mistake on the screen as a broken file's is, until the scene ends or `name` is given an empty one.
void show_problem(Scene& scene, std::string_view name, std::string_view problem);

} // namespace septet
