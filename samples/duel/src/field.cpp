#include "field.hpp"

#include <algorithm>

namespace duel {
using namespace septet;
namespace {

std::optional<Plot> plot_of(char letter) {
    using Floor = Plot::Floor;
    using Prop = Plot::Prop;
    switch (letter) {
    case '.': return Plot{};
    case 'g': return Plot{.ground = {.height = 1}};
    case ':': return Plot{.floor = Floor::path};
    case ',': return Plot{.prop = Prop::ferns, .ground = {.cost = 2}};
    case '~': return Plot{.floor = Floor::water, .ground = {.solid = true}};
    case '=': return Plot{.floor = Floor::bridge};
    case '1': return Plot{.floor = Floor::stone, .ground = {.height = 1}};
    case '2': return Plot{.floor = Floor::stone, .ground = {.height = 2}};
    case 'T': return Plot{Floor::grass, Prop::tree, {.solid = true, .opaque = true}};
    case 'Y': return Plot{Floor::grass, Prop::tree, {.height = 1, .solid = true, .opaque = true}};
    case 'o': return Plot{Floor::grass, Prop::boulder, {.solid = true, .opaque = true}};
    case 'I': return Plot{Floor::stone, Prop::pillar, {.height = 2, .solid = true, .opaque = true}};
    case 'B': return Plot{Floor::stone, Prop::brazier, {.height = 1, .solid = true}};
    default: return std::nullopt;
    }
}

} // namespace

void Field::Monster::visit(IVisitor& v) {
    v.field("character", character);
    v.field("cell", cell);
}

void Field::visit(IVisitor& v) {
    v.field("rows", rows);
    v.field("party", party);
    v.field("monsters", monsters);
}

Field Field::load(Assets& assets, const std::string& path) {
    const Value file = parse_json(assets.files().read(path), path);
    auto field = from_value<Field>(file, {.file = path});
    if (field.rows.empty() || field.rows.front().empty()) throw Error(path + ": it has no rows of cells");
    const auto refuse = [&](const Value& row, const std::string& cause) {
        throw Error(path + ":" + std::to_string(row.line()) + ": " + cause);
    };
    for (const Value& row : file.at("rows").as_list()) {

        if (row.as_string().size() != field.rows.front().size()) refuse(row, "the rows differ in length");
        if (!std::ranges::all_of(row.as_string(), [](char letter) { return plot_of(letter).has_value(); })) {
            refuse(row, "a letter is none of . g : , ~ = 1 2 T Y o I B");
        }
    }
    return field;
}

Plot Field::at(glm::ivec2 cell) const {
    return *plot_of(rows.at(static_cast<std::size_t>(cell.y)).at(static_cast<std::size_t>(cell.x)));
}

rpg::Grid Field::grid() const {
    rpg::Grid made = rpg::Grid::from_rows(std::vector(rows.size(), std::string(rows.front().size(), '.')));
    for (int y = 0; y < made.size().y; ++y) {
        for (int x = 0; x < made.size().x; ++x) made.set({x, y}, at({x, y}).ground);
    }
    const glm::vec2 corner = glm::vec2(made.size() - 1) * -0.5F * cell_metres;
    made.layout = {{corner.x, 0, corner.y}, {cell_metres, 0, 0}, {0, 0, cell_metres}, {0, step_metres, 0}};
    return made;
}

} // namespace duel
