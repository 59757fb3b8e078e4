#include "stage.hpp"

#include <glm/ext/matrix_transform.hpp>

namespace septet::polygon::staged {
namespace {

/// Node 0 is empty and stands at x = 100. Its children are cubes of one mesh, every ten metres from there.
Asset<Model> row_of_cubes(const Stage& stage) {
    Model model = Model::from_mesh(shapes::box());
    model.nodes = {{.transform = {.translation = {100, 0, 0}}}};
    for (const float x : {0.0F, 10.0F, 20.0F})
        model.nodes.push_back({.parent = 0, .transform = {.translation = {x, 0, 0}}, .mesh = 0});
    model.bounds = model.animated_bounds = Pose(model).bounds(model);
    return stage.keep("row", model);
}

} // namespace

TEST_CASE("an entity shows, outlines and is picked by only its own nodes of a model") {
    Stage stage;
    const auto model = row_of_cubes(stage);
    Entity& entity = stage.show({1, 0, 0}, {.model = model, .color = red});
    entity.add<ModelNodes>({{-1, 0, 2, 4}, glm::inverse(model->rest_matrix(2))});
    entity.add<Outline>({.color = green, .width = 2 * 540.0F / 64});
    stage.take();
    CHECK(stage.count(red) == 256);
    CHECK(stage.at(1, 0) == red);
    CHECK(stage.at(1.55F, 0) == green);
    CHECK(alike(bounds_of(entity).min, {0.5F, -0.5F, -0.5F}));
    CHECK(alike(bounds_of(entity).size(), glm::vec3(1)));
    CHECK(alike(pick(stage.scene, Ray3D{{1, 0, 5}, {1, 0, -5}}).value().point, {1, 0, 0.5F}));
    CHECK(!pick(stage.scene, Ray3D{{11, 0, 5}, {11, 0, -5}}));
}

TEST_CASE("nodes of one mesh are drawn together, and each is culled by its own box") {
    Stage stage;
    const auto model = row_of_cubes(stage);
    for (const int node : {1, 2, 3}) {
        const glm::mat4 home = glm::inverse(model->rest_matrix(static_cast<std::size_t>(node)));
        stage.show({}, {.model = model}).add<ModelNodes>({{1, 2, 3}, home});
    }
    NullRenderer renderer;
    stage.scene.step(renderer);
    CHECK(renderer.stats().draw_calls == 1);
    CHECK(renderer.stats().triangles == std::uint64_t{3} * 12);
}

TEST_CASE("a mirrored and sheared node is lit from outside") {
    Stage stage;
    const auto model = row_of_cubes(stage);
    glm::mat4 slant(1);
    slant[0].x = -1;
    slant[1].x = 1;
    Entity& entity = stage.show({}, {.model = model}, {});
    entity.add<ModelNodes>({{1}, slant * glm::inverse(model->rest_matrix(1))});
    stage.take();
    CHECK(alike(stage.at(0.8F, 0.4F), grey(188)));
    CHECK(stage.at(-0.4F, 0.4F) == black);
    CHECK(alike(pick(stage.scene, Ray3D{{0.8F, 0.4F, 5}, {0.8F, 0.4F, -5}}).value().normal, {0, 0, 1}));
}

} // namespace septet::polygon::staged
