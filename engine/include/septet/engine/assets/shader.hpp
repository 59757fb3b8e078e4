#pragma once

#include <septet/engine/base/function_ref.hpp>
#include <septet/engine/platform/arena.hpp>
#include <septet/engine/platform/renderer.hpp>

namespace septet {

class Assets;

/// A macro that a program is built with or without.
struct ShaderFeature {
    std::string_view name;
    bool on;
};

/// GLSL text, which is compiled when it is first drawn with. If it does not compile, that throws `name:line: cause`;
/// after a live reload, the last good version is used instead and the error is reported.
class Shader {
public:
    static constexpr bool copyable_asset = true;

    Shader(std::string name, std::string text);
    static Shader load(Assets& assets, const std::string& path);

    const std::string& name() const { return name_; }
    const std::string& text() const { return text_; }

    /// The compiled program on that renderer, with the text as its fragment stage.
    const IShader& on(IRenderer& renderer) const;
    /// For code that builds whole programs round the text. `build` is called once for each `variant`.
    const IShader& on(IRenderer& renderer, std::string_view variant,
                      FunctionRef<ShaderSource(std::string_view text)> build) const;
    /// The same, but `build` is called once for each combination of features that are on. Always pass the same list of
    /// features. `defines` is the GLSL that turns them on.
    const IShader& on(IRenderer& renderer, std::span<const ShaderFeature> features,
                      FunctionRef<ShaderSource(std::string_view defines, std::string_view text)> build) const;

private:
    struct Programs;

    std::string name_;
    std::string text_;
    detail::OutsidePtr<Programs> programs_;
};

} // namespace septet
