#pragma once

#include <septet/engine/platform/renderer.hpp>

namespace septet::rollback {

/// Passes every call on outside the arena. What is made inside one is a handle there, to a resource that stays outside.
std::shared_ptr<IRenderer> wrap_renderer(std::shared_ptr<IRenderer> renderer);

} // namespace septet::rollback
