#pragma once

#include "device.hpp"

#include <map>

namespace septet::opengl {

class GlShader final : public IShader {
public:
    GlShader(const std::shared_ptr<Device>& device, const ShaderSource& source);

    const Object& object() const { return program_; }
    /// Makes it current with the state's uniforms, and zero in all others. Throws if one has the wrong type.
    void use(const DrawState& state) const;

private:
    struct Slot {
        GLint location;
        GLenum type;
    };

    void find_uniforms();

    Object program_;
    std::string name_;
    GLint transform_ = -1;
    GLint premultiply_ = -1;
    GLint cut_out_ = -1;
    std::map<std::string, Slot, std::less<>> uniforms_;
    mutable std::vector<Slot> last_set_;
};

} // namespace septet::opengl
