#include "gltf/readers.hpp"
#include "model/measure.hpp"

#include <septet/engine/assets/assets.hpp>

namespace septet::polygon {

Model Model::load(Assets& assets, const std::string& path) {
    return gltf::within(path, [&] {
        const gltf::Document document(assets.files(), path);
        gltf::Accessors accessors(document);
        Model model;
        gltf::read_meshes(document, accessors, gltf::read_materials(document, model), model);
        gltf::read_lights_and_cameras(document, model);
        gltf::read_clips(document, accessors, gltf::read_nodes(document, accessors, model), model);
        measure_model(model);
        model.file = path;
        return model;
    });
}

} // namespace septet::polygon
