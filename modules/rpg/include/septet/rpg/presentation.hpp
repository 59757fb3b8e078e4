#pragma once

#include <septet/engine/assets/asset.hpp>
#include <septet/engine/assets/texture.hpp>
#include <septet/engine/math/color.hpp>
#include <septet/engine/scene/system.hpp>

#include <string>

namespace septet {
class IVisitor;
}

// How a battle is shown. The rules need none of these systems, so a game may replace or remove any.
namespace septet::rpg {

/// Scene component: the settings for how a battle is shown.
struct Presentation {
    bool in_3d = false;                   ///< If true, the HUD and the mouse use `Camera3D`, and not `Camera2D`.
    float walk_speed = 5;                 ///< How fast fighters walk, in cells a second.
    float beat = 0.5F;                    ///< Seconds that the battle waits for a number or a message to be read.
    int turns_shown = 7;                  ///< How many coming turns the HUD shows.
    Color party = Color::rgb(0x5cb8ff);   ///< The party's colour.
    Color enemies = Color::rgb(0xff6b5e); ///< The enemies' colour.
    /// The name of a picture that fills the screen behind a 2D battle. By default it is `battle`, or else a built-in
    /// meadow; a scene that has a map or a background colour gets no default.
    std::string backdrop{};

    void visit(IVisitor& v);
};

/// Draws a fighter whose character has no prefab: in 2D as the character's picture, and without a picture as a pawn in
/// the character's colour.
struct Token {};

/// Scene component: a line of text across the top of the screen, for a skill's name or the battle's outcome.
struct Banner {
    std::string text{};
    float seconds = 0; ///< How much longer the text stays.

    void visit(IVisitor& v);
};

/// On Moved: walks the fighter along its path, and holds the battle meanwhile. It turns the fighter's Facing or
/// Orientation, and asks its AnimationRequest for `walk`, if the fighter has those. On SkillUsed: turns the user
/// towards the aimed cell.
class GridWalkSystem final : public ISystem {
public:
    void init(Scene& scene) override;
};

/// On the battle's events: spawns a ui::Popup for each effect, writes the Banner for skills and the outcome, and holds
/// the battle for `Presentation::beat`. Animate: ages the banner. Render: draws it.
class MessageSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void animate(Scene& scene) override;
    void render(const Scene& scene, RenderContext& context) override;
};

/// Render: while a battle runs, draws the turn order, the party's panel, health bars, statuses, and a forecast of the
/// chosen skill. It reads Battle, Fighter and Selection, and needs `flow::FlowBundle`.
class BattleHudSystem final : public ISystem {
public:
    void render(const Scene& scene, RenderContext& context) override;
};

/// Render: reads Grid and Selection, and draws the cells, ranges, path and cursor flat over the ground.
class GridSystem final : public ISystem {
public:
    void render(const Scene& scene, RenderContext& context) override;
};

/// Gather: gives each new Token its picture, and adds PixelBundle if that is needed. Controller: lays fallen tokens
/// down. Render: draws the pawns. On SkillUsed and Effect: plays the clips `attack` and `hurt`, and holds the battle
/// while a token lunges.
class TokenSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void gather(Scene& scene) override;
    void controller(Scene& scene) override;
    void render(const Scene& scene, RenderContext& context) override;
};

/// Render: in 2D, draws the picture `Presentation::backdrop` while there are fighters.
class BattleBackdropSystem final : public ISystem {
public:
    void render(const Scene& scene, RenderContext& context) override;

private:
    Asset<Texture> meadow_;
};

/// Plays the cues `hit`, `hurt`, `heal`, `miss`, `defeat`, `death` and `victory` for the battle's events, and defines
/// the cue `encounter`. A skill plays the cue or sound of its own name, or else `sword` if it is physical and `spell`
/// if not.
class BattleCueSystem final : public ISystem {
public:
    void init(Scene& scene) override;
};

} // namespace septet::rpg
