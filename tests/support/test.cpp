#include <support/test.hpp>

namespace septet::test {

std::string error_of(FunctionRef<void()> action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

void step(Scene& scene, int frames) {
    for (int i = 0; i < frames; ++i) scene.step();
}

Services with_files(const std::map<std::string, std::string>& files) {
    auto memory = std::make_shared<MemoryFilesystem>();
    for (const auto& [path, bytes] : files) memory->write(path, bytes);
    return {.files = memory};
}

bool alike(Color a, Color b, float levels) {
    const glm::vec4 gap = glm::abs(a.to_floats() - b.to_floats()) * 255.0F;
    UNSCOPED_INFO(a.to_string() << " should be near " << b.to_string());
    return std::max({gap.r, gap.g, gap.b, gap.a}) <= levels + 0.5F;
}

Color grey(int level) {
    const auto byte = static_cast<std::uint8_t>(level);
    return {byte, byte, byte};
}

} // namespace septet::test
