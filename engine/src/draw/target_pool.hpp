#pragma once

#include <septet/engine/platform/renderer.hpp>

namespace septet::detail {

/// Targets that are wanted for a part of each picture. Views of one size and the steps of a chain share them.
class TargetPool {
public:
    /// Nobody else gets the target while this lives.
    using Lease = std::shared_ptr<IRenderTarget>;

    /// What it holds is undefined.
    Lease borrow(IRenderer& renderer, glm::ivec2 size, const TextureOptions& options);
    /// Frees the targets that have not been wanted for some pictures.
    void begin_picture();

private:
    struct Entry {
        Lease target;
        RendererId renderer;
        TextureOptions options;
        int idle_pictures = 0;
    };

    std::vector<Entry> entries_;
};

} // namespace septet::detail
