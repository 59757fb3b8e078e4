#pragma once

#include <septet/engine.hpp>
#include <septet/rpg/grid.hpp>

namespace duel {

inline constexpr float cell_metres = 1.25F;
inline constexpr float step_metres = 0.36F;

/// What a letter of the field stands for.
struct Plot {
    enum class Floor : std::uint8_t { grass, path, stone, water, bridge };
    enum class Prop : std::uint8_t { none, ferns, tree, boulder, pillar, brazier };

    Floor floor = Floor::grass;
    Prop prop = Prop::none;
    septet::rpg::Ground ground{};
};

/// An asset: the island's cells, and who starts where.
struct Field {
    struct Monster {
        std::string character{};
        glm::ivec2 cell{};

        void visit(septet::IVisitor& v);
    };

    std::vector<std::string> rows{};
    std::vector<glm::ivec2> party{};
    std::vector<Monster> monsters{};

    static Field load(septet::Assets& assets, const std::string& path);
    void visit(septet::IVisitor& v);

    Plot at(glm::ivec2 cell) const;
    /// With its middle at the origin.
    septet::rpg::Grid grid() const;
};

/// Sets the scene's grid, and builds the island that it lies on.
void add_island(septet::Scene& scene, const Field& field);
/// The light, the sky, clouds and fireflies.
void add_evening(septet::Scene& scene);

} // namespace duel
