#pragma once

#include <septet/engine.hpp>

#include <stdexcept>

// What the targets share.
namespace septet::fuzz {

/// The file `main` is the bytes up to a line of `-----`. Each picture is a blank one, and any other file is the rest.
/// Only those exist whose paths start with `prefix`.
class AnyFiles final : public IFilesystem {
public:
    AnyFiles(std::string_view main, std::string_view bytes, std::string_view prefix = {})
        : main_(main), prefix_(prefix) {
        constexpr std::string_view mark = "\n-----\n";
        const std::size_t cut = bytes.find(mark);
        first_ = bytes.substr(0, cut);
        if (cut != std::string_view::npos) rest_ = bytes.substr(cut + mark.size());
    }

    bool exists(std::string_view path) const override {
        return path.starts_with(prefix_) && (path == main_ || path_extension(path) == ".png" || !rest_.empty());
    }
    std::string read(std::string_view path) const override {
        static const std::string picture = Image({64, 32}, colors::white).to_png();
        if (!exists(path)) throw Error(std::string(path) + ": no such file");
        return path_extension(path) == ".png" ? picture : std::string(path == main_ ? first_ : rest_);
    }
    void write(std::string_view /*path*/, std::string_view /*bytes*/) override {}
    void rename(std::string_view /*from*/, std::string_view /*to*/) override {}
    void remove(std::string_view /*path*/) override {}
    std::vector<std::string> list(std::string_view /*folder*/) const override { return {"a_1_2.tmx", "b_0_0.tmx"}; }

private:
    std::string_view main_;
    std::string_view prefix_;
    std::string_view first_;
    std::string_view rest_;
};

inline Services quiet(std::shared_ptr<IFilesystem> files = std::make_shared<MemoryFilesystem>()) {
    return {.files = std::move(files), .warn = [](std::string_view) {}};
}

inline void require(bool holds, const char* promise) {
    if (!holds) throw std::logic_error(promise);
}

inline void step_and_draw(Scene& scene) {
    NullRenderer renderer;
    for (int frame = 0; frame < 3; ++frame) scene.step(renderer);
    to_json(dump(scene));
}

} // namespace septet::fuzz
