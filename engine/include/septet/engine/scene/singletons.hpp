#pragma once

#include <septet/engine/base/type_info.hpp>

#include <vector>

namespace septet {

/// A type with `static constexpr bool game_wide = true` has one value for all scenes: `Scene::singleton` gives the
/// session's value.
template <class T>
concept GameWide = T::game_wide;

/// At most one value of each type, each at a stable address. They are destroyed in the reverse order of their creation.
class Singletons {
public:
    /// `GameWide` values are kept in `session`, which must outlive this object.
    explicit Singletons(Singletons* session = nullptr);
    Singletons(const Singletons&) = delete;
    Singletons& operator=(const Singletons&) = delete;
    ~Singletons();

    /// Gets or creates the `T`.
    template <class T> T& get() {
        void* found = find(detail::type_info<T>);
        if constexpr (GameWide<T>) {
            if (found == nullptr && session_ != nullptr)
                found = insert(detail::type_info<T>, &session_->get<T>(), [](void* /*the session's*/) {});
        }
        if (found == nullptr) found = insert(detail::type_info<T>, new T(), [](void* p) { delete static_cast<T*>(p); });
        return *static_cast<T*>(found);
    }
    /// Gives a default value if there is no `T`.
    template <class T> const T& get() const {
        if constexpr (GameWide<T>) {
            if (session_ != nullptr) return session_->get<T>();
        }
        if (const void* found = find(detail::type_info<T>)) return *static_cast<const T*>(found);
        static const T fallback{};
        return fallback;
    }

    void* find(const detail::TypeInfo& type) const {
        const std::uint32_t row = type.row();
        return row < by_row_.size() ? by_row_[row] : nullptr;
    }
    void clear();

private:
    struct Owned {
        std::uint32_t row;
        void (*destroy)(void*);
    };

    void* insert(const detail::TypeInfo& type, void* value, void (*destroy)(void*));

    Singletons* session_;
    std::vector<void*> by_row_;
    std::vector<Owned> owned_;
};

} // namespace septet
