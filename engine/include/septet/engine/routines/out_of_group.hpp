#pragma once

#include <memory>
#include <string>

namespace septet {

class Scene;
namespace detail {
struct RoutineState;
}

/// While this object lives, the routine that made it is in no group, so `Scene::pause` stops neither the routine nor
/// the tweens that it starts. It is for a routine that pauses its own group. Outside a routine it does nothing.
class OutOfGroup {
public:
    explicit OutOfGroup(Scene& scene);
    OutOfGroup(const OutOfGroup&) = delete;
    OutOfGroup& operator=(const OutOfGroup&) = delete;
    ~OutOfGroup();

private:
    std::weak_ptr<detail::RoutineState> routine_;
    std::string group_;
};

} // namespace septet
