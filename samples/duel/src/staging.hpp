#pragma once

#include <septet/engine.hpp>

// The systems that show the battle. They hear its events and hold it while they animate; none changes the rules.
namespace duel {

/// Scene component: where the camera is going, as an orbit.
struct Shot {
    struct Orbit {
        glm::vec3 focus{};
        float yaw = 0; ///< Radians.
        float pitch = 0.6F;
        float distance = 20;

        void visit(septet::IVisitor& v);
    };

    Orbit wanted{};
    Orbit now{};
    float shake = 0; ///< Metres. It dies away.

    void visit(septet::IVisitor& v);
};

/// Animate: eases the Shot, which leans towards the active fighter, and writes Camera3D.
class ShotSystem final : public septet::ISystem {
public:
    void init(septet::Scene& scene) override;
    void animate(septet::Scene& scene) override;
};

/// The glowing square on one cell.
struct Marker {
    glm::ivec2 cell{};

    void visit(septet::IVisitor& v);
};

/// Animate: reads Selection, writes each Marker's Visual. Add it after the grid.
class MarkerSystem final : public septet::ISystem {
public:
    void init(septet::Scene& scene) override;
    void animate(septet::Scene& scene) override;
};

/// Scene component: large letters across the top, with a line under them.
struct Heading {
    std::string text{};
    std::string line{};
    septet::Color color = septet::Color::rgb(0xffcf5c);
    float age = 0; ///< Seconds.

    void visit(septet::IVisitor& v);
};

/// Animate: ages the Heading. Render: draws it, as its letters drop in one by one.
class HeadingSystem final : public septet::ISystem {
public:
    void init(septet::Scene& scene) override;
    void animate(septet::Scene& scene) override;
    void render(const septet::Scene& scene, septet::RenderContext& context) override;
};

/// The prefabs that the rules' characters name.
void add_figures(septet::Scene& scene);

/// On Effect and Fell: flinches and falls. Controller: reads Fighter, Battle and Selection; writes AnimationRequest and
/// Outline, and gives off the sparks of statuses.
class ActorSystem final : public septet::ISystem {
public:
    void init(septet::Scene& scene) override;
    void controller(septet::Scene& scene) override;
};

/// On SkillUsed: plays the skill's clip, missile and burst, and holds the battle until it lands.
class SpellSystem final : public septet::ISystem {
public:
    void init(septet::Scene& scene) override;
};

inline void play(septet::Scene& scene, const std::string& sound, float volume = 1) {
    if (sound.empty()) return;
    scene.audio().play({.sound = scene.assets().load<septet::Sound>("sounds/" + sound + ".wav"), .volume = volume});
}

} // namespace duel
