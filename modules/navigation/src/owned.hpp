#pragma once

#include <memory>
#include <new>

namespace septet::navigation {

/// An object of Recast's or Detour's, with the function that frees it.
template <class T> using Owned = std::unique_ptr<T, void (*)(T*)>;

/// Both libraries give null or false when memory runs out.
inline void require_memory(bool allocated) {
    if (!allocated) throw std::bad_alloc();
}

template <class T> Owned<T> own(T* object, void (*free)(T*)) {
    require_memory(object != nullptr);
    return {object, free};
}

} // namespace septet::navigation
