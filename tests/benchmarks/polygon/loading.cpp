// Ten times the nodes should take ten times as long to load.

#include "ratios.hpp"

#include <septet/engine.hpp>
#include <septet/polygon.hpp>

namespace septet::bench {
namespace {

/// A chain of nodes, each with a mesh, a material and a channel of its own. All their numbers are zero.
std::string chain_of(int count) {
    Value model = parse_json(R"({"asset": {"version": "2.0"}, "accessors": [
        {"componentType": 5126, "type": "VEC3", "count": 3}, {"componentType": 5126, "type": "SCALAR", "count": 3}],
        "animations": [{"samplers": [{"input": 1, "output": 0}]}]})",
                             "chain");
    Value::List nodes;
    Value::List meshes;
    Value::List channels;
    for (int i = 0; i < count; ++i) {
        Value& node = nodes.emplace_back(Value::Object{{"mesh", i}});
        if (i > 0) node.set("children", Value::List{i - 1});
        const Value part = Value::Object{{"attributes", Value::Object{{"POSITION", 0}}}, {"material", i}};
        meshes.emplace_back(Value::Object{{"primitives", Value::List{part}}});
        channels.emplace_back(Value::Object{{"sampler", 0}, {"target", Value::Object{{"node", i}, {"path", "scale"}}}});
    }
    model.find("animations")->as_list()[0].set("channels", channels);
    model.set("materials", Value::List(nodes.size(), Value::Object()));
    model.set("meshes", meshes);
    model.set("nodes", nodes);
    return to_json(model);
}

void load_model_of_5000_nodes(benchmark::State& state) {
    const auto files = std::make_shared<MemoryFilesystem>();
    for (const int count : {500, 5000}) files->write(std::to_string(count) + ".gltf", chain_of(count));
    Assets assets(files);
    const auto load = [&](std::size_t count) {
        const polygon::Model model = polygon::Model::load(assets, std::to_string(count) + ".gltf");
        if (model.clips.at(0).channels.size() != count) state.SkipWithError("a channel is missing");
    };
    by_turns(state, [&] { load(5000); }, [&] { load(500); });
}

BENCHMARK(load_model_of_5000_nodes)->UseManualTime();
const Ratio model_growth("load_model_of_5000_nodes", "load_model_of_5000_nodes/peer", 13);

} // namespace
} // namespace septet::bench
