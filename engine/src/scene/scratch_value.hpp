#pragma once

#include <septet/engine/scene/pool.hpp>

#include <functional>

namespace septet::detail {

/// A default value of a type that is not known here, to try a read on.
class ScratchValue {
public:
    ScratchValue(const Layout& layout, const std::function<void(void*)>& construct)
        : layout_(layout), memory_(::operator new(layout.size, alignment())) {
        try {
            construct(memory_);
        } catch (...) {
            ::operator delete(memory_, alignment());
            throw;
        }
    }
    ScratchValue(const ScratchValue&) = delete;
    ScratchValue& operator=(const ScratchValue&) = delete;
    ~ScratchValue() {
        if (layout_.destroy != nullptr) layout_.destroy(layout_.context, memory_);
        ::operator delete(memory_, alignment());
    }

    void* get() const { return memory_; }

private:
    std::align_val_t alignment() const { return std::align_val_t{layout_.alignment}; }

    const Layout& layout_;
    void* memory_;
};

} // namespace septet::detail
