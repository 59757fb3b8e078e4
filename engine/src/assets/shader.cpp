#include <septet/engine/assets/shader.hpp>

#include <septet/engine/base/error.hpp>
#include <septet/engine/base/text.hpp>

#include "assets/asset_cache.hpp"

#include <algorithm>

namespace septet {

struct Shader::Programs {
    std::map<std::string, std::unique_ptr<IShader>, std::less<>> by_variant; ///< Null if it does not compile.
    RendererId renderer{};
    std::shared_ptr<const Shader> earlier;
    std::shared_ptr<std::string> problem;
};

Shader::Shader(std::string name, std::string text)
    : name_(std::move(name)),
      text_(std::move(text)),
      programs_(detail::OutsidePtr<Programs>::from([] { return std::make_shared<Programs>(); })) {}

Shader Shader::load(Assets& assets, const std::string& path) {
    Shader shader(path, decode_text(assets.files().read(path), path));
    // An editor may empty a file before it writes it, and an empty stage would pass for the built-in one.
    if (shader.text_.empty()) throw Error(path + ": it is empty");
    if (const auto* entry = detail::AssetCache::of(assets).find(detail::type_info<Shader>, path)) {
        shader.programs_->earlier = std::static_pointer_cast<const Shader>(entry->slot->value);
        shader.programs_->problem = entry->problem;
        // Nothing falls back past a version that has compiled.
        Programs& earlier = *shader.programs_->earlier->programs_;
        const auto compiled = [](const auto& variant) { return variant.second != nullptr; };
        if (!earlier.by_variant.empty() && std::ranges::all_of(earlier.by_variant, compiled)) earlier.earlier.reset();
    }
    return shader;
}

const IShader& Shader::on(IRenderer& renderer) const {
    return on(renderer, std::string_view(),
              [this](std::string_view text) { return ShaderSource{name_, {}, std::string(text)}; });
}

const IShader& Shader::on(IRenderer& renderer, std::string_view variant,
                          FunctionRef<ShaderSource(std::string_view)> build) const {
    const auto outside = ArenaScope::outside();
    for (const Shader* version = this;; version = version->programs_->earlier.get()) {
        Programs& programs = *version->programs_;
        if (std::exchange(programs.renderer, renderer.identity()) != renderer.identity()) programs.by_variant.clear();
        auto found = programs.by_variant.find(variant);
        if (found == programs.by_variant.end()) {
            std::unique_ptr<IShader> program;
            try {
                program = renderer.create_shader(build(version->text_));
            } catch (const Error& error) {
                if (!programs.earlier) throw;
                if (version == this) *programs.problem = error.what();
            }
            found = programs.by_variant.emplace(variant, std::move(program)).first;
        }
        if (found->second) return *found->second;
    }
}

const IShader& Shader::on(IRenderer& renderer, std::span<const ShaderFeature> features,
                          FunctionRef<ShaderSource(std::string_view, std::string_view)> build) const {
    std::string variant;
    for (const ShaderFeature& feature : features) variant += feature.on ? '+' : '-';
    return on(renderer, std::string_view(variant), [&](std::string_view text) {
        std::string defines;
        for (const auto& [name, on] : features) {
            if (on) defines.append("#define ").append(name) += '\n';
        }
        return build(defines, text);
    });
}

} // namespace septet
