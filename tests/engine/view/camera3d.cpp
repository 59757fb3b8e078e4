#include <support/test.hpp>

namespace septet::test {

TEST_CASE("a 3D camera's rays, screen points and matrices agree, with and without perspective") {
    Random random(3);
    const Screen screen;
    const auto point = [&] { return glm::vec3(random.point_in({{-9, -9}, {18, 18}}), random.direction().x * 9); };
    for (int round = 0; round < 200; ++round) {
        Camera3D camera{.position = point(), .target = point(), .flat_height = round % 2 == 0 ? 0.0F : 10.0F};
        if (round % 10 == 0) camera.target = camera.position - glm::vec3(0, 5, 0);
        const glm::vec2 pixel = random.point_in({{0, 0}, glm::vec2(screen.size)});
        const Ray3D ray = camera.ray(pixel, screen);
        const glm::vec3 seen = glm::mix(ray.from, ray.to, 0.02F);
        CHECK(glm::distance(camera.to_screen(seen, screen).value(), pixel) < 0.01F);

        const glm::vec4 clip = camera.projection(screen) * camera.view() * glm::vec4(seen, 1);
        const glm::vec2 drawn = (glm::vec2(clip.x, -clip.y) / clip.w + 1.0F) * 0.5F * glm::vec2(screen.size);
        CHECK(glm::distance(drawn, pixel) < 0.01F);
        CHECK_FALSE(camera.to_screen(camera.position * 2.0F - camera.target, screen));
    }
}

TEST_CASE("an impossible 3D camera says what is wrong with it") {
    CHECK_THAT(error_of([] { Camera3D{.position = {}, .target = {}}.view(); }), mentions("two different"));
    CHECK_THAT(error_of([] { Camera3D{.nearest = 0}.projection({}); }), mentions("cannot see from 0"));
    CHECK_THAT(error_of([] { Camera3D{.field_of_view = 60}.projection({}); }), mentions("60 radians"));
}

TEST_CASE("the 3D camera is drawn between its last two places, unless it cuts") {
    Scene scene;
    scene.singleton<Camera3D>().position = {0, 0, 10};
    bool cut = false;
    float drawn_x = 0;
    scene.add_system("Move", Pass::animate, [&](Scene& in) {
        in.singleton<Camera3D>().position.x += 4;
        if (cut) in.singleton<Camera3D>().cut = true;
    });
    scene.add_system("Look", Pass::render,
                     [&](const Scene&, RenderContext& in) { drawn_x = in.camera_3d().position.x; });
    NullRenderer renderer;
    step(scene, 2);
    scene.render(renderer, {.alpha = 0.25F});
    CHECK(drawn_x == 5);
    cut = true;
    scene.step();
    scene.render(renderer, {.alpha = 0.25F});
    CHECK(drawn_x == 12);
}

TEST_CASE("an orientation faces the way that it is given, and stays upright") {
    for (const glm::vec3 way : {glm::vec3(1, 0, 0), glm::vec3(0, 0, -2), glm::vec3(1, 2, 3), glm::vec3(0, -1, 0)}) {
        const Orientation facing = Orientation::facing(way);
        CHECK(glm::distance(facing.front(), glm::normalize(way)) < 1e-5F);
        CHECK((facing.rotation * glm::vec3(1, 0, 0)).y == Approx(0).margin(1e-5));
    }
    CHECK(Orientation::facing({}).front() == glm::vec3(0, 0, 1));
}

} // namespace septet::test
