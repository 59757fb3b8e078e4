#pragma once

#include <septet/engine.hpp>

namespace duel {

/// A glowing dot that flies, shrinks and ends.
struct Spark {
    glm::vec3 velocity{};
    float gravity = 0;
    float seconds = 0.6F;
    float size = 0.2F; ///< Metres.
    septet::Color color{};
    float age = 0;

    void visit(septet::IVisitor& v);
};

/// Gives off sparks from a box round its entity.
struct Fountain {
    Spark spark{};
    float rate = 10;   ///< A second.
    glm::vec3 reach{}; ///< Half of the box.
    float due = 0;

    void visit(septet::IVisitor& v);
};

/// Scene component: dice for what is only seen, so that a change to it leaves the battle's luck alone.
struct Glitter {
    septet::Random dice{1};

    /// A point in the box from -1 to 1.
    glm::vec3 any_way();
    void visit(septet::IVisitor& v);
};

void add_spark(septet::Scene& scene, glm::vec3 at, const Spark& spark);
/// So many sparks, each with up to `speed` added to its own, in any direction.
void burst(septet::Scene& scene, glm::vec3 at, const Spark& spark, int count, float speed);

/// Animate: reads Fountain and spawns; moves each Spark and writes its Billboard.
class SparkSystem final : public septet::ISystem {
public:
    void init(septet::Scene& scene) override;
    void animate(septet::Scene& scene) override;
};

} // namespace duel
