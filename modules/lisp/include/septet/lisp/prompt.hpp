#pragma once

#include <string>
#include <string_view>

namespace septet {
class Scene;
}

namespace septet::lisp {

/// Runs what a user types, a line at a time. The scene must outlive it.
class Prompt {
public:
    explicit Prompt(Scene& scene) : scene_(&scene) {}

    /// Runs the lines so far once their brackets close, and gives the result as a script would write it. Gives nothing
    /// for nil, or while it needs more. An error throws, and drops those lines.
    std::string enter(std::string_view line);
    /// Whether a bracket or a text is still open.
    bool needs_more() const { return !typed_.empty(); }

private:
    Scene* scene_;
    std::string typed_;
};

} // namespace septet::lisp
