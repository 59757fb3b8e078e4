#include "reading.hpp"

#include <imgui.h>

namespace septet::test {
namespace {

constexpr int letter_width = 7;
constexpr int letter_height = 13;

struct KeptMesh final : IMesh {
    MeshData data;
    void update(const MeshData& given) override { data = given; }
};

/// In the current context.
const ImFontGlyph& glyph_of(char letter) {
    ImFont& font = *ImGui::GetIO().Fonts->Fonts[0];
#if IMGUI_VERSION_NUM >= 19200
    return *font.GetFontBaked(letter_height)->FindGlyph(static_cast<ImWchar>(letter));
#else
    return *font.FindGlyph(static_cast<ImWchar>(letter));
#endif
}

/// The lit pixels of a line of text.
std::vector<glm::ivec2> pixels_of_text(std::string_view text) {
    ImGuiContext* context = ImGui::CreateContext();
    unsigned char* atlas = nullptr;
    glm::ivec2 size{};
    ImGui::GetIO().Fonts->GetTexDataAsAlpha8(&atlas, &size.x, &size.y);
    std::vector<glm::ivec2> lit;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const ImFontGlyph& glyph = glyph_of(text[i]);
        const glm::ivec2 source(glm::round(glm::vec2(glyph.U0, glyph.V0) * glm::vec2(size)));
        const glm::ivec2 corner = glm::ivec2(glyph.X0, glyph.Y0) + glm::ivec2(i * letter_width, 0);
        for (int y = 0; y < static_cast<int>(glyph.Y1 - glyph.Y0); ++y) {
            for (int x = 0; x < static_cast<int>(glyph.X1 - glyph.X0); ++x) {
                if (atlas[(source.y + y) * size.x + source.x + x] > 200) lit.push_back(corner + glm::ivec2(x, y));
            }
        }
    }
    ImGui::DestroyContext(context);
    return lit;
}

} // namespace

std::unique_ptr<IMesh> ReadingRenderer::create_mesh(const MeshData& data) {
    auto mesh = std::make_unique<KeptMesh>();
    mesh->update(data);
    return mesh;
}

void ReadingRenderer::draw_mesh(const IMesh& mesh, std::span<const MeshInstance> /*instances*/,
                                const DrawState& state) {
    const MeshData& data = static_cast<const KeptMesh&>(mesh).data;
    const MeshVertex* vertices = data.vertices.data();
    const std::uint32_t* indices = data.indices.data();
    std::map<std::pair<float, float>, char> letters;
    for (char letter = '!'; letter <= '~'; ++letter) letters[{glyph_of(letter).U0, glyph_of(letter).V0}] = letter;

    for (std::uint32_t i = state.range->first; i < state.range->first + state.range->count; i += 3) {
        // A letter's first triangle runs along its top edge.
        const MeshVertex& first = vertices[indices[i]];
        const MeshVertex& second = vertices[indices[i + 1]];
        if (second.uv.y != first.uv.y || second.uv.x == first.uv.x) continue;
        const auto letter = letters.find({first.uv.x, first.uv.y});
        if (letter == letters.end()) continue;
        const ImFontGlyph& glyph = glyph_of(letter->second);
        const Rect cell{{first.position.x - glyph.X0, first.position.y - glyph.Y0}, {letter_width, letter_height}};
        if (!state.scissor->contains(cell.center())) continue;

        const bool same_line = !words.empty() && words.back().box.top() == cell.top();
        const float gap = same_line ? cell.left() - words.back().box.right() : -1;
        if (gap != 0 && gap != letter_width) words.push_back({"", cell, first.color});
        words.back().text.append(gap == letter_width ? " " : "").append(1, letter->second);
        words.back().box.size.x = cell.right() - words.back().box.left();
    }
}

std::optional<IntRect> find_in_picture(const Image& picture, std::string_view text, IntRect area) {
    const std::vector<glm::ivec2> lit = pixels_of_text(text);
    const glm::ivec2 size(text.size() * letter_width, letter_height + 1); // descenders hang below the line
    const IntRect whole{{0, 0}, picture.size()};
    area = area.empty() ? whole : area.clipped(whole);
    const int width = picture.size().x;
    const int first_lit = lit.front().y * width + lit.front().x;
    for (int y = area.position.y; y + size.y <= area.position.y + area.size.y; ++y) {
        const Color* row = &picture.at({0, y});
        for (int x = area.position.x; x + size.x <= area.position.x + area.size.x; ++x) {
            const Color ink = row[x + first_lit];
            if (ink.r < 128) continue;
            const auto inked = [&](glm::ivec2 at) { return row[at.y * width + x + at.x] == ink; };
            if (!std::all_of(lit.begin(), lit.end(), inked)) continue;
            std::size_t count = 0;
            for (int i = 0; i < size.x * size.y; ++i) count += inked({i % size.x, i / size.x}) ? 1 : 0;
            if (count == lit.size()) return IntRect{{x, y}, size};
        }
    }
    return std::nullopt;
}

} // namespace septet::test
