#include "bundled.hpp"

#include <septet/engine/core/core_bundle.hpp>
#include <septet/engine/scene/scene.hpp>

#ifdef SEPTET_HAS_PIXEL
#include <septet/pixel/pixel_bundle.hpp>
#endif
#ifdef SEPTET_HAS_POLYGON
#include <septet/polygon/polygon_bundle.hpp>
#endif
#ifdef SEPTET_HAS_UI
#include <septet/ui/ui_bundle.hpp>
#endif
#ifdef SEPTET_HAS_MOTION
#include <septet/motion/motion_bundle.hpp>
#endif
#ifdef SEPTET_HAS_MAPS
#include <septet/maps/maps_bundle.hpp>
#endif
#ifdef SEPTET_HAS_COMBAT
#include <septet/combat/combat_bundle.hpp>
#endif
#ifdef SEPTET_HAS_PROPS
#include <septet/props/props_bundle.hpp>
#endif
#ifdef SEPTET_HAS_STORY
#include <septet/story/story_bundle.hpp>
#endif
#ifdef SEPTET_HAS_FLOW
#include <septet/flow.hpp>
#endif
#ifdef SEPTET_HAS_RIGID
#include <septet/rigid/rigid_bundle.hpp>
#endif
#ifdef SEPTET_HAS_TOPDOWN
#include <septet/topdown.hpp>
#endif
#ifdef SEPTET_HAS_PLATFORMER
#include <septet/platformer/platformer_bundle.hpp>
#endif
#ifdef SEPTET_HAS_SURVIVORS
#include <septet/survivors/survivors_bundle.hpp>
#endif
#ifdef SEPTET_HAS_RUNNER
#include <septet/runner.hpp>
#endif

namespace septet::cli {

void add_bundled_modules(Scene& scene) {
    scene.add_bundle<CoreBundle>();
#ifdef SEPTET_HAS_PIXEL
    scene.add_bundle<pixel::PixelBundle>();
#endif
#ifdef SEPTET_HAS_POLYGON
    scene.add_bundle<polygon::PolygonBundle>();
#endif
#ifdef SEPTET_HAS_UI
    scene.add_bundle<ui::UiBundle>();
#endif
#ifdef SEPTET_HAS_MOTION
    scene.add_bundle<motion::MotionBundle>();
#endif
#ifdef SEPTET_HAS_MAPS
    scene.add_bundle<maps::MapsBundle>();
#endif
#ifdef SEPTET_HAS_COMBAT
    scene.add_bundle<combat::CombatBundle>();
#endif
#ifdef SEPTET_HAS_PROPS
    scene.add_bundle<props::PropsBundle>();
#endif
#ifdef SEPTET_HAS_STORY
    scene.add_bundle<story::StoryBundle>();
#endif
#ifdef SEPTET_HAS_FLOW
    feedback::FeedbackBundle().register_components(scene);
    flow::TalkBundle().register_components(scene);
    flow::SavePointBundle().register_components(scene);
    flow::HeroBundle().register_components(scene);
    flow::FlowBundle().register_components(scene);
#endif
#ifdef SEPTET_HAS_RIGID
    rigid::RigidBundle().register_components(scene);
#endif
#ifdef SEPTET_HAS_TOPDOWN
    topdown::TopDownMechanics().register_components(scene);
#endif
#ifdef SEPTET_HAS_PLATFORMER
    platformer::PlatformerMechanics().register_components(scene);
#endif
#ifdef SEPTET_HAS_SURVIVORS
    survivors::SurvivorsMechanics().register_components(scene);
#endif
#ifdef SEPTET_HAS_RUNNER
    runner::offer_bundles(scene);
#endif
}

} // namespace septet::cli
