#pragma once

#include <septet/combat/status.hpp>

#include <memory>
#include <optional>

namespace septet::combat {

/// The entity's hit points. The entity dies when they reach zero.
struct Health {
    float max = 3;       ///< Full health. A file that sets only `max` leaves a full `Health` full.
    float current = max; ///< The health that is left. It starts at `max`, so `Health{.max = 5}` is full.

    void visit(IVisitor& v);
};

/// Any number names a team. The bundled prefabs use these.
namespace teams {
inline constexpr int none = 0;
inline constexpr int players = 1;
inline constexpr int enemies = 2;
} // namespace teams

/// The side that the entity fights on. Hitboxes and explosions spare their own team. An entity with no team hurts
/// everything, and is hurt by everything.
struct Team {
    int id = teams::none; ///< Any number. 0 is no team, and the bundled prefabs use 1 for players and 2 for enemies.

    void visit(IVisitor& v);
};

/// How the entity takes hits. With no `Defense` it takes every hit in full, and gets no invulnerability after a hit.
struct Defense {
    float grace = 0;     ///< Invincibility frames: the seconds of `Invulnerable` after a hit that cost health.
    float knockback = 1; ///< Multiplies the knockback that the entity takes. With 0 it stands firm.
    std::vector<std::string> immune{}; ///< The kinds of damage that are blocked.

    void visit(IVisitor& v);
};

/// The entity takes only `unavoidable` damage, and hitboxes pass through it. The component counts down and removes
/// itself.
struct Invulnerable {
    float seconds = 1; ///< The time that is left.

    void visit(IVisitor& v);
};

/// Event: a request to hurt an entity. Emit it from any pass; the damage lands when that pass delivers its events.
struct Damage {
    EntityId target{};
    float amount = 1;
    EntityId source{};     ///< Who is to blame: the archer, not the arrow.
    std::string kind{};    ///< Any word, such as `sword` or `fire`.
    glm::vec2 knockback{}; ///< The starting velocity of the knockback, in the ground's plane.
    float hit_pause = 0;   ///< Seconds for which the target stands still before it is knocked back.
    std::optional<Status> status{};
    bool unavoidable = false; ///< Ignores `Invulnerable`, and gives none afterwards.
    float rise = 0;           ///< In 3D, the upward speed of the knockback.

    void visit(IVisitor& v);
};

/// Event: damage is about to land, and a handler may change or veto it. Scripts do so with `change-damage` and
/// `veto-damage`.
///
///     scene.on<IncomingDamage>([](const IncomingDamage& hit) { hit.damage().amount *= 2; });
class IncomingDamage {
public:
    Damage& damage() const { return pending_->damage; }
    /// Cancels the damage: `Blocked` is emitted in place of `Damaged`.
    void veto() const { pending_->vetoed = true; }
    bool vetoed() const { return pending_->vetoed; }

private:
    friend class DamageSystem;
    struct Pending {
        Damage damage;
        bool vetoed = false;
    };
    explicit IncomingDamage(std::shared_ptr<Pending> pending) : pending_(std::move(pending)) {}

    std::shared_ptr<Pending> pending_;
};

/// Event: damage has landed. A target with no `Health`, such as a switch, gets this event too.
struct Damaged {
    Damage damage;
    bool fatal = false; ///< Whether the hit took the last of the target's health.

    void visit(IVisitor& v);
};

/// Event: damage did not land, because a handler vetoed it or the target is immune to its kind.
struct Blocked {
    Damage damage;
};

/// Event: a request to restore health, up to the maximum. Emit it yourself. It does not revive a dying entity.
struct Heal {
    EntityId target{};
    float amount = 1;
};

/// Handles Damage and Heal. For each Damage it emits IncomingDamage, and then Damaged or Blocked. Reads Defense, and
/// writes Health, Invulnerable, Knockback, HitPause and Statuses.
/// Lifespan: counts Invulnerable down.
class DamageSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void lifespan(Scene& scene) override;

private:
    IncomingDamage announce(const Damage& damage, std::uint64_t frame);

    // Reused from frame to frame, so that a steady fight allocates nothing.
    std::vector<std::shared_ptr<IncomingDamage::Pending>> pending_;
    std::size_t used_ = 0;
    std::uint64_t frame_ = 0;
};

} // namespace septet::combat
