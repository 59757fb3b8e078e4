#pragma once

#include "forms/form.hpp"

namespace septet {
class IFilesystem;
}

namespace septet::editor {

/// A field that the user has set, and where it can be kept.
struct Tuning {
    std::string file{};
    std::string prefab{}; ///< Empty for a scene component.
    std::string type{};
    Change change{}; ///< From what it was when it was first touched.

    /// `slime: Health.max`.
    std::string label() const;
    const Value& value() const;
};

/// The edits that have not been written back. Only those fields are written, and never what the game has changed.
class Tunings {
public:
    /// A field that is back at its first value drops out.
    void note(Tuning tuning);
    std::span<const Tuning> all() const { return all_; }
    void forget(std::size_t index);

    /// Writes them a file at a time, forgets those that are written, and gives the files' names. Throws at the first
    /// file that cannot be read or written, which stays as it was.
    std::string write_back(IFilesystem& files);

private:
    std::vector<Tuning> all_;
};

} // namespace septet::editor
