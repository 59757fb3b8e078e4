#include "sparks.hpp"

#include <septet/polygon.hpp>

#include <algorithm>

namespace duel {
using namespace septet;

void Spark::visit(IVisitor& v) {
    v.field("velocity", velocity);
    v.field("gravity", gravity);
    v.field("seconds", seconds, {.min = 0.01});
    v.field("size", size, {.min = 0});
    v.field("color", color);
    v.field("age", age, {.min = 0});
}

void Fountain::visit(IVisitor& v) {
    v.field("spark", spark);
    v.field("rate", rate, {.min = 0, .max = 1000});
    v.field("reach", reach);
    v.field("due", due, {.min = 0, .max = 1});
}

void Glitter::visit(IVisitor& v) {
    v.value(dice);
}

glm::vec3 Glitter::any_way() {
    const float x = dice.real(-1, 1);
    const float y = dice.real(-1, 1);
    return {x, y, dice.real(-1, 1)};
}

void add_spark(Scene& scene, glm::vec3 at, const Spark& spark) {
    Entity& entity = scene.spawn(at);
    entity.add(spark);
    entity.add<polygon::Billboard>({.size = {}, .color = spark.color, .glows = true});
}

void burst(Scene& scene, glm::vec3 at, const Spark& spark, int count, float speed) {
    auto& glitter = scene.singleton<Glitter>();
    for (int i = 0; i < count; ++i) {
        Spark each = spark;
        each.velocity += clamp_length(glitter.any_way(), 1.0F) * speed;
        each.seconds *= glitter.dice.real(0.6F, 1.2F);
        add_spark(scene, at, each);
    }
}

void SparkSystem::init(Scene& scene) {
    scene.register_component<Spark>("Spark");
    scene.register_component<Fountain>("Fountain");
    scene.register_component<Glitter>("Glitter");
}

void SparkSystem::animate(Scene& scene) {
    scene.each<Fountain>([&](const Entity& entity, Fountain& fountain) {
        fountain.due += fountain.rate * scene.dt();
        while (fountain.due >= 1) {
            fountain.due -= 1;
            add_spark(scene, entity.position + scene.singleton<Glitter>().any_way() * fountain.reach, fountain.spark);
        }
    });
    scene.each<Spark, polygon::Billboard>([&](Entity& entity, Spark& spark, polygon::Billboard& dot) {
        spark.age += scene.dt();
        if (spark.age >= spark.seconds) return entity.terminate();
        spark.velocity.y -= spark.gravity * scene.dt();
        entity.position += spark.velocity * scene.dt();
        const float life = spark.age / spark.seconds;
        dot.size = glm::vec2(spark.size * std::min(0.4F + life * 6, 1 - life * life));
        dot.color = mix(spark.color, colors::white, std::max(0.35F - life * 1.5F, 0.0F)).faded(1 - life * life);
    });
}

} // namespace duel
