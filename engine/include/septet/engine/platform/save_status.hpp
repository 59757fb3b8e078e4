#pragma once

namespace septet {

class Scene;

/// Whether the latest change to the save folder has reached the disk. Ask before you draw "Saved". It is false in a
/// replay, in a headless run and with no save folder: saving succeeds there, but the save lasts only until the game is
/// closed. A replay must simulate the same as the original run, so this throws outside the scene's Render pass.
bool last_save_kept(const Scene& scene);

} // namespace septet
