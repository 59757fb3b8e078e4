#pragma once

#include "device.hpp"

#include <map>

namespace septet::opengl {

class GlShader final : public IShader {
public:
    GlShader(const std::shared_ptr<Device>& device, const ShaderSource& source);

    const Object& object() const { return program_; }
    const std::string& name() const { return name_; }
    bool reads(std::size_t unit) const { return samplers_[unit] != GL_NONE; }
    /// Whether that texture is a `sampler2DShadow`.
    bool compares(std::size_t unit) const { return samplers_[unit] == GL_SAMPLER_2D_SHADOW; }
    /// Makes it current with the state's uniforms, and zero in all others. Throws if one has the wrong type.
    void use(const DrawState& state) const;

private:
    struct Slot {
        GLint location;
        GLenum type;
        GLsizei count; ///< Of elements from here to an array's end.
    };

    void find_uniforms();

    Object program_;
    std::string name_;
    GLint transform_ = -1;
    GLint premultiply_ = -1;
    GLint cut_out_ = -1;
    std::array<GLenum, std::tuple_size_v<decltype(DrawState::textures)>> samplers_{}; ///< The type of each.
    std::vector<GLfloat> zeros_;                                                      ///< Enough for the longest array.
    std::map<std::string, Slot, std::less<>> uniforms_;
    mutable std::vector<Slot> last_set_;
};

} // namespace septet::opengl
