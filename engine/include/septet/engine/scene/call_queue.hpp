#pragma once

#include <cstddef>
#include <new>
#include <utility>
#include <vector>

namespace septet {

class Scene;

namespace detail {

/// Calls to make later, in order. It keeps its memory, so a queue in steady use allocates nothing.
class CallQueue {
public:
    CallQueue();
    CallQueue(CallQueue&& other) noexcept;
    CallQueue& operator=(CallQueue&&) = delete;
    ~CallQueue();

    template <class Fn> void push(Fn fn) {
        Call call{::new (reserve(sizeof(Fn), alignof(Fn))) Fn(std::move(fn)),
                  [](void* closure, Scene& scene) { (*static_cast<Fn*>(closure))(scene); }, nullptr};
        if constexpr (!std::is_trivially_destructible_v<Fn>) {
            call.destroy = [](void* closure) { static_cast<Fn*>(closure)->~Fn(); };
        }
        append(call);
    }

    std::size_t size() const { return calls_.size(); }
    /// Makes the calls and empties the queue, also if one throws. They must not push to this queue.
    void run(Scene& scene);
    void clear();

private:
    struct Call {
        void* closure;
        void (*run)(void*, Scene&);
        void (*destroy)(void*);
    };

    void append(const Call& call);
    void* reserve(std::size_t bytes, std::size_t alignment);

    std::vector<Call> calls_;
    std::vector<std::vector<std::byte>> chunks_;
    std::size_t chunk_ = 0;
    std::size_t used_ = 0;
};

} // namespace detail
} // namespace septet
