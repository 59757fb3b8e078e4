#pragma once

#include <septet/engine/data/visitor.hpp>

#include <functional>

namespace septet {
class Scene;
}

namespace septet::editor {
namespace detail {

/// Visits one value, which it keeps alive.
using Subject = std::function<void(IVisitor&)>;
void edit_file(Scene& scene, std::string_view path, std::function<Subject()> make_blank);

} // namespace detail

/// Turns a scene into a full-window editor for JSON files that hold a `T`, which is any type that `IVisitor` knows.
/// The editor opens the asset at `path`, or a default `T` if there is no such file yet. Saving changes only the edited
/// values in the file's text. Throws `file:line: cause` if the file does not hold a `T`.
template <class T> void edit_file(Scene& scene, std::string_view path) {
    detail::edit_file(scene, path, []() -> detail::Subject {
        return [value = std::make_shared<T>()](IVisitor& v) { v.value(*value); };
    });
}

} // namespace septet::editor
