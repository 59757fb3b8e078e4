#pragma once

#include <septet/engine/data/storage.hpp>
#include <septet/engine/data/visitor.hpp>
#include <septet/engine/scene/singletons.hpp>

namespace septet::detail {

/// What the session needs to save, load and clear a type that it does not know.
struct SessionType {
    const TypeInfo* info;
    Storage storage; ///< As the type itself declares.
    void* (*get_in)(Singletons&);
    void (*reset)(void*);            ///< Back to the default, at the same address.
    void (*visit)(void*, IVisitor&); ///< Null if it has no `visit`.
};

template <class T> constexpr SessionType describe_session_type() {
    SessionType type{&type_info<T>, Storage::saved, [](Singletons& in) -> void* { return &in.get<T>(); }, nullptr,
                     nullptr};
    if constexpr (requires { requires std::is_same_v<decltype(T::storage), const Storage>; }) type.storage = T::storage;
    if constexpr (Visitable<T> || std::is_empty_v<T>) {
        type.visit = [](void* value, IVisitor& v) { v.value(*static_cast<T*>(value)); };
        type.reset = [](void* value) {
            static_cast<T*>(value)->~T();
            ::new (value) T();
        };
    }
    return type;
}

template <class T> inline constexpr SessionType session_type = describe_session_type<T>();

} // namespace septet::detail
