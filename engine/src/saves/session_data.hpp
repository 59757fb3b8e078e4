#pragma once

#include <septet/engine/scene/scene.hpp>

#include <map>
#include <mutex>

namespace septet::detail {

/// Session data as a save holds it.
struct StoredSession {
    std::map<std::string, Value> values{};
    /// The C++ type that wrote each value, by which it is found again whatever a scene has registered by then.
    /// Format 1 has none.
    std::map<std::string, std::string> types{};
    std::string file{}; ///< For messages.
};

/// The one owner of the session's types: each that any scene has used or registered. So a title menu, which knows of no
/// inventory, can still save, load, clear and dump one.
class SessionData {
public:
    static SessionData& of(const Scene& scene) { return scene.services().session->get<SessionData>(); }

    /// For a type that is registered. Also reads in what a loaded save is known to hold for it.
    void name(const Scene& scene, const SessionType& type, std::string_view name, Storage storage);
    /// Makes the session's value of a type that has none yet, from the loaded save if that holds one.
    void* add(const Scene& scene, const SessionType& type);
    /// What `add` would give, or null for the default, with no change to the session: Render reads this way.
    const void* preview(const Scene& scene, const SessionType& type);

    /// With what the loaded save holds for types that no scene has asked for yet.
    StoredSession write(const Scene& scene, const WriteOptions& options) const;
    /// Throws for a value that `write` would have to leave out.
    void check_complete(const Scene& scene) const;
    /// Visits each value that `write` would write afresh.
    void visit(const Scene& scene, IVisitor& v) const;
    /// Lets `fn` change each reference to an entity.
    void each_reference(const Scene& scene, FunctionRef<void(EntityId&)> fn);

    /// Throws if `read` would.
    void check(const Scene& scene, StoredSession stored) const;
    /// Resets every saved type and lays `stored` over them. Call `check` first.
    void read(const Scene& scene, StoredSession stored);

private:
    struct Type {
        const SessionType* how = nullptr;
        std::string name{}; ///< As registered, or else as in C++ without namespaces.
        bool registered = false;
        Storage storage = Storage::saved;
        bool loaded = false; ///< It has had its value from the loaded save.

        bool saved() const { return storage == Storage::saved && how->visit != nullptr; }
    };

    static Type unregistered(const SessionType& type);
    /// The saved ones, in an order that is the same in every run: those that are registered first.
    std::vector<const Type*> saved_types() const;
    /// The name under which `stored` holds that type's value, if it does.
    std::optional<std::string> key_of(const Scene& scene, const Type& type, const StoredSession& stored,
                                      bool in_use) const;
    /// Moves its value, if there is one, out of `stored` and into `values`. Throws before it changes either.
    bool take(const Scene& scene, const Type& type, StoredSession& stored, Singletons& values, bool in_use) const;

    std::map<const TypeInfo*, Type> types_;
    StoredSession unread_; ///< It is saved again as it is.

    std::mutex previewing_; ///< A const scene may be read from several threads.
    Singletons previews_;
    std::map<const SessionType*, void*> previewed_; ///< Null where the save holds nothing.
};

} // namespace septet::detail
