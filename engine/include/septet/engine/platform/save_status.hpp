#pragma once

namespace septet {

class Scene;

/// Whether the latest change to the save folder has reached the disk. It has not in a replay, in a headless run or with
/// no save folder, although saving succeeds there and the save loads until the game is closed. Ask before you draw
/// "Saved". A replay must simulate what the play did, so this throws outside the scene's Render pass.
bool last_save_kept(const Scene& scene);

} // namespace septet
