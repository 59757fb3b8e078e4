#include "gltf/readers.hpp"
#include "model/measure.hpp"

#include <septet/engine/assets/assets.hpp>

namespace septet::polygon {

Model Model::load(Assets& assets, const std::string& path) {
    return gltf::within(path, [&] {
        gltf::Document document(assets.files(), path);
        Model model;
        gltf::read_meshes(document, gltf::read_materials(document, model), model);
        gltf::read_clips(document, gltf::read_nodes(document, model), model);
        measure_model(model);
        model.file = path;
        return model;
    });
}

} // namespace septet::polygon
