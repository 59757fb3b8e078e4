#pragma once

#include <septet/combat/status.hpp>

#include <memory>
#include <optional>

namespace septet::combat {

/// `Health{.max = 5}` is full. A file that sets only `max` of a full one leaves it full.
struct Health {
    float max = 3;
    float current = max;

    void visit(IVisitor& v);
};

/// Any number names a team. These are the ones that bundled prefabs use.
namespace teams {
inline constexpr int none = 0;
inline constexpr int players = 1;
inline constexpr int enemies = 2;
} // namespace teams

/// Hitboxes spare their own team. Whatever has no team hurts everything, and is hurt by everything.
struct Team {
    int id = teams::none;

    void visit(IVisitor& v);
};

/// How an entity takes hits. Without one it takes them in full, and has no time of grace.
struct Defense {
    float grace = 0;                   ///< Seconds of `Invulnerable` after a hit that cost health.
    float knockback = 1;               ///< Scales knockback; 0 stands firm.
    std::vector<std::string> immune{}; ///< Kinds of damage that are blocked.

    void visit(IVisitor& v);
};

/// The entity takes no damage but what is `unavoidable`, until this has counted down.
struct Invulnerable {
    float seconds = 1;

    void visit(IVisitor& v);
};

/// Event: emit it to hurt an entity, from any pass. It lands in the same drain of events.
struct Damage {
    EntityId target{};
    float amount = 1;
    EntityId source{};     ///< Who is to blame: the archer, not the arrow.
    std::string kind{};    ///< Any word, such as `sword` or `fire`.
    glm::vec2 knockback{}; ///< The velocity at first, in the ground's plane.
    float hit_pause = 0;   ///< Seconds for which the target stands still before it is knocked back.
    std::optional<Status> status{};
    bool unavoidable = false; ///< It ignores `Invulnerable`, and gives no time of grace.
    float rise = 0;           ///< In 3D, the upward part of the knockback.

    void visit(IVisitor& v);
};

/// Event: damage is about to land. A handler may change it or veto it:
///
///     scene.on<IncomingDamage>([](const IncomingDamage& hit) { hit.damage().amount *= 2; });
class IncomingDamage {
public:
    Damage& damage() const { return pending_->damage; }
    /// `Blocked` is emitted in place of `Damaged`.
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

/// Event: it landed. A target with no `Health`, such as a switch, is hit all the same.
struct Damaged {
    Damage damage;
    bool fatal = false;

    void visit(IVisitor& v);
};

/// Event: it was vetoed, or the target is immune.
struct Blocked {
    Damage damage;
};

/// Event: emit it to restore health, up to the maximum. It does not raise the dying.
struct Heal {
    EntityId target{};
    float amount = 1;
};

/// Turns Damage into IncomingDamage and then Damaged or Blocked, and applies it and Heal. Writes Health, Invulnerable,
/// Knockback, HitPause and Statuses. Lifespan: counts Invulnerable down.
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
