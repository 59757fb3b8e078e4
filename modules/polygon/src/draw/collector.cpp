#include "draw/collector.hpp"

#include "draw/stamp.hpp"
#include "draw/surface_shader.hpp"
#include "model/measure.hpp"
#include "model/mirroring.hpp"

#include <septet/engine/assets/shader.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/polygon/animator.hpp>

#include <glm/matrix.hpp>

#include <algorithm>

namespace septet::polygon {
namespace {

/// The passes above the camera's are those of the lights that cast shadows.
constexpr unsigned first_light_pass = std::bit_width(in_camera_pass);
static_assert(first_light_pass + Shadows::max_lights <= 32);
/// The metres by which a material's shader may move a vertex out of its mesh's box, and still be drawn.
constexpr float shader_reach = 1;
/// A smaller clump is quicker to cull copy by copy.
constexpr std::size_t least_in_whole_clump = 12;

bool same_material(const Material* a, const Material* b) {
    return a == b || (a != nullptr && b != nullptr && *a == *b);
}

} // namespace

void Collector::collect(const Scene& scene, const RenderContext& context, const Viewpoint& viewpoint,
                        const ShadowMaps& maps) {
    viewpoint_ = &viewpoint;
    maps_ = &maps;
    alpha_ = context.alpha();
    time_ = context.shader_time();
    look_ = {.number = look_.number};
    list_.clear();
    clumps_.begin_picture();
    const Entity* viewer = first_person(scene, context.viewport()); // it only casts its shadow
    scene.each<Visual>(
        [&](const Entity& entity, const Visual& visual) { add_visual(entity, visual, &entity != viewer); });
    add_clump();
    scene.each<Billboard>([&](const Entity& entity, const Billboard& billboard) { add_billboard(entity, billboard); });
    for (const Particle3D& particle : scene.singleton<ParticleField3D>().particles) add_particle(particle);
    list_.sort();
}

void Collector::add_visual(const Entity& entity, const Visual& visual, bool seen) {
    if (visual.color.a == 0) return;
    const auto [model, scale] = shapes_.of(visual);
    const auto* material = entity.find<Material>();
    if (model != look_.model || (visual.color.a < 255) != look_.faded || !same_material(material, look_.material))
        change_look(*model, visual, material);
    if (look_.clumps && seen && visual.casts_shadow && !entity.has<ModelNodes>() && !entity.has<Outline>() &&
        !Poser::moves(entity, *model)) {
        clumps_.add(entity, stance_of(entity, scale, visual.offset, alpha_), visual.color, visual.flash);
        if (clumps_.open_count() == Clumps::most_in_one) add_clump();
        return;
    }
    const bool casts = visual.casts_shadow && visual.color.a >= 128 && !(material && material->glows);
    const Shown shown{entity, visual, visual_matrix(entity, visual, scale, alpha_),
                      (seen ? in_camera_pass : 0) | (casts ? ~in_camera_pass : 0)};

    const std::size_t first = list_.copies().size();
    const auto each_run = [&](auto add) {
        const auto* chosen = entity.find<ModelNodes>();
        if (chosen == nullptr) return add(look_.uploaded->pieces());
        each_shown_node(*look_.model, chosen, [&](std::size_t node) { add(look_.uploaded->pieces_of(node)); });
    };
    if (!Poser::moves(entity, *model)) {
        each_run([&](Pieces pieces) { add_still(shown, pieces); });
    } else if (entity.has<Morph>() ||
               passes_of(PlacedBox(model->animated_bounds, shown.matrix, look_.margin), shown.passes) != 0) {
        const Pose& pose = poser_.pose(entity, *model, alpha_);
        each_run([&](Pieces pieces) { add_posed(shown, pieces, pose); });
    }
    if (const auto* outline = entity.find<Outline>(); outline && outline->width > 0 && first < list_.copies().size()) {
        list_.outlined.push_back({first, list_.copies().size(), *outline});
    }
}

// The uploads are asked for even if the entity is out of sight, so that they are not forgotten and sent again.
void Collector::change_look(const Model& model, const Visual& visual, const Material* material) {
    add_clump();
    look_ = {.model = &model,
             .material = material,
             .faded = visual.color.a < 255,
             .uploaded = &uploads_.model(model, visual.model),
             .number = look_.number + 1};
    const auto is_plain = [&](const Piece& piece) {
        const Model::Alpha own = model.materials[piece.part->material].alpha;
        return piece.in_place && !piece.deforms &&
               (material ? material->alpha.value_or(own) : own) != Model::Alpha::blend;
    };
    const Pieces pieces = look_.uploaded->pieces();
    look_.clumps = !look_.faded && !(material && material->glows) && pieces.size() <= known_batches_.size() &&
                   std::ranges::all_of(pieces, is_plain);
    if (material == nullptr) return;
    const auto upload = [&](const Asset<Texture>& texture, bool has_holes = false) {
        return texture ? &uploads_.texture(texture, {material->filter, TextureWrap::repeat}, has_holes) : nullptr;
    };
    look_.textures = {
        .color = upload(material->texture, material->alpha.value_or(Model::Alpha::opaque) != Model::Alpha::opaque),
        .normal = upload(material->normal_texture),
        .metallic_roughness = upload(material->roughness_texture),
        .occlusion = upload(material->occlusion_texture)};
    if (material->shader) look_.margin = shader_reach;
}

void Collector::add_clump() {
    if (clumps_.open_count() == 0) return;
    const Pieces pieces = look_.uploaded->pieces();
    Bounds each;
    for (const Piece& piece : pieces)
        each.add({piece.rest_box.center - piece.rest_box.half, piece.rest_box.center + piece.rest_box.half});
    const Clumps::Clump clump = clumps_.close(each);
    const bool is_worth_it = clump.instances.size() >= least_in_whole_clump && !clump.irregular;
    const std::optional<unsigned> passes = is_worth_it ? passes_of_whole(clump.box) : std::nullopt;
    if (!passes) {
        for (std::size_t i = 0; i < clump.entities.size(); ++i) {
            const Entity& entity = *clump.entities[i];
            add_still({entity, entity.get<Visual>(), clump.instances[i].transform, ~0U}, pieces);
        }
    } else if (*passes != 0) {
        for (const Piece& piece : pieces)
            list_.add_opaque(batch_for(piece, *piece.mesh, false, {}), clump.instances, *passes, clump.widest);
    }
}

std::optional<unsigned> Collector::passes_of_whole(const Bounds& box) const {
    const glm::mat4 unmoved(1);
    const unsigned touched = passes_of(PlacedBox(box, unmoved, look_.margin), ~0U);
    if (touched == 0) return 0;
    if (touched >> first_light_pass != 0) return std::nullopt; // a light wants each caster by itself
    for (unsigned corner = 0; corner < 8; ++corner) {
        const glm::vec3 point = glm::mix(box.min, box.max, glm::bvec3(corner & 1U, corner & 2U, corner & 4U));
        if (passes_of(PlacedBox(Bounds{point, point}, unmoved), ~0U) != touched) return std::nullopt;
    }
    return touched;
}

void Collector::add_still(const Shown& shown, Pieces pieces) {
    for (const Piece& piece : pieces) {
        if (piece.deforms || piece.in_place) {
            add_piece(shown, piece, piece.deforms ? *piece.at_rest : *piece.mesh, shown.matrix, piece.rest_box);
        } else {
            add_piece(shown, piece, *piece.mesh, shown.matrix * look_.uploaded->rest().matrix(piece.node),
                      piece.rest_box);
        }
    }
}

void Collector::add_posed(const Shown& shown, Pieces pieces, const Pose& pose) {
    const Model& model = *look_.model;
    std::optional<std::size_t> sent_skin;
    Deformation skinned;
    for (const Piece& piece : pieces) {
        const std::optional<std::size_t> skin = model.nodes[piece.node].skin;
        const bool morphed = std::ranges::any_of(pose.weights(piece.node), [](float weight) { return weight != 0; });
        const Mirroring mirroring = skin ? mirroring_of(pose.joints(*skin)) : Mirroring::none;
        // One draw call can cull only one side, so a skin that is partly mirrored is left to the CPU too.
        if (morphed || mirroring == Mirroring::some || (skin && pose.joints(*skin).size() > most_shader_joints)) {
            pose.deform(model, *piece.part, piece.node, deformed_);
            Stamp shape;
            if (light_shadows_.in_use()) {
                for (const MeshVertex& vertex : deformed_.vertices) shape.add_words(vertex.position);
            }
            add_piece(shown, piece, uploads_.passing(deformed_), shown.matrix, bounds_of_vertices(deformed_),
                      {.stamp = shape.value});
        } else if (skin) {
            if (std::exchange(sent_skin, skin) != skin)
                skinned = skinned_by(pose.joints(*skin), mirroring == Mirroring::all);
            add_piece(shown, piece, *piece.mesh, shown.matrix, model.animated_bounds, skinned);
        } else {
            add_piece(shown, piece, *piece.mesh, shown.matrix * pose.matrix(piece.node), piece.part->bounds);
        }
    }
}

Deformation Collector::skinned_by(std::span<const glm::mat4> joints, bool mirrored) {
    const auto first = static_cast<std::uint32_t>(list_.joint_rows.size());
    Stamp shape;
    for (const glm::mat4& joint : joints) {
        const glm::mat4 rows = glm::transpose(joint);
        list_.joint_rows.insert(list_.joint_rows.end(), {rows[0], rows[1], rows[2]});
        if (light_shadows_.in_use()) shape.add_words(joint);
    }
    return {{first, static_cast<std::uint32_t>(joints.size() * 3)}, mirrored, shape.value};
}

void Collector::add_piece(const Shown& shown, const Piece& piece, const IMesh& mesh, const glm::mat4& matrix,
                          const CenteredBox& bounds, const Deformation& deformation) {
    const PlacedBox box(bounds, matrix, look_.margin);
    const unsigned passes = passes_of(box, shown.passes);
    if (passes == 0) return;

    const bool mirrored = is_mirroring(matrix) != deformation.mirrored;
    KnownBatch& known = known_batches_[std::bit_cast<std::uintptr_t>(&piece) / sizeof(Piece) % known_batches_.size()];
    if (known.mesh != &mesh || known.look != look_.number || known.mirrored != mirrored || deformation.rows.count > 0) {
        const bool skinned = deformation.rows.count > 0;
        known = {skinned ? nullptr : &mesh, look_.number, mirrored, batch_for(piece, mesh, mirrored, deformation.rows)};
    }
    const auto copy = static_cast<std::uint32_t>(list_.copies().size());
    const glm::vec3 extent = box.extent();
    list_.add(known.batch, {matrix, shown.visual.color, shown.visual.flash}, passes,
              glm::dot(box.center, viewpoint_->forward), extent.x + extent.z);
    if (const unsigned lights = passes >> first_light_pass; lights != 0)
        light_shadows_.add_caster(lights, shown.entity, copy, box, caster_stamp(deformation));
}

std::uint32_t Collector::batch_for(const Piece& piece, const IMesh& mesh, bool mirrored, IndexRange rows) {
    const Model& model = *look_.model;
    Finish finish =
        finish_of(model, model.materials[piece.part->material], piece.textures, look_.material, look_.textures);
    finish.mesh = &mesh;
    finish.first_joint_row = rows.first;
    finish.joint_rows = rows.count;
    if (rows.count > 0) finish.features |= feature::skinned;
    if (mirrored && finish.cull == Cull::back) finish.cull = Cull::front;
    finish.see_through = look_.faded || (finish.features & feature::blended) != 0;
    return list_.batch_for(finish);
}

std::uint64_t Collector::caster_stamp(const Deformation& deformation) const {
    const std::size_t copy = list_.copies().size() - 1;
    const Finish& finish = list_.finish(copy);
    Stamp stamp;
    stamp.add_address(finish.mesh);
    stamp.add(deformation.stamp);
    stamp.add(std::uint64_t{finish.features} << 8U | static_cast<std::uint64_t>(finish.cull));
    stamp.add_words(list_.instance(copy).transform);
    if ((finish.features & (feature::cut_out | feature::blended)) == 0 && finish.shader == nullptr) return stamp.value;

    stamp.add_address(finish.textures.color);
    stamp.add_words(glm::vec3(finish.cutoff, finish.tile, finish.color.a));
    if (finish.shader == nullptr) return stamp.value;
    stamp.add_address(finish.shader);
    stamp.add_words(list_.instance(copy).color);
    if (finish.shader->text().find("u_time") != std::string::npos) stamp.add_number(time_);
    if (finish.shader->text().find("u_eye") != std::string::npos) stamp.add_words(viewpoint_->camera.position);
    if (finish.uniforms.values == nullptr) return stamp.value;
    for (const auto& [name, numbers] : *finish.uniforms.values) {
        for (const float number : numbers) stamp.add_number(number);
    }
    return stamp.value;
}

void Collector::add_billboard(const Entity& entity, const Billboard& billboard) {
    add_card(billboard, billboard_matrix(entity, billboard, viewpoint_->view, alpha_));
}

void Collector::add_particle(const Particle3D& particle) {
    const float progress = particle.age / particle.seconds;
    Billboard card{.texture = particle.texture,
                   .color = mix(particle.color, particle.end_color, progress),
                   .glows = particle.glows};
    if (const int count = particle.frames.x * particle.frames.y; count > 1 && particle.texture) {
        const int frame = std::min(static_cast<int>(progress * static_cast<float>(count)), count - 1);
        const glm::ivec2 cell = particle.texture->size() / particle.frames;
        card.source = {cell * glm::ivec2(frame % particle.frames.x, frame / particle.frames.x), cell};
    }
    const glm::vec2 size(particle.size * glm::mix(1.0F, particle.end_scale, progress));
    add_card(card, card_matrix(glm::mix(particle.previous, particle.position, alpha_), size, card.pivot, false,
                               viewpoint_->view));
}

void Collector::add_card(const Billboard& billboard, const glm::mat4& matrix) {
    const Model& card = shapes_.card();
    const ITexture& texture = billboard.texture
                                  ? uploads_.texture(billboard.texture, {billboard.filter, TextureWrap::clamp}, true)
                                  : uploads_.dot();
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
                        .textures = {&texture},
                        .source = source,
                        .features = feature::billboard | feature::textured | feature::blended |
                                    (billboard.lit ? 0 : feature::unlit) | (billboard.glows ? feature::glows : 0),
                        .cull = Cull::none,
                        .see_through = true};
    list_.add(list_.batch_for(finish), {matrix, billboard.color}, in_camera_pass,
              glm::dot(box.center, viewpoint_->forward), 0);
}

unsigned Collector::passes_of(const PlacedBox& box, unsigned allowed) const {
    const unsigned seen = viewpoint_->sees(box) ? in_camera_pass : 0;
    return (seen | maps_->touched_by(box) | light_shadows_.reaching(box) << first_light_pass) & allowed;
}

} // namespace septet::polygon
