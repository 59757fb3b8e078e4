#pragma once

#include "gl.hpp"

#include <septet/engine/base/error.hpp>
#include <septet/opengl/renderer.hpp>

namespace septet::opengl {

/// The context as a renderer's resources share it. It goes with the renderer.
struct Device {
    std::shared_ptr<IContext> context;
    int max_texture_side = 0;
    bool hdr_targets = false;

    void activate() const {
        if (!context->make_current()) throw Error("renderer: the OpenGL context is lost");
    }
};

/// Owns the name of one OpenGL object. It may outlive the device, whose context then frees the object.
class Object {
public:
    enum class Kind : std::uint8_t {
        texture,
        sampler,
        framebuffer,
        renderbuffer,
        buffer,
        vertex_array,
        vertex_stage,
        fragment_stage,
        program
    };

    Object(const std::shared_ptr<Device>& device, Kind kind);
    Object(const Object&) = delete;
    Object& operator=(const Object&) = delete;
    ~Object();

    GLuint name() const { return name_; }
    /// Null once the renderer has gone.
    std::shared_ptr<Device> device() const { return device_.lock(); }

private:
    std::weak_ptr<Device> device_;
    Kind kind_;
    GLuint name_ = 0;
};

/// The implementation behind a resource's interface. Throws unless this device made it.
template <class Own, class Interface>
const Own& own(const Interface& resource, const Device& device, const char* what) {
    const auto* found = dynamic_cast<const Own*>(&resource);
    if (found == nullptr || found->object().device().get() != &device) {
        throw Error(std::string("renderer: this ") + what + " was made by another renderer");
    }
    return *found;
}

} // namespace septet::opengl
