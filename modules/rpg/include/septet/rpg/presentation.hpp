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

/// Scene component.
struct Presentation {
    bool in_3d = false;   ///< Whether fighters are seen through `Camera3D`, and not `Camera2D`.
    float walk_speed = 5; ///< Cells a second.
    float beat = 0.5F;    ///< Seconds that the battle waits for a number or a message to be read.
    int turns_shown = 7;  ///< In the strip.
    Color party = Color::rgb(0x5cb8ff);
    Color enemies = Color::rgb(0xff6b5e);
    /// The name of a picture that fills the screen behind a 2D battle. By default `battle`, or else a meadow, unless
    /// the scene has a map or a background colour of its own.
    std::string backdrop{};

    void visit(IVisitor& v);
};

/// Shows a fighter that has no prefab: in 2D by its character's picture, and without one as a pawn in its colour.
struct Token {};

/// A few words that rise from the entity's place and fade. The entity ends with them.
struct Popup {
    std::string text{};
    Color color{};
    float scale = 1;
    float age = 0; ///< Seconds. Below zero it has yet to show.

    void visit(IVisitor& v);
};

/// Scene component: a line across the top of the screen.
struct Banner {
    std::string text{};
    float seconds = 0; ///< For which it will stay.

    void visit(IVisitor& v);
};

/// On Moved: holds the battle while the entity walks the path. It turns the entity's Facing and Orientation, also
/// towards the aim on SkillUsed, and asks its AnimationRequest for `walk`, where it has those.
class GridWalkSystem final : public ISystem {
public:
    void init(Scene& scene) override;
};

/// On the battle's events: spawns a Popup or writes the Banner, and holds the battle for a beat.
/// Animate: ages both. Render: draws both.
class MessageSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void animate(Scene& scene) override;
    void render(const Scene& scene, RenderContext& context) override;
};

/// Render: reads Battle, Fighter and Selection, while a battle runs. Draws the turn order, the party's panel, health
/// bars and statuses, and what the chosen skill would do.
class BattleHudSystem final : public ISystem {
public:
    void render(const Scene& scene, RenderContext& context) override;
};

/// Render: reads Grid and Selection, and draws both flat, over the ground.
class GridSystem final : public ISystem {
public:
    void render(const Scene& scene, RenderContext& context) override;
};

/// Gather: gives each new Token its picture, and then adds PixelBundle. Controller: lays the fallen down. Render: draws
/// the pawns. On SkillUsed and Effect: plays `attack` and `hurt`, and holds the battle while a token lunges.
class TokenSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void gather(Scene& scene) override;
    void controller(Scene& scene) override;
    void render(const Scene& scene, RenderContext& context) override;
};

/// Render: draws Presentation's backdrop, while there are fighters.
class BattleBackdropSystem final : public ISystem {
public:
    void render(const Scene& scene, RenderContext& context) override;

private:
    Asset<Texture> meadow_;
};

/// Hears the battle's events, and answers with PlayCue.
class BattleCueSystem final : public ISystem {
public:
    void init(Scene& scene) override;
};

} // namespace septet::rpg
