#include "draw/collector.hpp"

#include "draw/surface_shader.hpp"
#include "model/mirroring.hpp"

#include <septet/engine/scene/scene.hpp>
#include <septet/polygon/animator.hpp>

#include <glm/matrix.hpp>

#include <algorithm>

namespace septet::polygon {
namespace {

constexpr unsigned in_shadow_passes = in_camera_pass - 1;
/// The metres by which a material's shader may move a vertex out of its mesh's box, and still be drawn.
constexpr float shader_reach = 1;

unsigned alpha_features(Model::Alpha alpha) {
    if (alpha == Model::Alpha::opaque) return 0;
    return alpha == Model::Alpha::mask ? feature::cut_out : feature::blended;
}

void lay_material_over(Finish& finish, const Material& material, const ITexture* texture) {
    if (texture) finish.texture = texture;
    if (material.emissive) {
        finish.emissive = *material.emissive;
        finish.emissive_strength = 1;
        finish.emissive_texture = nullptr;
    }
    finish.roughness = material.roughness.value_or(finish.roughness);
    finish.metallic = material.metallic.value_or(finish.metallic);
    finish.shader = material.shader.get();
    if (finish.shader && !material.uniforms.empty()) finish.uniforms.values = &material.uniforms;
    if (material.double_sided) finish.cull = Cull::none;
    if (material.alpha) {
        finish.features = (finish.features & ~(feature::cut_out | feature::blended)) | alpha_features(*material.alpha);
    }
    if (material.unlit) finish.features |= feature::unlit;
    if (material.glows) finish.features |= feature::glows | feature::blended;
    if (material.tile > 0) {
        finish.features |= feature::tiled;
        finish.tile = material.tile;
    }
}

} // namespace

void Collector::collect(const Scene& scene, const Viewpoint& viewpoint, const ShadowMaps& maps, float alpha,
                        const Entity* viewer) {
    viewpoint_ = &viewpoint;
    maps_ = &maps;
    alpha_ = alpha;
    list_.clear();
    scene.each<Visual>(
        [&](const Entity& entity, const Visual& visual) { add_visual(entity, visual, &entity != viewer); });
    scene.each<Billboard>([&](const Entity& entity, const Billboard& billboard) { add_billboard(entity, billboard); });
    list_.sort();
}

void Collector::add_visual(const Entity& entity, const Visual& visual, bool seen) {
    if (visual.color.a == 0) return;
    const auto [model, scale] = shapes_.of(visual);
    // Asked for even if it is out of sight, so that it is not forgotten and sent again.
    const UploadedModel& uploaded = uploads_.model(*model, visual.model);
    const auto* material = entity.find<Material>();
    const ITexture* texture = nullptr;
    if (material && material->texture) {
        const bool has_holes = material->alpha.value_or(Model::Alpha::opaque) != Model::Alpha::opaque;
        texture = &uploads_.texture(material->texture, {material->filter, TextureWrap::repeat}, has_holes);
    }
    const bool casts = visual.casts_shadow && visual.color.a >= 128 && !(material && material->glows);
    const Shown shown{visual,
                      *model,
                      material,
                      texture,
                      visual_matrix(entity, visual, scale, alpha_),
                      (seen ? in_camera_pass : 0) | (casts ? in_shadow_passes : 0)};

    const std::size_t first = list_.copies().size();
    const auto each_run = [&](auto add) {
        const auto* chosen = entity.find<ModelNodes>();
        if (chosen == nullptr) return add(uploaded.pieces());
        each_shown_node(shown.model, chosen, [&](std::size_t node) { add(uploaded.pieces_of(node)); });
    };
    if (!Poser::moves(entity, *model)) {
        each_run([&](Pieces pieces) { add_still(shown, uploaded, pieces); });
    } else if (entity.has<Morph>() ||
               passes_of(box_of(shown, model->animated_bounds, shown.matrix), shown.passes) != 0) {
        const Pose& pose = poser_.pose(entity, *model, alpha_);
        each_run([&](Pieces pieces) { add_posed(shown, pieces, pose); });
    }
    if (const auto* outline = entity.find<Outline>(); outline && outline->width > 0 && first < list_.copies().size()) {
        list_.outlined.push_back({first, list_.copies().size(), *outline});
    }
}

void Collector::add_still(const Shown& shown, const UploadedModel& uploaded, Pieces pieces) {
    for (const UploadedModel::Piece& piece : pieces) {
        if (piece.deforms) {
            add_piece(shown, piece, *piece.at_rest, shown.matrix, piece.rest_bounds);
        } else {
            add_piece(shown, piece, *piece.mesh,
                      piece.in_place ? shown.matrix : shown.matrix * uploaded.rest().matrix(piece.node),
                      piece.part->bounds);
        }
    }
}

void Collector::add_posed(const Shown& shown, Pieces pieces, const Pose& pose) {
    const Model& model = shown.model;
    std::optional<std::size_t> sent_skin;
    IndexRange rows;
    for (const UploadedModel::Piece& piece : pieces) {
        const std::optional<std::size_t> skin = model.nodes[piece.node].skin;
        const bool morphed = std::ranges::any_of(pose.weights(piece.node), [](float weight) { return weight != 0; });
        const Mirroring mirroring = skin ? mirroring_of(pose.joints(*skin)) : Mirroring::none;
        // One draw call can cull only one side, so a skin that is partly mirrored is left to the CPU too.
        if (morphed || mirroring == Mirroring::some || (skin && pose.joints(*skin).size() > most_shader_joints)) {
            pose.deform(model, *piece.part, piece.node, deformed_);
            Bounds bounds;
            for (const MeshVertex& vertex : deformed_.vertices) bounds.add(vertex.position);
            add_piece(shown, piece, uploads_.passing(deformed_), shown.matrix, bounds);
        } else if (skin) {
            if (std::exchange(sent_skin, skin) != skin) rows = joint_rows(pose.joints(*skin));
            add_piece(shown, piece, *piece.mesh, shown.matrix, model.animated_bounds,
                      {rows, mirroring == Mirroring::all});
        } else {
            add_piece(shown, piece, *piece.mesh, shown.matrix * pose.matrix(piece.node), piece.part->bounds);
        }
    }
}

void Collector::add_piece(const Shown& shown, const UploadedModel::Piece& piece, const IMesh& mesh,
                          const glm::mat4& matrix, const Bounds& bounds, ShaderSkin skin) {
    const PlacedBox box = box_of(shown, bounds, matrix);
    const unsigned passes = passes_of(box, shown.passes);
    if (passes == 0) return;

    const Model::Material& own = shown.model.materials[piece.part->material];
    Finish finish{.mesh = &mesh,
                  .texture = piece.texture,
                  .emissive_texture = piece.emissive_texture,
                  .color = own.color,
                  .emissive = own.emissive,
                  .emissive_strength = own.emissive_strength,
                  .roughness = own.roughness,
                  .metallic = own.metallic,
                  .cutoff = own.alpha_cutoff,
                  .first_joint_row = skin.rows.first,
                  .joint_rows = skin.rows.count,
                  .features = alpha_features(own.alpha) | (own.unlit ? feature::unlit : 0),
                  .cull = is_mirroring(matrix) != skin.mirrored ? Cull::front : Cull::back};
    if (own.double_sided) finish.cull = Cull::none;
    if (shown.material) lay_material_over(finish, *shown.material, shown.texture);
    if (finish.texture) finish.features |= feature::textured;
    if (finish.emissive_texture) finish.features |= feature::emissive_texture;
    if (skin.rows.count > 0) finish.features |= feature::skinned;
    finish.see_through = shown.visual.color.a < 255 || (finish.features & feature::blended) != 0;

    list_.add(finish, {matrix, shown.visual.color, shown.visual.flash}, passes,
              glm::dot(box.center, viewpoint_->forward), box.reach(glm::vec3(1, 0, 0)) + box.reach(glm::vec3(0, 0, 1)));
}

void Collector::add_billboard(const Entity& entity, const Billboard& billboard) {
    const Model& card = shapes_.card();
    const ITexture& texture = billboard.texture
                                  ? uploads_.texture(billboard.texture, {billboard.filter, TextureWrap::clamp}, true)
                                  : uploads_.dot();
    const glm::mat4 matrix = billboard_matrix(entity, billboard, viewpoint_->view, alpha_);
    const PlacedBox box(card.bounds, matrix);
    if (billboard.color.a == 0 || !viewpoint_->sees(box)) return;

    glm::vec4 source(0, 0, 1, 1);
    if (billboard.texture && !billboard.source.empty()) {
        // Filtering reaches half a pixel out, to a neighbour in an atlas.
        const float inset = billboard.filter == TextureFilter::nearest ? 1.0F / 256 : 0.5F;
        const Rect inside = Rect{billboard.source.position, billboard.source.size}.grown(glm::vec2(-inset));
        source = glm::vec4(inside.position, inside.size) / glm::vec4(texture.size(), texture.size());
    }
    const Finish finish{.mesh = uploads_.model(card, {}).pieces().front().mesh,
                        .texture = &texture,
                        .source = source,
                        .features = feature::billboard | feature::textured | feature::blended |
                                    (billboard.lit ? 0 : feature::unlit) | (billboard.glows ? feature::glows : 0),
                        .cull = Cull::none,
                        .see_through = true};
    list_.add(finish, {matrix, billboard.color}, in_camera_pass, glm::dot(box.center, viewpoint_->forward), 0);
}

PlacedBox Collector::box_of(const Shown& shown, const Bounds& bounds, const glm::mat4& matrix) const {
    PlacedBox box(bounds, matrix);
    if (shown.material && shown.material->shader) box.margin = shader_reach;
    return box;
}

unsigned Collector::passes_of(const PlacedBox& box, unsigned allowed) const {
    return ((viewpoint_->sees(box) ? in_camera_pass : 0) | maps_->touched_by(box)) & allowed;
}

IndexRange Collector::joint_rows(std::span<const glm::mat4> joints) {
    const auto first = static_cast<std::uint32_t>(list_.joint_rows.size());
    for (const glm::mat4& joint : joints) {
        const glm::mat4 rows = glm::transpose(joint);
        list_.joint_rows.insert(list_.joint_rows.end(), {rows[0], rows[1], rows[2]});
    }
    return {first, static_cast<std::uint32_t>(joints.size() * 3)};
}

} // namespace septet::polygon
