#pragma once

#include <septet/engine/assets/asset.hpp>
#include <septet/engine/draw/render_context.hpp>
#include <septet/engine/scene/system.hpp>
#include <septet/pixel/sheet.hpp>

namespace septet::pixel {

/// Draws a frame of a sprite sheet at the entity's position. `position.z` lifts the sprite, `Scale` enlarges it and the
/// angle of `Orientation` turns it. Within a layer sprites are y-sorted: the entity that is lower on the screen is in
/// front.
struct Sprite {
    Asset<Sheet> sheet{}; ///< The sprite sheet. With no sheet, the sprite is a plain rectangle of `size`.
    /// The index of the frame to draw; an `Animator` sets it. An index out of range draws the first or the last frame.
    int frame = 0;
    /// If set, only this slice of the frame is drawn. Drawing throws if the sheet has no such slice.
    std::string slice{};
    glm::vec2 size{}; ///< The size in pixels, which the entity's `Scale` multiplies. Zero means the frame's own size.
    /// The point of the sprite that is at the entity's position, and about which it flips, turns and grows: (0, 0) is
    /// the top left corner and (1, 1) the bottom right. If unset, it is the sheet's pivot, which is normally the middle
    /// of the bottom edge.
    std::optional<glm::vec2> pivot{};
    /// Moves the sprite by this many pixels, without changing its draw order. It turns with the entity.
    glm::vec2 offset{};
    float rotation = 0;         ///< In radians, clockwise. The angle of the entity's `Orientation` is added.
    bool flip_x = false;        ///< Mirrors the sprite left to right. An `Animator` sets it from the entity's `Facing`.
    bool flip_y = false;        ///< Mirrors the sprite top to bottom.
    Color tint{};               ///< Multiplies the sprite's colours.
    float opacity = 1;          ///< From 0, invisible, to 1.
    Blend blend = Blend::alpha; ///< The blend mode.
    int layer = layers::actors; ///< The draw layer. Higher layers are in front.
    float depth = 0;            ///< Added to the entity's y when sorting within the layer.
    Space space = Space::world; ///< With `screen`, the position is in screen pixels and the camera is ignored.
    float shadow = 0;           ///< The width in pixels of an oval shadow, which stays on the ground. Zero draws none.

    void visit(IVisitor& v);
};

/// A hit flash: fills the entity's sprite with one colour for a while, and then removes itself. Start it with
/// `entity.set<Flash>({})`.
struct Flash {
    Color color{};        ///< The colour of the flash. Its alpha is the flash's strength.
    float seconds = 0.1F; ///< The time left, which counts down.

    void visit(IVisitor& v);
};

/// Makes the entity's sprite blink on and off for a while, and then removes itself.
struct Blink {
    float seconds = 1;    ///< The time left, which counts down.
    float period = 0.12F; ///< Seconds from one blink to the next.

    void visit(IVisitor& v);
};

/// Ends flashes and blinking. Lifespan: counts Flash and Blink down, and removes them.
class FlashSystem final : public ISystem {
public:
    void lifespan(Scene& scene) override;
};

/// Draws sprites. Render: draws each Sprite that is in view, with its Orientation, Scale, Flash, Blink and Shading.
class SpriteSystem final : public ISystem {
public:
    void render(const Scene& scene, RenderContext& context) override;

private:
    std::map<int, Texture> shadows_; // by width
};

} // namespace septet::pixel
