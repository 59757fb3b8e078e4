#pragma once

// What games use of the engine. To keep this quick to compile, these headers of septet/engine/ are left out.
// <septet/app.hpp> has all but the last two:
//
// - input/recording.hpp, input/clickables.hpp and scene/profiler.hpp, for whoever runs a game;
// - assets/image_formats.hpp, which comes with <septet/maps.hpp> and <septet/pixel.hpp>;
// - scene/tool_hooks.hpp and states/overlay.hpp, which come with <septet/editor.hpp>;
// - platform/uniform.hpp, for drawing with `IRenderer` and a shader of your own;
// - data/catalog.hpp, which comes with the modules that have one;
// - space/, scene/chunked_query.hpp and platform/chunks.hpp, for writing rules and physics.

#include <septet/engine/assets/asset.hpp>
#include <septet/engine/assets/assets.hpp>
#include <septet/engine/assets/float_image.hpp>
#include <septet/engine/assets/image.hpp>
#include <septet/engine/assets/missing_clips.hpp>
#include <septet/engine/assets/reload.hpp>
#include <septet/engine/assets/shader.hpp>
#include <septet/engine/assets/sound.hpp>
#include <septet/engine/assets/texture.hpp>
#include <septet/engine/base/enum_names.hpp>
#include <septet/engine/base/error.hpp>
#include <septet/engine/base/function_ref.hpp>
#include <septet/engine/base/text.hpp>
#include <septet/engine/base/type_info.hpp>
#include <septet/engine/core/core_bundle.hpp>
#include <septet/engine/core/hierarchy.hpp>
#include <septet/engine/core/pose.hpp>
#include <septet/engine/core/tween.hpp>
#include <septet/engine/data/convert.hpp>
#include <septet/engine/data/json.hpp>
#include <septet/engine/data/storage.hpp>
#include <septet/engine/data/value.hpp>
#include <septet/engine/data/visitor.hpp>
#include <septet/engine/draw/debug.hpp>
#include <septet/engine/draw/picture_format.hpp>
#include <septet/engine/draw/post_effect.hpp>
#include <septet/engine/draw/render_context.hpp>
#include <septet/engine/draw/shading.hpp>
#include <septet/engine/draw/wipe.hpp>
#include <septet/engine/input/bindings.hpp>
#include <septet/engine/input/controls.hpp>
#include <septet/engine/input/input.hpp>
#include <septet/engine/input/intent.hpp>
#include <septet/engine/input/text_edit.hpp>
#include <septet/engine/levels/map_bounds.hpp>
#include <septet/engine/levels/start_place.hpp>
#include <septet/engine/levels/tile_grid.hpp>
#include <septet/engine/math/color.hpp>
#include <septet/engine/math/easing.hpp>
#include <septet/engine/math/geometry.hpp>
#include <septet/engine/math/noise.hpp>
#include <septet/engine/math/random.hpp>
#include <septet/engine/math/transform2d.hpp>
#include <septet/engine/math/vectors.hpp>
#include <septet/engine/platform/arena.hpp>
#include <septet/engine/platform/audio.hpp>
#include <septet/engine/platform/executor.hpp>
#include <septet/engine/platform/filesystem.hpp>
#include <septet/engine/platform/input_provider.hpp>
#include <septet/engine/platform/null.hpp>
#include <septet/engine/platform/render_resources.hpp>
#include <septet/engine/platform/renderer.hpp>
#include <septet/engine/platform/save_status.hpp>
#include <septet/engine/platform/window.hpp>
#include <septet/engine/routines/out_of_group.hpp>
#include <septet/engine/routines/routine_handle.hpp>
#include <septet/engine/routines/task.hpp>
#include <septet/engine/routines/waits.hpp>
#include <septet/engine/saves/flags.hpp>
#include <septet/engine/saves/persistence.hpp>
#include <septet/engine/saves/saves.hpp>
#include <septet/engine/saves/scene_file.hpp>
#include <septet/engine/scene/call_queue.hpp>
#include <septet/engine/scene/component_type.hpp>
#include <septet/engine/scene/defaults.hpp>
#include <septet/engine/scene/dump.hpp>
#include <septet/engine/scene/entity.hpp>
#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/parallel_entity.hpp>
#include <septet/engine/scene/pool.hpp>
#include <septet/engine/scene/prefab_file.hpp>
#include <septet/engine/scene/prefabs.hpp>
#include <septet/engine/scene/query.hpp>
#include <septet/engine/scene/renames.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/engine/scene/services.hpp>
#include <septet/engine/scene/session_type.hpp>
#include <septet/engine/scene/singletons.hpp>
#include <septet/engine/scene/store.hpp>
#include <septet/engine/scene/subscription.hpp>
#include <septet/engine/scene/system.hpp>
#include <septet/engine/scene/time_scale.hpp>
#include <septet/engine/scripting/commands.hpp>
#include <septet/engine/states/online.hpp>
#include <septet/engine/states/state.hpp>
#include <septet/engine/states/state_stack.hpp>
#include <septet/engine/view/camera2d.hpp>
#include <septet/engine/view/camera3d.hpp>
#include <septet/engine/view/screen.hpp>
#include <septet/engine/view/viewport.hpp>
