#include <septet/engine/scene/call_queue.hpp>

#include <algorithm>
#include <memory>

namespace septet::detail {

void* CallQueue::reserve(std::size_t bytes, std::size_t alignment) {
    constexpr std::size_t first_chunk_bytes = 256;
    for (;; ++chunk_, used_ = 0) {
        if (chunk_ == chunks_.size()) {
            chunks_.emplace_back(
                std::max(bytes + alignment, chunks_.empty() ? first_chunk_bytes : 2 * chunks_.back().size()));
        }
        std::vector<std::byte>& chunk = chunks_[chunk_];
        void* start = chunk.data() + used_;
        std::size_t room = chunk.size() - used_;
        if (std::align(alignment, bytes, start, room) == nullptr) continue;
        used_ = chunk.size() - room + bytes;
        return start;
    }
}

void CallQueue::run(Scene& scene) {
    try {
        for (const Call& call : calls_) call.run(call.closure, scene);
    } catch (...) {
        clear();
        throw;
    }
    clear();
}

void CallQueue::clear() {
    for (const Call& call : calls_) {
        if (call.destroy != nullptr) call.destroy(call.closure);
    }
    calls_.clear();
    chunk_ = used_ = 0;
}

CallQueue::CallQueue() = default;
CallQueue::CallQueue(CallQueue&& other) noexcept = default;

CallQueue::~CallQueue() {
    clear();
}

void CallQueue::append(const Call& call) {
    calls_.push_back(call);
}

} // namespace septet::detail
