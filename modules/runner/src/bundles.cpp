#include <septet/runner.hpp>

#include <septet/flow/lobby.hpp>
#include <septet/flow/title.hpp>
#include <septet/platformer.hpp>
#include <septet/polygon/polygon_bundle.hpp>
#include <septet/rollback/rewind.hpp>
#include <septet/rpg/rpg_bundle.hpp>
#include <septet/survivors/survivors_bundle.hpp>
#include <septet/topdown/topdown_bundle.hpp>

#ifdef SEPTET_HAS_BULLET
#include <septet/bullet/bullet_bundle.hpp>
#include <septet/rigid/rigid_bundle.hpp>
#endif
#ifdef SEPTET_HAS_LEVEL3D
#include <septet/level3d/bundles.hpp>
#include <septet/navigation/navigation_bundle.hpp>
#endif

namespace septet::runner {
namespace {

template <class Bundle> void add_plain(Scene& scene, const std::string& argument) {
    if (!argument.empty()) throw Error("this bundle takes no argument");
    scene.add_bundle<Bundle>();
}

/// Scene component: so that a reload can ask for the bundle again.
template <class Bundle> struct GivenFile {
    std::string file;
};

template <class Bundle> void add_with_file(Scene& scene, const std::string& file) {
    std::string& given = scene.singleton<GivenFile<Bundle>>().file;
    file.empty() || file == given ? scene.add_bundle<Bundle>() : scene.add_bundle<Bundle>(file);
    if (!file.empty()) given = file;
}

struct TitleRequest : flow::Title {
    int online = 0; ///< If it is not 0, the title has a lobby for at most so many.

    void visit(IVisitor& v) {
        v.field("name", name);
        v.field("picture", picture);
        v.field("music", music);
        v.field("music_volume", music_volume, {.min = 0});
        v.field("save_slots", save_slots);
        v.field("lines", lines);
        v.field("name_scale", name_scale, {.min = 0, .max = 100});
        v.field("online", online, {.min = 0, .max = 4});
    }
};

/// What joins scripts to modules that know nothing of them.
class RunnerCommands final : public SystemBundle {
public:
    void register_components(Scene& scene) override {
        auto& commands = scene.singleton<Commands>();
        /// (show-title FILE OPTIONS): Shows a title screen, from which the player starts the script FILE as the game.
        /// Options: `name`, `name_scale` (4), `lines` (a list of texts under the name), `picture`, `music`,
        /// `music_volume` (1), `save_slots` (a list of names), and `online` (0), which from 2 to 4 adds a lobby for at
        /// most that many players.
        commands.add("show-title", [](Scene& in, const std::string& file, const TitleRequest& request) {
            if (request.online == 1) throw Error("online is the most players of a match, from 2 to 4");
            flow::Title title = static_cast<const flow::Title&>(request);
            title.game = lisp::state_of(in, file);
            if (request.online > 0) title.entries.push_back(flow::online_entry("Online", request.online));
            flow::show_title(in, std::move(title));
        });
        /// (show-lobby [PLAYERS]): Shows the lobby, in which the player opens or joins an online room. PLAYERS is the
        /// size of the largest room, from 2 (the default) to 4. When the room is full, the game starts again as a
        /// match; if the player backs out, the script goes on.
        commands.add("show-lobby",
                     [](Scene& in, std::optional<int> most) { return flow::lobby_screen(in, most.value_or(2)); });
        /// (online-players): Gives the number of players in the online match, or 0 offline.
        commands.add("online-players", [](Scene& in) { return online_players(in); });
    }
};

} // namespace

void offer_bundles(Scene& scene) {
    scene.add_bundle<RunnerCommands>();
    auto& settings = scene.singleton<lisp::ScriptSettings>();
    if (!settings.prepare_state) settings.prepare_state = offer_bundles;
    settings.bundles.insert({
        {"pixel", add_plain<pixel::PixelBundle>},
        {"polygon", add_plain<polygon::PolygonBundle>},
        {"ui", add_plain<ui::UiBundle>},
        {"sound", add_plain<feedback::SoundBundle>},
        {"motion", add_plain<motion::MotionBundle>},
        {"maps", add_plain<maps::MapsBundle>},
        {"border", add_plain<maps::BorderBundle>},
        {"combat", add_plain<combat::CombatBundle>},
        {"combat-rules", add_plain<combat::CombatRules>},
        {"props", add_plain<props::PropsBundle>},
        {"props-rules", add_plain<props::PropsRules>},
        {"items", add_plain<props::ItemsBundle>},
        {"rewind", add_plain<rollback::RewindBundle>},
        {"story", add_plain<story::StoryBundle>},
        {"feedback", add_plain<feedback::FeedbackBundle>},
        {"flow", add_plain<flow::FlowBundle>},
        {"hero", add_plain<flow::HeroBundle>},
        {"shop", add_plain<flow::ShopBundle>},
        {"talk", add_plain<flow::TalkBundle>},
        {"save-point", add_plain<flow::SavePointBundle>},
        {"topdown", add_plain<topdown::TopDownBundle>},
        {"topdown-mechanics", add_plain<topdown::TopDownMechanics>},
        {"platformer", add_plain<platformer::PlatformerBundle>},
        {"platformer-mechanics", add_plain<platformer::PlatformerMechanics>},
        {"survivors", add_plain<survivors::SurvivorsBundle>},
        {"survivors-mechanics", add_plain<survivors::SurvivorsMechanics>},
        {"rpg", add_with_file<rpg::RpgBundle>},
        {"rpg-mechanics", add_with_file<rpg::RpgMechanics>},
#ifdef SEPTET_HAS_BULLET
        {"bullet", add_plain<bullet::BulletBundle>},
        {"rigid", add_plain<rigid::RigidBundle>},
#endif
#ifdef SEPTET_HAS_LEVEL3D
        {"navigation", add_plain<navigation::NavigationBundle>},
        {"level3d", add_plain<level3d::LevelBundle>},
        {"first-person", add_plain<level3d::FirstPersonBundle>},
        {"third-person", add_plain<level3d::ThirdPersonBundle>},
#endif
    });
}

} // namespace septet::runner
