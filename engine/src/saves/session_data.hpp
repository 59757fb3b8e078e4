#pragma once

#include <septet/engine/scene/scene.hpp>

#include <map>

namespace septet::detail {

/// Session data: the names of the session's other data. They outlive the scenes that registered them, so that a title
/// menu, which knows of no inventory, can still save, load and dump one.
class SessionData {
public:
    /// Also reads in what a loaded save holds for that type.
    void learn(Scene& scene, const ComponentType& type);

    /// An object by name.
    Value write(const Scene& scene, const WriteOptions& options) const;
    /// Visits each value that `write` would write, but for what no scene has registered yet.
    void visit_known(const Scene& scene, IVisitor& v) const;
    /// Throws if `read` would.
    void check(Scene& scene, const Value& data, std::string_view file) const;
    /// Resets every known type and lays `data` over them. A failure changes nothing.
    void read(Scene& scene, const Value& data, std::string_view file);

private:
    struct Type {
        const TypeInfo* info;
        Layout layout;
        RuntimeComponent how;
        void* (*get_in)(Singletons&);
    };

    void read_into(Scene& scene, const std::string& name, const Value& source, void* value,
                   std::string_view file) const;

    std::map<std::string, Type, std::less<>> types_;
    /// What a save holds for types that no scene has registered yet. It is saved again as it is.
    std::map<std::string, Value, std::less<>> unread_;
    std::string unread_file_;
};

} // namespace septet::detail
