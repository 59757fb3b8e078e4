#include "device.hpp"

namespace septet::opengl {

Object::Object(const std::shared_ptr<Device>& device, Kind kind) : device_(device), kind_(kind) {
    device->activate();
    switch (kind) {
    case Kind::texture: glGenTextures(1, &name_); break;
    case Kind::sampler: glGenSamplers(1, &name_); break;
    case Kind::framebuffer: glGenFramebuffers(1, &name_); break;
    case Kind::renderbuffer: glGenRenderbuffers(1, &name_); break;
    case Kind::buffer: glGenBuffers(1, &name_); break;
    case Kind::vertex_array: glGenVertexArrays(1, &name_); break;
    case Kind::vertex_stage: name_ = glCreateShader(GL_VERTEX_SHADER); break;
    case Kind::fragment_stage: name_ = glCreateShader(GL_FRAGMENT_SHADER); break;
    case Kind::program: name_ = glCreateProgram(); break;
    }
}

Object::~Object() {
    const auto device = device_.lock();
    if (!device || !device->context->make_current()) return;
    switch (kind_) {
    case Kind::texture: glDeleteTextures(1, &name_); break;
    case Kind::sampler: glDeleteSamplers(1, &name_); break;
    case Kind::framebuffer: glDeleteFramebuffers(1, &name_); break;
    case Kind::renderbuffer: glDeleteRenderbuffers(1, &name_); break;
    case Kind::buffer: glDeleteBuffers(1, &name_); break;
    case Kind::vertex_array: glDeleteVertexArrays(1, &name_); break;
    case Kind::vertex_stage:
    case Kind::fragment_stage: glDeleteShader(name_); break;
    case Kind::program: glDeleteProgram(name_); break;
    }
}

} // namespace septet::opengl
