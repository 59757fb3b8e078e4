#pragma once

#include <memory>
#include <utility>

namespace septet::detail {

/// Takes over from a `std::unique_ptr`, as a private member in a public header. Each `std::unique_ptr<T>` there would
/// cost every file that includes it a `std::tuple` to compile.
template <class T> class Owner {
public:
    Owner(std::unique_ptr<T> object) noexcept : object_(object.release()) {}
    Owner(Owner&& other) noexcept : object_(std::exchange(other.object_, nullptr)) {}
    Owner& operator=(Owner&&) = delete;
    ~Owner() { std::default_delete<T>()(object_); }

    T* get() const { return object_; }
    T& operator*() const { return *object_; }
    T* operator->() const { return object_; }

private:
    T* object_;
};

} // namespace septet::detail
