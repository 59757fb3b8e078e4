#include <support/test.hpp>

namespace septet::test {

TEST_CASE("noise is smooth, balanced and in range, and differs by seed and not by call") {
    const Noise noise{.seed = GENERATE(0U, 1U, 77U), .size = 8, .octaves = GENERATE(1, 4)};
    const Noise other{noise.seed + 1, noise.size, noise.octaves};
    Random random(1);
    constexpr int count = 2000;
    float sum = 0;
    float squares = 0;
    float shared = 0;
    float steepest = 0;
    float furthest = 0;
    for (int i = 0; i < count; ++i) {
        const glm::vec2 point = glm::round(random.point_in({{-4000, -4000}, {8000, 8000}})) * 8.0F;
        const float value = noise.at(point);
        sum += value;
        squares += value * value;
        shared += value * other.at(point);
        steepest = std::max(steepest, std::abs(noise.at(point + 0.0625F) - value));
        furthest = std::max(furthest, std::abs(value));
    }
    CHECK(std::abs(sum) < 0.04F * count);
    CHECK(squares > 0.02F * count);
    CHECK(std::abs(shared) < 0.1F * squares);
    CHECK((steepest < 0.1F && furthest <= 1 && furthest > 0.4F));
    CHECK(noise.at(3.5F) == noise.at(glm::vec3(3.5F, 0, 0)));
}

TEST_CASE("noise refuses what it cannot work out, and takes any finite point") {
    CHECK_THAT(error_of([] { Noise{.size = 0}.at(1); }), mentions("a size above 0"));
    CHECK_THAT(error_of([] { Noise{.octaves = 99}.at(1); }), mentions("1 to 16 octaves"));
    CHECK_THAT(error_of([] { Noise{}.at(std::nanf("")); }), mentions("not finite"));
    CHECK(std::abs(Noise{.size = 1e-30F, .octaves = 16}.at(glm::vec2(3e38F, -3e38F))) <= 1);
}

} // namespace septet::test
