#pragma once

#include <septet/engine/scene/call_queue.hpp>
#include <septet/engine/scene/entity.hpp>

namespace septet {

/// An entity as `Scene::each_parallel` shows it, with no access to the scene. Calls to `defer`, `emit` and `terminate`
/// are buffered for each block of entities. The buffers run in block order after the loop, so the result is the same on
/// any number of threads.
class ParallelEntity {
public:
    glm::vec3& position;

    ParallelEntity(Entity& entity, detail::CallQueue& buffer)
        : position(entity.position), entity_(entity), buffer_(buffer) {}

    EntityId id() const { return entity_.id(); }
    /// Calls `fn(Entity&)` after the loop, when it may do anything.
    template <class Fn> void defer(Fn fn) const {
        buffer_.push([&entity = entity_, fn = std::move(fn)](Scene&) mutable { fn(entity); });
    }
    template <class E> void emit(E event) const {
        defer([event = std::move(event)](auto& entity) mutable { entity.scene().emit(std::move(event)); });
    }
    void terminate() const {
        defer([](Entity& entity) { entity.terminate(); });
    }

private:
    Entity& entity_;
    detail::CallQueue& buffer_;
};

} // namespace septet
