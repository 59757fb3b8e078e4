#pragma once

#include <septet/bullet.hpp>
#include <septet/engine.hpp>
#include <septet/polygon.hpp>

namespace tumble {

/// The first state: the title and its menu, over the playground.
void show_title(septet::Scene& scene);
/// The game itself. Touching the star sets the flag `won`.
void play(septet::Scene& scene);

/// Light, sea, islands, toys and rules: all but the hero and the screens.
void build_playground(septet::Scene& scene);
void add_toys(septet::Scene& scene);
void add_rules(septet::Scene& scene);
septet::Entity& add_hero(septet::Scene& scene);
void add_hud(septet::Scene& scene);

inline constexpr float sea_level = -2.5F;

/// Scene component.
struct Score {
    int gems = 0;
    int all_gems = 0;
    int dips = 0; ///< How often the hero has fallen in.
    float seconds = 0;
    std::string hint{};

    void visit(septet::IVisitor& v);
};
/// As `3 / 12` and `1:05`.
std::string gems_text(const septet::Scene& scene);
std::string time_text(const septet::Scene& scene);

/// Where it comes back after falling in the sea. What has none is lost there.
struct Home {
    glm::vec3 position{};

    void visit(septet::IVisitor& v) { v.field("position", position); }
};

/// A trigger over an island, which becomes the hero's home and says what to do there.
struct Island {
    glm::vec3 home{};
    std::string hint{};

    void visit(septet::IVisitor& v);
};

/// What a collider sounds like when it is struck.
struct Noisy {
    septet::Asset<septet::Sound> sound{};

    void visit(septet::IVisitor& v) { v.field("sound", sound); }
};

/// The hero's hands.
struct Carrier {
    septet::EntityId held{};
    septet::EntityId in_reach{};

    void visit(septet::IVisitor& v);
};

struct Liftable {};
struct Gem {};
/// It turns on the spot, to catch the eye.
struct Twirl {};

/// Plays `sounds/NAME.wav`.
void play_sound(septet::Scene& scene, std::string_view name);
/// Throws up bits that bounce and vanish.
void scatter(septet::Scene& scene, glm::vec3 at, septet::Color color, int count, float speed);

} // namespace tumble
