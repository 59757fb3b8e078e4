#pragma once

#include <string>
#include <string_view>

namespace septet {
class Scene;
}

namespace septet::lisp {

/// A REPL: runs what a user types, a line at a time. The scene must outlive the prompt.
class Prompt {
public:
    explicit Prompt(Scene& scene) : scene_(&scene) {}

    /// Adds a line. Once all brackets are closed, it runs the lines so far, and gives the result as a script would
    /// write it. Gives an empty string for nil, or while it needs more lines. An error throws, and drops the lines.
    std::string enter(std::string_view line);
    /// Whether a bracket or a text is still open.
    bool needs_more() const { return !typed_.empty(); }

private:
    Scene* scene_;
    std::string typed_;
};

} // namespace septet::lisp
