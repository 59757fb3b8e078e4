#include "meshes.hpp"

#include <fmt/format.h>

#include <bit>
#include <cstddef>

namespace septet::opengl {
namespace {

template <class T> void upload(GLenum binding, const Object& buffer, std::span<const T> items, GLenum usage) {
    glBindBuffer(binding, buffer.name());
    glBufferData(binding, static_cast<GLsizeiptr>(items.size_bytes()), items.data(), usage);
}

/// Feeds a location from the bound buffer of `Item`s. Bytes are read as fractions of 255.
template <class Item> void feed(GLuint location, GLint count, GLenum type, std::size_t offset, GLuint divisor = 0) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, count, type, type == GL_UNSIGNED_BYTE ? GL_TRUE : GL_FALSE, sizeof(Item),
                          std::bit_cast<const void*>(offset));
    glVertexAttribDivisor(location, divisor);
}

void check_mesh(const MeshData& data, std::size_t corners) {
    if (corners % 3 != 0) {
        throw Error(fmt::format("renderer: a mesh has {} {}, but triangles take three each", corners,
                                data.indices.empty() ? "vertices and no indices" : "indices"));
    }
    if (!data.skin.empty() && data.skin.size() != data.vertices.size()) {
        throw Error(
            fmt::format("renderer: a mesh has {} vertices, but a skin for {}", data.vertices.size(), data.skin.size()));
    }
    if (!data.second_uvs.empty() && data.second_uvs.size() != data.vertices.size()) {
        throw Error(fmt::format("renderer: a mesh has {} vertices, but second uvs for {}", data.vertices.size(),
                                data.second_uvs.size()));
    }
    for (const std::uint32_t index : data.indices) {
        if (index < data.vertices.size()) continue;
        throw Error(
            fmt::format("renderer: a mesh has the index {}, but only {} vertices", index, data.vertices.size()));
    }
}

/// What has no skin follows joint 0 alone.
void feed_no_skin() {
    glVertexAttrib4f(attributes::joints.location, 0, 0, 0, 0);
    glVertexAttrib4f(attributes::weights.location, 1, 0, 0, 0);
}

} // namespace

GlMesh::GlMesh(const std::shared_ptr<Device>& device, const MeshData& data)
    : layout_(device, Object::Kind::vertex_array),
      vertices_(device, Object::Kind::buffer),
      indices_(device, Object::Kind::buffer),
      instances_(device, Object::Kind::buffer),
      skin_(device, Object::Kind::buffer) {
    fill(data, GL_STATIC_DRAW);
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
    feed<MeshVertex>(attributes::position.location, 3, GL_FLOAT, offsetof(MeshVertex, position));
    feed<MeshVertex>(attributes::normal.location, 3, GL_FLOAT, offsetof(MeshVertex, normal));
    feed<MeshVertex>(attributes::uv.location, 2, GL_FLOAT, offsetof(MeshVertex, uv));
    feed<MeshVertex>(attributes::color.location, 4, GL_UNSIGNED_BYTE, offsetof(MeshVertex, color));

    glBindBuffer(GL_ARRAY_BUFFER, instances_.name());
    feed<MeshInstance>(attributes::tint.location, 4, GL_UNSIGNED_BYTE, offsetof(MeshInstance, color), 1);
    feed<MeshInstance>(attributes::flash.location, 4, GL_UNSIGNED_BYTE, offsetof(MeshInstance, flash), 1);
    for (GLuint column = 0; column < 4; ++column) {
        const std::size_t offset = offsetof(MeshInstance, transform) + column * sizeof(glm::vec4);
        feed<MeshInstance>(attributes::model.location + column, 4, GL_FLOAT, offset, 1);
    }
}

void GlMesh::update(const MeshData& data) {
    const auto device = layout_.device();
    if (!device) return;
    device->activate();
    fill(data, GL_STREAM_DRAW);
}

void GlMesh::fill(const MeshData& data, GLenum usage) {
    const std::size_t corners = data.indices.empty() ? data.vertices.size() : data.indices.size();
    check_mesh(data, corners);
    corners_ = static_cast<std::uint32_t>(corners);
    indexed_ = !data.indices.empty();
    skinned_ = !data.skin.empty();
    glBindVertexArray(layout_.name());
    upload<std::uint32_t>(GL_ELEMENT_ARRAY_BUFFER, indices_, data.indices, usage);
    upload<MeshVertex>(GL_ARRAY_BUFFER, vertices_, data.vertices, usage);
    if (data.second_uvs.empty()) {
        feed<MeshVertex>(attributes::second_uv.location, 2, GL_FLOAT, offsetof(MeshVertex, uv));
    } else {
        if (!second_uvs_) second_uvs_.emplace(layout_.device(), Object::Kind::buffer);
        upload<glm::vec2>(GL_ARRAY_BUFFER, *second_uvs_, data.second_uvs, usage);
        feed<glm::vec2>(attributes::second_uv.location, 2, GL_FLOAT, 0);
    }
    if (skinned_) {
        upload<VertexSkin>(GL_ARRAY_BUFFER, skin_, data.skin, usage);
        feed<VertexSkin>(attributes::joints.location, 4, GL_UNSIGNED_SHORT, offsetof(VertexSkin, joints));
        feed<VertexSkin>(attributes::weights.location, 4, GL_FLOAT, offsetof(VertexSkin, weights));
    } else {
        glDisableVertexAttribArray(attributes::joints.location);
        glDisableVertexAttribArray(attributes::weights.location);
    }
}

IndexRange GlMesh::part(const std::optional<IndexRange>& range) const {
    if (!range) return {0, corners_};
    if (range->first > corners_ || range->count > corners_ - range->first) {
        throw Error(fmt::format("renderer: cannot draw {} indices from {} on, in a mesh that has {}", range->count,
                                range->first, corners_));
    }
    return *range;
}

void GlMesh::draw(std::span<const MeshInstance> instances, IndexRange range) const {
    glBindVertexArray(layout_.name());
    upload(GL_ARRAY_BUFFER, instances_, instances, GL_STREAM_DRAW);
    if (!skinned_) feed_no_skin();
    const auto corners = static_cast<GLsizei>(range.count);
    const auto copies = static_cast<GLsizei>(instances.size());
    if (indexed_) {
        const auto* start = std::bit_cast<const void*>(range.first * sizeof(std::uint32_t));
        glDrawElementsInstanced(GL_TRIANGLES, corners, GL_UNSIGNED_INT, start, copies);
    } else {
        glDrawArraysInstanced(GL_TRIANGLES, static_cast<GLint>(range.first), corners, copies);
    }
}

SpriteBatch::SpriteBatch(const std::shared_ptr<Device>& device)
    : layout_(device, Object::Kind::vertex_array),
      vertices_(device, Object::Kind::buffer),
      indices_(device, Object::Kind::buffer) {
    glBindVertexArray(layout_.name());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
    feed<Vertex>(attributes::position.location, 2, GL_FLOAT, offsetof(Vertex, position));
    feed<Vertex>(attributes::uv.location, 2, GL_FLOAT, offsetof(Vertex, uv));
    feed<Vertex>(attributes::second_uv.location, 2, GL_FLOAT, offsetof(Vertex, uv));
    feed<Vertex>(attributes::color.location, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, color));
    feed<Vertex>(attributes::flash.location, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, flash));
}

void SpriteBatch::grow(std::size_t sprites) {
    staged_.resize(std::bit_ceil(sprites) * 4);
    std::vector<std::uint32_t> indices;
    indices.reserve(staged_.size() / 4 * 6);
    for (std::uint32_t first = 0; first < staged_.size(); first += 4) {
        // Anticlockwise on screen for an upright sprite, which so shows its front.
        indices.insert(indices.end(), {first, first + 2, first + 1, first + 1, first + 2, first + 3});
    }
    upload<std::uint32_t>(GL_ELEMENT_ARRAY_BUFFER, indices_, indices, GL_STATIC_DRAW);
}

void SpriteBatch::draw(std::span<const SpriteInstance> sprites) {
    glBindVertexArray(layout_.name());
    if (sprites.size() * 4 > staged_.size()) grow(sprites.size());
    Vertex* next = staged_.data();
    for (const SpriteInstance& sprite : sprites) {
        const Rect& uv = sprite.uv;
        *next++ = {sprite.corner, uv.position, sprite.color, sprite.flash};
        *next++ = {sprite.corner + sprite.across, {uv.right(), uv.top()}, sprite.color, sprite.flash};
        *next++ = {sprite.corner + sprite.down, {uv.left(), uv.bottom()}, sprite.color, sprite.flash};
        *next++ = {sprite.corner + sprite.across + sprite.down, uv.end(), sprite.color, sprite.flash};
    }
    upload<Vertex>(GL_ARRAY_BUFFER, vertices_, {staged_.data(), next}, GL_STREAM_DRAW);

    // Drawing a mesh leaves these undefined.
    feed_no_skin();
    glVertexAttrib3f(attributes::normal.location, 0, 0, 1);
    glVertexAttrib4f(attributes::tint.location, 1, 1, 1, 1);
    for (int column = 0; column < 4; ++column) {
        const glm::vec4 unit = glm::mat4(1)[column];
        glVertexAttrib4f(attributes::model.location + static_cast<GLuint>(column), unit.x, unit.y, unit.z, unit.w);
    }
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(sprites.size() * 6), GL_UNSIGNED_INT, nullptr);
}

} // namespace septet::opengl
