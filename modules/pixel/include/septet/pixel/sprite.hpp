#pragma once

#include <septet/engine/assets/asset.hpp>
#include <septet/engine/draw/render_context.hpp>
#include <septet/engine/scene/system.hpp>
#include <septet/pixel/sheet.hpp>

namespace septet::pixel {

/// A picture that stands on its entity's position, lifted by z, enlarged by `Scale` and turned by the angle of
/// `Orientation`. Within a layer, the one whose entity is lower on the screen is in front.
struct Sprite {
    Asset<Sheet> sheet{}; ///< With none it is a plain rectangle of `size`.
    int frame = 0;        ///< An `Animator` sets it. One that the sheet lacks draws the nearest.
    std::string slice{};  ///< Draws only this slice of the frame. Drawing throws if the sheet has no such slice.
    glm::vec2 size{};     ///< In pixels. Zero is the frame's own.
    /// The point that stands on the entity, and that it flips and turns about: (0, 0) is the top left corner and
    /// (1, 1) the bottom right. By default the sheet's, which is the middle of the feet.
    std::optional<glm::vec2> pivot{};
    glm::vec2 offset{}; ///< Moves the picture, in pixels, but not its place in the order. It turns with the entity.
    float rotation = 0; ///< In radians, clockwise. The entity's angle is added.
    bool flip_x = false;
    bool flip_y = false;
    Color tint{};
    float opacity = 1; ///< From 0 to 1.
    Blend blend = Blend::alpha;
    int layer = layers::actors;
    float depth = 0; ///< Added to the entity's y for the order.
    Space space = Space::world;
    float shadow = 0; ///< The width in pixels of an oval shadow, which stays on the ground. Zero is none.

    void visit(IVisitor& v);
};

/// Fills the entity's sprite with one colour for a while, and then removes itself: `entity.set<Flash>({})`.
struct Flash {
    Color color{}; ///< Its alpha is the strength.
    float seconds = 0.1F;

    void visit(IVisitor& v);
};

/// Hides and shows the entity's sprite by turns for a while, and then removes itself.
struct Blink {
    float seconds = 1;
    float period = 0.12F; ///< Seconds from one hiding to the next.

    void visit(IVisitor& v);
};

/// Lifespan: counts Flash and Blink down, and removes them.
class FlashSystem final : public ISystem {
public:
    void lifespan(Scene& scene) override;
};

/// Render: draws each Sprite that is in view, with its Orientation, Scale, Flash and Blink.
class SpriteSystem final : public ISystem {
public:
    void render(const Scene& scene, RenderContext& context) override;

private:
    std::map<int, Texture> shadows_; // by width
};

} // namespace septet::pixel
