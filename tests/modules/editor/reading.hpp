#pragma once

#include <support/test.hpp>

// The tests find a widget as a user does, by the words on the screen.
namespace septet::test {

struct Words {
    std::string text;
    Rect box;
    Color color;
};

/// Reads the letters of Dear ImGui's font out of the triangles that it is given.
class ReadingRenderer final : public NullRenderer {
public:
    using NullRenderer::NullRenderer;

    std::vector<Words> words; ///< In the order drawn, since they were last cleared.

    std::unique_ptr<IMesh> create_mesh(const MeshData& data) override;
    void draw_mesh(const IMesh& mesh, std::span<const MeshInstance> instances, const DrawState& state) override;
};

/// The first place inside `area` where a real picture shows that text, in one bright colour.
std::optional<IntRect> find_in_picture(const Image& picture, std::string_view text, IntRect area = {});

} // namespace septet::test
